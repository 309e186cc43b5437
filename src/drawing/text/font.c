#include "drawing/text/font.h"

#include <stdlib.h>

static int compare_letters(const void *letter, const void *glyph) {
    return (int)*(const uint32_t *)letter - ((const font_glyph *)glyph)->letter;
}

const font_glyph *font_glyph_of(uint32_t letter) {
    const font_glyph *found =
        bsearch(&letter, font_glyphs, font_glyph_count, sizeof *font_glyphs, compare_letters);
    return found ? found : font_glyphs;
}
