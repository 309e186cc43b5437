#include "scene/scene.h"
#include "scene/views/view.h"
#include "support/shapes.h"

#include <string.h>

static const box block = {{10, 20, 30}, {13, 22, 31}};

static burin_scene *block_scene(burin_context *context, burin_up up) {
    soup faces = {0};
    soup_box(&faces, block.low, block.high);
    burin_scene *scene = soup_into_scene(context, &faces);
    burin_scene_set_up_axis(scene, up);
    return scene;
}

static view framed(burin_context *context, const burin_scene *scene, const burin_framing *framing,
                   double turn) {
    burin_camera camera = burin_camera_defaults();
    view seen;
    assert_ok(context, burin_camera_frame(context, scene, framing, &camera));
    burin_camera_orbit(&camera, turn);
    assert_ok(context, view_from_camera(context, &camera, scene, &seen));
    return seen;
}

/* The least distance from the block to the picture's edge. */
static double clearance(const view *seen) {
    double least = INFINITY;
    for (int i = 0; i < 8; i++) {
        vec2 place = view_project(seen, box_corner(block, i));
        least = lesser(least, lesser(lesser(place.x, seen->width - place.x),
                                     lesser(place.y, seen->height - place.y)));
    }
    return least;
}

static void every_view_fills_the_picture_to_its_margin(void **state) {
    for (int trial = 0; trial < 6 * (BURIN_VIEW_ANGLES + 1); trial++) {
        burin_framing framing = burin_framing_defaults();
        framing.view = trial / 6;
        framing.projection = trial % 3 ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
        framing.two_point =
            trial % 3 == 2 && framing.view != BURIN_VIEW_TOP && framing.view != BURIN_VIEW_BOTTOM;
        if (framing.view == BURIN_VIEW_CABINET || framing.view == BURIN_VIEW_CAVALIER)
            framing.projection = BURIN_PARALLEL;
        burin_scene *scene = block_scene(*state, trial % 2);
        view seen = framed(*state, scene, &framing, 0);
        assert_near(clearance(&seen), framing.margin * framing.height, 1e-6);
        vec3 corner = box_corner(block, trial % 8);
        vec3 back = view_unproject(&seen, view_project(&seen, corner), view_depth(&seen, corner));
        assert_near(vec3_distance(back, corner), 0, 1e-9);
        burin_scene_destroy(scene);
    }
}

static void the_frame_holds_a_whole_turn(void **state) {
    burin_scene *scene = block_scene(*state, BURIN_UP_Z);
    burin_framing framing = burin_framing_defaults();
    framing.orbit = 360;
    for (int turn = 0; turn < 720; turn += 11) {
        framing.projection = turn < 360 ? BURIN_PARALLEL : BURIN_PERSPECTIVE;
        view seen = framed(*state, scene, &framing, turn);
        assert_true(clearance(&seen) > 0.9 * framing.margin * framing.height);
    }
    burin_scene_destroy(scene);
}

static vec2 axis_in_picture(const view *seen, vec3 axis) {
    return vec2_sub(view_project(seen, vec3_add(block.low, axis)), view_project(seen, block.low));
}

static void named_views_scale_the_axes_as_defined(void **state) {
    const struct {
        burin_view name;
        double depth_scale;
    } views[] = {{BURIN_VIEW_ISO_FRONT_RIGHT, 1},
                 {BURIN_VIEW_DIMETRIC, 0.5},
                 {BURIN_VIEW_CABINET, 0.5},
                 {BURIN_VIEW_CAVALIER, 1},
                 {BURIN_VIEW_FRONT, 0}};
    burin_scene *scene = block_scene(*state, BURIN_UP_Z);
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        burin_framing framing = burin_framing_defaults();
        framing.view = views[i].name;
        view seen = framed(*state, scene, &framing, 0);
        vec2 x = axis_in_picture(&seen, (vec3){1, 0, 0}),
             y = axis_in_picture(&seen, (vec3){0, 1, 0});
        vec2 z = axis_in_picture(&seen, (vec3){0, 0, 1});
        assert_near(vec2_length(x) / -z.y, 1, 1e-9);
        assert_near(vec2_length(y) / -z.y, views[i].depth_scale, 1e-9);
        assert_true(x.x > 0 && y.x >= 0 && y.y <= 0 && fabs(z.x) < 1e-9);
    }
    burin_scene_destroy(scene);
}

static void the_default_light_leaves_the_right_side_dark(void **state) {
    for (int azimuth = 3; azimuth < 360; azimuth += 7) {
        vec3 up = {0, 0, 1}, left = vec3_turn((vec3){1, 0, 0}, up, azimuth - azimuth % 90);
        burin_camera camera = camera_from(vec3_turn((vec3){1, 0, 0.6}, up, azimuth));
        burin_light light = burin_light_defaults();
        burin_light_from_camera(&camera, &light);
        assert_true(light.position.z > 0.5 && vec3_dot(light.position, left) > 0.3);
        assert_true(azimuth % 90 > 85 || vec3_dot(light.position, vec3_cross(up, left)) < 0);
    }
}

static void assert_refused(burin_context *context, burin_camera camera, const char *saying) {
    assert_int_equal(burin_camera_check(context, &camera), BURIN_ERROR_ARGUMENT);
    assert_non_null(strstr(burin_context_error(context), saying));
}

static void impossible_cameras_are_named(void **state) {
    burin_camera camera[5];
    for (int i = 0; i < 5; i++)
        camera[i] = camera_from((vec3){1, 1, 1});
    camera[0].eye = camera[0].target;
    camera[1].up = camera[1].eye;
    camera[2].eye.x = NAN;
    camera[3].width = 0;
    camera[4].ortho_height = -1;
    const char *sayings[] = {"on its target", "line of sight", "finite", "0 x 800", "height"};
    for (int i = 0; i < 5; i++)
        assert_refused(*state, camera[i], sayings[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_view_fills_the_picture_to_its_margin),
        cmocka_unit_test(the_frame_holds_a_whole_turn),
        cmocka_unit_test(named_views_scale_the_axes_as_defined),
        cmocka_unit_test(the_default_light_leaves_the_right_side_dark),
        cmocka_unit_test(impossible_cameras_are_named)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
