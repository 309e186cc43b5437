/* The colours of hours of sun. */
#ifndef COMPOSE_HOURS_SCALE_H
#define COMPOSE_HOURS_SCALE_H

#include "base/vector.h"

enum { HOURS_SCALE_COLORS = 256 };

typedef struct hours_scale {
    burin_color colors[HOURS_SCALE_COLORS];
    double most;
} hours_scale;

/* From dark blue for none, through red, to pale yellow for `most`, in even steps of lightness. */
void hours_scale_fill(hours_scale *scale, double most);

static inline burin_color hours_color(const hours_scale *scale, double hours) {
    double share = hours > 0 && scale->most > 0 ? lesser(hours / scale->most, 1) : 0;
    return scale->colors[lround(share * (HOURS_SCALE_COLORS - 1))];
}

#endif
