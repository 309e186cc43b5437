#include "job/shot.h"

#include "base/context.h"
#include "job/camera_axes.h"
#include "job/page.h"
#include "job/sky.h"
#include "job/sun_light.h"
#include "scene/views/view.h"

/* Below this sine, a view is straight up or down. */
static const double least_tilt = 1e-6;

static bool in_perspective(const settings *asked) {
    bool implied = given(asked, OPTION_EYE) && !given(asked, OPTION_SCALE);
    bool wanted = asked->perspective || asked->framing.two_point || given(asked, OPTION_FOV);
    return (wanted || implied) && !given(asked, OPTION_ORTHO);
}

bool light_is_set_by_view(const settings *asked) {
    return !given(asked, OPTION_LIGHT) && !given(asked, OPTION_LIGHT_AT) &&
           !given(asked, OPTION_SUN);
}

static double light_orbit(const settings *asked) {
    bool follows_eye = light_is_set_by_view(asked) && !given(asked, OPTION_LIGHT_ORBIT);
    return follows_eye ? asked->framing.orbit : asked->framing.light_orbit;
}

bool light_suits_section(const settings *asked) {
    return given(asked, OPTION_SECTION) && !given_by_caller(asked, OPTION_LIGHT_IN_VIEW) &&
           asked->render.shadows;
}

static burin_status place_light(burin_context *context, const settings *asked,
                                const burin_scene *scene, const burin_camera *camera,
                                burin_light *light) {
    *light = burin_light_defaults();
    if (sun_is_span(asked))
        return sun_light_of_frame(context, asked, scene, camera, 0, light);
    if (given(asked, OPTION_SUN))
        return burin_light_from_sun(context, scene, &asked->sun.start, light);
    if (given(asked, OPTION_LIGHT_IN_VIEW)) {
        camera_axes axes = axes_of(camera);
        vec3 across = vec3_step(vec3_scale(axes.right, asked->light.x), axes.up, asked->light.y);
        double toward =
            asked->light.z *
            (light_suits_section(asked) ? section_light_nearness(scene, axes.forward) : 1);
        light->position = vec3_step(across, axes.forward, -toward);
    } else if (light_is_set_by_view(asked)) {
        burin_light_from_camera(camera, light);
    } else {
        light->kind = given(asked, OPTION_LIGHT_AT) ? BURIN_LIGHT_POINT : BURIN_LIGHT_DISTANT;
        light->position = asked->light;
    }
    return BURIN_OK;
}

static burin_status frame_on_paper(burin_context *context, const settings *asked,
                                   const burin_scene *scene, const burin_framing *framing,
                                   burin_camera *camera) {
    burin_paper paper;
    TRY(page_paper(context, asked, &paper));
    if (given(asked, OPTION_SHEET)) /* which fits its own views */
        paper.scale = 0;
    TRY(burin_camera_frame_on_paper(context, scene, &paper, framing, camera));
    if (given(asked, OPTION_ORTHO))
        camera->ortho_height = asked->ortho_height;
    return BURIN_OK;
}

static burin_status frame_model(burin_context *context, const settings *asked,
                                const burin_scene *scene, burin_framing framing,
                                burin_camera *camera) {
    framing.width = asked->size.width;
    framing.height = asked->size.height;
    framing.projection = in_perspective(asked) ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    framing.light_orbit = light_orbit(asked);
    if (page_is_paper(asked))
        return frame_on_paper(context, asked, scene, &framing, camera);
    double shorter = fmin(framing.width, framing.height);
    if (given(asked, OPTION_MARGIN))
        framing.margin = page_length(asked, asked->margin, shorter) / shorter;
    if (given(asked, OPTION_ORTHO))
        framing.scale = framing.height / asked->ortho_height;
    return burin_camera_frame(context, scene, &framing, camera);
}

/* With sky light, a shadow fades out before the frame would cut it, so that of the default
 * light or a style's needs no room. Data passes are framed as that picture is. */
static bool frames_ground_shadow(const settings *asked, const burin_scene *scene) {
    bool is_default = light_is_set_by_view(asked) && !given_by_caller(asked, OPTION_LIGHT_IN_VIEW);
    bool is_soft = !(asked->traits & (TRAIT_DRAWING | TRAIT_INK | TRAIT_CLASSIC)) &&
                   job_is_framed_for_sky(asked);
    return scene->has_ground && !(is_default && is_soft);
}

/* The light may depend on the view, so `camera` is aimed already. `framing` has no shadow. */
static burin_status frame_with_shadow(burin_context *context, const settings *asked,
                                      const burin_scene *scene, burin_framing framing,
                                      burin_camera *camera) {
    burin_light light;
    direction_array suns = {0};
    burin_status status = sun_is_span(asked) ? suns_to_frame(context, asked, scene, &suns)
                                             : place_light(context, asked, scene, camera, &light);
    framing.light = sun_is_span(asked) ? framing.light : &light;
    framing.more_lights = suns.items;
    framing.more_light_count = suns.count;
    if (status == BURIN_OK)
        status = frame_model(context, asked, scene, framing, camera);
    ARRAY_FREE(&suns);
    return status;
}

static burin_status fit_camera(burin_context *context, const settings *asked,
                               const burin_scene *scene, burin_camera *camera) {
    burin_light none = light_without_ground_shadow(scene);
    burin_framing framing = asked->framing;
    framing.light = &none;
    TRY(frame_model(context, asked, scene, framing, camera));
    if (frames_ground_shadow(asked, scene))
        TRY(frame_with_shadow(context, asked, scene, framing, camera));
    if (given(asked, OPTION_TARGET)) {
        camera->eye = vec3_add(asked->target, vec3_sub(camera->eye, camera->target));
        camera->target = asked->target;
        if (!asked->framing.two_point)
            camera->shift = (burin_point){0};
    }
    return BURIN_OK;
}

/* Looking straight down, the model's back is at the top of the picture, as in a plan. */
static vec3 default_up(const burin_scene *scene, const burin_camera *camera) {
    vec3 up = scene_up_axis(scene), sight = direction_of(vec3_sub(camera->target, camera->eye));
    if (magnitude(vec3_cross(sight, up)) >= least_tilt)
        return up;
    return vec3_cross((vec3){1, 0, 0}, vec3_scale(up, vec3_dot(sight, up)));
}

/* Levels the view, and shifts the picture to bring the target back to its centre. */
static burin_status make_two_point(burin_context *context, burin_camera *camera) {
    vec3 up = direction_of(camera->up), sight = vec3_sub(camera->target, camera->eye);
    double rise = vec3_dot(sight, up), run = magnitude(vec3_cross(sight, up));
    if (run < least_tilt * fabs(rise))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "--two-point cannot look straight up or down");
    camera->target = vec3_step(camera->target, up, -rise);
    camera->shift.y = focal_length(camera) * rise / run;
    return BURIN_OK;
}

static burin_status stand_at_eye(burin_context *context, const settings *asked,
                                 const burin_scene *scene, burin_camera *camera) {
    camera->width = asked->size.width;
    camera->height = asked->size.height;
    camera->eye = asked->eye;
    camera->target = given(asked, OPTION_TARGET) ? asked->target : default_target(scene);
    camera->up = given(asked, OPTION_UP) ? asked->up : scene_up_axis(scene);
    if (!given(asked, OPTION_UP) && magnitude(vec3_sub(camera->target, camera->eye)) > 0)
        camera->up = default_up(scene, camera);
    camera->projection = in_perspective(asked) ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    camera->fov = asked->framing.fov;
    if (given(asked, OPTION_ORTHO))
        camera->ortho_height = asked->ortho_height;
    burin_paper paper;
    TRY(page_paper(context, asked, &paper));
    TRY(page_is_paper(asked) ? burin_camera_fit_paper(context, scene, &paper, camera)
                             : burin_camera_check(context, camera));
    return asked->framing.two_point ? make_two_point(context, camera) : BURIN_OK;
}

/* As resizing a photograph would. */
static void resize(burin_camera *camera, picture_size size) {
    double across = (double)size.width / camera->width, down = (double)size.height / camera->height;
    camera->width = size.width;
    camera->height = size.height;
    camera->shift = (burin_point){camera->shift.x * across, camera->shift.y * down};
    camera->pixel_aspect *= across / down;
}

static burin_status place_camera(burin_context *context, const settings *asked,
                                 const burin_scene *scene, burin_camera *camera) {
    if (given(asked, OPTION_EYE))
        return stand_at_eye(context, asked, scene, camera);
    if (!given(asked, OPTION_CAMERA))
        return fit_camera(context, asked, scene, camera);
    if (!asked->matrices)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%s is not read yet: call burin_job_read_camera",
                    asked->camera_path);
    TRY(burin_camera_from_matrices(context, scene, asked->matrices, camera));
    if (given(asked, OPTION_SIZE))
        resize(camera, asked->size);
    return BURIN_OK;
}

burin_status shot_compose(burin_context *context, const settings *asked, const burin_scene *scene,
                          shot *first) {
    *first = (shot){.camera = burin_camera_defaults()};
    TRY(place_camera(context, asked, scene, &first->camera));
    return place_light(context, asked, scene, &first->camera, &first->light);
}

burin_status shot_compose_unscaled(burin_context *context, const settings *asked,
                                   const burin_scene *scene, shot *first) {
    settings unscaled = *asked;
    unscaled.scale = 0;
    return shot_compose(context, &unscaled, scene, first);
}

shot shot_of_frame(const settings *asked, const shot *first, int frame) {
    shot turned = *first;
    if (frame > 0) {
        burin_camera_orbit(&turned.camera, asked->framing.orbit * frame / asked->frames);
        turned.light_orbit = light_orbit(asked) * frame / asked->frames;
        burin_light_orbit(&turned.light, &first->camera, turned.light_orbit);
    }
    return turned;
}
