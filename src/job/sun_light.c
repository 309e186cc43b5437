#include "job/sun_light.h"

#include "base/angles.h"
#include "base/context.h"
#include "scene/scene.h"
#include "scene/views/view.h"

/* Degrees. One sun at the horizon must not make the model a dot in all of a day's frames. */
enum { LOWEST_FRAMED_SUN = 5 };

static bool is_framed_sun(vec3 in_sky) { return in_sky.z >= vec2_at_angle(LOWEST_FRAMED_SUN).y; }

/* A study's own light shades its faces and its hatching. */
static vec3 highest_sun(const sun_times *times) {
    vec3 highest = {0, 0, -1};
    for (int i = 0; i < times->count; i++) {
        vec3 in_sky = sun_in_sky(&times->path, sun_time_at(times, i));
        highest = in_sky.z > highest.z ? in_sky : highest;
    }
    return highest;
}

burin_status sun_light_of_frame(burin_context *context, const settings *asked,
                                const burin_scene *scene, const burin_camera *camera, int frame,
                                burin_light *light) {
    sun_times times;
    view seen;
    TRY(sun_times_of(context, asked, scene, &times));
    vec3 in_sky = sun_is_study(asked) ? highest_sun(&times)
                                      : sun_in_sky(&times.path, sun_time_at(&times, frame));
    *light = burin_light_defaults();
    light->position = sun_in_scene(&times.path, in_sky);
    if (in_sky.z > 0)
        return BURIN_OK;
    TRY(view_from_camera(context, camera, scene, &seen));
    light->position = vec3_scale(viewpoint_toward(seen.origin, camera->target), -1);
    return BURIN_OK;
}

/* The shadows of low suns sweep a wide field and take little from any point of it, so a map of
 * hours holds those of the suns near the highest. */
static burin_status add_high_suns(burin_context *context, const sun_array *suns, vec3 up,
                                  direction_array *held) {
    double highest = 0;
    for (size_t i = 0; i < suns->count; i++)
        highest = greater(highest, vec3_dot(suns->items[i].toward, up));
    double lowest = greater(0.75 * highest, vec2_at_angle(LOWEST_FRAMED_SUN).y);
    for (size_t i = 0; i < suns->count; i++)
        if (vec3_dot(suns->items[i].toward, up) >= lowest)
            TRY(ARRAY_PUSH(context, held, suns->items[i].toward));
    return BURIN_OK;
}

burin_status suns_to_frame(burin_context *context, const settings *asked, const burin_scene *scene,
                           direction_array *held) {
    if (asks_for_sun_hours(asked)) {
        sun_array suns = {0};
        burin_status status = sun_hours_lights(context, asked, scene, &suns);
        if (status == BURIN_OK)
            status = add_high_suns(context, &suns, scene_up_axis(scene), held);
        ARRAY_FREE(&suns);
        return status;
    }
    sun_times times;
    TRY(sun_times_of(context, asked, scene, &times));
    for (int i = 0; i < times.count; i++) {
        vec3 in_sky = sun_in_sky(&times.path, sun_time_at(&times, i));
        if (is_framed_sun(in_sky) || times.count == 1)
            TRY(ARRAY_PUSH(context, held, sun_in_scene(&times.path, in_sky)));
    }
    return BURIN_OK;
}

static void warn_of_times(burin_context *context, const settings *asked, const sun_times *times,
                          bool frames_shadow) {
    int dark = 0, low = 0;
    for (int i = 0; i < times->count; i++) {
        vec3 in_sky = sun_in_sky(&times->path, sun_time_at(times, i));
        dark += in_sky.z <= 0;
        low += in_sky.z > 0 && !is_framed_sun(in_sky);
    }
    if (dark > 0 && !sun_is_study(asked))
        context_warn(context, "the sun is down in %d of the %d frames, which are all in shade",
                     dark, times->count);
    if (low > 0 && frames_shadow)
        context_warn(context,
                     "the sun is under %d degrees high at %d of the %d times, whose shadows may "
                     "run out of the frame",
                     LOWEST_FRAMED_SUN, low, times->count);
}

burin_status warn_of_low_light(burin_context *context, const settings *asked,
                               const burin_scene *scene, const burin_camera *camera,
                               const burin_light *light) {
    vec3 up = scene_up_axis(scene);
    bool frames_shadow = scene->has_ground && asked->render.shadows && !given(asked, OPTION_EYE) &&
                         !given(asked, OPTION_CAMERA) &&
                         vec3_dot(vec3_sub(camera->eye, camera->target), up) > 0;
    if (asks_for_sun_hours(asked))
        return BURIN_OK;
    sun_times times = {.count = 1};
    if (sun_is_span(asked))
        TRY(sun_times_of(context, asked, scene, &times));
    double climb = vec3_dot(light->position, up);
    if (times.count > 1)
        warn_of_times(context, asked, &times, frames_shadow);
    else if (frames_shadow && light->kind == BURIN_LIGHT_DISTANT && climb > 0 &&
             vec3_length(vec3_cross(light->position, up)) > LONGEST_SHADOW * climb)
        context_warn(context,
                     "the light is so low that the shadow is over %d times the model's height, "
                     "and runs out of the frame",
                     LONGEST_SHADOW);
    return BURIN_OK;
}
