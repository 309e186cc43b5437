/* One triangle of a batch, in all lanes, and its values at the samples of a patch. */
#ifndef PIXELS_KERNELS_BRUSH_H
#define PIXELS_KERNELS_BRUSH_H

#include "pixels/kernels/fill.h"

#define fill_with_care KERNEL(fill_with_care)
#define settle_ties KERNEL(settle_ties)

typedef struct brush {
    integer_edge edges[3];
    linear nearness;
    floats farthest, nearest, doubt;
    ints id;
} brush;

typedef struct edge_values {
    ints of[3];
} edge_values;

INLINE brush brush_for(const batch *triangles, size_t lane) {
    brush made = {.nearness = linear_lane(&triangles->nearness, lane),
                  .farthest = all(triangles->farthest[lane]),
                  .nearest = all(triangles->nearest[lane]),
                  .doubt = all(triangles->doubt[lane]),
                  .id = all_ints(triangles->ids[lane])};
    for (int k = 0; k < 3; k++) {
        const integer_edge *edge = &triangles->cover.edges[k];
        made.edges[k] = (integer_edge){all_ints(edge->across[lane]), all_ints(edge->down[lane]),
                                       all_ints(edge->base[lane])};
    }
    return made;
}

INLINE edge_values edges_at(const brush *tool, floats x, floats y) {
    const ints column = __builtin_convertvector(x, ints), row = __builtin_convertvector(y, ints);
    return (edge_values){{edge_at(&tool->edges[0], column, row),
                          edge_at(&tool->edges[1], column, row),
                          edge_at(&tool->edges[2], column, row)}};
}

/* Negative where a sample lies outside the triangle. */
INLINE ints outside_of(edge_values at) { return at.of[0] | at.of[1] | at.of[2]; }

INLINE floats held_in_range(const brush *tool, floats nearness) {
    return least(most(nearness, tool->farthest), tool->nearest);
}

/* contest.c: fills `blocks` with regard to ties, alpha masks and the layer that was peeled off. A
 * triangle may be filled again in this way, which changes no sample that it has won. */
void fill_with_care(tile *work, const batch *triangles, size_t lane, uint64_t blocks);

/* Of the samples where triangle `id` is close to `others` in depth, those where it is in front. */
ints settle_ties(const tile *work, int32_t id, ints others, ints is_nearer, ints is_farther);

#endif
