#include "drawing/arcs/chord_grid.h"

#include "base/context.h"

enum { CELLS_ACROSS = 256, CELLS_IN_REACH = 4 };

static uint32_t cell_along(const chord_grid *grid, double coordinate) {
    return (uint32_t)clamp(coordinate / grid->cell, 0, CELLS_ACROSS - 1);
}

static burin_status enter_piece(burin_context *context, chord_grid *grid, vec2 low, vec2 high,
                                uint32_t number) {
    for (uint32_t row = cell_along(grid, low.y); row <= cell_along(grid, high.y); row++)
        for (uint32_t column = cell_along(grid, low.x); column <= cell_along(grid, high.x);
             column++)
            TRY(ARRAY_PUSH(context, &grid->entries, (keyed){row * CELLS_ACROSS + column, number}));
    return BURIN_OK;
}

burin_status chord_grid_build(burin_context *context, const chord_array *chords, vec2 picture_size,
                              double reach, chord_grid *grid) {
    grid->chords = chords->items;
    grid->cell =
        greater(greater(picture_size.x, picture_size.y) / CELLS_ACROSS, CELLS_IN_REACH * reach);
    vec2 margin = {reach, reach};
    for (uint32_t i = 0; i < chords->count; i++) {
        chord2 line = chords->items[i];
        int pieces = 1 + (int)lesser(vec2_distance(line.a, line.b) / grid->cell, 2 * CELLS_ACROSS);
        for (int piece = 0; piece < pieces; piece++) {
            vec2 from = vec2_mix(line.a, line.b, (double)piece / pieces);
            vec2 to = vec2_mix(line.a, line.b, (piece + 1.0) / pieces);
            TRY(enter_piece(context, grid, vec2_sub(vec2_min(from, to), margin),
                            vec2_add(vec2_max(from, to), margin), i));
        }
    }
    return radix_sort(context, grid->entries.items, grid->entries.count);
}

chord_search chords_near(const chord_grid *grid, vec2 place, double reach) {
    chord_search search = {.grid = grid, .place = place, .reach = reach};
    search.cell = cell_along(grid, place.y) * CELLS_ACROSS + cell_along(grid, place.x);
    for (size_t end = grid->entries.count; search.next < end;) {
        size_t middle = search.next + (end - search.next) / 2;
        if (grid->entries.items[middle].key < search.cell)
            search.next = middle + 1;
        else
            end = middle;
    }
    return search;
}

static double distance_to_chord(const chord2 *line, vec2 place) {
    vec2 run = vec2_sub(line->b, line->a);
    double share = clamp(vec2_dot(vec2_sub(place, line->a), run) / vec2_dot(run, run), 0, 1);
    return vec2_distance(place, vec2_step(line->a, run, share));
}

const chord2 *chord_search_next(chord_search *search) {
    const chord_grid *grid = search->grid;
    while (search->next < grid->entries.count &&
           grid->entries.items[search->next].key == search->cell) {
        const chord2 *line = &grid->chords[grid->entries.items[search->next++].value];
        search->distance = distance_to_chord(line, search->place);
        if (search->distance <= search->reach)
            return line;
    }
    return NULL;
}
