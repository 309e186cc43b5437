#include "drawing/strokes/overlaps.h"
#include "support/check.h"

enum { LINES = 40, COPIES = 200, SIDE = 1000 };

/* Lines across the picture, level, upright and slanting. */
static segment2 whole_line(int number) {
    double place = 12.5 + 25 * number, ends[][4] = {{0, place, SIDE, place},
                                                    {place, SIDE, place, 0},
                                                    {place, 0, SIDE - place, SIDE}};
    const double *own = ends[number % 3];
    return (segment2){{own[0], own[1]}, {own[2], own[3]}, .layer = BURIN_LAYER_HIDDEN};
}

/* There are enough pieces for many strips. The visible ones cover the first half of each line. */
static void each_stretch_of_a_line_is_left_once_in_its_highest_layer(void **state) {
    segment2_array segments = {0};
    uint64_t seed = 1;
    double total = 0, left[BURIN_LAYER_COUNT] = {0};
    for (int i = 0; i < LINES * COPIES; i++) {
        segment2 line = whole_line(i % LINES), part = line;
        int copy = i / LINES;
        double reach = copy % 2 ? 0.5 : 1, start = (double)(copy / 2 % 10) / 10;
        double end = lesser(start + 0.1 + 0.3 * random_unit(&seed), 1);
        part.a = vec2_mix(line.a, line.b, reach * greater(start - 0.1 * random_unit(&seed), 0));
        part.b = vec2_mix(line.a, line.b, reach * end);
        part.layer = copy % 2 ? BURIN_LAYER_VISIBLE : BURIN_LAYER_HIDDEN;
        assert_ok(*state, ARRAY_PUSH(*state, &segments, part));
        total += copy == 0 ? vec2_distance(line.a, line.b) : 0;
    }
    assert_ok(*state, remove_overlaps(*state, &segments, (vec2){SIDE, SIDE}, 0.01));
    for (size_t i = 0; i < segments.count; i++)
        left[segments.items[i].layer] += vec2_distance(segments.items[i].a, segments.items[i].b);
    assert_near(left[BURIN_LAYER_VISIBLE], total / 2, 0.1);
    assert_near(left[BURIN_LAYER_HIDDEN], total / 2, 0.1);
    ARRAY_FREE(&segments);
}

/* Each lies within reach of the next but not of the one after, and sticks out past the last. */
static void a_dense_staggered_row_does_not_crumble(void **state) {
    enum { ROW = 200 };
    segment2_array segments = {0};
    for (int i = 0; i < ROW; i++) {
        vec2 start = {10 + 0.25 * i, 10 + 0.07 * i};
        assert_ok(*state, ARRAY_PUSH(*state, &segments,
                                     (segment2){.a = start, .b = vec2_add(start, (vec2){256, 0})}));
    }
    assert_ok(*state, remove_overlaps(*state, &segments, (vec2){SIDE, SIDE}, 0.1));
    assert_int_equal(segments.count, ROW);
    for (size_t i = 0; i < segments.count; i++)
        assert_near(segments.items[i].b.x - segments.items[i].a.x, i % 2 ? 0.25 : 256, 1e-9);
    ARRAY_FREE(&segments);
}

/* They lean a hair to either side of each multiple of 7.5 degrees. */
static void lines_overlap_in_every_direction(void **state) {
    const vec2 middle = {SIDE / 2.0, SIDE / 2.0};
    for (int step = 0; step < 48; step++) {
        segment2_array segments = {0};
        for (int i = 0; i < 2; i++) {
            vec2 way = vec2_at_angle(7.5 * step + (i ? 0.01 : -0.01));
            assert_ok(*state, ARRAY_PUSH(*state, &segments,
                                         (segment2){.a = vec2_step(middle, way, 10 * i - 50),
                                                    .b = vec2_step(middle, way, 50 - 10 * i)}));
        }
        assert_ok(*state, remove_overlaps(*state, &segments, (vec2){SIDE, SIDE}, 0.1));
        assert_int_equal(segments.count, 1);
        ARRAY_FREE(&segments);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stretch_of_a_line_is_left_once_in_its_highest_layer),
        cmocka_unit_test(lines_overlap_in_every_direction),
        cmocka_unit_test(a_dense_staggered_row_does_not_crumble)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
