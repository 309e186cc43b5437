#include "compose/paper/cutting_line.h"

#include "base/context.h"
#include "base/interval.h"
#include "scene/sections/cut.h"

/* Millimetres. */
static const double OVERSHOOT = 5, ARROW = 8, ARROWHEAD = 4, LETTERS = 4, CAPTION_LETTERS = 5;

/* Millimetres from the line to the middle of a letter. */
static const double END_REACH = 11;

/* The cosine within which a plane is edge-on, as far as a drawing shows. */
static const double EDGE_ON = 1e-3;

static double tilt(const sheet_view *whole, const sheet_view *section) {
    return greater(fabs(vec3_dot(whole->axes.forward, section->axes.forward)), EDGE_ON);
}

static double area_of(const sheet_view *part) {
    return page_box_size(part->outline).x * page_box_size(part->outline).y;
}

size_t cutting_line_choose_view(const sheet_view *views, size_t count, const sheet_view *section) {
    const double clearly_more = 1.001;
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        double own = tilt(&views[i], section), least = tilt(&views[best], section);
        if (own < least ||
            (own == least && area_of(&views[i]) > clearly_more * area_of(&views[best])))
            best = i;
    }
    return best;
}

double cutting_line_room(const sheet_view *whole, const sheet_view *section) {
    double across = fabs(vec3_dot(whole->axes.right, section->axes.forward));
    double down = fabs(vec3_dot(whole->axes.up, section->axes.forward));
    return OVERSHOOT + LETTERS + (lesser(across, down) > EDGE_ON ? END_REACH : 0);
}

static vec2 in_millimetres(const page_pen *pen, const sheet_view *part, vec2 place) {
    return vec2_scale(vec2_step(part->anchor, place, part->scale), 1 / pen->unit);
}

/* The arrow points the way that the section looks. Its letter keeps within the view's room. */
static void draw_end(page_pen *pen, vec2 end, vec2 sight, page_box room) {
    vec2 tip = vec2_step(end, sight, ARROW);
    pen_line(pen, end, vec2_step(tip, sight, -ARROWHEAD)); /* too short to be dashed */
    pen_solid(pen, solid_arrowhead(tip, sight, ARROWHEAD));
    page_box allowed = page_box_grown(room, -LETTERS / 2);
    vec2 middle = vec2_step(end, sight, END_REACH);
    vec2 kept = vec2_min(vec2_max(middle, allowed.low), allowed.high);
    if (vec2_distance(kept, middle) > LETTERS / 8)
        middle = vec2_step(end, sight, -0.75 * LETTERS);
    pen_text(pen, "A", (vec2){middle.x, middle.y + LETTERS / 2}, LETTERS, BURIN_ALIGN_CENTER);
}

/* The part of a line that lies in a box. */
static interval within(vec2 through, vec2 along, page_box bounds) {
    interval range = {-INFINITY, INFINITY};
    range = interval_within(range, through.x, along.x, (interval){bounds.low.x, bounds.high.x});
    return interval_within(range, through.y, along.y, (interval){bounds.low.y, bounds.high.y});
}

/* A slanting line runs on until its letters, which follow `beside`, are outside too. */
static interval clear_of_outline(interval range, vec2 beside, vec2 along, page_box outline) {
    interval other = within(beside, along, page_box_grown(outline, OVERSHOOT));
    return other.from < other.to
               ? (interval){lesser(range.from, other.from), greater(range.to, other.to)}
               : range;
}

/* Where the plane is not edge-on, the line is its trace at the depth of the model's centre. */
void draw_cutting_line(page_pen *pen, const sheet_view *whole, const sheet_view *section) {
    const cut_plane *cutting = &section->scene->cut->plane;
    vec2 slope = {-vec3_dot(cutting->normal, whole->axes.right),
                  vec3_dot(cutting->normal, whole->axes.up)};
    vec2 sight = vec2_unit(slope), along = {-sight.y, sight.x};
    double height = vec3_dot(cutting->normal, vec3_sub(whole->centre, cutting->origin));
    vec2 through = in_millimetres(pen, whole, vec2_scale(sight, height / vec2_length(slope)));
    page_box outline = {in_millimetres(pen, whole, whole->outline.low),
                        in_millimetres(pen, whole, whole->outline.high)};
    interval range = within(through, along, page_box_grown(outline, OVERSHOOT));
    if (!(range.from < range.to))
        return; /* the plane passes the model by, which has been warned of */
    range = clear_of_outline(range, vec2_step(through, sight, END_REACH), along, outline);
    vec2 from = vec2_step(through, along, range.from), to = vec2_step(through, along, range.to);
    page_box cell = {vec2_scale(whole->cell.low, 1 / pen->unit),
                     vec2_scale(whole->cell.high, 1 / pen->unit)};
    pen->layer = BURIN_LAYER_CUTTING_LINE;
    pen_line(pen, from, to);
    draw_end(pen, from, sight, cell);
    draw_end(pen, to, sight, cell);
}

void warn_of_cutting_line(burin_context *context, const sheet_view *whole,
                          const sheet_view *section) {
    if (tilt(whole, section) > EDGE_ON)
        context_warn(context, "no view sees the section's plane edge-on, so its cutting line "
                              "is true only halfway through the model");
}

void draw_section_caption(page_pen *pen, const sheet_view *section) {
    vec2 middle = in_millimetres(pen, section, page_box_centre(section->outline));
    double baseline = section->cell.low.y / pen->unit - CAPTION_LETTERS / 2;
    pen->layer = BURIN_LAYER_LABELS;
    pen_text(pen, "A-A", (vec2){middle.x, baseline}, CAPTION_LETTERS, BURIN_ALIGN_CENTER);
}
