/* What an AMF file holds, as it is written. */
#ifndef READ_AMF_DOCUMENT_H
#define READ_AMF_DOCUMENT_H

#include "read/reader.h"

typedef struct amf_color {
    burin_color value;
    bool is_given;
} amf_color;

typedef struct amf_triangle {
    uint32_t corners[3]; /* among all the file's points */
    amf_color color;
} amf_triangle;

/* Ids and names are offsets into the document's `texts`, where 0 is an empty one. */
typedef struct amf_volume {
    size_t first, count; /* triangles */
    size_t material;
    amf_color color;
    bool is_helper;
    burin_mesh *mesh;
} amf_volume;

typedef struct amf_instance {
    size_t id;
    double shift[3], angles[3];
    /* Slic3r and PrusaSlicer add these, and give their angles in radians, not degrees. */
    double scale[3], mirror[3], size;
    bool is_from_slicer;
} amf_instance;

typedef enum amf_kind { AMF_OBJECT, AMF_CONSTELLATION, AMF_MATERIAL } amf_kind;

typedef struct amf_item {
    amf_kind kind;
    size_t id;
    size_t first, count; /* an object's volumes, or a constellation's instances */
    amf_color color;
    bool is_instanced, is_being_measured;
    tree_size size;
} amf_item;

typedef struct amf_document {
    reader *model;
    byte_array texts;
    ARRAY(vec3) points;
    ARRAY(amf_color) point_colors;
    ARRAY(amf_triangle) triangles;
    ARRAY(amf_volume) volumes;
    ARRAY(amf_instance) instances;
    ARRAY(amf_item) items;
} amf_document;

/* Fills a document that has only its model, and sets the scene's unit. */
burin_status amf_parse(amf_document *file);

void amf_free(amf_document *file);

#endif
