/* What a viewpoint surely sees and surely does not, on a coarse grid. It spares a fine mesh most of
 * its fan casts, and never guesses. */
#ifndef DRAWING_CASTING_VISIBILITY_MAP_H
#define DRAWING_CASTING_VISIBILITY_MAP_H

#include "drawing/casting/model.h"

/* Depth is cut into this many slabs. */
enum { SLABS = 64 };

/* With r = point - origin, a point lands at (x(r), y(r), depth(r)) / w(r), in cells and slabs. */
typedef struct visibility_grid {
    vec3 origin;
    plane x, y, depth, w;
    int columns, rows; /* 0 where a map would not repay its making */
} visibility_grid;

static inline vec3 visibility_place(const visibility_grid *grid, vec3 point) {
    vec3 r = vec3_sub(point, grid->origin);
    return vec3_scale((vec3){plane_at(grid->x, r), plane_at(grid->y, r), plane_at(grid->depth, r)},
                      1 / plane_at(grid->w, r));
}

visibility_grid visibility_grid_of_eye(const draw_model *model);
visibility_grid visibility_grid_of_light(const draw_model *model);

typedef struct visibility_limits {
    uint8_t seen_before, hidden_from; /* slabs */
} visibility_limits;

typedef struct visibility_map {
    visibility_grid grid;
    visibility_limits *cells; /* the caller frees them */
} visibility_map;

burin_status visibility_map_make(const draw_model *model, visibility_grid grid,
                                 visibility_map *map);

typedef enum visibility { VISIBILITY_UNKNOWN, VISIBILITY_SEEN, VISIBILITY_HIDDEN } visibility;

/* For the whole of a segment that lies on the surface. `map` may be NULL. */
visibility visibility_of(const visibility_map *map, segment3 line);

#endif
