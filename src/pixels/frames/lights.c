#include "pixels/frames/lights.h"

#include "base/angles.h"
#include "pixels/tolerances.h"

/* In render space. From farther than this, one clip space sees the whole scene. */
static const double LIGHT_CLEARANCE = 2;
static const float FULL_REACH = 1e6F;

/* Steps of this many degrees never come back to a bearing that is near a recent one. */
static const double GOLDEN_ANGLE = 137.50776405003785;

/* Sixteen of these come to the golden angle, and nine turns. Of all such steps, this one spreads
 * best by itself. */
static const double SKY_STEP = (137.50776405003785 + 9 * 360) / SKY_SUBSETS;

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

/* A point light has its size as seen from the middle of render space. */
viewpoint key_light_part(const pixel_frame *frame, int number, int count) {
    const viewpoint whole = frame->light.source;
    const double distance = vec3_length(whole.position);
    if (!(frame->options.light_size > 0 && distance > 0))
        return whole;
    const double radius = distance * tangent_of(frame->options.light_size / 2);
    const vec2 on_disc =
        vec2_scale(vec2_at_angle(GOLDEN_ANGLE * number), radius * sqrt((number + 0.5) / count));
    const vec3 toward = vec3_unit(whole.position), x = vec3_unit(vec3_across(toward));
    const vec3 part =
        vec3_step(vec3_step(whole.position, x, on_disc.x), vec3_cross(toward, x), on_disc.y);
    return (viewpoint){whole.is_point ? part : vec3_unit(part), whole.is_point};
}

/* A spiral, as in González, "Measurement of Areas on a Sphere Using Fibonacci and
 * Latitude-Longitude Lattices" (2010). */
burin_weighted_light sky_light(int number, int count) {
    const double z = 1 - (2.0 * number + 1) / count;
    const vec2 across = vec2_scale(vec2_at_angle(SKY_STEP * number), sqrt(1 - z * z));
    return (burin_weighted_light){{across.x, across.y, z}, 1};
}

void frame_add_sky_lights(pixel_frame *frame) {
    for (int i = 0; i < SKY_LIGHTS; i++)
        frame->sky_lights[i] = sky_light(i, SKY_LIGHTS);
}
