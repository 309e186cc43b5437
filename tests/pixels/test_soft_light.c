/* Sky light and soft shadows in the colour picture. */
#include "base/array.h"
#include "pictures.h"

static picture made;

static int green_at(double x, double y) { return made.color[pixel_at(x, y)].g; }

/* With no key light on what faces the eye. */
static picture_setup under_the_sky(void) {
    picture_setup how = setup_from_above();
    how.light.position = (vec3){0, 0, -1};
    how.options.sky = true;
    return how;
}

/* A wall from x = 0 to 1, on a floor of that half side. */
static burin_scene *wall_on_floor(burin_context *context, double half) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-half, -half}, (vec2){half, half}, 0);
    soup_box(&faces, (vec3){0, -9, 0}, (vec3){1, 9, 2});
    return soup_into_scene(context, &faces);
}

static void a_crease_darkens_evenly_on_a_floor_of_any_size(void **state) {
    const picture_setup how = under_the_sky();
    for (int half = 10; half <= 10000; half *= 1000) {
        burin_scene *scene = wall_on_floor(*state, half);
        take_picture(*state, scene, &how, &made);
        assert_true(green_at(-0.05, 0) < green_at(-4.9, 0) - 20);
        for (int at = pixel_at(-4.9, 0); at < pixel_at(-0.15, 0); at++) {
            assert_in_range(made.color[at].g - made.color[at + 1].g + 1, 0, 4);
            assert_near(made.color[at].g, made.color[at + WIDTH].g, 1);
        }
        for (int at = pixel_at(0.05, 0); at <= pixel_at(0.95, 0); at++) /* no halo on its top */
            assert_int_equal(made.color[at].g, green_at(0.5, 3));
        burin_scene_destroy(scene);
    }
}

/* Each slit holds one of a pixel's four samples, and none of the grid's points. */
static void a_gap_is_dark_though_it_is_narrower_than_the_grid(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-9, -9}, (vec2){9, 9}, 0);
    for (int i = -9; i < 9; i++)
        soup_box(&faces, (vec3){i * 0.5 + 0.0645, -9, 0}, (vec3){i * 0.5 + 0.5605, 9, 1});
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = under_the_sky();
    how.options.aa = 2;
    take_picture(*state, scene, &how, &made);
    for (int i = -8; i < 9; i++)
        assert_true(green_at(i * 0.5 + 0.05, 0) < green_at(i * 0.5 + 0.25, 0) - 8);
    burin_scene_destroy(scene);
}

static void the_sky_reaches_what_lies_behind_glass(void **state) {
    const burin_material glass = material_of((burin_color){255, 255, 255, 30}, BURIN_ALPHA_BLEND);
    burin_scene *scene = wall_on_floor(*state, 10);
    assert_ok(*state, add_square(*state, scene, 8, 3, &glass));
    const picture_setup how = under_the_sky();
    take_picture(*state, scene, &how, &made);
    assert_true(green_at(-0.05, 0) < green_at(-4.9, 0) - 15);
    burin_scene_destroy(scene);
}

static void a_closed_room_stays_bright(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-20, -20, 0}, (vec3){20, 20, 20});
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = setup_between((vec3){0, -5, 10}, (vec3){0, 0, 0}, 40, 0);
    take_picture(*state, scene, &how, &made);
    const int without_sky = green_at(0, 0);
    how.options.sky = true;
    take_picture(*state, scene, &how, &made);
    assert_in_range(green_at(0, 0), without_sky, without_sky * 5 / 4);
    burin_scene_destroy(scene);
}

static void the_corners_of_a_closed_room_darken_evenly(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-40, -40, 0}, (vec3){2, 40, 20});
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = setup_between((vec3){-8, 0, 10}, (vec3){2, 0, 0}, 40, 0);
    how.camera.up = (vec3){0, 0, 1};
    how.options.sky = true;
    take_picture(*state, scene, &how, &made);
    const burin_color *column = made.color + WIDTH / 2;
    const size_t corner = HEIGHT / 2 + 1, bottom = HEIGHT - 1;
    assert_true(column[corner * WIDTH].g < column[bottom * WIDTH].g - 12);
    for (size_t y = corner; y < bottom; y++) {
        assert_true(column[y * WIDTH].g <= column[(y + 1) * WIDTH].g + 1);
        assert_near(column[y * WIDTH].g, column[y * WIDTH + 1].g, 1);
    }
    burin_scene_destroy(scene);
}

static void a_contact_shadow_ends_within_the_picture(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-2, -2, 0}, (vec3){2, 2, 4});
    burin_scene *scene = soup_into_scene(*state, &faces);
    burin_scene_set_ground(scene, true);
    picture_setup how = under_the_sky();
    how.light.position = (vec3){-3, 0, 1};
    how.options.background.a = 0;
    take_picture(*state, scene, &how, &made);
    assert_in_range(made.color[pixel_at(-2.05, 0)].a, 30, 80);
    assert_in_range(made.color[pixel_at(-4, 0)].a, 1, 15);
    for (int y = 0; y < HEIGHT; y++)
        assert_int_equal(made.color[y * WIDTH + WIDTH - 1].a, 0);
    burin_scene_destroy(scene);
}

/* An edge 4 above the floor, under a light at 45 degrees that is 10 across: the penumbra runs from
 * 4 tan 40 to 4 tan 50, and the hard shadow ends at 4. */
static void a_penumbra_is_as_wide_as_the_light_makes_it(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-20, -20}, (vec2){20, 20}, 0);
    soup_rectangle(&faces, (vec2){-20, -20}, (vec2){-4, 20}, 4);
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = setup_from_above();
    how.light.position = (vec3){-1, 0, 1};
    take_picture(*state, scene, &how, &made);
    const int dark = green_at(-2, 0), lit = green_at(2, 0);
    how.options.light_size = 10;
    take_picture(*state, scene, &how, &made);
    assert_near(green_at(-0.75, 0), dark, 1);
    assert_near(green_at(0.85, 0), lit, 1);
    for (int at = pixel_at(-0.55, 0); at < pixel_at(0.55, 0); at++)
        assert_in_range(made.color[at + 1].g - made.color[at].g, 1, (lit - dark) / 6);
    how.options.light_size = NAN;
    assert_int_equal(try_picture(*state, scene, &how, &made), BURIN_ERROR_ARGUMENT);
    burin_scene_destroy(scene);
}

static int crease_in_job(burin_context *context, const char *name, const char *value,
                         const char *sky) {
    const char *const options[][2] = {{"size", "100x80"}, {"eye", "0,0,10"}, {"target", "0,0,0"},
                                      {"up", "0,1,0"},    {"ortho", "8"},    {"light", "0,0,-1"},
                                      {name, value},      {"sky", sky}};
    burin_scene *scene = wall_on_floor(context, 10);
    burin_job *job;
    assert_ok(context, burin_job_create(context, &job));
    for (size_t i = 0; i < COUNT_OF(options); i++)
        assert_ok(context, burin_job_set(context, job, options[i][0], options[i][1]));
    assert_ok(context, burin_job_prepare(context, job, scene));
    burin_target target = burin_target_defaults();
    target.color.data = made.color;
    assert_ok(context, burin_job_render(context, job, 0, &target));
    burin_job_destroy(job);
    burin_scene_destroy(scene);
    return green_at(-4.9, 0) - green_at(-0.15, 0);
}

static void a_job_has_the_sky_unless_it_asks_for_speed(void **state) {
    const char *const quick[][2] = {{"shadows", "off"}, {"aa", "1"}, {"frames", "2"}};
    assert_true(crease_in_job(*state, "frames", "1", NULL) > 15);
    assert_int_equal(crease_in_job(*state, "aa", "2", "off"), 0);
    for (size_t i = 0; i < COUNT_OF(quick); i++) {
        assert_int_equal(crease_in_job(*state, quick[i][0], quick[i][1], NULL), 0);
        assert_true(crease_in_job(*state, quick[i][0], quick[i][1], "on") > 15);
    }
}

static burin_status draw_with_sky(burin_context *context, void *user) {
    (void)user;
    picture_setup how = under_the_sky();
    how.options.light_size = 5;
    burin_scene *scene = NULL;
    burin_status status = burin_scene_create(context, &scene);
    for (int i = 0; i < 2 && status == BURIN_OK; i++)
        status = add_square(context, scene, 2 - i, i, NULL);
    if (status == BURIN_OK)
        status = try_picture(context, scene, &how, &made);
    burin_scene_destroy(scene);
    return status;
}

static void any_allocation_may_fail(void **state) { check_every_allocation(draw_with_sky, NULL); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crease_darkens_evenly_on_a_floor_of_any_size),
        cmocka_unit_test(a_gap_is_dark_though_it_is_narrower_than_the_grid),
        cmocka_unit_test(the_sky_reaches_what_lies_behind_glass),
        cmocka_unit_test(a_closed_room_stays_bright),
        cmocka_unit_test(the_corners_of_a_closed_room_darken_evenly),
        cmocka_unit_test(a_contact_shadow_ends_within_the_picture),
        cmocka_unit_test(a_penumbra_is_as_wide_as_the_light_makes_it),
        cmocka_unit_test(a_job_has_the_sky_unless_it_asks_for_speed),
        cmocka_unit_test(any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
