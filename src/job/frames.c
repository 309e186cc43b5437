#include "job/frames.h"

#include "base/context.h"
#include "base/options.h"
#include "job/assembly_frames.h"
#include "job/camera_axes.h"
#include "job/check.h"
#include "job/page.h"
#include "job/page_setup.h"
#include "job/selection.h"
#include "job/sun_light.h"

burin_status job_check_format(burin_context *context, burin_job *job, format_id format) {
    job_use_format(job, format);
    if (!job->is_checked)
        TRY(settings_check(context, &job->asked));
    job->is_checked = true;
    return BURIN_OK;
}

burin_status burin_job_check(burin_context *context, burin_job *job) {
    REQUIRE(context, job);
    return job_check_format(context, job, job_format(job, FORMAT_PNG));
}

static burin_status select_objects(burin_context *context, burin_job *job) {
    if (!job->scene)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the job has no scene: call burin_job_prepare or burin_job_read first");
    if (!job->selected)
        TRY(selection_make(context, &job->asked, job->scene, &job->own_selected));
    job->selected = job->own_selected ? job->own_selected : job->scene;
    return BURIN_OK;
}

burin_status burin_job_scene(burin_context *context, burin_job *job, const burin_scene **scene) {
    REQUIRE(context, scene);
    *scene = NULL;
    REQUIRE(context, job);
    TRY(select_objects(context, job));
    *scene = job->selected;
    return BURIN_OK;
}

burin_status job_name_model(burin_context *context, const burin_job *job, burin_status status) {
    if (job->model_name && (status == BURIN_ERROR_FORMAT || status == BURIN_ERROR_LIMIT))
        context_set_error(context, "%s: %s", job->model_name, burin_context_error(context));
    return status;
}

static burin_status cut(burin_context *context, burin_job *job, const burin_scene **shown) {
    const burin_scene *whole;
    if (asks_for_parts(&job->asked)) /* which move with the view */
        section_cache_clear(&job->section);
    TRY(assembly_prepare(context, &job->asked, job->selected, &job->apart, &whole));
    *shown = whole;
    if (!given(&job->asked, OPTION_SECTION))
        return BURIN_OK;
    burin_section section;
    TRY(section_choose(context, &job->asked, whole, &section));
    TRY(section_cache_fill(context, &job->section, whole, &section));
    if (!given(&job->asked, OPTION_SHEET)) /* whose section is a further view */
        *shown = job->section.cut;
    return BURIN_OK;
}

/* A listed camera is placed as a single one would be, and so is a light that is set by the view. */
static burin_status place_shot(burin_context *context, const burin_job *job,
                               const burin_scene *shown, int frame, shot *taken) {
    *taken = shot_of_frame(&job->asked, &job->first, frame);
    if (!job->asked.listed_cameras || frame == 0)
        return BURIN_OK;
    burin_light turned = taken->light;
    settings alone = job->asked;
    alone.matrices += frame;
    TRY(shot_compose(context, &alone, shown, taken));
    if (given(&alone, OPTION_LIGHT_ORBIT))
        taken->light = turned;
    return BURIN_OK;
}

static burin_status take_shot(burin_context *context, const burin_job *job,
                              const burin_scene *shown, int frame, shot *taken) {
    TRY(place_shot(context, job, shown, frame, taken));
    if (!sun_is_span(&job->asked))
        return BURIN_OK;
    return sun_light_of_frame(context, &job->asked, shown, &taken->camera, frame, &taken->light);
}

/* One grey scale serves all frames, so that they do not flicker. */
static burin_status find_depths(burin_context *context, burin_job *job, const burin_scene *scene) {
    box bounds = scene_bounds(scene);
    job->depths = (interval){0, 1};
    if (!(job->asked.passes & 1U << BURIN_PASS_DEPTH) || box_is_empty(bounds))
        return BURIN_OK;
    vec3 half = vec3_scale(vec3_sub(bounds.high, bounds.low), 0.5);
    vec3 centre = vec3_add(bounds.low, half);
    double near = INFINITY, far = -INFINITY;
    for (int frame = 0; frame < job->asked.frames; frame++) {
        shot taken;
        TRY(take_shot(context, job, scene, frame, &taken));
        vec3 forward = axes_of(&taken.camera).forward;
        double depth = vec3_dot(vec3_sub(centre, taken.camera.eye), forward);
        double reach = vec3_dot(half, vec3_abs(forward));
        near = fmin(near, depth - reach);
        far = fmax(far, depth + reach);
    }
    job->depths =
        (interval){job->first.camera.projection == BURIN_PERSPECTIVE ? fmax(near, 0) : near, far};
    return BURIN_OK;
}

/* A building in metres that is taken for millimetres comes out as a dot. */
static void warn_of_missing_unit(burin_context *context, const burin_job *job) {
    static const double least_millimetres = 3;
    double across = box_diagonal(scene_bounds(job->selected)) * job->asked.scale;
    if (given(&job->asked, OPTION_SCALE) && job->selected->unit == 0 && across < least_millimetres)
        context_warn(context,
                     "%s: at this scale it is %.2g mm across; if it is not in mm, give --units",
                     job->model_name ? job->model_name : "the model", across);
}

static void warn_of_high_ground(burin_context *context, const burin_job *job) {
    double top = vec3_dot(scene_bounds(job->selected).high, scene_up_axis(job->selected));
    if (given(&job->asked, OPTION_GROUND_LEVEL) && job->asked.ground_level > top)
        context_warn(context, "--ground-level does nothing here; the model's top is lower, at %g",
                     top);
}

static burin_status set_up(burin_context *context, burin_job *job) {
    const burin_scene *shown;
    TRY(page_choose_front(context, job));
    TRY(cut(context, job, &shown));
    TRY(page_compose(context, job, shown));
    TRY(job_make_room_for_parts(context, job, shown));
    TRY(find_depths(context, job, shown));
    TRY(warn_of_low_light(context, &job->asked, shown, &job->first.camera, &job->first.light));
    warn_of_missing_unit(context, job);
    warn_of_high_ground(context, job);
    job->shown = shown;
    return BURIN_OK;
}

burin_status job_set_up_frames(burin_context *context, burin_job *job, format_id format) {
    TRY(job_check_format(context, job, format));
    TRY(select_objects(context, job));
    return job->shown ? BURIN_OK : job_name_model(context, job, set_up(context, job));
}

burin_status job_shot(burin_context *context, const burin_job *job, int frame, shot *taken) {
    if (frame < 0 || frame >= job->asked.frames)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no frame %d in a job of %d", frame,
                    job->asked.frames);
    return take_shot(context, job, job->shown, frame, taken);
}

burin_status burin_job_camera(burin_context *context, burin_job *job, int frame,
                              burin_camera *camera, burin_light *light) {
    REQUIRE(context, job);
    shot taken;
    TRY(job_set_up_frames(context, job, job_format(job, FORMAT_PNG)));
    TRY(job_shot(context, job, frame, &taken));
    if (camera)
        options_write(camera, &taken.camera);
    if (light)
        options_write(light, &taken.light);
    return BURIN_OK;
}

bool burin_job_is_on_paper(const burin_job *job) {
    return job && (page_is_paper(&job->asked) || page_has_furniture(&job->asked));
}
