/* The inside of a scene. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "base/array.h"
#include "burin/scene.h"
#include "burin/storey.h"
#include "scene/meshes/mesh.h"

/* Products of four coordinates must not overflow, nor one of them a float. */
#define MAX_COORDINATE 1e30

static inline bool is_position(vec3 point) {
    return vec3_is_finite(point) && vec3_largest(vec3_abs(point)) <= MAX_COORDINATE;
}

typedef struct scene_instance {
    burin_object object;
    box bounds;      /* in the scene */
    box seen_bounds; /* the same, of the faces that have area there; may be empty */
    bool is_cap;     /* the cut face of a section, which is never in shadow */
    char *alias; /* the name that an earlier release gave it, which still selects it; may be NULL */
    burin_color color; /* stands for all of the mesh's own, unless its alpha is 0 */
} scene_instance;

struct burin_scene {
    ARRAY(scene_instance) instances;
    ARRAY(burin_storey) storeys;
    burin_up up;
    double unit;
    bool has_ground, has_ground_level;
    double ground_level;
    bool is_two_sided;     /* whatever its materials say */
    cached world;          /* see world.h */
    struct scene_cut *cut; /* see cut.h; NULL unless burin_scene_cut made it */
};

burin_status scene_set_alias(burin_context *context, burin_scene *scene, size_t index,
                             const char *alias);

/* Another list of the same meshes, with all that is set of the scene but its cut. The caller
 * destroys `copy`, after a failure too. */
burin_status scene_copy(burin_context *context, const burin_scene *scene, burin_scene **copy);

/* Replaces an object's name. */
burin_status scene_set_name(burin_context *context, burin_scene *scene, size_t index,
                            const char *name);

/* Whether two objects are of one part, or were given one name of their own. */
bool scene_are_one_thing(const burin_scene *scene, size_t first, size_t second);

/* Adds all of the other's, or none. */
burin_status storeys_append(burin_context *context, burin_scene *scene, const burin_scene *other,
                            double scale);
void storeys_free(burin_scene *scene);

/* Of the visible objects; empty if there are none. The ground does not count. */
box scene_full_bounds(const burin_scene *scene);

/* The same, of what can be seen of them: not faces with no area, nor objects that are specks. Where
 * that leaves nothing, of them all. */
box scene_bounds(const burin_scene *scene);

/* The diagonal that an object must exceed to be more than a speck; 0 if nothing can be seen. */
double scene_speck_size(const burin_scene *scene);

static inline bool instance_is_seen(const scene_instance *placed, double speck_size) {
    return placed->object.visible &&
           (speck_size == 0 || box_diagonal(placed->seen_bounds) > speck_size);
}

static inline vec3 scene_up_axis(const burin_scene *scene) {
    return scene->up == BURIN_UP_Y ? (vec3){0, 1, 0} : (vec3){0, 0, 1};
}

#endif
