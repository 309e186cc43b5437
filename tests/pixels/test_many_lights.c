/* The passes that add up many lights: the sky, and hours of sun. */
#include "base/array.h"
#include "pictures.h"

static float values[PIXELS];

static burin_status try_suns(burin_context *context, const burin_scene *scene,
                             const picture_setup *how, const burin_weighted_light *suns,
                             size_t count) {
    burin_target target = burin_target_defaults();
    target.sun_hours.data = values;
    target.suns = suns;
    target.sun_count = count;
    return burin_render(context, scene, &how->camera, &how->light, &how->options, &target);
}

static void take_sky(burin_context *context, const burin_scene *scene, const picture_setup *how) {
    burin_target target = burin_target_defaults();
    target.sky.data = values;
    assert_ok(context,
              burin_render(context, scene, &how->camera, &how->light, &how->options, &target));
}

/* At a distance d from a long wall of height h, the open share is (1 + d / sqrt(d^2 + h^2)) / 2. */
static void a_wall_hides_its_share_of_the_sky(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-4, -200}, (vec2){0, 200}, 0);
    soup_box(&faces, (vec3){0, -200, 0}, (vec3){1, 200, 2});
    burin_scene *scene = soup_into_scene(*state, &faces);
    const picture_setup how = setup_from_above();
    take_sky(*state, scene, &how);
    for (int i = 0; i < 40; i++) {
        const double away = 0.05 + 0.1 * i;
        assert_near(values[pixel_at(-away, 0)], (1 + away / hypot(away, 2)) / 2, 0.03);
    }
    assert_near(values[pixel_at(0.5, 0)], 1, 0);
    assert_near(values[pixel_at(3, 0)], 0, 0);
    burin_scene_destroy(scene);
}

/* A square of side 2 at a height of 1 hides 0.554 of the sky of the point under its centre. */
static void only_what_casts_a_shadow_hides_the_sky(void **state) {
    const burin_color clear = {9, 9, 9, 50}, solid = {9, 9, 9, 255};
    burin_material canopies[] = {
        material_of(solid, BURIN_ALPHA_OPAQUE), material_of(clear, BURIN_ALPHA_BLEND),
        material_of(clear, BURIN_ALPHA_MASK), material_of(solid, BURIN_ALPHA_OPAQUE)};
    canopies[3].one_sided = true; /* its front is to the sky */
    const double wanted[] = {0.446, 1, 1, 0.446};
    const picture_setup how = setup_between((vec3){0, -10, 3}, (vec3){0, 0, 0}, 0, 4);
    for (size_t i = 0; i < COUNT_OF(canopies); i++) {
        burin_scene *scene = empty_scene(*state);
        assert_ok(*state, add_square(*state, scene, 6, 0, NULL));
        assert_ok(*state, add_square(*state, scene, 1, 1, &canopies[i]));
        take_sky(*state, scene, &how);
        assert_near(values[pixel_at(0, 0)], wanted[i], 0.03);
        burin_scene_destroy(scene);
    }
}

static void hours_are_the_sum_of_the_shadow_passes(void **state) {
    static picture made;
    static float wanted[PIXELS];
    uint64_t seed = 5;
    soup faces = {0};
    for (int i = 0; i < 6; i++)
        soup_sphere(&faces, vec3_scale(random_direction(&seed), 2), 1, 12 + 12 * i);
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = setup_between((vec3){5, -7, 4}, (vec3){0, 0, 0}, 40, 0);
    burin_weighted_light suns[12];
    for (size_t i = 0; i < COUNT_OF(suns); i++) {
        how.light.position = vec3_scale(random_direction(&seed), 3);
        suns[i] = (burin_weighted_light){how.light.position, 0.25 * (double)(i + 1)};
        take_picture(*state, scene, &how, &made);
        for (int at = 0; at < PIXELS; at++)
            wanted[at] +=
                made.object[at] == BURIN_NONE || made.shadow[at] ? 0 : (float)suns[i].weight;
    }
    assert_ok(*state, try_suns(*state, scene, &how, suns, COUNT_OF(suns)));
    assert_memory_equal(values, wanted, sizeof values);
    burin_scene_destroy(scene);
}

/* A slab that is buried, and a post that stands 1 above the ground. */
static void the_ground_takes_hours_and_covers_what_is_under_it(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-3, -3, -2}, (vec3){3, 3, -1});
    soup_box(&faces, (vec3){0, 0, -1}, (vec3){1, 1, 1});
    burin_scene *scene = soup_into_scene(*state, &faces);
    burin_scene_set_ground(scene, true);
    burin_scene_set_ground_level(scene, 0);
    const picture_setup how = setup_from_above();
    const burin_weighted_light suns[] = {{{-1, 0, 1}, 2}, {{1, 0, 1}, 3}};
    assert_ok(*state, try_suns(*state, scene, &how, suns, COUNT_OF(suns)));
    const double places[] = {-4.5, -1.5, -0.5, 0.5, 1.5, 2.5}, hours[] = {5, 5, 2, 5, 3, 5};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        assert_near(values[pixel_at(places[i], 0.5)], hours[i], 0);
    burin_scene_destroy(scene);
}

static void suns_must_be_sound_but_need_not_be_any(void **state) {
    burin_scene *scene = empty_scene(*state);
    assert_ok(*state, add_square(*state, scene, 6, 0, NULL));
    const picture_setup how = setup_from_above();
    const burin_weighted_light unsound[] = {
        {{0, 0, 0}, 1}, {{NAN, 0, 1}, 1}, {{0, 0, 1}, INFINITY}};
    for (size_t i = 0; i < COUNT_OF(unsound); i++)
        assert_int_equal(try_suns(*state, scene, &how, &unsound[i], 1), BURIN_ERROR_ARGUMENT);
    assert_int_equal(try_suns(*state, scene, &how, NULL, 1), BURIN_ERROR_ARGUMENT);
    values[0] = 7;
    assert_ok(*state, try_suns(*state, scene, &how, NULL, 0));
    assert_near(values[0], 0, 0);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_hides_its_share_of_the_sky),
        cmocka_unit_test(only_what_casts_a_shadow_hides_the_sky),
        cmocka_unit_test(hours_are_the_sum_of_the_shadow_passes),
        cmocka_unit_test(the_ground_takes_hours_and_covers_what_is_under_it),
        cmocka_unit_test(suns_must_be_sound_but_need_not_be_any)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
