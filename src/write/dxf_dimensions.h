/* Dimensions as DXF's own. Each has a block that holds how it looks, for programs that show that,
 * and a style from which other programs draw it again. All write nothing if there are none. */
#ifndef WRITE_DXF_DIMENSIONS_H
#define WRITE_DXF_DIMENSIONS_H

#include "write/dxf_file.h"

#define DXF_DIMENSION_STYLE "Standard"

/* Beyond those of its lines, arrowheads and text. */
enum { DXF_HANDLES_OF_A_DIMENSION = 4 };

size_t dxf_dimension_count(const dxf_file *dxf);

/* The style, as the header's variables or as the fields of its record. */
void dxf_put_dimension_style(dxf_file *dxf, bool in_header);

/* Of the block that has this handle, whose record follows `first_dimension_block`. */
void dxf_put_dimension_name(dxf_file *dxf, int code, size_t block);
void dxf_put_dimension_block(dxf_file *dxf, size_t block);

static inline bool dxf_group_has_dimensions(const dxf_file *dxf, const path_group *group) {
    return group->layer == BURIN_LAYER_DIMENSIONS && group->object == BURIN_NONE &&
           dxf_dimension_count(dxf) > 0;
}

typedef void dxf_path_writer(dxf_file *dxf, const path_group *group, size_t index);

/* The DIMENSION entities, and all else in that group which their blocks do not hold. */
void dxf_put_dimensions(dxf_file *dxf, const path_group *group, dxf_path_writer *put_path);

#endif
