/* Hershey's strokes, each fitted to the room that the same letter's outline takes, so that a text
 * is as wide on a plotter as anywhere else. */
#ifndef FONTS_HERSHEY_H
#define FONTS_HERSHEY_H

#include "shape.h"

enum { HERSHEY_MOST_LETTERS = 320 };

typedef struct stroked_letter {
    int letter;
    shape outline, strokes;
} stroked_letter;

/* From the .jhf files in that folder. The outlines must be open. */
const stroked_letter *hershey_read(const char *folder, int *count);

#endif
