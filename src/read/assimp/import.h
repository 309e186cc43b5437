/* One run of Assimp, which turns a file into records. It may be in a child process, so it neither
 * touches the scene nor warns except through the records. */
#ifndef READ_ASSIMP_IMPORT_H
#define READ_ASSIMP_IMPORT_H

#include "base/library.h"
#include "read/isolation/isolate.h"
#include "read/isolation/records.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

#define ASSIMP_FUNCTIONS(X)                                                                        \
    X(aiImportFileExWithProperties)                                                                \
    X(aiReleaseImport)                                                                             \
    X(aiGetErrorString)                                                                            \
    X(aiCreatePropertyStore)                                                                       \
    X(aiReleasePropertyStore)                                                                      \
    X(aiSetImportPropertyInteger)                                                                  \
    X(aiGetMaterialFloatArray)                                                                     \
    X(aiGetMaterialString)                                                                         \
    X(aiGetMaterialTexture)

typedef struct importer {
    const reader *model;
    span extension;
    bool is_gltf; /* version 1 */
    LIBRARY_TABLE(ASSIMP) call;
    child_limits *limits; /* NULL unless this is a child process */
    const struct aiScene *scene;
    bool has_linear_materials; /* whatever its vertex colours are */
    byte_array records;
} importer;

/* Which texture coordinates a material's image takes, and how it moves them: u, then v. */
typedef struct uv_mapping {
    uint32_t channel; /* BURIN_NONE if it has no image */
    double rows[2][3];
    bool is_for_color; /* and not just for other maps */
} uv_mapping;

burin_status import_run(importer *job);

/* Writes the records of `job->scene`. */
burin_status record_scene(importer *job);

/* Writes a material, after any images of its own. `embedded` has, for each image in the file, its
 * number among the records or BURIN_NONE. */
typedef struct image_numbers {
    uint32_t *embedded;
    uint32_t count;
} image_numbers;
burin_status record_material(importer *job, uint32_t index, image_numbers *images,
                             uv_mapping *mapping);

/* glTF's colours are linear; those of other formats are taken as sRGB. */
burin_color color_from_assimp(const importer *job, double red, double green, double blue,
                              double alpha);

static inline span span_of_assimp(const struct aiString *text) {
    return (span){text->data, text->data + strnlen(text->data, sizeof text->data)};
}

#endif
