/* The pixel engine: visibility, shadows, shading and the data passes. It keeps its working memory
 * from frame to frame. Options and targets arrive complete and checked; lines are not drawn here.
 */
#ifndef PIXELS_ENGINE_H
#define PIXELS_ENGINE_H

#include "burin/pixels.h"
#include "scene/views/view.h"

typedef struct pixel_engine pixel_engine;

burin_status pixel_engine_create(burin_context *context, pixel_engine **engine);
void pixel_engine_destroy(pixel_engine *engine);

/* Starts a frame. The scene must stay as it is until the frame's last band is drawn. */
burin_status pixel_engine_begin(burin_context *context, pixel_engine *engine,
                                const burin_scene *scene, const view *seen, viewpoint light,
                                const burin_render_options *options);

/* A band's bytes are those that the same rows have in the whole picture. */
burin_status pixel_engine_draw(burin_context *context, pixel_engine *engine,
                               const burin_target *target);

#endif
