/* All that is known of a part and its views, before any dimension is placed. */
#ifndef COMPOSE_DIMENSIONS_SURVEY_H
#define COMPOSE_DIMENSIONS_SURVEY_H

#include "compose/dimensions/features/steps.h"
#include "compose/dimensions/true_view.h"
#include "compose/paper/page_layout.h"

/* In order of importance. */
typedef enum group_kind { GROUP_HOLES, GROUP_BOSSES, GROUP_ARCS } group_kind;

typedef struct group_member {
    const cylinder *wall;
    double likeness[7]; /* the same for all in its group */
    bool is_visible;    /* in its group's view */
} group_member;

/* Cylinders that one note describes. */
typedef struct feature_group {
    group_kind kind;
    group_member *members;
    size_t count, visible_count;
    double area;
    true_view *view;     /* that shows most of them end on, if only as hidden lines; or NULL */
    const cylinder *hub; /* round which they are equally spaced, on a pitch circle; or NULL */
    double pitch_radius;
} feature_group;

/* Dimensions for which there is no room. */
typedef struct shortfall {
    size_t sizes, diameters, positions, radii, steps;
} shortfall;

typedef struct survey {
    burin_context *context;
    measured_solid whole, cut;
    true_view views[PAGE_MOST_VIEWS];
    size_t view_count;
    bool shows_hidden; /* in any view but a section */
    number_style numbers;

    cylinder_list cylinders;
    step_array steps;
    ARRAY(group_member) members;
    ARRAY(feature_group) groups; /* the most important first */
    const feature_group *turned; /* the bosses that are the outline of a turned part; or NULL */
    const cylinder *turned_wall;
    level datums[3]; /* that positions are measured from */
    shortfall missing;
} survey;

/* The solid that overall sizes are taken from: the cut one only if no view shows it whole. */
static inline const measured_solid *survey_solid(const survey *part) {
    return part->views[0].solid;
}

/* Fills in all that follows from the views. */
burin_status survey_features(survey *part);
void survey_free(survey *part);

/* Whether a cylinder's diameter is the part's overall size along an axis. */
bool spans_part(const survey *part, const cylinder *wall, int axis);

/* Holes, bosses and the ends of slots have centres that are marked and located; corners do not. */
static inline bool has_marked_centre(const cylinder *wall) {
    return cylinder_sweep(wall) >= BEARINGS / 2 - 1;
}

static inline bool is_drawn(const feature_group *group, const group_member *member) {
    return group->view &&
           (member->is_visible || (group->kind != GROUP_ARCS && group->view->shows_hidden));
}

/* What a centre mark fills. A small one runs less far past its circle, and none goes farther than
 * that past the outline. */
box centre_mark_box(const true_view *seen, const cylinder *wall);

#endif
