/* What a scene made by burin_scene_cut knows of its cut. */
#ifndef SCENE_CUT_H
#define SCENE_CUT_H

#include "base/planar.h"

typedef struct cut_plane {
    vec3 origin, normal; /* the normal is unit, and points to the side that is gone */
    vec3 x_axis, y_axis; /* of places in the plane */
    double size;         /* the diagonal of the scene before the cut */
    double tolerance;    /* what is this near lies in the plane */
    double reach;        /* the widest crack that a solid may have */
} cut_plane;

/* Solids that overlap are one part, if they are of one object or of objects with no names. */
typedef struct cut_part {
    uint32_t object;
    uint32_t shade; /* a small number that neighbouring parts do not share */
} cut_part;

typedef struct cut_line {
    vec3 from, to;
    uint32_t object;
} cut_line;

typedef ARRAY(cut_line) cut_line_array;

typedef struct cut_faces {
    planar_outlines outlines; /* labelled by part */
    cut_line_array lines;     /* in space: the same outlines, other seams, and open surfaces */
} cut_faces;

typedef struct scene_cut {
    cut_plane plane;
    cut_part *parts;
    cut_faces apart, merged; /* with and without the seams between flush parts */
} scene_cut;

static inline double cut_height(const cut_plane *cutting, vec3 point) {
    double height = vec3_dot(cutting->normal, vec3_sub(point, cutting->origin));
    return fabs(height) <= cutting->tolerance ? 0 : height;
}

static inline vec3 cut_point(const cut_plane *cutting, vec2 place) {
    return vec3_step(vec3_step(cutting->origin, cutting->x_axis, place.x), cutting->y_axis,
                     place.y);
}

/* Whether an edge lies in the cut, where the cut's own lines stand in for it. `cut` may be NULL. */
static inline bool cut_holds(const scene_cut *cut, vec3 from, vec3 to) {
    return cut && cut_height(&cut->plane, from) == 0 && cut_height(&cut->plane, to) == 0;
}

static inline const cut_faces *cut_faces_for(const scene_cut *cut, bool merge_flush) {
    return merge_flush ? &cut->merged : &cut->apart;
}

void scene_cut_destroy(scene_cut *cut);

#endif
