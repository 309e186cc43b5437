/* One-sided and unlit materials, and square texels. */
#include "pictures.h"
#include "scene/scene.h"

static picture made;

static const burin_color RED = {200, 30, 90, 255}, BLUE = {0, 0, 255, 255};
static const burin_transform UNMOVED = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
                             MIRRORED = {{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
                             FLATTENED = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 0}}},
                             TURNED_OVER = {{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}}},
                             MIRRORED_OVER = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}}};

/* Object 0 is a floor, and object 1 a one-sided square 2 above it, whose front is at first up. */
static burin_scene *square_over_floor(burin_context *context, const burin_transform *transform) {
    burin_material material = material_of(RED, BURIN_ALPHA_OPAQUE);
    material.one_sided = true;
    burin_scene *scene = empty_scene(context);
    assert_ok(context, add_square(context, scene, 6, -2, NULL));
    assert_ok(context, add_square(context, scene, 1, 0, &material));
    assert_ok(context, burin_scene_set_transform(context, scene, 1, transform));
    return scene;
}

static void the_eye_and_the_light_meet_only_the_front(void **state) {
    const burin_transform transforms[] = {UNMOVED, MIRRORED, FLATTENED, TURNED_OVER, MIRRORED_OVER};
    for (size_t i = 0; i < 2 * COUNT_OF(transforms); i++) {
        burin_scene *scene = square_over_floor(*state, &transforms[i / 2]);
        scene->is_two_sided = i % 2;
        bool is_there = i / 2 < 3 || scene->is_two_sided;
        picture_setup how = setup_from_above();
        how.light.position = (vec3){1, 0, 1};
        for (burin_method method = 0; method <= BURIN_METHOD_PAINTER; method++) {
            how.options.method = method;
            take_picture(*state, scene, &how, &made);
            assert_int_equal(made.object[pixel_at(0, 0)], is_there);
            assert_int_equal(made.shadow[pixel_at(-2, 0)], is_there);
        }
        burin_scene_destroy(scene);
    }
}

/* The light looks through each face of its cube in turn, at a square with a wall behind it. */
static void a_near_light_meets_only_the_front_on_every_side(void **state) {
    for (int i = 0; i < 12; i++) {
        burin_scene *scene = square_over_floor(*state, i % 2 ? &UNMOVED : &TURNED_OVER);
        burin_transform turn = {0};
        for (int row = 0; row < 3; row++)
            turn.m[row][(row + i / 2) % 3] = i < 6 ? 1 : -1;
        for (size_t object = 0; object < 2; object++) {
            burin_transform placed =
                transform_compose(&turn, &burin_scene_object(scene, object)->transform);
            assert_ok(*state, burin_scene_set_transform(*state, scene, object, &placed));
        }
        picture_setup how = setup_from_above();
        how.camera.eye = transform_point(&turn, how.camera.eye);
        how.camera.up = transform_point(&turn, (vec3){0, 1, 0});
        how.light.kind = BURIN_LIGHT_POINT;
        how.light.position = transform_point(&turn, (vec3){0, 0, 2});
        take_picture(*state, scene, &how, &made);
        assert_int_equal(made.shadow[pixel_at(1.5, 0)], i % 2);
        burin_scene_destroy(scene);
    }
}

static void an_unlit_face_keeps_its_colour_in_shadow(void **state) {
    burin_texture *white;
    assert_ok(*state,
              burin_texture_create(*state, &(burin_color){255, 255, 255, 255}, 1, 1, 0, &white));
    for (int i = 0; i < 4; i++) {
        burin_material lit = material_of(RED, BURIN_ALPHA_OPAQUE), unlit = lit;
        unlit.unlit = true;
        unlit.texture = i % 2 ? white : NULL;
        burin_scene *scene = empty_scene(*state);
        assert_ok(*state, add_square(*state, scene, 6, -2, &unlit));
        if (i < 2)
            assert_ok(*state, add_square(*state, scene, 1, 0, &lit));
        picture_setup how = setup_from_above();
        how.light.position = (vec3){1, 0, 1};
        take_picture(*state, scene, &how, &made);
        assert_color_near(made.color[pixel_at(3, 0)], RED, 0);
        assert_color_near(made.color[pixel_at(-2, 0)], RED, 0);
        assert_int_equal(made.color[pixel_at(0, 0)].r < RED.r, i < 2);
        burin_scene_destroy(scene);
    }
    burin_texture_release(white);
}

/* A texel is 20 pixels wide, and the two meet at x = 0 and, as they repeat, at x = 2. */
static void magnified_texels_stay_square(void **state) {
    burin_material material = burin_material_defaults();
    material.unlit = true;
    material.mag_filter = BURIN_FILTER_NEAREST;
    assert_ok(*state,
              burin_texture_create(*state, (burin_color[]){RED, BLUE}, 2, 1, 0, &material.texture));
    burin_scene *scene = empty_scene(*state);
    assert_ok(*state, add_square(*state, scene, 6, 0, &material));
    const picture_setup how = setup_from_above();
    take_picture(*state, scene, &how, &made);
    for (int x = -20; x < 30; x++)
        assert_color_near(made.color[pixel_at(0, 0) + x], x < 0 || x >= 20 ? RED : BLUE, 0);
    burin_scene_destroy(scene);
    burin_texture_release(material.texture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_and_the_light_meet_only_the_front),
        cmocka_unit_test(a_near_light_meets_only_the_front_on_every_side),
        cmocka_unit_test(an_unlit_face_keeps_its_colour_in_shadow),
        cmocka_unit_test(magnified_texels_stay_square)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
