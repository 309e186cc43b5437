/* A view as a grid of cells, each with the object that is seen there. */
#ifndef COMPOSE_ASSEMBLY_OBJECT_MAP_H
#define COMPOSE_ASSEMBLY_OBJECT_MAP_H

#include "base/vector.h"
#include "burin/camera.h"

typedef struct object_map {
    int width, height;
    double cell;       /* in picture units */
    uint32_t *objects; /* BURIN_NONE for the background */
    float *insets;     /* how many cells it is to one of another object, or of the background */
} object_map;

/* Where `scene` has nothing, the map shows `behind`, which may be NULL. Its cells are about `cell`
 * wide. It starts as all zeros; free it after a failure too. */
burin_status object_map_create(burin_context *context, const burin_scene *scene,
                               const burin_scene *behind, const burin_camera *camera, double cell,
                               object_map *map);
void object_map_free(object_map *map);

static inline size_t map_cells(const object_map *map) {
    return (size_t)map->width * (size_t)map->height;
}

static inline size_t map_index(const object_map *map, int x, int y) {
    return (size_t)y * (size_t)map->width + (size_t)x;
}

/* In cells. */
static inline vec2 map_centre(const object_map *map, size_t index) {
    size_t row = index / (size_t)map->width;
    return (vec2){(double)(index % (size_t)map->width) + 0.5, (double)row + 0.5};
}

#endif
