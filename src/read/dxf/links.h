/* Resolves the names in a DXF file, and finds what its model space stands for. */
#ifndef READ_DXF_LINKS_H
#define READ_DXF_LINKS_H

#include "read/dxf/document.h"

/* Gives each shape its layer, and each INSERT that is used its block, unless that has no faces.
 * Refuses a model past the limits, and warns of what is not drawn. */
burin_status dxf_link(dxf_document *file);

static inline dxf_shape *dxf_shape_of(const dxf_document *file, const dxf_block *block,
                                      size_t index) {
    return &(block == &file->model_space ? &file->model_shapes : &file->block_shapes)
                ->items[block->first + index];
}

#endif
