#include "compose/line_labels.h"

#include "base/context.h"
#include "base/interval.h"
#include "drawing/text/layout.h"

#include <stdlib.h>

enum { MOST_TRIED = 600 };

/* In heights of the text: the room that is kept round it, and from its middle to its line. */
static const double CLEARANCE = 0.25, STAND_OFF = 1;

/* A text's rectangle, with its clearance. */
typedef struct turned_box {
    vec2 centre, along, half;
    page_box bounds;
} turned_box;

static turned_box box_round(const burin_text *text) {
    text_box ink = text_box_of(text);
    vec2 size = {vec2_distance(ink.corners[0], ink.corners[1]),
                 vec2_distance(ink.corners[1], ink.corners[2])};
    double clear = CLEARANCE * text->height;
    return (turned_box){vec2_mix(ink.corners[0], ink.corners[2], 0.5),
                        vec2_unit(vec2_sub(ink.corners[1], ink.corners[0])),
                        vec2_step((vec2){clear, clear}, size, 0.5),
                        page_box_grown((page_box){ink.low, ink.high}, clear)};
}

static vec2 in_box(const turned_box *rectangle, vec2 point) {
    vec2 offset = vec2_sub(point, rectangle->centre);
    return (vec2){vec2_dot(rectangle->along, offset), vec2_cross(rectangle->along, offset)};
}

static bool is_crossed(const turned_box *rectangle, vec2 from, vec2 to) {
    if (!page_boxes_overlap(rectangle->bounds, (page_box){vec2_min(from, to), vec2_max(from, to)}))
        return false;
    vec2 a = in_box(rectangle, from), b = in_box(rectangle, to), half = rectangle->half;
    interval inside = {0, 1};
    return interval_keep_positive(&inside, half.x - a.x, half.x - b.x) &&
           interval_keep_positive(&inside, half.x + a.x, half.x + b.x) &&
           interval_keep_positive(&inside, half.y - a.y, half.y - b.y) &&
           interval_keep_positive(&inside, half.y + a.y, half.y + b.y);
}

static size_t conflicts_in(const drawing_layer *layer, const turned_box *rectangle) {
    size_t count = 0;
    for (size_t i = 0; i < layer->paths.count; i++) {
        const burin_path *path = &layer->paths.items[i];
        for (size_t j = 1; j < path->count; j++)
            count += is_crossed(rectangle, path->points[j - 1], path->points[j]);
    }
    for (size_t i = 0; i < layer->notes.texts.count; i++) {
        text_box other = text_box_of(&layer->notes.texts.items[i]);
        for (int k = 0; k < 4; k++)
            count += is_crossed(rectangle, other.corners[k], other.corners[(k + 1) % 4])
                         ? LABEL_CLASH
                         : 0;
    }
    return count;
}

size_t label_conflicts(const burin_drawing *drawing, page_box room, const burin_text *text) {
    turned_box rectangle = box_round(text);
    page_box both = page_box_with(page_box_with(room, rectangle.bounds.low), rectangle.bounds.high);
    size_t count =
        vec2_equal(both.low, room.low) && vec2_equal(both.high, room.high) ? 0 : LABEL_CLASH;
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        if (!layer_is_filled(layer) && layer != BURIN_LAYER_HATCH)
            count += conflicts_in(&drawing->layers[layer], &rectangle);
    return count;
}

typedef struct spot {
    vec2 place, along;
    double reach; /* of the line there, along the label's way */
    size_t order;
} spot;

typedef ARRAY(spot) spot_array;

/* The side that is less far out comes first: inside the tip of an outline. */
static burin_status add_both_sides(burin_context *context, const line_label *label, vec2 point,
                                   vec2 along, spot_array *spots) {
    vec2 across = {-along.y, along.x};
    double off = STAND_OFF * label->height * (vec2_dot(across, label->way) > 0 ? -1 : 1);
    for (int side = 1; side >= -1; side -= 2)
        TRY(ARRAY_PUSH(context, spots,
                       (spot){vec2_step(point, across, side * off), along,
                              vec2_dot(point, label->way), spots->count}));
    return BURIN_OK;
}

/* About one text's height apart, and always at the middle of a long segment. */
static burin_status add_spots(burin_context *context, const line_label *label,
                              const burin_path *path, spot_array *spots) {
    vec2 from = path->points[0];
    for (size_t i = 1; i < path->count; i++) {
        vec2 to = path->points[i];
        double length = vec2_distance(from, to);
        if (length < label->height && i + 1 < path->count)
            continue;
        int count = 2 * (int)(length / label->height / 2) + 1;
        for (int k = 0; k < count && length > 0; k++)
            TRY(add_both_sides(context, label, vec2_mix(from, to, (k + 0.5) / count),
                               vec2_unit(vec2_sub(to, from)), spots));
        from = to;
    }
    return BURIN_OK;
}

static int farthest_first(const void *first, const void *second) {
    const spot *a = first, *b = second;
    if (a->reach != b->reach)
        return a->reach < b->reach ? 1 : -1;
    return (a->order > b->order) - (a->order < b->order);
}

/* It reads from the bottom of the page, or from its right. */
static burin_text text_at(const line_label *label, const spot *chosen) {
    double angle = vec2_angle((vec2){chosen->along.x, -chosen->along.y});
    return (burin_text){.string = label->string,
                        .place = chosen->place,
                        .height = label->height,
                        .angle = angle + (angle > 91     ? -180
                                          : angle <= -89 ? 180
                                                         : 0),
                        .align = BURIN_ALIGN_CENTER,
                        .vertical_align = BURIN_ALIGN_MIDDLE};
}

/* Level, just past the line's farthest point. */
static burin_text text_at_tip(const line_label *label) {
    vec2 way = vec2_unit(label->way), tip = label->paths[0].points[0];
    for (const burin_path *path = label->paths; path < label->paths + label->path_count; path++)
        for (size_t i = 0; i < path->count; i++)
            tip = vec2_dot(path->points[i], way) > vec2_dot(tip, way) ? path->points[i] : tip;
    burin_text text = text_at(label, &(spot){.place = tip, .along = {1, 0}});
    vec2 half = box_round(&text).half;
    double to_side = 1 / greater(greater(fabs(way.x) / half.x, fabs(way.y) / half.y), 1 / half.x);
    text.place = vec2_step(tip, way, to_side + CLEARANCE * label->height);
    return text;
}

static burin_status add_best(burin_context *context, burin_drawing *drawing,
                             const line_label *label, spot_array *spots) {
    qsort(spots->items, spots->count, sizeof(spot), farthest_first);
    burin_text best = text_at_tip(label);
    size_t fewest = label_conflicts(drawing, label->room, &best);
    for (size_t i = 0; i < spots->count && i < MOST_TRIED && fewest > 0; i++) {
        burin_text text = text_at(label, &spots->items[i]);
        size_t conflicts = label_conflicts(drawing, label->room, &text);
        if (conflicts < fewest) {
            fewest = conflicts;
            best = text;
        }
    }
    return fewest < LABEL_CLASH
               ? layer_add_text(context, &drawing->layers[BURIN_LAYER_LABELS], best)
               : BURIN_OK;
}

burin_status line_label_add(burin_context *context, burin_drawing *drawing,
                            const line_label *label) {
    spot_array spots = {0};
    burin_status status = BURIN_OK;
    for (size_t i = 0; i < label->path_count && status == BURIN_OK; i++)
        status = add_spots(context, label, &label->paths[i], &spots);
    if (status == BURIN_OK && spots.count > 0)
        status = add_best(context, drawing, label, &spots);
    ARRAY_FREE(&spots);
    return status;
}
