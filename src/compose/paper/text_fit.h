/* Fits text to a width: first by smaller letters, and then by more lines. */
#ifndef COMPOSE_PAPER_TEXT_FIT_H
#define COMPOSE_PAPER_TEXT_FIT_H

#include "compose/paper/title_fields.h"
#include "drawing/annotations.h"

typedef struct text_line {
    char text[TEXT_MOST_BYTES + 1];
} text_line;

/* Spans here are UTF-8 of at most TEXT_MOST_BYTES. Control characters become spaces. */
text_line line_of_span(text_span span);
double span_width(text_span span, double height);

typedef struct text_fit {
    double height; /* of the capitals */
    int lines;
} text_fit;

text_fit fit_text(text_span span, double width, double least_height, double most_height);

/* Takes what fits from the front of `rest`: whole words if it can, and at least a character. */
text_span take_line(text_span *rest, double width, double height);

#endif
