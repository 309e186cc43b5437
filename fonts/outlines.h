/* A TrueType font's glyphs, through stb_truetype. */
#ifndef FONTS_OUTLINES_H
#define FONTS_OUTLINES_H

#include "shape.h"

#include <stdbool.h>

void outlines_open(const char *path);

bool outlines_have(int letter);

/* For a letter that the font lacks, these give its sign for a missing one. */
shape outline_of(int letter);
int advance_of(int letter);

#endif
