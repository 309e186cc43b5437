/* Cutting segments and polygons in space down to what lands in the picture. */
#ifndef DRAWING_STROKES_FRUSTUM_H
#define DRAWING_STROKES_FRUSTUM_H

#include "base/clip.h"
#include "drawing/drawing.h"
#include "drawing/strokes/segment3.h"
#include "scene/views/view.h"

/* False if nothing is left. */
bool frustum_clip_segment(const view *seen, segment3 *line);

typedef ARRAY(vec3) vec3_array;

/* Starts as all zeros. */
typedef struct polygon_clipper {
    vec3_array corners; /* the caller's to fill, without repeating the first */
    vec3_array spare;
    point_array projected;
} polygon_clipper;

burin_status frustum_clip_polygon(burin_context *context, const view *seen,
                                  polygon_clipper *polygon);

/* Adds what is left of the corners as a closed path like `style`, and empties them. */
burin_status layer_add_polygon(burin_context *context, drawing_layer *layer, const view *seen,
                               polygon_clipper *polygon, burin_path style);

void polygon_clipper_clear(polygon_clipper *polygon);

/* Where a clipped point lands, kept inside the picture against rounding. */
static inline vec2 frustum_project(const view *seen, vec3 point) {
    return vec2_clamp(view_project(seen, point), (vec2){0, 0}, view_size(seen));
}

#endif
