/* The questions that drawings ask of the scene. Safe in tasks, each with its own `caster`. */
#ifndef DRAWING_CASTS_H
#define DRAWING_CASTS_H

#include "drawing/sight_map.h"

/* A task's working room. All but the first two starts as zeros. */
typedef struct caster {
    const subject *model;
    const sight_map *sights; /* from the viewpoint of its casts on the surface; may be NULL */
    cover covered;
    hints hiders;
    piece_array pieces, panes, spare;
} caster;

void caster_clear(caster *room);

/* The walk's next face that comes near its sheet, placed there. */
static inline bool next_face(const subject *model, sheet_walk *walk, sheet_face *face,
                             uint32_t *triangle) {
    if (!sheet_walk_next(walk, triangle))
        return false;
    subject_corners(model, *triangle, face->corners);
    sheet_place(walk->cutter, face);
    return true;
}

/* How far under a face's plane the ends of a sheet's segment lie, and how far counts as touching.
 * Measured square to the face, since a grazing ray magnifies any rounding. */
typedef struct burial {
    double of_a, of_b, slack;
} burial;

static inline burial burial_under(const sheet *cutter, const vec3 corners[3], double tolerance) {
    vec3 normal = triangle_normal(corners[0], corners[1], corners[2]);
    double sign = copysign(1, vec3_dot(normal, viewpoint_toward(cutter->from, corners[0])));
    return (burial){sign * vec3_dot(normal, vec3_sub(corners[0], cutter->line.a)),
                    sign * vec3_dot(normal, vec3_sub(corners[0], cutter->line.b)),
                    tolerance * vec3_length(normal)};
}

typedef enum contact { IS_BEHIND, TOUCHES, HIDES } contact;

/* How a face stands to the segment, judged only over its piece, since a small face's plane is
 * unsure far from it. If it hides any of the segment, `hidden` is that part. */
static inline contact contact_over(burial depth, interval along, interval *hidden) {
    double from = mix(depth.of_a, depth.of_b, along.from),
           to = mix(depth.of_a, depth.of_b, along.to);
    if (greater(from, to) <= depth.slack)
        return lesser(from, to) >= -depth.slack ? TOUCHES : IS_BEHIND;
    *hidden = along;
    return interval_keep_positive(hidden, from, to) ? HIDES : IS_BEHIND;
}

/* Lets a caller overlook a face in front. */
typedef struct face_filter {
    bool (*overlooks)(const void *about, const sheet *cutter, const piece *cut);
    const void *about;
} face_filter;

/* Adds to `room->covered` the parts of the segment that faces hide from the sheet's viewpoint. */
burin_status cast_cover(caster *room, const sheet *cutter, double tolerance, face_filter filter);

/* Sets `room->pieces` to the surface that the viewpoint sees along the sheet, ground included. */
burin_status cast_envelope(caster *room, const sheet *cutter, double swing);

/* The same from a light, where only what lies beyond the segment matters: empty if the segment is
 * all in shadow. Faces that let the light through take no part, and are left in `room->panes`. */
burin_status cast_envelope_beyond(caster *room, const sheet *cutter, double swing);

/* Appends the parts of a segment on the surface that are in the picture and seen. `surface` is as
 * for a sheet. */
burin_status find_visible_parts(caster *room, segment3 line, vec3 surface, segment3_array *visible);

typedef struct surface_point {
    uint32_t triangle; /* may be GROUND */
    vec3 point;
} surface_point;

/* What the eye sees at one place in the picture; false if nothing. */
bool cast_eye_ray(const subject *model, vec2 place, surface_point *seen);

static inline segment3 piece_in_space(const sheet *cutter, const piece *cut) {
    return (segment3){sheet_point(cutter, cut->along.from, cut->from_height),
                      sheet_point(cutter, cut->along.to, cut->to_height)};
}

#endif
