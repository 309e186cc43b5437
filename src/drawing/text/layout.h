/* How much room a text takes, and where. It is the same in every format. */
#ifndef DRAWING_TEXT_LAYOUT_H
#define DRAWING_TEXT_LAYOUT_H

#include "base/vector.h"
#include "burin/text.h"

/* With capitals of that height. It is in proportion to the height. */
double text_width(const char *string, double height);

/* The rectangle that holds the ink, turned with the text: from the baseline to the top of the
 * capitals, and further for descenders and accents. */
typedef struct text_box {
    vec2 corners[4]; /* as it is read: bottom left, bottom right, top right, top left */
    vec2 low, high;  /* the bounds of those */
} text_box;

text_box text_box_of(const burin_text *text);

/* From font units, with the origin where the baseline starts, to the picture. */
typedef struct text_frame {
    vec2 origin, along, up;
} text_frame;

text_frame text_frame_of(const burin_text *text);

static inline vec2 text_frame_point(text_frame frame, double x, double y) {
    return vec2_step(vec2_step(frame.origin, frame.along, x), frame.up, y);
}

/* The point on the baseline that is `share` of the way from the text's start to its end. */
vec2 text_baseline_point(const burin_text *text, double share);

/* The share of the text's width that lies before its place. */
static inline double text_aligned_share(const burin_text *text) {
    return text->align == BURIN_ALIGN_LEFT ? 0 : text->align == BURIN_ALIGN_CENTER ? 0.5 : 1;
}

/* The size of the font's em, as SVG and PDF ask for it. */
double text_font_size(const burin_text *text);

#endif
