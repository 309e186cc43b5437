/* Eight triangles, or boxes, in a clip space. The eye and the light share all of this. */
#ifndef PIXELS_KERNELS_GEOMETRY_H
#define PIXELS_KERNELS_GEOMETRY_H

#include "pixels/kernels/kernels.h"

/* A function x * f.x + y * f.y + f.z of a place in the picture. */
typedef triple linear;

/* In two steps, for loops that keep to a column. Ties in depth rely on this one order of sums. */
INLINE floats linear_column(linear f, floats x) { return f.x * x + f.z; }
INLINE floats linear_down(linear f, floats column, floats y) { return column + f.y * y; }
INLINE floats linear_at(linear f, floats x, floats y) {
    return linear_down(f, linear_column(f, x), y);
}

INLINE triple triple_keep(ints mask, triple a) {
    return (triple){keep(mask, a.x), keep(mask, a.y), keep(mask, a.z)};
}

/* One lane's function, in all lanes. */
INLINE linear linear_lane(const linear *f, size_t lane) {
    return (linear){all(float_lane(&f->x, lane)), all(float_lane(&f->y, lane)),
                    all(float_lane(&f->z, lane))};
}

INLINE extents all_extents(extent e) {
    return (extents){all(e.left), all(e.right), all(e.top), all(e.bottom), all(e.reach)};
}

INLINE extent extent_lane(const extents *e, size_t lane) {
    return (extent){float_lane(&e->left, lane), float_lane(&e->right, lane),
                    float_lane(&e->top, lane), float_lane(&e->bottom, lane),
                    float_lane(&e->reach, lane)};
}

INLINE ints may_hide(const extents *front, const extents *back) {
    return at_most(front->left, back->right) & at_least(front->right, back->left) &
           at_most(front->top, back->bottom) & at_least(front->bottom, back->top) &
           at_least(front->reach, back->reach);
}

/* More than rounding can move a nearness by. */
INLINE floats nearness_margin(floats nearness) {
    return (magnitude(nearness) + all(1)) * all(NEARNESS_ROUNDING);
}

/* (X, Y, W): a point on the ray through the place (X, Y) / W. */
INLINE triple project_ray(const projection *to_clip, triple point) {
    return (triple){row_at(to_clip->points[0], point), row_at(to_clip->points[1], point),
                    row_at(to_clip->points[3], point)};
}

/* (x, y, nearness), from the point and its ray. */
INLINE triple project_place(const projection *to_clip, triple point, triple ray) {
    return triple_scale((triple){ray.x, ray.y, row_at(to_clip->points[2], point)}, all(1) / ray.z);
}

INLINE extents bounds_of(const triple p[3]) {
    return (extents){least(least(p[0].x, p[1].x), p[2].x), most(most(p[0].x, p[1].x), p[2].x),
                     least(least(p[0].y, p[1].y), p[2].y), most(most(p[0].y, p[1].y), p[2].y),
                     most(most(p[0].z, p[1].z), p[2].z)};
}

typedef struct projected_pack {
    triple rays[3], places[3];
    extents bounds;   /* of the places */
    ints is_before;   /* some corner lies before the near plane, so its place means nothing */
    ints is_cut_away; /* all three do */
} projected_pack;

INLINE void project_pack(const projection *to_clip, const pack *triangles, projected_pack *made) {
    ints before[3];
    for (int k = 0; k < 3; k++) {
        made->rays[k] = project_ray(to_clip, triangles->corners[k]);
        made->places[k] = project_place(to_clip, triangles->corners[k], made->rays[k]);
        before[k] = below(made->rays[k].z, all(to_clip->least_w));
    }
    made->bounds = bounds_of(made->places);
    made->is_before = before[0] | before[1] | before[2];
    made->is_cut_away = before[0] & before[1] & before[2];
}

INLINE const pack *cluster_packs(const cluster_list *list, const found_cluster *found) {
    return &list->instances.items[found->instance_index]
                .instance->shape->packs[found->group->first_pack];
}

/* A cluster is too short for the processor to learn to fetch it ahead. */
INLINE void fetch_pack(const pack *triangles) {
    for (size_t at = 0; at < sizeof *triangles; at += CACHE_LINE)
        __builtin_prefetch((const char *)triangles + at, 0, 2);
}

INLINE floats plane_term(const projection *to_clip, const pack *triangles, int term) {
    const float *row = to_clip->planes[term];
    return row_along(row, triangles->normal) + all(row[3]) * triangles->offset;
}

/* Has the sign of the triangle's area in the picture. Zero if it is edge on or not to be drawn. */
INLINE floats pack_facing(const projection *to_clip, const pack *triangles) {
    return plane_term(to_clip, triangles, 2);
}

/* A bit for each triangle of a cluster that has no back. */
INLINE uint64_t one_sided_in(const pixel_instance *instance, const cluster *group) {
    return instance->hides_backs ? group->one_sided : 0;
}

/* The lanes that turn their backs. A mirror reverses the winding, but the front stays the front. */
INLINE unsigned back_lanes(const pixel_instance *instance, floats facing) {
    return lane_bits(above(instance->is_mirrored ? -facing : facing, all(0)));
}

/* Faces in one plane get the same function to the bit, so they tie and do not flicker. */
INLINE linear pack_nearness(const projection *to_clip, const pack *triangles, floats facing) {
    return triple_scale((triple){plane_term(to_clip, triangles, 0),
                                 plane_term(to_clip, triangles, 1),
                                 plane_term(to_clip, triangles, 3)},
                        all(-1) / facing);
}

/* Zero along the edge between two rays: Olano and Greer, "Triangle Scan Conversion using 2D
 * Homogeneous Coordinates" (1997). Written as sum x difference, it keeps its precision on a short
 * edge, and the neighbouring triangle gets its exact negative, so nothing leaks between them. */
INLINE linear edge_function(triple from, triple to) {
    return triple_cross(triple_add(from, to), triple_sub(to, from));
}

/* Edge k lies opposite corner k, and is in proportion to that corner's weight. */
INLINE void pack_edges(const triple rays[3], linear edges[3]) {
    edges[0] = edge_function(rays[1], rays[2]);
    edges[1] = edge_function(rays[2], rays[0]);
    edges[2] = edge_function(rays[0], rays[1]);
}

#endif
