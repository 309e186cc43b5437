/* What every stage of a drawing works from: the welded scene, its tree, and the two viewpoints. */
#ifndef DRAWING_SUBJECT_H
#define DRAWING_SUBJECT_H

#include "burin/drawing.h"
#include "drawing/sheet_walk.h"
#include "scene/sections/cut.h"
#include "scene/world.h"

#include <string.h>

/* The triangle number of the ground. */
#define GROUND (BURIN_NONE - 1)

/* A triangle as the eye sees it. */
typedef struct facet {
    float normal[3]; /* unit, on the eye's side; zero if the triangle has no area */
    uint32_t object : 30;
    bool is_translucent : 1; /* it casts no shadow */
    bool flipped : 1;        /* the eye sees it wound clockwise */
} facet;

typedef struct subject {
    burin_context *context;
    burin_draw_options options;
    const burin_scene *scene;
    const world *whole;
    const burin_mesh *mesh;
    const uint32_t *ring; /* this and the next are those of mesh_edges */
    const bool *is_paired;
    const mesh_tree *tree;
    facet *facets;
    view seen;
    viewpoint light;
    const scene_cut *cut; /* NULL unless the scene has one that faces the eye */
    bool has_ground;
    atomic_bool is_translucent; /* anywhere */
    vec3 ground[4];
    double crease_cosine;
    float coarsest_rounding; /* of any point, in the tree's units */
    /* In picture units: nothing narrower than this is told from a line. Every other tolerance is
     * derived from it, so a huge floor cannot blur a small part. */
    double grain;
} subject;

/* `model` holds its context, scene and options. Clear it after a failure too. */
burin_status subject_prepare(subject *model, const burin_camera *camera, const burin_light *light);
void subject_clear(subject *model);

/* False for one that repeats a point or an earlier triangle. */
static inline bool subject_has_triangle(const subject *model, uint32_t triangle) {
    return model->ring[3 * (size_t)triangle] != BURIN_NONE;
}

static inline void subject_corners(const subject *model, uint32_t triangle, vec3 corners[3]) {
    const uint32_t *points = model->mesh->corners + 3 * (size_t)triangle;
    for (int k = 0; k < 3; k++)
        corners[k] = model->mesh->points[points[k]];
}

static inline segment3 subject_edge(const subject *model, uint32_t corner) {
    return (segment3){mesh_corner_point(model->mesh, corner),
                      mesh_corner_point(model->mesh, corner_next(corner))};
}

/* Unit, on the eye's side. */
static inline vec3 subject_normal(const subject *model, uint32_t triangle) {
    if (triangle == GROUND)
        return scene_up_axis(model->scene);
    const float *normal = model->facets[triangle].normal;
    return (vec3){normal[0], normal[1], normal[2]};
}

/* Whether the two triangles on an edge are wound against each other. */
static inline bool subject_winding_turns(const subject *model, uint32_t corner, uint32_t twin) {
    return model->mesh->corners[corner] == model->mesh->corners[twin];
}

/* Whether they lie on the same side of it in the picture. */
static inline bool subject_folds(const subject *model, uint32_t corner, uint32_t twin) {
    return (model->facets[corner / 3].flipped != model->facets[twin / 3].flipped) !=
           subject_winding_turns(model, corner, twin);
}

/* The cosine of the bend between them: 1 where they continue each other. */
static inline double subject_bend_cosine(const subject *model, uint32_t corner, uint32_t twin) {
    double cosine = vec3_dot(subject_normal(model, corner / 3), subject_normal(model, twin / 3));
    return subject_folds(model, corner, twin) ? -cosine : cosine;
}

/* The other corner on an edge that the surface passes gently; BURIN_NONE for any other edge. */
static inline uint32_t subject_gentle_twin(const subject *model, uint32_t corner) {
    uint32_t twin = model->ring[corner];
    bool is_pair = twin != BURIN_NONE && twin != corner && model->ring[twin] == corner;
    return is_pair && subject_bend_cosine(model, corner, twin) >= model->crease_cosine ? twin
                                                                                       : BURIN_NONE;
}

/* BURIN_NONE for the ground. */
static inline uint32_t subject_object(const subject *model, uint32_t triangle) {
    return triangle >= GROUND ? BURIN_NONE : (uint32_t)model->facets[triangle].object;
}

static inline bool subject_is_cap(const subject *model, uint32_t triangle) {
    return model->scene->instances.items[model->facets[triangle].object].is_cap;
}

static inline bool subject_casts_shadow(const subject *model, uint32_t triangle) {
    return !model->facets[triangle].is_translucent;
}

/* The object to record for ink on a triangle: none, unless paths are to be kept apart by it. */
static inline uint32_t subject_ink_object(const subject *model, uint32_t triangle) {
    return model->options.by_object ? subject_object(model, triangle) : BURIN_NONE;
}

static inline bool subject_are_coplanar(const subject *model, uint32_t first, uint32_t second) {
    const double same_plane = 0.9999;
    return vec3_dot(subject_normal(model, first), subject_normal(model, second)) > same_plane;
}

/* Whether two faces that meet from opposite sides in the picture make no crease. */
static inline bool subject_continue(const subject *model, uint32_t first, uint32_t second) {
    return vec3_dot(subject_normal(model, first), subject_normal(model, second)) >=
           model->crease_cosine;
}

/* Whether a line is drawn where two triangles meet, just because they are of different objects: a
 * window in a wall is often no more than that. A curve may have an object for each facet, so they
 * must be flush; and objects of one name are parts of one thing. */
static inline bool subject_parts_differ(const subject *model, uint32_t first, uint32_t second) {
    uint32_t one = subject_object(model, first), other = subject_object(model, second);
    if (one == other || model->options.exact || model->options.merge_flush ||
        !subject_are_coplanar(model, first, second))
        return false;
    const char *name = model->scene->instances.items[one].object.name;
    return !*name || strcmp(name, model->scene->instances.items[other].object.name) != 0;
}

/* Model units to one picture unit, at a point. */
static inline double subject_pitch(const subject *model, vec3 point) {
    const view *seen = &model->seen;
    return seen->pitch.y *
           (seen->origin.is_point ? greater(view_depth(seen, point), seen->near) : 1);
}

/* How far the file's own rounding may have moved a point. */
double subject_rounding(const subject *model, vec3 point);

/* A face whose plane passes this near a point touches it, and neither hides nor shades it. */
double subject_tolerance(const subject *model, vec3 point);

/* A depth among the model's, and past the near plane, to start sheets and rays from. */
static inline double subject_middle_depth(const subject *model) {
    return greater(view_depth(&model->seen, model->tree->origin), 100 * model->seen.near);
}

/* The sheet from the eye through a clipped segment, with the grain as its swing; or less beside a
 * shorter segment, where a whole model might lie within one grain. */
bool subject_eye_sheet(const subject *model, segment3 line, sheet *made);

/* The tolerance that goes with such a sheet. */
double subject_eye_tolerance(const subject *model, const sheet *cutter);

#endif
