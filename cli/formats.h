/* The formats that pictures are written in. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "values.h"

/* What a run is and makes. A flag applies if the run has one of the traits that the flag is for. */
typedef enum trait {
    TRAIT_INFO = 1 << 0,
    TRAIT_DRAW = 1 << 1,
    TRAIT_BATCH = 1 << 2,
    /* Of the picture. */
    TRAIT_SHADED = 1 << 3,
    TRAIT_INK = 1 << 4,
    TRAIT_CLASSIC = 1 << 5,
    TRAIT_DRAWING = 1 << 6,
    TRAIT_RASTER_DRAWING = 1 << 7,
    TRAIT_DATA = 1 << 8,
    TRAIT_PLOTTED = 1 << 9,
    /* Of the format. */
    TRAIT_RASTER = 1 << 10,
    TRAIT_VECTOR = 1 << 11,
    TRAIT_BACKGROUND = 1 << 12,
    TRAIT_LOSSY = 1 << 13,
    TRAIT_ANIMATED = 1 << 14,
    TRAIT_MANY_FRAMES = 1 << 15, /* in one file */
    TRAIT_LAYERS = 1 << 16,
    TRAIT_PLOTTER = 1 << 17,
    TRAIT_GCODE = 1 << 18,
    TRAIT_WEB = 1 << 19 /* a browser shows it as an image */
} trait;

typedef struct file_format {
    unsigned traits;
    burin_image_format image;   /* with TRAIT_RASTER */
    burin_vector_format vector; /* with TRAIT_VECTOR */
} file_format;

/* A `const file_format *`, from its name or one of its extensions. */
extern const value_kind format_value;

/* Where the extension's dot is, or else the end. */
const char *path_extension(const char *path);

/* By its extension; NULL if that is not known. */
const file_format *format_of_path(const char *path);

#endif
