/* A Wavefront OBJ file, parsed but not yet cut into objects. */
#ifndef READ_OBJ_OBJ_FILE_H
#define READ_OBJ_OBJ_FILE_H

#include "read/reader.h"

/* The three lists that a face's corner points into, in the order of "v/vt/vn". */
enum { OBJ_POINTS, OBJ_UVS, OBJ_NORMALS, OBJ_LISTS };

typedef enum obj_keyword {
    OBJ_POINT = OBJ_POINTS,
    OBJ_UV = OBJ_UVS,
    OBJ_NORMAL = OBJ_NORMALS,
    OBJ_FACE,
    OBJ_OBJECT,
    OBJ_GROUP,
    OBJ_USE_MATERIAL,
    OBJ_LIBRARY,
    OBJ_NOT_A_FACE, /* points, lines, curves and surfaces */
    OBJ_IGNORED,
    OBJ_UNKNOWN
} obj_keyword;

/* A statement that bears on the faces after it. */
typedef struct obj_event {
    obj_keyword keyword;
    span name;
    size_t face; /* how many of its block's faces came before it */
} obj_event;

/* Where one kind of fault first shows. Workers note it, so that the file's first is reported. */
typedef struct obj_fault {
    span rest;
    const char *expected;
} obj_fault;

/* Whole lines that one worker parses. */
typedef struct obj_block {
    span text;
    size_t counts[OBJ_FACE + 1];
    size_t before[OBJ_FACE + 1];    /* the same counts for the text before */
    index_array corners[OBJ_LISTS]; /* from 0, or BURIN_NONE; empty if the file has no such list */
    ARRAY(obj_event) events;
    number_style numbers;
    size_t skipped;
    bool may_have_colors;
    obj_fault error, bad_point, stray_attribute;
    span unknown; /* the first such keyword */
} obj_block;

typedef struct obj_file {
    reader *model;
    ARRAY(obj_block) blocks;
    size_t counts[OBJ_FACE + 1];
    vec3 *points;
    float (*uvs)[2];
    float (*normals)[3];
    float (*colors)[4]; /* by point, negative where it has none; may be NULL */
    uint32_t *face_sizes;
} obj_file;

burin_status obj_parse(obj_file *obj);
void obj_free(obj_file *obj);

#endif
