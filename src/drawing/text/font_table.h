/* The glyphs, as the build makes them from the system's fonts: see fonts/. The table holds no
 * pointers, so it costs nothing when a program starts. Lengths are in font units, and y runs up. */
#ifndef DRAWING_TEXT_FONT_TABLE_H
#define DRAWING_TEXT_FONT_TABLE_H

#include <stddef.h>
#include <stdint.h>

enum { FONT_EM = 2048, FONT_CAP_HEIGHT = 1409, FONT_ASCENT = 1854, FONT_DESCENT = -434 };
enum { FONT_MOST_POINTS = 1024 }; /* in a glyph */

enum font_point_kind {
    FONT_START,   /* of a stroke, or of an outer contour */
    FONT_HOLE,    /* starts a contour that is a hole in the last outer one */
    FONT_CONTROL, /* of a quadratic curve to the next point */
    FONT_ON_CURVE
};

typedef struct font_point {
    int16_t x, y;
    uint16_t kind;
} font_point;

/* A contour or a stroke: a run of font_points, which many letters may share, moved by (x, y). */
typedef struct font_contour {
    uint16_t first, count;
    int16_t x, y;
} font_contour;

typedef struct font_glyph {
    uint16_t first; /* its outline starts here in font_contours, and its strokes follow */
    uint8_t outline_count, stroke_count;
    uint16_t letter;
    int16_t advance, bottom, top;
} font_glyph;

/* In order of letter. The first stands for any that is missing, and is alone in a build without
 * fonts. */
extern const font_glyph font_glyphs[];
extern const size_t font_glyph_count;
extern const font_contour font_contours[];
extern const font_point font_points[];

#endif
