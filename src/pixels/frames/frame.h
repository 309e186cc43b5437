/* What the tiles of one frame share. They only read it. */
#ifndef PIXELS_FRAMES_FRAME_H
#define PIXELS_FRAMES_FRAME_H

#include "burin/pixels.h"
#include "pixels/frames/clip_space.h"
#include "pixels/frames/sky_grid.h"
#include "pixels/meshes/smoothing.h"
#include "pixels/meshes/watertight.h"

enum { CUBE_FACES = 6 };

/* The directions, over the whole sphere, that stand for the sky. */
enum { SKY_LIGHTS = 256 };

/* An object that is drawn. */
typedef struct pixel_instance {
    const clustered_mesh *shape;
    const pack_normals *normals; /* NULL until a colour picture needs them */
    float flat_edge; /* clusters with no longer edge have none, and are shaded face by face */
    const pack_normals *all_normals;  /* of every cluster; NULL until the normal pass needs them */
    const watertightness *watertight; /* NULL until shadows need it, and where it is of no use */
    burin_transform to_render;        /* from the coordinates of its packs */
    float to_view[3][4];
    float normal_matrix[3][4]; /* carries normals to view space; the last column is zero */
    pixel_material color;      /* of every face, if `is_recolored` */
    uint32_t object;
    uint32_t first_triangle; /* the triangles of the objects before it */
    bool is_mirrored, is_cap, is_recolored;
    bool hides_backs;  /* of its one-sided faces */
    bool is_stretched; /* `normal_matrix` changes the lengths of normals */
} pixel_instance;

/* The light, in render space. A point near the scene looks through the faces of a cube. */
typedef struct shadow_light {
    viewpoint source;
    clip_space spaces[CUBE_FACES];
    int space_count;
    float reach; /* how far from its middle each clip space is used */
} shadow_light;

/* Shading is done in view space: render space turned so that x runs right, y up and z toward the
 * eye. */
typedef struct view_space {
    burin_transform from_render;
    viewpoint viewer, key;
    vec3 up;      /* the scene's */
    vec3 halfway; /* between the eye and a distant key light */
} view_space;

typedef struct ground {
    bool faces_eye; /* there is one, and the eye is above it */
    bool is_shown;  /* so is the light */
    bool buries;    /* part of the model lies under it */
    plane level;
    box extent;   /* where its shadow may lie, and some way above and below */
    box in_sight; /* the same in the picture */
} ground;

/* Starts as all zeros, and can be set again. */
typedef struct pixel_frame {
    const burin_scene *scene;
    view seen;
    burin_render_options options;
    vec3 anchor; /* render space is (point - anchor) / unit */
    double unit;
    ARRAY(pixel_instance) instances; /* in the order of `tree` */
    bvh tree;
    size_t triangle_count;
    bool has_translucency, has_textures, has_unlit;
    bool has_soft_light; /* the sky, or a light with a size: no face is one colour all over */
    finish_level finish; /* the highest of its materials' */
    bool omits_translucent;
    clip_space eye;
    float w_slope; /* the eye's, narrowed */
    shadow_light light;
    burin_weighted_light sky_lights[SKY_LIGHTS]; /* set when they are first needed */
    sky_grid sky;
    view_space in_view;
    float scale_of_error; /* the size of the numbers that a visible point is computed from */
    ground floor;
    float samples_per_unit; /* of render space, roughly */
    pixel_material default_material;
    const pixel_material *sole_material; /* of every face; NULL if they differ */
    ARRAY(uint32_t) places;              /* painter: by triangle, how many are drawn before it */
} pixel_frame;

static inline const pixel_material *
frame_material(const pixel_frame *frame, const pixel_instance *instance, uint32_t triangle) {
    if (instance->is_recolored)
        return &instance->color;
    const pixel_material *own = triangle_material(instance->shape, triangle);
    return own->is_default ? &frame->default_material : own;
}

/* Faint finishes show where every face is shaded sample by sample anyway. */
static inline finish_level frame_least_finish(const pixel_frame *frame) {
    return frame->has_soft_light ? FINISH_FAINT : FINISH_STRONG;
}

static inline bool is_smoothed(const pixel_instance *instance, const cluster *group) {
    return group->longest_edge > instance->flat_edge;
}

/* Of the mesh's pack `number`, which is in a smoothed cluster. */
static inline const pack_normals *normals_of_pack(const pixel_instance *instance,
                                                  const cluster *group, size_t number) {
    const size_t first = instance->flat_edge < 0 ? group->first_pack : group->coarse_before;
    return &instance->normals[first + number - group->first_pack];
}

static inline vec3 frame_to_render(const pixel_frame *frame, vec3 point) {
    return vec3_scale(vec3_sub(point, frame->anchor), 1 / frame->unit);
}

/* A viewpoint in the scene, as one in render space. */
static inline viewpoint frame_viewpoint(const pixel_frame *frame, viewpoint source) {
    return source.is_point ? (viewpoint){frame_to_render(frame, source.position), true} : source;
}

#endif
