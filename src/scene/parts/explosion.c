/* A row of parts is put down once all that it came off of is. Each part is carried sideways by the
 * one that it sits on, and goes its own way until it is past all those that it lay against. Rows
 * that came off early go first, so that small parts stay beside their seats and large ones pass
 * them. */
#include "scene/parts/explosion.h"

#include "scene/parts/clearance.h"
#include "scene/parts/fit_axis.h"
#include "scene/parts/least_queue.h"
#include "scene/parts/rings.h"

/* In a longer row, trails would hide the parts. */
enum { MOST_TRAILS_IN_ROW = 12 };

typedef struct part_record {
    uint32_t row;
    uint32_t seat; /* the part that carries it, or BURIN_NONE */
} part_record;

typedef struct row_record {
    const removal *steps;
    uint32_t count;
    uint32_t ring;    /* the disc that stands for it among the bodies, or BURIN_NONE */
    uint32_t waiting; /* contacts with later rows that are not put down yet */
} row_record;

typedef struct exploder {
    const disassembly *plan;
    part_move *moves;
    ARRAY(scene_part) bodies; /* the parts, and then the discs of rings */
    placed_parts placed;
    part_record *records;
    row_record *rows;
    least_queue ready; /* rows, by their numbers */
} exploder;

/* The largest that it fits. */
static uint32_t find_seat(const exploder *job, uint32_t number) {
    const contact_graph *graph = &job->plan->graph;
    const scene_part *parts = job->placed.parts;
    uint32_t seat = BURIN_NONE;
    for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++) {
        uint32_t other = graph->contacts[i].other;
        if (graph->contacts[i].fits && job->placed.is_placed[other] &&
            (seat == BURIN_NONE ||
             parts[other].traits[SHAPE_AREA] > parts[seat].traits[SHAPE_AREA]))
            seat = other;
    }
    return seat;
}

/* Where it would go now, if that is at least `least` along its way. */
static part_move find_move(exploder *job, const removal *step, double least) {
    const contact_graph *graph = &job->plan->graph;
    uint32_t seat = job->records[step->part].seat = find_seat(job, step->part);
    vec3 carried = seat == BURIN_NONE ? (vec3){0} : job->moves[seat].offset;
    double seated = vec3_dot(carried, step->way), distance = greater(seated, least);
    moving_part one = {step->part, job->placed.parts[step->part].bound, step->way};
    one.start.centre = vec3_add(one.start.centre, vec3_step(carried, step->way, -seated));
    for (uint32_t i = graph->firsts[step->part]; i < graph->firsts[step->part + 1]; i++) {
        const part_contact *near = &graph->contacts[i];
        if (job->placed.is_placed[near->other] && near->fits)
            distance = greater(distance, distance_past(&job->placed, &one, near->other));
    }
    distance = first_clear_distance(&job->placed, &one, distance);
    vec3 trail = vec3_scale(step->way, distance - seated);
    return (part_move){vec3_add(carried, trail), trail};
}

/* Where its disc is clear too. It is carried sideways as the first of its parts is. */
static vec3 find_ring_offset(exploder *job, const row_record *row, double least) {
    vec3 way = row->steps->way, offset = find_move(job, row->steps, least).offset;
    moving_part disc = {row->ring, job->bodies.items[row->ring].bound, way};
    disc.start.centre = vec3_add(disc.start.centre, offset);
    return vec3_step(offset, way, first_clear_distance(&job->placed, &disc, 0));
}

/* Its parts go equally far, unless they would then be in each other's way. */
static void place_row(exploder *job, const row_record *row) {
    enum { ROUNDS = 2 };
    double distance = -INFINITY;
    for (uint32_t i = 0; row->count > 1 && i < ROUNDS * row->count; i++) {
        const removal *step = &row->steps[i % row->count];
        if (!step->stays)
            distance = vec3_dot(find_move(job, step, distance).offset, step->way);
    }
    vec3 ring_offset = row->ring == BURIN_NONE ? (vec3){0} : find_ring_offset(job, row, distance);
    distance = row->ring == BURIN_NONE ? distance : vec3_dot(ring_offset, row->steps->way);
    for (const removal *step = row->steps + row->count; step-- > row->steps;) {
        if (step->stays)
            continue;
        job->moves[step->part] = find_move(job, step, distance);
        put_down(&job->placed, step->part, job->moves[step->part].offset);
    }
    if (row->ring != BURIN_NONE)
        put_down(&job->placed, row->ring, ring_offset);
}

/* Counts the contacts that earlier rows have with this one's parts, up or down. */
static void count_waiting(exploder *job, uint32_t row, uint32_t change) {
    const contact_graph *graph = &job->plan->graph;
    for (uint32_t k = 0; k < job->rows[row].count; k++) {
        uint32_t number = job->rows[row].steps[k].part;
        for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++) {
            uint32_t earlier = job->records[graph->contacts[i].other].row;
            if (earlier < row && graph->contacts[i].fits &&
                (job->rows[earlier].waiting += change) == 0)
                queue_set(&job->ready, earlier, earlier);
        }
    }
}

static void place_rows(exploder *job) {
    uint32_t count = (uint32_t)job->ready.count;
    for (uint32_t row = 0; row < count; row++)
        count_waiting(job, row, 1);
    for (uint32_t row = 0; row < count; row++)
        if (job->rows[row].waiting == 0)
            queue_set(&job->ready, row, row);
    while (queue_least(&job->ready) != NOT_QUEUED) {
        uint32_t row = (uint32_t)queue_least(&job->ready);
        queue_set(&job->ready, row, NOT_QUEUED);
        place_row(job, &job->rows[row]);
        count_waiting(job, row, (uint32_t)-1);
    }
}

/* A bracket needs no line of its own, where those of its bolts show the way. */
static bool is_guided(const exploder *job, uint32_t number) {
    const contact_graph *graph = &job->plan->graph;
    vec3 own = job->moves[number].trail;
    for (uint32_t i = graph->firsts[number]; i < graph->firsts[number + 1]; i++) {
        uint32_t other = graph->contacts[i].other;
        vec3 trail = job->moves[other].trail;
        if (graph->contacts[i].fits && job->placed.parts[other].is_turned &&
            job->records[other].seat == job->records[number].seat &&
            vec3_dot(vec3_unit(trail), vec3_unit(own)) > SAME_AXIS_COSINE &&
            vec3_length(trail) > vec3_length(own))
            return true;
    }
    return false;
}

/* A long row keeps those of its two outermost parts in the picture. */
static void thin_trails(exploder *job, const row_record *row) {
    vec3 across = vec3_cross(row->steps->way, job->placed.sight);
    interval span = {INFINITY, -INFINITY};
    uint32_t ends[2] = {BURIN_NONE, BURIN_NONE};
    for (const removal *step = row->steps; step < row->steps + row->count; step++) {
        double place = vec3_dot(job->placed.bounds[step->part].centre, across);
        ends[0] = place < span.from ? step->part : ends[0];
        ends[1] = place > span.to ? step->part : ends[1];
        span = (interval){lesser(span.from, place), greater(span.to, place)};
    }
    for (const removal *step = row->steps; step < row->steps + row->count; step++)
        if (row->count > MOST_TRAILS_IN_ROW
                ? step->part != ends[0] && step->part != ends[1]
                : !job->placed.parts[step->part].is_turned && is_guided(job, step->part))
            job->moves[step->part].trail = (vec3){0};
}

static burin_status list_rows(burin_context *context, exploder *job, const part_list *all) {
    const removal *steps = job->plan->steps, *end = steps + all->parts.count;
    TRY(queue_create(context, end[-1].row + 1, &job->ready));
    TRY(ALLOCATE_ZEROED(context, job->rows, job->ready.count));
    TRY(ALLOCATE(context, job->records, all->parts.count));
    for (const removal *step = steps; step < end; step++) {
        job->records[step->part] = (part_record){step->row, BURIN_NONE};
        if (job->rows[step->row].count++ == 0)
            job->rows[step->row].steps = step;
        TRY(ARRAY_PUSH(context, &job->bodies, all->parts.items[step - steps]));
    }
    for (row_record *row = job->rows; row < job->rows + job->ready.count; row++) {
        scene_part disc;
        bool is_ring = find_ring(all->parts.items, row->steps, row->count, &disc);
        row->ring = is_ring ? (uint32_t)job->bodies.count : BURIN_NONE;
        if (is_ring)
            TRY(ARRAY_PUSH(context, &job->bodies, disc));
    }
    return BURIN_OK;
}

static burin_status place_all(burin_context *context, exploder *job, const part_list *all,
                              vec3 sight) {
    size_t count = all->parts.count;
    TRY(list_rows(context, job, all));
    TRY(placed_parts_create(context, job->bodies.items, job->bodies.count, sight, &job->placed));
    for (const removal *step = job->plan->steps; step < job->plan->steps + count; step++) {
        job->moves[step->part] = (part_move){0};
        if (step->stays)
            put_down(&job->placed, step->part, (vec3){0});
    }
    place_rows(job);
    for (size_t row = 0; row < job->ready.count; row++)
        thin_trails(job, &job->rows[row]);
    vec3 drift = job->moves[job->plan->graph.by_size[0]].offset;
    for (size_t i = 0; i < count; i++)
        job->moves[i].offset = vec3_sub(job->moves[i].offset, drift);
    return BURIN_OK;
}

burin_status explode(burin_context *context, const part_list *all, const disassembly *plan,
                     vec3 sight, part_move *moves) {
    exploder job = {.plan = plan, .moves = moves};
    burin_status status = all->parts.count > 0 ? place_all(context, &job, all, sight) : BURIN_OK;
    placed_parts_free(&job.placed);
    ARRAY_FREE(&job.bodies);
    memory_free(job.records);
    memory_free(job.rows);
    memory_free(job.ready.nodes);
    return status;
}
