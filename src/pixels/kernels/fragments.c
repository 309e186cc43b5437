#include "pixels/kernels/fragments.h"

#include "base/context.h"
#include "pixels/aligned.h"
#include "pixels/kernels/receivers.h"

/* Past the most, the farthest translucent faces are left out. */
enum { FIRST_LAYERS = 16, MOST_LAYERS = 1024 };

INLINE fragment *fragment_at(const fragment_lists *lists, size_t stamp, size_t number) {
    return &lists->items[number * TILE_STAMPS + stamp];
}

INLINE fragment no_fragment(void) { return (fragment){all(-INFINITY), all_ints(NO_ID)}; }

INLINE fragment pick_fragment(ints lanes, fragment chosen, fragment other) {
    return (fragment){pick(lanes, chosen.nearness, other.nearness),
                      pick_ints(lanes, chosen.ids, other.ids)};
}

/* Clusters come near to far, so a new fragment seldom moves far from the end. */
void insert_fragment(tile *work, size_t stamp, const triangle_setup *setup, floats nearness,
                     ints lanes) {
    fragment_lists *lists = &work->lists.fragments;
    const fragment added = {nearness, setup->id};
    const size_t count = work->fragment_counts[stamp];
    *fragment_at(lists, stamp, count) = no_fragment();
    for (size_t place = count; lane_bits(lanes); place--) {
        fragment *here = fragment_at(lists, stamp, place);
        const fragment before = place ? *fragment_at(lists, stamp, place - 1) : added;
        const ints passes = place ? in_front(work, before, setup, nearness, lanes) : all_ints(0);
        *here = pick_fragment(lanes, pick_fragment(passes, before, added), *here);
        lanes = passes;
    }
    if (lane_bits(fragment_at(lists, stamp, count)->ids) == ALL_LANES)
        return;
    lists->count = count < lists->count ? lists->count : count + 1;
    work->fragment_counts[stamp] = (uint16_t)(count < lists->capacity ? count + 1 : count);
}

/* With a spare layer, into which the farthest fragment of a full stamp falls. */
static burin_status make_room(burin_context *context, fragment_lists *lists) {
    const size_t wanted = lists->capacity ? 4 * lists->capacity : FIRST_LAYERS;
    memory_free(lists->block);
    lists->items =
        aligned_array(context, (wanted + 1) * TILE_STAMPS, sizeof(fragment), &lists->block);
    lists->capacity = lists->items ? wanted : 0;
    return lists->items ? BURIN_OK : BURIN_ERROR_MEMORY;
}

burin_status collect_fragments(tile *work) {
    fragment_lists *lists = &work->lists.fragments;
    for (bool is_full = lists->capacity == 0;; is_full = true) {
        if (is_full)
            TRY(make_room(work->context, lists));
        lists->count = 0;
        memset(work->fragment_counts, 0, sizeof work->fragment_counts);
        rasterize(work, TRANSLUCENT_FACES);
        if (lists->count <= lists->capacity || lists->capacity >= MOST_LAYERS)
            break;
    }
    lists->count = lists->count < lists->capacity ? lists->count : lists->capacity;
    work->peeled = work->visible;
    return BURIN_OK;
}

INLINE fragment fragment_to_show(const tile *work, size_t stamp, size_t number) {
    if (number >= work->lists.fragments.count)
        return layer_fragment(&work->peeled, stamp);
    return number < work->fragment_counts[stamp]
               ? *fragment_at(&work->lists.fragments, stamp, number)
               : no_fragment();
}

void show_fragments(tile *work, size_t number) {
    uint64_t blocks = 0;
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++) {
        const fragment shown = pick_fragment(above(work->clearness[stamp], all(OPAQUE_ENOUGH)),
                                             fragment_to_show(work, stamp, number), no_fragment());
        work->visible.nearness[stamp] = shown.nearness;
        work->visible.ids[stamp] = shown.ids;
        blocks |= (uint64_t)(lane_bits(shown.ids) != ALL_LANES) << stamp / BLOCK_STAMPS;
    }
    work->visible.blocks = blocks;
    memset(work->dark, 0, sizeof work->dark);
    clear_receivers(&work->shadowed);
    if (work->frame->floor.buries)
        remove_buried(work);
}
