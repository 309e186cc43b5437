/* What a viewpoint surely sees and surely does not, on a coarse grid. It spares a fine mesh most of
 * its sheet casts, and never guesses. */
#ifndef DRAWING_SIGHT_MAP_H
#define DRAWING_SIGHT_MAP_H

#include "drawing/subject.h"

/* Depth is cut into this many slabs. */
enum { SLABS = 64 };

/* With r = point - origin, a point lands at (x(r), y(r), depth(r)) / w(r), in cells and slabs. */
typedef struct sight_grid {
    vec3 origin;
    plane x, y, depth, w;
    int columns, rows; /* 0 where a map would not repay its making */
} sight_grid;

static inline vec3 sight_place(const sight_grid *grid, vec3 point) {
    vec3 r = vec3_sub(point, grid->origin);
    return vec3_scale((vec3){plane_at(grid->x, r), plane_at(grid->y, r), plane_at(grid->depth, r)},
                      1 / plane_at(grid->w, r));
}

sight_grid sight_grid_of_eye(const subject *model);
sight_grid sight_grid_of_light(const subject *model);

typedef struct sight_limits {
    uint8_t seen_before, hidden_from; /* slabs */
} sight_limits;

typedef struct sight_map {
    sight_grid grid;
    sight_limits *cells; /* the caller frees them */
} sight_map;

burin_status sight_map_make(const subject *model, sight_grid grid, sight_map *map);

typedef enum sight { SIGHT_UNSURE, SIGHT_SEEN, SIGHT_HIDDEN } sight;

/* For the whole of a segment that lies on the surface. `map` may be NULL. */
sight sight_of(const sight_map *map, segment3 line);

#endif
