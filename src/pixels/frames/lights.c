#include "pixels/frames/lights.h"

#include "base/angles.h"
#include "pixels/tolerances.h"

/* In render space. From farther than this, one clip space sees the whole scene. */
static const double LIGHT_CLEARANCE = 2;
static const float FULL_REACH = 1e6F;

/* Steps of this many degrees never come back to a bearing that is near a recent one. */
static const double GOLDEN_ANGLE = 137.50776405003785;

/* The eye's rays run along the clip space's x. A jump in depth within a tile then stretches its box
 * in the light's view one way, not two. */
static clip_space clip_space_along(const pixel_frame *frame, viewpoint source, vec3 forward) {
    vec3 y = vec3_cross(forward, frame->seen.forward);
    y = vec3_unit(vec3_length(y) > 0.01 ? y : vec3_cross(forward, frame->seen.right));
    vec3 x = vec3_cross(y, forward), at = source.position;
    if (!source.is_point)
        return clip_space_parallel((plane){x, 0}, (plane){y, 0}, forward);
    return clip_space_perspective(plane_through(at, x), plane_through(at, y),
                                  plane_through(at, forward), LIGHT_NEAR);
}

/* All six have the eye's handedness, so that a face's back has one sign in every clip space. */
static clip_space cube_face(vec3 at, int face) {
    const vec3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const double sign = face < 3 ? 1 : -1;
    return clip_space_perspective(plane_through(at, axes[(face + 1) % 3]),
                                  plane_through(at, vec3_scale(axes[(face + 2) % 3], sign)),
                                  plane_through(at, vec3_scale(axes[face % 3], sign)), LIGHT_NEAR);
}

void shadow_light_set(const pixel_frame *frame, viewpoint source, shadow_light *light) {
    if (source.is_point && vec3_length(source.position) < LIGHT_CLEARANCE) {
        *light = (shadow_light){.source = source, .space_count = CUBE_FACES, .reach = CUBE_REACH};
        for (int face = 0; face < CUBE_FACES; face++)
            light->spaces[face] = cube_face(source.position, face);
    } else {
        *light = (shadow_light){.source = source, .space_count = 1, .reach = FULL_REACH};
        light->spaces[0] =
            clip_space_along(frame, source, vec3_unit(vec3_scale(source.position, -1)));
    }
}

vec3 spiral_direction(int number, int count, double least_z) {
    const double z = 1 - (1 - least_z) * (number + 0.5) / count;
    const vec2 across = vec2_scale(vec2_at_angle(GOLDEN_ANGLE * number), sqrt(1 - z * z));
    return (vec3){across.x, across.y, z};
}

void frame_add_sky_lights(pixel_frame *frame) {
    for (int i = 0; i < SKY_LIGHTS; i++)
        frame->sky_lights[i] = (burin_weighted_light){spiral_direction(i, SKY_LIGHTS, -1), 1};
}
