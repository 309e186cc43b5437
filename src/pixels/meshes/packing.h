/* Turns triangles of a mesh into a pack. */
#ifndef PIXELS_MESHES_PACKING_H
#define PIXELS_MESHES_PACKING_H

#include "base/quad.h"
#include "pixels/meshes/clustered_mesh.h"

#include <string.h>

/* Lanes whose triangle is BURIN_NONE are not drawn. Gives the box of the others. */
box pack_fill(const clustered_mesh *prepared, const uint32_t triangles[LANES], pack *made);

/* The lanes from 4 x `half` on. */
static inline void triple_half(const triple *values, size_t half, quad axes[3]) {
    memcpy(&axes[0], (const quad *)&values->x + half, sizeof(quad));
    memcpy(&axes[1], (const quad *)&values->y + half, sizeof(quad));
    memcpy(&axes[2], (const quad *)&values->z + half, sizeof(quad));
}

/* Of half a pack: edge k runs from corner k to the next, and is then given by axis. */
static inline void pack_half_edges(const pack *triangles, size_t half, quad edges[3][3]) {
    quad corners[3][3];
    for (size_t k = 0; k < 3; k++)
        triple_half(&triangles->corners[k], half, corners[k]);
    for (size_t k = 0; k < 3; k++)
        for (size_t axis = 0; axis < 3; axis++)
            edges[k][axis] = corners[(k + 1) % 3][axis] - corners[k][axis];
}

float packs_longest_edge(const pack *packs, size_t count);

#endif
