#include "compose/assembly/parts_table.h"

#include "base/context.h"
#include "base/utf8.h"
#include "drawing/text/layout.h"

#include <stdio.h>
#include <string.h>

enum { NUMBER_COLUMN, NAME_COLUMN, COUNT_COLUMN, COLUMNS };
enum { MOST_LETTERS = 40, CELL_BYTES = 4 * MOST_LETTERS + 4 };

static const double TEXT_MILLIMETRES = 2.8, SHRINKING = 0.95;
/* In heights of the text. */
static const double ROW_HEIGHT = 2.3, PADDING = 0.9, BLOCK_GAP = 1, LEAST_NAME_WIDTH = 9;

typedef struct table_row {
    char cells[COLUMNS][CELL_BYTES];
} table_row;

static const table_row heading = {{"No.", "Part", "Qty"}};

/* A long name keeps its start. */
static void copy_name(char *cell, const char *name) {
    utf8_copy_valid(cell, CELL_BYTES, name);
    const char *end = cell;
    for (int letters = 0; *end && letters < MOST_LETTERS - 1; letters++)
        utf8_next(&end);
    const char *next = end;
    if (*next)
        utf8_next(&next);
    if (*next)
        memcpy(cell + (end - cell), "...", sizeof "...");
}

static table_row row_of(const part_list *all, size_t kind) {
    table_row row;
    snprintf(row.cells[NUMBER_COLUMN], CELL_BYTES, "%zu", kind + 1);
    copy_name(row.cells[NAME_COLUMN], all->kinds.items[kind].name);
    snprintf(row.cells[COUNT_COLUMN], CELL_BYTES, "%u", all->kinds.items[kind].count);
    return row;
}

static void widen_columns(double widths[COLUMNS], const table_row *row) {
    for (int column = 0; column < COLUMNS; column++)
        widths[column] = greater(widths[column], text_width(row->cells[column], 1) + 2 * PADDING);
}

static parts_table table_at_height(size_t rows, const double widths[COLUMNS], double height,
                                   double room) {
    size_t most_rows = (size_t)clamp(room / (ROW_HEIGHT * height) - 1, 1, (double)rows + 1);
    parts_table table = {.blocks = rows > 0 ? (rows - 1) / most_rows + 1 : 1,
                         .text_height = height};
    table.block_rows = (rows + table.blocks - 1) / table.blocks;
    double pitch = BLOCK_GAP * height;
    for (int column = 0; column < COLUMNS; column++)
        pitch += table.widths[column] = widths[column] * height;
    table.size = (vec2){(double)table.blocks * pitch - BLOCK_GAP * height,
                        (double)(table.block_rows + 1) * ROW_HEIGHT * height};
    return table;
}

parts_table parts_table_fit(const part_list *all, double unit, vec2 room) {
    enum { MOST_STEPS = 400 };
    double widths[COLUMNS] = {[NAME_COLUMN] = LEAST_NAME_WIDTH};
    widen_columns(widths, &heading);
    for (size_t kind = 0; kind < all->kinds.count; kind++) {
        table_row row = row_of(all, kind);
        widen_columns(widths, &row);
    }
    parts_table table = table_at_height(all->kinds.count, widths, TEXT_MILLIMETRES * unit, room.y);
    for (int i = 0; i < MOST_STEPS && (table.size.x > room.x || table.size.y > room.y); i++)
        table = table_at_height(all->kinds.count, widths, SHRINKING * table.text_height, room.y);
    return table;
}

static burin_status add_line(burin_context *context, drawing_layer *layer, const vec2 *points,
                             size_t count) {
    return layer_add_path(context, layer, (burin_path){points, count, .object = BURIN_NONE});
}

static burin_status add_row(burin_context *context, const parts_table *table, const table_row *row,
                            vec2 corner, drawing_layer *layer) {
    double height = table->text_height;
    for (int column = 0; column < COLUMNS; corner.x += table->widths[column++]) {
        bool is_name = column == NAME_COLUMN;
        vec2 inset = {is_name ? PADDING * height : table->widths[column] / 2,
                      (ROW_HEIGHT + 1) / 2 * height};
        TRY(layer_add_text(context, layer,
                           (burin_text){.string = row->cells[column],
                                        .place = vec2_add(corner, inset),
                                        .height = height,
                                        .align = is_name ? BURIN_ALIGN_LEFT : BURIN_ALIGN_CENTER}));
    }
    return BURIN_OK;
}

static double block_width(const parts_table *table) {
    return table->widths[NUMBER_COLUMN] + table->widths[NAME_COLUMN] + table->widths[COUNT_COLUMN];
}

static burin_status add_rules(burin_context *context, const parts_table *table, size_t rows,
                              vec2 low, drawing_layer *layer) {
    double pitch = ROW_HEIGHT * table->text_height, x = low.x;
    vec2 high = {low.x + block_width(table), low.y + (double)(rows + 1) * pitch};
    TRY(add_line(context, layer, (vec2[]){low, {high.x, low.y}, high, {low.x, high.y}, low}, 5));
    for (size_t row = 1; row <= rows; row++) {
        double y = low.y + (double)row * pitch;
        TRY(add_line(context, layer, (vec2[]){{low.x, y}, {high.x, y}}, 2));
    }
    for (int column = 0; column + 1 < COLUMNS; column++) {
        x += table->widths[column];
        TRY(add_line(context, layer, (vec2[]){{x, low.y}, {x, high.y}}, 2));
    }
    return BURIN_OK;
}

burin_status parts_table_add(burin_context *context, const part_list *all, const parts_table *table,
                             vec2 corner, burin_drawing *drawing) {
    drawing_layer *layer = &drawing->layers[BURIN_LAYER_PARTS_LIST];
    for (size_t first = 0; first < all->kinds.count; first += table->block_rows) {
        size_t left = all->kinds.count - first;
        size_t rows = left < table->block_rows ? left : table->block_rows;
        TRY(add_rules(context, table, rows, corner, layer));
        for (size_t i = 0; i <= rows; i++) {
            table_row row = i == 0 ? heading : row_of(all, first + i - 1);
            double top = corner.y + (double)i * ROW_HEIGHT * table->text_height;
            TRY(add_row(context, table, &row, (vec2){corner.x, top}, layer));
        }
        corner.x += block_width(table) + BLOCK_GAP * table->text_height;
    }
    return BURIN_OK;
}
