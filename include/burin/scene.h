/* A scene is a list of objects, each a mesh with a name and a transform, numbered from 0.
 * Any number of threads may draw one scene while none changes it. */
#ifndef BURIN_SCENE_H
#define BURIN_SCENE_H

#include "mesh.h"

typedef struct burin_scene burin_scene;

typedef enum burin_up { BURIN_UP_Z, BURIN_UP_Y } burin_up;

BURIN_API burin_status burin_scene_create(burin_context *context, burin_scene **scene);
BURIN_API void burin_scene_destroy(burin_scene *scene);

/* Adds an object, which holds on to `mesh`. `name` and `transform` may be NULL. */
BURIN_API burin_status burin_scene_add(burin_context *context, burin_scene *scene, burin_mesh *mesh,
                                       const char *name, const burin_transform *transform);

/* Adds the objects of `other`. Where both scenes know their unit, they are converted to this one's.
 * An empty scene takes the unit and the up axis of `other`. */
BURIN_API burin_status burin_scene_append(burin_context *context, burin_scene *scene,
                                          const burin_scene *other);

typedef struct burin_object {
    const char *name; /* "" if it has none */
    burin_mesh *mesh;
    burin_transform transform;
    bool visible;
    /* The number of the first object of its part. A part is one object, or several in a row that
     * make one thing, as the primitives of a glTF node do. */
    size_t part;
} burin_object;

BURIN_API size_t burin_scene_object_count(const burin_scene *scene);
/* NULL past the last one. Valid until an object is added or removed. */
BURIN_API const burin_object *burin_scene_object(const burin_scene *scene, size_t index);
BURIN_API burin_status burin_scene_set_transform(burin_context *context, burin_scene *scene,
                                                 size_t index, const burin_transform *transform);
/* An object that is not visible is not drawn, framed or measured, and casts no shadow. */
BURIN_API burin_status burin_scene_set_visible(burin_context *context, burin_scene *scene,
                                               size_t index, bool visible);
/* Shows the object in this one opaque colour, or with NULL in its own again. Its holes and its
 * shadow stay as its materials have them. */
BURIN_API burin_status burin_scene_set_color(burin_context *context, burin_scene *scene,
                                             size_t index, const burin_color *color);
/* Takes `count` objects out, from `first` on. Later ones move down. A cut scene refuses. */
BURIN_API burin_status burin_scene_remove(burin_context *context, burin_scene *scene, size_t first,
                                          size_t count);

/* The model's up axis, which named views and the ground follow; Z by default. The front faces -Y in
 * a Z-up model and +Z in a Y-up one. */
BURIN_API void burin_scene_set_up_axis(burin_scene *scene, burin_up up);
BURIN_API burin_up burin_scene_up_axis(const burin_scene *scene);

/* Millimetres in one model unit; 0, the default, where that is not known. */
BURIN_API void burin_scene_set_unit(burin_scene *scene, double millimetres);
BURIN_API double burin_scene_unit(const burin_scene *scene);

/* An unseen floor under the lowest point. It shows the model's shadow and nothing else. */
BURIN_API void burin_scene_set_ground(burin_scene *scene, bool ground);
BURIN_API bool burin_scene_ground(const burin_scene *scene);
/* Puts that floor at a height along the up axis, where it hides what is under it from an eye above.
 * NAN, the default, is the lowest point; so is a height above the model, or above any of a
 * section's cut faces. */
BURIN_API void burin_scene_set_ground_level(burin_scene *scene, double level);
BURIN_API double burin_scene_ground_level(const burin_scene *scene);

/* The box of the visible objects; false if they have no triangles. A framed camera and the ground
 * go by less: they pass over faces of no area, and objects under 1e-4 of the largest one's size. */
BURIN_API bool burin_scene_bounds(const burin_scene *scene, burin_vec3 *low, burin_vec3 *high);

/* Counts are over visible objects, each instance apart, after welding across objects. */
typedef struct burin_scene_info {
    size_t size;
    uint64_t objects;
    uint64_t triangles;
    uint64_t points;
    uint64_t shells;               /* connected pieces */
    uint64_t border_edges;         /* with one face */
    uint64_t junction_edges;       /* with three or more distinct faces */
    uint64_t doubled_triangles;    /* on the same three points as an earlier one */
    uint64_t degenerate_triangles; /* with no area */
    uint64_t dropped_faces;        /* see burin_mesh_create */
    uint64_t textures;             /* distinct */
    double area;
    burin_vec3 low, high;
} burin_scene_info;
BURIN_DEFAULTS(burin_scene_info, burin_scene_info_defaults)

BURIN_API burin_status burin_scene_measure(burin_context *context, const burin_scene *scene,
                                           burin_scene_info *info);

#endif
