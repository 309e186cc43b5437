/* Objects, ties, the ground, and shapes that are hard for a rasteriser. */
#include "base/context.h"
#include "pictures.h"
#include "scene/scene.h"

static picture made;

static int count_equal(const uint32_t values[PIXELS], uint32_t wanted) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += values[i] == wanted;
    return count;
}

static int count_dark(void) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += made.shadow[i];
    return count;
}

static void an_empty_scene_shows_the_background(void **state) {
    burin_scene *scene = empty_scene(*state);
    burin_scene_set_ground(scene, true);
    picture_setup how = setup_from_above();
    how.options.background = (burin_color){1, 2, 3, 4};
    take_picture(*state, scene, &how, &made);
    for (int i = 0; i < PIXELS; i++) {
        assert_color_near(made.color[i], how.options.background, 0);
        assert_true(isinf(made.depth[i]) && !made.shadow[i] && made.object[i] == BURIN_NONE);
    }
    burin_scene_destroy(scene);
}

/* Rows that start on cache lines are written in another way than the rest. */
static void a_large_picture_is_the_same_at_any_alignment(void **state) {
    enum { SIDE = 1104, ROW = SIDE * sizeof(burin_color), GAP = 64, TOP = 30, ROWS = SIDE - 70 };
    static _Alignas(64) uint8_t aligned[ROWS][ROW + GAP], ragged[ROWS][ROW + 3];
    static const uint8_t untouched[GAP];
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 2, 0}, 3, 12);
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = setup_from_above();
    how.camera.width = how.camera.height = SIDE;
    how.options.background = (burin_color){1, 2, 3, 4};
    const burin_buffer buffers[] = {{aligned, sizeof *aligned}, {ragged, sizeof *ragged}};
    for (int i = 0; i < 2; i++) {
        burin_target target = burin_target_defaults();
        target.top = TOP;
        target.rows = ROWS;
        target.color = buffers[i];
        assert_ok(*state, burin_render(*state, scene, &how.camera, NULL, &how.options, &target));
    }
    assert_memory_equal(aligned[ROWS - 1], &how.options.background, sizeof(burin_color));
    assert_int_equal(aligned[0][ROW / 2 + 3], 255);
    for (size_t y = 0; y < ROWS; y++) {
        assert_memory_equal(aligned[y], ragged[y], ROW);
        assert_memory_equal(aligned[y] + ROW, untouched, GAP);
        assert_memory_equal(ragged[y] + ROW, untouched, 3);
    }
    burin_scene_destroy(scene);
}

/* A ball, of which the second half of the faces is left out, or is of a material. */
static void take_half_ball(burin_context *context, const burin_material *rest,
                           const picture_setup *how, picture *into) {
    enum { MOST_FACES = 1024 };
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 3, 16);
    assert_in_range(faces.triangles, 200, MOST_FACES);
    uint32_t materials[MOST_FACES];
    for (size_t i = 0; i < faces.triangles; i++)
        materials[i] = i < faces.triangles / 2 ? BURIN_NONE : 0;
    burin_mesh_data data = burin_mesh_defaults();
    data.face_count = rest ? faces.triangles : faces.triangles / 2;
    data.points = (burin_array){faces.corners, 3 * data.face_count, 0, BURIN_FLOAT64};
    data.materials = rest;
    data.material_count = rest != NULL;
    data.face_materials = rest ? materials : NULL;
    take_mesh(context, &data, how, into);
    soup_free(&faces);
}

static void a_mask_opens_a_closed_mesh_to_the_light(void **state) {
    static picture open;
    const burin_material hole = material_of((burin_color){0, 0, 0, 0}, BURIN_ALPHA_MASK);
    uint64_t seed = 3;
    for (int round = 0; round < 20; round++) {
        picture_setup how =
            setup_between(vec3_scale(random_direction(&seed), 10), (vec3){0, 0, 0}, 0, 7);
        how.light.position = random_direction(&seed);
        take_half_ball(*state, NULL, &how, &open);
        take_half_ball(*state, &hole, &how, &made);
        int differences = 0;
        for (int i = 0; i < PIXELS; i++)
            differences += made.shadow[i] != open.shadow[i];
        assert_in_range(differences, 0, 2); /* the two meshes are rounded differently */
    }
}

/* The eye is close to the wall, so that the near plane and the guard band cut its triangles. */
static void a_closed_shell_lets_neither_sight_nor_light_through(void **state) {
    uint64_t seed = 1;
    for (int round = 0; round < 60; round++) {
        soup faces = {0};
        soup_sphere(&faces, (vec3){0, 0, 0}, 1, round % 2 ? 64 : 8);
        burin_scene *scene = soup_into_scene(*state, &faces);
        vec3 eye = vec3_scale(random_direction(&seed), round % 2 ? 0.99 : 0.8);
        picture_setup how = setup_between(eye, random_direction(&seed), round % 3 ? 120 : 0.5, 0);
        how.light.kind = round % 4 < 2 ? BURIN_LIGHT_POINT : BURIN_LIGHT_DISTANT;
        how.light.position = vec3_scale(random_direction(&seed), 1.2);
        take_picture(*state, scene, &how, &made);
        assert_int_equal(count_equal(made.object, 0), PIXELS);
        assert_int_equal(count_dark(), PIXELS);
        burin_scene_destroy(scene);
    }
}

static void a_fan_of_slivers_round_a_pixels_centre_has_no_gaps_or_acne(void **state) {
    enum { SLIVERS = 5000 };
    soup faces = {0};
    for (int i = 0; i < SLIVERS; i++) {
        vec2 a = vec2_scale(vec2_at_angle(360.0 * i / SLIVERS), 8);
        vec2 b = vec2_scale(vec2_at_angle(360.0 * ((i + 1) % SLIVERS) / SLIVERS), 8);
        soup_triangle(&faces, (vec3){0.05, 0.05, 2}, (vec3){a.x, a.y, 0}, (vec3){b.x, b.y, 0});
    }
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = setup_from_above();
    how.light.position = (vec3){1, 2, 3};
    take_picture(*state, scene, &how, &made);
    assert_int_equal(count_equal(made.object, 0), PIXELS);
    assert_int_equal(count_dark(), 0);
    burin_scene_destroy(scene);
}

static void the_first_of_many_copies_shows(void **state) {
    soup faces = {0};
    for (int i = 0; i < 5000; i++)
        soup_triangle(&faces, (vec3){-40, -9, 1}, (vec3){40, -9, 3}, (vec3){0, 40, 2});
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = setup_from_above();
    take_picture(*state, scene, &how, &made);
    assert_int_equal(count_equal(made.face, 0), PIXELS);
    assert_int_equal(count_dark(), 0);
    burin_scene_destroy(scene);
}

static void the_earlier_of_two_faces_in_one_plane_shows(void **state) {
    soup faces = {0};
    soup_triangle(&faces, (vec3){-1, -1, 1}, (vec3){0, 2, 1}, (vec3){2, -1, 1});
    soup_rectangle(&faces, (vec2){-9, -9}, (vec2){9, 9}, 1);
    burin_scene *scene = empty_scene(*state);
    picture_setup how = setup_between((vec3){3, -4, 9}, (vec3){0, 0, 1}, 30, 0);
    assert_ok(*state, soup_add_to_scene(*state, &(soup){faces.corners, 1}, scene, NULL));
    take_picture(*state, scene, &how, &made);
    int alone = count_equal(made.face, 0);
    burin_scene_destroy(scene);
    scene = soup_into_scene(*state, &faces);
    take_picture(*state, scene, &how, &made);
    assert_true(alone > 500);
    assert_int_equal(count_equal(made.face, 0), alone);
    burin_scene_destroy(scene);
}

/* The meshes differ in size, and so in how their one plane is rounded. */
static void the_earlier_of_two_objects_in_one_plane_shows(void **state) {
    burin_scene *scene = empty_scene(*state);
    assert_ok(*state, add_square(*state, scene, 7, 1.3, NULL));
    assert_ok(*state, add_square(*state, scene, 1.7, 1.3, NULL));
    picture_setup how = setup_between((vec3){3, -4, 9}, (vec3){0, 0, 1}, 30, 0);
    take_picture(*state, scene, &how, &made);
    assert_int_equal(count_equal(made.object, 0), PIXELS);
    burin_scene_destroy(scene);
}

static void each_of_thousands_of_objects_has_its_own_number(void **state) {
    burin_scene *scene = empty_scene(*state);
    assert_ok(*state, add_square(*state, scene, 0.04, 0, NULL));
    burin_mesh *mesh = burin_scene_object(scene, 0)->mesh;
    assert_ok(*state, burin_scene_set_visible(*state, scene, 0, false));
    for (int i = 0; i < PIXELS; i++) {
        int column = i % WIDTH, row = i / WIDTH;
        burin_transform move = {
            {{1, 0, 0, column / 10.0 - 4.95}, {0, 1, 0, 3.95 - row / 10.0}, {0, 0, 1, i % 7}}};
        assert_ok(*state, burin_scene_add(*state, scene, mesh, NULL, &move));
    }
    picture_setup how = setup_from_above();
    take_picture(*state, scene, &how, &made);
    for (int i = 0; i < PIXELS; i++) {
        assert_int_equal(made.object[i], i + 1);
        assert_int_equal(made.face[i], 0);
        assert_near(made.depth[i], 10 - i % 7, 1e-5);
    }
    burin_scene_destroy(scene);
}

static void the_ground_shows_its_shadow_and_nothing_else(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-1, -1, 0}, (vec3){1, 1, 2});
    burin_scene *scene = soup_into_scene(*state, &faces);
    burin_scene_set_ground(scene, true);
    picture_setup how = setup_from_above();
    how.light.position = (vec3){-1, 0, 1};
    take_picture(*state, scene, &how, &made);
    const int shaded = pixel_at(2, 0), clear = pixel_at(-2, 0);
    assert_int_equal(count_dark(), 20 * 20);
    assert_int_equal(count_equal(made.object, 0), 20 * 20);
    assert_true(made.shadow[shaded] && isinf(made.depth[shaded]));
    assert_in_range(made.color[shaded].g, 150, 230);
    assert_color_near(made.color[clear], how.options.background, 0);

    how.options.background.a = 0;
    int darkness = 255 - made.color[shaded].g;
    take_picture(*state, scene, &how, &made);
    assert_color_near(made.color[shaded], (burin_color){0, 0, 0, darkness}, 1);
    assert_int_equal(made.color[clear].a, 0);
    burin_scene_destroy(scene);
}

static void a_sections_cap_is_never_in_shadow(void **state) {
    burin_scene *scene = empty_scene(*state);
    assert_ok(*state, add_square(*state, scene, 3, 0, NULL));
    assert_ok(*state, add_square(*state, scene, 1, 2, NULL));
    picture_setup how = setup_from_above();
    how.light.position = (vec3){-1, 0, 1};
    take_picture(*state, scene, &how, &made);
    assert_int_equal(count_dark(), 20 * 20);
    scene->instances.items[0].is_cap = true;
    take_picture(*state, scene, &how, &made);
    assert_int_equal(count_dark(), 0);
    burin_scene_destroy(scene);
}

static burin_status draw_layers(burin_context *context, burin_scene *scene,
                                burin_texture *texture) {
    burin_material glass = material_of((burin_color){255, 0, 0, 100}, BURIN_ALPHA_BLEND);
    glass.texture = texture;
    TRY(add_square(context, scene, 3, 0, NULL));
    TRY(add_square(context, scene, 1, 2, &glass));
    picture_setup how = setup_from_above();
    how.options.method = BURIN_METHOD_PAINTER;
    return try_picture(context, scene, &how, &made);
}

static burin_status build_and_draw(burin_context *context, void *user) {
    const burin_color texels[16] = {0};
    burin_texture *texture;
    burin_scene *scene;
    TRY(burin_texture_create(context, texels, 4, 4, 0, &texture));
    burin_status status = burin_scene_create(context, &scene);
    if (status == BURIN_OK) {
        status = draw_layers(context, scene, texture);
        burin_scene_destroy(scene);
    }
    burin_texture_release(texture);
    return status;
}

static void any_allocation_may_fail(void **state) { check_every_allocation(build_and_draw, NULL); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_scene_shows_the_background),
        cmocka_unit_test(a_large_picture_is_the_same_at_any_alignment),
        cmocka_unit_test(a_mask_opens_a_closed_mesh_to_the_light),
        cmocka_unit_test(a_closed_shell_lets_neither_sight_nor_light_through),
        cmocka_unit_test(a_fan_of_slivers_round_a_pixels_centre_has_no_gaps_or_acne),
        cmocka_unit_test(the_first_of_many_copies_shows),
        cmocka_unit_test(the_earlier_of_two_faces_in_one_plane_shows),
        cmocka_unit_test(the_earlier_of_two_objects_in_one_plane_shows),
        cmocka_unit_test(each_of_thousands_of_objects_has_its_own_number),
        cmocka_unit_test(the_ground_shows_its_shadow_and_nothing_else),
        cmocka_unit_test(a_sections_cap_is_never_in_shadow),
        cmocka_unit_test(any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
