/* Missing arguments, and numbers that would make a drawing endless. */
#include "drawing/strokes/dashes.h"
#include "drawing/strokes/fill_lines.h"
#include "support/scenes.h"

#define assert_refused(call) assert_int_equal(call, BURIN_ERROR_ARGUMENT)

static burin_scene *cube(burin_context *context) {
    return box_scene(context, (vec3){-1, -1, -1}, (vec3){1, 1, 1});
}

static void no_drawing_is_made_from_null(void **state) {
    burin_scene *scene = cube(*state);
    burin_camera camera = camera_from((vec3){1, 1, 1});
    burin_paper paper = burin_paper_defaults();
    burin_drawing *made;
    assert_refused(burin_draw(NULL, scene, &camera, NULL, NULL, &made));
    assert_refused(burin_draw(*state, NULL, &camera, NULL, NULL, &made));
    assert_refused(burin_draw(*state, scene, NULL, NULL, NULL, &made));
    assert_refused(burin_draw(*state, scene, &camera, NULL, NULL, NULL));
    assert_refused(burin_draw_sheet(NULL, scene, NULL, NULL, NULL, NULL, &made));
    assert_refused(burin_draw_sheet(*state, NULL, NULL, NULL, NULL, NULL, &made));
    assert_refused(burin_draw_sheet(*state, scene, NULL, NULL, NULL, NULL, NULL));
    assert_null(made);
    assert_refused(burin_paper_from_name(NULL, "a4", &paper));
    assert_refused(burin_paper_from_name(*state, NULL, &paper));
    assert_refused(burin_paper_from_name(*state, "a4", NULL));
    assert_refused(burin_camera_fit_paper(NULL, scene, NULL, &camera));
    assert_refused(burin_camera_fit_paper(*state, NULL, NULL, &camera));
    assert_refused(burin_camera_fit_paper(*state, scene, NULL, NULL));
    assert_refused(burin_camera_frame_on_paper(NULL, scene, NULL, NULL, &camera));
    assert_refused(burin_camera_frame_on_paper(*state, NULL, NULL, NULL, &camera));
    assert_refused(burin_camera_frame_on_paper(*state, scene, NULL, NULL, NULL));
    burin_scene_destroy(scene);
}

static void calls_on_a_drawing_refuse_null(void **state) {
    burin_scene *scene = cube(*state);
    burin_drawing *drawing, *made;
    burin_pen pen = burin_pen_defaults();
    burin_target target = burin_target_defaults();
    assert_ok(*state, drawing_create(*state, scene, (vec2){10, 10}, &drawing));
    assert_refused(burin_drawing_pen(NULL, drawing, BURIN_LAYER_HATCH, &pen));
    assert_refused(burin_drawing_pen(*state, NULL, BURIN_LAYER_HATCH, &pen));
    assert_refused(burin_drawing_pen(*state, drawing, BURIN_LAYER_HATCH, NULL));
    assert_refused(burin_drawing_set_pen(NULL, drawing, BURIN_LAYER_HATCH, &pen));
    assert_refused(burin_drawing_set_pen(*state, NULL, BURIN_LAYER_HATCH, &pen));
    assert_refused(burin_drawing_place(NULL, drawing, NULL));
    assert_refused(burin_drawing_place(*state, NULL, NULL));
    assert_refused(burin_drawing_plot(NULL, drawing, NULL, &made));
    assert_refused(burin_drawing_plot(*state, NULL, NULL, &made));
    assert_refused(burin_drawing_plot(*state, drawing, NULL, NULL));
    assert_refused(burin_drawing_rasterize(NULL, drawing, NULL, &target));
    assert_refused(burin_drawing_rasterize(*state, NULL, NULL, &target));
    assert_refused(burin_drawing_rasterize(*state, drawing, NULL, NULL));
    burin_drawing_measure(drawing, NULL);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

static void a_null_drawing_is_empty(void **state) {
    burin_plot_totals totals = burin_plot_totals_defaults();
    totals.lifts = 1;
    burin_drawing_measure(NULL, &totals);
    assert_int_equal(totals.lifts, 0);
    assert_int_equal(burin_drawing_path_count(NULL, BURIN_LAYER_VISIBLE), 0);
    assert_null(burin_drawing_path(NULL, BURIN_LAYER_VISIBLE, 0));
    assert_string_equal(burin_drawing_object_name(NULL, 0), "");
    assert_near(vec2_length(burin_drawing_size(NULL)), 0, 0);
    assert_near(burin_drawing_unit(NULL), DRAWING_UNIT, 0);
}

static const vec2 square[] = {{0, 0}, {1000, 0}, {1000, 1000}, {0, 1000}, {0, 0}};
static const burin_path outline = {.points = square, .count = COUNT_OF(square)};

/* No one path has too many; all of them together do. */
static void too_many_dashes_are_refused_before_any_is_made(void **state) {
    drawing_layer strokes = {0}, dashes = {0};
    for (int i = 0; i < 20; i++)
        assert_ok(*state, layer_add_path(*state, &strokes, outline));
    burin_pen pen = {.width = 1, .dash = 0.001, .gap = 0.001};
    assert_int_equal(layer_add_dashes(*state, &dashes, &strokes, &pen), BURIN_ERROR_LIMIT);
    pen.width = pen.dash = pen.gap = 1e-200;
    assert_int_equal(layer_add_dashes(*state, &dashes, &strokes, &pen), BURIN_ERROR_LIMIT);
    pen.width = pen.dash = pen.gap = 1;
    burin_context_cancel(*state);
    burin_status status = layer_add_dashes(*state, &dashes, &strokes, &pen);
    burin_context_resume(*state);
    assert_int_equal(status, BURIN_CANCELLED);
    assert_int_equal(dashes.paths.count, 0);
    layer_clear(&strokes);
}

static void too_many_rules_are_refused_before_any_is_made(void **state) {
    drawing_layer rules = {0};
    assert_int_equal(layer_add_fill_lines(*state, &rules, &outline, 1, (ruling){.spacing = 2e-5}),
                     BURIN_ERROR_LIMIT);
    burin_context_cancel(*state);
    burin_status status = layer_add_fill_lines(*state, &rules, &outline, 1, (ruling){.spacing = 1});
    burin_context_resume(*state);
    assert_int_equal(status, BURIN_CANCELLED);
    assert_int_equal(rules.paths.count, 0);
}

static void hatching_ends_however_close_the_view(void **state) {
    burin_scene *scene = cube(*state);
    burin_scene_set_ground(scene, true);
    burin_camera camera = camera_from((vec3){1, -1, 1});
    burin_draw_options options = burin_draw_defaults();
    options.hatch_spacing = 20;
    for (options.hatch = BURIN_HATCH_SHADOW; options.hatch <= BURIN_HATCH_STIPPLE; options.hatch++)
        for (int digits = 6; digits <= 36; digits += 3) {
            burin_drawing *drawing;
            camera.ortho_height = pow(10, -digits);
            burin_status status = burin_draw(*state, scene, &camera, NULL, &options, &drawing);
            assert_true(status == BURIN_OK || (digits > 6 && status == BURIN_ERROR_ARGUMENT));
            burin_drawing_destroy(drawing);
        }
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_drawing_is_made_from_null),
        cmocka_unit_test(calls_on_a_drawing_refuse_null),
        cmocka_unit_test(a_null_drawing_is_empty),
        cmocka_unit_test(too_many_dashes_are_refused_before_any_is_made),
        cmocka_unit_test(too_many_rules_are_refused_before_any_is_made),
        cmocka_unit_test(hatching_ends_however_close_the_view)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
