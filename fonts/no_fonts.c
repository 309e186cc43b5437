/* The table of a build without fonts: every letter is blank, and as wide as a capital. */
#include "drawing/text/font_table.h"

const font_glyph font_glyphs[] = {{.advance = FONT_EM * 2 / 3}};
const size_t font_glyph_count = 1;
const font_contour font_contours[1] = {{0}};
const font_point font_points[1] = {{0}};
