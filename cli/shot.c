#include "shot.h"

#include "camera_file.h"
#include "geometry.h"
#include "page.h"

/* Below this sine, a view is straight up or down. */
static const double least_tilt = 1e-6;

static bool in_perspective(const settings *asked) {
    bool implied = given(asked, "eye") && !given(asked, "scale");
    bool wanted = asked->perspective || asked->framing.two_point || given(asked, "fov");
    return (wanted || implied) && !given(asked, "ortho");
}

bool light_is_set_by_view(const settings *asked) {
    return !given(asked, "light") && !given(asked, "light-at") && !given(asked, "sun");
}

static double light_orbit(const settings *asked) {
    bool follows_eye = light_is_set_by_view(asked) && !given(asked, "light-orbit");
    return follows_eye ? asked->framing.orbit : asked->framing.light_orbit;
}

static outcome place_light(burin_context *context, const settings *asked, const burin_scene *scene,
                           const burin_camera *camera, burin_light *light) {
    *light = burin_light_defaults();
    if (given(asked, "sun"))
        return report(context, burin_light_from_sun(context, scene, &asked->sun, light));
    if (given(asked, "light-in-view")) {
        camera_axes axes = axes_of(camera);
        burin_vec3 across = along(scaled(axes.right, asked->light.x), axes.up, asked->light.y);
        light->position = along(across, axes.forward, -asked->light.z);
    } else if (light_is_set_by_view(asked)) {
        burin_light_from_camera(camera, light);
    } else {
        light->kind = given(asked, "light-at") ? BURIN_LIGHT_POINT : BURIN_LIGHT_DISTANT;
        light->position = asked->light;
    }
    return DONE;
}

static outcome frame_on_paper(burin_context *context, const settings *asked,
                              const burin_scene *scene, const burin_framing *framing,
                              burin_camera *camera) {
    burin_paper paper;
    CHECK(page_paper(context, asked, &paper));
    if (given(asked, "sheet")) /* which fits its own views */
        paper.scale = 0;
    CHECK(report(context, burin_camera_frame_on_paper(context, scene, &paper, framing, camera)));
    if (given(asked, "ortho"))
        camera->ortho_height = asked->ortho_height;
    return DONE;
}

static outcome frame_model(burin_context *context, const settings *asked, const burin_scene *scene,
                           const burin_light *light, burin_camera *camera) {
    burin_framing framing = asked->framing;
    framing.width = asked->size.width;
    framing.height = asked->size.height;
    framing.projection = in_perspective(asked) ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    framing.light = light;
    framing.light_orbit = light_orbit(asked);
    if (page_is_paper(asked))
        return frame_on_paper(context, asked, scene, &framing, camera);
    double shorter = fmin(framing.width, framing.height);
    if (given(asked, "margin"))
        framing.margin = page_length(asked, asked->margin, shorter) / shorter;
    if (given(asked, "ortho"))
        framing.scale = framing.height / asked->ortho_height;
    return report(context, burin_camera_frame(context, scene, &framing, camera));
}

static outcome fit_camera(burin_context *context, const settings *asked, const burin_scene *scene,
                          burin_camera *camera) {
    CHECK(frame_model(context, asked, scene, NULL, camera));
    /* The frame must hold the shadow on the ground, and the light may depend on the view. */
    if (asked->ground) {
        burin_light light;
        CHECK(place_light(context, asked, scene, camera, &light));
        CHECK(frame_model(context, asked, scene, &light, camera));
    }
    if (given(asked, "target")) {
        camera->eye = along(asked->target, between(camera->target, camera->eye), 1);
        camera->target = asked->target;
        if (!asked->framing.two_point)
            camera->shift = (burin_point){0};
    }
    return DONE;
}

/* Looking straight down, the model's back is at the top of the picture, as in a plan. */
static burin_vec3 default_up(const burin_scene *scene, const burin_camera *camera) {
    burin_vec3 up = up_axis_of(scene), view = normalized(between(camera->eye, camera->target));
    if (norm(cross(view, up)) >= least_tilt)
        return up;
    return cross((burin_vec3){1, 0, 0}, scaled(up, dot(view, up)));
}

/* Levels the view, and shifts the picture to bring the target back to its centre. */
static outcome make_two_point(burin_camera *camera) {
    burin_vec3 up = normalized(camera->up), view = between(camera->eye, camera->target);
    double rise = dot(view, up), run = norm(cross(view, up));
    if (run < least_tilt * fabs(rise))
        return COMPLAIN(MISUSED, "--two-point cannot look straight up or down");
    camera->target = along(camera->target, up, -rise);
    camera->shift.y = focal_length(camera) * rise / run;
    return DONE;
}

static outcome stand_at_eye(burin_context *context, const settings *asked, const burin_scene *scene,
                            burin_camera *camera) {
    camera->width = asked->size.width;
    camera->height = asked->size.height;
    camera->eye = asked->eye;
    camera->target = given(asked, "target") ? asked->target : centre_of(scene);
    camera->up = given(asked, "up") ? asked->up : up_axis_of(scene);
    if (!given(asked, "up") && norm(between(camera->eye, camera->target)) > 0)
        camera->up = default_up(scene, camera);
    camera->projection = in_perspective(asked) ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    camera->fov = asked->framing.fov;
    if (given(asked, "ortho"))
        camera->ortho_height = asked->ortho_height;
    burin_paper paper;
    CHECK(page_paper(context, asked, &paper));
    CHECK(report(context, page_is_paper(asked)
                              ? burin_camera_fit_paper(context, scene, &paper, camera)
                              : burin_camera_check(context, camera)));
    return asked->framing.two_point ? make_two_point(camera) : DONE;
}

/* As resizing a photograph would. */
static void resize(burin_camera *camera, picture_size size) {
    double across = (double)size.width / camera->width, down = (double)size.height / camera->height;
    camera->width = size.width;
    camera->height = size.height;
    camera->shift = (burin_point){camera->shift.x * across, camera->shift.y * down};
    camera->pixel_aspect *= across / down;
}

static outcome place_camera(burin_context *context, const settings *asked, const burin_scene *scene,
                            burin_camera *camera) {
    if (given(asked, "eye"))
        return stand_at_eye(context, asked, scene, camera);
    if (!given(asked, "camera"))
        return fit_camera(context, asked, scene, camera);
    CHECK(camera_file_read(context, asked->camera_path, scene, camera));
    if (given(asked, "size"))
        resize(camera, asked->size);
    return DONE;
}

outcome shot_compose(burin_context *context, const settings *asked, const burin_scene *scene,
                     shot *first) {
    first->camera = burin_camera_defaults();
    CHECK(place_camera(context, asked, scene, &first->camera));
    return place_light(context, asked, scene, &first->camera, &first->light);
}

shot shot_of_frame(const settings *asked, const shot *first, int frame) {
    shot turned = *first;
    if (frame > 0) {
        burin_camera_orbit(&turned.camera, asked->framing.orbit * frame / asked->frames);
        burin_light_orbit(&turned.light, &first->camera,
                          light_orbit(asked) * frame / asked->frames);
    }
    return turned;
}
