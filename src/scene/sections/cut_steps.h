/* The steps of burin_scene_cut. A point is kept if its height is below zero, so faces and corners
 * in the plane need no rule of their own. */
#ifndef SCENE_CUT_STEPS_H
#define SCENE_CUT_STEPS_H

#include "scene/scene.h"
#include "scene/sections/cut.h"

/* An object that the plane passes through. */
typedef struct cut_object {
    const burin_object *object;
    uint32_t number;
    const double *heights; /* by point */
} cut_object;

/* Where an edge meets the plane: `share` of the way from its kept corner to the other. */
typedef struct crossing {
    uint32_t kept, gone;
    double share;
} crossing;

static inline bool corner_is_kept(const cut_object *source, uint32_t corner) {
    return source->heights[source->object->mesh->corners[corner]] < 0;
}

static inline bool edge_is_cut(const cut_object *source, uint32_t corner) {
    return corner_is_kept(source, corner) != corner_is_kept(source, corner_next(corner));
}

crossing edge_crossing(const cut_object *source, uint32_t corner);
/* In the mesh's coordinates, and the same to the bit for every face at the edge. */
vec3 crossing_point(const burin_mesh *mesh, crossing at);

/* The kept side of the object's mesh. */
burin_status cut_mesh(burin_context *context, const cut_object *source, burin_mesh **kept);

/* The cut of one triangle. */
typedef struct cut_segment {
    vec2 ends[2]; /* with the solid on the left, if the triangle is wound outward */
    uint32_t
        partners[2]; /* the next segment's end (twice its number, plus 0 or 1), or BURIN_NONE */
    uint32_t body;
    uint32_t loop;   /* the connected component that it helps to close, or BURIN_NONE */
    bool is_doubled; /* its triangle repeats another */
} cut_segment;

static inline bool segment_falls(const cut_segment *cut) { return cut->ends[0].y > cut->ends[1].y; }

static inline bool segment_is_open(const cut_segment *cut) {
    return cut->loop == BURIN_NONE && !cut->is_doubled && !vec2_equal(cut->ends[0], cut->ends[1]);
}

/* Triangles connected by edges that no third one shares. */
typedef struct cut_body {
    uint32_t object;
    box bounds;
    double area;            /* of its loops, signed by their winding */
    uint32_t assembly_part; /* its object's `part`: objects that have the same are one thing */
    bool is_named;          /* its object is */
    bool is_mixed;          /* its winding means nothing */
} cut_body;

/* If they overlap. */
static inline bool bodies_are_one_part(const cut_body *first, const cut_body *second) {
    return first->assembly_part == second->assembly_part || (!first->is_named && !second->is_named);
}

typedef struct cut_loop {
    uint32_t body;
    bool is_wound; /* as many segments arrive at each point as leave it */
} cut_loop;

/* Starts as all zeros. */
typedef struct cut_contours {
    ARRAY(cut_segment) segments;
    ARRAY(cut_body) bodies;
    ARRAY(cut_loop) loops;
} cut_contours;

static inline uint32_t segment_assembly_part(const cut_contours *contours, const cut_segment *cut) {
    return contours->bodies.items[cut->body].assembly_part;
}

static inline uint32_t segment_object(const cut_contours *contours, const cut_segment *cut) {
    return contours->bodies.items[cut->body].object;
}

burin_status cut_add_segments(burin_context *context, const cut_plane *cutting,
                              const cut_object *source, cut_contours *contours);

/* Gives the segments that close their loops, and merges the bodies that share one. */
burin_status cut_chain_loops(burin_context *context, const cut_plane *cutting,
                             cut_contours *contours);

/* Labels each trapezoid of the map of the segments with its part: the number of one of its bodies.
 */
burin_status cut_find_parts(burin_context *context, const cut_contours *contours,
                            const planar_map *map, double reach, uint32_t *labels);

/* Gives the gaps that only facets leave between two parts to one of them. `size` is the scene's. */
burin_status cut_close_facet_gaps(burin_context *context, const cut_contours *contours,
                                  const planar_map *map, double size, uint32_t *labels);

/* Fills `cut->parts`. */
burin_status cut_shade_parts(burin_context *context, const cut_contours *contours,
                             const planar_map *map, const uint32_t *labels, scene_cut *cut);

/* Fills `cut->apart` from the labels, or without seams `cut->merged`. */
burin_status cut_outline(burin_context *context, const cut_contours *contours,
                         const planar_map *map, uint32_t *labels, scene_cut *cut, bool with_seams);

/* The labelled trapezoids as triangles. */
burin_status cut_cap_mesh(burin_context *context, const scene_cut *cut, const planar_map *map,
                          const uint32_t *labels, burin_color color, burin_mesh **cap);

#endif
