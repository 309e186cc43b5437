/* Figures run in rows, like words. Of all the ways to break the rows, the one whose narrowest gap
 * is widest is kept. */
#include "compose/paper/arrangement.h"

static const double LEAST_GAP = 8; /* millimetres */

/* Wide enough for a caption, in heights of its room. */
static const double CAPTION_WIDTH = 2.2;

/* Bit i of `breaks` ends a row after figure i. */
static size_t row_end(const sheet_views *views, unsigned breaks, size_t first) {
    size_t end = first + 1;
    while (end < views->count && !(breaks >> (end - 1) & 1))
        end++;
    return end;
}

static vec2 figure_size(const sheet_view *part) {
    vec2 size = page_box_size(sheet_view_box(part, part->scale));
    return (vec2){greater(size.x, CAPTION_WIDTH * part->caption), size.y + part->caption};
}

static vec2 row_size(const sheet_views *views, size_t first, size_t end) {
    vec2 size = {0, 0};
    for (size_t i = first; i < end; i++) {
        vec2 own = figure_size(&views->items[i]);
        size = (vec2){size.x + own.x, greater(size.y, own.y)};
    }
    return size;
}

/* The page's margin is clear already, so each end of a run takes only half a gap. */
static vec2 gaps_of(const sheet_views *views, unsigned breaks, vec2 region) {
    double across = INFINITY, rows = 0;
    for (size_t first = 0, end; first < views->count; first = end, rows++) {
        end = row_end(views, breaks, first);
        vec2 size = row_size(views, first, end);
        across = lesser(across, (region.x - size.x) / (double)(end - first));
        region.y -= size.y;
    }
    return (vec2){across, region.y / rows};
}

/* The figures stand on one line, so that their captions do. */
static void place_row(sheet_views *views, size_t first, size_t end, page_box row) {
    double gap = (page_box_size(row).x - row_size(views, first, end).x) / (double)(end - first);
    for (sheet_view *part = views->items + first; part < views->items + end; part++) {
        page_box taken = sheet_view_box(part, part->scale);
        double right = row.low.x + figure_size(part).x + gap, foot = row.high.y - part->caption;
        part->cell = (page_box){row.low, {right, foot}};
        part->anchor =
            (vec2){(row.low.x + right) / 2 - page_box_centre(taken).x, foot - taken.high.y};
        row.low.x = right;
    }
}

bool arrange_figures(sheet_views *views, const furniture *around, double scale) {
    vec2 region = {around->room.x, furniture_top(around)};
    for (size_t i = 0; i < views->count; i++)
        views->items[i].scale = scale;
    unsigned best = 0;
    double widest = -INFINITY;
    for (unsigned breaks = 0; 2 * breaks < 1U << views->count; breaks++) {
        vec2 gaps = gaps_of(views, breaks, region);
        best = lesser(gaps.x, gaps.y) > widest ? breaks : best;
        widest = greater(widest, lesser(gaps.x, gaps.y));
    }
    double gap = gaps_of(views, best, region).y, top = 0;
    for (size_t first = 0, end; first < views->count; first = end) {
        end = row_end(views, best, first);
        double bottom = top + (first == 0 ? gap / 2 : gap) + row_size(views, first, end).y;
        place_row(views, first, end, (page_box){{0, top}, {region.x, bottom}});
        top = bottom;
    }
    return widest >= LEAST_GAP * around->unit;
}
