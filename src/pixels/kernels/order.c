/* Readies the clusters that the eye may see for being drawn. */
#include "base/context.h"
#include "pixels/kernels/batch.h"

/* The order only saves work. So clusters are put into buckets, and only large buckets are sorted.
 */
enum { BUCKETS = 64, LARGE_BUCKET = 24 };

/* From the first sample at or after each low side to the last at or before each high one. */
INLINE uint64_t blocks_under(const extent *bounds, floats margins) {
    const floats sides = {bounds->left, bounds->right, bounds->top, bounds->bottom};
    const words at =
        (words) __builtin_convertvector(bounded(sides + margins, 0, TILE_SIDE - 1), ints);
    return blocks_within(at[0] < at[1] ? at[0] : at[1], at[1], at[2] < at[3] ? at[2] : at[3],
                         at[3]);
}

/* From `unsorted`, whose keys are their buckets. */
static void sort_buckets(const found_cluster *found, keyed *unsorted, uint32_t count,
                         keyed *order) {
    uint32_t ends[BUCKETS + 1] = {0};
    for (uint32_t i = 0; i < count; i++)
        ends[unsorted[i].key + 1]++;
    for (size_t bucket = 1; bucket < BUCKETS; bucket++)
        ends[bucket] += ends[bucket - 1];
    for (uint32_t i = 0; i < count; i++)
        order[ends[unsorted[i].key]++] = (keyed){float_key(-found[i].bounds.reach), i};
    for (uint32_t bucket = 0, begin = 0; bucket < BUCKETS && count > LARGE_BUCKET;
         begin = ends[bucket++])
        if (ends[bucket] - begin > LARGE_BUCKET)
            radix_sort_serial(order + begin, unsorted, ends[bucket] - begin);
}

burin_status order_clusters(tile *work, float slack) {
    found_cluster *found = work->lists.seen.clusters.items;
    const uint32_t count = (uint32_t)work->lists.seen.clusters.count;
    if (count == 0)
        return BURIN_OK;
    TRY(ARRAY_RESERVE(work->context, &work->lists.near_to_far, 2 * (size_t)count));
    keyed *order = work->lists.near_to_far.items, *unsorted = order + count;
    const floats margins = {1 - slack, slack, 1 - slack, slack};
    float farthest = INFINITY, nearest = -INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        const float reach = found[i].bounds.reach;
        found[i].blocks = blocks_under(&found[i].bounds, margins);
        farthest = reach < farthest ? reach : farthest;
        nearest = reach > nearest ? reach : nearest;
    }
    const float scale = BUCKETS / (nearest - farthest);
    for (uint32_t i = 0; i < count; i++) {
        const float bucket = (nearest - found[i].bounds.reach) * scale;
        unsorted[i].key = (uint32_t)(int)(bucket < BUCKETS - 1 ? bucket : BUCKETS - 1);
    }
    sort_buckets(found, unsorted, count, order);
    return BURIN_OK;
}
