/* The formats that pictures are written in. */
#ifndef JOB_OPTIONS_FORMATS_H
#define JOB_OPTIONS_FORMATS_H

#include "burin/write_drawing.h"
#include "burin/write_image.h"
#include "job/options/values.h"

/* What an output is. An option applies if the output has one of the traits that it is for. */
typedef enum trait {
    /* Of the picture. */
    TRAIT_SHADED = 1 << 0,
    TRAIT_INK = 1 << 1,
    TRAIT_CLASSIC = 1 << 2,
    TRAIT_DRAWING = 1 << 3,
    TRAIT_RASTER_DRAWING = 1 << 4,
    TRAIT_DATA = 1 << 5,
    TRAIT_PLOTTED = 1 << 6,
    TRAIT_NORMALS = 1 << 20,
    TRAIT_DEPTH_PNG = 1 << 21,
    /* Of the format. */
    TRAIT_RASTER = 1 << 7,
    TRAIT_VECTOR = 1 << 8,
    TRAIT_BACKGROUND = 1 << 9,
    TRAIT_LOSSY = 1 << 10,
    TRAIT_ANIMATED = 1 << 11,
    TRAIT_LAYERS = 1 << 12,
    TRAIT_GCODE = 1 << 13,
    TRAIT_ARCS = 1 << 14
} trait;

typedef enum format_id {
    FORMAT_SVG,
    FORMAT_PDF,
    FORMAT_DXF,
    FORMAT_HPGL,
    FORMAT_GCODE,
    FORMAT_PNG,
    FORMAT_JPEG,
    FORMAT_WEBP,
    FORMAT_GIF,
    FORMAT_RGBA,
    FORMAT_NPY,
    FORMAT_COUNT
} format_id;

typedef struct file_format {
    burin_format about;
    const char *other_extension;
    unsigned traits;
    burin_image_format image;   /* with TRAIT_RASTER */
    burin_vector_format vector; /* with TRAIT_VECTOR */
} file_format;

extern const file_format file_formats[FORMAT_COUNT];

/* A format_id, from its name or its other extension. */
extern const value_kind format_value;

/* By the extension; a path that does not tell is refused. */
burin_status format_of_path(burin_context *context, const char *path, format_id *format);

#endif
