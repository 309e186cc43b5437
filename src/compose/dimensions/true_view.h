/* A view along one of the part's axes, in which lengths along the other two are true. */
#ifndef COMPOSE_DIMENSIONS_TRUE_VIEW_H
#define COMPOSE_DIMENSIONS_TRUE_VIEW_H

#include "compose/dimensions/features/cylinder.h"
#include "compose/dimensions/placing/linear.h"

typedef struct true_view {
    const measured_solid *solid; /* that it shows */
    bool shows_hidden;
    int axes[2]; /* that run across the page, and down it */
    int depth_axis;
    double toward_eye; /* along that: 1 or -1 */
    vec2 scale, offset;
    view_plan plan;
} true_view;

/* The frame of a camera that is parallel, and level or looking straight up or down. */
bool frame_of_camera(const burin_camera *camera, const burin_scene *scene, part_frame *frame);

/* Sets the axes and the scale. False if the camera does not look along the frame. */
bool true_view_aim(const drawing_view *source, const part_frame *frame, true_view *seen);

static inline vec2 page_place(const true_view *seen, vec3 point) {
    return (vec2){seen->offset.x + seen->scale.x * vec3_axis(point, seen->axes[0]),
                  seen->offset.y + seen->scale.y * vec3_axis(point, seen->axes[1])};
}

static inline page_box page_bounds(const true_view *seen, box b) {
    vec2 low = page_place(seen, b.low), high = page_place(seen, b.high);
    return (page_box){vec2_min(low, high), vec2_max(low, high)};
}

/* Picture units to one model unit. */
static inline double page_scale(const true_view *seen) { return fabs(seen->scale.x); }

/* The bottom or the left, whichever measures along the axis; or the side opposite. */
static inline view_side side_along(const true_view *seen, int axis, bool is_opposite) {
    bool is_upright = seen->axes[1] == axis;
    return (view_side){is_upright, is_upright == is_opposite};
}

/* Where the extension line of a level starts, and how far inside the outline that is. */
vec2 level_foot(const true_view *seen, view_side side, level place);
double level_inset(const true_view *seen, view_side side, level place);

bool view_sees(const true_view *seen, vec3 point);
bool view_sees_wall_at(const true_view *seen, const cylinder *wall, int bearing);
bool view_sees_wall(const true_view *seen, const cylinder *wall);

/* The bearing, below half a turn, at which a cylinder that lies across the view has its outline. */
static inline int outline_bearing(const true_view *seen, const cylinder *wall) {
    return seen->depth_axis == (wall->axis + 1) % 3 ? BEARINGS / 4 : 0;
}

/* Whether both those lines show. */
bool view_sees_sides(const true_view *seen, const cylinder *wall);

/* Measures between two levels. */
typedef struct level_pair {
    level from, to;
} level_pair;

static inline linear_request request_between(const true_view *seen, view_side side, level_pair ends,
                                             dimension_label label) {
    return (linear_request){side, level_foot(seen, side, ends.from),
                            level_foot(seen, side, ends.to), .label = label};
}

#endif
