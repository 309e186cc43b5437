/* The one primitive of drawings. The rays from a viewpoint through a segment form a flat fan, and
 * each face that it meets leaves a span in it. Seen from the viewpoint it is a line sample: see
 * Jones and Perry, "Antialiasing with Line Samples" (2000). No projection is involved, so the same
 * tree serves the eye and the light. */
#ifndef DRAWING_CASTING_RAY_FAN_H
#define DRAWING_CASTING_RAY_FAN_H

#include "drawing/casting/spans.h"
#include "drawing/strokes/segment3.h"
#include "scene/views/view.h"

/* A point in the fan is a weighted sum of the segment's ends and the viewpoint. */
typedef struct ray_fan {
    segment3 line;
    viewpoint from;
    vec3 side;          /* the unit normal */
    vec3 along, toward; /* dotted with an offset from `a`, the weights of b and the viewpoint */
    /* The fan can be turned about the viewpoint, to pass this far beside the two ends. */
    double offset_a, offset_b;
    /* From a point: the ends' distances over that of the nearest face that counts. */
    double clearance_a, clearance_b;
    vec3 surface; /* the normal of a face that the segment lies in, or zero */
} ray_fan;

/* The two fans that pass beside the segment. */
enum { FAN_SIDES = 2 };

static inline double fan_offset_sign(int side) { return side == 0 ? -1 : 1; }

/* False if the segment points at the viewpoint. */
bool fan_through(viewpoint from, segment3 line, ray_fan *made);

/* Of `b` and of the viewpoint. That of `a` follows from them. */
typedef double weights __attribute__((vector_size(16)));

/* A triangle, and where its corners stand to a fan. */
typedef struct fan_face {
    vec3 corners[3];
    double side[3], shift[3]; /* of the corner from the fan, and of the offset fan from that */
    weights at[3];
} fan_face;

/* Fills in the rest from the corners. */
void fan_place(const ray_fan *fan, fan_face *face);

/* Where a placed face crosses the fan, moved by -1, 0 or 1 times its offset. Faces that share an
 * edge agree to the bit on where it crosses, so nothing leaks between them. */
bool fan_intersect(const ray_fan *fan, const fan_face *face, double offset_sign, span *hit);

/* The point that lies at `height` on the ray through the segment's point `at`. */
vec3 fan_point(const ray_fan *fan, double at, double height);

#endif
