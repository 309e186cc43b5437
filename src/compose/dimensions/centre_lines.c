#include "compose/dimensions/centre_lines.h"

#include "base/context.h"

#include <stdlib.h>

enum { CIRCLE_SIDES = 180 };

/* In heights of the text. Marks on smaller circles, and lines closer than this on average, would
 * only blacken the view. */
static const double LEAST_RADIUS = 0.16, LEAST_SPACING = 1;

/* A cylinder's axis as one view shows it. */
typedef struct axis_line {
    int way;        /* 0 across the page, 1 down it, or 2 end on */
    vec2 start;     /* end on, the centre */
    page_box reach; /* of the line or the mark */
} axis_line;

typedef ARRAY(axis_line) axis_array;

static burin_status add_line(burin_context *context, drawing_layer *layer, vec2 from, vec2 to) {
    return layer_add_path(context, layer,
                          (burin_path){(const vec2[]){from, to}, 2, .object = BURIN_NONE});
}

/* Each arm starts at the centre, so that dashes and not gaps cross there. */
static burin_status add_mark(burin_context *context, drawing_layer *layer, const axis_line *mark) {
    vec2 centre = mark->start, low = mark->reach.low, high = mark->reach.high;
    const vec2 tips[] = {
        {high.x, centre.y}, {centre.x, high.y}, {low.x, centre.y}, {centre.x, low.y}};
    for (size_t i = 0; i < COUNT_OF(tips); i++)
        TRY(add_line(context, layer, centre, tips[i]));
    return BURIN_OK;
}

static bool needs_axis(const true_view *seen, const cylinder *wall) {
    if (wall->radius * page_scale(seen) < LEAST_RADIUS * seen->plan.text_height)
        return false;
    bool is_end_on = seen->depth_axis == wall->axis;
    if (!cylinder_is_full(wall))
        return is_end_on && has_marked_centre(wall) && view_sees_wall(seen, wall);
    if (seen->shows_hidden)
        return true;
    return is_end_on ? view_sees_wall(seen, wall) : view_sees_sides(seen, wall);
}

static axis_line axis_in(const true_view *seen, const cylinder *wall) {
    if (seen->depth_axis == wall->axis)
        return (axis_line){2, page_place(seen, wall->centre),
                           page_bounds(seen, centre_mark_box(seen, wall))};
    double overshoot = CENTRE_LINE_OVERSHOOT * seen->plan.text_height / page_scale(seen);
    interval kept = box_range(seen->solid->bounds, wall->axis);
    page_box ends = page_bounds(
        seen,
        (box){vec3_with(wall->centre, wall->axis, greater(wall->span.from, kept.from) - overshoot),
              vec3_with(wall->centre, wall->axis, lesser(wall->span.to, kept.to) + overshoot)});
    return (axis_line){seen->axes[1] == wall->axis, ends.low, ends};
}

/* Lines in line come together, in order along it. */
static int compare_axes(const void *first, const void *second) {
    const axis_line *a = first, *b = second;
    if (a->way != b->way)
        return a->way - b->way;
    vec2 gap = vec2_sub(a->start, b->start);
    double across = a->way == 0 ? gap.y : gap.x, along = a->way == 0 ? gap.x : gap.y;
    double order = across != 0 ? across : along;
    return (order > 0) - (order < 0);
}

static bool continues(const axis_line *last, const axis_line *next) {
    if (last->way != next->way)
        return false;
    return last->way == 2   ? vec2_equal(last->start, next->start)
           : last->way == 0 ? last->start.y == next->start.y && next->start.x <= last->reach.high.x
                            : last->start.x == next->start.x && next->start.y <= last->reach.high.y;
}

static void join_axes(axis_array *axes) {
    qsort(axes->items, axes->count, sizeof *axes->items, compare_axes);
    size_t kept = 1;
    for (size_t i = 1; i < axes->count; i++)
        if (continues(&axes->items[kept - 1], &axes->items[i]))
            axes->items[kept - 1].reach =
                page_box_with(page_box_with(axes->items[kept - 1].reach, axes->items[i].reach.low),
                              axes->items[i].reach.high);
        else
            axes->items[kept++] = axes->items[i];
    axes->count = kept;
}

static burin_status draw_axes(const survey *part, const true_view *seen, axis_array *axes,
                              drawing_layer *layer) {
    axes->count = 0;
    for (size_t i = 0; i < part->members.count; i++)
        if (needs_axis(seen, part->members.items[i].wall))
            TRY(ARRAY_PUSH(part->context, axes, axis_in(seen, part->members.items[i].wall)));
    if (axes->count == 0)
        return BURIN_OK;
    join_axes(axes);
    double counts[3] = {0};
    for (size_t i = 0; i < axes->count; i++)
        counts[axes->items[i].way]++;
    vec2 room =
        vec2_scale(page_box_size(seen->plan.outline), 1 / (LEAST_SPACING * seen->plan.text_height));
    for (const axis_line *one = axes->items; one < axes->items + axes->count; one++)
        if (one->way == 2)
            TRY(add_mark(part->context, layer, one));
        else if (counts[one->way] <= 1 + (one->way == 0 ? room.y : room.x))
            TRY(add_line(part->context, layer, one->start, one->reach.high));
    return BURIN_OK;
}

static burin_status draw_pitch_circle(const survey *part, const feature_group *group,
                                      drawing_layer *layer) {
    vec2 points[CIRCLE_SIDES + 1], centre = page_place(group->view, group->hub->centre);
    for (int i = 0; i <= CIRCLE_SIDES; i++)
        points[i] = vec2_step(centre, vec2_at_angle(360.0 * i / CIRCLE_SIDES),
                              group->pitch_radius * page_scale(group->view));
    return layer_add_path(part->context, layer,
                          (burin_path){points, COUNT_OF(points), .object = BURIN_NONE});
}

burin_status draw_centre_lines(const survey *part, drawing_layer *layer) {
    axis_array axes = {0};
    burin_status status = BURIN_OK;
    for (size_t i = 0; i < part->view_count && status == BURIN_OK; i++)
        status = draw_axes(part, &part->views[i], &axes, layer);
    ARRAY_FREE(&axes);
    for (size_t i = 0; i < part->groups.count && status == BURIN_OK; i++)
        if (part->groups.items[i].hub)
            status = draw_pitch_circle(part, &part->groups.items[i], layer);
    return status;
}
