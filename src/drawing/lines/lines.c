#include "drawing/lines/lines.h"

#include "base/context.h"
#include "base/stats.h"
#include "drawing/lines/facet_edges.h"
#include "drawing/lines/grazing_lines.h"
#include "drawing/lines/ground_lines.h"
#include "drawing/lines/line_visibility.h"
#include "drawing/lines/loose_ends.h"
#include "drawing/lines/noise.h"
#include "drawing/lines/stacks.h"
#include "drawing/lines/tangent_lines.h"
#include "drawing/strokes/overlaps.h"
#include "scene/sections/cut.h"

/* Nothing stands in front of a cut that faces the eye. */
static burin_status add_cut_lines(const draw_model *model, segment2_array *lines) {
    const cut_line_array *cut = &cut_faces_for(model->cut, model->options.merge_flush)->lines;
    for (const cut_line *own = cut->items; own < cut->items + cut->count; own++) {
        segment3 line = {own->from, own->to};
        segment2 style = {.object = model->options.by_object ? own->object : BURIN_NONE,
                          .layer = model->options.exact ? BURIN_LAYER_VISIBLE : BURIN_LAYER_CONTOUR,
                          .source = {own->object, BURIN_NONE, BURIN_NONE, .kind = LINE_SECTION}};
        if (frustum_clip_segment(&model->seen, &line))
            TRY(ARRAY_PUSH(model->context, lines, segment_projected(&model->seen, line, style)));
    }
    return BURIN_OK;
}

static burin_status find_loose_lines(const draw_model *model, candidate_array *candidates,
                                     segment2_array *lines) {
    burin_context *context = model->context;
    stage timer = stage_begin(context, "feature edges");
    TRY(stage_end(context, &timer, find_feature_edges(model, candidates)));
    size_t edges = candidates->count;
    stats_count(context, "feature edges", (double)edges);

    timer = stage_begin(context, "pierce lines");
    TRY(stage_end(context, &timer, find_intersections(model, candidates)));
    stats_count(context, "pierce lines", (double)(candidates->count - edges));

    if (model->cut)
        TRY(add_cut_lines(model, lines));
    TRY(add_ground_lines(model, lines));
    timer = stage_begin(context, "hidden lines");
    burin_status status = gather_stacks(model, candidates);
    if (status == BURIN_OK)
        status = classify_candidates(model, candidates, lines);
    return stage_end(context, &timer, status);
}

burin_status remove_doubled_lines(const draw_model *model, segment2_array *lines) {
    stage timer = stage_begin(model->context, "overlaps");
    return stage_end(model->context, &timer,
                     remove_overlaps(model->context, lines, view_size(&model->seen),
                                     OVERLAP_TOLERANCES * model->tolerance));
}

burin_status find_lines(const draw_model *model, segment2_array *lines) {
    candidate_array candidates = {0};
    burin_status status = find_loose_lines(model, &candidates, lines);
    ARRAY_FREE(&candidates);
    return status;
}

stroke_limits line_limits(const draw_model *model) {
    return (stroke_limits){.reach = JOINT_TOLERANCES * model->tolerance,
                           .tolerance = SIMPLIFY_TOLERANCES * model->tolerance,
                           .shortest = OVERLAP_TOLERANCES * model->tolerance};
}

typedef struct found_lines {
    const draw_model *model;
    segment2_array *lines;
} found_lines;

static burin_status refine_lines(void *argument) {
    const draw_model *model = ((found_lines *)argument)->model;
    segment2_array *lines = ((found_lines *)argument)->lines;
    if (model->options.exact)
        return BURIN_OK;
    TRY(remove_facet_edges(model->context, lines, line_limits(model).reach));
    TRY(add_grazing_lines(model, lines));
    return remove_noise(model->context, lines, view_size(&model->seen), 0);
}

burin_status finish_lines(const draw_model *model, segment2_array *lines) {
    TRY(add_tangent_lines(model, (serial_task){refine_lines, &(found_lines){model, lines}}, lines));
    TRY(remove_doubled_lines(model, lines));
    return model->options.exact ? BURIN_OK
                                : tidy_loose_ends(model->context, lines, line_limits(model).reach);
}

burin_status stroke_lines(const draw_model *model, segment2_array *lines, burin_drawing *drawing) {
    TRY(finish_lines(model, lines));
    return join_strokes(model->context, lines, line_limits(model), drawing->layers);
}
