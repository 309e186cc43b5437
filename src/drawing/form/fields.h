/* Values on the samples: smoothing them, and reading them along a path. Neither reaches across an
 * outline or a crease. */
#ifndef DRAWING_FORM_FIELDS_H
#define DRAWING_FORM_FIELDS_H

#include "drawing/drawing.h"
#include "drawing/form/samples.h"

burin_status field_copy(const sample_grid *samples, const quad *field, quad **copy);

typedef struct field_blur {
    quad *field;      /* its first three lanes are smoothed, and the last is lost */
    double deviation; /* in cells; above 0 */
} field_blur;

burin_status fields_blur(const sample_grid *samples, const field_blur *blurs, size_t count);

/* The change from one cell to the next, rightward from SIDE_LEFT or downward from SIDE_ABOVE. */
static inline quad field_slope(const sample_grid *samples, const quad *field, uint32_t number,
                               grid_side from) {
    uint32_t before = samples->beside[from][number], after = samples->beside[from + 1][number];
    return (field[after] - field[before]) * (before == number || after == number ? 1.0F : 0.5F);
}

/* A place on the surface, in cells, and the sample that is nearest to it there. */
typedef struct cursor {
    vec2 place;
    uint32_t number;
} cursor;

static inline cursor cursor_at(const sample_grid *samples, uint32_t number) {
    return (cursor){sample_place(&samples->items[number]), number};
}

/* Moves a cell at most. Past the rim, the cursor keeps the last sample. */
static inline cursor cursor_step(const sample_grid *samples, cursor from, vec2 way, double length) {
    cursor to = {vec2_step(from.place, way, length), from.number};
    vec2 off = vec2_sub(to.place, sample_place(&samples->items[to.number]));
    if (fabs(off.x) > 0.5)
        to.number = samples->beside[off.x < 0 ? SIDE_LEFT : SIDE_RIGHT][to.number];
    uint32_t level = to.number;
    if (fabs(off.y) > 0.5)
        to.number = samples->beside[off.y < 0 ? SIDE_ABOVE : SIDE_BELOW][to.number];
    if (fabs(off.x) > 0.5 && level == from.number)
        to.number = samples->beside[off.x < 0 ? SIDE_LEFT : SIDE_RIGHT][to.number];
    return to;
}

/* How far a cursor is from its sample, along either axis: over a half, it is past the rim. */
static inline double cursor_stray(const sample_grid *samples, cursor at) {
    vec2 off = vec2_sub(at.place, sample_place(&samples->items[at.number]));
    return greater(fabs(off.x), fabs(off.y));
}

static inline quad field_at(const sample_grid *samples, const quad *field, cursor at) {
    const sample *own = &samples->items[at.number];
    vec2 off = vec2_sub(at.place, sample_place(own));
    const uint32_t *across = samples->beside[off.x < 0 ? SIDE_LEFT : SIDE_RIGHT];
    uint32_t other = samples->beside[off.y < 0 ? SIDE_ABOVE : SIDE_BELOW][at.number];
    float x = (float)lesser(fabs(off.x), 1), y = (float)lesser(fabs(off.y), 1);
    quad near = field[at.number] + (field[across[at.number]] - field[at.number]) * x;
    quad far = field[other] + (field[across[other]] - field[other]) * x;
    return near + (far - near) * y;
}

/* A line has no sense, so its direction is kept with the angle doubled, which can be averaged. */
static inline vec2 angle_doubled(vec2 way) {
    return (vec2){way.x * way.x - way.y * way.y, 2 * way.x * way.y};
}

/* A unit vector, in the sense nearer to `like`; zero if `doubled` is. */
static inline vec2 angle_halved(vec2 doubled, vec2 like) {
    double length = vec2_length(doubled);
    vec2 way = vec2_unit(doubled.x > 0 ? (vec2){doubled.x + length, doubled.y}
                                       : (vec2){doubled.y, length - doubled.x});
    return vec2_dot(way, like) < 0 ? vec2_scale(way, -1) : way;
}

static inline void points_reverse(point_array *points) {
    for (size_t i = 0; i < points->count / 2; i++) {
        vec2 swapped = points->items[i];
        points->items[i] = points->items[points->count - 1 - i];
        points->items[points->count - 1 - i] = swapped;
    }
}

static inline vec2 vec2_left_of(vec2 way) { return (vec2){way.y, -way.x}; }

#endif
