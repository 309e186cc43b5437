#include "scene/parts/fit_axis.h"

/* Beside the count of ways that a neighbour blocks. */
static const double COAXIAL_SCORE = 0.5, OWN_AXIS_FACTOR = 1.75, OWN_AXIS_SCORE = 0.1;
static const double UPRIGHT_SCORE = 0.01;
/* Of a part's size: its two ways out are as short as each other within this. */
static const double SAME_LENGTH = 0.01;

/* A pin in its hole is blocked on all the other axes, and a face on a face at one end of its own.
 */
static double fit_on_axis(unsigned blocked, int axis) {
    unsigned own = blocked >> 2 * axis & 3;
    return own == 3 ? 0 : __builtin_popcount(blocked) + (own != 0);
}

static double axis_score(const fitted_parts *all, uint32_t number, int axis) {
    const contact_graph *graph = all->graph;
    const scene_part *one = &all->parts[number];
    vec3 along = one->bound.axes[axis];
    double score = 0;
    for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++) {
        const scene_part *other = &all->parts[graph->contacts[i].other];
        bool is_coaxial =
            other->is_turned && fabs(vec3_dot(other->bound.axes[0], along)) > SAME_AXIS_COSINE;
        /* Small parts are gone by the time that this one goes. */
        double weight = lesser(other->traits[SHAPE_AREA] / one->traits[SHAPE_AREA], 1);
        double fit = one->is_rounded && other->is_turned
                         ? 0 /* a ball in its race would leave by a different side each time */
                         : fit_on_axis(graph->contacts[i].blocked, axis);
        if (graph->contacts[i].fits)
            score += weight * (fit + COAXIAL_SCORE * is_coaxial);
    }
    if (one->is_turned && axis == 0)
        score = OWN_AXIS_FACTOR * score + OWN_AXIS_SCORE;
    return score + UPRIGHT_SCORE * fabs(vec3_dot(along, all->up));
}

int fit_axis(const fitted_parts *all, uint32_t number, unsigned allowed) {
    int best = 0;
    double highest = -1;
    for (int axis = 0; axis < 3; axis++) {
        double score = allowed >> axis & 1 ? axis_score(all, number, axis) : -1;
        best = score > highest ? axis : best;
        highest = greater(score, highest);
    }
    return best;
}

bool leaves_forward(const fitted_parts *all, uint32_t number, int axis, const bool *is_taken) {
    const contact_graph *graph = all->graph;
    const scene_part *one = &all->parts[number];
    vec3 along = one->bound.axes[axis];
    interval span = {INFINITY, -INFINITY};
    for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++) {
        const envelope *other = &all->parts[graph->contacts[i].other].bound;
        double middle = vec3_dot(vec3_sub(other->centre, one->bound.centre), along);
        if (graph->contacts[i].fits && !is_taken[graph->contacts[i].other])
            span = (interval){lesser(span.from, middle - envelope_reach(other, along)),
                              greater(span.to, middle + envelope_reach(other, along))};
    }
    double same_length = (one->is_rounded ? 1 : SAME_LENGTH) * one->size;
    if (fabs(span.from + span.to) > same_length)
        return span.from + span.to < 0;
    double beyond_largest =
        vec3_dot(vec3_sub(one->bound.centre, all->parts[graph->by_size[0]].bound.centre), along);
    if (fabs(beyond_largest) > same_length)
        return beyond_largest > 0;
    /* It goes up, or else to the right and the front, where the usual view is from. */
    vec3 front = vec3_cross((vec3){1, 0, 0}, all->up);
    return vec3_dot(along, vec3_add(vec3_step((vec3){0.3, 0, 0}, front, 0.2), all->up)) > 0;
}
