/* Fills a frame in from a scene, a view and a light. */
#ifndef PIXELS_FRAMES_FRAME_SETUP_H
#define PIXELS_FRAMES_FRAME_SETUP_H

#include "pixels/frames/frame.h"

burin_status frame_set(burin_context *context, pixel_frame *frame, const burin_scene *scene,
                       const view *seen, viewpoint light, const burin_render_options *options);
burin_status frame_add_normals(burin_context *context, pixel_frame *frame);
burin_status frame_add_all_normals(burin_context *context, pixel_frame *frame);
burin_status frame_add_watertightness(burin_context *context, pixel_frame *frame);
void frame_clear(pixel_frame *frame);

#endif
