/* Meshes and textures. Both copy what they are given, never change, and count their users. */
#ifndef BURIN_MESH_H
#define BURIN_MESH_H

#include "context.h"

typedef struct burin_mesh burin_mesh;
typedef struct burin_texture burin_texture;

/* From rows of burin_color, top row first, `stride` bytes apart (0: packed). */
BURIN_API burin_status burin_texture_create(burin_context *context, const void *pixels, int width,
                                            int height, size_t stride, burin_texture **texture);
BURIN_API void burin_texture_release(burin_texture *texture);

typedef enum burin_wrap { BURIN_WRAP_REPEAT, BURIN_WRAP_CLAMP, BURIN_WRAP_MIRROR } burin_wrap;

typedef enum burin_filter { BURIN_FILTER_LINEAR, BURIN_FILTER_NEAREST } burin_filter;

typedef enum burin_alpha {
    BURIN_ALPHA_OPAQUE,
    BURIN_ALPHA_MASK, /* holes where alpha is below the cutoff, for the eye and the light */
    BURIN_ALPHA_BLEND /* translucent, and casts no shadow */
} burin_alpha;

/* A surface's colour is the product of its material's, its texture's and its own. A face with none
 * of the three takes the picture's default colour. */
typedef struct burin_material {
    size_t size;
    burin_color color;
    burin_alpha alpha;
    double alpha_cutoff; /* 0 to 1 */
    burin_texture *texture;
    burin_wrap wrap_u, wrap_v;
    /* In pixels, the eye and the light meet only the front, from which corners run anticlockwise in
     * the mesh. Drawings keep both sides, but leave out a closed shell that is inside out. */
    bool one_sided;
    bool unlit;              /* shown in its own colour, whatever the light */
    burin_filter mag_filter; /* where a texel is larger than a pixel */
    /* The rest shows in shaded pictures. Its textures share the coordinates, wraps and filter. */
    double roughness;                   /* from 0, a mirror, to 1, the default */
    double metalness;                   /* from 0, the default, to 1 */
    burin_texture *metal_rough_texture; /* green multiplies roughness, and blue metalness */
    burin_color emission;               /* its own light, which falls on nothing else */
    double emission_strength;           /* multiplies that, in linear light */
    burin_texture *emission_texture;    /* and so does this */
} burin_material;
BURIN_DEFAULTS(burin_material, burin_material_defaults)

typedef enum burin_scalar { BURIN_FLOAT64, BURIN_FLOAT32, BURIN_UINT8 } burin_scalar;

/* `count` elements, `stride` bytes apart (0: packed), at any alignment. */
typedef struct burin_array {
    const void *data;
    size_t count;
    size_t stride;
    burin_scalar type;
} burin_array;

typedef enum burin_rate { BURIN_PER_POINT, BURIN_PER_CORNER, BURIN_PER_FACE } burin_rate;

/* Absent when values.data is NULL. `indices` has one entry for each point, corner or face, where
 * BURIN_NONE means no value; without it the values come in that order. */
typedef struct burin_attribute {
    burin_array values;
    const uint32_t *indices;
    burin_rate rate;
} burin_attribute;

typedef enum burin_surface_kind {
    BURIN_SURFACE_FREE_FORM, /* any other smooth surface; the mesh's normals describe it */
    BURIN_SURFACE_PLANE,
    BURIN_SURFACE_CYLINDER,
    BURIN_SURFACE_CONE,
    BURIN_SURFACE_SPHERE,
    BURIN_SURFACE_TORUS
} burin_surface_kind;

/* The true surface that some faces of a mesh stand for. Their winding tells its outside. */
typedef struct burin_surface {
    size_t size;
    burin_surface_kind kind;
    burin_vec3 origin;   /* on a plane, or on the axis; the centre of a sphere or torus */
    burin_vec3 axis;     /* of any length; a plane's normal */
    double radius;       /* a cone's at the origin; a torus's from its axis to its tube's middle */
    double minor_radius; /* of a torus's tube */
    double angle; /* degrees from a cone's axis to its side; below 0 if it narrows that way */
} burin_surface;
BURIN_DEFAULTS(burin_surface, burin_surface_defaults)

typedef struct burin_mesh_data {
    size_t size;
    burin_array points; /* x, y, z */
    size_t face_count;
    const uint32_t *face_sizes; /* the corners of each face; NULL: three */
    const uint32_t *corners;    /* point indices, face after face; NULL: the points in order */
    burin_attribute normals;    /* x, y, z */
    burin_attribute uvs;        /* u, v, where (0, 0) is the image's bottom left corner */
    burin_attribute colors;     /* sRGB r, g, b, a: 0 to 255 as BURIN_UINT8, else 0 to 1 */
    const burin_material *materials;
    size_t material_count;
    const uint32_t *face_materials; /* may hold BURIN_NONE; NULL: the first material, if any */
    double precision; /* the step that coordinates were rounded to, as in a text file; 0: unknown */
    /* Without these, surfaces are found from the points. With them, faces of one surface have no
     * line between them, and `normals` tell whether a free form meets its neighbour at a bend. */
    const burin_surface *surfaces;
    size_t surface_count;
    const uint32_t *face_surfaces; /* may hold BURIN_NONE; NULL: the first surface, if any */
} burin_mesh_data;
BURIN_DEFAULTS(burin_mesh_data, burin_mesh_defaults)

/* Welds equal points and cuts faces into triangles, concave ones too. Faces with fewer than three
 * corners, or with a corner that is not finite, are dropped and counted in burin_scene_info. */
BURIN_API burin_status burin_mesh_create(burin_context *context, const burin_mesh_data *data,
                                         burin_mesh **mesh);
BURIN_API void burin_mesh_release(burin_mesh *mesh);

/* Cuts one face of `count` corners into count - 2 triangles of the same winding, and writes their
 * corner numbers to `triangles`, three each. */
BURIN_API burin_status burin_face_triangulate(burin_context *context, const burin_vec3 *corners,
                                              size_t count, uint32_t *triangles);

#endif
