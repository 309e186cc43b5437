/* What the readers of all formats share: one file on its way into one scene. */
#ifndef READ_READER_H
#define READ_READER_H

#include "base/array.h"
#include "burin/read.h"
#include "read/number.h"
#include "read/source.h"

/* A tree of nodes, with every instance spelled out. Doubles, so that no sum overflows. */
typedef struct tree_size {
    double triangles, nodes, depth;
} tree_size;

static inline void tree_size_add(tree_size *parent, tree_size child) {
    parent->triangles += child.triangles;
    parent->nodes += child.nodes;
    parent->depth = greater(parent->depth, child.depth + 1);
}

typedef struct held_texture {
    burin_texture *texture; /* NULL if it could not be had */
    char *key;              /* what it was made from; may be NULL */
} held_texture;

typedef struct reader {
    burin_context *context;
    burin_read_options options;
    source file;
    const char *path;                    /* NULL for memory and standard input */
    const struct asset_archive *archive; /* that the file came from; may be NULL */
    burin_scene *scene;
    uint64_t triangles;      /* placed so far */
    uint64_t dropped_faces;  /* of the meshes made so far */
    uint64_t loose_points;   /* in a file that may turn out to have no faces */
    uint64_t skipped;        /* lines, points and curves */
    uint64_t slicer_helpers; /* modifiers and negative volumes that were left out */
    uint64_t unpacked;       /* bytes of archive members and textures */
    number_style numbers;
    ARRAY(held_texture) textures;
} reader;

static inline bool reader_wants(const reader *model, burin_map map) {
    return !(model->options.skipped_maps & map);
}

/* Each fails if that much, on top of what has been counted, would pass its limit. */
burin_status reader_check_triangles(const reader *model, uint64_t more);
burin_status reader_check_unpacked(const reader *model, uint64_t more);
burin_status reader_check_depth(const reader *model, uint64_t depth);
/* All three, for the sum of the roots. Nodes count as unpacked bytes. */
burin_status reader_check_tree(const reader *model, tree_size roots);

/* Puts the file's name before a complaint from the scene about the data that it was given. */
burin_status reader_naming_file(const reader *model, burin_status status);

/* The caller releases the mesh. */
burin_status reader_make_mesh(reader *model, const burin_mesh_data *data, burin_mesh **mesh);

/* Adds an object, unless the mesh is empty. `transform` may be NULL. */
burin_status reader_place(reader *model, burin_mesh *mesh, span name,
                          const burin_transform *transform);

/* Both of the above, for a mesh that is used once. */
burin_status reader_add(reader *model, const burin_mesh_data *data, span name);

struct welding;

/* The same for points that are welded already: see mesh_create_welded. */
burin_status reader_add_welded(reader *model, const burin_mesh_data *data, struct welding *welded,
                               span name);

/* By the name that 3MF or AMF gives it; none is the millimetre. Warns of one that is not known. */
void reader_set_unit(const reader *model, const char *name);

/* Whether a slicer's setting for a volume says that it is not printed. */
bool marks_slicer_helper(span key, span value);

/* Makes it translucent. No opacity at all counts as full: exporters mix up which end is which. */
void material_set_opacity(burin_material *material, double opacity);

/* Whether a comment names a program that saves Z-up, in a format that does not say. */
bool names_z_up_exporter(span comment);

#endif
