/* What frames and drawings leave out: faces of no area, specks, and shells that are inside out. */
#include "scene/world.h"
#include "support/shapes.h"

static soup cube(double half) {
    soup faces = {0};
    soup_box(&faces, (vec3){-half, -half, -half}, (vec3){half, half, half});
    return faces;
}

static void assert_framed_as_a_cube(burin_context *context, burin_scene *scene) {
    soup faces = cube(1);
    burin_scene *alone = soup_into_scene(context, &faces);
    burin_camera got = burin_camera_defaults(), wanted = got;
    assert_ok(context, burin_camera_frame(context, scene, NULL, &got));
    assert_ok(context, burin_camera_frame(context, alone, NULL, &wanted));
    assert_true(vec3_equal(got.eye, wanted.eye) && got.ortho_height == wanted.ortho_height);
    vec3 high;
    assert_true(burin_scene_bounds(scene, NULL, &high) && high.x >= 50);
    burin_scene_destroy(alone);
    burin_scene_destroy(scene);
}

static void a_stray_triangle_of_no_area_is_not_framed(void **state) {
    const vec3 strays[][3] = {{{50, 0, 0}, {50, 0, 0}, {50, 0, 0}},
                              {{1, 1, 1}, {1, 1, 1}, {1e6, 0, 0}},
                              {{0.1, 0.2, 0.3}, {10.1, 20.2, 30.3}, {50.7, 101.4, 152.1}}};
    for (size_t i = 0; i < COUNT_OF(strays); i++) {
        soup faces = cube(1);
        soup_triangle(&faces, strays[i][0], strays[i][1], strays[i][2]);
        assert_framed_as_a_cube(*state, soup_into_scene(*state, &faces));
    }
}

static void an_object_scaled_to_nothing_is_not_framed(void **state) {
    const vec3 scales[] = {{0, 0, 0}, {1, 0, 0}, {1e-6, 1e-6, 1e-6}};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        soup faces = cube(1);
        burin_scene *scene = soup_into_scene(*state, &faces);
        burin_transform far = {
            {{scales[i].x, 0, 0, 50}, {0, scales[i].y, 0, 0}, {0, 0, scales[i].z, 0}}};
        assert_ok(*state,
                  burin_scene_add(*state, scene, burin_scene_object(scene, 0)->mesh, NULL, &far));
        assert_framed_as_a_cube(*state, scene);
    }
}

typedef struct wrapping {
    bool is_reversed, is_one_sided, is_mirrored, is_open, is_split, shows_both_sides;
    double drawn_half; /* of the largest cube that stays */
} wrapping;

static burin_status add_faces(burin_context *context, burin_scene *scene, const vec3 *corners,
                              size_t count, const wrapping *how) {
    burin_material material = burin_material_defaults();
    material.one_sided = how->is_one_sided;
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){corners, 3 * count, 0, BURIN_FLOAT64};
    data.face_count = count;
    data.materials = &material;
    data.material_count = 1;
    burin_mesh *mesh;
    burin_status status = burin_mesh_create(context, &data, &mesh);
    burin_transform transform = transform_identity();
    transform.m[0][0] = how->is_mirrored ? -1 : 1;
    if (status == BURIN_OK)
        status = burin_scene_add(context, scene, mesh, NULL, &transform);
    burin_mesh_release(mesh);
    return status;
}

/* A cube within a larger one, which may be in two objects of one part. */
static burin_status check_wrapping(burin_context *context, void *user) {
    const wrapping *how = user;
    soup inner = cube(1), outer = cube(how->is_reversed ? -2 : 2);
    size_t count = 12 - how->is_open, first = how->is_split ? 6 : count;
    burin_scene *scene = NULL;
    const world *whole;
    burin_status status = burin_scene_create(context, &scene);
    if (status == BURIN_OK)
        status = add_faces(context, scene, outer.corners, first, how);
    if (status == BURIN_OK)
        status = add_faces(context, scene, outer.corners + 3 * first, count - first, how);
    if (status == BURIN_OK)
        status = add_faces(context, scene, inner.corners, 12, how);
    if (status == BURIN_OK) {
        scene->instances.items[1].object.part = 0;
        scene->is_two_sided = how->shows_both_sides;
        status = scene_get_world(context, scene, &whole);
    }
    if (status == BURIN_OK) {
        assert_near(whole->mesh->bounds.high.x, how->drawn_half, 0);
        assert_int_equal(whole->mesh->triangle_count, count + 12);
        assert_near(whole->full_mesh->bounds.high.x, 2, 0);
    }
    burin_scene_destroy(scene);
    soup_free(&inner);
    soup_free(&outer);
    return status;
}

static void only_a_closed_one_sided_shell_that_is_inside_out_is_dropped(void **state) {
    wrapping cases[] = {{true, true, .drawn_half = 1},
                        {true, true, .is_mirrored = true, .drawn_half = 1},
                        {true, true, .is_split = true, .drawn_half = 1},
                        {true, true, .is_open = true, .drawn_half = 2},
                        {true, true, .shows_both_sides = true, .drawn_half = 2},
                        {true, false, .drawn_half = 2},
                        {false, true, .drawn_half = 2},
                        {false, true, .is_mirrored = true, .drawn_half = 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_ok(*state, check_wrapping(*state, &cases[i]));
    check_every_allocation(check_wrapping, &cases[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stray_triangle_of_no_area_is_not_framed),
        cmocka_unit_test(an_object_scaled_to_nothing_is_not_framed),
        cmocka_unit_test(only_a_closed_one_sided_shell_that_is_inside_out_is_dropped)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
