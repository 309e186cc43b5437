#include "compose/dimensions/sizes.h"

#include "base/context.h"

/* Along one axis. More steps than this bury the holes' positions. */
enum { MOST_STEPS = 4 };

/* A side of a view at which a dimension might go. */
typedef struct option {
    true_view *view;
    view_side side;
    level_pair ends;
    double cost;
} option;

typedef struct option_list {
    option items[4 * PAGE_MOST_VIEWS]; /* two sides along each of two axes */
    size_t count;
} option_list;

static void offer(option_list *list, option offered) {
    size_t at = list->count++;
    for (; at > 0 && list->items[at - 1].cost > offered.cost; at--)
        list->items[at] = list->items[at - 1];
    list->items[at] = offered;
}

static burin_status place_at_best(survey *part, const option_list *list, dimension_label label,
                                  bool is_overall, bool *is_placed) {
    *is_placed = false;
    for (const option *one = list->items; one < list->items + list->count && !*is_placed; one++) {
        linear_request asked = request_between(one->view, one->side, one->ends, label);
        asked.is_overall = is_overall;
        TRY(place_linear(part->context, &one->view->plan, &asked, is_placed));
    }
    return BURIN_OK;
}

/* A size goes on the largest view, at the bottom or the left. A diameter goes on a view from the
 * side. */
static void offer_overall(survey *part, int axis, bool is_diameter, option_list *list) {
    const measured_solid *solid = survey_solid(part);
    level_pair ends = {solid_end(solid, axis, false), solid_end(solid, axis, true)};
    for (true_view *seen = part->views; seen < part->views + part->view_count; seen++) {
        if (seen->depth_axis == axis || seen->solid != solid)
            continue;
        double cost = box_side(solid->bounds, seen->depth_axis) / box_diagonal(solid->bounds);
        if (is_diameter && part->turned_wall->axis == seen->depth_axis)
            cost += 4;
        offer(list, (option){seen, side_along(seen, axis, false), ends, cost});
        offer(list, (option){seen, side_along(seen, axis, true), ends, cost + 2});
    }
}

static burin_status place_overall(survey *part, const option_list *list, dimension_label label) {
    bool is_placed;
    TRY(place_at_best(part, list, label, true, &is_placed));
    part->missing.sizes += list->count > 0 && !is_placed;
    return BURIN_OK;
}

burin_status place_overall_sizes(survey *part) {
    option_list diameters = {.count = 0};
    for (int axis = 0; axis < 3; axis++) {
        double size = box_side(survey_solid(part)->bounds, axis);
        if (part->turned && spans_part(part, part->turned_wall, axis)) {
            offer_overall(part, axis, true, &diameters);
        } else if (number_rounded(&part->numbers, size) > 0) {
            option_list list = {.count = 0};
            offer_overall(part, axis, false, &list);
            TRY(place_overall(part, &list, label_of(&part->numbers, 1, "", size)));
        } else {
            part->missing.sizes += size > survey_solid(part)->tolerance;
        }
    }
    if (!part->turned)
        return BURIN_OK;
    return place_overall(
        part, &diameters,
        label_of(&part->numbers, part->turned->count, "Ø", 2 * part->turned_wall->radius));
}

static bool is_level_with(const survey *part, const step_face *face, int axis, double at) {
    return face->axis == axis && number_rounded(&part->numbers, face->place.at - at) == 0;
}

/* Of the faces at a level that a view sees edge on. Its reach is empty if there are none. */
static level seen_level(const survey *part, const true_view *seen, int axis, double at) {
    level place = {at, box_empty()};
    for (const step_face *face = part->steps.items; face < part->steps.items + part->steps.count;
         face++)
        if (seen->depth_axis != axis && is_level_with(part, face, axis, at) &&
            view_sees(seen, face->probe))
            place.reach = box_union(place.reach, face->place.reach);
    return place;
}

/* The best side is the one that the extension line crosses least of the part to reach. An
 * origin with no reach is another step. */
static option_list step_options(survey *part, int axis, level origin, double at) {
    option_list list = {.count = 0};
    for (true_view *seen = part->views; seen < part->views + part->view_count; seen++) {
        level from = box_is_empty(origin.reach) ? seen_level(part, seen, axis, origin.at) : origin;
        level place = seen_level(part, seen, axis, at);
        if (box_is_empty(from.reach) || box_is_empty(place.reach))
            continue;
        for (int opposite = 0; opposite < 2; opposite++) {
            view_side side = side_along(seen, axis, opposite);
            double cost = level_inset(seen, side, place) + opposite * seen->plan.text_height;
            offer(&list, (option){seen, side, {from, place}, cost});
        }
    }
    return list;
}

/* The levels of the largest steps that some view shows, from the datum outward. */
static size_t choose_steps(survey *part, int axis, double chosen[MOST_STEPS]) {
    level datum = part->datums[axis];
    size_t count = 0;
    for (const step_face *face = part->steps.items;
         face < part->steps.items + part->steps.count && count < MOST_STEPS; face++) {
        bool is_new = face->axis == axis && !is_level_with(part, face, axis, datum.at);
        for (size_t i = 0; i < count; i++)
            is_new = is_new && !is_level_with(part, face, axis, chosen[i]);
        if (!is_new || step_options(part, axis, datum, face->place.at).count == 0)
            continue;
        size_t at = count++;
        for (; at > 0 && fabs(chosen[at - 1] - datum.at) > fabs(face->place.at - datum.at); at--)
            chosen[at] = chosen[at - 1];
        chosen[at] = face->place.at;
    }
    return count;
}

/* From the datum, the step before it, or an end. */
static burin_status place_step(survey *part, int axis, double before, double at) {
    const level origins[] = {part->datums[axis],
                             {before, box_empty()},
                             solid_end(survey_solid(part), axis, true),
                             solid_end(survey_solid(part), axis, false)};
    bool is_placed = false;
    for (size_t i = 0; i < COUNT_OF(origins) && !is_placed; i++) {
        option_list list = step_options(part, axis, origins[i], at);
        TRY(place_at_best(part, &list, label_of(&part->numbers, 1, "", at - origins[i].at), false,
                          &is_placed));
    }
    part->missing.steps += !is_placed;
    return BURIN_OK;
}

burin_status place_steps(survey *part) {
    for (int axis = 0; axis < 3; axis++) {
        double chosen[MOST_STEPS];
        size_t count = choose_steps(part, axis, chosen);
        for (size_t i = 0; i < count; i++)
            TRY(place_step(part, axis, i > 0 ? chosen[i - 1] : part->datums[axis].at, chosen[i]));
    }
    return BURIN_OK;
}
