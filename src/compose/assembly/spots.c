#include "compose/assembly/spots.h"

#include "base/context.h"

#include <string.h>

/* The more kinds there are, the fewer spots each gets. */
enum { MOST_SPOTS = 192, LEAST_SPOTS = 8, ALL_SPOTS = 8192 };

/* Of the deepest that a kind has: a thin part's spots lie near its middle. */
static const double LEAST_DEPTH_SHARE = 0.75;

static burin_status map_objects(burin_context *context, const part_list *all, spot_list *spots) {
    const scene_part *last = &all->parts.items[all->parts.count - 1];
    spots->object_count = last->first_object + last->object_count;
    TRY(ALLOCATE(context, spots->object_parts, spots->object_count));
    memset(spots->object_parts, 0xff, spots->object_count * sizeof *spots->object_parts);
    for (uint32_t i = 0; i < all->parts.count; i++)
        for (uint32_t k = 0; k < all->parts.items[i].object_count; k++)
            spots->object_parts[all->parts.items[i].first_object + k] = i;
    return BURIN_OK;
}

static void measure_kinds(const object_map *map, const part_list *all, spot_list *spots) {
    for (uint32_t cell = 0; cell < map_cells(map); cell++) {
        uint32_t number = spots_part(spots, map->objects[cell]);
        if (number == BURIN_NONE)
            continue;
        kind_spots *own = &spots->kinds[all->parts.items[number].kind];
        if (own->area++ == 0 || map->insets[cell] > map->insets[own->cells[0]])
            own->cells[0] = cell;
        if (++spots->part_areas[number] > own->largest)
            own->largest = spots->part_areas[number];
        own->count = 1;
    }
}

/* Reservoir sampling, by a hash of the cell, so that any run gives the same spots. */
static void offer_spot(kind_spots *own, uint32_t cell, uint32_t most) {
    uint64_t hash = (cell + 1) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9U;
    uint32_t place = own->count < most ? own->count : 1 + (uint32_t)((hash >> 32) % own->count);
    if (place < most)
        own->cells[place] = cell;
    own->count++;
}

burin_status spots_find(burin_context *context, const object_map *map, const part_list *all,
                        double inset, spot_list *spots) {
    size_t kinds = all->kinds.count;
    uint32_t most = (uint32_t)clamp(ALL_SPOTS / (double)kinds, LEAST_SPOTS, MOST_SPOTS);
    TRY(map_objects(context, all, spots));
    TRY(ALLOCATE_ZEROED(context, spots->part_areas, all->parts.count));
    TRY(ALLOCATE(context, spots->kinds, kinds));
    TRY(ALLOCATE(context, spots->cells, kinds * most));
    for (size_t kind = 0; kind < kinds; kind++)
        spots->kinds[kind] = (kind_spots){.cells = spots->cells + kind * most};
    measure_kinds(map, all, spots);
    for (uint32_t cell = 0; cell < map_cells(map); cell++) {
        uint32_t number = spots_part(spots, map->objects[cell]);
        kind_spots *own =
            number == BURIN_NONE ? NULL : &spots->kinds[all->parts.items[number].kind];
        if (own &&
            map->insets[cell] >= lesser(inset, LEAST_DEPTH_SHARE * map->insets[own->cells[0]]))
            offer_spot(own, cell, most);
    }
    for (size_t kind = 0; kind < kinds; kind++)
        spots->kinds[kind].count =
            spots->kinds[kind].count < most ? spots->kinds[kind].count : most;
    return BURIN_OK;
}

void spots_free(spot_list *spots) {
    memory_free(spots->kinds);
    memory_free(spots->cells);
    memory_free(spots->object_parts);
    memory_free(spots->part_areas);
}
