#include "compose/paper/paper.h"
#include "support/shapes.h"

#include <string.h>

static void papers_have_their_sizes(void **state) {
    const struct {
        const char *name;
        double width, height;
    } papers[] = {{"A4", 297, 210},
                  {"a0-Portrait", 841, 1189},
                  {"LETTER-landscape", 279.4, 215.9},
                  {"arch-d", 914.4, 609.6}};
    burin_paper paper = burin_paper_defaults();
    for (size_t i = 0; i < COUNT_OF(papers); i++) {
        assert_ok(*state, burin_paper_from_name(*state, papers[i].name, &paper));
        assert_near(paper.width, papers[i].width, 1e-9);
        assert_near(paper.height, papers[i].height, 1e-9);
    }
    assert_int_equal(burin_paper_from_name(*state, "A44", &paper), BURIN_ERROR_ARGUMENT);
    assert_int_equal(burin_paper_from_name(*state, "", &paper), BURIN_ERROR_ARGUMENT);
}

static void scales_read_as_ratios(void **state) {
    assert_string_equal(scale_as_ratio(1).text, "1:1");
    assert_string_equal(scale_as_ratio(2.5).text, "2.5:1");
    assert_string_equal(scale_as_ratio(0.8).text, "1:1.25");
    assert_string_equal(scale_as_ratio(standard_scale(0.0199)).text, "1:100");
    assert_string_equal(scale_as_ratio(standard_scale(0.02)).text, "1:50");
}

/* 60 wide, 20 deep and 30 high, with a post on the top at the back left. */
static burin_scene *block(burin_context *context, double unit) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){60, 20, 20});
    soup_box(&faces, (vec3){0, 15, 20}, (vec3){5, 20, 30});
    burin_scene *scene = soup_into_scene(context, &faces);
    burin_scene_set_unit(scene, unit);
    return scene;
}

static void a_scale_that_does_not_fit_names_one_that_does(void **state) {
    burin_scene *scene = block(*state, 1000);
    burin_paper paper = burin_paper_defaults();
    burin_camera camera = burin_camera_defaults();
    burin_framing framing = burin_framing_defaults();
    framing.view = BURIN_VIEW_FRONT;
    paper.scale = 1.0 / 200;
    assert_int_equal(burin_camera_frame_on_paper(*state, scene, &paper, &framing, &camera),
                     BURIN_ERROR_ARGUMENT);
    assert_non_null(strstr(burin_context_error(*state), "use 1:500"));
    paper.scale = 1.0 / 500;
    assert_ok(*state, burin_camera_frame_on_paper(*state, scene, &paper, &framing, &camera));
    assert_near(camera.ortho_height, camera.height * DRAWING_UNIT / 2, 1e-9);
    framing.projection = BURIN_PERSPECTIVE;
    assert_int_equal(burin_camera_frame_on_paper(*state, scene, &paper, &framing, &camera),
                     BURIN_ERROR_ARGUMENT);
    paper.scale = 0;
    assert_ok(*state, burin_camera_frame_on_paper(*state, scene, &paper, &framing, &camera));
    paper.margin = 105;
    assert_int_equal(burin_camera_frame_on_paper(*state, scene, &paper, &framing, &camera),
                     BURIN_ERROR_ARGUMENT);
    burin_scene_destroy(scene);
}

static bool has_corner(const burin_drawing *sheet, double x, double y) {
    const point_array *points = &sheet->layers[BURIN_LAYER_VISIBLE].points;
    for (size_t i = 0; i < points->count; i++)
        if (vec2_distance(vec2_scale(points->items[i], sheet->unit), (vec2){x, y}) < 0.01)
            return true;
    return false;
}

/* In millimetres, of the ink within a rectangle. */
static box ink_within(const burin_drawing *sheet, vec2 low, vec2 high) {
    const point_array *points = &sheet->layers[BURIN_LAYER_VISIBLE].points;
    box bounds = box_empty();
    for (size_t i = 0; i < points->count; i++) {
        vec2 at = vec2_scale(points->items[i], sheet->unit);
        if (at.x > low.x && at.x < high.x && at.y > low.y && at.y < high.y)
            bounds = box_with(bounds, (vec3){at.x, at.y, 0});
    }
    return bounds;
}

static void check_sheet(const burin_drawing *sheet, bool first_angle) {
    const double column = 165, row = first_angle ? 92 : 108, bottom = 189;
    box upper = ink_within(sheet, (vec2){0, 0}, (vec2){column, row});
    box lower = ink_within(sheet, (vec2){0, row}, (vec2){column, bottom});
    box front = first_angle ? upper : lower, top = first_angle ? lower : upper;
    box side = ink_within(sheet, (vec2){column, front.low.y - 1}, (vec2){297, front.high.y + 1});
    assert_near(vec3_distance(vec3_sub(front.high, front.low), (vec3){120, 60, 0}), 0, 0.01);
    assert_near(vec3_distance(vec3_sub(top.high, top.low), (vec3){120, 40, 0}), 0, 0.01);
    assert_near(vec3_distance(vec3_sub(side.high, side.low), (vec3){40, 60, 0}), 0, 0.01);
    assert_near(top.low.x, front.low.x, 0.01);
    assert_near(side.low.y, front.low.y, 0.01);
    /* The back is next to the front view in first angle, and away from it in third. */
    assert_true(has_corner(sheet, first_angle ? side.low.x : side.high.x, side.low.y));
    assert_true(has_corner(sheet, top.low.x + 10, top.low.y + 10));
}

static void sheets_align_three_views_at_a_standard_scale(void **state) {
    burin_scene *scene = block(*state, 0);
    burin_draw_options options = burin_draw_defaults();
    options.exact = true;
    burin_sheet kind = burin_sheet_defaults();
    for (; kind.angle <= BURIN_SHEET_THIRD_ANGLE; kind.angle++) {
        burin_drawing *sheet;
        assert_ok(*state, burin_draw_sheet(*state, scene, NULL, &kind, NULL, &options, &sheet));
        assert_near(sheet->size.x * sheet->unit, 297, 1e-9);
        check_sheet(sheet, kind.angle == BURIN_SHEET_FIRST_ANGLE);
        burin_drawing_destroy(sheet);
    }
    burin_scene_destroy(scene);
}

static void a_flat_model_makes_a_sheet(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){0, 0}, (vec2){3, 2}, 0);
    burin_scene *scene = soup_into_scene(*state, &faces);
    burin_drawing *sheet;
    assert_ok(*state, burin_draw_sheet(*state, scene, NULL, NULL, NULL, NULL, &sheet));
    box bounds = ink_within(sheet, (vec2){-1e9, -1e9}, (vec2){1e9, 1e9});
    assert_true(bounds.low.x > 9.99 && bounds.high.x < 287.01 && bounds.high.y < 200.01);
    burin_drawing_destroy(sheet);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(papers_have_their_sizes),
        cmocka_unit_test(scales_read_as_ratios),
        cmocka_unit_test(a_scale_that_does_not_fit_names_one_that_does),
        cmocka_unit_test(sheets_align_three_views_at_a_standard_scale),
        cmocka_unit_test(a_flat_model_makes_a_sheet),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
