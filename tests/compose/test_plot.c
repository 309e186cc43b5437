#include "drawing/strokes/strokes.h"
#include "support/scenes.h"

/* One picture unit is a millimetre here. */
static burin_drawing *blank(burin_context *context) {
    burin_drawing *drawing = empty_drawing(context, (vec2){1000, 1000});
    drawing->unit = 1;
    return drawing;
}

static void add(burin_context *context, burin_drawing *drawing, burin_layer layer,
                const vec2 *points, size_t count) {
    burin_path path = {.points = points, .count = count, .object = BURIN_NONE};
    assert_ok(context, layer_add_path(context, &drawing->layers[layer], path));
}

/* Replaces the drawing by its plot. */
static burin_plot_totals plot(burin_context *context, burin_drawing **drawing) {
    burin_drawing *source = *drawing;
    burin_plot_totals totals = burin_plot_totals_defaults();
    assert_ok(context, burin_drawing_plot(context, source, NULL, drawing));
    burin_drawing_destroy(source);
    burin_drawing_measure(*drawing, &totals);
    return totals;
}

static void segments_join_short_strokes_go_and_dots_stay(void **state) {
    burin_drawing *drawing = blank(*state);
    for (int i = 0; i < 100; i++) {
        double x = i * 37 % 100;
        add(*state, drawing, BURIN_LAYER_VISIBLE, (vec2[]){{x, 5.002}, {x + 0.995, 5}}, 2);
    }
    add(*state, drawing, BURIN_LAYER_VISIBLE, (vec2[]){{50, 50}, {50.1, 50}}, 2);
    add(*state, drawing, BURIN_LAYER_HATCH, (vec2[]){{60, 60}, {60, 60}}, 2);
    burin_plot_totals totals = plot(*state, &drawing);
    assert_int_equal(totals.lifts, 2);
    assert_near(totals.ink, 100, 0.01);
    assert_int_equal(drawing->layers[BURIN_LAYER_VISIBLE].points.count, 2);
    burin_drawing_destroy(drawing);
}

static void a_circle_is_simplified_within_the_tolerance(void **state) {
    static vec2 circle[3601];
    for (size_t i = 0; i < COUNT_OF(circle); i++)
        circle[i] = vec2_scale(vec2_at_angle((double)i / 10), 50);
    burin_drawing *drawing = blank(*state);
    add(*state, drawing, BURIN_LAYER_VISIBLE, circle, COUNT_OF(circle));
    assert_int_equal(plot(*state, &drawing).lifts, 1);
    const burin_path *path = burin_drawing_path(drawing, BURIN_LAYER_VISIBLE, 0);
    assert_true(path_is_closed(path) && path->count < 200);
    for (size_t i = 1; i < path->count; i++)
        assert_near(vec2_length(vec2_mix(path->points[i - 1], path->points[i], 0.5)), 50,
                    burin_plot_defaults().tolerance);
    burin_drawing_destroy(drawing);
}

static void dashes_become_strokes_from_end_to_end(void **state) {
    burin_drawing *drawing = blank(*state);
    drawing->layers[BURIN_LAYER_HIDDEN].pen.width = 1;
    add(*state, drawing, BURIN_LAYER_HIDDEN, (vec2[]){{0, 1000}, {100, 1000}, {100, 954}}, 3);
    burin_plot_totals totals = plot(*state, &drawing);
    assert_int_equal(totals.lifts, 10);
    assert_near(totals.ink, 110, 1e-9);
    assert_near(totals.travel, 36, 1e-9);
    assert_near(drawing->layers[BURIN_LAYER_HIDDEN].pen.dash, 0, 0);
    burin_drawing_destroy(drawing);
}

static void fills_are_ruled_by_their_darkness(void **state) {
    const vec2 outer[] = {{0, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 0}};
    const vec2 hole[] = {{20, 20}, {70, 20}, {70, 70}, {20, 70}, {20, 20}};
    for (int alpha = 0; alpha <= UINT8_MAX; alpha += 85) {
        burin_drawing *drawing = blank(*state);
        drawing->layers[BURIN_LAYER_SHADOW].pen.color = (burin_color){0, 0, 0, alpha};
        add(*state, drawing, BURIN_LAYER_SHADOW, outer, 5);
        add(*state, drawing, BURIN_LAYER_SHADOW, hole, 5);
        double inked_area = plot(*state, &drawing).ink * burin_plot_defaults().fill_width;
        assert_near(inked_area, 7500.0 * alpha / UINT8_MAX, 10);
        burin_drawing_destroy(drawing);
    }
}

/* The shortest tour through n random points in an area A is near 0.7124 sqrt(n A), and nearest
 * neighbour alone comes a quarter above that. */
static void the_tour_of_random_dots_is_near_the_shortest(void **state) {
    const size_t count = 20000;
    burin_drawing *drawing = blank(*state);
    double sum = 0;
    for (uint64_t i = 0, seed = 1; i < count; i++) {
        vec2 dot = {random_between(&seed, 0, 1000), 0};
        dot.y = random_between(&seed, 0, 1000);
        sum += dot.x * dot.y;
        add(*state, drawing, BURIN_LAYER_HATCH, (vec2[]){dot, dot}, 2);
    }
    burin_plot_totals totals = plot(*state, &drawing);
    assert_int_equal(totals.lifts, count);
    assert_near(totals.travel / (0.7124 * 1000 * sqrt(count)), 1, 0.18);
    const burin_path *path;
    for (size_t i = 0; (path = burin_drawing_path(drawing, BURIN_LAYER_HATCH, i)); i++)
        sum -= path->points[0].x * path->points[0].y;
    assert_near(sum, 0, 1e-2);
    burin_drawing_destroy(drawing);
}

static void shuffled_hatching_is_drawn_back_and_forth(void **state) {
    burin_drawing *drawing = blank(*state);
    for (int i = 0; i < 200; i++) {
        double y = i * 77 % 200;
        add(*state, drawing, BURIN_LAYER_HATCH, (vec2[]){{0, y}, {100, y}}, 2);
    }
    assert_near(plot(*state, &drawing).travel, 199, 1e-9);
    burin_drawing_destroy(drawing);
}

static void a_hatched_town_takes_less_travel_than_a_third_of_its_ink(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-3, -3}, (vec2){3, 3}, 0);
    for (uint64_t i = 0, seed = 2; i < 40; i++) {
        vec3 corner = vec3_scale(random_direction(&seed), 2.5);
        soup_box(&faces, (vec3){corner.x, corner.y, 0},
                 (vec3){corner.x + 0.4, corner.y + 0.4, 0.2 + fabs(corner.z) / 2});
    }
    burin_scene *scene = soup_into_scene(*state, &faces);
    burin_camera camera = camera_from((vec3){1, -1, 1});
    burin_drawing *drawing;
    assert_ok(*state, burin_draw(*state, scene, &camera, NULL, NULL, &drawing));
    burin_plot_totals totals = plot(*state, &drawing);
    assert_true(totals.lifts > 200 && totals.travel < totals.ink / 3);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(segments_join_short_strokes_go_and_dots_stay),
        cmocka_unit_test(a_circle_is_simplified_within_the_tolerance),
        cmocka_unit_test(dashes_become_strokes_from_end_to_end),
        cmocka_unit_test(fills_are_ruled_by_their_darkness),
        cmocka_unit_test(the_tour_of_random_dots_is_near_the_shortest),
        cmocka_unit_test(a_hatched_town_takes_less_travel_than_a_third_of_its_ink),
        cmocka_unit_test(shuffled_hatching_is_drawn_back_and_forth),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
