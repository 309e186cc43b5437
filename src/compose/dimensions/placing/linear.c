#include "compose/dimensions/placing/linear.h"

#include "base/context.h"
#include "base/interval.h"
#include "drawing/text/layout.h"

enum { MOST_ROWS = 7 };

/* In heights of the text. A row's text lies above its line, or left of it. */
static const double FIRST_ROW = 2.6, ROW_PITCH = 2.2, ROW_TEXT = 1.75;
static const double TEXT_CLEARANCE = 0.35, ARROW_TAIL = 0.5;

/* Extension lines that are closer than this pass for one. */
static const double LEAST_SEPARATION = 0.2;

typedef enum text_position { TEXT_INSIDE, TEXT_BEFORE, TEXT_AFTER } text_position;

static double along_of(view_side side, vec2 point) { return side.is_upright ? point.y : point.x; }
static double across_of(view_side side, vec2 point) { return side.is_upright ? point.x : point.y; }
static double outward_of(view_side side) { return side.is_high ? 1 : -1; }

static vec2 point_on(view_side side, double along, double across) {
    return side.is_upright ? (vec2){across, along} : (vec2){along, across};
}

static double edge_of(view_side side, page_box b) {
    return across_of(side, side.is_high ? b.high : b.low);
}

double rows_room(int rows, bool has_text_outside) {
    return FIRST_ROW + (rows - 1) * ROW_PITCH + (has_text_outside ? ROW_TEXT : EXTENSION_OVERSHOOT);
}

static int side_rows(const view_plan *plan, view_side side) {
    double room = outward_of(side) * (edge_of(side, plan->cell) - edge_of(side, plan->outline)) /
                  plan->text_height;
    return (int)clamp(floor((room - rows_room(1, !side.is_high)) / ROW_PITCH) + 1, 0, MOST_ROWS);
}

static page_line extension_line(view_side side, vec2 from, double row, double height) {
    double along = along_of(side, from), outward = outward_of(side) * height;
    return (page_line){point_on(side, along, across_of(side, from) + outward * EXTENSION_GAP),
                       point_on(side, along, row + outward * EXTENSION_OVERSHOOT)};
}

/* Arrowheads that do not fit between the extension lines point in from outside. */
static void lay_out(const view_plan *plan, int row, text_position position,
                    placed_dimension *made) {
    view_side side = made->side;
    double height = plan->text_height, head = ARROW_LENGTH * height, half = made->text_width / 2;
    double across =
        edge_of(side, plan->outline) + outward_of(side) * height * (FIRST_ROW + row * ROW_PITCH);
    interval span = {along_of(side, made->record.from), along_of(side, made->record.to)};
    bool heads_fit = span.to - span.from > 2.2 * head;
    double tail = heads_fit ? 0 : head + ARROW_TAIL * height;
    double lead = greater(tail, 2 * TEXT_CLEARANCE * height) + half;
    double middle = position == TEXT_INSIDE   ? mix(span.from, span.to, 0.5)
                    : position == TEXT_BEFORE ? span.from - lead
                                              : span.to + lead;
    interval core = {lesser(span.from, middle - half), greater(span.to, middle + half)};
    made->lines[0] = (page_line){point_on(side, lesser(core.from, span.from - tail), across),
                                 point_on(side, greater(core.to, span.to + tail), across)};
    made->lines[1] = extension_line(side, made->record.from, across, height);
    made->lines[2] = extension_line(side, made->record.to, across, height);
    made->arrows[0] =
        (arrow){point_on(side, span.from, across), point_on(side, heads_fit ? -1 : 1, 0)};
    made->arrows[1] =
        (arrow){point_on(side, span.to, across), point_on(side, heads_fit ? 1 : -1, 0)};
    made->record.through = made->arrows[1].tip;
    made->text_place = point_on(side, middle, across - TEXT_GAP * height);
    /* Neighbours in a chain share an extension line. */
    double inset = height / 50, thickness = height / 4;
    made->core = (page_box){point_on(side, core.from + inset, across - thickness),
                            point_on(side, core.to - inset, across + thickness)};
    dimension_set_boxes(made, height);
}

static bool text_fits_inside(const view_plan *plan, const placed_dimension *made) {
    return along_of(made->side, vec2_sub(made->record.to, made->record.from)) >=
           made->text_width + 2 * TEXT_CLEARANCE * plan->text_height;
}

static bool is_on_side(const placed_dimension *one, view_side side) {
    return one->record.kind < DIMENSION_DIAMETER && one->side.is_upright == side.is_upright &&
           one->side.is_high == side.is_high;
}

static placed_dimension *overall_on(const view_plan *plan, view_side side) {
    for (size_t i = 0; i < plan->placed.count; i++)
        if (plan->placed.items[i].is_overall && is_on_side(&plan->placed.items[i], side))
            return &plan->placed.items[i];
    return NULL;
}

int side_free_rows(const view_plan *plan, view_side side) {
    return side_rows(plan, side) - (overall_on(plan, side) != NULL);
}

/* Moves an overall size to the first row that has room for it, or leaves it. */
static bool move_outward(const view_plan *plan, placed_dimension *overall) {
    placed_dimension moved = *overall;
    bool fits = text_fits_inside(plan, &moved);
    for (int row = 0, rows = side_rows(plan, moved.side); row < rows; row++)
        for (text_position at = fits ? TEXT_INSIDE : TEXT_BEFORE; at <= TEXT_AFTER; at++) {
            lay_out(plan, row, at, &moved);
            if (plan_has_room(plan, &moved, overall)) {
                *overall = moved;
                return true;
            }
            if (fits)
                break;
        }
    return false;
}

/* The plan has the capacity for one more. */
static bool try_adding(view_plan *plan, const placed_dimension *made) {
    placed_dimension *overall = overall_on(plan, made->side);
    if (!plan_has_room(plan, made, overall))
        return false;
    plan->placed.items[plan->placed.count++] = *made;
    if (!overall || move_outward(plan, overall))
        return true;
    plan->placed.count--;
    return false;
}

static bool are_confused(const view_plan *plan, view_side side, vec2 a, vec2 b) {
    const double rounding = 0.01;
    double gap = fabs(along_of(side, vec2_sub(a, b))) / plan->text_height;
    return gap > rounding * LEAST_SEPARATION && gap < LEAST_SEPARATION;
}

/* Whether a reader can tell what each end measures to. */
static bool has_clear_ends(const view_plan *plan, const linear_request *asked) {
    for (size_t i = 0; i < plan->placed.count; i++) {
        const dimension_record *other = &plan->placed.items[i].record;
        for (int pair = 0; pair < 4 && is_on_side(&plan->placed.items[i], asked->side); pair++)
            if (are_confused(plan, asked->side, pair & 1 ? asked->from : asked->to,
                             pair & 2 ? other->from : other->to))
                return false;
    }
    return true;
}

static bool try_rows(view_plan *plan, text_position position, placed_dimension *made) {
    for (int row = 0, rows = side_rows(plan, made->side); row < rows; row++) {
        lay_out(plan, row, position, made);
        if (try_adding(plan, made))
            return true;
    }
    return false;
}

burin_status place_linear(burin_context *context, view_plan *plan, const linear_request *asked,
                          bool *is_placed) {
    view_side side = asked->side;
    bool is_reversed = along_of(side, asked->from) > along_of(side, asked->to);
    placed_dimension made = {
        .record = {side.is_upright ? DIMENSION_VERTICAL : DIMENSION_HORIZONTAL,
                   is_reversed ? asked->to : asked->from, is_reversed ? asked->from : asked->to,
                   .label = asked->label},
        .line_count = 3,
        .arrow_count = 2,
        .text_width = text_width(label_joined(&asked->label).text, plan->text_height),
        .side = side,
        .is_overall = asked->is_overall};
    TRY(ARRAY_RESERVE(context, &plan->placed, plan->placed.count + 1));
    if (!has_clear_ends(plan, asked))
        *is_placed = false;
    else if (text_fits_inside(plan, &made))
        *is_placed = try_rows(plan, TEXT_INSIDE, &made);
    else
        *is_placed = (asked->overflow != OVERFLOW_NOWHERE &&
                      try_rows(plan, is_reversed ? TEXT_AFTER : TEXT_BEFORE, &made)) ||
                     (asked->overflow == OVERFLOW_EITHER_END &&
                      try_rows(plan, is_reversed ? TEXT_BEFORE : TEXT_AFTER, &made));
    return BURIN_OK;
}
