#include "drawing/form/line_map.h"

#include "base/context.h"

static void mark_around(const line_map *map, vec2 place, double reach, nearness mark) {
    const picture_grid *grid = &map->samples->grid;
    vec2 low = vec2_max(vec2_step(place, (vec2){1, 1}, 1 - reach), (vec2){0, 0});
    vec2 high =
        vec2_min(vec2_step(place, (vec2){1, 1}, reach), (vec2){grid->columns - 1, grid->rows - 1});
    for (size_t row = (size_t)low.y; (double)row <= high.y; row++)
        for (size_t column = (size_t)low.x; (double)column <= high.x; column++) {
            uint32_t number = map->samples->numbers[row * grid->columns + column];
            if (number != BURIN_NONE && map->nearness[number] < mark)
                map->nearness[number] = (uint8_t)mark;
        }
}

/* Marks squares along a path, close enough to overlap. */
static void mark_path(const line_map *map, const burin_path *path, double reach, nearness mark) {
    double ahead = 0;
    for (size_t i = 1; i < path->count; i++) {
        vec2 a = grid_from_picture(&map->samples->grid, path->points[i - 1]);
        vec2 b = grid_from_picture(&map->samples->grid, path->points[i]);
        double length = vec2_distance(a, b);
        while (ahead < length) {
            mark_around(map, vec2_mix(a, b, ahead / length), reach, mark);
            ahead += reach / 2;
        }
        ahead -= length;
    }
}

void line_map_add(const line_map *map, const burin_path *path) {
    const double on_cells = 1, beside_scales = 2.2;
    mark_path(map, path, on_cells, ON_A_LINE);
    mark_path(map, path, beside_scales * map->scale, BESIDE_A_LINE);
}

burin_status line_map_make(const sample_grid *samples, double scale, const burin_drawing *drawing,
                           line_map *map) {
    static const burin_layer layers[] = {BURIN_LAYER_VISIBLE, BURIN_LAYER_CONTOUR,
                                         BURIN_LAYER_FORM};
    *map = (line_map){samples, scale, NULL};
    TRY(ALLOCATE_ZEROED(samples->model->context, map->nearness, samples->count));
    for (size_t k = 0; k < COUNT_OF(layers); k++)
        for (size_t i = 0; i < drawing->layers[layers[k]].paths.count; i++)
            line_map_add(map, &drawing->layers[layers[k]].paths.items[i]);
    return BURIN_OK;
}
