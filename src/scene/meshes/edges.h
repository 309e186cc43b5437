/* Which triangles share each edge. */
#ifndef SCENE_EDGES_H
#define SCENE_EDGES_H

#include "scene/meshes/mesh.h"

typedef struct mesh_edges {
    /* By corner: the next corner with the same edge, in a ring that rises and then returns to the
     * lowest. A border leads to itself. BURIN_NONE at all corners of a triangle that is left out,
     * because it repeats a point or an earlier triangle. */
    uint32_t *ring;
    bool *is_paired; /* by triangle that stays: with its copies, it makes an even number */
    uint64_t borders, junctions, doubled_triangles;
} mesh_edges;

/* The other corner at an edge that just two triangles share, or else BURIN_NONE. */
static inline uint32_t ring_twin(const uint32_t *ring, uint32_t corner) {
    uint32_t twin = ring[corner];
    return twin != BURIN_NONE && twin != corner && ring[twin] == corner ? twin : BURIN_NONE;
}

burin_status mesh_get_edges(burin_context *context, const burin_mesh *mesh,
                            const mesh_edges **edges);

/* Numbers the connected pieces from 0, by point, and counts them. */
void mesh_label_shells(const burin_mesh *mesh, uint32_t *point_shells, uint32_t *shell_count);

#endif
