/* Whether one part is in another's path, by rays from points on each toward the other. */
#ifndef SCENE_PARTS_BLOCKING_H
#define SCENE_PARTS_BLOCKING_H

#include "scene/parts/parts.h"

/* Of the smaller part's size: parts with a narrower gap between them touch. */
#define WIDEST_CLEARANCE 0.06

typedef struct blocking_tester {
    const burin_scene *scene;
    const scene_part *parts;
    struct ray_start *starts;   /* SAMPLE_COUNT for each part */
    struct ray_target *targets; /* by object */
} blocking_tester;

/* Free it after a failure too. */
burin_status blocking_prepare(burin_context *context, const burin_scene *scene,
                              const part_list *all, blocking_tester *tester);
void blocking_free(blocking_tester *tester);

/* Whether `moving` runs into `still` along a unit vector. Sets `touches` if that is at once, or if
 * they pass through each other. Safe in tasks. */
bool is_blocked(const blocking_tester *tester, uint32_t moving, vec3 way, uint32_t still,
                bool *touches);

#endif
