/* Finds the packs that a layer shows, and sorts its patches by the work that they need. */
#include "pixels/kernels/facets.h"

/* Lists every patch as even. */
static void find_patches(tile *work) {
    patch_list *kinds = work->patches.kinds;
    size_t whole = 0, mixed = 0;
    EACH_PATCH(patch, work->visible.blocks) {
        const ints *ids = &work->visible.ids[patch];
        const ints first = all_ints(word_at(ids, 0));
        const size_t is_whole = (lane_bits(ints_equal(*ids, first)) + 1) >> LANES;
        kinds[0].patches[whole] = kinds[PATCH_MIXED].patches[mixed] = (uint16_t)patch;
        whole += is_whole & ~lane_bits(first);
        mixed += is_whole ^ 1;
    }
    kinds[0].count = whole;
    kinds[PATCH_MIXED].count = mixed;
}

INLINE void mark_triangles(tile *work, size_t patch, int kind, uint8_t *marks) {
    for (int lane = 0; lane < (kind & PATCH_MIXED ? LANES : 1); lane++)
        marks[work->visible.ids[patch][lane]] = 1;
}

/* Lists the first id of each pack that shows, and gives their number. */
static size_t find_packs(tile *work, int32_t *first_ids) {
    const size_t id_count = work->lists.drawn.count * LANES;
    uint8_t *marks = (uint8_t *)memset(work->lists.marks.items, 0, id_count + LANES) + LANES;
    FOR_EVEN(mark_triangles, work, marks);
    size_t count = 0;
    for (size_t id = 0; id < id_count; id += LANES) {
        uint64_t of_pack;
        memcpy(&of_pack, &marks[id], sizeof of_pack);
        first_ids[count] = (int32_t)id;
        count += of_pack != 0;
    }
    return count;
}

INLINE void fetch_normals(const tile *work, int32_t id) {
    const pack_normals *normals = &tile_actor(work, id)->player->normals[tile_pack(work, id)];
    __builtin_prefetch(normals);
    __builtin_prefetch((const char *)(normals + 1) - 1);
}

/* A varied triangle's entry in `places` has its sign bit set. */
static void fill_table(tile *work) {
    const size_t ahead = 4;
    int32_t *first_ids = work->facets.first_ids;
    const size_t count = find_packs(work, first_ids);
    for (size_t i = 0; i < count; i++) {
        if (i + ahead < count && !work->is_data)
            fetch_normals(work, first_ids[i + ahead]);
        const ints places = (store_facets(work, first_ids[i], i * LANES) & INT32_MIN) |
                            (all_ints((int32_t)i * LANES) + LANE_NUMBERS);
        memcpy(&tile_places(work)[first_ids[i]], &places, sizeof places);
    }
}

/* Moves the varied patches to their own list. */
INLINE void place_patches(tile *work, int kind) {
    patch_list *even = &work->patches.kinds[kind],
               *varied = &work->patches.kinds[kind | PATCH_VARIED];
    const int32_t *table = tile_places(work);
    size_t moved = 0;
    for (size_t i = 0, count = even->count; i < count; i++) {
        const uint16_t patch = even->patches[i];
        const ints *ids = &work->visible.ids[patch];
        ints places = kind & PATCH_MIXED ? gather(table, *ids) : all_ints(table[(*ids)[0]]);
        work->patches.facets[patch] = places & INT32_MAX;
        even->patches[i - moved] = varied->patches[moved] = patch;
        moved += lane_bits(places) != 0;
    }
    even->count -= moved;
    varied->count = moved;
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
