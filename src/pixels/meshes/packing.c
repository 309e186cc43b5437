/* Each loop over the lanes is one that the compiler turns into vector code. */
#include "pixels/meshes/packing.h"

#include <float.h>

typedef struct wide_points {
    double x[LANES], y[LANES], z[LANES];
} wide_points;

static inline vec3 wide_get(const wide_points *points, size_t lane) {
    return (vec3){points->x[lane], points->y[lane], points->z[lane]};
}

static inline void wide_set(wide_points *points, size_t lane, vec3 point) {
    points->x[lane] = point.x;
    points->y[lane] = point.y;
    points->z[lane] = point.z;
}

static inline void narrow(const double wide[LANES], floats *narrowed) {
    float values[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        values[lane] = (float)wide[lane];
    memcpy(narrowed, values, sizeof values);
}

static inline void narrow_points(const wide_points *points, triple *narrowed) {
    narrow(points->x, &narrowed->x);
    narrow(points->y, &narrowed->y);
    narrow(points->z, &narrowed->z);
}

static inline void range_of(const floats *first, const floats *second, const floats *third,
                            double *low, double *high) {
    quad halves[6];
    memcpy(&halves[0], first, sizeof *first);
    memcpy(&halves[2], second, sizeof *second);
    memcpy(&halves[4], third, sizeof *third);
    quad least = halves[0], most = halves[0];
    for (int i = 1; i < 6; i++) {
        least = quad_min(least, halves[i]);
        most = quad_max(most, halves[i]);
    }
    *low = -quad_highest(-least);
    *high = quad_highest(most);
}

static box box_of_pack(const pack *triangles) {
    const triple *p = triangles->corners;
    box bounds;
    range_of(&p[0].x, &p[1].x, &p[2].x, &bounds.low.x, &bounds.high.x);
    range_of(&p[0].y, &p[1].y, &p[2].y, &bounds.low.y, &bounds.high.y);
    range_of(&p[0].z, &p[1].z, &p[2].z, &bounds.low.z, &bounds.high.z);
    return bounds;
}

box pack_fill(const clustered_mesh *prepared, const uint32_t triangles[LANES], pack *made) {
    const burin_mesh *mesh = prepared->mesh;
    size_t used = 0;
    while (used < LANES && triangles[used] == BURIN_NONE)
        used++;
    if (used == LANES) {
        memset(made, 0, sizeof *made);
        return box_empty();
    }

    /* A lane that is not drawn holds a mere point, within the box of the others. */
    wide_points corners[3], normals;
    for (size_t lane = 0; lane < LANES; lane++) {
        const size_t is_drawn = triangles[lane] != BURIN_NONE;
        const uint32_t triangle = made->triangles[lane] = triangles[is_drawn ? lane : used];
        for (size_t k = 0; k < 3; k++)
            wide_set(&corners[k], lane,
                     mesh->points[mesh->corners[3 * (size_t)triangle + k * is_drawn]]);
    }
    double scales[LANES], offsets[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
        vec3 normal = triangle_normal(wide_get(&corners[0], lane), wide_get(&corners[1], lane),
                                      wide_get(&corners[2], lane));
        wide_set(&normals, lane, normal);
        scales[lane] = 1 / sqrt(vec3_dot(normal, normal) + DBL_MIN); /* zero stays zero */
    }
    for (size_t k = 0; k < 3; k++)
        for (size_t lane = 0; lane < LANES; lane++)
            wide_set(&corners[k], lane, clustered_point(prepared, wide_get(&corners[k], lane)));
    for (size_t lane = 0; lane < LANES; lane++) {
        const vec3 normal = vec3_scale(wide_get(&normals, lane), scales[lane]);
        wide_set(&normals, lane, normal);
        offsets[lane] = -vec3_dot(normal, wide_get(&corners[0], lane));
    }
    for (size_t k = 0; k < 3; k++)
        narrow_points(&corners[k], &made->corners[k]);
    narrow_points(&normals, &made->normal);
    narrow(offsets, &made->offset);
    return box_of_pack(made);
}

float packs_longest_edge(const pack *packs, size_t count) {
    quad squares = quad_all(0), edges[3][3];
    for (size_t half = 0; half < 2 * count; half++) {
        pack_half_edges(&packs[half / 2], half % 2, edges);
        for (size_t k = 0; k < 3; k++)
            squares = quad_max(squares, quad_dot(edges[k], edges[k]));
    }
    return sqrtf(quad_highest(squares));
}
