/* A NULL in place of anything that a call needs is refused, or does nothing. */
#include "support/scenes.h"

#define assert_refused(call) assert_int_equal(call, BURIN_ERROR_ARGUMENT)

static void meshes_refuse_null(void **state) {
    const burin_mesh_data data = burin_mesh_defaults();
    const burin_color texel = {0};
    const vec3 corners[3] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    uint32_t triangle[3];
    burin_mesh *mesh;
    burin_texture *texture;
    assert_refused(burin_mesh_create(NULL, &data, &mesh));
    assert_refused(burin_mesh_create(*state, &data, NULL));
    assert_refused(burin_texture_create(NULL, &texel, 1, 1, 0, &texture));
    assert_refused(burin_texture_create(*state, NULL, 1, 1, 0, &texture));
    assert_refused(burin_texture_create(*state, &texel, 1, 1, 0, NULL));
    assert_refused(burin_face_triangulate(NULL, corners, 3, triangle));
    assert_refused(burin_face_triangulate(*state, NULL, 3, triangle));
    assert_refused(burin_face_triangulate(*state, corners, 3, NULL));
}

static void scenes_refuse_null(void **state) {
    burin_scene *scene = box_of_size(*state, (vec3){1, 1, 1}), *made;
    burin_mesh *mesh = burin_scene_object(scene, 0)->mesh;
    burin_scene_info info = burin_scene_info_defaults();
    for (int i = 0; i < 2; i++) {
        burin_context *context = i ? *state : NULL;
        burin_scene *given = i ? NULL : scene;
        assert_refused(burin_scene_create(context, i ? NULL : &made));
        assert_refused(burin_scene_add(context, given, mesh, "", NULL));
        assert_refused(burin_scene_append(context, given, scene));
        assert_refused(burin_scene_append(context, scene, given));
        assert_refused(burin_scene_set_transform(context, given, 0, NULL));
        assert_refused(burin_scene_set_visible(context, given, 0, false));
        assert_refused(burin_scene_measure(context, given, &info));
        assert_refused(burin_scene_cut(context, given, NULL, &made));
    }
    assert_refused(burin_scene_add(*state, scene, NULL, "", NULL));
    assert_refused(burin_scene_measure(*state, scene, NULL));
    assert_refused(burin_scene_cut(*state, scene, NULL, NULL));
    assert_true(burin_scene_bounds(scene, NULL, NULL));
    assert_int_equal(burin_scene_object_count(scene), 1);
    burin_scene_destroy(scene);
}

static void no_scene_reads_as_an_empty_one(void **state) {
    vec3 low = {1, 1, 1}, high = low;
    burin_scene_set_up_axis(NULL, BURIN_UP_Y);
    burin_scene_set_unit(NULL, 1);
    burin_scene_set_ground(NULL, true);
    assert_int_equal(burin_scene_object_count(NULL), 0);
    assert_null(burin_scene_object(NULL, 0));
    assert_int_equal(burin_scene_up_axis(NULL), BURIN_UP_Z);
    assert_near(burin_scene_unit(NULL), 0, 0);
    assert_false(burin_scene_ground(NULL));
    assert_false(burin_scene_bounds(NULL, &low, &high));
    assert_near(vec3_length(low) + vec3_length(high), 0, 0);
}

static void cameras_and_lights_refuse_null(void **state) {
    burin_scene *scene = box_of_size(*state, (vec3){1, 1, 1});
    burin_camera camera = burin_camera_defaults();
    burin_light light = burin_light_defaults();
    assert_refused(burin_camera_check(NULL, &camera));
    assert_refused(burin_camera_check(*state, NULL));
    assert_refused(burin_camera_frame(NULL, scene, NULL, &camera));
    assert_refused(burin_camera_frame(*state, NULL, NULL, &camera));
    assert_refused(burin_camera_frame(*state, scene, NULL, NULL));
    assert_refused(burin_light_from_sun(NULL, scene, NULL, &light));
    assert_refused(burin_light_from_sun(*state, NULL, NULL, &light));
    assert_refused(burin_light_from_sun(*state, scene, NULL, NULL));
    burin_camera_orbit(NULL, 10);
    burin_light_orbit(NULL, &camera, 10);
    burin_light_orbit(&light, NULL, 10);
    burin_light_from_camera(NULL, &light);
    burin_light_from_camera(&camera, NULL);
    assert_true(vec3_equal(light.position, burin_light_defaults().position));
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(meshes_refuse_null),
                                       cmocka_unit_test(scenes_refuse_null),
                                       cmocka_unit_test(no_scene_reads_as_an_empty_one),
                                       cmocka_unit_test(cameras_and_lights_refuse_null)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
