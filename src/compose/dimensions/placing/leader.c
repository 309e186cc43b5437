#include "compose/dimensions/placing/leader.h"

#include "base/interval.h"
#include "drawing/text/layout.h"

enum { LENGTHS = 14 };

/* In heights of the text: how far past the outline a leader first bends, and then how much further.
 */
static const double LEAST_REACH = 1.6, REACH_STEP = 1, SHELF_MARGIN = 0.5;
/* Under a shelf, so that it does not pass for a dimension line. */
static const double SHELF_CLEARANCE = 0.8;
/* The lengths that a leader would rather add than do these things. */
static const double CROSS_LEADER = 30, CROSS_DIMENSION = 10, CROSS_EXTENSION = 3, BEND_BACK = 6;
static const double CROWD = 12;
static const double LIE_NEAR_AN_AXIS = 4, POINT_NEAR_ANOTHER = 12, CROSS_CIRCLE = 15;

leader_search leader_begin(const view_plan *plan, dimension_kind kind,
                           const dimension_label *label) {
    return (leader_search){plan,
                           {.record = {kind, .label = *label},
                            .line_count = 2,
                            .arrow_count = 1,
                            .text_width = text_width(label_joined(label).text, plan->text_height)},
                           INFINITY};
}

static vec2 tip_of(const leader_offer *offer) {
    return vec2_step(offer->circle.centre, offer->outward, offer->circle.radius);
}

static vec2 way_of(const leader_offer *offer) {
    return vec2_scale(offer->outward, offer->from_inside ? -1 : 1);
}

/* From the tip to where the leader is clear of the outline. */
static double least_length(const view_plan *plan, const leader_offer *offer) {
    page_box clear = page_box_grown(plan->outline, LEAST_REACH * plan->text_height);
    vec2 tip = tip_of(offer), way = way_of(offer);
    interval inside = {0, INFINITY};
    inside = interval_within(inside, tip.x, way.x, (interval){clear.low.x, clear.high.x});
    return interval_within(inside, tip.y, way.y, (interval){clear.low.y, clear.high.y}).to;
}

/* A slope of 45 degrees is least like the lines of the part. */
static double fixed_cost(const view_plan *plan, const leader_offer *offer) {
    double squareness = 1 - 2 * fabs(offer->outward.x * offer->outward.y);
    return (offer->penalty + LIE_NEAR_AN_AXIS * squareness) * plan->text_height;
}

bool leader_may_win(const leader_search *search, const leader_offer *offer) {
    return least_length(search->plan, offer) + fixed_cost(search->plan, offer) < search->cost;
}

/* The text lies on a level shelf, to the right of the bend if `sense` is 1. */
static void lay_out(const leader_offer *offer, double length, double sense, double height,
                    placed_dimension *made) {
    vec2 tip = tip_of(offer), way = way_of(offer), bend = vec2_step(tip, way, length);
    double margin = SHELF_MARGIN * height;
    bool is_diameter = made->record.kind == DIMENSION_DIAMETER;
    made->record.from = vec2_mix(offer->circle.centre, tip, is_diameter ? -1 : 0);
    made->record.to = tip;
    made->record.through = bend;
    made->lines[0] = (page_line){tip, bend};
    made->lines[1] = (page_line){bend, {bend.x + sense * (made->text_width + margin), bend.y}};
    made->arrows[0] = (arrow){tip, vec2_scale(way, -1)};
    made->text_place =
        (vec2){bend.x + sense * (made->text_width / 2 + margin), bend.y - TEXT_GAP * height};
    made->core = page_box_with((page_box){bend, bend},
                               (vec2){made->lines[1].to.x, bend.y + SHELF_CLEARANCE * height});
    dimension_set_boxes(made, height);
}

static double crossing_cost(const view_plan *plan, page_line leader) {
    double cost = 0;
    for (const placed_dimension *other = plan->placed.items;
         other < plan->placed.items + plan->placed.count; other++) {
        bool is_leader = other->record.kind >= DIMENSION_DIAMETER;
        for (size_t i = 0; i < other->line_count; i++)
            if (lines_cross(leader, other->lines[i]))
                cost += is_leader ? CROSS_LEADER : i == 0 ? CROSS_DIMENSION : CROSS_EXTENSION;
        for (size_t i = 0; i < other->arrow_count; i++) {
            vec2 head =
                vec2_step(other->arrows[i].tip, other->arrows[i].way, -plan->text_height / 2);
            vec2 size = {1.5 * plan->text_height, 1.5 * plan->text_height};
            if (line_enters_box(leader, page_box_about(head, size)))
                cost += POINT_NEAR_ANOTHER;
        }
    }
    return cost * plan->text_height;
}

/* A circle round the tip has to be crossed, whichever way the leader goes. */
static double circles_cost(const view_plan *plan, page_line leader) {
    vec2 run = vec2_sub(leader.to, leader.from);
    double cost = 0, margin = plan->text_height / 4;
    for (size_t i = 0; i < plan->circles.count; i++) {
        vec2 away = vec2_sub(plan->circles.items[i].centre, leader.from);
        double reach = plan->circles.items[i].radius + margin;
        vec2 miss = vec2_step(away, run, -clamp(vec2_dot(away, run) / vec2_dot(run, run), 0, 1));
        if (vec2_dot(miss, miss) < reach * reach && vec2_dot(away, away) > reach * reach)
            cost += CROSS_CIRCLE;
    }
    return cost * plan->text_height;
}

/* A note among the rows, or in line with another text, may be read as part of that. */
static double crowding_cost(const view_plan *plan, page_box text) {
    vec2 gap = {plan->text_height, 0};
    page_box wide = {vec2_sub(text.low, gap), vec2_add(text.high, gap)};
    for (const placed_dimension *other = plan->placed.items;
         other < plan->placed.items + plan->placed.count; other++)
        if (page_boxes_overlap(wide, other->text) ||
            (other->record.kind < DIMENSION_DIAMETER &&
             page_boxes_overlap(text, page_box_with(other->core, other->record.from))))
            return CROWD * plan->text_height;
    return 0;
}

static void try_shelf(leader_search *search, const leader_offer *offer, double sense,
                      double penalty) {
    const view_plan *plan = search->plan;
    double least = least_length(plan, offer);
    placed_dimension made = search->best;
    for (int step = 0; step < LENGTHS; step++) {
        double length = least + step * REACH_STEP * plan->text_height;
        double cost = length + fixed_cost(plan, offer) + penalty * plan->text_height;
        if (cost >= search->cost)
            return;
        lay_out(offer, length, sense, plan->text_height, &made);
        if (line_enters_box(made.lines[0], made.text) || !plan_has_room(plan, &made, NULL))
            continue;
        double crowding = crowding_cost(plan, made.text);
        cost += crowding + crossing_cost(plan, made.lines[0]) + circles_cost(plan, made.lines[0]);
        if (cost < search->cost) {
            search->best = made;
            search->cost = cost;
        }
        if (crowding == 0)
            return;
    }
}

void leader_try(leader_search *search, const leader_offer *offer) {
    double onward = copysign(1, way_of(offer).x);
    try_shelf(search, offer, onward, 0);
    try_shelf(search, offer, -onward, BEND_BACK);
}
