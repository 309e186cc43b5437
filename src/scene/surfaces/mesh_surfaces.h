/* A mesh's surfaces and curves, and which of them each triangle and edge lies on. */
#ifndef SCENE_MESH_SURFACES_H
#define SCENE_MESH_SURFACES_H

#include "scene/surfaces/surface.h"

typedef enum edge_kind {
    /* The surfaces do not tell, so the crease angle must: at a border, a junction, a seam between
     * objects, and among triangles that have no surface. */
    EDGE_UNKNOWN,
    EDGE_INSIDE, /* one surface, however its facets bend */
    EDGE_SHARP,  /* a bend between two, however shallow */
    EDGE_TANGENT /* two that meet without a bend */
} edge_kind;

typedef enum curve_kind { CURVE_OTHER, CURVE_LINE, CURVE_CIRCLE } curve_kind;

/* What a connected run of edges between two surfaces, or along a border of one, stands for. */
typedef struct curve {
    curve_kind kind;
    vec3 origin, axis; /* a circle's centre and unit normal; a line's point and unit direction */
    double radius;
    uint32_t surfaces[2]; /* the second may be BURIN_NONE */
} curve;

/* All the arrays are NULL if there is no surface, as in a scan: use the functions below. */
typedef struct mesh_surfaces {
    surface *surfaces;
    curve *curves;
    uint32_t surface_count, curve_count;
    uint32_t *triangle_surfaces; /* may hold BURIN_NONE */
    uint8_t *edge_kinds;         /* by corner, and the same on both sides of an edge */
    uint32_t *edge_curves;       /* likewise; may hold BURIN_NONE */
    float (*normals)[3];         /* by corner */
    double tolerance;            /* how far a point may lie from its surfaces and curves */
} mesh_surfaces;

/* BURIN_NONE in a scan or a sculpt. The blends and lofts of a CAD part are free-form surfaces. */
static inline uint32_t surfaces_number(const mesh_surfaces *all, uint32_t triangle) {
    return all->triangle_surfaces ? all->triangle_surfaces[triangle] : BURIN_NONE;
}

/* NULL in a scan or a sculpt. */
static inline const surface *surfaces_at(const mesh_surfaces *all, uint32_t triangle) {
    uint32_t number = surfaces_number(all, triangle);
    return number == BURIN_NONE ? NULL : &all->surfaces[number];
}

/* Whether only lines of form can show the shape here. */
static inline bool surfaces_is_sculpted(const mesh_surfaces *all, uint32_t triangle) {
    const surface *shape = surfaces_at(all, triangle);
    return !shape || shape->is_sculpted;
}

/* Of the edge from this corner to the next. */
static inline edge_kind surfaces_edge(const mesh_surfaces *all, uint32_t corner) {
    return all->edge_kinds ? (edge_kind)all->edge_kinds[corner] : EDGE_UNKNOWN;
}

/* NULL inside a surface, and where there is none. */
static inline const curve *surfaces_curve(const mesh_surfaces *all, uint32_t corner) {
    uint32_t number = all->edge_curves ? all->edge_curves[corner] : BURIN_NONE;
    return number == BURIN_NONE ? NULL : &all->curves[number];
}

/* The surface's own unit normal, on the side that the triangle faces. Zero where it is not known:
 * with no surface, and on a free form without given normals. Average the faces there. */
static inline vec3 surfaces_normal(const mesh_surfaces *all, uint32_t corner) {
    const float *normal = all->normals ? all->normals[corner] : (const float[3]){0};
    return (vec3){normal[0], normal[1], normal[2]};
}

#endif
