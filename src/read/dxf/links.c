#include "read/dxf/links.h"

#include <stdlib.h>

#define SOLIDS_ADVICE "ACIS solids or custom objects; export them as a mesh, such as STL"

typedef struct census {
    dxf_document *file;
    uint64_t solids, walls;
    span missing_block; /* the first */
} census;

/* Layers and blocks both start with their name, whose letter case does not count. */
static int compare_names(const void *first, const void *second) {
    span a = *(const span *)first, b = *(const span *)second;
    for (; a.at < a.end && b.at < b.end; a.at++, b.at++)
        if (lower_case(*a.at) != lower_case(*b.at))
            return (unsigned char)lower_case(*a.at) - (unsigned char)lower_case(*b.at);
    return !span_is_empty(a) - !span_is_empty(b);
}

static int compare_layers(const void *first, const void *second) {
    const dxf_layer *a = first, *b = second;
    int by_name = compare_names(a, b);
    return by_name                          ? by_name
           : a->is_defined != b->is_defined ? b->is_defined - a->is_defined
                                            : text_compare(a->name, b->name);
}

/* Each use of a layer was listed, since a file need not define it. */
static void merge_layers(dxf_document *file) {
    dxf_layer *layers = file->layers.items;
    qsort(layers, file->layers.count, sizeof *layers, compare_layers);
    size_t kept = 1;
    for (size_t i = 1; i < file->layers.count; i++)
        if (compare_names(&layers[i], &layers[kept - 1]) != 0)
            layers[kept++] = layers[i];
    file->layers.count = kept;
}

static burin_status measure(census *found, dxf_block *block, uint32_t depth);

static burin_status measure_insert(census *found, dxf_insert *insert, uint32_t depth,
                                   tree_size *total) {
    const dxf_document *file = found->file;
    dxf_block *block = file->blocks.count == 0
                           ? NULL
                           : bsearch(&insert->block_name, file->blocks.items, file->blocks.count,
                                     sizeof *block, compare_names);
    if ((!block || (block->is_external && block->count == 0)) && !found->missing_block.at)
        found->missing_block = insert->block_name;
    if (!block)
        return BURIN_OK;
    if (block->is_being_measured)
        return DAMAGED(&file->model->file, block->name.at, "block \"%.*s\" contains itself",
                       QUOTE(block->name));
    TRY(measure(found, block, depth));
    if (block->size.triangles == 0)
        return BURIN_OK;
    insert->block = block;
    double copies = (double)insert->columns * insert->rows;
    tree_size_add(total, (tree_size){copies * block->size.triangles, copies * block->size.nodes,
                                     block->size.depth});
    return BURIN_OK;
}

static burin_status measure_shape(census *found, dxf_shape *shape, uint32_t depth,
                                  tree_size *total) {
    const dxf_document *file = found->file;
    shape->layer = bsearch(&shape->layer_name, file->layers.items, file->layers.count,
                           sizeof *shape->layer, compare_names);
    for (size_t i = 0; i < shape->face_count; i++)
        total->triangles += greater(file->faces.items[shape->first_face + i].size - 2.0, 1);
    return shape->insert == BURIN_NONE
               ? BURIN_OK
               : measure_insert(found, &file->inserts.items[shape->insert], depth + 1, total);
}

static burin_status measure(census *found, dxf_block *block, uint32_t depth) {
    TRY(reader_check_depth(found->file->model, depth));
    if (block->size.nodes > 0)
        return BURIN_OK;
    found->file->model->skipped += block->lines;
    found->solids += block->solids;
    found->walls += block->walls;
    block->size = (tree_size){0, 1, 1};
    block->is_being_measured = true;
    for (size_t i = 0; i < block->count; i++)
        TRY(measure_shape(found, dxf_shape_of(found->file, block, i), depth, &block->size));
    block->is_being_measured = false;
    return BURIN_OK;
}

static burin_status report(const census *found) {
    const dxf_document *file = found->file;
    const source *text = &file->model->file;
    if (found->solids > 0 && file->model_space.size.triangles == 0)
        return REFUSE(text, BURIN_ERROR_UNSUPPORTED, "its shapes are " SOLIDS_ADVICE);
    if (found->solids > 0)
        source_warn(text, NULL, "left out %llu " SOLIDS_ADVICE, (unsigned long long)found->solids);
    if (found->walls > 0)
        source_warn(text, NULL,
                    "ignored the thickness of %llu lines or flat shapes; convert them to meshes",
                    (unsigned long long)found->walls);
    if (found->missing_block.at)
        source_warn(text, NULL, "left out blocks that are not in this file, such as \"%.*s\"",
                    QUOTE(found->missing_block));
    if (file->has_subdivision)
        source_warn(text, NULL, "a smoothed MESH is drawn by its control faces");
    return BURIN_OK;
}

burin_status dxf_link(dxf_document *file) {
    if (file->layers.count > 0)
        merge_layers(file);
    if (file->blocks.count > 0)
        qsort(file->blocks.items, file->blocks.count, sizeof *file->blocks.items, compare_names);
    census found = {.file = file};
    TRY(measure(&found, &file->model_space, 0));
    TRY(reader_check_tree(file->model, file->model_space.size));
    return report(&found);
}
