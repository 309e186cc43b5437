/* Lays the cells out. Rows fill from the bottom right, so the scale keeps its corner. */
#include "compose/paper/title_block.h"

#include "base/context.h"
#include "base/utf8.h"

#include <string.h>

static const double LEAST_WIDTH = 100, MOST_WIDTH = 180, WIDTH_STEP = 2, MOST_SHARE_OF_HEIGHT = 0.6;
static const double FIELD_ROW = 10, TITLE_ROW = 13, LEAST_FIELD_WIDTH = 24, LEAST_TITLE_WIDTH = 70;
static const double LEAST_LETTERS = 2.5, FIELD_LETTERS = 3, TITLE_LETTERS = 5;

static text_span span_of(const char *text) { return (text_span){text, strlen(text)}; }

static double letters_of(const title_cell *cell) {
    return cell->kind == CELL_TITLE ? TITLE_LETTERS : FIELD_LETTERS;
}

text_fit title_cell_fit(const title_cell *cell, text_span value) {
    double width = page_box_size(cell->place).x - 2 * TITLE_PADDING;
    if (cell->kind == CELL_SCALE)
        return (text_fit){lesser(FIELD_LETTERS, width / span_width(value, 1)), 1};
    return fit_text(value, width, LEAST_LETTERS, letters_of(cell));
}

static bool stretches(const title_cell *cell) { return cell->kind <= CELL_FIELD; }

static double natural_width(const title_cell *cell) {
    static const double fixed[] = {[CELL_UNIT] = 14, [CELL_SCALE] = 20, [CELL_SYMBOL] = 22};
    if (!stretches(cell))
        return fixed[cell->kind];
    double text = greater(span_width(cell->field.name, TITLE_LABEL_LETTERS),
                          span_width(cell->field.value, letters_of(cell)));
    return greater(text + 2 * TITLE_PADDING, LEAST_FIELD_WIDTH);
}

/* The first cell of the row that ends just before `end`. A title is never beside a field, and
 * gives way to the fixed cells. */
static size_t row_start(const title_block *block, size_t end, double width) {
    size_t first = end - 1;
    for (width -= natural_width(&block->cells[first]); first > 0; first--) {
        const title_cell *before = &block->cells[first - 1];
        width -= before->kind == CELL_TITLE ? lesser(natural_width(before), LEAST_TITLE_WIDTH)
                                            : natural_width(before);
        if (width < 0 || (before->kind == CELL_TITLE && before[1].kind == CELL_FIELD))
            break;
    }
    return first;
}

static size_t row_count(const title_block *block, double width) {
    size_t rows = 0;
    for (size_t end = block->count; end > 0; end = row_start(block, end, width))
        rows++;
    return rows;
}

/* The narrowest that needs no more rows, and no smaller letters, than the widest does. */
static double choose_width(const title_block *block, double widest) {
    double least = 0, total = 0;
    for (size_t i = 0; i < block->count; i++) {
        least = greater(least, natural_width(&block->cells[i]));
        total += natural_width(&block->cells[i]);
    }
    if (!stretches(&block->cells[0]))
        return lesser(total, widest);
    size_t rows = row_count(block, widest);
    least = rows == 1 ? total : least;
    double width = widest;
    while (width - WIDTH_STEP >= greater(least, LEAST_WIDTH) &&
           row_count(block, width - WIDTH_STEP) == rows)
        width -= WIDTH_STEP;
    return width;
}

static void share_width(title_cell *cells, size_t count, double width) {
    double fixed = 0, stretching = 0;
    for (size_t i = 0; i < count; i++)
        *(stretches(&cells[i]) ? &stretching : &fixed) += natural_width(&cells[i]);
    double x = -width;
    for (size_t i = 0; i < count; i++) {
        double factor = stretching == 0        ? width / fixed
                        : stretches(&cells[i]) ? (width - fixed) / stretching
                                               : 1;
        cells[i].place.low.x = x;
        x += natural_width(&cells[i]) * factor;
        cells[i].place.high.x = i + 1 < count ? x : 0;
    }
}

static double row_height(const title_cell *cells, size_t count) {
    double height = FIELD_ROW;
    for (size_t i = 0; i < count && stretches(&cells[i]); i++) {
        text_fit fit = title_cell_fit(&cells[i], cells[i].field.value);
        height = greater(height, FIELD_ROW + (fit.lines - 1) * fit.height * TITLE_LINE_PITCH);
    }
    return cells->kind == CELL_TITLE ? greater(height, TITLE_ROW) : height;
}

static void place_cells(title_block *block) {
    for (size_t end = block->count, first; end > 0; end = first) {
        first = row_start(block, end, block->size.x);
        share_width(block->cells + first, end - first, block->size.x);
        double height = row_height(block->cells + first, end - first);
        for (size_t i = first; i < end; i++) {
            block->cells[i].place.high.y = -block->size.y;
            block->cells[i].place.low.y = -block->size.y - height;
        }
        block->size.y += height;
    }
}

static burin_status check_text(burin_context *context, const char *text, const char *what) {
    if (text && strlen(text) > TEXT_MOST_BYTES)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%s may have at most %d bytes", what,
                    TEXT_MOST_BYTES);
    if (text && text[utf8_valid_length(text)])
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%s must be in UTF-8", what);
    return BURIN_OK;
}

static void add_cell(title_block *block, title_cell_kind kind, text_span name, text_span value) {
    block->cells[block->count++] = (title_cell){.kind = kind, .field = {name, value}};
}

static burin_status list_cells(burin_context *context, const title_contents *contents,
                               title_block *block) {
    title_field fields[TITLE_MOST_FIELDS];
    size_t count = 0;
    TRY(check_text(context, contents->title, "a title"));
    TRY(check_text(context, contents->fields, "a title block's fields"));
    if (contents->fields && !title_fields_read(contents->fields, fields, &count))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a title block takes up to %d fields, as NAME=VALUE with commas between",
                    TITLE_MOST_FIELDS);
    if (contents->title)
        add_cell(block, CELL_TITLE, span_of("Title"), span_of(contents->title));
    for (size_t i = 0; i < count; i++)
        add_cell(block, CELL_FIELD, fields[i].name, fields[i].value);
    if (contents->unit)
        add_cell(block, CELL_UNIT, span_of("Units"), span_of(contents->unit));
    add_cell(block, CELL_SCALE, span_of("Scale"), span_of(""));
    if (contents->has_symbol)
        add_cell(block, CELL_SYMBOL, span_of(""), span_of(""));
    return BURIN_OK;
}

burin_status title_block_plan(burin_context *context, const title_contents *contents, vec2 room,
                              title_block *block) {
    *block = (title_block){.angle = contents->angle};
    TRY(list_cells(context, contents, block));
    block->size.x = choose_width(block, lesser(room.x, MOST_WIDTH));
    place_cells(block);
    if (room.x < LEAST_FIELD_WIDTH || block->size.y > MOST_SHARE_OF_HEIGHT * room.y)
        return FAIL(
            context, BURIN_ERROR_ARGUMENT,
            "the title block leaves too little of the page: use a larger one, or less text");
    return BURIN_OK;
}
