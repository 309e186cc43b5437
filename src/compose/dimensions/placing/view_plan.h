/* The dimensions round one view, while they are being placed. All is in picture units. */
#ifndef COMPOSE_DIMENSIONS_VIEW_PLAN_H
#define COMPOSE_DIMENSIONS_VIEW_PLAN_H

#include "compose/dimensions/placing/labels.h"
#include "compose/paper/page_box.h"
#include "drawing/drawing.h"

/* In heights of the text: how far centre lines run past their features. */
static const double CENTRE_LINE_OVERSHOOT = 0.8;

typedef struct page_line {
    vec2 from, to;
} page_line;

typedef struct arrow {
    vec2 tip, way;
} arrow;

/* One of the four sides of a view. */
typedef struct view_side {
    bool is_upright; /* the left or the right, where dimensions are vertical */
    bool is_high;    /* the right or the bottom */
} view_side;

typedef struct placed_dimension {
    dimension_record record;
    /* The dimension line, then the two extension lines; or a leader, then the line under its text.
     */
    page_line lines[3];
    arrow arrows[2];
    size_t line_count, arrow_count;
    vec2 text_place; /* the middle of its baseline */
    double text_width;
    page_box text; /* with the room that it keeps clear */
    page_box
        core; /* round the part of a dimension line, or under the shelf, that no line may cross */
    page_box bounds; /* of all of it */
    view_side side;
    bool is_overall; /* it moves outward to make room for others */
} placed_dimension;

typedef struct view_plan {
    page_box outline, cell;
    double text_height;
    ARRAY(page_line) fixed_lines; /* what else is in the cell */
    ARRAY(page_box) fixed_texts;
    ARRAY(circle2) circles; /* that a leader had better not cross */
    ARRAY(placed_dimension) placed;
} view_plan;

/* Notes the annotations that the drawing already has in the cell. */
burin_status plan_avoid_drawing(burin_context *context, view_plan *plan,
                                const burin_drawing *drawing);
void plan_free(view_plan *plan);

/* Works out `text` and `bounds` from the rest. */
void dimension_set_boxes(placed_dimension *made, double text_height);

/* Whether it lies in the cell with its text outside the outline, no text on a text or a line, and
 * no dimension line on another or across an extension line. `ignored` may be NULL. */
bool plan_has_room(const view_plan *plan, const placed_dimension *made,
                   const placed_dimension *ignored);

bool page_box_holds(page_box outer, page_box inner);
bool line_enters_box(page_line line, page_box b);
bool lines_cross(page_line a, page_line b);

/* Adds all that is placed to the drawing. */
burin_status plan_draw(burin_context *context, const view_plan *plan, burin_drawing *drawing);

#endif
