/* The materials that an OBJ file takes from MTL files. */
#ifndef READ_OBJ_MTL_H
#define READ_OBJ_MTL_H

#include "read/assets.h"

typedef struct mtl_map {
    span file; /* empty if there is none */
    vec2 scale, offset;
    bool is_clamped;
} mtl_map;

/* By their statements: Ka, Ks, Ke, Ns, Pr, Pm and illum. A number that is not given is NaN. */
typedef struct mtl_finish {
    vec3 ambient, specular, emission;
    double shininess, roughness, metalness, illumination;
    mtl_map emission_map, roughness_map, metalness_map;
} mtl_finish;

typedef struct mtl_material {
    span name;
    size_t order;         /* of two with one name, the later counts */
    const char *referrer; /* the path of its MTL file */
    vec3 color;
    double opacity;
    bool has_color, has_emission, has_dissolve, is_prepared;
    bool is_linear; /* its colour; otherwise that is sRGB */
    mtl_map color_map, alpha_map;
    mtl_finish finish;
    burin_material prepared;
} mtl_material;

typedef struct mtl_file {
    asset found;
    source text;
    struct mtl_file *next;
} mtl_file;

/* Starts as all zeros. */
typedef struct mtl_library {
    mtl_file *files;
    ARRAY(mtl_material) materials;
    const char *placeholder; /* a material that stands for none; may be NULL */
    bool is_sorted;
    bool is_incomplete; /* a warning has said so */
} mtl_library;

/* Follows an "mtllib" statement. */
burin_status mtl_load(reader *model, mtl_library *library, span names);

/* Once all files are loaded, gives the index of a material and fills in its `prepared`.
 * BURIN_NONE if there is no such material, or it says nothing about its looks. */
burin_status mtl_choose(reader *model, mtl_library *library, span name, uint32_t *index);

void mtl_free(mtl_library *library);

#endif
