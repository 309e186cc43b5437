/* A moved pose goes back into the job as options, so that they always state the picture. */
#include "base/context.h"
#include "job/camera_axes.h"
#include "job/frames.h"
#include "job/options/c_locale.h"
#include "job/page.h"
#include "job/pose.h"

#include <stdio.h>

/* Numbers are rounded to about this share of the picture's height, to keep them short. */
static const double FINENESS = 1e-4;

typedef struct spelling {
    char text[80];
} spelling;

static double rounded(double value, double span) {
    double step = pow(10, floor(log10(span * FINENESS)));
    return round(value / step) * step + 0.0; /* the sum has no negative zero */
}

static spelling spell_number(double value) {
    spelling made;
    locale_t earlier = c_locale_enter();
    snprintf(made.text, sizeof made.text, "%.15g", rounded(value, value));
    c_locale_leave(earlier);
    return made;
}

static spelling spell_vector(vec3 value, double span) {
    spelling made;
    locale_t earlier = c_locale_enter();
    snprintf(made.text, sizeof made.text, "%.15g,%.15g,%.15g", rounded(value.x, span),
             rounded(value.y, span), rounded(value.z, span));
    c_locale_leave(earlier);
    return made;
}

static burin_status take_pose(burin_context *context, burin_job *job, vec2 amount, pose *held) {
    if (!isfinite(amount.x) || !isfinite(amount.y))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a move must be in finite numbers");
    TRY(job_set_up_frames(context, job, job_format(job, FORMAT_PNG)));
    *held = pose_of_shot(&job->first, job->selected);
    return BURIN_OK;
}

/* Options that cannot stand beside the new ones go. */
static burin_status keep_camera(burin_context *context, burin_job *job, const pose *held) {
    const burin_camera *camera = &held->camera;
    if (given(&job->asked, OPTION_SHEET))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the views of a sheet cannot be moved");
    bool parallel = camera->projection == BURIN_PARALLEL;
    spelling eye = spell_vector(camera->eye, pose_span(held));
    spelling target = spell_vector(camera->target, pose_span(held));
    spelling up = spell_vector(direction_of(camera->up), 1);
    spelling lens = spell_number(parallel ? camera->ortho_height : camera->fov);
    option_value values[OPTION_COUNT] = {{OPTION_EYE, eye.text},
                                         {OPTION_TARGET, target.text},
                                         {OPTION_UP, up.text},
                                         {OPTION_PERSPECTIVE, NULL}};
    size_t count = 4;
    values[count++].id = OPTION_FRONT;
    if (!parallel || !given(&job->asked, OPTION_SCALE))
        values[count++] = (option_value){parallel ? OPTION_ORTHO : OPTION_FOV, lens.text};
    if (parallel)
        values[count++].id = OPTION_TWO_POINT;
    if (!page_is_paper(&job->asked))
        values[count++].id = OPTION_MARGIN;
    return job_set_all(context, job, values, count);
}

static burin_status keep_light(burin_context *context, burin_job *job, const pose *held) {
    bool is_point = held->light.kind == BURIN_LIGHT_POINT;
    spelling place = is_point ? spell_vector(held->light.position, pose_span(held))
                              : spell_vector(direction_of(held->light.position), 1);
    const option_value values[] = {{is_point ? OPTION_LIGHT_AT : OPTION_LIGHT, place.text},
                                   {OPTION_SUN_STEP, NULL},
                                   {OPTION_NORTH, NULL}};
    return job_set_all(context, job, values, COUNT_OF(values) - job->asked.north_arrow);
}

burin_status burin_job_orbit(burin_context *context, burin_job *job, burin_point drag) {
    REQUIRE(context, job);
    pose held;
    TRY(take_pose(context, job, drag, &held));
    pose_orbit(&held, drag);
    return keep_camera(context, job, &held);
}

burin_status burin_job_pan(burin_context *context, burin_job *job, burin_point drag) {
    REQUIRE(context, job);
    pose held;
    TRY(take_pose(context, job, drag, &held));
    pose_pan(&held, drag);
    return keep_camera(context, job, &held);
}

burin_status burin_job_zoom(burin_context *context, burin_job *job, double factor,
                            burin_point place) {
    REQUIRE(context, job);
    if (!(factor > 0 && isfinite(factor)))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a zoom's factor must be finite and above 0");
    pose held;
    TRY(take_pose(context, job, place, &held));
    pose_zoom(&held, factor, place);
    return keep_camera(context, job, &held);
}

burin_status burin_job_drag_light(burin_context *context, burin_job *job, burin_point drag) {
    REQUIRE(context, job);
    pose held;
    TRY(take_pose(context, job, drag, &held));
    pose_drag_light(&held, drag);
    return keep_light(context, job, &held);
}

burin_status burin_job_switch_projection(burin_context *context, burin_job *job) {
    REQUIRE(context, job);
    pose held;
    TRY(take_pose(context, job, (vec2){0}, &held));
    pose_switch_projection(&held);
    return keep_camera(context, job, &held);
}

/* The light is kept too, or one that is set by the view would move away with it. */
burin_status burin_job_look_from_light(burin_context *context, burin_job *job) {
    REQUIRE(context, job);
    pose held;
    TRY(take_pose(context, job, (vec2){0}, &held));
    TRY(keep_light(context, job, &held));
    pose_look_from_light(&held);
    return keep_camera(context, job, &held);
}
