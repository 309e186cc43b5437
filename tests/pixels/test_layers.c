/* Many translucent faces over one sample. */
#include "pictures.h"

static picture made;

static const burin_color FLOOR = {255, 255, 0, 255};

static burin_color pane_color(int number, uint8_t alpha) {
    return (burin_color){(uint8_t)(number * 53 % 256), (uint8_t)(255 - number % 256),
                         number % 2 ? 255 : 0, alpha};
}

static burin_material unlit(burin_color color) {
    burin_material material =
        material_of(color, color.a < 255 ? BURIN_ALPHA_BLEND : BURIN_ALPHA_OPAQUE);
    material.unlit = true;
    return material;
}

/* Every third pane is narrower, so that the samples of one stamp lie under different numbers. */
static double half_side(int number) { return number % 3 ? 3 : 1.1; }

/* Pane 0 is the nearest, `gap` above the next. As many again lie under the floor. With a stride
 * that is prime to the count, they are added in a shuffled order. */
static burin_scene *panes(burin_context *context, int count, int stride, double gap,
                          uint8_t alpha) {
    burin_scene *scene = empty_scene(context);
    for (int i = 0; i < count; i++) {
        const int number = i * stride % count;
        const burin_material glass = unlit(pane_color(number, alpha));
        assert_ok(context, add_square(context, scene, half_side(number), -gap * number, &glass));
        assert_ok(context, add_square(context, scene, 3, -5 - gap * number, &glass));
    }
    const burin_material floor = unlit(FLOOR);
    assert_ok(context, add_square(context, scene, 6, -4, &floor));
    return scene;
}

static burin_color blended(int count, uint8_t alpha, double x) {
    vec3 color = {FLOOR.r, FLOOR.g, FLOOR.b};
    for (int number = count - 1; number >= 0; number--) {
        const burin_color own = pane_color(number, alpha);
        if (fabs(x) < half_side(number))
            color = vec3_step(color, vec3_sub((vec3){own.r, own.g, own.b}, color), alpha / 255.0);
    }
    return (burin_color){(uint8_t)lround(color.x), (uint8_t)lround(color.y),
                         (uint8_t)lround(color.z), 255};
}

static void expect_blend(burin_context *context, int count, int stride, double gap, uint8_t alpha) {
    burin_scene *scene = panes(context, count, stride, gap, alpha);
    picture_setup how = setup_from_above();
    for (how.options.method = 0; how.options.method <= (gap > 0 ? BURIN_METHOD_PAINTER : 0);
         how.options.method++) {
        take_picture(context, scene, &how, &made);
        for (int x = -40; x < 40; x++)
            assert_color_near(made.color[pixel_at(0, 0) + x], blended(count, alpha, (x + 0.5) / 10),
                              1);
    }
    burin_scene_destroy(scene);
}

static void any_number_of_panes_blend_in_order_of_depth(void **state) {
    expect_blend(*state, 5, 3, 0.01, 100);
    expect_blend(*state, 18, 7, 0.01, 30);
    expect_blend(*state, 100, 37, 0.01, 5);
    expect_blend(*state, 300, 299, 0.01, 1);
}

static void of_panes_in_one_plane_the_earlier_is_in_front(void **state) {
    expect_blend(*state, 20, 1, 0, 60);
}

static void the_floor_shows_through_more_panes_than_are_kept(void **state) {
    burin_scene *scene = panes(*state, 1700, 1, 0.001, 0);
    const picture_setup how = setup_from_above();
    take_picture(*state, scene, &how, &made);
    assert_color_near(made.color[pixel_at(0, 0)], FLOOR, 0);
    burin_scene_destroy(scene);
}

static burin_status draw_panes(burin_context *context, void *scene) {
    const picture_setup how = setup_from_above();
    return try_picture(context, scene, &how, &made);
}

static void any_allocation_may_fail(void **state) {
    burin_scene *scene = panes(*state, 20, 1, 0.01, 9);
    assert_ok(*state,
              draw_panes(*state, scene)); /* so that the meshes keep nothing of a later one */
    check_every_allocation(draw_panes, scene);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_panes_blend_in_order_of_depth),
        cmocka_unit_test(of_panes_in_one_plane_the_earlier_is_in_front),
        cmocka_unit_test(the_floor_shows_through_more_panes_than_are_kept),
        cmocka_unit_test(any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
