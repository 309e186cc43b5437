/* A candidate is judged as a viewer would judge it: by the surface just to its left and just to its
 * right. Two sheets pass one grain to either side. On each, faces hide the segment, or touch it (we
 * call those wings), or lie behind. Where both sheets are hidden, so is the segment; where both
 * show wings that continue each other there is no line, whatever the mesh's edges say. That one
 * rule deals with T-junctions, slivers, cracks, edge-on faces and walls that end against a roof. */
#include "drawing/line_visibility.h"

#include "base/collect.h"
#include "base/context.h"
#include "drawing/omitted_lines.h"

enum { GRAIN = 48, SIDES = 2 };

/* A state that lasts for fewer grains than this is an artefact of the two sheets' offset. */
static const double speck_grains = 4;

typedef enum line_state { NO_LINE, HIDDEN_LINE, VISIBLE_LINE, CONTOUR_LINE } line_state;

typedef struct line_run {
    interval along;
    line_state state;
} line_run;

typedef struct flank {
    cover hidden;
    cover backed; /* by any face at any depth; filled only to find contours */
    piece_array wings;
    size_t next_hidden, next_backed, next_wing;
} flank;

typedef struct line_judge {
    const subject *model;
    const candidate *edge;
    sheet cutter;
    double speck; /* as a share of the segment */
    flank sides[SIDES];
    caster omitted; /* covers where a hidden line is left out */
    size_t next_omitted;
    hints hiders;
    piece_array spare;
    ARRAY(line_run) runs;
} line_judge;

static double swing_of(int side) { return side == 0 ? -1 : 1; }

/* A crease stays a line even when it is buried, so it needs no look at its wings there. */
static bool is_sure(const line_judge *judge) {
    return judge->edge->kind == CANDIDATE_CREASE && !judge->model->options.merge_flush;
}

static bool is_all_hidden(const line_judge *judge) {
    return cover_is_whole(&judge->sides[0].hidden) && cover_is_whole(&judge->sides[1].hidden);
}

static interval open_on_either(const cover *one, const cover *other) {
    interval first = cover_open(one), second = cover_open(other);
    return (interval){lesser(first.from, second.from), greater(first.to, second.to)};
}

static burin_status meet_face(line_judge *judge, const sheet_face *face, uint32_t triangle,
                              double tolerance) {
    burial depth = burial_under(&judge->cutter, face->corners, tolerance);
    for (int side = 0; side < SIDES; side++) {
        piece cut = {.triangle = triangle};
        interval hidden;
        if (!sheet_cut(&judge->cutter, face, swing_of(side), &cut))
            continue;
        contact kind = contact_over(depth, cut.along, &hidden);
        if (kind == HIDES) {
            TRY(cover_add(judge->model->context, &judge->sides[side].hidden, hidden));
            hints_note(&judge->hiders, triangle);
        } else if (kind == TOUCHES) {
            TRY(ARRAY_PUSH(judge->model->context, &judge->sides[side].wings, cut));
        }
    }
    return BURIN_OK;
}

static burin_status survey_flanks(line_judge *judge) {
    const subject *model = judge->model;
    for (int side = 0; side < SIDES; side++) {
        cover_reset(&judge->sides[side].hidden, judge->speck / speck_grains);
        cover_reset(&judge->sides[side].backed, judge->speck);
        judge->sides[side].wings.count = 0;
    }
    double tolerance = subject_eye_tolerance(model, &judge->cutter);
    bool needs_buried_wings = model->options.hidden && !is_sure(judge);
    sheet_walk walk;
    sheet_walk_begin(&walk, model->tree, &judge->cutter, 2 * tolerance);
    sheet_walk_try_first(&walk, judge->hiders);
    sheet_face face;
    for (uint32_t triangle; next_face(model, &walk, &face, &triangle);) {
        TRY(meet_face(judge, &face, triangle, tolerance));
        if (!needs_buried_wings &&
            !sheet_walk_narrow(&walk,
                               open_on_either(&judge->sides[0].hidden, &judge->sides[1].hidden)))
            break;
    }
    return BURIN_OK;
}

static burin_status survey_backdrop(line_judge *judge) {
    sheet_walk walk;
    piece cut;
    sheet_walk_begin(&walk, judge->model->tree, &judge->cutter, INFINITY);
    for (sheet_face face; next_face(judge->model, &walk, &face, &cut.triangle);) {
        for (int side = 0; side < SIDES; side++)
            if (sheet_cut(&judge->cutter, &face, swing_of(side), &cut))
                TRY(cover_add(judge->model->context, &judge->sides[side].backed, cut.along));
        if (!sheet_walk_narrow(&walk,
                               open_on_either(&judge->sides[0].backed, &judge->sides[1].backed)))
            break;
    }
    return BURIN_OK;
}

static bool is_covered(const cover *covered, size_t *next, double at, double *until) {
    while (*next < covered->intervals.count && covered->intervals.items[*next].to <= at)
        ++*next;
    return *next < covered->intervals.count &&
           interval_holds(covered->intervals.items[*next], at, until);
}

static uint32_t wing_at(flank *side, double at, double *until) {
    const piece *wings = side->wings.items;
    while (side->next_wing < side->wings.count && wings[side->next_wing].along.to <= at)
        side->next_wing++;
    return side->next_wing < side->wings.count &&
                   interval_holds(wings[side->next_wing].along, at, until)
               ? wings[side->next_wing].triangle
               : BURIN_NONE;
}

/* An edge under an unbroken surface is a seam if one of its own faces is part of that surface, and
 * there ends a solid or an object. */
static bool is_seam(const line_judge *judge, const uint32_t wings[SIDES]) {
    const subject *model = judge->model;
    uint32_t corner = judge->edge->corner;
    do {
        uint32_t own = corner / 3;
        bool shows = false, ends = is_sure(judge);
        for (int side = 0; side < SIDES; side++) {
            shows |= subject_are_coplanar(model, own, wings[side]);
            ends |= subject_parts_differ(model, own, wings[side]);
        }
        if (shows && ends)
            return true;
        corner = model->ring[corner];
    } while (corner != judge->edge->corner);
    return false;
}

static line_state state_from(line_judge *judge, double at, double *until) {
    const subject *model = judge->model;
    int hidden_sides = 0, backed_sides = 0;
    uint32_t wings[SIDES];
    for (int i = 0; i < SIDES; i++) {
        flank *side = &judge->sides[i];
        hidden_sides += is_covered(&side->hidden, &side->next_hidden, at, until);
        backed_sides += is_covered(&side->backed, &side->next_backed, at, until);
        wings[i] = wing_at(side, at, until);
    }
    bool breaks = wings[0] == BURIN_NONE || wings[1] == BURIN_NONE ||
                  !subject_continue(model, wings[0], wings[1]);
    line_state unseen = is_covered(&judge->omitted.covered, &judge->next_omitted, at, until)
                            ? NO_LINE
                            : HIDDEN_LINE;
    if (hidden_sides == SIDES)
        return breaks || is_sure(judge) ? unseen : NO_LINE;
    if (hidden_sides > 0 || breaks)
        return backed_sides == 1 ? CONTOUR_LINE : VISIBLE_LINE;
    if (judge->edge->kind != CANDIDATE_PIERCE && is_seam(judge, wings))
        return VISIBLE_LINE;
    return is_sure(judge) ? unseen : NO_LINE;
}

/* A speck takes the state of the run before it, or at the start, of the run after. */
static void absorb_specks(line_judge *judge) {
    line_run *runs = judge->runs.items;
    double longest = 0;
    for (size_t i = 0; i < judge->runs.count; i++)
        longest = greater(longest, runs[i].along.to - runs[i].along.from);
    size_t kept = 0;
    for (size_t i = 0; i < judge->runs.count; i++) {
        line_run run = runs[i];
        bool is_speck = run.along.to - run.along.from < lesser(judge->speck, longest);
        if (kept > 0 && (is_speck || run.state == runs[kept - 1].state))
            runs[kept - 1].along.to = run.along.to;
        else if (!is_speck)
            runs[kept++] = run;
    }
    runs[0].along.from = 0;
    judge->runs.count = kept;
}

static burin_status divide_into_runs(line_judge *judge) {
    judge->runs.count = judge->next_omitted = 0;
    for (flank *side = judge->sides; side < judge->sides + SIDES; side++)
        side->next_hidden = side->next_backed = side->next_wing = 0;
    double at = 0;
    do {
        line_run run = {{at, 1}, NO_LINE};
        run.state = state_from(judge, at, &run.along.to);
        if (judge->runs.count > 0 && judge->runs.items[judge->runs.count - 1].state == run.state)
            judge->runs.items[judge->runs.count - 1].along.to = run.along.to;
        else
            TRY(ARRAY_PUSH(judge->model->context, &judge->runs, run));
        at = run.along.to;
    } while (at < 1);
    absorb_specks(judge);
    return BURIN_OK;
}

static bool has_visible_run(const line_judge *judge) {
    for (size_t i = 0; i < judge->runs.count; i++)
        if (judge->runs.items[i].state == VISIBLE_LINE)
            return true;
    return false;
}

static burin_status ink_runs(const line_judge *judge, ink_array *found) {
    static const burin_layer layers[] = {[HIDDEN_LINE] = BURIN_LAYER_HIDDEN,
                                         [VISIBLE_LINE] = BURIN_LAYER_VISIBLE,
                                         [CONTOUR_LINE] = BURIN_LAYER_CONTOUR};
    const subject *model = judge->model;
    for (size_t i = 0; i < judge->runs.count; i++) {
        line_run run = judge->runs.items[i];
        if (run.state == NO_LINE || (run.state == HIDDEN_LINE && !model->options.hidden))
            continue;
        segment3 part = segment3_part(judge->cutter.line, run.along);
        ink style = {.object = subject_ink_object(model, judge->edge->corner / 3),
                     .layer = (uint8_t)layers[run.state],
                     .grade = (uint8_t)(run.state == CONTOUR_LINE
                                            ? INK_FIRM
                                            : candidate_grade(model, judge->edge))};
        TRY(ARRAY_PUSH(model->context, found, ink_along(&model->seen, part, style)));
    }
    return BURIN_OK;
}

/* In perspective the picture moves fastest at the nearer end. */
static double picture_speed(const subject *model, segment3 line) {
    double length =
        vec2_distance(view_project(&model->seen, line.a), view_project(&model->seen, line.b));
    double ratio = subject_pitch(model, line.a) / subject_pitch(model, line.b);
    return length * greater(ratio, 1 / ratio);
}

static burin_status ink_candidate(line_judge *judge, ink_array *found) {
    const double shortest = 1e-5, largest_speck = 0.4;
    const subject *model = judge->model;
    segment3 line = judge->edge->line;
    if (cut_holds(model->cut, line.a, line.b) || !frustum_clip_segment(&model->seen, &line) ||
        !subject_eye_sheet(model, line, &judge->cutter))
        return BURIN_OK;
    double speed = picture_speed(model, line);
    if (speed < shortest)
        return BURIN_OK;
    judge->speck = lesser(speck_grains * model->grain / speed, largest_speck);
    TRY(survey_flanks(judge));
    if (!model->options.hidden && is_all_hidden(judge))
        return BURIN_OK;
    cover_reset(&judge->omitted.covered, judge->speck);
    if (model->options.hidden)
        TRY(find_omitted_parts(
            &judge->omitted, &judge->cutter,
            (const piece_array *[]){&judge->sides[0].wings, &judge->sides[1].wings}));
    for (int side = 0; side < SIDES; side++)
        TRY(keep_envelope(model->context, &judge->sides[side].wings, &judge->spare));
    TRY(divide_into_runs(judge));
    if (!model->options.exact && !model->cut && has_visible_run(judge)) {
        TRY(survey_backdrop(judge));
        TRY(divide_into_runs(judge));
    }
    return ink_runs(judge, found);
}

typedef struct line_job {
    const subject *model;
    const candidate *candidates;
} line_job;

static burin_status ink_chunk(void *argument, chunk part, void *found) {
    const line_job *job = argument;
    line_judge judge = {.model = job->model, .omitted.model = job->model};
    burin_status status = BURIN_OK;
    for (size_t i = part.begin; i < part.end && status == BURIN_OK; i++) {
        judge.edge = &job->candidates[i];
        status = ink_candidate(&judge, found);
    }
    for (flank *side = judge.sides; side < judge.sides + SIDES; side++) {
        ARRAY_FREE(&side->hidden.intervals);
        ARRAY_FREE(&side->backed.intervals);
        ARRAY_FREE(&side->wings);
    }
    caster_clear(&judge.omitted);
    ARRAY_FREE(&judge.spare);
    ARRAY_FREE(&judge.runs);
    return status;
}

burin_status ink_candidates(const subject *model, const candidate_array *candidates,
                            ink_array *found) {
    line_job job = {model, candidates->items};
    return COLLECT(model->context, candidates->count, GRAIN, ink_chunk, &job, found);
}
