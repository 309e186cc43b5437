/* Values on the samples: smoothing them, and reading them along a path. Neither reaches across an
 * outline or a crease. */
#ifndef DRAWING_FORM_FIELDS_H
#define DRAWING_FORM_FIELDS_H

#include "drawing/drawing.h"
#include "drawing/form/samples.h"

burin_status field_copy(const sample_grid *samples, const quad *field, quad **copy);

typedef struct field_blur {
    const sample_grid *samples;
    quad *field;      /* its first three lanes are smoothed, and the last is lost */
    double deviation; /* in cells; above 0 */
} field_blur;

burin_status fields_blur(const field_blur *blurs, size_t count);

static inline quad field_softened_in_row(const sample_grid *samples, const quad *field,
                                         uint32_t number) {
    return field[number] * 0.4F + (field[samples->beside[number][SIDE_LEFT]] +
                                   field[samples->beside[number][SIDE_RIGHT]]) *
                                      0.3F;
}

/* Smoothed over the samples next to one, with a deviation of 0.8 cells. */
static inline quad field_softened(const sample_grid *samples, const quad *field, uint32_t number) {
    return field_softened_in_row(samples, field, number) * 0.4F +
           (field_softened_in_row(samples, field, samples->beside[number][SIDE_ABOVE]) +
            field_softened_in_row(samples, field, samples->beside[number][SIDE_BELOW])) *
               0.3F;
}

/* The change from one cell to the next, rightward from SIDE_LEFT or downward from SIDE_ABOVE. */
static inline quad field_slope(const sample_grid *samples, const quad *field, uint32_t number,
                               grid_side from) {
    uint32_t before = samples->beside[number][from], after = samples->beside[number][from + 1];
    return (field[after] - field[before]) * (before == number || after == number ? 1.0F : 0.5F);
}

/* Interpolated, up to a cell from a sample: `offset` is in its first two lanes. */
static inline quad field_toward(const sample_grid *samples, const quad *field, uint32_t number,
                                quad offset) {
    unsigned onward = ~quad_bits(offset < 0);
    grid_side across = SIDE_LEFT + (onward & 1);
    uint32_t other = samples->beside[number][SIDE_ABOVE + (onward >> 1 & 1)];
    quad shares = quad_min(quad_abs(offset), quad_all(1));
    quad near =
        field[number] + (field[samples->beside[number][across]] - field[number]) * shares[0];
    quad far = field[other] + (field[samples->beside[other][across]] - field[other]) * shares[0];
    return near + (far - near) * shares[1];
}

/* A place on the surface, in cells, and the sample that is nearest to it there. It holds that
 * sample's place too, which would otherwise be a wait for memory at each step. */
typedef struct cursor {
    vec2 place;
    uint32_t number;
    int16_t column, row;
} cursor;

static inline cursor cursor_at(const sample_grid *samples, uint32_t number) {
    const sample *own = &samples->items[number];
    return (cursor){sample_place(own), number, (int16_t)own->column, (int16_t)own->row};
}

static inline vec2 cursor_offset(cursor at) {
    return vec2_sub(at.place, (vec2){at.column, at.row});
}

/* Goes to the next sample from SIDE_LEFT or SIDE_ABOVE, or from the side opposite, if that is
 * nearer. Gives the change of column or row. */
static inline int cursor_cross(const sample_grid *samples, cursor *at, grid_side back,
                               double offset) {
    uint32_t next = samples->beside[at->number][back + (offset > 0)];
    int crosses = (fabs(offset) > 0.5) & (next != at->number);
    at->number += (uint32_t)crosses * (next - at->number);
    return crosses * (2 * (offset > 0) - 1);
}

/* Moves a cell at most. Past the rim, the cursor keeps the last sample. */
static inline cursor cursor_step(const sample_grid *samples, cursor at, vec2 way, double length) {
    at.place = vec2_step(at.place, way, length);
    vec2 off = cursor_offset(at);
    int columns = cursor_cross(samples, &at, SIDE_LEFT, off.x);
    at.row = (int16_t)(at.row + cursor_cross(samples, &at, SIDE_ABOVE, off.y));
    if ((fabs(off.x) > 0.5) & (columns == 0))
        columns = cursor_cross(samples, &at, SIDE_LEFT, off.x);
    at.column = (int16_t)(at.column + columns);
    return at;
}

/* How far a cursor is from its sample, along either axis: over a half, it is past the rim. */
static inline double cursor_stray(cursor at) {
    vec2 off = cursor_offset(at);
    return greater(fabs(off.x), fabs(off.y));
}

static inline quad field_at(const sample_grid *samples, const quad *field, cursor at) {
    vec2 off = cursor_offset(at);
    return field_toward(samples, field, at.number, (quad){(float)off.x, (float)off.y});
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
