/* How the light meets a face, and which parts of a segment on it are dark. */
#ifndef DRAWING_LIGHTING_LIGHTING_H
#define DRAWING_LIGHTING_LIGHTING_H

#include "drawing/casting/casts.h"

typedef struct lit_face {
    const draw_model *model;
    uint32_t triangle;
    vec3 corners[3];
    /* Of the angle between the light and the side that the eye sees. Unless the drawing is exact,
     * it is taken at the smooth surface that the faces stand for. */
    double cosines[3];
    bool is_curved; /* that surface is not the face's own plane */
    bool is_cap;
} lit_face;

/* `triangle` may be GROUND. */
lit_face light_face(const draw_model *model, uint32_t triangle);

double lit_face_cosine(const lit_face *face, vec3 point);

/* The segment across the face where its cosine passes `level`, if there is one. */
bool lit_face_contour(const lit_face *face, double level, segment3 *line);

/* Whether another face lies between a point of this one and the light. */
bool lit_face_is_shadowed(const lit_face *face, vec3 point);

/* What counts as dark. */
typedef struct darkness {
    double threshold; /* the cosine up to which a surface is in shade */
    bool with_shade;  /* false: just the shadows that are cast on brighter parts */
} darkness;

/* Appends the dark parts of a segment that lies in the face, in order. */
burin_status find_dark_parts(cast_scratch *scratch, const lit_face *face, segment3 line,
                             darkness rule, segment3_array *dark);

#endif
