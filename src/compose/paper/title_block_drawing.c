/* Draws a title block that has been laid out. */
#include "compose/paper/title_block.h"

#include <string.h>

/* From a cell's top to its label's baseline. */
static const double LABEL_BASELINE = 3;

/* A cut-off cone with its narrow end on the left, and the view of that end where the projection
 * puts it: on the right in first angle, and on the left in third. */
static void draw_symbol(page_pen *pen, burin_sheet_angle angle, vec2 centre) {
    const double radius = 3, apart = 4.5;
    double side = angle == BURIN_SHEET_FIRST_ANGLE ? apart : -apart;
    double narrow = centre.x - side - radius, wide = centre.x - side + radius, y = centre.y;
    const vec2 cone[] = {{narrow, y - radius / 2},
                         {wide, y - radius},
                         {wide, y + radius},
                         {narrow, y + radius / 2},
                         {narrow, y - radius / 2}};
    pen_polyline(pen, cone, COUNT_OF(cone));
    pen_circle(pen, (vec2){centre.x + side, y}, radius);
    pen_circle(pen, (vec2){centre.x + side, y}, radius / 2);
}

static void draw_texts(page_pen *pen, const title_cell *cell, text_span value) {
    double left = cell->place.low.x + TITLE_PADDING, top = cell->place.low.y + LABEL_BASELINE;
    double width = page_box_size(cell->place).x - 2 * TITLE_PADDING;
    pen_text(pen, line_of_span(cell->field.name).text, (vec2){left, top},
             lesser(TITLE_LABEL_LETTERS, width / span_width(cell->field.name, 1)),
             BURIN_ALIGN_LEFT);
    text_fit fit = title_cell_fit(cell, value);
    double pitch = fit.height * TITLE_LINE_PITCH;
    double first = (top + cell->place.high.y + fit.height - (fit.lines - 1) * pitch) / 2;
    for (int line = 0; line < fit.lines; line++)
        pen_text(pen, line_of_span(take_line(&value, width, fit.height)).text,
                 (vec2){left, first + line * pitch}, fit.height, BURIN_ALIGN_LEFT);
}

/* No line is drawn twice: the border is the block's right and bottom sides. */
static void draw_rules(page_pen *pen, const title_block *block) {
    vec2 corner = vec2_scale(block->size, -1);
    const vec2 outline[] = {{corner.x, 0}, corner, {0, corner.y}};
    pen_polyline(pen, outline, COUNT_OF(outline));
    for (const title_cell *cell = block->cells + 1; cell < block->cells + block->count; cell++) {
        vec2 low = cell->place.low;
        bool starts_row = low.y != cell[-1].place.low.y;
        pen_line(pen, low, starts_row ? (vec2){0, low.y} : (vec2){low.x, cell->place.high.y});
    }
}

void title_block_draw(page_pen *pen, const title_block *block, const char *scale) {
    draw_rules(pen, block);
    for (const title_cell *cell = block->cells; cell < block->cells + block->count; cell++) {
        if (cell->kind == CELL_SYMBOL)
            draw_symbol(pen, block->angle, page_box_centre(cell->place));
        else
            draw_texts(pen, cell,
                       cell->kind == CELL_SCALE ? (text_span){scale, strlen(scale)}
                                                : cell->field.value);
    }
}
