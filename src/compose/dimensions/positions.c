#include "compose/dimensions/positions.h"

#include "base/context.h"

#include <stdlib.h>

enum {
    MOST_POSITIONS = 16, /* along one axis of one view; more cannot be told apart */
    MOST_FROM_DATUM = 4,
    MOST_ON_ONE_SIDE = 3, /* with more, each goes to its nearer side */
    FEWEST_SPACES = 3,    /* of a row that is given by its pitch */
    MOST_LINKS_TRIED = 3
};

typedef struct position {
    level place;
    level row_start; /* if it is the end of a row of equal spaces */
    size_t spaces;   /* or else 0 */
    bool has_axis;   /* a centre line, in the views from the side */
    bool is_placed;
    view_side side;
} position;

/* The positions along one axis of one view. */
typedef struct locating {
    survey *part;
    true_view *view;
    bool is_from_side; /* the view shows the centres as lines */
    int axis;
    level datum;
    text_overflow overflow;
    ARRAY(level) centres;               /* of the group in hand */
    position positions[MOST_POSITIONS]; /* from the datum outward */
    size_t count;
} locating;

static int compare_levels(const void *first, const void *second) {
    const level *a = first, *b = second;
    return (a->at > b->at) - (a->at < b->at);
}

static int compare_descending(const void *first, const void *second) {
    return compare_levels(second, first);
}

static bool is_same(const locating *job, double a, double b) {
    return number_rounded(&job->part->numbers, a - b) == 0;
}

/* It reaches to the tips of the centre mark, and from the side to the ends of the centre line. */
static level centre_of(const locating *job, const cylinder *wall) {
    box reach = centre_mark_box(job->view, wall);
    return (level){vec3_axis(wall->centre, job->axis),
                   {vec3_with(reach.low, wall->axis, wall->span.from),
                    vec3_with(reach.high, wall->axis, wall->span.to)}};
}

/* Each once, in order from the datum's end. */
static burin_status list_centres(locating *job, const feature_group *group) {
    job->centres.count = 0;
    TRY(ARRAY_RESERVE(job->part->context, &job->centres, group->count));
    level *centres = job->centres.items;
    size_t count = 0;
    for (const group_member *one = group->members; one < group->members + group->count; one++)
        if (is_drawn(group, one) && has_marked_centre(one->wall))
            centres[count++] = centre_of(job, one->wall);
    bool descends = job->datum.at == vec3_axis(survey_solid(job->part)->bounds.high, job->axis);
    qsort(centres, count, sizeof *centres, descends ? compare_descending : compare_levels);
    for (size_t i = 0, kept = 0; i < count; i++, job->centres.count = kept)
        if (kept > 0 && centres[kept - 1].at == centres[i].at)
            centres[kept - 1].reach = box_union(centres[kept - 1].reach, centres[i].reach);
        else
            centres[kept++] = centres[i];
    return BURIN_OK;
}

/* How many equal spaces follow a centre; 0 if too few to make a row. */
static size_t spaces_after(const locating *job, size_t first) {
    const level *row = job->centres.items + first;
    size_t spaces = 1, most = job->centres.count - first - 1;
    while (spaces < most &&
           is_same(job, row[spaces + 1].at,
                   mix(row->at, row[spaces].at, (double)(spaces + 1) / (double)spaces)))
        spaces++;
    for (size_t i = 1; i < spaces; i++)
        if (!is_same(job, row[i].at, mix(row->at, row[spaces].at, (double)i / (double)spaces)))
            return 0;
    return spaces >= FEWEST_SPACES ? spaces : 0;
}

static bool needs_no_dimension(const locating *job, double at) {
    interval range = box_range(survey_solid(job->part)->bounds, job->axis);
    return is_same(job, at, job->datum.at) || is_same(job, at, range.from) ||
           is_same(job, at, range.to);
}

static void add_position(locating *job, position added) {
    if (added.spaces == 0 && needs_no_dimension(job, added.place.at))
        return;
    for (position *old = job->positions; old < job->positions + job->count; old++)
        if (is_same(job, old->place.at, added.place.at) &&
            (added.spaces == 0 || (old->spaces == added.spaces &&
                                   is_same(job, old->row_start.at, added.row_start.at)))) {
            old->place.reach = box_union(old->place.reach, added.place.reach);
            return;
        }
    if (job->count == MOST_POSITIONS) {
        job->part->missing.positions++;
        return;
    }
    size_t at = job->count++;
    double distance = fabs(added.place.at - job->datum.at);
    for (; at > 0 && fabs(job->positions[at - 1].place.at - job->datum.at) > distance; at--)
        job->positions[at] = job->positions[at - 1];
    job->positions[at] = added;
}

/* Counts the dimensions that the centres need, and adds them if asked. */
static size_t walk_centres(locating *job, const feature_group *group, bool adds) {
    const level *centres = job->centres.items;
    size_t needed = 0;
    for (size_t i = 0, spaces = 0; i < job->centres.count; i += spaces ? spaces : 1, needed++) {
        if (adds)
            add_position(job, (position){centres[i], centres[i - spaces], .spaces = spaces,
                                         .has_axis = group->kind != GROUP_ARCS});
        spaces = spaces_after(job, i);
    }
    return needed;
}

/* A few positions out of a scatter of hundreds would help nobody. */
static burin_status collect_positions(locating *job) {
    const survey *part = job->part;
    for (size_t i = 0; i < part->groups.count; i++) {
        const feature_group *group = &part->groups.items[i];
        if (group->view != job->view || group->hub)
            continue;
        TRY(list_centres(job, group));
        size_t needed = walk_centres(job, group, false);
        if (needed <= MOST_POSITIONS)
            walk_centres(job, group, true);
        else
            job->part->missing.positions += needed;
    }
    return BURIN_OK;
}

static burin_status place_from(locating *job, position *one, level from, text_overflow overflow) {
    const number_style *numbers = &job->part->numbers;
    double length = one->place.at - from.at;
    linear_request asked =
        request_between(job->view, one->side, (level_pair){from, one->place},
                        one->spaces ? label_of_pitch(numbers, one->spaces, length)
                                    : label_of(numbers, 1, "", length));
    asked.overflow = overflow;
    return one->is_placed
               ? BURIN_OK
               : place_linear(job->part->context, &job->view->plan, &asked, &one->is_placed);
}

static bool can_link(const locating *job, const position *earlier, const position *one) {
    return earlier->is_placed && earlier->side.is_high == one->side.is_high &&
           (earlier->place.at > job->datum.at) == (one->place.at > job->datum.at);
}

/* From the nearest position before it that leaves room for the text, or else from the datum. */
static burin_status place_in_chain(locating *job, position *one) {
    level links[MOST_LINKS_TRIED + 1];
    size_t count = 0;
    for (const position *earlier = one; earlier > job->positions && count < MOST_LINKS_TRIED;)
        if (can_link(job, --earlier, one))
            links[count++] = earlier->place;
    links[count++] = job->datum;
    for (size_t i = 0; i < count; i++)
        TRY(place_from(job, one, links[i], OVERFLOW_NOWHERE));
    TRY(place_from(job, one, links[0], job->overflow));
    return place_from(job, one, job->datum, job->overflow);
}

static bool belongs_on(const locating *job, const position *one, view_side side, bool takes_all) {
    view_side other = {side.is_upright, !side.is_high};
    if (job->is_from_side && !one->has_axis)
        return false;
    return !one->is_placed && (takes_all || level_inset(job->view, side, one->place) <=
                                                level_inset(job->view, other, one->place) +
                                                    job->view->plan.text_height);
}

static burin_status fill_side(locating *job, view_side side, bool takes_all) {
    int count = 0;
    for (size_t i = 0; i < job->count; i++)
        count += belongs_on(job, &job->positions[i], side, takes_all);
    bool from_datum = count <= MOST_FROM_DATUM && count <= side_free_rows(&job->view->plan, side);
    for (position *one = job->positions; one < job->positions + job->count; one++) {
        if (!belongs_on(job, one, side, takes_all))
            continue;
        one->side = side;
        if (one->spaces || from_datum)
            TRY(place_from(job, one, one->spaces ? one->row_start : job->datum, job->overflow));
        if (!one->spaces && !one->is_placed)
            TRY(place_in_chain(job, one));
    }
    return BURIN_OK;
}

/* The bottom or the left, unless the centres are much nearer the other side. */
static view_side first_side(const locating *job) {
    view_side usual = side_along(job->view, job->axis, false);
    view_side other = side_along(job->view, job->axis, true);
    double lead = 0;
    for (const position *one = job->positions; one < job->positions + job->count; one++)
        lead += level_inset(job->view, usual, one->place) -
                2 * level_inset(job->view, other, one->place) - job->view->plan.text_height;
    return lead > 0 && job->count <= MOST_ON_ONE_SIDE ? other : usual;
}

static burin_status fill_sides(locating *job) {
    view_side first = first_side(job), second = {first.is_upright, !first.is_high};
    job->overflow = OVERFLOW_AT_START;
    TRY(fill_side(job, first, job->count <= MOST_ON_ONE_SIDE));
    TRY(fill_side(job, second, true));
    job->overflow = OVERFLOW_EITHER_END;
    TRY(fill_side(job, first, true));
    return fill_side(job, second, true);
}

static burin_status locate(locating *job) {
    burin_status status = collect_positions(job);
    ARRAY_FREE(&job->centres);
    return status == BURIN_OK ? fill_sides(job) : status;
}

/* What found no room beside its own view goes to its centre line in another. */
static burin_status locate_from_side(locating *job) {
    survey *part = job->part;
    int end_on = job->view->depth_axis;
    job->is_from_side = true;
    for (job->view = part->views; job->view < part->views + part->view_count; job->view++)
        if (job->view->shows_hidden && job->view->depth_axis != end_on &&
            job->view->depth_axis != job->axis)
            TRY(fill_sides(job));
    for (size_t i = 0; i < job->count; i++)
        part->missing.positions += !job->positions[i].is_placed;
    return BURIN_OK;
}

burin_status place_positions(survey *part) {
    size_t count = 2 * part->view_count;
    locating *jobs;
    TRY(ALLOCATE(part->context, jobs, count));
    burin_status status = BURIN_OK;
    for (size_t i = 0; i < count && status == BURIN_OK; i++) {
        true_view *seen = &part->views[i / 2];
        int axis = seen->axes[i % 2];
        jobs[i] = (locating){part, seen, .axis = axis, .datum = part->datums[axis]};
        status = locate(&jobs[i]);
    }
    for (size_t i = 0; i < count && status == BURIN_OK; i++)
        status = locate_from_side(&jobs[i]);
    memory_free(jobs);
    return status;
}
