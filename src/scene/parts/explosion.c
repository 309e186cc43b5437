/* The parts are put down in the reverse of the order in which they came off. Each is carried along
 * by the one that it sits on, and goes its own way until it is past all those that it lay against.
 */
#include "scene/parts/explosion.h"

#include "base/context.h"
#include "scene/parts/box_tree.h"

enum { MOST_JUMPS = 24, MOST_TRIED = 256, MOST_ROWS = 16 };

/* The gap is a share of the whole assembly's diagonal, within shares of the smaller part's size. */
static const double GAP_SHARE = 0.03, LEAST_GAP = 0.15, MOST_GAP = 1.2;
/* Of the smaller part's size: parts that pass nearer than this are in each other's way. */
static const double LEAST_CLEARANCE = 0.01;
/* So much of the middle of a part is to be out from behind the one in front. */
static const double SHOWN_SHARE = 0.5;
/* Below this sine between a way and the sight, going further would uncover little. */
static const double LEAST_SIGHT_SINE = 0.3;
static const double PARALLEL_COSINE = 0.999;

typedef struct placing {
    uint32_t seat; /* the part that carries it, or BURIN_NONE */
    bool is_placed;
} placing;

/* The parts of a round that go one way from one level go equally far. */
typedef struct row {
    vec3 way;
    double level, distance;
} row;

typedef struct exploder {
    const scene_part *parts;
    const disassembly *plan;
    vec3 sight;
    double usual_gap;
    part_move *moves;
    placing *placings;
    box_tree placed;
    row rows[MOST_ROWS];
    size_t row_count;
} exploder;

static envelope moved_bound(const exploder *job, uint32_t number) {
    envelope bound = job->parts[number].bound;
    bound.centre = vec3_add(bound.centre, job->moves[number].offset);
    return bound;
}

static double gap_for(const exploder *job, double size) {
    return clamp(job->usual_gap, LEAST_GAP * size, MOST_GAP * size);
}

/* The distances at which a part is too near to one that is placed. */
static interval too_near(const exploder *job, const removal *step, uint32_t other) {
    envelope moving = moved_bound(job, step->part), still = moved_bound(job, other);
    double size = lesser(job->parts[step->part].size, job->parts[other].size);
    interval meeting = envelope_sweep(&moving, step->way, &still, LEAST_CLEARANCE * size);
    return meeting.from > meeting.to
               ? (interval){INFINITY, -INFINITY}
               : (interval){meeting.from - gap_for(job, size), meeting.to + gap_for(job, size)};
}

/* How far it must go for the farther of the two to show. A small part hides little of a large one.
 */
static double distance_to_show(const exploder *job, const removal *step, uint32_t other) {
    bool comes_nearer = vec3_dot(step->way, job->sight) > 0;
    double front_size = job->parts[comes_nearer ? step->part : other].size;
    double back_size = job->parts[comes_nearer ? other : step->part].size;
    if (vec3_length(vec3_cross(step->way, job->sight)) < LEAST_SIGHT_SINE ||
        front_size < SHOWN_SHARE * back_size)
        return -INFINITY;
    double share = mix(1, SHOWN_SHARE, lesser(back_size / front_size, 1));
    envelope moving = envelope_scaled(moved_bound(job, step->part), comes_nearer ? 1 : share);
    envelope still = envelope_scaled(moved_bound(job, other), comes_nearer ? share : 1);
    interval meeting = envelope_sweep_in_view(&moving, step->way, &still, job->sight);
    return meeting.from > meeting.to ? -INFINITY : meeting.to;
}

/* The largest that it fits. Contacts come in no order. */
static uint32_t find_seat(const exploder *job, uint32_t number) {
    const contact_graph *graph = &job->plan->graph;
    uint32_t seat = BURIN_NONE;
    for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++) {
        uint32_t other = graph->contacts[i].other;
        if (graph->contacts[i].fits && job->placings[other].is_placed &&
            (seat == BURIN_NONE ||
             job->parts[other].traits[SHAPE_AREA] > job->parts[seat].traits[SHAPE_AREA]))
            seat = other;
    }
    return seat;
}

/* Moves it sideways with its seat, and gives how far it must then go its own way. */
static double leave_seat(exploder *job, const removal *step) {
    const contact_graph *graph = &job->plan->graph;
    uint32_t seat = job->placings[step->part].seat = find_seat(job, step->part);
    vec3 carried = seat == BURIN_NONE ? (vec3){0} : job->moves[seat].offset;
    double distance = vec3_dot(carried, step->way);
    job->moves[step->part].offset = vec3_step(carried, step->way, -distance);
    for (uint32_t i = graph->firsts[step->part]; i < graph->firsts[step->part + 1]; i++) {
        uint32_t other = graph->contacts[i].other;
        double past = job->placings[other].is_placed ? too_near(job, step, other).to : -INFINITY;
        if (past > -INFINITY)
            distance = greater(distance, greater(past, distance_to_show(job, step, other)));
    }
    return distance;
}

/* NULL if there are too many. */
static row *row_of(exploder *job, const removal *step) {
    const scene_part *one = &job->parts[step->part];
    double level = vec3_dot(one->centroid, step->way);
    for (row *known = job->rows; known < job->rows + job->row_count; known++)
        if (vec3_dot(known->way, step->way) > PARALLEL_COSINE &&
            fabs(vec3_dot(one->centroid, known->way) - known->level) < LEAST_CLEARANCE * one->size)
            return known;
    if (job->row_count == MOST_ROWS)
        return NULL;
    job->rows[job->row_count] = (row){step->way, level, -INFINITY};
    return &job->rows[job->row_count++];
}

/* Past the placed parts that are in the way at this distance; infinity if they are too many. */
static double jump_from(const exploder *job, const removal *step, double distance) {
    envelope there = moved_bound(job, step->part);
    there.centre = vec3_step(there.centre, step->way, distance);
    double size = job->parts[step->part].size, next = distance;
    box bounds = envelope_bounds(&there, LEAST_CLEARANCE * size);
    vec3 gap = vec3_scale(vec3_abs(step->way), gap_for(job, size));
    box_search search = box_search_begin(
        &job->placed, (box){vec3_sub(bounds.low, gap), vec3_add(bounds.high, gap)});
    uint32_t other;
    for (int tried = 0; box_search_next(&search, &other); tried++) {
        if (tried == MOST_TRIED && next > distance)
            break;
        interval near = too_near(job, step, other);
        if (near.from < distance && distance < near.to)
            next = greater(next, greater(near.to, distance_to_show(job, step, other)));
    }
    return next;
}

static double past_all(const exploder *job, const removal *step) {
    envelope moving = moved_bound(job, step->part);
    box all = job->placed.nodes[1];
    double reach = vec3_dot(vec3_sub(all.high, all.low), vec3_abs(step->way)) / 2;
    return vec3_dot(vec3_sub(box_centre(all), moving.centre), step->way) + reach +
           envelope_reach(&moving, step->way) + gap_for(job, job->parts[step->part].size);
}

static double first_clear(const exploder *job, const removal *step, double distance) {
    for (int jumps = 0; jumps < MOST_JUMPS; jumps++) {
        double next = jump_from(job, step, distance);
        if (next == distance)
            return distance;
        distance = next;
    }
    return greater(distance, past_all(job, step));
}

static void put_down(exploder *job, uint32_t number) {
    envelope bound = moved_bound(job, number);
    box_tree_insert(&job->placed, number, envelope_bounds(&bound, 0));
    job->placings[number].is_placed = true;
}

static void place(exploder *job, const removal *step) {
    const row *own = row_of(job, step);
    double distance = greater(leave_seat(job, step), own ? own->distance : -INFINITY);
    part_move *move = &job->moves[step->part];
    uint32_t seat = job->placings[step->part].seat;
    move->offset = vec3_step(move->offset, step->way, first_clear(job, step, distance));
    move->trail = vec3_sub(move->offset, seat == BURIN_NONE ? (vec3){0} : job->moves[seat].offset);
    put_down(job, step->part);
}

static void place_round(exploder *job, const removal *steps, size_t count) {
    job->row_count = 0;
    for (size_t i = 0; i < count; i++) {
        row *own = steps[i].stays ? NULL : row_of(job, &steps[i]);
        if (own)
            own->distance =
                greater(own->distance, first_clear(job, &steps[i], leave_seat(job, &steps[i])));
    }
    for (size_t i = count; i-- > 0;)
        if (!steps[i].stays)
            place(job, &steps[i]);
}

/* A bracket needs no line of its own, where those of its bolts show the way. */
static bool is_guided(const exploder *job, uint32_t number) {
    const contact_graph *graph = &job->plan->graph;
    vec3 own = job->moves[number].trail;
    for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++) {
        uint32_t other = graph->contacts[i].other;
        vec3 trail = job->moves[other].trail;
        if (graph->contacts[i].fits && job->parts[other].is_turned &&
            job->placings[other].seat == job->placings[number].seat &&
            vec3_dot(vec3_unit(trail), vec3_unit(own)) > PARALLEL_COSINE &&
            vec3_length(trail) > vec3_length(own))
            return true;
    }
    return false;
}

static void place_all(exploder *job, size_t count) {
    const removal *steps = job->plan->steps;
    for (size_t i = 0; i < count; i++)
        if (steps[i].stays)
            put_down(job, steps[i].part);
    for (size_t end = count, first = count; end > 0; end = first) {
        while (first > 0 && steps[first - 1].round == steps[end - 1].round)
            first--;
        place_round(job, steps + first, end - first);
    }
    vec3 drift = job->moves[job->plan->graph.by_size[0]].offset;
    for (uint32_t i = 0; i < count; i++) {
        job->moves[i].offset = vec3_sub(job->moves[i].offset, drift);
        if (job->parts[i].is_rounded || (!job->parts[i].is_turned && is_guided(job, i)))
            job->moves[i].trail = (vec3){0};
    }
}

burin_status explode(burin_context *context, const part_list *all, const disassembly *plan,
                     vec3 sight, part_move *moves) {
    size_t count = all->parts.count;
    if (count == 0)
        return BURIN_OK;
    exploder job = {.parts = all->parts.items, .plan = plan, .sight = sight, .moves = moves};
    box whole = box_empty();
    for (size_t i = 0; i < count; i++) {
        whole = box_union(whole, envelope_bounds(&job.parts[i].bound, 0));
        moves[i] = (part_move){0};
    }
    job.usual_gap = GAP_SHARE * box_diagonal(whole);
    burin_status status = box_tree_create(context, part_centre, job.parts, count, &job.placed);
    if (status == BURIN_OK)
        status = ALLOCATE_ZEROED(context, job.placings, count);
    if (status == BURIN_OK)
        place_all(&job, count);
    memory_free(job.placings);
    box_tree_free(&job.placed);
    return status;
}
