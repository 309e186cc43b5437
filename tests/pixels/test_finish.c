/* Highlights, reflections and emission. */
#include "pictures.h"

static picture made, other;

static const burin_color BLACK = {0, 0, 0, 255}, GOLD = {250, 200, 90, 255},
                         GLOW = {30, 200, 90, 255};

static burin_material finish_of(burin_color color, double roughness, double metalness) {
    burin_material material = material_of(color, BURIN_ALPHA_OPAQUE);
    material.roughness = roughness;
    material.metalness = metalness;
    return material;
}

/* A ball of radius 3, seen from above and lit from 45 degrees to the right. */
static void take_ball(burin_context *context, burin_material material, picture *taken) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 3, 48);
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = faces.corners, .count = 3 * faces.triangles};
    data.face_count = faces.triangles;
    data.materials = &material;
    data.material_count = 1;
    picture_setup how = setup_from_above();
    how.light.position = (vec3){1, 0, 1};
    take_mesh(context, &data, &how, taken);
    soup_free(&faces);
}

static int highlight_pixel(void) { return pixel_at(3 * sin(M_PI / 8), 0); }

static int count_brighter(const picture *taken, int level) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += taken->object[i] == 0 && taken->color[i].g > level;
    return count;
}

static void a_smoother_surface_has_a_smaller_and_brighter_highlight(void **state) {
    take_ball(*state, finish_of(BLACK, 0.2, 0), &made);
    take_ball(*state, finish_of(BLACK, 0.35, 0), &other);
    assert_true(made.color[highlight_pixel()].g > 240);
    assert_in_range(other.color[highlight_pixel()].g, 130, 220);
    assert_true(made.color[highlight_pixel() - 5].g < other.color[highlight_pixel() - 5].g);
}

static void black_shows_its_shape(void **state) {
    take_ball(*state, material_of(BLACK, BURIN_ALPHA_OPAQUE), &made);
    assert_in_range(made.color[highlight_pixel()].g, 80, 140);
    assert_in_range(made.color[pixel_at(-2.4, 0)].g, 15, 60);
}

static void a_metal_reflects_in_its_own_colour(void **state) {
    take_ball(*state, finish_of(GOLD, 0.2, 1), &made);
    assert_int_equal(count_brighter(&made, 35), count_brighter(&made, -1));
    assert_true(count_brighter(&made, 120) > count_brighter(&made, -1) / 2);
    const burin_color seen = made.color[pixel_at(-1, 0)];
    assert_near((double)seen.g / seen.r, (double)GOLD.g / GOLD.r, 0.05);
}

static void a_rough_metal_is_matt(void **state) {
    take_ball(*state, finish_of(GOLD, 1, 1), &made);
    take_ball(*state, finish_of(GOLD, 1, 0), &other);
    assert_memory_equal(made.color, other.color, sizeof made.color);
}

/* A floor, on which a texel is 20 pixels wide, with a square over it whose shadow is at x = -3. */
static void take_floor(burin_context *context, const burin_material *material, picture *taken) {
    burin_scene *scene = empty_scene(context);
    assert_ok(context, add_square(context, scene, 6, -3, material));
    assert_ok(context, add_square(context, scene, 0.5, 0, NULL));
    picture_setup how = setup_from_above();
    how.light.position = (vec3){1, 0, 1};
    take_picture(context, scene, &how, taken);
    burin_scene_destroy(scene);
}

static void emission_is_the_same_in_light_and_shadow(void **state) {
    burin_material material = material_of(BLACK, BURIN_ALPHA_OPAQUE);
    material.emission = GLOW;
    take_floor(*state, &material, &made);
    assert_true(made.shadow[pixel_at(-3, 0)]);
    assert_color_near(made.color[pixel_at(-3, 0)], GLOW, 1);
    assert_color_near(made.color[pixel_at(3, 0)], GLOW, 3);
    material.emission_strength = 0.25;
    take_floor(*state, &material, &made);
    assert_color_near(made.color[pixel_at(-3, 0)], (burin_color){15, 100, 45, 255}, 1);
}

static void a_shadow_shows_on_metal_and_leaves_its_neighbours_alone(void **state) {
    const burin_material metal = finish_of(GOLD, 0.2, 1);
    take_floor(*state, &metal, &made);
    take_floor(*state, NULL, &other);
    assert_true(made.color[pixel_at(-3, 0)].r + 20 < made.color[pixel_at(3, 0)].r);
    for (int i = 0; i < PIXELS; i++)
        if (made.object[i] == 1)
            assert_color_near(made.color[i], other.color[i], 1);
}

static void expect_texels_as_numbers(burin_context *context, const burin_material *mapped,
                                     const burin_material plain[2]) {
    take_floor(context, mapped, &made);
    for (int i = 0; i < 2; i++) {
        take_floor(context, &plain[i], &other);
        assert_color_near(made.color[pixel_at(2 * i - 1, 2)], other.color[pixel_at(2 * i - 1, 2)],
                          1);
    }
}

static void maps_multiply_their_numbers(void **state) {
    burin_texture *map;
    const burin_color texels[] = {{255, 51, 255, 255}, {0, 153, 0, 255}};
    assert_ok(*state, burin_texture_create(*state, texels, 2, 1, 0, &map));
    burin_material mapped = finish_of(GOLD, 0.5, 1);
    mapped.mag_filter = BURIN_FILTER_NEAREST;
    mapped.metal_rough_texture = map;
    burin_material plain[2] = {finish_of(GOLD, 0.1, 1), finish_of(GOLD, 0.3, 0)};
    expect_texels_as_numbers(*state, &mapped, plain);

    mapped.metal_rough_texture = NULL;
    mapped.emission_texture = map;
    mapped.emission = (burin_color){85, 85, 85, 255};
    plain[0] = plain[1] = finish_of(GOLD, 0.5, 1);
    plain[0].emission = (burin_color){85, 17, 85, 255};
    plain[1].emission = (burin_color){0, 51, 0, 255};
    expect_texels_as_numbers(*state, &mapped, plain);
    burin_texture_release(map);
}

static void a_map_of_no_emission_changes_nothing_under_the_sky(void **state) {
    const burin_color white = {255, 255, 255, 255};
    burin_material faint = finish_of(GOLD, 0.6, 0);
    picture *taken[2] = {&made, &other};
    picture_setup how = setup_from_above();
    how.options.sky = true;
    burin_texture *map;
    assert_ok(*state, burin_texture_create(*state, &white, 1, 1, 0, &map));
    for (int i = 0; i < 2; i++) {
        burin_scene *scene = empty_scene(*state);
        faint.emission_texture = i ? map : NULL;
        assert_ok(*state, add_square(*state, scene, 3, 0, &faint));
        take_picture(*state, scene, &how, taken[i]);
        burin_scene_destroy(scene);
    }
    assert_memory_equal(made.color, other.color, sizeof made.color);
    burin_texture_release(map);
}

static void numbers_out_of_range_are_refused(void **state) {
    burin_material wrong[] = {finish_of(GOLD, 1.5, 0), finish_of(GOLD, NAN, 0),
                              finish_of(GOLD, 1, -1), finish_of(GOLD, 1, 0)};
    wrong[3].emission_strength = -1;
    burin_scene *scene = empty_scene(*state);
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(add_square(*state, scene, 1, 0, &wrong[i]), BURIN_ERROR_ARGUMENT);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_smoother_surface_has_a_smaller_and_brighter_highlight),
        cmocka_unit_test(black_shows_its_shape),
        cmocka_unit_test(a_metal_reflects_in_its_own_colour),
        cmocka_unit_test(a_rough_metal_is_matt),
        cmocka_unit_test(emission_is_the_same_in_light_and_shadow),
        cmocka_unit_test(a_shadow_shows_on_metal_and_leaves_its_neighbours_alone),
        cmocka_unit_test(maps_multiply_their_numbers),
        cmocka_unit_test(a_map_of_no_emission_changes_nothing_under_the_sky),
        cmocka_unit_test(numbers_out_of_range_are_refused)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
