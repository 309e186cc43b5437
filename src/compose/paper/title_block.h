/* The title block: rows of labelled cells in the bottom right corner. Lengths are millimetres. */
#ifndef COMPOSE_PAPER_TITLE_BLOCK_H
#define COMPOSE_PAPER_TITLE_BLOCK_H

#include "burin/paper.h"
#include "compose/paper/page_pen.h"
#include "compose/paper/text_fit.h"

/* Any of the texts may be NULL. */
typedef struct title_contents {
    const char *title, *fields;
    const char *unit; /* of the dimensions */
    bool has_symbol;
    burin_sheet_angle angle;
} title_contents;

typedef enum title_cell_kind {
    CELL_TITLE,
    CELL_FIELD,
    CELL_UNIT,
    CELL_SCALE,
    CELL_SYMBOL
} title_cell_kind;

typedef struct title_cell {
    title_cell_kind kind;
    title_field field; /* points into the contents */
    page_box place;    /* from the block's bottom right corner */
} title_cell;

typedef struct title_block {
    title_cell cells[TITLE_MOST_FIELDS + 4]; /* as they are read */
    size_t count;
    burin_sheet_angle angle;
    vec2 size; /* which does not depend on the scale that it will state */
} title_block;

/* Refuses a block that would leave the views too little of `room`. */
burin_status title_block_plan(burin_context *context, const title_contents *contents, vec2 room,
                              title_block *block);

/* With its bottom right corner at the pen's origin. */
void title_block_draw(page_pen *pen, const title_block *block, const char *scale);

/* What the two share. */
#define TITLE_PADDING 2.0
#define TITLE_LABEL_LETTERS 1.8
#define TITLE_LINE_PITCH 1.6 /* in heights of the capitals */
text_fit title_cell_fit(const title_cell *cell, text_span value);

#endif
