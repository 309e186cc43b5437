/* Where two surfaces cross, the points of their edge may miss both by more than the rounding: a
 * modeller approximates that curve, and a mesh boolean cuts the facets. The facets there join the
 * surface beside them, if they are as close to it as its own. */
#include "base/context.h"
#include "scene/surfaces/finding/regions.h"

/* Of a region's own sag. */
static const double SAG_SLACK = 1.5;

/* Of a facet's outline. */
static const double MOST_SHARED = 0.15;

enum { RETURN_ROUNDS = 4 };

static bool is_remnant_of(const partition *parts, const region *owner, const facet_side *side) {
    const facets *all = parts->facets;
    double width;
    facet_far_corner(all, side->beyond, side, &width);
    double limit = greater(
        lesser(greater(SAG_SLACK * owner->sag, parts->modelling_error), 2 * NEAR_MISS * width),
        2 * all->tolerance);
    double least_tilt = width < 4 * all->tolerance                    ? -1
                        : all->items[side->beyond].triangle_count > 1 ? parts->clear_cosine
                                                                      : 0.5;
    facet_offset offset = facet_offset_from(all, side->beyond, &owner->shape, limit, least_tilt);
    return offset.lowest >= -limit && offset.highest <= limit && offset.tilt > least_tilt;
}

/* A blend leaves its neighbour so gently that its first facets pass for remnants too. */
static bool borders_on_blend(const partition *parts, uint32_t number) {
    const facets *all = parts->facets;
    double limit = 2 * all->tolerance, whole = 0, shared = 0;
    facet_offset offset =
        facet_offset_from(all, number, &parts->regions[parts->owners[number]].shape, limit, -1);
    if (offset.lowest >= -limit && offset.highest <= limit)
        return false;
    FOR_EACH_SIDE(side, all, number) {
        whole += side->length;
        if (side->cosine > parts->clear_cosine && parts->owners[side->beyond] == BURIN_NONE &&
            all->items[side->beyond].triangle_count == 1 &&
            all->items[number].area < 2 * MOST_WIDTH_RATIO * all->items[side->beyond].area)
            shared += side->length;
    }
    return shared > MOST_SHARED * whole;
}

static void return_to_blends(const partition *parts, const uint32_t *absorbed, uint32_t count) {
    for (int round = 0; round < RETURN_ROUNDS; round++)
        for (uint32_t i = count; i-- > 0;)
            if (parts->owners[absorbed[i]] != BURIN_NONE && borders_on_blend(parts, absorbed[i]))
                parts->owners[absorbed[i]] = BURIN_NONE;
}

burin_status partition_absorb_remnants(burin_context *context, const partition *parts) {
    const facets *all = parts->facets;
    uint32_t *queue, count = 0;
    TRY(ALLOCATE(context, queue, all->count));
    for (const uint32_t *f = all->by_width; f < all->by_width + all->count; f++)
        if (parts->owners[*f] != BURIN_NONE)
            queue[count++] = *f;
    uint32_t fitted = count;
    for (uint32_t next = 0; next < count; next++) {
        uint32_t owner = parts->owners[queue[next]];
        FOR_EACH_SIDE(side, all, queue[next]) {
            if (side->beyond != BURIN_NONE && parts->owners[side->beyond] == BURIN_NONE &&
                is_remnant_of(parts, &parts->regions[owner], side)) {
                parts->owners[side->beyond] = owner;
                queue[count++] = side->beyond;
            }
        }
    }
    return_to_blends(parts, queue + fitted, count - fitted);
    memory_free(queue);
    return BURIN_OK;
}
