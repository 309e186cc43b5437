/* Lines neither break into dashes nor leave specks. */
#include "base/array.h"
#include "drawing/measures.h"

typedef struct inner_lines {
    double length;
    size_t strokes;
} inner_lines;

/* From the front, and by angle. The outline is in another layer, unless it is exact. */
static inner_lines lines_of(burin_context *context, const soup *faces, bool is_exact) {
    burin_draw_options options = outline_options();
    options.exact = is_exact;
    options.by_angle = true;
    burin_drawing *drawing =
        draw_soup(context, faces, camera_from(FRONT), light_from(TOP), options);
    inner_lines found = {ink_length(drawing, BURIN_LAYER_VISIBLE),
                         burin_drawing_path_count(drawing, BURIN_LAYER_VISIBLE)};
    burin_drawing_destroy(drawing);
    return found;
}

/* Two gentle slopes, and a strip between them that rises by `rise`. */
static soup terrace(double rise) {
    const vec2 profile[] = {{0, -1}, {3, -0.4}, {4, -0.4 + rise}, {7, 0.2}};
    soup faces = {0};
    for (size_t i = 0; i + 1 < COUNT_OF(profile); i++) {
        vec2 a = profile[i], b = profile[i + 1];
        soup_quad(&faces, (vec3){-1, a.x, a.y}, (vec3){1, a.x, a.y}, (vec3){1, b.x, b.y},
                  (vec3){-1, b.x, b.y});
    }
    return faces;
}

static void a_strip_that_is_barely_tilted_is_a_line_unless_exact(void **state) {
    soup faces = terrace(1e-5);
    assert_near(lines_of(*state, &faces, true).length, 2 * 2 + 2 * 1.2, 1e-3);
    assert_near(lines_of(*state, &faces, false).length, 2, 1e-3);
    soup_free(&faces);
}

static void a_strip_seen_edge_on_is_a_line(void **state) {
    soup faces = terrace(0);
    assert_near(lines_of(*state, &faces, true).length, 3 * 2 + 2 * 1.2, 1e-3);
    assert_near(lines_of(*state, &faces, false).length, 2, 1e-3);
    soup_free(&faces);
}

enum { COLUMNS = 120, TURN = 9, ROWS = 2 * TURN + 1 };

/* A wall 6 long that rounds away from the eye by `steepest` degrees, and back again. */
static vec3 ledge_point(int column, int row, double steepest) {
    vec2 at = {0, -1};
    for (int i = 0; i < row; i++) {
        double share = 1 - fabs((double)(i - TURN)) / TURN;
        at = vec2_step(at, vec2_at_angle(90 - steepest * share), share > 0 ? 0.01 : 1);
    }
    return (vec3){6.0 * column / COLUMNS - 3, at.x, at.y};
}

/* Its steepest slope wavers six times along it. */
static soup ledge(double mean, double waver) {
    soup faces = {0};
    for (int column = 0; column < COLUMNS; column++) {
        double left = mean + waver * cos(column * M_PI / 10);
        double right = mean + waver * cos((column + 1) * M_PI / 10);
        for (int row = 0; row < ROWS; row++)
            soup_quad(&faces, ledge_point(column, row, left), ledge_point(column + 1, row, right),
                      ledge_point(column + 1, row + 1, right), ledge_point(column, row + 1, left));
    }
    return faces;
}

static void a_silhouette_that_grazes_is_one_stroke(void **state) {
    soup faces = ledge(90, 5);
    inner_lines found = lines_of(*state, &faces, false);
    assert_near(found.length, 6, 0.05);
    assert_int_equal(found.strokes, 1);
    soup_free(&faces);
}

static void a_slope_that_never_comes_near_edge_on_gives_no_dashes(void **state) {
    soup faces = ledge(78, 5);
    assert_int_equal(lines_of(*state, &faces, false).strokes, 0);
    soup_free(&faces);
}

static void a_speck_on_a_flat_is_dropped_and_a_tiny_boss_is_not(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-2, 0, -2}, (vec3){2, 1, 2});
    soup_triangle(&faces, (vec3){1, 0, 0}, (vec3){1.02, 0, 0}, (vec3){1.01, -0.01, 0});
    assert_int_equal(lines_of(*state, &faces, false).strokes, 0);
    assert_near(lines_of(*state, &faces, true).length, 16.02, 1e-3);
    soup_box(&faces, (vec3){0, -0.1, 0}, (vec3){0.015, 0, 0.015});
    assert_near(lines_of(*state, &faces, false).length, 0.06, 1e-3);
    soup_free(&faces);
}

/* An open tube of eight sides, whose rings are shifted so that no four points are in a plane. */
static vec3 limb_point(int side, int ring) {
    vec2 round = vec2_at_angle(45 * (side % 8) + 4 * sin(2.4 * side * (side % 8 > 0) + 5 * ring));
    double radius = 1 + 0.08 * sin(1.7 * ring);
    return (vec3){radius * round.x, radius * round.y, 0.5 * ring - 2};
}

static void a_coarse_limb_shows_its_facets_only_by_angle(void **state) {
    soup faces = {0};
    for (int ring = 0; ring < 8; ring++)
        for (int side = 0; side < 8; side++)
            soup_quad(&faces, limb_point(side, ring), limb_point(side + 1, ring),
                      limb_point(side + 1, ring + 1), limb_point(side, ring + 1));
    assert_true(lines_of(*state, &faces, false).length > 3 * 4);
    burin_draw_options options = burin_draw_defaults();
    options.hatch = BURIN_HATCH_NONE;
    burin_drawing *drawing =
        draw_soup(*state, &faces, camera_from(FRONT), light_from(TOP), options);
    assert_near(ink_length(drawing, BURIN_LAYER_VISIBLE), 0, 1e-9);
    burin_drawing_destroy(drawing);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strip_seen_edge_on_is_a_line),
        cmocka_unit_test(a_strip_that_is_barely_tilted_is_a_line_unless_exact),
        cmocka_unit_test(a_silhouette_that_grazes_is_one_stroke),
        cmocka_unit_test(a_slope_that_never_comes_near_edge_on_gives_no_dashes),
        cmocka_unit_test(a_coarse_limb_shows_its_facets_only_by_angle),
        cmocka_unit_test(a_speck_on_a_flat_is_dropped_and_a_tiny_boss_is_not)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
