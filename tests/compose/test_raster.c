/* Drawings in pixels: weights, joins, dashes, fills, and bands. */
#include "base/band.h"
#include "base/color.h"
#include "drawing/drawing.h"
#include "support/scenes.h"

#include <string.h>

enum { SIDE = 100 };

typedef struct picture {
    burin_color at[SIDE][SIDE];
} picture;

static burin_drawing *one_stroke(burin_context *context, const vec2 *points, size_t count,
                                 double width) {
    burin_drawing *drawing = empty_drawing(context, (vec2){SIDE, SIDE});
    drawing_layer *layer = &drawing->layers[BURIN_LAYER_VISIBLE];
    layer->pen.width = width;
    assert_ok(context,
              layer_add_path(context, layer, (burin_path){.points = points, .count = count}));
    return drawing;
}

static void add_box(burin_context *context, drawing_layer *layer, vec2 low, vec2 high,
                    uint32_t region, burin_color color) {
    vec2 points[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
    burin_path path = {.points = points, .count = 5, .region = region, .color = color};
    assert_ok(context, layer_add_path(context, layer, path));
}

/* On a transparent background. Destroys the drawing. */
static picture inked(burin_context *context, burin_drawing *drawing, burin_finish finish) {
    picture made;
    burin_raster_options options = burin_raster_defaults();
    options.finish = finish;
    options.background.a = 0;
    burin_target target = burin_target_defaults();
    target.color.data = &made;
    assert_ok(context, burin_drawing_rasterize(context, drawing, &options, &target));
    burin_drawing_destroy(drawing);
    return made;
}

static burin_color nth(const picture *made, int index) {
    return made->at[index / SIDE][index % SIDE];
}

static double ink_area(const picture *made) {
    double area = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        area += nth(made, i).a / 255.0;
    return area;
}

static void a_stroke_has_its_weight_at_any_angle(void **state) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 200; trial++) {
        double width = random_between(&seed, 0.3, 6);
        vec2 way = vec2_at_angle(trial * 7.5), middle = {random_between(&seed, 49, 50), 50.3};
        vec2 ends[] = {vec2_step(middle, way, -40), vec2_step(middle, way, 40)};
        picture made = inked(*state, one_stroke(*state, ends, 2, width), BURIN_FINISH_SMOOTH);
        assert_near(ink_area(&made) / (80 * width + M_PI * width * width / 4), 1, 0.015);
        for (int i = 0; i < SIDE * SIDE; i++) { /* no fringe of the clear background's white */
            burin_color pixel = nth(&made, i);
            assert_true(pixel.a == 0 || pixel.r == 0);
        }
    }
}

static void joins_do_not_show(void **state) {
    vec2 ends[] = {{10.2, 20.7}, {88.1, 71.3}}, pieces[201];
    for (int i = 0; i <= 200; i++)
        pieces[i] = vec2_mix(ends[0], ends[1], i / 200.0);
    for (burin_finish finish = 0; finish <= BURIN_FINISH_ONE_BIT; finish++) {
        picture whole = inked(*state, one_stroke(*state, ends, 2, 0.8), finish);
        picture cut = inked(*state, one_stroke(*state, pieces, 201, 0.8), finish);
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_near(nth(&whole, i).a, nth(&cut, i).a, 1);
    }
}

/* The first slopes are those that run exactly between pixels. */
static void a_one_bit_line_has_one_pixel_in_each_column(void **state) {
    uint64_t seed = 2;
    for (int trial = 0; trial < 200; trial++) {
        double slope = trial < 6 ? trial % 3 - 1 : random_between(&seed, -1, 1);
        double middle = trial < 3 ? 50 : trial < 6 ? 50.5 : random_between(&seed, 45, 55);
        vec2 ends[] = {{10, middle - 40 * slope}, {90, middle + 40 * slope}};
        picture made = inked(*state, one_stroke(*state, ends, 2, 0.2), BURIN_FINISH_ONE_BIT);
        for (int x = 11; x < 89; x++) {
            int count = 0;
            for (int y = 0; y < SIDE; y++)
                count += color_equal(made.at[y][x], BLACK);
            require(count == 1, "line %d has %d pixels in column %d", trial, count, x);
        }
    }
}

static void a_dot_always_shows(void **state) {
    vec2 dot = {40.01, 60.98};
    picture made = inked(*state, one_stroke(*state, &dot, 1, 0.3), BURIN_FINISH_CRISP);
    assert_near(ink_area(&made), 1, 0);
    made = inked(*state, one_stroke(*state, &dot, 1, 10), BURIN_FINISH_SMOOTH);
    assert_near(ink_area(&made), 25 * M_PI, 0.5);
}

static void dashes_run_on_round_corners(void **state) {
    vec2 points[] = {{10.5, 10.5}, {25.5, 10.5}, {25.5, 90.5}};
    burin_drawing *drawing = one_stroke(*state, points, 3, 2);
    drawing->layers[BURIN_LAYER_VISIBLE].pen.dash = 6;
    drawing->layers[BURIN_LAYER_VISIBLE].pen.gap = 4;
    picture made = inked(*state, drawing, BURIN_FINISH_SMOOTH);
    for (int along = 20; along < 80; along++)
        if (along % 20 <= 10 || (along % 20 >= 12 && along % 20 <= 18))
            assert_int_equal(made.at[10 + along - 15][25].a, along % 20 <= 10 ? 255 : 0);
}

static void a_fill_is_even_odd_and_translucent(void **state) {
    for (burin_finish finish = 0; finish <= BURIN_FINISH_ONE_BIT; finish++) {
        burin_drawing *drawing = empty_drawing(*state, (vec2){SIDE, SIDE});
        drawing_layer *layer = &drawing->layers[BURIN_LAYER_SHADOW];
        layer->pen.color = (burin_color){0, 0, 0, 102};
        add_box(*state, layer, (vec2){-20, 10.25}, (vec2){80, 90.25}, 0, BLACK);
        add_box(*state, layer, (vec2){30.5, 30}, (vec2){70.5, 70}, 0, BLACK);
        picture made = inked(*state, drawing, finish);
        assert_near(ink_area(&made), 0.4 * (80 * 80 - 40 * 40),
                    finish == BURIN_FINISH_ONE_BIT ? 40 : 1);
        assert_int_equal(made.at[50][50].a, 0);
    }
}

static void faces_meet_with_no_hairline(void **state) {
    burin_color red = {200, 0, 0, 255}, blue = {0, 0, 200, 255};
    burin_drawing *drawing = empty_drawing(*state, (vec2){SIDE, SIDE});
    drawing_layer *layer = &drawing->layers[BURIN_LAYER_FACES];
    add_box(*state, layer, (vec2){10, 10}, (vec2){50.4, 90}, 0, red);
    add_box(*state, layer, (vec2){50.4, 10}, (vec2){90, 90}, 1, blue);
    picture made = inked(*state, drawing, BURIN_FINISH_SMOOTH);
    for (int x = 10; x < 90; x++)
        assert_int_equal(made.at[50][x].a, 255);
    assert_true(color_equal(made.at[50][30], red) && color_equal(made.at[50][70], blue));
}

static burin_drawing *scribble(burin_context *context) {
    burin_drawing *drawing = empty_drawing(context, (vec2){SIDE, SIDE});
    uint64_t seed = 3;
    for (uint32_t i = 0; i < 5 * BURIN_LAYER_COUNT; i++) {
        vec2 points[5];
        for (int k = 0; k < 4; k++)
            points[k] = (vec2){random_between(&seed, -20, 120), random_between(&seed, -20, 120)};
        points[4] = points[0];
        burin_path path = {points, 5, BURIN_NONE, i, {5 * i, 90, 200, 255}};
        assert_ok(context, layer_add_path(context, &drawing->layers[i / 5], path));
    }
    return drawing;
}

static void bands_make_the_same_picture(void **state) {
    for (burin_finish finish = 0; finish <= BURIN_FINISH_ONE_BIT; finish++) {
        picture whole = inked(*state, scribble(*state), finish), banded;
        burin_drawing *drawing = scribble(*state);
        burin_raster_options options = burin_raster_defaults();
        options.finish = finish;
        options.background.a = 0;
        burin_target target = burin_target_defaults();
        for (target.rows = 5; target.top < SIDE; target.top += target.rows) {
            target.color.data = banded.at[target.top];
            assert_ok(*state, burin_drawing_rasterize(*state, drawing, &options, &target));
        }
        assert_memory_equal(&whole, &banded, sizeof whole);
        burin_drawing_destroy(drawing);
    }
}

static void a_drawing_is_fitted_and_centred(void **state) {
    burin_drawing *drawing = one_stroke(*state, (vec2[]){{20, 0}, {20, SIDE}}, 2, 4);
    burin_raster_options options = burin_raster_defaults();
    options.width = SIDE;
    options.height = SIDE / 2;
    picture made;
    burin_target target = burin_target_defaults();
    target.color.data = &made;
    assert_ok(*state, burin_drawing_rasterize(*state, drawing, &options, &target));
    for (int x = 0; x < SIDE; x++)
        assert_true(color_equal(made.at[25][x], x == 34 || x == 35 ? BLACK : WHITE));
    options.height = 0;
    assert_int_equal(burin_drawing_rasterize(*state, drawing, &options, &target),
                     BURIN_ERROR_ARGUMENT);
    target.shadow.data = &made;
    assert_int_equal(burin_drawing_rasterize(*state, drawing, NULL, &target), BURIN_ERROR_ARGUMENT);
    burin_drawing_destroy(drawing);
}

static burin_status ink_drawing(burin_context *context, void *drawing) {
    picture made;
    burin_target target = burin_target_defaults();
    target.color.data = &made;
    return burin_drawing_rasterize(context, drawing, NULL, &target);
}

static void every_allocation_may_fail(void **state) {
    burin_drawing *drawing = scribble(*state);
    check_every_allocation(ink_drawing, drawing);
    burin_drawing_destroy(drawing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_has_its_weight_at_any_angle),
        cmocka_unit_test(joins_do_not_show),
        cmocka_unit_test(a_one_bit_line_has_one_pixel_in_each_column),
        cmocka_unit_test(a_dot_always_shows),
        cmocka_unit_test(dashes_run_on_round_corners),
        cmocka_unit_test(a_fill_is_even_odd_and_translucent),
        cmocka_unit_test(faces_meet_with_no_hairline),
        cmocka_unit_test(bands_make_the_same_picture),
        cmocka_unit_test(a_drawing_is_fitted_and_centred),
        cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
