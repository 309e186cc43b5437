#include "job/assembly.h"

#include "base/context.h"
#include "base/stats.h"
#include "job/selection.h"
#include "job/shot.h"
#include "job/sun_times.h"
#include "scene/parts/find_parts.h"
#include "scene/views/view.h"

/* Frames are for the parts to move in, unless something else does. */
static double first_amount(const settings *asked) {
    if (asked->frames == 1)
        return asked->explode;
    if (given(asked, OPTION_EXPLODE_FROM))
        return asked->explode_from;
    bool other_motion = given(asked, OPTION_ORBIT) || given(asked, OPTION_LIGHT_ORBIT) ||
                        asked->listed_cameras || sun_is_span(asked) || given(asked, OPTION_SHEET);
    return other_motion ? asked->explode : 0;
}

double explosion_amount(const settings *asked, int frame) {
    return frame == asked->frames - 1
               ? asked->explode
               : mix(first_amount(asked), asked->explode, (double)frame / (asked->frames - 1));
}

static void forget_view(job_assembly *apart) {
    memory_free(apart->moves);
    section_cache_clear(&apart->ghost_section);
    burin_scene_destroy(apart->extent);
    burin_scene_destroy(apart->solid);
    burin_scene_destroy(apart->with_ghosts);
    apart->moves = NULL;
    apart->extent = apart->solid = apart->with_ghosts = NULL;
}

void assembly_clear(job_assembly *apart) {
    forget_view(apart);
    parts_free(&apart->parts);
    disassembly_free(&apart->plan);
    memory_free(apart->ghosted.of);
    memory_free(apart->highlighted.of);
    ARRAY_FREE(&apart->trails);
    burin_renderer_destroy(apart->ghost_renderer);
    ARRAY_FREE(&apart->ghost_band);
    *apart = (job_assembly){0};
}

static burin_status mark(burin_context *context, const burin_scene *scene, const char *patterns,
                         object_marks *marks) {
    if (!patterns)
        return BURIN_OK;
    marks->count = scene->instances.count;
    return selection_mark(context, scene, patterns, &marks->of);
}

static void warn_if_nothing_moves(burin_context *context, const job_assembly *apart) {
    for (size_t i = 0; i < apart->parts.parts.count; i++)
        if (!apart->plan.steps[i].stays)
            return;
    context_warn(context, "--explode has nothing to move: %s",
                 apart->parts.parts.count > 1 ? "the parts are already apart"
                                              : "the model is one part");
}

static burin_status study(burin_context *context, const settings *asked, const burin_scene *scene,
                          job_assembly *apart) {
    TRY(mark(context, scene, asked->ghost, &apart->ghosted));
    TRY(mark(context, scene, asked->highlight, &apart->highlighted));
    if (given(asked, OPTION_EXPLODE) || given(asked, OPTION_BALLOONS))
        TRY(parts_find(context, scene, &apart->parts));
    if (given(asked, OPTION_EXPLODE)) {
        TRY(disassembly_plan(context, scene, &apart->parts, &apart->plan));
        warn_if_nothing_moves(context, apart);
    }
    apart->at_rest = scene;
    return BURIN_OK;
}

static burin_status find_moves(burin_context *context, const settings *asked, job_assembly *apart) {
    shot whole;
    view seen;
    TRY(shot_compose_unscaled(context, asked, apart->at_rest, &whole));
    TRY(view_from_camera(context, &whole.camera, apart->at_rest, &seen));
    TRY(ALLOCATE(context, apart->moves, apart->parts.parts.count));
    return explode(context, &apart->parts, &apart->plan,
                   vec3_unit(viewpoint_toward(seen.origin, whole.camera.target)), apart->moves);
}

/* `scene` has the objects of the one at rest first. */
static burin_status move_parts(burin_context *context, const job_assembly *apart, double amount,
                               burin_scene *scene) {
    for (size_t i = 0; apart->moves && i < apart->parts.parts.count; i++) {
        const scene_part *one = &apart->parts.parts.items[i];
        for (uint32_t k = one->first_object; k < one->first_object + one->object_count; k++) {
            burin_transform moved = apart->at_rest->instances.items[k].object.transform;
            for (int axis = 0; axis < 3; axis++)
                moved.m[axis][3] += amount * vec3_axis(apart->moves[i].offset, axis);
            TRY(burin_scene_set_transform(context, scene, k, &moved));
        }
    }
    return BURIN_OK;
}

/* From the middle of each part back to where its far end was. */
static burin_status lay_trails(burin_context *context, job_assembly *apart, double amount) {
    apart->trails.count = 0;
    for (size_t i = 0; apart->moves && i < apart->parts.parts.count; i++) {
        const scene_part *one = &apart->parts.parts.items[i];
        vec3 end = vec3_step(one->is_turned ? one->centroid : one->bound.centre,
                             apart->moves[i].offset, amount);
        vec3 start = vec3_step(end, apart->moves[i].trail, -amount);
        if (vec3_equal(start, end))
            continue;
        vec3 way = vec3_unit(apart->moves[i].trail);
        start = vec3_step(start, way, -envelope_reach(&one->bound, way));
        TRY(ARRAY_PUSH(context, &apart->trails, (segment3){start, end}));
    }
    return BURIN_OK;
}

burin_status assembly_pose(burin_context *context, job_assembly *apart, double amount) {
    apart->amount = NAN;
    TRY(move_parts(context, apart, amount, apart->solid));
    if (apart->with_ghosts)
        TRY(move_parts(context, apart, amount, apart->with_ghosts));
    TRY(lay_trails(context, apart, amount));
    apart->amount = amount;
    return BURIN_OK;
}

/* Parts move in straight lines, so the two ends hold all that is between. */
static burin_status find_extent(burin_context *context, job_assembly *apart, interval amounts) {
    TRY(scene_copy(context, apart->at_rest, &apart->extent));
    TRY(move_parts(context, apart, amounts.to, apart->extent));
    if (amounts.from == amounts.to)
        return BURIN_OK;
    TRY(move_parts(context, apart, amounts.from, apart->solid));
    return burin_scene_append(context, apart->extent, apart->solid);
}

/* Else it would sink with the lowest part, or rise to the lowest solid one. */
static void fix_ground(job_assembly *apart) {
    box bounds = scene_bounds(apart->extent);
    if (!isnan(burin_scene_ground_level(apart->at_rest)) || box_is_empty(bounds))
        return;
    double level = vec3_dot(bounds.low, scene_up_axis(apart->extent));
    burin_scene_set_ground_level(apart->solid, level);
    burin_scene_set_ground_level(apart->with_ghosts, level);
}

static burin_status arrange(burin_context *context, const settings *asked, job_assembly *apart) {
    interval amounts = {first_amount(asked), asked->explode};
    if (apart->plan.steps)
        TRY(find_moves(context, asked, apart));
    TRY(scene_copy(context, apart->at_rest, &apart->solid));
    if (apart->ghosted.of)
        TRY(scene_copy(context, apart->at_rest, &apart->with_ghosts));
    if (apart->ghosted.of || amounts.from != amounts.to) {
        TRY(find_extent(context, apart, amounts));
        fix_ground(apart);
    }
    for (size_t i = 0; i < apart->ghosted.count; i++)
        if (is_marked(apart->ghosted, i))
            TRY(burin_scene_set_visible(context, apart->solid, i, false));
    apart->amount = NAN;
    return apart->extent ? BURIN_OK : assembly_pose(context, apart, amounts.to);
}

burin_status assembly_prepare(burin_context *context, const settings *asked,
                              const burin_scene *selected, job_assembly *apart,
                              const burin_scene **extent) {
    *extent = selected;
    if (!asks_for_parts(asked))
        return BURIN_OK;
    stage timer = stage_begin(context, "parts");
    forget_view(apart);
    burin_status status = apart->at_rest ? BURIN_OK : study(context, asked, selected, apart);
    if (status == BURIN_OK)
        status = arrange(context, asked, apart);
    if (status == BURIN_OK)
        *extent = apart->extent ? apart->extent : apart->solid;
    else
        assembly_clear(apart);
    return stage_end(context, &timer, status);
}
