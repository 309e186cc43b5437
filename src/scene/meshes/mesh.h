/* The inside of meshes and textures. */
#ifndef SCENE_MESH_H
#define SCENE_MESH_H

#include "base/cached.h"
#include "base/vector.h"
#include "burin/mesh.h"

struct burin_texture {
    atomic_size_t users;
    int width, height;
    burin_color *pixels;  /* top row first */
    cached for_pixels[2]; /* the pixel engine's forms of it: opaque, and with its alpha */
};

/* Triangles come in the order of their source faces, degenerate and doubled ones included.
 * Corner c is corner c % 3 of triangle c / 3, and also names the edge to the next corner. */
struct burin_mesh {
    atomic_size_t users;
    uint32_t point_count, triangle_count;
    vec3 *points;      /* distinct, finite and in use, in the caller's coordinates */
    uint32_t *corners; /* point indices */

    /* Each of these may be NULL. */
    uint32_t *source_faces;       /* by triangle; NULL: its own number */
    float (*normals)[3];          /* by corner; unit, or zero where none was given */
    float (*uvs)[2];              /* by corner; finite */
    burin_color *colors;          /* by corner; white where none was given */
    uint32_t *triangle_materials; /* may hold BURIN_NONE; NULL: the first material, if any */
    burin_material *materials;
    uint32_t material_count;
    burin_surface *given_surfaces; /* with unit axes */
    uint32_t given_surface_count;
    uint32_t *triangle_surfaces; /* may hold BURIN_NONE; there if any surface was given */
    burin_mesh *whole;           /* that this one was cut from, and has its surfaces from */
    uint32_t *whole_triangles;   /* by triangle: the one that it is a piece of */

    box bounds;
    double precision; /* see burin_mesh_data */
    bool narrowed;    /* every coordinate is a float, so was probably rounded to one */
    uint64_t dropped_faces;

    cached edges, tree; /* see edges.h and tree.h */
    cached seen_points; /* see seen_points.h */
    cached surfaces;    /* see surfaces.h */
    cached for_pixels;  /* the pixel engine's form of it */
};

static inline uint32_t corner_next(uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}
static inline uint32_t corner_previous(uint32_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

static inline vec3 mesh_corner_point(const burin_mesh *mesh, uint32_t corner) {
    return mesh->points[mesh->corners[corner]];
}

/* For a triangle that is needed soon. Unless it is inlined, GCC drops a function that does nothing
 * but fetch. */
__attribute__((always_inline)) static inline void mesh_fetch_points(const burin_mesh *mesh,
                                                                    size_t triangle) {
    for (size_t k = 0; k < 3; k++) {
        const vec3 *point = &mesh->points[mesh->corners[3 * triangle + k]];
        __builtin_prefetch(&point->x);
        __builtin_prefetch(&point->z);
    }
}

/* As long as twice the area. */
static inline vec3 mesh_triangle_normal(const burin_mesh *mesh, uint32_t triangle) {
    return triangle_normal(mesh_corner_point(mesh, 3 * triangle),
                           mesh_corner_point(mesh, 3 * triangle + 1),
                           mesh_corner_point(mesh, 3 * triangle + 2));
}

/* The mesh that it was cut or split from, through any number of steps; or itself. */
static inline const burin_mesh *mesh_original(const burin_mesh *mesh) {
    while (mesh->whole)
        mesh = mesh->whole;
    return mesh;
}

static inline uint32_t mesh_source_face(const burin_mesh *mesh, uint32_t triangle) {
    return mesh->source_faces ? mesh->source_faces[triangle] : triangle;
}

/* NULL if it has none. */
static inline const burin_material *mesh_material(const burin_mesh *mesh, uint32_t triangle) {
    uint32_t index = mesh->triangle_materials ? mesh->triangle_materials[triangle] : 0;
    return index < mesh->material_count ? &mesh->materials[index] : NULL;
}

typedef enum texture_role {
    TEXTURE_COLOR,
    TEXTURE_METAL_ROUGH,
    TEXTURE_EMISSION,
    TEXTURE_ROLES
} texture_role;

static inline burin_texture *material_texture(const burin_material *material, texture_role role) {
    return role == TEXTURE_COLOR         ? material->texture
           : role == TEXTURE_METAL_ROUGH ? material->metal_rough_texture
                                         : material->emission_texture;
}

/* Records that a new mesh's triangles are pieces of these of `whole`, in the same coordinates. */
burin_status mesh_set_whole(burin_context *context, burin_mesh *piece, burin_mesh *whole,
                            const uint32_t *whole_triangles);

burin_mesh *mesh_retain(burin_mesh *mesh);
burin_texture *texture_retain(burin_texture *texture);

#endif
