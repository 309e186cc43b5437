/* The field that hatching follows on curved surfaces. */
#ifndef DRAWING_HATCHING_FLOW_H
#define DRAWING_HATCHING_FLOW_H

#include "drawing/hatching/streamlines.h"
#include "drawing/lighting/paint.h"

/* `normals` is the samples' own, smoothed. Sets FLOW_X and FLOW_Y, and loses the other lanes. */
burin_status find_flow_directions(const sample_grid *samples, const quad *normals, quad *flow);

/* The lanes of a field of what darkens a sample, apart from its slope. Each is from 0 to 1. */
enum { DARK_SHADOW, DARK_PAINT };

burin_status find_shadows_and_paint(const sample_grid *samples, const paint_scale *scale,
                                    quad *dark);

#endif
