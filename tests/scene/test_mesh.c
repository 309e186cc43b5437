#include "base/context.h"
#include "scene/trees/tree.h"
#include "scene/world.h"
#include "support/shapes.h"

#include <string.h>

static burin_scene_info measure(burin_context *context, burin_scene *scene) {
    burin_scene_info info = burin_scene_info_defaults();
    assert_ok(context, burin_scene_measure(context, scene, &info));
    burin_scene_destroy(scene);
    return info;
}

static burin_scene_info measure_data(burin_context *context, const burin_mesh_data *data) {
    burin_mesh *mesh;
    burin_scene *scene;
    assert_ok(context, burin_mesh_create(context, data, &mesh));
    assert_ok(context, burin_scene_create(context, &scene));
    assert_ok(context, burin_scene_add(context, scene, mesh, NULL, NULL));
    burin_mesh_release(mesh);
    return measure(context, scene);
}

static void a_large_soup_welds_into_one_closed_shell(void **state) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 1, 200);
    burin_scene_info info = measure(*state, soup_into_scene(*state, &faces));
    assert_int_equal(info.triangles, 200 * 198);
    assert_int_equal(info.points, 200 * 99 + 2);
    assert_int_equal(info.shells, 1);
    assert_int_equal(info.border_edges + info.junction_edges + info.doubled_triangles, 0);
}

static void faults_are_counted(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){1, 1, 1});
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){1, 1, 1});
    soup_triangle(&faces, (vec3){0, 0, 0}, (vec3){1, 0, 0}, (vec3){0, -1, -1});
    soup_triangle(&faces, (vec3){5, 0, 0}, (vec3){5, 0, 0}, (vec3){6, 0, 0});
    soup_triangle(&faces, (vec3){9, 9, 9}, (vec3){NAN, 0, 0}, (vec3){0, INFINITY, 0});
    burin_scene_info info = measure(*state, soup_into_scene(*state, &faces));
    assert_int_equal(info.doubled_triangles, 12);
    assert_int_equal(info.junction_edges, 1);
    assert_int_equal(info.border_edges, 2);
    assert_int_equal(info.degenerate_triangles, 1);
    assert_int_equal(info.dropped_faces, 1);
    assert_true(vec3_equal(info.high, (vec3){6, 1, 1}));
}

/* Triangles that overlapped, or strayed outside, would have more area than the face. */
static void concave_faces_keep_their_area(void **state) {
    uint64_t seed = 2;
    for (int trial = 0; trial < 300; trial++) {
        vec3 corners[80], normal = random_direction(&seed);
        vec3 across = vec3_unit(vec3_cross(normal, random_direction(&seed))), sum = {0, 0, 0};
        uint32_t count = 4 + trial % 77;
        for (uint32_t i = 0; i < count; i++)
            corners[i] = vec3_scale(vec3_turn(across, normal, 360.0 * i / count),
                                    random_between(&seed, 0.05, 1));
        for (uint32_t i = 0; i < count; i++)
            sum = vec3_add(sum, vec3_cross(corners[i], corners[(i + 1) % count]));
        burin_mesh_data data = burin_mesh_defaults();
        data.points = (burin_array){.data = corners, .count = count};
        data.face_count = 1;
        data.face_sizes = &count;
        burin_scene_info info = measure_data(*state, &data);
        assert_int_equal(info.triangles, count - 2);
        assert_near(info.area, vec3_length(sum) / 2, 1e-9);
    }
}

static void a_face_bridged_to_a_hole_leaves_the_hole(void **state) {
    const struct {
        float x, y, z;
        char other[8];
    } points[] = {{.x = 0},         {.x = 4},         {.x = 4, .y = 4}, {.y = 4}, {.x = 1, .y = 1},
                  {.x = 1, .y = 3}, {.x = 3, .y = 3}, {.x = 3, .y = 1}, {.x = 99}};
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){points, 9, sizeof *points, BURIN_FLOAT32};
    data.face_count = 1;
    data.face_sizes = (uint32_t[]){10};
    data.corners = (uint32_t[]){0, 1, 2, 3, 0, 4, 5, 6, 7, 4};
    burin_scene_info info = measure_data(*state, &data);
    assert_near(info.area, 12, 1e-12);
    assert_near(info.high.x, 4, 0);
}

static void an_index_out_of_range_is_refused(void **state) {
    burin_mesh *mesh;
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = (double[9]){0}, .count = 3};
    data.face_count = 1;
    data.corners = (uint32_t[]){0, 1, 3};
    assert_int_equal(burin_mesh_create(*state, &data, &mesh), BURIN_ERROR_ARGUMENT);
    assert_null(mesh);
    assert_non_null(strstr(burin_context_error(*state), "index 3"));
}

static void objects_move_hide_and_convert_units(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){1, 1, 1});
    burin_scene *inches = soup_into_scene(*state, &faces), *scene;
    burin_scene_set_unit(inches, 25.4);
    assert_ok(*state, burin_scene_create(*state, &scene));
    assert_ok(*state, burin_scene_append(*state, scene, inches));
    burin_scene_set_unit(scene, 1);
    assert_ok(*state, burin_scene_append(*state, scene, inches));
    assert_ok(*state, burin_scene_append(*state, scene, inches));
    burin_scene_destroy(inches);
    burin_transform mirror = {{{-2, 0, 0, -5}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    assert_ok(*state, burin_scene_set_transform(*state, scene, 0, &mirror));
    assert_ok(*state, burin_scene_set_visible(*state, scene, 1, false));
    burin_scene_info info = measure(*state, scene);
    assert_int_equal(info.objects, 2);
    assert_near(info.area, 10 + 6 * 25.4 * 25.4, 1e-9);
    assert_true(vec3_equal(info.low, (vec3){-7, 0, 0}));
}

static void the_tree_finds_what_every_triangle_would(void **state) {
    uint64_t seed = 3;
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 1, 80);
    soup_rectangle(&faces, (vec2){-1e4, -1e4}, (vec2){1e4, 1e4}, -1);
    for (int i = 0; i < 300; i++)
        soup_triangle(&faces, random_direction(&seed), vec3_scale(random_direction(&seed), 2),
                      random_direction(&seed));
    burin_scene *scene;
    const world *whole;
    const mesh_tree *tree;
    assert_ok(*state, burin_scene_create(*state, &scene));
    assert_ok(*state, soup_add_to_scene(*state, &faces, scene, NULL));
    assert_ok(*state, scene_get_world(*state, scene, &whole));
    assert_ok(*state, mesh_get_tree(*state, whole->mesh, &tree));
    for (int i = 0; i < 500; i++) {
        ray probe = {vec3_scale(random_direction(&seed), 1.5), random_direction(&seed), 0,
                     INFINITY};
        double want = soup_cast(&faces, probe.origin, probe.direction, 0, INFINITY, NULL);
        assert_int_equal(tree_blocks(tree, whole->mesh, probe), isfinite(want) != 0);
        tree_nearest_hit(tree, whole->mesh, &probe);
        assert_true(probe.far == want || fabs(probe.far - want) < 1e-7);
    }
    soup_free(&faces);
    burin_scene_destroy(scene);
}

static burin_status build_and_measure(burin_context *context, void *faces) {
    burin_scene *scene;
    burin_scene_info info = burin_scene_info_defaults();
    TRY(burin_scene_create(context, &scene));
    burin_status status = soup_add_to_scene(context, faces, scene, "one");
    if (status == BURIN_OK)
        status = burin_scene_append(context, scene, scene);
    if (status == BURIN_OK)
        status = burin_scene_measure(context, scene, &info);
    burin_scene_destroy(scene);
    return status;
}

static void every_allocation_may_fail(void **state) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 1, 60);
    soup_triangle(&faces, (vec3){NAN, 0, 0}, (vec3){0, 0, 0}, (vec3){1, 0, 0});
    check_every_allocation(build_and_measure, &faces);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_large_soup_welds_into_one_closed_shell),
                                       cmocka_unit_test(faults_are_counted),
                                       cmocka_unit_test(concave_faces_keep_their_area),
                                       cmocka_unit_test(a_face_bridged_to_a_hole_leaves_the_hole),
                                       cmocka_unit_test(an_index_out_of_range_is_refused),
                                       cmocka_unit_test(objects_move_hide_and_convert_units),
                                       cmocka_unit_test(the_tree_finds_what_every_triangle_would),
                                       cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
