/* The places where a leader may end: well inside what can be seen of a part. */
#ifndef COMPOSE_ASSEMBLY_SPOTS_H
#define COMPOSE_ASSEMBLY_SPOTS_H

#include "compose/assembly/object_map.h"
#include "scene/parts/parts.h"

typedef struct kind_spots {
    uint32_t *cells;  /* spread over the part's copies; the first is the farthest inside */
    uint32_t count;   /* 0 if none of them can be seen */
    uint32_t area;    /* of all that can be seen, in cells */
    uint32_t largest; /* the same, of the copy that shows most */
} kind_spots;

typedef struct spot_list {
    kind_spots *kinds;
    uint32_t *cells;
    uint32_t *object_parts; /* may hold BURIN_NONE */
    uint32_t *part_areas;
    size_t object_count;
} spot_list;

/* They lie `inset` cells inside, where there is room for that. `spots` starts as all zeros; free it
 * after a failure too. */
burin_status spots_find(burin_context *context, const object_map *map, const part_list *all,
                        double inset, spot_list *spots);
void spots_free(spot_list *spots);

static inline uint32_t spots_part(const spot_list *spots, uint32_t object) {
    return object < spots->object_count ? spots->object_parts[object] : BURIN_NONE;
}

#endif
