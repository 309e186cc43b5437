/* The field that hatching follows on curved surfaces. */
#ifndef DRAWING_HATCHING_FLOW_H
#define DRAWING_HATCHING_FLOW_H

#include "drawing/form/coarse_grid.h"
#include "drawing/hatching/streamlines.h"
#include "drawing/lighting/paint.h"

/* `normals` is the samples' own, smoothed. Sets FLOW_X and FLOW_Y where the surface has no axis,
 * and loses the other lanes. */
burin_status find_flow_directions(const sample_grid *samples, const quad *normals, quad *flow);

/* The doubled angle on a surface that has an axis. False on any other. */
bool find_direction_by_axis(const draw_model *model, const sample *own, vec2 *doubled);

/* The lanes of a field of what darkens a sample, apart from its slope. Each is from 0 to 1. */
enum { DARK_SHADOW, DARK_PAINT };

/* `flow` is coarse, and `dark` fine. What `flow` has in shade counts as shadowed. */
burin_status find_shadows_and_paint(const coarse_grid *coarse, const quad *flow,
                                    const paint_scale *scale, quad *dark);

#endif
