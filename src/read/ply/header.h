/* The header of a PLY file, which says how to read the rest. */
#ifndef READ_PLY_HEADER_H
#define READ_PLY_HEADER_H

#include "read/reader.h"

typedef enum ply_encoding { PLY_TEXT, PLY_LITTLE_ENDIAN, PLY_BIG_ENDIAN } ply_encoding;

typedef enum ply_type {
    PLY_INT8,
    PLY_UINT8,
    PLY_INT16,
    PLY_UINT16,
    PLY_INT32,
    PLY_UINT32,
    PLY_INT64,
    PLY_FLOAT32,
    PLY_FLOAT64,
    PLY_NO_TYPE
} ply_type;

/* What a property means. Runs of them are copied as one vector. */
typedef enum ply_role {
    PLY_X,
    PLY_Y,
    PLY_Z,
    PLY_NORMAL_X,
    PLY_NORMAL_Y,
    PLY_NORMAL_Z,
    PLY_U,
    PLY_V,
    PLY_RED,
    PLY_GREEN,
    PLY_BLUE,
    PLY_ALPHA,
    PLY_TEXTURE_NUMBER,
    PLY_CORNERS, /* this and the next are lists */
    PLY_CORNER_UVS,
    PLY_UNUSED
} ply_role;

typedef struct ply_property {
    ply_role role;
    ply_type type;
    ply_type count_type; /* PLY_NO_TYPE unless it is a list */
} ply_property;

typedef enum ply_kind { PLY_VERTICES, PLY_FACES, PLY_STRIPS, PLY_EDGES, PLY_OTHER } ply_kind;

typedef struct ply_element {
    span name;
    ply_kind kind;
    uint32_t count;
    size_t first_property, property_count;
    unsigned roles; /* a bit for each that it has */
} ply_element;

typedef struct ply_header {
    ply_encoding encoding;
    ARRAY(ply_element) elements;
    ARRAY(ply_property) properties;
    ARRAY(span) textures;
    uint32_t point_count;
    bool has_faces, has_integer_colors;
    burin_up up;
    span body;
} ply_header;

burin_status ply_read_header(source *file, ply_header *header);
void ply_free_header(ply_header *header);

static inline bool ply_has(const ply_element *element, ply_role first, ply_role last) {
    unsigned wanted = (2U << last) - (1U << first);
    return (element->roles & wanted) == wanted;
}

#endif
