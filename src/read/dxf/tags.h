/* A DXF file is tags, each a line with a group code and a line with a value. Code 0 starts an
 * entity, as it does a section, a block or a row of a table. */
#ifndef READ_DXF_TAGS_H
#define READ_DXF_TAGS_H

#include "read/reader.h"

typedef struct dxf_tag {
    int code;
    span value;
} dxf_tag;

enum { DXF_NUMBER_CODES = 80, DXF_BY_BLOCK = 0, DXF_BY_LAYER = 256, DXF_NO_TRUE_COLOR = -1 };

typedef struct dxf_entity {
    span type, name, layer;
    span tags;                        /* all of them, for lists in which codes recur */
    double numbers[DXF_NUMBER_CODES]; /* by code; scales and counts of an INSERT start as 1 */
    bool has_fourth_corner;
    vec3 extrusion;
    double true_color;
} dxf_entity;

/* Fails at the end of `rest`, as a whole file ends with the entity EOF. */
burin_status dxf_take_tag(const reader *model, span *rest, dxf_tag *tag);
burin_status dxf_take_entity(reader *model, span *rest, dxf_entity *entity);

burin_status dxf_number(reader *model, dxf_tag tag, double *number);

/* Of codes 10, 20 and 30, or of those after them. */
static inline vec3 dxf_point(const dxf_entity *entity, int corner) {
    return (vec3){entity->numbers[10 + corner], entity->numbers[20 + corner],
                  entity->numbers[30 + corner]};
}

/* 0 if the value does not fit. */
static inline int dxf_integer(const dxf_entity *entity, int code) {
    return fabs(entity->numbers[code]) <= INT32_MAX ? (int)entity->numbers[code] : 0;
}

#endif
