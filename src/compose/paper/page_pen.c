#include "compose/paper/page_pen.h"

#include "drawing/arcs/arcs.h"

static vec2 on_page(const page_pen *pen, vec2 place) {
    return vec2_step(pen->origin, place, pen->unit);
}

void pen_polyline(page_pen *pen, const vec2 *points, size_t count) {
    vec2 placed[PEN_MOST_POINTS];
    for (size_t i = 0; i < count; i++)
        placed[i] = on_page(pen, points[i]);
    burin_path path = {.points = placed, .count = count, .object = BURIN_NONE};
    if (pen->status == BURIN_OK)
        pen->status = layer_add_path(pen->context, &pen->drawing->layers[pen->layer], path);
}

void pen_line(page_pen *pen, vec2 from, vec2 to) { pen_polyline(pen, (const vec2[]){from, to}, 2); }

void pen_box(page_pen *pen, page_box outline) {
    vec2 low = outline.low, high = outline.high;
    const vec2 corners[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
    pen_polyline(pen, corners, COUNT_OF(corners));
}

void pen_circle(page_pen *pen, vec2 centre, double radius) {
    vec2 points[PEN_MOST_POINTS], placed[PEN_MOST_POINTS];
    for (int i = 0; i < PEN_MOST_POINTS; i++) {
        points[i] = vec2_step(centre, vec2_at_angle(360.0 * i / (PEN_MOST_POINTS - 1)), radius);
        placed[i] = on_page(pen, points[i]);
    }
    pen_polyline(pen, points, PEN_MOST_POINTS);
    circle2 shown = {on_page(pen, centre), radius * pen->unit};
    if (pen->status == BURIN_OK)
        pen->status =
            drawing_add_circle(pen->context, pen->drawing, shown, placed, PEN_MOST_POINTS);
}

void pen_solid(page_pen *pen, solid_shape solid) {
    for (size_t i = 0; i < solid.count; i++)
        solid.corners[i] = on_page(pen, solid.corners[i]);
    if (pen->status == BURIN_OK)
        pen->status = layer_add_solid(pen->context, &pen->drawing->layers[pen->layer], solid);
}

void pen_text(page_pen *pen, const char *string, vec2 place, double height, burin_align align) {
    burin_text text = {.string = string,
                       .place = on_page(pen, place),
                       .height = height * pen->unit,
                       .align = align};
    if (pen->status == BURIN_OK)
        pen->status = layer_add_text(pen->context, &pen->drawing->layers[pen->layer], text);
}
