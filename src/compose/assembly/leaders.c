#include "compose/assembly/leaders.h"

enum { NO_CENTRE = 1, NO_LEADER = 2 };

/* Leaders run at 15, 45 and 75 degrees, as no edge of a square or an isometric view does. */
enum { DIRECTIONS = 12 };

/* In a balloon's radii. */
static const double SHORTEST = 2.6, SPACING = 0.4, MODEL_SPACING = 0.9;
static const double ON_MODEL_COST = 60, CROWDED_ON_MODEL_COST = 2;
/* For each cell of a leader, beside the 1 that any costs. */
static const double OVER_OWN_COST = 0.3, OVER_OTHER_COST = 4, OFF_DIAGONAL_COST = 0.15;
/* So wide a band round a leader cannot be stepped over. */
static const double LEAST_SPACING_CELLS = 2;

static void ban_box(const leader_space *space, page_box area, uint8_t ban) {
    const object_map *map = space->map;
    int right = (int)clamp(ceil(area.high.x), 0, map->width);
    int bottom = (int)clamp(ceil(area.high.y), 0, map->height);
    for (int y = (int)clamp(area.low.y, 0, map->height); y < bottom; y++)
        for (int x = (int)clamp(area.low.x, 0, map->width); x < right; x++)
            space->bans[map_index(map, x, y)] |= ban;
}

static void ban_disc(const leader_space *space, vec2 centre, double radius, uint8_t ban) {
    for (int row = (int)-radius; row <= radius; row++) {
        vec2 size = {2 * sqrt(radius * radius - row * row), 0.5};
        ban_box(space, page_box_about((vec2){centre.x, centre.y + row}, size), ban);
    }
}

static void ban_band(const leader_space *space, vec2 from, vec2 to, double radius, uint8_t ban) {
    int steps = (int)(2 * vec2_distance(from, to) / radius) + 1;
    for (int step = 0; step <= steps; step++)
        ban_disc(space, vec2_mix(from, to, (double)step / steps), radius, ban);
}

static double spacing_of(const leader_space *space) {
    return greater(SPACING * space->radius, LEAST_SPACING_CELLS);
}

void space_avoid_line(const leader_space *space, vec2 from, vec2 to) {
    ban_band(space, from, to, space->radius + spacing_of(space), NO_CENTRE);
}

void space_avoid_box(const leader_space *space, page_box area) {
    ban_box(space, page_box_grown(area, spacing_of(space)), NO_LEADER);
    ban_box(space, page_box_grown(area, space->radius + 2 * spacing_of(space)), NO_CENTRE);
}

void space_take(const leader_space *space, const leader *taken) {
    space_avoid_line(space, taken->spot, taken->centre);
    ban_band(space, taken->spot, taken->centre, spacing_of(space), NO_LEADER);
    ban_disc(space, taken->centre, space->radius + spacing_of(space), NO_LEADER);
    ban_disc(space, taken->centre, 2 * space->radius + spacing_of(space), NO_CENTRE);
}

static bool is_inside(const object_map *map, vec2 place, double margin) {
    return place.x >= margin && place.y >= margin && place.x < map->width - margin &&
           place.y < map->height - margin;
}

/* A balloon lies on the model only where there is no room beside it. */
static double cost_of_centre(const leader_space *space, size_t cell) {
    double clear = space->map->objects[cell] == BURIN_NONE ? space->map->insets[cell] : 0;
    double lacking = (1 + MODEL_SPACING) - clear / space->radius;
    if (lacking <= 0)
        return 0;
    return (space->is_crowded ? CROWDED_ON_MODEL_COST : ON_MODEL_COST) * space->radius *
           (lacking < MODEL_SPACING / 2 ? lacking / 4 : 1);
}

static void try_direction(const leader_space *space, size_t start, int direction, double cost,
                          leader *best) {
    const object_map *map = space->map;
    vec2 spot = map_centre(map, start), way = vec2_at_angle((direction + 0.5) * 360 / DIRECTIONS);
    double usual = 1 + (direction % 3 == 1 ? 0 : OFF_DIAGONAL_COST);
    for (int length = 0; cost < best->cost; length++) {
        vec2 place = vec2_step(spot, way, length);
        if (!is_inside(map, place, 0))
            return;
        size_t cell = map_index(map, (int)place.x, (int)place.y);
        if (space->bans[cell] & NO_LEADER)
            return;
        uint32_t under = map->objects[cell];
        cost += usual + (under == BURIN_NONE            ? 0
                         : under == map->objects[start] ? OVER_OWN_COST
                                                        : OVER_OTHER_COST);
        if (length < SHORTEST * space->radius || space->bans[cell] & NO_CENTRE ||
            !is_inside(map, place, (1 + SPACING / 2) * space->radius))
            continue;
        double total = cost + cost_of_centre(space, cell);
        if (total < best->cost)
            *best = (leader){spot, place, total};
    }
}

void space_try_spot(const leader_space *space, size_t cell, double handicap, leader *best) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        try_direction(space, cell, direction, handicap, best);
}
