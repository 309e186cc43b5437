/* The surfaces, blocks and layers of a DXF file. */
#ifndef READ_DXF_DOCUMENT_H
#define READ_DXF_DOCUMENT_H

#include "read/dxf/tags.h"

/* 0 to 256 is an index of AutoCAD's; above that, this bit and red, green and blue. */
typedef uint32_t dxf_color;
enum { DXF_TRUE_COLOR = 1 << 24 };

typedef struct dxf_face {
    uint32_t size;
    dxf_color color;
} dxf_face;

/* Faces, or the INSERT of a block. */
typedef struct dxf_shape {
    span layer_name;
    struct dxf_layer *layer;
    dxf_color color;
    size_t first_point, point_count, first_face, face_count, first_corner;
    uint32_t insert; /* BURIN_NONE for faces */
} dxf_shape;

typedef struct dxf_insert {
    span block_name;
    struct dxf_block *block;
    burin_transform frame; /* moved and turned, but not scaled, as its rows and columns are */
    vec3 scale;
    vec2 spacing;
    uint32_t columns, rows;
} dxf_insert;

typedef ARRAY(dxf_shape) dxf_shapes;

typedef struct dxf_block {
    span name;
    vec3 base;
    size_t first, count; /* among `block_shapes` */
    bool is_external, is_being_measured;
    uint64_t lines, solids, walls; /* which are not drawn; walls are lines with a thickness */
    tree_size size;
} dxf_block;

typedef struct dxf_layer {
    span name;
    dxf_color color;
    bool is_defined;
    uint32_t object; /* BURIN_NONE until it has faces */
} dxf_layer;

typedef struct dxf_document {
    reader *model;
    ARRAY(vec3) points;
    index_array corners; /* among their shape's points */
    ARRAY(dxf_face) faces;
    dxf_shapes model_shapes, block_shapes;
    dxf_block model_space;
    ARRAY(dxf_insert) inserts;
    ARRAY(dxf_block) blocks;
    ARRAY(dxf_layer) layers;
    bool has_subdivision;
} dxf_document;

/* Fills a document that has only its model, and sets the scene's unit. */
burin_status dxf_parse(dxf_document *file);
void dxf_free(dxf_document *file);

/* Adds the points and faces of an entity that has any. A POLYLINE takes its vertices from `rest`.
 */
burin_status dxf_read_surface(dxf_document *file, const dxf_entity *entity, span *rest);

dxf_color dxf_color_of(const dxf_entity *entity);

/* False for colour 7, which is black or white to suit the background. */
bool dxf_color_value(dxf_color color, burin_color *value);

/* From an entity's own coordinates, which its extrusion direction sets, to its block's. */
burin_transform dxf_object_frame(const dxf_entity *entity);

#endif
