#include "scene/parts/clearance.h"

#include "base/context.h"

/* These bound the work in a crowd, where a part may then go further than it need. */
enum { MOST_JUMPS = 24, MOST_TRIED = 48 };

/* The gap is a share of the whole assembly's diagonal, within shares of the smaller part's size. */
static const double GAP_SHARE = 0.03, LEAST_GAP = 0.15, MOST_GAP = 1.2;
/* Of the smaller part's size: parts that pass nearer than this are in each other's way. */
static const double LEAST_CLEARANCE = 0.01;
/* Of two parts of a size, so much of the farther one's middle is to be out from behind the other.
 */
static const double SHOWN_SHARE = 0.4;
/* A small part stands so many of its own sizes off a large one behind it, to uncover its seat. */
static const double STAND_OFF = 3, MOST_STAND_OFF = 6; /* the second in usual gaps */
/* Below this sine between a way and the sight, going further would uncover little. */
static const double LEAST_SIGHT_SINE = 0.3;

static const interval NEVER = {INFINITY, -INFINITY};

burin_status placed_parts_create(burin_context *context, const scene_part *parts, size_t count,
                                 vec3 sight, placed_parts *placed) {
    *placed = (placed_parts){.parts = parts, .sight = sight};
    box whole = box_empty();
    for (size_t i = 0; i < count; i++) {
        whole = box_union(whole, envelope_bounds(&placed->parts[i].bound, 0));
        placed->largest_size = greater(placed->largest_size, placed->parts[i].size);
    }
    placed->usual_gap = GAP_SHARE * box_diagonal(whole);
    TRY(ALLOCATE(context, placed->bounds, count));
    TRY(ALLOCATE_ZEROED(context, placed->is_placed, count));
    return box_tree_create(context, part_centre, placed->parts, count, &placed->tree);
}

void placed_parts_free(placed_parts *placed) {
    memory_free(placed->bounds);
    memory_free(placed->is_placed);
    box_tree_free(&placed->tree);
}

void put_down(placed_parts *placed, uint32_t number, vec3 offset) {
    envelope *bound = &placed->bounds[number];
    *bound = placed->parts[number].bound;
    bound->centre = vec3_add(bound->centre, offset);
    box_tree_insert(&placed->tree, number, envelope_bounds(bound, 0));
    placed->is_placed[number] = true;
}

static double gap_for(const placed_parts *placed, double size) {
    return clamp(placed->usual_gap, LEAST_GAP * size, MOST_GAP * size);
}

static bool is_seen_aslant(const placed_parts *placed, vec3 way) {
    return vec3_length(vec3_cross(way, placed->sight)) >= LEAST_SIGHT_SINE;
}

/* How far it must go, with `way` for its own, until the farther of the two shows. */
static double distance_to_show(const placed_parts *placed, const moving_part *one, vec3 way,
                               uint32_t other, double contact) {
    double facing = vec3_dot(way, placed->sight);
    double front_size = placed->parts[facing > 0 ? one->number : other].size;
    double back_size = placed->parts[facing > 0 ? other : one->number].size;
    if (!is_seen_aslant(placed, way))
        return contact;
    if (front_size < SHOWN_SHARE * back_size)
        return contact +
               fabs(facing) * lesser(STAND_OFF * front_size, MOST_STAND_OFF * placed->usual_gap);
    double share = mix(1, SHOWN_SHARE, lesser(back_size / front_size, 1));
    envelope moving = envelope_scaled(one->start, facing > 0 ? 1 : share);
    envelope still = envelope_scaled(placed->bounds[other], facing > 0 ? share : 1);
    interval meeting = envelope_sweep_in_view(&moving, way, &still, placed->sight);
    return meeting.from > meeting.to ? contact : meeting.to;
}

/* The distances at which it is too near to a placed part, or one of them hides the other. */
static interval too_near(const placed_parts *placed, const moving_part *one, uint32_t other) {
    double size = lesser(placed->parts[one->number].size, placed->parts[other].size);
    interval meeting =
        envelope_sweep(&one->start, one->way, &placed->bounds[other], LEAST_CLEARANCE * size);
    if (meeting.from > meeting.to)
        return NEVER;
    double gap = gap_for(placed, size);
    double back = distance_to_show(placed, one, vec3_scale(one->way, -1), other, -meeting.from);
    double on = distance_to_show(placed, one, one->way, other, meeting.to);
    return (interval){lesser(meeting.from - gap, -back), greater(meeting.to + gap, on)};
}

double distance_past(const placed_parts *placed, const moving_part *one, uint32_t other) {
    return too_near(placed, one, other).to;
}

/* Past the parts that are too near at this distance, among those within `reach` along its way. */
static double jump_from(const placed_parts *placed, const moving_part *one, double distance,
                        double reach, bool tries_all) {
    envelope there = one->start;
    there.centre = vec3_step(there.centre, one->way, distance);
    box bounds = envelope_bounds(&there, LEAST_CLEARANCE * placed->parts[one->number].size);
    vec3 stretch = vec3_scale(vec3_abs(one->way), reach);
    box_search search = box_search_begin(
        &placed->tree, (box){vec3_sub(bounds.low, stretch), vec3_add(bounds.high, stretch)});
    double next = distance;
    uint32_t other;
    for (int count = 0; (count < MOST_TRIED || (tries_all && next == distance)) &&
                        box_search_next(&search, &other);
         count++) {
        interval near = too_near(placed, one, other);
        if (near.from < distance && distance < near.to)
            next = greater(next, near.to);
    }
    return next;
}

static double past_all(const placed_parts *placed, const moving_part *one) {
    box all = placed->tree.nodes[1];
    double reach = vec3_dot(vec3_sub(all.high, all.low), vec3_abs(one->way)) / 2;
    return vec3_dot(vec3_sub(box_centre(all), one->start.centre), one->way) + reach +
           envelope_reach(&one->start, one->way) + gap_for(placed, placed->parts[one->number].size);
}

double first_clear_distance(const placed_parts *placed, const moving_part *one, double distance) {
    double gap = gap_for(placed, placed->parts[one->number].size);
    for (int jumps = 0; jumps < MOST_JUMPS; jumps++) {
        double next = jump_from(placed, one, distance, gap, true);
        if (next == distance && is_seen_aslant(placed, one->way))
            next = jump_from(placed, one, distance, 2 * placed->largest_size, false);
        if (next == distance)
            return distance;
        distance = next;
    }
    return greater(distance, past_all(placed, one));
}
