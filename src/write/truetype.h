/* A TrueType font of some of the built-in glyphs, with just the tables that a PDF needs. */
#ifndef WRITE_TRUETYPE_H
#define WRITE_TRUETYPE_H

#include "base/array.h"

typedef ARRAY(uint8_t) font_bytes;

/* Glyph i is that of letter i. There are at most 65,535. Free `file` also after a failure. */
burin_status truetype_make(burin_context *context, const index_array *letters, font_bytes *file);

#endif
