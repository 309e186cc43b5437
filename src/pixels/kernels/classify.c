/* Finds the packs that a layer shows, and sorts its stamps by the work that they need. */
#include "pixels/kernels/facets.h"

INLINE bool is_uniform(const ints ids[BLOCK_STAMPS]) {
    const ints first = all_ints(word_at(ids, 0));
    ints differences = all_ints(0);
    for (size_t i = 0; i < BLOCK_STAMPS; i++)
        differences |= ids[i] ^ first;
    return lane_bits(ints_equal(differences, all_ints(0))) == ALL_LANES;
}

INLINE int32_t block_id(const tile *work, size_t block) {
    return word_at(&work->visible.ids[block * BLOCK_STAMPS], 0);
}

/* Gives the blocks that one triangle covers, and lists the stamps of the others as constant. */
static uint64_t find_stamps(tile *work) {
    stamp_list *kinds = work->stamps.kinds;
    uint64_t uniform = 0, covered = 0;
    EACH_BIT(block, work->visible.blocks) {
        uniform |= (uint64_t)is_uniform(&work->visible.ids[block * BLOCK_STAMPS]) << block;
        covered |= (uint64_t)(block_id(work, block) != NO_ID) << block;
    }
    size_t whole = 0, mixed = 0;
    EACH_STAMP(stamp, work->visible.blocks & ~uniform) {
        const ints *ids = &work->visible.ids[stamp];
        const ints first = all_ints(word_at(ids, 0));
        const size_t is_whole = (lane_bits(ints_equal(*ids, first)) + 1) >> LANES;
        kinds[0].stamps[whole] = kinds[STAMP_MIXED].stamps[mixed] = (uint16_t)stamp;
        whole += is_whole & ~lane_bits(first);
        mixed += is_whole ^ 1;
    }
    kinds[0].count = whole;
    kinds[STAMP_MIXED].count = mixed;
    return uniform & covered;
}

INLINE void mark_triangles(tile *work, size_t stamp, int kind, uint8_t *marks) {
    for (int lane = 0; lane < (kind & STAMP_MIXED ? LANES : 1); lane++)
        marks[work->visible.ids[stamp][lane]] = 1;
}

/* Lists the first id of each pack that shows and is not in the table yet. Gives their number. */
static size_t find_packs(tile *work, uint64_t whole_blocks, int32_t *first_ids) {
    const size_t id_count = work->lists.drawn.count * LANES;
    uint8_t *marks = (uint8_t *)memset(work->lists.marks.items, 0, id_count + LANES) + LANES;
    FOR_CONSTANT(mark_triangles, work, marks);
    EACH_BIT(block, whole_blocks) marks[block_id(work, block)] = 1;
    size_t count = 0;
    for (size_t id = 0; id < id_count; id += LANES) {
        uint64_t of_pack;
        memcpy(&of_pack, &marks[id], sizeof of_pack);
        first_ids[count] = (int32_t)id;
        count += (of_pack != 0) & !work->lists.drawn.items[id / LANES].has_facets;
    }
    return count;
}

INLINE void fetch_normals(const tile *work, int32_t id) {
    const pixel_instance *instance = tile_instance(work, id)->instance;
    const cluster *group = tile_cluster(work, id)->group;
    if (!is_smoothed(instance, group))
        return;
    const pack_normals *normals = normals_of_pack(instance, group, tile_pack(work, id));
    __builtin_prefetch(normals);
    __builtin_prefetch((const char *)(normals + 1) - 1);
}

static void empty_table(tile *work) {
    work->facets.count = 0;
    for (size_t i = 0; i < work->lists.drawn.count; i++)
        work->lists.drawn.items[i].has_facets = false;
}

/* A varied triangle's entry in `places` has its sign bit set. */
static void fill_table(tile *work, uint64_t whole_blocks) {
    const size_t ahead = 4;
    facet_table *table = &work->facets;
    size_t count = find_packs(work, whole_blocks, table->first_ids);
    if (table->count + count * LANES > MOST_FACETS) {
        empty_table(work);
        count = find_packs(work, whole_blocks, table->first_ids);
    }
    for (size_t i = 0; i < count; i++, table->count += LANES) {
        const int32_t id = table->first_ids[i];
        if (i + ahead < count && !work->is_data)
            fetch_normals(work, table->first_ids[i + ahead]);
        const ints places = (store_facets(work, id, table->count) & INT32_MIN) |
                            (all_ints((int32_t)table->count) + LANE_NUMBERS);
        memcpy(&tile_places(work)[id], &places, sizeof places);
        work->lists.drawn.items[id / LANES].has_facets = true;
    }
}

/* Moves the varied stamps to their own list. */
INLINE void place_stamps(tile *work, int kind) {
    stamp_list *constant = &work->stamps.kinds[kind],
               *varied = &work->stamps.kinds[kind | STAMP_VARIED];
    const int32_t *table = tile_places(work);
    size_t moved = 0;
    for (size_t i = 0, count = constant->count; i < count; i++) {
        const uint16_t stamp = constant->stamps[i];
        const ints *ids = &work->visible.ids[stamp];
        ints places = kind & STAMP_MIXED ? gather(table, *ids) : all_ints(table[(*ids)[0]]);
        work->stamps.facets[stamp] = places & INT32_MAX;
        constant->stamps[i - moved] = varied->stamps[moved] = stamp;
        moved += lane_bits(places) != 0;
    }
    constant->count -= moved;
    varied->count = moved;
}

INLINE void place_block(tile *work, size_t block, bool may_be_plain) {
    const int32_t place = tile_places(work)[block_id(work, block)];
    if (may_be_plain && place >= 0) {
        work->stamps.plain_blocks |= (uint64_t)1 << block;
        work->stamps.plain_facets[block] = place;
        return;
    }
    stamp_list *list = &work->stamps.kinds[place < 0 ? STAMP_VARIED : 0];
    uint16_t *added = &list->stamps[list->count];
    list->count += BLOCK_STAMPS;
    for (size_t i = 0; i < BLOCK_STAMPS; i++) {
        work->stamps.facets[block * BLOCK_STAMPS + i] = all_ints(place & INT32_MAX);
        added[i] = (uint16_t)(block * BLOCK_STAMPS + i);
    }
}

INLINE void restore_nearness(tile *work, size_t stamp, int kind) {
    facets of;
    load_facets(work, stamp, kind & STAMP_MIXED, FACET_REST, &of);
    floats nearness = linear_at(of.nearness, facet_x(work, stamp), facet_y(work, stamp));
    work->visible.nearness[stamp] = least(most(nearness, of.farthest), of.nearest);
}

void classify_layer(tile *work, bool is_only) {
    const uint64_t whole_blocks = find_stamps(work);
    fill_table(work, whole_blocks);
    place_stamps(work, 0);
    place_stamps(work, STAMP_MIXED);
    work->stamps.plain_blocks = 0;
    const bool has_true_nearness = work->frame->options.method == BURIN_METHOD_ZBUFFER;
    EACH_BIT(block, whole_blocks) place_block(work, block, is_only && has_true_nearness);
    if (!has_true_nearness) {
        FOR_CONSTANT(restore_nearness, work);
        FOR_VARIED(restore_nearness, work);
    }
}
