#include "compose/paper/plan_marks.h"

#include "compose/paper/paper.h"
#include "drawing/text/layout.h"

#include <stdio.h>

static const double LONGEST_BAR = 60, BAR_THICKNESS = 1.6, BAR_INSET = 5, LETTERS = 2.5;

typedef struct length_unit {
    const char *name;
    double millimetres;
} length_unit;

/* The largest that `length` holds two of, so that the bar's numbers stay short. */
static length_unit unit_for(double length, bool in_feet) {
    static const length_unit metric[] = {{"km", 1e6}, {"m", 1e3}, {"mm", 1}, {"\u00B5m", 1e-3}};
    static const length_unit imperial[] = {{"ft", 304.8}, {"in", 25.4}};
    const length_unit *unit = in_feet ? imperial : metric;
    const length_unit *last = unit + (in_feet ? COUNT_OF(imperial) : COUNT_OF(metric)) - 1;
    while (unit < last && length < 2 * unit->millimetres)
        unit++;
    return *unit;
}

/* Of one or two significant digits. printf's own decimal point would follow the locale. */
static scale_text number_text(double value) {
    scale_text number;
    int places = 0;
    for (; places < 12 && fabs(value - round(value)) > 1e-6 * value; places++)
        value *= 10;
    long long digits = llround(lesser(value, 1e18)), one = llround(pow(10, places));
    snprintf(number.text, sizeof number.text, places > 0 ? "%lld.%0*lld" : "%lld", digits / one,
             places, digits % one);
    return number;
}

static void draw_step(page_pen *pen, vec2 start, double length) {
    double right = start.x + length, bottom = start.y + BAR_THICKNESS;
    pen_solid(pen, (solid_shape){{start, {right, start.y}, {right, bottom}, {start.x, bottom}}, 4});
}

void draw_scale_bar(page_pen *pen, page_box place, double scale, bool in_feet) {
    length_unit unit = unit_for(LONGEST_BAR / scale, in_feet);
    double whole = standard_scale(LONGEST_BAR / scale / unit.millimetres);
    int steps = standard_scale(whole * 0.75) < whole * 0.45 ? 5 : 2; /* 5 in fives, and 1 or 2 */
    double length = whole * unit.millimetres * scale, step = length / steps;
    vec2 start = {place.low.x + BAR_INSET, place.high.y - BAR_INSET};
    pen_box(pen, (page_box){start, {start.x + length, start.y + BAR_THICKNESS}});
    for (int i = 0; i < steps; i += 2)
        draw_step(pen, (vec2){start.x + i * step, start.y}, step);
    scale_text last = number_text(whole);
    double baseline = start.y - LETTERS / 2, widest = text_width(last.text, LETTERS);
    for (int i = 0; i <= steps; i += step > widest + LETTERS / 2 ? 1 : steps)
        pen_text(pen, number_text(whole * i / steps).text, (vec2){start.x + i * step, baseline},
                 LETTERS, BURIN_ALIGN_CENTER);
    pen_text(pen, unit.name, (vec2){start.x + length + widest / 2 + LETTERS / 2, baseline}, LETTERS,
             BURIN_ALIGN_LEFT);
}

void draw_north_arrow(page_pen *pen, page_box place, vec2 north) {
    const double radius = 5.5, letter = 3, to_letter = 8.3;
    vec2 centre = page_box_centre(place), across = {-north.y, north.x};
    vec2 tip = vec2_step(centre, north, radius), notch = vec2_step(centre, north, -0.45 * radius);
    vec2 tail = vec2_step(centre, north, -0.9 * radius);
    vec2 right = vec2_step(tail, across, 0.435 * radius);
    vec2 left = vec2_step(tail, across, -0.435 * radius);
    const vec2 needle[] = {tip, right, notch, left, tip};
    pen_circle(pen, centre, radius);
    pen_polyline(pen, needle, COUNT_OF(needle));
    pen_solid(pen, (solid_shape){{tip, notch, left}, 3});
    vec2 middle = vec2_step(centre, north, to_letter);
    pen_text(pen, "N", (vec2){middle.x, middle.y + letter / 2}, letter, BURIN_ALIGN_CENTER);
}
