#include "compose/dimensions/survey.h"

#include "base/context.h"
#include "compose/dimensions/features/cylinders.h"

#include <stdlib.h>

/* An arc is worth a radius if it turns this far, and is no lettering or broken edge: its length is
 * this share of the part's, and its radius this share of the text's height. */
enum { LEAST_SWEEP = BEARINGS / 8 };
static const double LEAST_LENGTH = 0.04, LEAST_RADIUS = 0.15;

/* Of the steps, from the largest. */
enum { MOST_FACES_TRIED = 64 };

box centre_mark_box(const true_view *seen, const cylinder *wall) {
    double overshoot = CENTRE_LINE_OVERSHOOT * seen->plan.text_height / page_scale(seen);
    double arm = wall->radius + lesser(overshoot, wall->radius / 2);
    vec3 half = {arm, arm, arm}, margin = {overshoot, overshoot, overshoot};
    vec3 low = vec3_max(vec3_sub(wall->centre, half), vec3_sub(seen->solid->bounds.low, margin));
    vec3 high = vec3_min(vec3_add(wall->centre, half), vec3_add(seen->solid->bounds.high, margin));
    return (box){vec3_with(low, wall->axis, 0), vec3_with(high, wall->axis, 0)};
}

static double length_of(const cylinder *wall) { return wall->span.to - wall->span.from; }

static group_kind kind_of(const cylinder *wall) {
    return !cylinder_is_full(wall) ? GROUP_ARCS : wall->is_hollow ? GROUP_HOLES : GROUP_BOSSES;
}

/* In an assembly, a shaft's diameter serves for the hole that it fills. The list has it just
 * before.
 */
static bool is_filled(const survey *part, const cylinder *hole) {
    for (const cylinder *shaft = hole; hole->is_hollow && shaft > part->cylinders.all.items;) {
        shaft--;
        if (!cylinders_are_coaxial(shaft, hole) || shaft->radius != hole->radius)
            break;
        if (!shaft->is_hollow && cylinder_is_full(shaft) && shaft->span.from < hole->span.to &&
            hole->span.from < shaft->span.to)
            return true;
    }
    return false;
}

static bool is_worth_a_note(const survey *part, const cylinder *wall) {
    const true_view *seen = part->views;
    if (cylinder_is_full(wall))
        return number_rounded(&part->numbers, wall->radius) > 0 && !is_filled(part, wall);
    return cylinder_sweep(wall) >= LEAST_SWEEP &&
           length_of(wall) >= LEAST_LENGTH * box_side(part->whole.bounds, wall->axis) &&
           wall->radius * page_scale(seen) >= LEAST_RADIUS * seen->plan.text_height;
}

static group_member member_for(const survey *part, const cylinder *wall) {
    double size = cylinder_is_full(wall) ? 2 * wall->radius : wall->radius;
    double depth = wall->end == HOLE_BLIND ? length_of(wall) : 0;
    return (group_member){
        wall, .likeness = {kind_of(wall), wall->axis, number_rounded(&part->numbers, size),
                           wall->end, number_rounded(&part->numbers, depth), wall->sides,
                           number_rounded(&part->numbers, size + 2 * wall->taper)}};
}

static int compare_likeness(const group_member *a, const group_member *b) {
    for (size_t i = 0; i < COUNT_OF(a->likeness); i++)
        if (a->likeness[i] != b->likeness[i])
            return a->likeness[i] < b->likeness[i] ? -1 : 1;
    return 0;
}

static int compare_members(const void *first, const void *second) {
    const group_member *a = first, *b = second;
    int order = compare_likeness(a, b);
    return order ? order : (a->wall > b->wall) - (a->wall < b->wall);
}

static int compare_groups(const void *first, const void *second) {
    const feature_group *a = first, *b = second;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return a->area != b->area ? (a->area < b->area) - (a->area > b->area)
                              : compare_likeness(a->members, b->members);
}

static void look_at(true_view *seen, feature_group *group) {
    group->view = seen;
    group->visible_count = 0;
    for (group_member *one = group->members; one < group->members + group->count; one++) {
        one->is_visible = view_sees_wall(seen, one->wall);
        group->visible_count += one->is_visible;
    }
}

/* A section is used only where it shows more than the whole view does. */
static void choose_view(survey *part, feature_group *group) {
    true_view *best = NULL;
    size_t most = 0;
    for (true_view *seen = part->views; seen < part->views + part->view_count; seen++) {
        if (seen->depth_axis != group->members->wall->axis || most == group->count)
            continue;
        look_at(seen, group);
        bool shows_them_hidden = seen->shows_hidden && group->kind != GROUP_ARCS;
        if (group->visible_count > most || (!best && shows_them_hidden)) {
            best = seen;
            most = group->visible_count;
        }
    }
    if (best && best != group->view)
        look_at(best, group);
    group->view = best;
}

static burin_status form_groups(survey *part) {
    for (size_t i = 0; i < part->cylinders.all.count; i++)
        if (is_worth_a_note(part, &part->cylinders.all.items[i]))
            TRY(ARRAY_PUSH(part->context, &part->members,
                           member_for(part, &part->cylinders.all.items[i])));
    if (part->members.count == 0)
        return BURIN_OK;
    group_member *next = part->members.items, *end = next + part->members.count;
    qsort(next, part->members.count, sizeof *next, compare_members);
    while (next < end) {
        feature_group group = {kind_of(next->wall), .members = next};
        for (; next < end && compare_likeness(group.members, next) == 0; next++, group.count++)
            group.area += next->wall->radius * length_of(next->wall) * cylinder_sweep(next->wall);
        choose_view(part, &group);
        TRY(ARRAY_PUSH(part->context, &part->groups, group));
    }
    qsort(part->groups.items, part->groups.count, sizeof *part->groups.items, compare_groups);
    return BURIN_OK;
}

static const true_view *first_view_along(const survey *part, int axis) {
    for (const true_view *seen = part->views; seen < part->views + part->view_count; seen++)
        if (seen->depth_axis != axis)
            return seen;
    return NULL;
}

bool spans_part(const survey *part, const cylinder *wall, int axis) {
    const measured_solid *solid = survey_solid(part);
    return axis != wall->axis &&
           fabs(box_side(solid->bounds, axis) - 2 * wall->radius) <= 2 * solid->tolerance;
}

/* It is as wide as the part one way, and in the middle of it both ways. So the part may have flats,
 * or lugs. */
static bool is_outline(const survey *part, const cylinder *wall) {
    const measured_solid *solid = survey_solid(part);
    vec3 off_centre = vec3_abs(vec3_sub(wall->centre, box_centre(solid->bounds)));
    bool spans = false;
    for (int axis = 0; axis < 3; axis++) {
        if (axis == wall->axis || !first_view_along(part, axis))
            continue;
        if (vec3_axis(off_centre, axis) > 2 * solid->tolerance)
            return false;
        spans = spans || spans_part(part, wall, axis);
    }
    return spans;
}

static void find_turned_outline(survey *part) {
    for (size_t i = 0; i < part->groups.count && !part->turned; i++) {
        const feature_group *group = &part->groups.items[i];
        if (group->kind == GROUP_BOSSES && is_outline(part, group->members->wall)) {
            part->turned = group;
            part->turned_wall = group->members->wall;
        }
    }
}

/* The left or the bottom of the first view that shows the axis; across a turned part, its centre.
 */
static level datum_of(const survey *part, int axis) {
    const true_view *seen = first_view_along(part, axis);
    const cylinder *outline = part->turned_wall;
    if (outline && outline->axis != axis) {
        box reach = centre_mark_box(part->views, outline);
        reach.low = vec3_with(reach.low, outline->axis, outline->span.from);
        reach.high = vec3_with(reach.high, outline->axis, outline->span.to);
        return (level){vec3_axis(outline->centre, axis), reach};
    }
    bool is_high = seen && (seen->axes[0] == axis ? seen->scale.x < 0 : seen->scale.y > 0);
    return solid_end(survey_solid(part), axis, is_high);
}

/* Of equal spaces round the hub, with one on a centre line. Each must be where the note puts it. */
static bool are_equally_spaced(const survey *part, const feature_group *group, vec3 hub,
                               double radius) {
    int axis = group->members->wall->axis;
    double step = 360.0 / (double)group->count, slack = 0.5 / part->numbers.steps;
    for (int quarter = 0; quarter < 4; quarter++) {
        size_t fitting = 0;
        for (; fitting < group->count; fitting++) {
            const cylinder *wall = group->members[fitting].wall;
            vec2 at = across_axis(vec3_sub(wall->centre, hub), axis);
            double angle = 90 * quarter + step * round((vec2_angle(at) - 90 * quarter) / step);
            if (vec2_distance(at, vec2_scale(vec2_at_angle(angle), radius)) > slack ||
                (fitting > 0 && cylinders_are_coaxial(wall, group->members[fitting - 1].wall)))
                break;
        }
        if (fitting == group->count)
            return true;
    }
    return false;
}

static bool lies_within_outline(const true_view *seen, vec3 centre, double radius) {
    double across = 2 * radius * page_scale(seen);
    return page_box_holds(seen->plan.outline,
                          page_box_about(page_place(seen, centre), (vec2){across, across}));
}

static void find_pitch_circle(const survey *part, feature_group *group) {
    if (group->kind == GROUP_ARCS || group->count < 3 || !group->view)
        return;
    vec3 mean = {0};
    for (size_t i = 0; i < group->count; i++)
        mean = vec3_step(mean, group->members[i].wall->centre, 1 / (double)group->count);
    double radius = vec3_distance(mean, group->members->wall->centre);
    if (!lies_within_outline(group->view, mean, radius) ||
        !are_equally_spaced(part, group, mean, radius))
        return;
    for (const group_member *one = part->members.items;
         one < part->members.items + part->members.count && !group->hub; one++)
        if (cylinder_is_full(one->wall) && one->wall->axis == group->members->wall->axis &&
            vec3_distance(one->wall->centre, mean) <= part->whole.tolerance &&
            (group->view->shows_hidden || view_sees_wall(group->view, one->wall))) {
            group->hub = one->wall;
            group->pitch_radius = radius;
        }
}

static burin_status note_circles(const survey *part, const feature_group *group) {
    const size_t most_circles = 128;
    true_view *seen = group->view;
    for (const group_member *one = group->members; one < group->members + group->count; one++)
        if (one->is_visible && seen && group->kind != GROUP_ARCS &&
            seen->plan.circles.count < most_circles)
            TRY(ARRAY_PUSH(part->context, &seen->plan.circles,
                           (circle2){page_place(seen, one->wall->centre),
                                     one->wall->radius * page_scale(seen)}));
    return BURIN_OK;
}

static bool is_side_of_polygon(const survey *part, const step_face *face) {
    for (size_t i = 0; i < part->cylinders.all.count; i++) {
        const cylinder *hole = &part->cylinders.all.items[i];
        if (hole->sides == 0 || hole->axis == face->axis)
            continue;
        vec3 away = vec3_sub(vec3_with(face->probe, hole->axis, 0), hole->centre);
        double from_centre = fabs(face->place.at - vec3_axis(hole->centre, face->axis));
        if (vec3_length(away) * vec2_at_angle(180.0 / hole->sides).x < hole->radius &&
            fabs(from_centre - hole->radius) <= FITTING_SLACK * part->whole.tolerance)
            return true;
    }
    return false;
}

/* A polygon's note and its centre give its sides already. */
static void drop_sides_of_polygons(survey *part) {
    size_t kept = 0;
    for (size_t i = 0; i < part->steps.count && kept < MOST_FACES_TRIED; i++)
        if (!is_side_of_polygon(part, &part->steps.items[i]))
            part->steps.items[kept++] = part->steps.items[i];
    part->steps.count = kept;
}

burin_status survey_features(survey *part) {
    TRY(find_cylinders(part->context, &part->whole, &part->cylinders));
    TRY(find_steps(part->context, survey_solid(part), &part->steps));
    drop_sides_of_polygons(part);
    TRY(form_groups(part));
    find_turned_outline(part);
    for (size_t i = 0; i < part->groups.count; i++) {
        find_pitch_circle(part, &part->groups.items[i]);
        TRY(note_circles(part, &part->groups.items[i]));
    }
    for (int axis = 0; axis < 3; axis++)
        part->datums[axis] = datum_of(part, axis);
    return BURIN_OK;
}

void survey_free(survey *part) {
    for (size_t i = 0; i < part->view_count; i++)
        plan_free(&part->views[i].plan);
    ARRAY_FREE(&part->cylinders.all);
    ARRAY_FREE(&part->steps);
    ARRAY_FREE(&part->members);
    ARRAY_FREE(&part->groups);
}
