/* The parts list: a row for each kind of part, with its number, its name and its count. */
#ifndef COMPOSE_ASSEMBLY_PARTS_TABLE_H
#define COMPOSE_ASSEMBLY_PARTS_TABLE_H

#include "drawing/drawing.h"
#include "scene/parts/parts.h"

/* A long list is several blocks side by side. In picture units. */
typedef struct parts_table {
    size_t block_rows, blocks;
    double text_height;
    double widths[3]; /* of a block's columns */
    vec2 size;
} parts_table;

/* With lettering of `unit` picture units to the millimetre, or smaller, to be no larger than
 * `room`.
 */
parts_table parts_table_fit(const part_list *all, double unit, vec2 room);

/* Into BURIN_LAYER_PARTS_LIST, from its top left corner. */
burin_status parts_table_add(burin_context *context, const part_list *all, const parts_table *table,
                             vec2 corner, burin_drawing *drawing);

#endif
