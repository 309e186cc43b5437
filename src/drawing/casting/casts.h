/* The questions that drawings ask of the scene. Safe in tasks, each with its own `cast_scratch`. */
#ifndef DRAWING_CASTING_CASTS_H
#define DRAWING_CASTING_CASTS_H

#include "drawing/casting/visibility_map.h"
#include "drawing/strokes/interval_set.h"

/* A task's scratch space. All but the first two starts as zeros. */
typedef struct cast_scratch {
    const draw_model *model;
    const visibility_map *map; /* from the viewpoint of its casts on the surface; may be NULL */
    interval_set covered;
    occluder_cache occluders;
    span_array spans, translucent, spare;
} cast_scratch;

void cast_scratch_clear(cast_scratch *scratch);

/* The walk's next face that comes near its fan, placed there. */
static inline bool next_face(const draw_model *model, fan_traversal *walk, fan_face *face,
                             uint32_t *triangle) {
    if (!traversal_next(walk, triangle))
        return false;
    model_corners(model, *triangle, face->corners);
    fan_place(walk->fan, face);
    return true;
}

/* How far under a face's plane the ends of a fan's segment lie, and how far counts as touching.
 * Measured square to the face, since a grazing ray magnifies any rounding. */
typedef struct plane_depth {
    double of_a, of_b, slack;
} plane_depth;

static inline plane_depth depth_under_face(const ray_fan *fan, const vec3 corners[3],
                                           double tolerance) {
    vec3 normal = triangle_normal(corners[0], corners[1], corners[2]);
    double sign = copysign(1, vec3_dot(normal, viewpoint_toward(fan->from, corners[0])));
    return (plane_depth){sign * vec3_dot(normal, vec3_sub(corners[0], fan->line.a)),
                         sign * vec3_dot(normal, vec3_sub(corners[0], fan->line.b)),
                         tolerance * vec3_length(normal)};
}

typedef enum occlusion { IS_BEHIND, TOUCHES, HIDES } occlusion;

/* How a face stands to the segment, judged only over its span, since a small face's plane is
 * unsure far from it. If it hides any of the segment, `hidden` is that part. */
static inline occlusion occlusion_over(plane_depth depth, interval along, interval *hidden) {
    double from = mix(depth.of_a, depth.of_b, along.from),
           to = mix(depth.of_a, depth.of_b, along.to);
    if (greater(from, to) <= depth.slack)
        return lesser(from, to) >= -depth.slack ? TOUCHES : IS_BEHIND;
    *hidden = along;
    return interval_keep_positive(hidden, from, to) ? HIDES : IS_BEHIND;
}

/* Lets a caller overlook a face in front. */
typedef struct face_filter {
    bool (*overlooks)(const void *about, const ray_fan *fan, const span *hit);
    const void *about;
} face_filter;

/* Adds to `scratch->covered` the parts of the segment that faces hide from the fan's viewpoint. */
burin_status cast_occlusion(cast_scratch *scratch, const ray_fan *fan, double tolerance,
                            face_filter filter);

/* Sets `scratch->spans` to the surface that the viewpoint sees along the fan, ground included. */
burin_status cast_envelope(cast_scratch *scratch, const ray_fan *fan, double offset_sign);

/* The same from a light, where only what lies beyond the segment matters: empty if the segment is
 * all in shadow. Faces that let the light through take no part, and are left in
 * `scratch->translucent`. */
burin_status cast_envelope_beyond(cast_scratch *scratch, const ray_fan *fan, double offset_sign);

/* Appends the parts of a segment on the surface that are in the picture and seen. `normal` is as
 * a fan's `surface`. */
burin_status find_visible_parts(cast_scratch *scratch, segment3 line, vec3 normal,
                                segment3_array *visible);

typedef struct surface_point {
    uint32_t triangle; /* may be GROUND */
    vec3 point;
} surface_point;

/* What the eye sees at one place in the picture; false if nothing. */
bool cast_eye_ray(const draw_model *model, vec2 place, surface_point *seen);

static inline segment3 span_in_space(const ray_fan *fan, const span *hit) {
    return (segment3){fan_point(fan, hit->along.from, hit->from_height),
                      fan_point(fan, hit->along.to, hit->to_height)};
}

#endif
