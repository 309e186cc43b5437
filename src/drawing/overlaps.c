/* Edges at different depths often coincide in the picture, some for only part of their length. Ink
 * is laid down one segment at a time, less whatever is already there. Testing against what was
 * kept, and not against all, means that a dense bundle of lines thins out instead of vanishing. */
#include "base/context.h"
#include "base/radix_sort.h"
#include "drawing/ink.h"
#include "drawing/pieces.h"

/* Lines that meet at a wider angle are two lines, and both keep their ends. */
static const double parallel_sine = 4e-3;

/* A whole model may lie in one cell, and its specks need not all be compared. */
enum { MOST_TRIES_FOR_A_SPECK = 64 };

typedef struct cell_entry {
    uint32_t segment, next;
} cell_entry;

typedef struct ink_grid {
    burin_context *context;
    double reach, cell_size;
    size_t columns, rows;
    uint32_t *heads; /* by cell, into `entries` */
    ARRAY(cell_entry) entries;
    index_array cells; /* that the segment in hand passes */
    ink_array kept;
    keyed *order;
    cover overlapped;
} ink_grid;

static size_t cell_of(double place, double cell_size, size_t cells) {
    return (size_t)clamp(place / cell_size, 0, (double)cells - 1);
}

static burin_status list_cells(ink_grid *grid, const ink *line, double margin) {
    vec2 top = line->a.y < line->b.y ? line->a : line->b;
    vec2 bottom = line->a.y < line->b.y ? line->b : line->a;
    double size = grid->cell_size, height = bottom.y - top.y;
    size_t last_row = cell_of(bottom.y + margin, size, grid->rows);
    grid->cells.count = 0;
    for (size_t row = cell_of(top.y - margin, size, grid->rows); row <= last_row; row++) {
        double enters = height > 0 ? ((double)row * size - margin - top.y) / height : 0;
        double leaves = height > 0 ? ((double)(row + 1) * size + margin - top.y) / height : 1;
        double x0 = mix(top.x, bottom.x, clamp(enters, 0, 1));
        double x1 = mix(top.x, bottom.x, clamp(leaves, 0, 1));
        size_t last = cell_of(greater(x0, x1) + margin, size, grid->columns);
        for (size_t column = cell_of(lesser(x0, x1) - margin, size, grid->columns); column <= last;
             column++)
            TRY(ARRAY_PUSH(grid->context, &grid->cells, (uint32_t)(row * grid->columns + column)));
    }
    return BURIN_OK;
}

/* Narrows `part` to where a function, given at 0 and 1, is from `low` to `high`. */
static bool keep_between(interval *part, double at_0, double at_1, double low, double high) {
    *part = interval_within(*part, at_0, at_1 - at_0, (interval){low, high});
    return part->from < part->to;
}

static bool lies_along(const ink *line, double length, const ink *other, double reach,
                       interval *part) {
    vec2 run = vec2_sub(other->b, other->a);
    vec2 a = vec2_sub(line->a, other->a), b = vec2_sub(line->b, other->a);
    double off_a = vec2_cross(run, a), off_b = vec2_cross(run, b);
    double run_squared = vec2_dot(run, run), drift = greater(parallel_sine * length, reach);
    if ((off_a - off_b) * (off_a - off_b) > drift * drift * run_squared)
        return false;
    double width = reach * sqrt(run_squared);
    if (fabs(off_a - off_b) > parallel_sine * length * sqrt(run_squared) &&
        greater(fabs(off_a), fabs(off_b)) > width)
        return false;
    *part = (interval){0, 1};
    return keep_between(part, off_a, off_b, -width, width) &&
           keep_between(part, vec2_dot(run, a), vec2_dot(run, b), 0, run_squared);
}

static burin_status find_overlaps(ink_grid *grid, const ink *line) {
    const double largest_slack = 0.25;
    double length = vec2_distance(line->a, line->b);
    cover_reset(&grid->overlapped, lesser(grid->reach / 2 / length, largest_slack));
    TRY(list_cells(grid, line, 0));
    size_t tries = length < grid->reach ? MOST_TRIES_FOR_A_SPECK : SIZE_MAX;
    for (size_t i = 0; i < grid->cells.count; i++)
        for (uint32_t e = grid->heads[grid->cells.items[i]];
             e != BURIN_NONE && !cover_is_whole(&grid->overlapped) && tries > 0;
             e = grid->entries.items[e].next, tries--) {
            const ink *other = &grid->kept.items[grid->entries.items[e].segment];
            interval part;
            if (lies_along(line, length, other, grid->reach, &part) &&
                part.to - part.from > grid->overlapped.slack)
                TRY(cover_add(grid->context, &grid->overlapped, part));
        }
    return BURIN_OK;
}

static burin_status keep(ink_grid *grid, ink line) {
    TRY(list_cells(grid, &line, grid->reach));
    for (size_t i = 0; i < grid->cells.count; i++) {
        uint32_t *head = &grid->heads[grid->cells.items[i]];
        TRY(ARRAY_PUSH(grid->context, &grid->entries,
                       (cell_entry){(uint32_t)grid->kept.count, *head}));
        *head = (uint32_t)grid->entries.count - 1;
    }
    return ARRAY_PUSH(grid->context, &grid->kept, line);
}

static burin_status lay_down(ink_grid *grid, const ink *line) {
    if (vec2_equal(line->a, line->b))
        return BURIN_OK;
    TRY(find_overlaps(grid, line));
    for (size_t i = 0; i <= grid->overlapped.intervals.count; i++) {
        interval gap;
        if (!cover_gap(&grid->overlapped, i, &gap))
            continue;
        ink part = *line;
        part.a = vec2_mix(line->a, line->b, gap.from);
        part.b = vec2_mix(line->b, line->a, 1 - gap.to);
        TRY(keep(grid, part));
    }
    return BURIN_OK;
}

static burin_status order_segments(ink_grid *grid, const ink_array *segments) {
    enum { LAYER_BITS = 4 };
    TRY(ALLOCATE(grid->context, grid->order, segments->count));
    for (size_t i = 0; i < segments->count; i++) {
        const ink *line = &segments->items[i];
        uint32_t length = float_key((float)vec2_distance(line->a, line->b));
        grid->order[i] = (keyed){
            ~((uint32_t)line->layer << (32 - LAYER_BITS) | length >> LAYER_BITS), (uint32_t)i};
    }
    return radix_sort(grid->context, grid->order, segments->count);
}

static burin_status thin(ink_grid *grid, const ink_array *segments, vec2 size) {
    const double cells_per_segment = 2, most_cells = 1 << 22;
    double cells = lesser(cells_per_segment * (double)segments->count + 1, most_cells);
    grid->cell_size = sqrt(size.x * size.y / cells);
    grid->columns = (size_t)(size.x / grid->cell_size) + 1;
    grid->rows = (size_t)(size.y / grid->cell_size) + 1;
    TRY(ALLOCATE(grid->context, grid->heads, grid->columns * grid->rows));
    memset(grid->heads, 0xff, grid->columns * grid->rows * sizeof *grid->heads);
    TRY(order_segments(grid, segments));
    for (size_t i = 0; i < segments->count; i++) {
        TRY(context_poll(grid->context));
        TRY(lay_down(grid, &segments->items[grid->order[i].value]));
    }
    return BURIN_OK;
}

burin_status remove_overlaps(burin_context *context, ink_array *segments, vec2 size, double reach) {
    ink_grid grid = {.context = context, .reach = reach};
    burin_status status = thin(&grid, segments, size);
    ARRAY_FREE(segments);
    *segments = grid.kept;
    memory_free(grid.heads);
    memory_free(grid.order);
    ARRAY_FREE(&grid.entries);
    ARRAY_FREE(&grid.cells);
    ARRAY_FREE(&grid.overlapped.intervals);
    return status;
}
