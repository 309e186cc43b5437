/* Views that doubles cannot resolve, and whether the camera or the model is blamed. */
#include "scene/views/view.h"
#include "support/shapes.h"

#include <string.h>

/* With a triangle that reaches out to x = `stray`, unless that is 0. */
static burin_scene *box_scene(burin_context *context, vec3 low, vec3 high, double stray) {
    soup faces = {0};
    soup_box(&faces, low, high);
    if (stray != 0)
        soup_triangle(&faces, low, high, (vec3){stray, 0, 0});
    return soup_into_scene(context, &faces);
}

static burin_scene *cube(burin_context *context, double stray) {
    return box_scene(context, (vec3){0, 0, 0}, (vec3){1, 1, 1}, stray);
}

static burin_status try_view(burin_context *context, const burin_scene *scene, vec3 eye,
                             double height, double fov) {
    burin_camera camera = burin_camera_defaults();
    camera.eye = eye;
    camera.projection = fov > 0 ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    camera.ortho_height = height;
    camera.fov = fov;
    view seen;
    return view_from_camera(context, &camera, scene, &seen);
}

static void assert_says(burin_context *context, burin_status got, burin_status wanted,
                        const char *words) {
    assert_int_equal(got, wanted);
    require(strstr(burin_context_error(context), words), "%s", burin_context_error(context));
}

static void a_view_finer_than_doubles_is_refused(void **state) {
    burin_scene *scene = cube(*state, 0);
    const vec3 near = {3, -4, 5}, on_axis = {0, -5, 0}, far = {1e20, 1e20, 1e20};
    assert_says(*state, try_view(*state, scene, near, 1e-30, 0), BURIN_ERROR_ARGUMENT, "finer");
    assert_says(*state, try_view(*state, scene, on_axis, 1e-17, 0), BURIN_ERROR_ARGUMENT, "finer");
    assert_says(*state, try_view(*state, scene, near, 0, 1e-20), BURIN_ERROR_ARGUMENT, "finer");
    assert_says(*state, try_view(*state, scene, far, 3, 0), BURIN_ERROR_ARGUMENT, "finer");
    burin_scene_destroy(scene);
}

static void extreme_views_that_doubles_resolve_are_kept(void **state) {
    burin_scene *scene = cube(*state, 0), *damaged = cube(*state, 1e25);
    assert_ok(*state, try_view(*state, scene, (vec3){3, -4, 5}, 1e-13, 0));
    assert_ok(*state, try_view(*state, scene, (vec3){3, -4, 5}, 0, 1e-10));
    assert_ok(*state, try_view(*state, scene, (vec3){0, -1e25, 0}, 3, 0));
    assert_ok(*state, try_view(*state, damaged, (vec3){3, -4, 5}, 3, 0));
    burin_scene_destroy(scene);
    burin_scene_destroy(damaged);
}

static void a_model_that_no_camera_fits_is_blamed(void **state) {
    burin_scene *scenes[] = {cube(*state, 9.9e29),
                             box_scene(*state, (vec3){0, 0, 0}, (vec3){1e-36, 1e-36, 1e-36}, 0),
                             box_scene(*state, (vec3){1e19, 0, 0}, (vec3){1e19, 1, 1}, 0)};
    const char *sayings[] = {"too large", "too small", "too fine"};
    for (int i = 0; i < 3; i++) {
        burin_camera camera = burin_camera_defaults();
        assert_says(*state, burin_camera_frame(*state, scenes[i], NULL, &camera), BURIN_ERROR_LIMIT,
                    sayings[i]);
        burin_scene_destroy(scenes[i]);
    }
}

static void other_faults_stay_the_cameras(void **state) {
    burin_scene *scene = cube(*state, 0), *damaged = cube(*state, 9.9e29);
    burin_framing framing = burin_framing_defaults();
    burin_camera camera = burin_camera_defaults();
    framing.scale = 1e25;
    assert_says(*state, burin_camera_frame(*state, scene, &framing, &camera), BURIN_ERROR_ARGUMENT,
                "finer");
    assert_says(*state, try_view(*state, damaged, (vec3){0, 0, 0}, 3, 0), BURIN_ERROR_ARGUMENT,
                "on its target");
    burin_scene_destroy(scene);
    burin_scene_destroy(damaged);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_finer_than_doubles_is_refused),
        cmocka_unit_test(extreme_views_that_doubles_resolve_are_kept),
        cmocka_unit_test(a_model_that_no_camera_fits_is_blamed),
        cmocka_unit_test(other_faults_stay_the_cameras)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
