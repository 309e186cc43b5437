/* A candidate is classified by the surface just to its left and just to its right. Two ray fans
 * pass one tolerance to either side. On each, faces hide the segment, or touch it (its contacts),
 * or lie behind. Where both fans are hidden, so is the segment; where both show contacts that
 * continue each other there is no line, whatever the mesh's edges say. That one rule deals with
 * T-junctions, slivers, cracks, edge-on faces and walls that end against a roof. */
#include "drawing/lines/line_visibility.h"

#include "base/collect.h"
#include "base/context.h"
#include "drawing/casting/side_casts.h"
#include "drawing/lines/contacts.h"
#include "drawing/lines/omitted_lines.h"
#include "drawing/lines/stacks.h"

enum { GRAIN = 48 };

typedef enum line_state { NO_LINE, HIDDEN_LINE, VISIBLE_LINE, CONTOUR_LINE } line_state;

typedef struct line_run {
    interval along;
    line_state state;
} line_run;

/* How far a pass along the segment has come in each of a side's lists. */
typedef struct side_cursor {
    size_t hidden, backed, contact;
} side_cursor;

typedef struct line_query {
    const draw_model *model;
    const candidate *edge;
    const candidate *settled; /* the last that left nothing for one behind it to add */
    segment3 line;            /* the part of it that is in the picture */
    double trim;              /* the share of that which the fan leaves out at each end */
    ray_fan fan;
    double shortest_run; /* as a share of `line` */
    side_casts casts;
    side_cursor next[FAN_SIDES];
    cast_scratch omitted; /* covers where a hidden line is left out */
    size_t next_omitted;
    span_array spare;
    ARRAY(line_run) runs;
} line_query;

static bool is_covered(const interval_set *covered, size_t *next, double at, double *until) {
    while (*next < covered->intervals.count && covered->intervals.items[*next].to <= at)
        ++*next;
    return *next < covered->intervals.count &&
           interval_holds(covered->intervals.items[*next], at, until);
}

static uint32_t contact_at(const span_array *contacts, size_t *next, double at, double *until) {
    while (*next < contacts->count && contacts->items[*next].along.to <= at)
        ++*next;
    return *next < contacts->count && interval_holds(contacts->items[*next].along, at, until)
               ? contacts->items[*next].triangle
               : BURIN_NONE;
}

static line_state state_from(line_query *query, double at, double *until) {
    int hidden_sides = 0, backed_sides = 0;
    uint32_t contacts[FAN_SIDES];
    for (int i = 0; i < FAN_SIDES; i++) {
        const line_side *side = &query->casts.sides[i];
        hidden_sides += is_covered(&side->hidden, &query->next[i].hidden, at, until);
        backed_sides += is_covered(&side->backed, &query->next[i].backed, at, until);
        contacts[i] = contact_at(&side->contacts, &query->next[i].contact, at, until);
    }
    bool breaks = contacts[0] == BURIN_NONE || contacts[1] == BURIN_NONE ||
                  !contacts_continue(query->model, query->edge, contacts);
    line_state unseen = is_covered(&query->omitted.covered, &query->next_omitted, at, until)
                            ? NO_LINE
                            : HIDDEN_LINE;
    if (hidden_sides == FAN_SIDES)
        return breaks || is_sure(query->model, query->edge) ? unseen : NO_LINE;
    if (hidden_sides > 0 || breaks)
        return backed_sides == 1 ? CONTOUR_LINE : VISIBLE_LINE;
    if (is_seam(query->model, query->edge, &query->fan, contacts))
        return VISIBLE_LINE;
    return is_sure(query->model, query->edge) ? unseen : NO_LINE;
}

/* A short run takes the state of the run before it, or at the start, of the run after. */
static void absorb_short_runs(line_query *query) {
    line_run *runs = query->runs.items;
    double longest = 0;
    for (size_t i = 0; i < query->runs.count; i++)
        longest = greater(longest, runs[i].along.to - runs[i].along.from);
    size_t kept = 0;
    for (size_t i = 0; i < query->runs.count; i++) {
        line_run run = runs[i];
        bool is_short = run.along.to - run.along.from < lesser(query->shortest_run, longest);
        if (kept > 0 && (is_short || run.state == runs[kept - 1].state))
            runs[kept - 1].along.to = run.along.to;
        else if (!is_short)
            runs[kept++] = run;
    }
    runs[0].along.from = 0;
    query->runs.count = kept;
}

/* Turns shares of the fan's segment into shares of the whole line. */
static void restore_ends(line_query *query) {
    line_run *runs = query->runs.items;
    for (size_t i = 1; i < query->runs.count; i++)
        runs[i - 1].along.to = runs[i].along.from =
            mix(query->trim, 1 - query->trim, runs[i].along.from);
}

static burin_status divide_into_runs(line_query *query) {
    query->runs.count = query->next_omitted = 0;
    memset(query->next, 0, sizeof query->next);
    for (line_side *side = query->casts.sides; side < query->casts.sides + FAN_SIDES; side++) {
        interval_set_close_ends(&side->hidden);
        interval_set_close_ends(&side->backed);
    }
    interval_set_close_ends(&query->omitted.covered);
    double at = 0;
    do {
        line_run run = {{at, 1}, NO_LINE};
        run.state = state_from(query, at, &run.along.to);
        if (query->runs.count > 0 && query->runs.items[query->runs.count - 1].state == run.state)
            query->runs.items[query->runs.count - 1].along.to = run.along.to;
        else
            TRY(ARRAY_PUSH(query->model->context, &query->runs, run));
        at = run.along.to;
    } while (at < 1);
    restore_ends(query);
    absorb_short_runs(query);
    return BURIN_OK;
}

static bool has_run(const line_query *query, line_state state) {
    for (size_t i = 0; i < query->runs.count; i++)
        if (query->runs.items[i].state == state)
            return true;
    return false;
}

static burin_status find_runs(line_query *query) {
    const draw_model *model = query->model;
    line_side *sides = query->casts.sides;
    interval_set_reset(&query->omitted.covered, query->shortest_run);
    if (model->options.hidden)
        TRY(find_omitted_parts(&query->omitted, &query->fan,
                               (const span_array *[]){&sides[0].contacts, &sides[1].contacts}));
    for (int side = 0; side < FAN_SIDES; side++)
        TRY(keep_envelope(model->context, &sides[side].contacts, &query->spare));
    TRY(divide_into_runs(query));
    if (model->options.exact || model->cut || !has_run(query, VISIBLE_LINE))
        return BURIN_OK;
    TRY(cast_background(&query->casts));
    return divide_into_runs(query);
}

static burin_status add_runs(const line_query *query, segment2_array *found) {
    static const burin_layer layers[] = {[HIDDEN_LINE] = BURIN_LAYER_HIDDEN,
                                         [VISIBLE_LINE] = BURIN_LAYER_VISIBLE,
                                         [CONTOUR_LINE] = BURIN_LAYER_CONTOUR};
    const draw_model *model = query->model;
    for (size_t i = 0; i < query->runs.count; i++) {
        line_run run = query->runs.items[i];
        if (run.state == NO_LINE || (run.state == HIDDEN_LINE && !model->options.hidden))
            continue;
        segment3 part = segment3_part(query->line, run.along);
        segment2 style = {.object = model_path_object(model, query->edge->corner / 3),
                          .layer = (uint8_t)layers[run.state],
                          .noise = (uint8_t)(run.state == CONTOUR_LINE || model->options.exact
                                                 ? NOISE_NEVER
                                                 : candidate_noise_risk(model, query->edge)),
                          .facet = (uint8_t)candidate_facet_risk(model, query->edge),
                          .source = candidate_source(model, query->edge)};
        TRY(ARRAY_PUSH(model->context, found, segment_projected(&model->seen, part, style)));
    }
    return BURIN_OK;
}

/* In perspective the picture moves fastest at the nearer end. */
static double picture_speed(const draw_model *model, segment3 line) {
    double length =
        vec2_distance(view_project(&model->seen, line.a), view_project(&model->seen, line.b));
    double ratio = model_pixel_size(model, line.a) / model_pixel_size(model, line.b);
    return length * greater(ratio, 1 / ratio);
}

/* Most faces that an edge meets only touch its ends, where they make runs too short to keep. So the
 * fan stops short of them. `tolerance` is a share of the line. */
static bool aim_fan(line_query *query, segment3 line, double tolerance) {
    query->line = line;
    query->shortest_run = lesser(SHORTEST_RUN_TOLERANCES * tolerance, LARGEST_SHORT_RUN_SHARE);
    query->trim = lesser(TRIM_TOLERANCES * tolerance, LARGEST_TRIM_SHARE);
    return model_eye_fan(
        query->model, segment3_part(line, (interval){query->trim, 1 - query->trim}), &query->fan);
}

static burin_status classify_candidate(line_query *query, segment2_array *found) {
    const draw_model *model = query->model;
    segment3 line = query->edge->line;
    if (cut_holds(model->cut, line.a, line.b) || !model_clip_to_ground(model, &line) ||
        !frustum_clip_segment(&model->seen, &line))
        return BURIN_OK;
    double speed = picture_speed(model, line);
    if (speed < SHORTEST_CANDIDATE || !aim_fan(query, line, model->tolerance / speed))
        return BURIN_OK;
    bool needs_hidden_contacts = model->options.hidden && !is_sure(model, query->edge);
    TRY(cast_both_sides(&query->casts, query->shortest_run, needs_hidden_contacts));
    if (!model->options.hidden && both_sides_are_hidden(&query->casts)) {
        query->settled = query->edge;
        return BURIN_OK;
    }
    TRY(find_runs(query));
    if (!has_run(query, NO_LINE))
        query->settled = query->edge;
    return add_runs(query, found);
}

typedef struct line_job {
    const draw_model *model;
    const candidate_array *candidates;
} line_job;

/* A stack belongs to the chunk that it starts in. */
static burin_status classify_chunk(void *argument, chunk part, void *found) {
    const line_job *job = argument;
    const candidate *all = job->candidates->items;
    while (part.begin < part.end && all[part.begin].is_stacked)
        part.begin++;
    while (part.begin < part.end && part.end < job->candidates->count && all[part.end].is_stacked)
        part.end++;
    line_query query = {.model = job->model,
                        .casts = {.model = job->model, .fan = &query.fan},
                        .omitted.model = job->model};
    burin_status status = BURIN_OK;
    for (query.edge = all + part.begin; query.edge < all + part.end && status == BURIN_OK;
         query.edge++)
        if (!(query.edge->is_stacked && query.settled &&
              candidate_repeats(job->model, query.settled, query.edge)))
            status = classify_candidate(&query, found);
    side_casts_clear(&query.casts);
    cast_scratch_clear(&query.omitted);
    ARRAY_FREE(&query.spare);
    ARRAY_FREE(&query.runs);
    return status;
}

burin_status classify_candidates(const draw_model *model, const candidate_array *candidates,
                                 segment2_array *found) {
    line_job job = {model, candidates};
    return COLLECT(model->context, candidates->count, GRAIN, classify_chunk, &job, found);
}
