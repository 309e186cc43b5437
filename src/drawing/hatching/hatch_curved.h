/* Hatches the sampled surfaces, in lines that follow their form. */
#ifndef DRAWING_HATCHING_HATCH_CURVED_H
#define DRAWING_HATCHING_HATCH_CURVED_H

#include "drawing/hatching/flow.h"
#include "drawing/hatching/hatch.h"

/* Starts with just the first two. */
typedef struct curved_hatching {
    const hatch_plan *plan;
    const coarse_grid *coarse;
    quad *flow; /* a fine field */
    atomic_bool has_paint;
    drawing_layer strokes;
} curved_hatching;

/* The steps, in order. The second is a serial_task. Clear it after a failure too. */
burin_status curved_hatching_prepare(curved_hatching *hatching);
burin_status curved_hatching_trace(void *hatching);
burin_status curved_hatching_add(const curved_hatching *hatching, burin_drawing *drawing);
void curved_hatching_clear(curved_hatching *hatching);

#endif
