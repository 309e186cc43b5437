/* What the tiles of one frame share. They only read it. */
#ifndef PIXELS_FRAME_H
#define PIXELS_FRAME_H

#include "burin/pixels.h"
#include "pixels/enclosure.h"
#include "pixels/lens.h"
#include "pixels/smoothing.h"

enum { CUBE_FACES = 6 };

/* An object that is drawn. */
typedef struct actor {
    const model *shape;
    const pack_normals *normals; /* NULL until a colour picture needs them */
    float flat_edge; /* clusters with no longer edge have none, and are shaded face by face */
    const enclosure *enclosed; /* NULL until shadows need it, and where it is of no use */
    burin_transform to_stage;  /* from the coordinates of its packs */
    float to_studio[3][4];
    float turn[3][4]; /* carries normals to the studio; the last column is zero */
    uint32_t object;
    uint32_t first_triangle; /* the triangles of the objects before it */
    bool is_mirrored, is_cap;
    bool is_stretched; /* `turn` changes the lengths of normals */
} actor;

/* The light, in stage coordinates. A point near the scene looks through the faces of a cube. */
typedef struct lamp {
    viewpoint source;
    lens lenses[CUBE_FACES];
    int lens_count;
    float reach; /* how far from its middle each lens is used */
} lamp;

/* Shading is done on the stage turned so that x runs right, y up and z toward the eye. */
typedef struct studio {
    burin_transform from_stage;
    viewpoint viewer, key;
    vec3 halfway; /* between the eye and a distant key light */
} studio;

typedef struct ground {
    bool is_shown;
    plane level;
    box extent;   /* where its shadow may lie, and some way above and below */
    box in_sight; /* the same in the picture */
} ground;

/* Starts as all zeros, and can be set again. */
typedef struct frame {
    const burin_scene *scene;
    view seen;
    burin_render_options options;
    vec3 anchor; /* stage coordinates are (point - anchor) / unit */
    double unit;
    ARRAY(actor) actors; /* in the order of `tree` */
    box_tree tree;
    size_t triangle_count;
    bool has_translucency, has_textures;
    lens eye;
    float taper; /* the eye's, narrowed */
    lamp light;
    studio rig;
    float scale_of_error; /* the size of the numbers that a visible point is computed from */
    ground floor;
    float samples_per_unit; /* of the stage, roughly */
    paint default_paint;
    const paint *sole_paint; /* of every face; NULL if they differ */
    ARRAY(uint32_t) places;  /* painter: by triangle, how many are drawn before it */
} frame;

burin_status frame_set(burin_context *context, frame *shot, const burin_scene *scene,
                       const view *seen, viewpoint light, const burin_render_options *options);
burin_status frame_add_normals(burin_context *context, frame *shot);
burin_status frame_add_enclosures(burin_context *context, frame *shot);
void frame_clear(frame *shot);

static inline const paint *frame_paint(const frame *shot, const paint *own) {
    return own->is_default ? &shot->default_paint : own;
}

static inline bool is_smoothed(const actor *player, const cluster *group) {
    return group->longest_edge > player->flat_edge;
}

static inline vec3 frame_to_stage(const frame *shot, vec3 point) {
    return vec3_scale(vec3_sub(point, shot->anchor), 1 / shot->unit);
}

/* A viewpoint in the scene, as one on the stage. */
static inline viewpoint frame_viewpoint(const frame *shot, viewpoint source) {
    return source.is_point ? (viewpoint){frame_to_stage(shot, source.position), true} : source;
}

#endif
