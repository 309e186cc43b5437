#include "scene/parts/part_surface.h"

#include <string.h>

static bool place_triangle(triangle_walk *walk, const burin_object *object, uint32_t triangle) {
    for (uint32_t k = 0; k < 3; k++)
        walk->corners[k] =
            transform_point(&object->transform, mesh_corner_point(object->mesh, 3 * triangle + k));
    vec3 normal = triangle_normal(walk->corners[0], walk->corners[1], walk->corners[2]);
    double length = vec3_length(normal);
    if (!(length > 0))
        return false;
    walk->area = length / 2;
    walk->normal =
        vec3_scale(normal, copysign(1 / length, transform_determinant(&object->transform)));
    return true;
}

bool walk_next(triangle_walk *walk) {
    for (; walk->object < walk->object_count; walk->object++, walk->triangle = 0) {
        const burin_object *object = &walk->objects[walk->object].object;
        while (object->visible && walk->triangle < object->mesh->triangle_count)
            if (place_triangle(walk, object, walk->triangle++))
                return true;
    }
    return false;
}

static int side_faced(vec3 normal, const vec3 axes[3]) {
    int nearest = 0;
    for (int k = 1; k < 3; k++)
        if (fabs(vec3_dot(normal, axes[k])) > fabs(vec3_dot(normal, axes[nearest])))
            nearest = k;
    return 2 * nearest + (vec3_dot(normal, axes[nearest]) < 0);
}

/* Steps of the plastic number's powers, whose multiples fill a square evenly. */
static vec3 point_in_triangle(const vec3 corners[3], int number) {
    double u = fmod(0.3 + 0.7548776662 * number, 1), v = fmod(0.3 + 0.5698402910 * number, 1);
    bool is_beyond = u + v > 1;
    return vec3_step(vec3_mix(corners[0], corners[1], is_beyond ? 1 - u : u),
                     vec3_sub(corners[2], corners[0]), is_beyond ? 1 - v : v);
}

void sample_surface(triangle_walk start, const vec3 axes[3], surface_sample samples[SAMPLE_COUNT]) {
    double shares[6] = {0}, passed[6] = {0};
    int taken[6] = {0};
    memset(samples, 0, SAMPLE_COUNT * sizeof *samples);
    for (triangle_walk walk = start; walk_next(&walk);)
        shares[side_faced(walk.normal, axes)] += walk.area / SAMPLES_PER_SIDE;
    for (triangle_walk walk = start; walk_next(&walk);) {
        int side = side_faced(walk.normal, axes), *count = &taken[side];
        passed[side] += walk.area;
        for (; *count < SAMPLES_PER_SIDE && (*count + 0.5) * shares[side] < passed[side]; ++*count)
            samples[side * SAMPLES_PER_SIDE + *count] = (surface_sample){
                point_in_triangle(walk.corners, *count), walk.normal, shares[side]};
    }
}
