/* The points of a mesh that a face with area uses. Only these can show in a picture. */
#ifndef SCENE_SEEN_POINTS_H
#define SCENE_SEEN_POINTS_H

#include "scene/meshes/mesh.h"

typedef struct point_set {
    const vec3 *points;
    size_t count;
    box bounds;
} point_set;

static inline point_set mesh_all_points(const burin_mesh *mesh) {
    return (point_set){mesh->points, mesh->point_count, mesh->bounds};
}

/* The mesh keeps them. */
burin_status mesh_get_seen_points(burin_context *context, const burin_mesh *mesh, point_set *seen);

/* False if the two are in line to within a float's rounding. */
static inline bool spans_area(vec3 a, vec3 b) {
    const double least_sine = 1e-6;
    vec3 normal = vec3_cross(a, b);
    return vec3_dot(normal, normal) > least_sine * least_sine * vec3_dot(a, a) * vec3_dot(b, b);
}

#endif
