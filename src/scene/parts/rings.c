#include "scene/parts/rings.h"

/* The corners of any rectangle lie on a circle. */
enum { LEAST_IN_RING = 5 };

static const double SAME_RADIUS = 0.1;

bool find_ring(const scene_part *parts, const removal *steps, size_t count, scene_part *disc) {
    vec3 first = parts[steps->part].bound.centre, centre = first, way = steps->way;
    for (size_t i = 0; i < count; i++)
        centre = vec3_step(centre, vec3_sub(parts[steps[i].part].bound.centre, first),
                           1 / (double)count);
    double radius = vec3_distance(first, centre), outer = 0, half = 0;
    for (size_t i = 0; i < count; i++) {
        const envelope *own = &parts[steps[i].part].bound;
        vec3 out = vec3_sub(own->centre, centre);
        if (steps[i].stays || !(fabs(vec3_length(out) - radius) < SAME_RADIUS * radius))
            return false;
        outer = greater(outer, vec3_length(out) + envelope_reach(own, vec3_unit(out)));
        half = greater(half, fabs(vec3_dot(out, way)) + envelope_reach(own, way));
    }
    *disc = (scene_part){.size = vec2_length((vec2){outer, half})};
    vec3 across = vec3_across(way);
    disc->bound = (envelope){centre,
                             {way, across, vec3_cross(way, across)},
                             {half, outer, outer},
                             {outer, disc->size, disc->size}};
    return count >= LEAST_IN_RING;
}
