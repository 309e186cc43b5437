/* A candidate is classified by the surface just to its left and just to its right. Two ray fans
 * pass one tolerance to either side. On each, faces hide the segment, or touch it (its contacts),
 * or lie behind. Where both fans are hidden, so is the segment; where both show contacts that
 * continue each other there is no line, whatever the mesh's edges say. That one rule deals with
 * T-junctions, slivers, cracks, edge-on faces and walls that end against a roof. */
#include "drawing/lines/line_visibility.h"

#include "base/collect.h"
#include "base/context.h"
#include "drawing/lines/contacts.h"
#include "drawing/lines/omitted_lines.h"

enum { GRAIN = 48, SIDES = 2 };

typedef enum line_state { NO_LINE, HIDDEN_LINE, VISIBLE_LINE, CONTOUR_LINE } line_state;

typedef struct line_run {
    interval along;
    line_state state;
} line_run;

typedef struct line_side {
    interval_set hidden;
    interval_set backed; /* by any face at any depth; filled only to find contours */
    span_array contacts;
    size_t next_hidden, next_backed, next_contact;
} line_side;

typedef struct line_query {
    const draw_model *model;
    const candidate *edge;
    ray_fan fan;
    double shortest_run; /* as a share of the segment */
    line_side sides[SIDES];
    cast_scratch omitted; /* covers where a hidden line is left out */
    size_t next_omitted;
    occluder_cache occluders;
    span_array spare;
    ARRAY(line_run) runs;
} line_query;

static double offset_sign_of(int side) { return side == 0 ? -1 : 1; }

static bool is_all_hidden(const line_query *query) {
    return interval_set_is_whole(&query->sides[0].hidden) &&
           interval_set_is_whole(&query->sides[1].hidden);
}

static interval open_on_either(const interval_set *one, const interval_set *other) {
    interval first = interval_set_gap_bounds(one), second = interval_set_gap_bounds(other);
    return (interval){lesser(first.from, second.from), greater(first.to, second.to)};
}

static burin_status meet_face(line_query *query, const fan_face *face, uint32_t triangle,
                              double tolerance) {
    plane_depth depth = depth_under_face(&query->fan, face->corners, tolerance);
    for (int side = 0; side < SIDES; side++) {
        span hit = {.triangle = triangle};
        interval hidden;
        if (!fan_intersect(&query->fan, face, offset_sign_of(side), &hit))
            continue;
        occlusion kind = occlusion_over(depth, hit.along, &hidden);
        if (kind == HIDES) {
            TRY(interval_set_add(query->model->context, &query->sides[side].hidden, hidden));
            occluder_cache_add(&query->occluders, triangle);
        } else if (kind == TOUCHES) {
            TRY(ARRAY_PUSH(query->model->context, &query->sides[side].contacts, hit));
        }
    }
    return BURIN_OK;
}

static burin_status cast_both_sides(line_query *query) {
    const draw_model *model = query->model;
    for (int side = 0; side < SIDES; side++) {
        interval_set_reset(&query->sides[side].hidden,
                           query->shortest_run / SHORTEST_RUN_TOLERANCES);
        interval_set_reset(&query->sides[side].backed, query->shortest_run);
        query->sides[side].contacts.count = 0;
    }
    double tolerance = model_fan_contact_distance(model, &query->fan);
    bool needs_hidden_contacts = model->options.hidden && !is_sure(query->model, query->edge);
    fan_traversal walk;
    traversal_begin(&walk, model->tree, &query->fan, 2 * tolerance);
    traversal_try_first(&walk, query->occluders);
    fan_face face;
    for (uint32_t triangle; next_face(model, &walk, &face, &triangle);) {
        TRY(meet_face(query, &face, triangle, tolerance));
        if (!needs_hidden_contacts &&
            !traversal_narrow(&walk,
                              open_on_either(&query->sides[0].hidden, &query->sides[1].hidden)))
            break;
    }
    return BURIN_OK;
}

static burin_status cast_background(line_query *query) {
    fan_traversal walk;
    span hit;
    traversal_begin(&walk, query->model->tree, &query->fan, INFINITY);
    for (fan_face face; next_face(query->model, &walk, &face, &hit.triangle);) {
        for (int side = 0; side < SIDES; side++)
            if (fan_intersect(&query->fan, &face, offset_sign_of(side), &hit))
                TRY(interval_set_add(query->model->context, &query->sides[side].backed, hit.along));
        if (!traversal_narrow(&walk,
                              open_on_either(&query->sides[0].backed, &query->sides[1].backed)))
            break;
    }
    return BURIN_OK;
}

static bool is_covered(const interval_set *covered, size_t *next, double at, double *until) {
    while (*next < covered->intervals.count && covered->intervals.items[*next].to <= at)
        ++*next;
    return *next < covered->intervals.count &&
           interval_holds(covered->intervals.items[*next], at, until);
}

static uint32_t contact_at(line_side *side, double at, double *until) {
    const span *contacts = side->contacts.items;
    while (side->next_contact < side->contacts.count && contacts[side->next_contact].along.to <= at)
        side->next_contact++;
    return side->next_contact < side->contacts.count &&
                   interval_holds(contacts[side->next_contact].along, at, until)
               ? contacts[side->next_contact].triangle
               : BURIN_NONE;
}

static line_state state_from(line_query *query, double at, double *until) {
    int hidden_sides = 0, backed_sides = 0;
    uint32_t contacts[SIDES];
    for (int i = 0; i < SIDES; i++) {
        line_side *side = &query->sides[i];
        hidden_sides += is_covered(&side->hidden, &side->next_hidden, at, until);
        backed_sides += is_covered(&side->backed, &side->next_backed, at, until);
        contacts[i] = contact_at(side, at, until);
    }
    bool breaks = contacts[0] == BURIN_NONE || contacts[1] == BURIN_NONE ||
                  !contacts_continue(query->model, query->edge, contacts);
    line_state unseen = is_covered(&query->omitted.covered, &query->next_omitted, at, until)
                            ? NO_LINE
                            : HIDDEN_LINE;
    if (hidden_sides == SIDES)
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

static burin_status divide_into_runs(line_query *query) {
    query->runs.count = query->next_omitted = 0;
    for (line_side *side = query->sides; side < query->sides + SIDES; side++)
        side->next_hidden = side->next_backed = side->next_contact = 0;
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
    absorb_short_runs(query);
    return BURIN_OK;
}

static bool has_visible_run(const line_query *query) {
    for (size_t i = 0; i < query->runs.count; i++)
        if (query->runs.items[i].state == VISIBLE_LINE)
            return true;
    return false;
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
        segment3 part = segment3_part(query->fan.line, run.along);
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

static burin_status classify_candidate(line_query *query, segment2_array *found) {
    const draw_model *model = query->model;
    segment3 line = query->edge->line;
    if (cut_holds(model->cut, line.a, line.b) || !model_clip_to_ground(model, &line) ||
        !frustum_clip_segment(&model->seen, &line) || !model_eye_fan(model, line, &query->fan))
        return BURIN_OK;
    double speed = picture_speed(model, line);
    if (speed < SHORTEST_CANDIDATE)
        return BURIN_OK;
    query->shortest_run =
        lesser(SHORTEST_RUN_TOLERANCES * model->tolerance / speed, LARGEST_SHORT_RUN_SHARE);
    TRY(cast_both_sides(query));
    if (!model->options.hidden && is_all_hidden(query))
        return BURIN_OK;
    interval_set_reset(&query->omitted.covered, query->shortest_run);
    if (model->options.hidden)
        TRY(find_omitted_parts(
            &query->omitted, &query->fan,
            (const span_array *[]){&query->sides[0].contacts, &query->sides[1].contacts}));
    for (int side = 0; side < SIDES; side++)
        TRY(keep_envelope(model->context, &query->sides[side].contacts, &query->spare));
    TRY(divide_into_runs(query));
    if (!model->options.exact && !model->cut && has_visible_run(query)) {
        TRY(cast_background(query));
        TRY(divide_into_runs(query));
    }
    return add_runs(query, found);
}

typedef struct line_job {
    const draw_model *model;
    const candidate *candidates;
} line_job;

static burin_status classify_chunk(void *argument, chunk part, void *found) {
    const line_job *job = argument;
    line_query query = {.model = job->model, .omitted.model = job->model};
    burin_status status = BURIN_OK;
    for (size_t i = part.begin; i < part.end && status == BURIN_OK; i++) {
        query.edge = &job->candidates[i];
        status = classify_candidate(&query, found);
    }
    for (line_side *side = query.sides; side < query.sides + SIDES; side++) {
        ARRAY_FREE(&side->hidden.intervals);
        ARRAY_FREE(&side->backed.intervals);
        ARRAY_FREE(&side->contacts);
    }
    cast_scratch_clear(&query.omitted);
    ARRAY_FREE(&query.spare);
    ARRAY_FREE(&query.runs);
    return status;
}

burin_status classify_candidates(const draw_model *model, const candidate_array *candidates,
                                 segment2_array *found) {
    line_job job = {model, candidates->items};
    return COLLECT(model->context, candidates->count, GRAIN, classify_chunk, &job, found);
}
