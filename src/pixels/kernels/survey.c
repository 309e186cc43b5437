/* Finds the packs that a layer shows, and sorts its patches by the work that they need. */
#include "pixels/kernels/facets.h"

INLINE void list_patch(patch_list *list, size_t patch, bool belongs) {
    list->patches[list->count] = (uint16_t)patch;
    list->count += belongs;
}

/* Lists every patch as even, and marks the packs. */
static void find_patches(tile *work) {
    patch_list *whole = &work->patches.kinds[0], *mixed = &work->patches.kinds[PATCH_MIXED];
    for (int kind = 0; kind < PATCH_KINDS; kind++)
        work->patches.kinds[kind].count = 0;
    EACH_PATCH(patch, work->visible.blocks) {
        const ints *ids = &work->visible.ids[patch];
        bool is_mixed = lane_bits(ints_equal(*ids, all_ints((*ids)[0]))) != ALL_LANES;
        list_patch(whole, patch, !is_mixed & ((*ids)[0] != NO_ID));
        list_patch(mixed, patch, is_mixed);
    }
}

INLINE void mark_packs(tile *work, size_t patch, int kind, uint8_t *marks) {
    for (int lane = 0; lane < (kind & PATCH_MIXED ? LANES : 1); lane++)
        marks[(work->visible.ids[patch][lane] >> 3) + 1] = 1;
}

INLINE void fetch_normals(const tile *work, int32_t id) {
    const pack_normals *normals = &tile_actor(work, id)->player->normals[tile_pack(work, id)];
    __builtin_prefetch(&normals->corners[0], 0, 2);
    __builtin_prefetch(&normals->corners[2], 0, 2);
}

/* A varied triangle's entry in `places` has its sign bit set. */
static void fill_table(tile *work) {
    uint8_t *marks = memset(work->lists.visible_packs.items, 0, work->lists.visible_packs.count);
    FOR_EVEN(mark_packs, work, marks);
    for (size_t i = 1; i < work->lists.visible_packs.count && !work->is_data; i++)
        if (marks[i])
            fetch_normals(work, (int32_t)(i - 1) * LANES);
    int32_t place = 0;
    for (size_t i = 1; i < work->lists.visible_packs.count; i++) {
        if (!marks[i])
            continue;
        int32_t id = (int32_t)(i - 1) * LANES;
        ints places =
            (store_facets(work, id, (size_t)place) & INT32_MIN) | (all_ints(place) + LANE_NUMBERS);
        memcpy(&tile_places(work)[id], &places, sizeof places);
        place += LANES;
    }
}

/* Moves the varied patches to their own list. */
INLINE void place_patches(tile *work, int kind) {
    patch_list *even = &work->patches.kinds[kind],
               *varied = &work->patches.kinds[kind | PATCH_VARIED];
    const int32_t *table = tile_places(work);
    const size_t count = even->count;
    even->count = 0;
    for (size_t i = 0; i < count; i++) {
        size_t patch = even->patches[i];
        const ints *ids = &work->visible.ids[patch];
        ints places = kind & PATCH_MIXED ? gather(table, *ids) : all_ints(table[(*ids)[0]]);
        bool is_varied = lane_bits(places) != 0;
        work->patches.facets[patch] = places & INT32_MAX;
        list_patch(even, patch, !is_varied);
        list_patch(varied, patch, is_varied);
    }
}

INLINE void restore_nearness(tile *work, size_t patch, int kind) {
    facets of;
    load_facets(work, patch, kind & PATCH_MIXED, FACET_REST, &of);
    floats nearness = linear_at(of.nearness, sample_x(work, patch), sample_y(work, patch));
    work->visible.nearness[patch] = least(most(nearness, of.farthest), of.nearest);
}

void survey_layer(tile *work) {
    find_patches(work);
    fill_table(work);
    place_patches(work, 0);
    place_patches(work, PATCH_MIXED);
    if (work->shot->options.method != BURIN_METHOD_ZBUFFER) {
        FOR_EVEN(restore_nearness, work);
        FOR_VARIED(restore_nearness, work);
    }
}
