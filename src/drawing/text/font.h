/* Looking glyphs up. */
#ifndef DRAWING_TEXT_FONT_H
#define DRAWING_TEXT_FONT_H

#include "drawing/text/font_table.h"

#include <stdbool.h>

static inline bool font_is_built_in(void) { return font_glyph_count > 1; }

/* An empty box, if the font lacks the letter. */
const font_glyph *font_glyph_of(uint32_t letter);

static inline bool font_has(uint32_t letter) { return font_glyph_of(letter) != font_glyphs; }

typedef struct font_run {
    const font_contour *contours;
    size_t count;
} font_run;

static inline font_run glyph_outline(const font_glyph *glyph) {
    return (font_run){font_contours + glyph->first, glyph->outline_count};
}

static inline font_run glyph_strokes(const font_glyph *glyph) {
    return (font_run){font_contours + glyph->first + glyph->outline_count, glyph->stroke_count};
}

static inline font_point contour_point(const font_contour *contour, size_t index) {
    font_point point = font_points[contour->first + index];
    return (font_point){(int16_t)(point.x + contour->x), (int16_t)(point.y + contour->y),
                        point.kind};
}

#endif
