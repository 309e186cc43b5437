/* Objects that a drawing shows more faintly than the rest, or more strongly. */
#ifndef COMPOSE_ASSEMBLY_EMPHASIS_H
#define COMPOSE_ASSEMBLY_EMPHASIS_H

#include "drawing/drawing.h"

/* Some of a scene's first `count` objects. */
typedef struct object_marks {
    bool *of; /* NULL if none is marked */
    size_t count;
} object_marks;

static inline bool is_marked(object_marks marks, size_t object) {
    return marks.of && object < marks.count && marks.of[object];
}

/* Adds the marked objects' visible lines to BURIN_LAYER_GHOST. The rest of the drawing is to be
 * made without them. */
burin_status ghosts_add(burin_context *context, const burin_scene *scene, const drawing_view *seen,
                        const burin_draw_options *options, object_marks marks,
                        burin_drawing *drawing);

/* Adds the marked objects' visible surface, in their own colours, to BURIN_LAYER_FACES. */
burin_status highlights_add(burin_context *context, const burin_scene *scene,
                            const drawing_view *seen, const burin_draw_options *options,
                            object_marks marks, burin_drawing *drawing);

#endif
