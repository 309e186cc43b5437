/* What every part of a drawing works from: the welded scene, its tree, and the two viewpoints. */
#ifndef DRAWING_CASTING_MODEL_H
#define DRAWING_CASTING_MODEL_H

#include "burin/drawing.h"
#include "drawing/casting/fan_traversal.h"
#include "drawing/line_source.h"
#include "drawing/tolerances.h"
#include "scene/meshes/edges.h"
#include "scene/sections/cut.h"
#include "scene/surfaces/surfaces.h"
#include "scene/world.h"

#include <string.h>

/* The triangle number of the ground. */
#define GROUND (BURIN_NONE - 1)

enum { OBJECT_BITS = 27 };

/* A triangle as the eye sees it. */
typedef struct facet {
    float normal[3]; /* unit, on the eye's side; zero if the triangle has no area */
    uint32_t object : OBJECT_BITS;
    bool by_surface : 1;     /* its edges go by their surfaces, and not by the crease angle alone */
    bool is_edge_on : 1;     /* within STRIP_COSINE */
    bool is_grazed : 1;      /* within GRAZING_COSINE */
    bool is_translucent : 1; /* it casts no shadow */
    bool flipped : 1;        /* the eye sees it wound clockwise */
} facet;

typedef struct draw_model {
    burin_context *context;
    burin_draw_options options; /* with `by_angle` and `detail` resolved */
    const burin_scene *scene;
    const world *whole;
    const burin_mesh *mesh;
    const uint32_t *ring; /* this and the next are those of mesh_edges */
    const bool *is_paired;
    const mesh_tree *tree;
    const mesh_tree *eye_tree, *light_tree; /* the same, except in a sliced_model */
    const mesh_surfaces *surfaces; /* empty, and not sought, if the options have no use for them */
    facet *facets;
    view seen;
    viewpoint light;
    const scene_cut *cut; /* NULL unless the scene has one that faces the eye */
    bool sees_ground;     /* even if no shadow falls on it */
    bool has_ground;
    atomic_bool is_translucent; /* anywhere */
    vec3 ground[4];
    bool ground_hides; /* what lies more than `ground_slack` under `ground_level` */
    plane ground_level;
    double ground_slack;
    double crease_cosine;
    float coarsest_rounding; /* of any point, in the tree's units */
    double tolerance;        /* in picture units: see tolerances.h */
} draw_model;

/* `model` holds its context, scene and options. Sets what needs no triangle: the viewpoints, the
 * cut, the ground and the tolerances. */
burin_status model_aim(draw_model *model, const burin_camera *camera, const burin_light *light);
/* After that, welds the scene and sets the rest. Clear the model after a failure too. */
burin_status model_load(draw_model *model);
/* Both. */
burin_status model_prepare(draw_model *model, const burin_camera *camera, const burin_light *light);
void model_clear(draw_model *model);

/* Keeps the part of `line` that the ground does not hide. False if there is none. */
bool model_clip_to_ground(const draw_model *model, segment3 *line);

/* False for one that repeats a point or an earlier triangle. */
static inline bool model_has_triangle(const draw_model *model, uint32_t triangle) {
    return model->ring[3 * (size_t)triangle] != BURIN_NONE;
}

static inline void model_corners(const draw_model *model, uint32_t triangle, vec3 corners[3]) {
    const uint32_t *points = model->mesh->corners + 3 * (size_t)triangle;
    for (int k = 0; k < 3; k++)
        corners[k] = model->mesh->points[points[k]];
}

static inline segment3 model_edge(const draw_model *model, uint32_t corner) {
    return (segment3){mesh_corner_point(model->mesh, corner),
                      mesh_corner_point(model->mesh, corner_next(corner))};
}

/* Unit, on the eye's side. */
static inline vec3 model_normal(const draw_model *model, uint32_t triangle) {
    if (triangle == GROUND)
        return scene_up_axis(model->scene);
    const float *normal = model->facets[triangle].normal;
    return (vec3){normal[0], normal[1], normal[2]};
}

/* Whether the two triangles on an edge are wound against each other. */
static inline bool model_winding_turns(const draw_model *model, uint32_t corner, uint32_t twin) {
    return model->mesh->corners[corner] == model->mesh->corners[twin];
}

/* Whether they lie on the same side of it in the picture. */
static inline bool model_folds(const draw_model *model, uint32_t corner, uint32_t twin) {
    return (model->facets[corner / 3].flipped != model->facets[twin / 3].flipped) !=
           model_winding_turns(model, corner, twin);
}

/* The cosine of the bend between them: 1 where they continue each other. */
static inline double model_bend_cosine(const draw_model *model, uint32_t corner, uint32_t twin) {
    double cosine = vec3_dot(model_normal(model, corner / 3), model_normal(model, twin / 3));
    return model_folds(model, corner, twin) ? -cosine : cosine;
}

static inline uint32_t model_twin(const draw_model *model, uint32_t corner) {
    return ring_twin(model->ring, corner);
}

/* EDGE_UNKNOWN wherever the crease angle rules. */
static inline edge_kind model_edge_kind(const draw_model *model, uint32_t corner) {
    return model->facets[corner / 3].by_surface ? surfaces_edge(model->surfaces, corner)
                                                : EDGE_UNKNOWN;
}

/* The other corner on an edge that the surface passes with no crease; BURIN_NONE for any other
 * edge. */
static inline uint32_t model_smooth_twin(const draw_model *model, uint32_t corner) {
    uint32_t twin = model_twin(model, corner);
    if (twin == BURIN_NONE)
        return BURIN_NONE;
    edge_kind kind = model_edge_kind(model, corner);
    if (kind != EDGE_UNKNOWN)
        return kind == EDGE_SHARP ? BURIN_NONE : twin;
    return model_bend_cosine(model, corner, twin) >= model->crease_cosine ? twin : BURIN_NONE;
}

/* The number of the surface that a triangle's lines go by, or BURIN_NONE. */
static inline uint32_t model_surface(const draw_model *model, uint32_t triangle) {
    return triangle < GROUND && model->facets[triangle].by_surface
               ? surfaces_number(model->surfaces, triangle)
               : BURIN_NONE;
}

/* BURIN_NONE for the ground. */
static inline uint32_t model_object(const draw_model *model, uint32_t triangle) {
    return triangle >= GROUND ? BURIN_NONE : (uint32_t)model->facets[triangle].object;
}

/* Whether an object's surfaces were given, and not found. */
bool model_is_solid(const draw_model *model, uint32_t object);

static inline bool model_is_cap(const draw_model *model, uint32_t triangle) {
    return model->scene->instances.items[model->facets[triangle].object].is_cap;
}

static inline bool model_casts_shadow(const draw_model *model, uint32_t triangle) {
    return !model->facets[triangle].is_translucent;
}

/* The object to record for a path on a triangle: none, unless paths are to be kept apart by it. */
static inline uint32_t model_path_object(const draw_model *model, uint32_t triangle) {
    return model->options.by_object ? model_object(model, triangle) : BURIN_NONE;
}

static inline bool model_are_coplanar(const draw_model *model, uint32_t first, uint32_t second) {
    return vec3_dot(model_normal(model, first), model_normal(model, second)) > FLUSH_COSINE;
}

/* Whether two faces that meet from opposite sides in the picture are within the crease angle. */
static inline bool model_faces_continue(const draw_model *model, uint32_t first, uint32_t second) {
    return vec3_dot(model_normal(model, first), model_normal(model, second)) >=
           model->crease_cosine;
}

/* Whether a line is drawn where two triangles meet, just because they are of different objects: a
 * window in a wall is often no more than that. A curve may have an object for each facet, so they
 * must be flush; and objects of one name are parts of one thing. */
static inline bool model_parts_differ(const draw_model *model, uint32_t first, uint32_t second) {
    uint32_t one = model_object(model, first), other = model_object(model, second);
    if (one == other || model->options.exact || model->options.merge_flush ||
        !model_are_coplanar(model, first, second))
        return false;
    return !scene_are_one_thing(model->scene, one, other);
}

/* For a line along the edge that starts at `corner`, or across its triangle. */
line_source model_line_source(const draw_model *model, uint32_t corner, line_kind kind);

/* Model units to one picture unit, at a point. */
static inline double model_pixel_size(const draw_model *model, vec3 point) {
    const view *seen = &model->seen;
    return seen->pitch.y *
           (seen->origin.is_point ? greater(view_depth(seen, point), seen->near) : 1);
}

/* Whether a triangle is both slender and too narrow to see, as where a mesher's rounding has left
 * one to fill a crack. Its normal may point anywhere. */
bool model_is_needle(const draw_model *model, uint32_t triangle);

/* How far the file's own rounding may have moved a point. */
double model_rounding(const draw_model *model, vec3 point);

/* A face whose plane passes this near a point touches it, and neither hides nor shades it. */
double model_contact_distance(const draw_model *model, vec3 point);

/* A depth among the model's, and past the near plane, to start ray fans and rays from. */
static inline double model_middle_depth(const draw_model *model) {
    return greater(view_depth(&model->seen, model->tree->origin), 100 * model->seen.near);
}

/* The fan from the eye through a clipped segment, with the tolerance as its offset; or less beside
 * a shorter segment, where a whole model might lie within one tolerance. */
bool model_eye_fan(const draw_model *model, segment3 line, ray_fan *made);

/* The tolerance that goes with such a fan. */
double model_fan_contact_distance(const draw_model *model, const ray_fan *fan);

#endif
