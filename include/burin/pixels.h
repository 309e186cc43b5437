/* Pictures in pixels, in the caller's buffers. */
#ifndef BURIN_PIXELS_H
#define BURIN_PIXELS_H

#include "drawing.h"

typedef enum burin_method {
    BURIN_METHOD_ZBUFFER, /* the nearest face at each pixel */
    BURIN_METHOD_PAINTER, /* all faces, far to near by mean depth, with no depth test */
    BURIN_METHOD_CULL     /* faces wound anticlockwise as the eye sees them, with no depth test */
} burin_method;

typedef enum burin_look {
    BURIN_LOOK_SHADED,
    BURIN_LOOK_INK,    /* black lines and hatched shadows on white */
    BURIN_LOOK_CLASSIC /* 1-bit outlines, and a pattern on faces turned from the light */
} burin_look;

typedef struct burin_render_options {
    size_t size;
    burin_method method;
    burin_look look;
    int aa; /* samples along each side of a pixel, 1 to 8; data passes always take one */
    bool shadows;
    bool edges;   /* feature lines over the picture */
    bool exact;   /* the mesh's true shadows and lines: nothing is smoothed or thinned for looks */
    bool one_bit; /* ink: pure black and white */
    double crease;
    double hatch_angle, hatch_spacing; /* ink */
    burin_color background;
    burin_color color; /* of faces that have none of their own; its alpha is not used */
    double detail;     /* this and the next two are as in burin_draw_options */
    burin_tangents tangents;
    bool by_angle;
    double light_size; /* the angle across the light, 0 to 90: above 0, its shadows are soft */
    bool sky;          /* creases, pockets and the ground under the model get less light */
} burin_render_options;
BURIN_DEFAULTS(burin_render_options, burin_render_defaults)

/* Rows `stride` bytes apart (0: packed). A pass whose `data` is NULL is not made. */
typedef struct burin_buffer {
    void *data;
    size_t stride;
} burin_buffer;

typedef enum burin_normal_space {
    BURIN_NORMALS_MODEL,
    BURIN_NORMALS_CAMERA, /* x right, y down and z forward, as in burin_matrices */
    BURIN_NORMALS_OPENGL  /* x right, y up and z toward the eye */
} burin_normal_space;

/* One of many distant lights. */
typedef struct burin_weighted_light {
    burin_vec3 toward;
    double weight;
} burin_weighted_light;

/* Where the passes go. Each buffer starts at row `top` of the picture. */
typedef struct burin_target {
    size_t size;
    int top, rows;       /* a band of the picture; 0 rows: down to the bottom */
    burin_buffer color;  /* burin_color */
    burin_buffer depth;  /* float: along the view axis from the eye; +inf where empty */
    burin_buffer shadow; /* uint8_t: 1 where the visible point is in shadow */
    burin_buffer normal; /* 3 floats: the face's, in the scene, on the eye's side; 0 where empty */
    burin_buffer face;   /* uint32_t: the face's number in its mesh; BURIN_NONE where empty */
    burin_buffer object; /* uint32_t; BURIN_NONE where empty */
    burin_normal_space normal_space;
    bool smooth_normals; /* those that shade the picture, in place of the face's */
    /* float: the open share, by cosine, of the hemisphere on the eye's side; 0 where empty */
    burin_buffer sky;
    /* float: the sum of the weights of those `suns` that light the point; 0 where empty */
    burin_buffer sun_hours;
    const burin_weighted_light *suns;
    size_t sun_count;
} burin_target;
BURIN_DEFAULTS(burin_target, burin_target_defaults)

/* One picture. `light` may be NULL: see burin_light_from_camera. */
BURIN_API burin_status burin_render(burin_context *context, const burin_scene *scene,
                                    const burin_camera *camera, const burin_light *light,
                                    const burin_render_options *options,
                                    const burin_target *target);

/* For many frames or bands: a renderer keeps its working memory, and what a frame's bands share. */
typedef struct burin_renderer burin_renderer;

BURIN_API burin_status burin_renderer_create(burin_context *context, burin_renderer **renderer);
BURIN_API void burin_renderer_destroy(burin_renderer *renderer);
/* Starts a frame. The scene must stay as it is until the frame's last band is drawn. */
BURIN_API burin_status burin_renderer_begin(burin_context *context, burin_renderer *renderer,
                                            const burin_scene *scene, const burin_camera *camera,
                                            const burin_light *light,
                                            const burin_render_options *options);
BURIN_API burin_status burin_renderer_draw(burin_context *context, burin_renderer *renderer,
                                           const burin_target *target);

#endif
