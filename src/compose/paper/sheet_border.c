#include "compose/paper/sheet_border.h"

#include "base/context.h"
#include "drawing/arcs/arcs.h"

#include <string.h>

enum { CIRCLE_SIDES = 48, GLYPH_ADVANCE = 6, GLYPH_HEIGHT = 8 };

/* Millimetres. */
static const double LETTER_HEIGHT = 3.5, SYMBOL_WIDTH = 22, PADDING = 4;

/* Points on a grid of 5 by 9, as an x digit and a y digit from the bottom left; a space lifts. */
static const char LETTERS[] = "0123456789:.";
static const char *const GLYPHS[] = {
    "100107183847413010",          "163830",      "07183847450040",
    "071838474534 14344341301001", "280242 3430", "480805354441301001",
    "38280601103041443505",        "084810",      "14050718384745341403011030414334",
    "10204247381807041343",        "2122 2526",   "2021"};

/* Takes millimetres, with y up from the title box's bottom right corner. */
typedef struct title_pen {
    burin_context *context;
    burin_drawing *drawing;
    burin_status status;
    vec2 points[CIRCLE_SIDES + 1];
    size_t count;
} title_pen;

static void pen_to(title_pen *pen, double x, double y) {
    pen->points[pen->count++] =
        vec2_step(pen->drawing->size, (vec2){x, -y}, 1 / pen->drawing->unit);
}

static void lift(title_pen *pen, burin_layer layer) {
    burin_path path = {.points = pen->points, .count = pen->count, .object = BURIN_NONE};
    if (pen->status == BURIN_OK)
        pen->status = layer_add_path(pen->context, &pen->drawing->layers[layer], path);
    pen->count = 0;
}

static void draw_lines(title_pen *pen, const vec2 *points, size_t count, burin_layer layer) {
    for (size_t i = 0; i < count; i++)
        pen_to(pen, points[i].x, points[i].y);
    lift(pen, layer);
}

static void draw_text(title_pen *pen, const char *text, vec2 start) {
    const double step = LETTER_HEIGHT / GLYPH_HEIGHT;
    for (; *text; text++, start.x += GLYPH_ADVANCE * step) {
        const char *glyph = GLYPHS[strchr(LETTERS, *text) - LETTERS];
        while (*glyph) {
            for (; *glyph > ' '; glyph += 2)
                pen_to(pen, start.x + (glyph[0] - '0') * step, start.y + (glyph[1] - '0') * step);
            lift(pen, BURIN_LAYER_VISIBLE);
            glyph += *glyph == ' ';
        }
    }
}

static void draw_circle(title_pen *pen, vec2 centre, double radius) {
    for (int i = 0; i <= CIRCLE_SIDES; i++) {
        vec2 point = vec2_step(centre, vec2_at_angle(360.0 * i / CIRCLE_SIDES), radius);
        pen_to(pen, point.x, point.y);
    }
    circle2 shown = {vec2_mix(pen->points[0], pen->points[CIRCLE_SIDES / 2], 0.5),
                     radius / pen->drawing->unit};
    if (pen->status == BURIN_OK)
        pen->status =
            drawing_add_circle(pen->context, pen->drawing, shown, pen->points, pen->count);
    lift(pen, BURIN_LAYER_VISIBLE);
}

/* A cut-off cone with its narrow end on the left, and the view of that end where the projection
 * puts it: on the right in first angle, and on the left in third. */
static void draw_symbol(title_pen *pen, burin_sheet_angle angle, vec2 centre) {
    const double radius = 3, apart = 4.5;
    double side = angle == BURIN_SHEET_FIRST_ANGLE ? apart : -apart;
    double narrow = centre.x - side - radius, wide = centre.x - side + radius, y = centre.y;
    const vec2 cone[] = {{narrow, y - radius / 2},
                         {wide, y - radius},
                         {wide, y + radius},
                         {narrow, y + radius / 2},
                         {narrow, y - radius / 2}};
    draw_lines(pen, cone, COUNT_OF(cone), BURIN_LAYER_VISIBLE);
    draw_circle(pen, (vec2){centre.x + side, y}, radius);
    draw_circle(pen, (vec2){centre.x + side, y}, radius / 2);
}

burin_status sheet_add_border(burin_context *context, burin_drawing *drawing,
                              burin_sheet_angle angle, double scale) {
    title_pen pen = {.context = context, .drawing = drawing};
    scale_text ratio = scale_as_ratio(scale);
    vec2 size = vec2_scale(drawing->size, drawing->unit);
    double height = TITLE_HEIGHT * drawing->unit;
    double text_width = (double)strlen(ratio.text) * GLYPH_ADVANCE * LETTER_HEIGHT / GLYPH_HEIGHT;
    double divide = -text_width - 2 * PADDING, left = divide - SYMBOL_WIDTH;

    const vec2 border[] = {{0, 0}, {0, size.y}, {-size.x, size.y}, {-size.x, 0}, {0, 0}};
    const vec2 title[] = {{left, 0}, {left, height}, {0, height}};
    const vec2 divider[] = {{divide, 0}, {divide, height}};
    draw_lines(&pen, border, COUNT_OF(border), BURIN_LAYER_CONTOUR);
    draw_lines(&pen, title, COUNT_OF(title), BURIN_LAYER_VISIBLE);
    draw_lines(&pen, divider, COUNT_OF(divider), BURIN_LAYER_VISIBLE);
    draw_symbol(&pen, angle, (vec2){(left + divide) / 2, height / 2});
    draw_text(&pen, ratio.text, (vec2){divide + PADDING, (height - LETTER_HEIGHT) / 2});
    return pen.status;
}
