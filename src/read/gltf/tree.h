/* A glTF file's tree of nodes, and the objects that come of it. */
#ifndef READ_GLTF_TREE_H
#define READ_GLTF_TREE_H

#include "read/gltf/document.h"

typedef struct gltf_tree {
    gltf *file;
    index_array roots;
    uint32_t *parents; /* by node; BURIN_NONE if it has none */
    /* By node: the number of its first instance, where those are counted on from the last node. */
    uint32_t *first_instances;
} gltf_tree;

/* Finds the roots of the scene to show, and holds all that is under them to the limits before any
 * mesh is made. After that, every child and mesh that those nodes name is there. */
burin_status gltf_tree_make(gltf_tree *tree);
void gltf_tree_free(gltf_tree *tree);

/* Adds an object for each primitive of each node or instance. */
burin_status gltf_add_objects(const gltf_tree *tree);

#endif
