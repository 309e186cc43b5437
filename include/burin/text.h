/* Text in a drawing, and adding to a drawing. */
#ifndef BURIN_TEXT_H
#define BURIN_TEXT_H

#include "drawing.h"

typedef enum burin_align { BURIN_ALIGN_LEFT, BURIN_ALIGN_CENTRE, BURIN_ALIGN_RIGHT } burin_align;

/* The middle and the top are those of the capitals. */
typedef enum burin_vertical_align {
    BURIN_ALIGN_BASELINE,
    BURIN_ALIGN_MIDDLE,
    BURIN_ALIGN_TOP
} burin_vertical_align;

/* One line, in the colour of its layer's pen. */
typedef struct burin_text {
    size_t size;
    const char *string; /* UTF-8 */
    burin_point place;  /* picture units */
    double height;      /* of the capitals, in picture units */
    double angle;       /* about `place`, rising to the right */
    burin_align align;  /* these two say which point of the text lies at `place` */
    burin_vertical_align vertical_align;
} burin_text;

#endif
