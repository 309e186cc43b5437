#include "compose/dimensions/diameters.h"

#include "base/context.h"
#include "compose/dimensions/placing/leader.h"

#include <stdio.h>

enum {
    MOST_DIAMETERS = 32, /* on one page */
    MOST_RADII = 8,
    MOST_TARGETS = 8 /* of a group's members, that a leader is tried on */
};

/* In heights of the text: what a leader would rather add than come through the part to an arc. */
static const double FROM_BEHIND = 12;

/* Across flats, or of the circle that touches them. */
static dimension_label label_of_polygon(const number_style *numbers, const feature_group *group) {
    const cylinder *wall = group->members->wall;
    const char *symbol = wall->sides == 4 ? "□" : wall->sides == 6 ? "HEX " : "Ø";
    dimension_label label = label_of(numbers, group->count, symbol, 2 * wall->radius);
    char words[32];
    snprintf(words, sizeof words, " INSIDE %d FLATS", wall->sides);
    label_add_words(wall->sides == 4 ? "" : wall->sides == 6 ? " A/F" : words, &label);
    return label;
}

static dimension_label label_of_circle(const number_style *numbers, const feature_group *group) {
    double narrow = 2 * group->members->wall->radius,
           wide = narrow + 2 * group->members->wall->taper;
    dimension_label label = label_of(numbers, group->count, "Ø", narrow);
    if (number_rounded(numbers, wide) > number_rounded(numbers, narrow)) {
        label_add_words(" TO Ø", &label);
        label_add_length(numbers, wide, &label);
        label_add_words(" TAPER", &label);
    }
    return label;
}

static dimension_label label_for(const survey *part, const feature_group *group) {
    const cylinder *wall = group->members->wall;
    if (group->kind == GROUP_ARCS)
        return label_of(&part->numbers, group->visible_count, "R", wall->radius);
    dimension_label label = wall->sides ? label_of_polygon(&part->numbers, group)
                                        : label_of_circle(&part->numbers, group);
    if (wall->end == HOLE_THROUGH)
        label_add_words(" THRU", &label);
    if (wall->end == HOLE_BLIND) {
        label_add_words(" × ", &label);
        label_add_length(&part->numbers, wall->span.to - wall->span.from, &label);
        label_add_words(" DEEP", &label);
    }
    return label;
}

/* ---- Across a view from the side */

static bool shows_sides(const true_view *seen, const cylinder *wall) {
    return seen->depth_axis != wall->axis && view_sees_sides(seen, wall);
}

/* A member whose two sides some view shows, or NULL. */
static const cylinder *member_seen_across(const survey *part, const feature_group *group) {
    for (size_t i = 0; i < group->count && i < MOST_TARGETS; i++)
        for (const true_view *seen = part->views; seen < part->views + part->view_count; seen++)
            if (shows_sides(seen, group->members[i].wall))
                return group->members[i].wall;
    return NULL;
}

/* The wall to measure across, if the group is to have no leader. */
static const cylinder *wall_to_span(const survey *part, const feature_group *group) {
    if (group->kind == GROUP_ARCS || group == part->turned ||
        !cylinder_is_plain(group->members->wall))
        return NULL;
    bool is_shaft = group->kind == GROUP_BOSSES && part->turned &&
                    cylinders_are_coaxial(group->members->wall, part->turned_wall);
    return is_shaft || !group->view || group->visible_count == 0 ? member_seen_across(part, group)
                                                                 : NULL;
}

static level_pair sides_of(const true_view *seen, const cylinder *wall) {
    int axis = 3 - wall->axis - seen->depth_axis;
    double centre = vec3_axis(wall->centre, axis);
    box reach = {vec3_with(wall->centre, wall->axis, wall->span.from),
                 vec3_with(wall->centre, wall->axis, wall->span.to)};
    return (level_pair){{centre - wall->radius, reach}, {centre + wall->radius, reach}};
}

static burin_status place_across(survey *part, const cylinder *wall, dimension_label label) {
    bool is_placed = false;
    for (int is_farther = 0; is_farther < 2; is_farther++)
        for (true_view *seen = part->views; seen < part->views + part->view_count; seen++) {
            if (is_placed || !shows_sides(seen, wall))
                continue;
            level_pair ends = sides_of(seen, wall);
            view_side side = {seen->axes[0] == wall->axis, false}, other = {side.is_upright, true};
            side.is_high = is_farther !=
                           (level_inset(seen, other, ends.to) <= level_inset(seen, side, ends.to));
            linear_request asked = request_between(seen, side, ends, label);
            TRY(place_linear(part->context, &seen->plan, &asked, &is_placed));
        }
    part->missing.diameters += !is_placed;
    return BURIN_OK;
}

/* The thinnest first, since each must lie within the next. */
burin_status place_diameters_across(survey *part) {
    struct spanned {
        const feature_group *group;
        const cylinder *wall;
    } chosen[MOST_DIAMETERS];
    size_t count = 0;
    for (size_t i = 0; i < part->groups.count && i < MOST_DIAMETERS; i++) {
        const cylinder *wall = wall_to_span(part, &part->groups.items[i]);
        if (!wall)
            continue;
        size_t at = count++;
        for (; at > 0 && chosen[at - 1].wall->radius > wall->radius; at--)
            chosen[at] = chosen[at - 1];
        chosen[at] = (struct spanned){&part->groups.items[i], wall};
    }
    for (size_t i = 0; i < count; i++)
        TRY(place_across(part, chosen[i].wall, label_for(part, chosen[i].group)));
    return BURIN_OK;
}

/* ---- On leaders */

/* The members that reach farthest in each of eight directions, since their leaders are shortest. */
static size_t choose_targets(const feature_group *group, const cylinder *targets[MOST_TARGETS]) {
    size_t count = 0;
    for (int i = 0; i < MOST_TARGETS; i++) {
        vec3 way = cylinder_outward(group->members->wall, i * BEARINGS / MOST_TARGETS);
        const cylinder *best = NULL;
        for (const group_member *one = group->members; one < group->members + group->count; one++)
            if ((one->is_visible || group->visible_count == 0) &&
                (!best || vec3_dot(vec3_sub(one->wall->centre, best->centre), way) > 0))
                best = one->wall;
        for (size_t j = 0; j < count; j++)
            best = targets[j] == best ? NULL : best;
        if (best)
            targets[count++] = best;
    }
    return count;
}

static leader_offer offer_at(const true_view *seen, const cylinder *wall, int bearing) {
    vec2 outward = vec2_sub(page_place(seen, cylinder_outward(wall, bearing)), seen->offset);
    return (leader_offer){{page_place(seen, wall->centre), wall->radius * page_scale(seen)},
                          .outward = vec2_unit(outward)};
}

/* A leader at a slight slope would pass for a line of the part. */
static bool is_slanted(int bearing) {
    int slope = bearing % (BEARINGS / 4);
    return slope >= 2 && slope <= BEARINGS / 4 - 2;
}

/* A polygon touches its circle only near the middles of its sides. */
static bool can_point_at(const cylinder *wall, int bearing) {
    const double near = 15.5; /* degrees */
    if (wall->sides)
        return fabs(remainder(360.0 * bearing / BEARINGS - wall->first_side, 360.0 / wall->sides)) <
               near;
    return cylinder_covers(wall, bearing - 1) && cylinder_covers(wall, bearing) &&
           cylinder_covers(wall, bearing + 1);
}

static void try_wall(leader_search *search, const true_view *seen, const cylinder *wall,
                     bool must_be_visible) {
    bool is_arc = !cylinder_is_full(wall);
    for (int bearing = 0; bearing < BEARINGS; bearing += is_arc ? 1 : 2) {
        if (!is_slanted(bearing) || !can_point_at(wall, bearing))
            continue;
        leader_offer offer = offer_at(seen, wall, bearing);
        for (int from_inside = 0; from_inside <= is_arc; from_inside++) {
            offer.from_inside = from_inside;
            offer.penalty = is_arc && offer.from_inside != wall->is_hollow ? FROM_BEHIND : 0;
            if (leader_may_win(search, &offer) &&
                (!must_be_visible || view_sees_wall_at(seen, wall, bearing)))
                leader_try(search, &offer);
        }
    }
}

static burin_status keep_best(survey *part, true_view *seen, const leader_search *search,
                              size_t *missing) {
    if (isfinite(search->cost))
        return ARRAY_PUSH(part->context, &seen->plan.placed, search->best);
    (*missing)++;
    return BURIN_OK;
}

static burin_status place_note(survey *part, const feature_group *group, size_t *missing) {
    const cylinder *targets[MOST_TARGETS];
    dimension_label label = label_for(part, group);
    if (group->visible_count == 0 && group->members->wall->end == HOLE_BLIND)
        label_add_words(", FAR SIDE", &label);
    leader_search search =
        leader_begin(&group->view->plan,
                     group->kind == GROUP_ARCS ? DIMENSION_RADIUS : DIMENSION_DIAMETER, &label);
    for (size_t i = 0, count = choose_targets(group, targets); i < count; i++)
        try_wall(&search, group->view, targets[i], group->visible_count > 0);
    return keep_best(part, group->view, &search, missing);
}

/* The arrow keeps to the stretches of the circle between the holes, where there are any. */
static burin_status place_pitch_note(survey *part, const feature_group *group) {
    cylinder circle = {group->hub->axis, .centre = group->hub->centre,
                       .radius = group->pitch_radius};
    for (int bearing = 0; bearing < BEARINGS; bearing++) {
        vec3 tip = vec3_step(circle.centre, cylinder_outward(&circle, bearing), circle.radius);
        bool is_clear = true;
        for (size_t i = 0; i < group->count && is_clear; i++)
            is_clear = vec3_distance(tip, group->members[i].wall->centre) >
                       1.5 * group->members[i].wall->radius;
        circle.bearings |= (uint64_t)is_clear << bearing;
    }
    dimension_label label = label_of(&part->numbers, 1, "Ø", 2 * circle.radius);
    label_add_words(" PCD, EQ SP", &label);
    leader_search search = leader_begin(&group->view->plan, DIMENSION_DIAMETER, &label);
    for (int bearing = 0; bearing < BEARINGS; bearing++) {
        leader_offer offer = offer_at(group->view, &circle, bearing);
        offer.penalty = cylinder_covers(&circle, bearing) ? 0 : 4 * FROM_BEHIND;
        if (is_slanted(bearing))
            leader_try(&search, &offer);
    }
    return keep_best(part, group->view, &search, &part->missing.positions);
}

burin_status place_diameter_notes(survey *part) {
    for (size_t i = 0; i < part->groups.count; i++) {
        const feature_group *group = &part->groups.items[i];
        if (group->kind == GROUP_ARCS || group == part->turned)
            continue;
        if (i >= MOST_DIAMETERS)
            part->missing.diameters++;
        else if (group->view && !wall_to_span(part, group))
            TRY(place_note(part, group, &part->missing.diameters));
        if (i < MOST_DIAMETERS && group->hub)
            TRY(place_pitch_note(part, group));
    }
    return BURIN_OK;
}

burin_status place_radius_notes(survey *part) {
    for (size_t i = 0, attempts = 0; i < part->groups.count; i++) {
        const feature_group *group = &part->groups.items[i];
        if (group->kind != GROUP_ARCS || !group->view)
            continue;
        if (attempts++ < MOST_RADII)
            TRY(place_note(part, group, &part->missing.radii));
        else
            part->missing.radii++;
    }
    return BURIN_OK;
}

size_t count_unseen(const survey *part) {
    size_t count = 0;
    for (size_t i = 0; i < part->groups.count && i < MOST_DIAMETERS; i++) {
        const feature_group *group = &part->groups.items[i];
        if (group->kind != GROUP_ARCS && group != part->turned && !group->view &&
            !wall_to_span(part, group))
            count += group->count;
    }
    return count;
}
