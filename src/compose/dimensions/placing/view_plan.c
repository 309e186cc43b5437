#include "compose/dimensions/placing/view_plan.h"

#include "base/context.h"
#include "base/interval.h"
#include "drawing/text/layout.h"

/* In heights of the text. */
static const double TEXT_MARGIN = 0.3;

static page_box line_box(page_line line) {
    return (page_box){vec2_min(line.from, line.to), vec2_max(line.from, line.to)};
}

bool line_enters_box(page_line line, page_box b) {
    if (!page_boxes_overlap(line_box(line), b))
        return false;
    vec2 run = vec2_sub(line.to, line.from);
    interval inside = {0, 1};
    inside = interval_within(inside, line.from.x, run.x, (interval){b.low.x, b.high.x});
    inside = interval_within(inside, line.from.y, run.y, (interval){b.low.y, b.high.y});
    return inside.from < inside.to;
}

static bool separates(page_line line, page_line ends) {
    vec2 run = vec2_sub(line.to, line.from);
    return vec2_cross(run, vec2_sub(ends.from, line.from)) *
               vec2_cross(run, vec2_sub(ends.to, line.from)) <
           0;
}

bool lines_cross(page_line a, page_line b) { return separates(a, b) && separates(b, a); }

static burin_status avoid_box(burin_context *context, view_plan *plan, page_box taken) {
    taken = page_box_grown(taken, TEXT_MARGIN * plan->text_height);
    return page_boxes_overlap(taken, plan->cell) ? ARRAY_PUSH(context, &plan->fixed_texts, taken)
                                                 : BURIN_OK;
}

static burin_status avoid_layer(burin_context *context, view_plan *plan,
                                const drawing_layer *layer) {
    for (size_t i = 0; i < layer->paths.count; i++)
        for (size_t j = 1; j < layer->paths.items[i].count; j++) {
            page_line line = {layer->paths.items[i].points[j - 1], layer->paths.items[i].points[j]};
            if (line_enters_box(line, plan->cell))
                TRY(ARRAY_PUSH(context, &plan->fixed_lines, line));
        }
    for (size_t i = 0; i < layer->notes.texts.count; i++) {
        text_box ink = text_box_of(&layer->notes.texts.items[i]);
        TRY(avoid_box(context, plan, (page_box){ink.low, ink.high}));
    }
    for (size_t i = 0; i < layer->notes.solids.count; i++) {
        const solid_shape *shape = &layer->notes.solids.items[i];
        for (size_t j = 0; j < shape->count; j++)
            TRY(ARRAY_PUSH(context, &plan->fixed_lines,
                           (page_line){shape->corners[j], shape->corners[(j + 1) % shape->count]}));
    }
    return BURIN_OK;
}

/* The model's own lines all lie within the outline's box, which no text enters. */
burin_status plan_avoid_drawing(burin_context *context, view_plan *plan,
                                const burin_drawing *drawing) {
    static const burin_layer layers[] = {BURIN_LAYER_CUTTING_LINE, BURIN_LAYER_DIMENSIONS,
                                         BURIN_LAYER_BALLOONS,     BURIN_LAYER_PARTS_LIST,
                                         BURIN_LAYER_LABELS,       BURIN_LAYER_TITLE_BLOCK};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        TRY(avoid_layer(context, plan, &drawing->layers[layers[i]]));
    return BURIN_OK;
}

void plan_free(view_plan *plan) {
    ARRAY_FREE(&plan->fixed_lines);
    ARRAY_FREE(&plan->fixed_texts);
    ARRAY_FREE(&plan->circles);
    ARRAY_FREE(&plan->placed);
}

void dimension_set_boxes(placed_dimension *made, double text_height) {
    vec2 base = made->text_place, width = {made->text_width, text_height};
    page_box ink =
        made->record.kind == DIMENSION_VERTICAL
            ? page_box_about((vec2){base.x - text_height / 2, base.y}, (vec2){width.y, width.x})
            : page_box_about((vec2){base.x, base.y - text_height / 2}, width);
    made->bounds = made->text = page_box_grown(ink, TEXT_MARGIN * text_height);
    for (size_t i = 0; i < made->line_count; i++)
        made->bounds =
            page_box_with(page_box_with(made->bounds, made->lines[i].from), made->lines[i].to);
}

static bool has_line_in(const placed_dimension *made, page_box b) {
    for (size_t i = 0; i < made->line_count; i++)
        if (line_enters_box(made->lines[i], b))
            return true;
    return false;
}

/* A leader may cross a dimension line, as it often must to get past it. */
static bool intrudes(const placed_dimension *a, const placed_dimension *b) {
    bool is_leader = a->record.kind >= DIMENSION_DIAMETER;
    if (has_line_in(a, b->text) || line_enters_box(a->lines[1], b->core))
        return true;
    return !is_leader && line_enters_box(a->lines[2], b->core);
}

static bool collide(const placed_dimension *a, const placed_dimension *b) {
    return page_boxes_overlap(a->bounds, b->bounds) &&
           (page_boxes_overlap(a->text, b->text) || page_boxes_overlap(a->core, b->core) ||
            intrudes(a, b) || intrudes(b, a));
}

static bool avoids_fixed(const view_plan *plan, const placed_dimension *made) {
    for (size_t i = 0; i < plan->fixed_lines.count; i++)
        if (line_enters_box(plan->fixed_lines.items[i], made->text) ||
            line_enters_box(plan->fixed_lines.items[i], made->core))
            return false;
    for (size_t i = 0; i < plan->fixed_texts.count; i++)
        if (page_boxes_overlap(plan->fixed_texts.items[i], made->text) ||
            has_line_in(made, plan->fixed_texts.items[i]))
            return false;
    return true;
}

bool page_box_holds(page_box outer, page_box inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y &&
           inner.high.x <= outer.high.x && inner.high.y <= outer.high.y;
}

bool plan_has_room(const view_plan *plan, const placed_dimension *made,
                   const placed_dimension *ignored) {
    page_box drawn = page_box_grown(plan->outline, CENTRE_LINE_OVERSHOOT * plan->text_height);
    if (!page_box_holds(plan->cell, made->bounds) || page_boxes_overlap(drawn, made->text))
        return false;
    for (size_t i = plan->placed.count; i-- > 0;)
        if (&plan->placed.items[i] != ignored && collide(made, &plan->placed.items[i]))
            return false;
    return avoids_fixed(plan, made);
}

static layer_counts counts_of(const drawing_layer *layer) {
    return (layer_counts){layer->paths.count, layer->notes.solids.count, layer->notes.texts.count};
}

static burin_status draw_dimension(burin_context *context, const placed_dimension *made,
                                   double height, drawing_layer *layer) {
    for (size_t i = 0; i < made->line_count; i++) {
        const vec2 ends[] = {made->lines[i].from, made->lines[i].to};
        TRY(layer_add_path(context, layer, (burin_path){ends, 2, .object = BURIN_NONE}));
    }
    for (const arrow *head = made->arrows; head < made->arrows + made->arrow_count; head++)
        TRY(layer_add_solid(context, layer,
                            solid_arrowhead(head->tip, head->way, ARROW_LENGTH * height)));
    label_text joined = label_joined(&made->record.label);
    return layer_add_text(context, layer,
                          (burin_text){.string = joined.text,
                                       .place = made->text_place,
                                       .height = height,
                                       .angle = made->record.kind == DIMENSION_VERTICAL ? 90 : 0,
                                       .align = BURIN_ALIGN_CENTER});
}

burin_status plan_draw(burin_context *context, const view_plan *plan, burin_drawing *drawing) {
    drawing_layer *layer = &drawing->layers[BURIN_LAYER_DIMENSIONS];
    for (size_t i = 0; i < plan->placed.count; i++) {
        dimension_record record = plan->placed.items[i].record;
        record.first = counts_of(layer);
        TRY(draw_dimension(context, &plan->placed.items[i], plan->text_height, layer));
        record.end = counts_of(layer);
        TRY(ARRAY_PUSH(context, &drawing->dimensions.all, record));
    }
    return BURIN_OK;
}
