#include "compose/assembly/trails.h"

#include "drawing/casting/casts.h"
#include "drawing/strokes/overlaps.h"
#include "drawing/strokes/strokes.h"

/* In picture units. The parts on one axis share a line, or their dashes would fill each other's
 * gaps.
 */
static const stroke_limits LIMITS = {.reach = 0.4, .tolerance = 0.4, .shortest = 2};

typedef struct trail_finder {
    draw_model model;
    cast_scratch scratch;
    segment3_array visible;
    segment2_array lines;
} trail_finder;

static burin_status find_trails(trail_finder *job, const drawing_view *seen,
                                const segment3_array *trails) {
    burin_context *context = job->model.context;
    TRY(model_prepare(&job->model, &seen->camera, NULL));
    const scene_cut *cut = job->model.scene->cut;
    for (const segment3 *line = trails->items; line < trails->items + trails->count; line++) {
        interval kept = {0, 1};
        if (!cut || interval_keep_positive(&kept, -cut_height(&cut->plane, line->a),
                                           -cut_height(&cut->plane, line->b)))
            TRY(find_visible_parts(&job->scratch, segment3_part(*line, kept), (vec3){0},
                                   &job->visible));
    }
    TRY(add_projected(context, &job->model.seen, &job->visible,
                      (segment2){.object = BURIN_NONE, .layer = BURIN_LAYER_TRAILS}, &job->lines));
    TRY(remove_overlaps(context, &job->lines, view_size(&job->model.seen), LIMITS.reach));
    for (size_t i = 0; i < job->lines.count; i++) {
        job->lines.items[i].a = vec2_add(job->lines.items[i].a, seen->origin);
        job->lines.items[i].b = vec2_add(job->lines.items[i].b, seen->origin);
    }
    return BURIN_OK;
}

burin_status trails_add(burin_context *context, const burin_scene *scene, const drawing_view *seen,
                        const segment3_array *trails, burin_drawing *drawing) {
    if (trails->count == 0)
        return BURIN_OK;
    trail_finder job = {.model = {.context = context, .scene = scene}};
    job.model.options = (burin_draw_options){.by_angle = true, .tangents = BURIN_TANGENTS_NONE};
    job.scratch.model = &job.model;
    burin_status status = find_trails(&job, seen, trails);
    if (status == BURIN_OK)
        status = join_strokes(context, &job.lines, LIMITS, drawing->layers);
    cast_scratch_clear(&job.scratch);
    model_clear(&job.model);
    ARRAY_FREE(&job.visible);
    ARRAY_FREE(&job.lines);
    return status;
}
