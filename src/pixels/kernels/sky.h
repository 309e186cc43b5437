/* The kernels that fill the sky grid, and what they share with those that read it. */
#ifndef PIXELS_KERNELS_SKY_H
#define PIXELS_KERNELS_SKY_H

#include "pixels/kernels/facet_source.h"

#define find_sky_points KERNEL(find_sky_points)
#define light_sky_points KERNEL(light_sky_points)
#define light_room_points KERNEL(light_room_points)
#define smooth_sky_bands KERNEL(smooth_sky_bands)
#define filter_sky KERNEL(filter_sky)

/* sky_points.c: sets the nearness and the normals of a tile of the grid. */
burin_status find_sky_points(tile *work, sky_grid *grid);

/* sky_points.c: sets the weights of one subset, in a tile that is SKY_PERIOD times as wide. */
burin_status light_sky_points(tile *work, sky_grid *grid, int subset);

/* sky_rooms.c: adds the `room_light` to the weights of a tile of the grid. */
void light_room_points(tile *work, sky_grid *grid);

/* sky_filter.c: sets the shares of a tile of the grid. */
void filter_sky(tile *work, sky_grid *grid);

/* sky_bands.c: one round of smoothing, on any part of the grid. */
void smooth_sky_bands(tile *work, const float *from, float *to, int spacing);

/* From any place in an array of 32-bit values. With memcpy, GCC goes by way of the stack. */
INLINE floats load_values(const void *from) {
    typedef float unaligned __attribute__((vector_size(sizeof(floats)), aligned(4), may_alias));
    return *(const unaligned *)from;
}

INLINE ints is_sky_point(ints code) { return ~ints_equal(code, all_ints(0)); }

INLINE triple sky_point_normal(ints code) {
    return triple_scale(decode_normal(code & (SKY_ON_GROUND - 1)),
                        keep(is_sky_point(code), all(1.0F / NORMAL_SCALE)));
}

/* A face through a point, for finding which of the grid's points lie on the same surface. */
typedef struct surface_match {
    triple normal;
    triple height; /* over it, in steps of the grid, for a step in x, in y and in nearness */
} surface_match;

/* From the screen space of a tile, in which a sample is `scale` steps of the grid wide. */
typedef struct match_terms {
    reprojection to_view;
    floats w_slope, per_sample, per_nearness;
} match_terms;

INLINE match_terms match_terms_for(const tile *work, double scale) {
    const reprojection to_view = reprojection_out(&work->eye, &work->frame->in_view.from_render);
    const double sample =
        vec3_length((vec3){to_view.rows[0][1], to_view.rows[1][1], to_view.rows[2][1]});
    return (match_terms){to_view, all(work->frame->w_slope), all((float)(1 / sample)),
                         all((float)(scale / sample))};
}

INLINE floats column_along(const reprojection *matrix, int column, triple way) {
    return all(matrix->rows[0][column]) * way.x + all(matrix->rows[1][column]) * way.y +
           all(matrix->rows[2][column]) * way.z;
}

INLINE surface_match surface_match_at(const match_terms *by, triple seen, triple normal) {
    const triple along = {column_along(&by->to_view, 0, normal),
                          column_along(&by->to_view, 1, normal),
                          column_along(&by->to_view, 2, normal)};
    const floats offset = (triple_dot(along, seen) + column_along(&by->to_view, 3, normal)) /
                          (all(1) + by->w_slope * seen.z);
    return (surface_match){normal,
                           {along.x * by->per_sample, along.y * by->per_sample,
                            (along.z - offset * by->w_slope) * by->per_nearness}};
}

/* 1 for a point within a step of the plane that is turned by under 37 degrees, so that the filter's
 * weights stay even on a curve; 0 from two steps or 66 degrees on, and for no point. */
INLINE floats likeness(const surface_match *face, triple offset, triple normal) {
    const floats near = all(2) - magnitude(triple_dot(face->height, offset));
    const floats parallel = triple_dot(face->normal, normal) * all(2.5F) - all(1);
    return bounded(least(near, parallel), 0, 1);
}

#endif
