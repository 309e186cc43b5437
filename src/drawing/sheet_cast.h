/* The one primitive of drawings. The rays from a viewpoint through a segment form a flat sheet, and
 * each face that it meets leaves a piece in it. No projection is involved, so the same tree serves
 * the eye and the light. */
#ifndef DRAWING_SHEET_CAST_H
#define DRAWING_SHEET_CAST_H

#include "drawing/segment3.h"
#include "scene/views/view.h"

/* A point in the sheet is a weighted sum of the segment's ends and the viewpoint. */
typedef struct sheet {
    segment3 line;
    viewpoint from;
    vec3 side;          /* the unit normal */
    vec3 along, toward; /* dotted with an offset from `a`, the weights of b and the viewpoint */
    /* The sheet can be swung about the viewpoint, to pass this far beside the two ends. */
    double swing_a, swing_b;
    /* From a point: the ends' distances over that of the nearest face that counts. */
    double clearance_a, clearance_b;
    vec3 surface; /* the normal of a face that the segment lies in, or zero */
} sheet;

/* False if the segment points at the viewpoint. */
bool sheet_through(viewpoint from, segment3 line, sheet *made);

/* Of `b` and of the viewpoint. That of `a` follows from them. */
typedef double weights __attribute__((vector_size(16)));

/* A triangle, and where its corners stand to a sheet. */
typedef struct sheet_face {
    vec3 corners[3];
    double side[3], sway[3]; /* of the corner from the sheet, and of the swung sheet from that */
    weights at[3];
} sheet_face;

/* Fills in the rest from the corners. */
void sheet_place(const sheet *cutter, sheet_face *face);

/* Where a placed face crosses the sheet, swung by -1, 0 or 1 times its swing. Faces that share an
 * edge agree to the bit on where it crosses, so nothing leaks between them. */
bool sheet_cut(const sheet *cutter, const sheet_face *face, double swing, piece *cut);

/* The point that lies at `height` on the ray through the segment's point `at`. */
vec3 sheet_point(const sheet *cutter, double at, double height);

#endif
