#include "drawing/strokes/strokes.h"
#include "support/shapes.h"

/* Cuts at z = 0.5, and frees the soups, each of which is an object. */
static burin_drawing *draw_cut(burin_context *context, soup objects[2], burin_camera camera,
                               burin_draw_options options) {
    burin_scene *scene = soup_into_scene(context, &objects[0]), *cut;
    assert_ok(context, soup_add_to_scene(context, &objects[1], scene, NULL));
    soup_free(&objects[1]);
    burin_section section = burin_section_defaults();
    section.point.z = 0.5;
    burin_drawing *drawing;
    assert_ok(context, burin_scene_cut(context, scene, &section, &cut));
    assert_ok(context, burin_draw(context, cut, &camera, NULL, &options, &drawing));
    burin_scene_destroy(cut);
    burin_scene_destroy(scene);
    return drawing;
}

/* Two boxes, from x = -2 to 0 and from x = `start` to 2. */
static burin_drawing *draw_pair(burin_context *context, double start, burin_camera camera,
                                bool merge_flush) {
    soup objects[2] = {0};
    soup_box(&objects[0], (vec3){-2, -1, 0}, (vec3){0, 1, 1});
    soup_box(&objects[1], (vec3){start, -1, 0}, (vec3){2, 1, 1});
    burin_draw_options options = burin_draw_defaults();
    options.exact = true;
    options.merge_flush = merge_flush;
    return draw_cut(context, objects, camera, options);
}

static double ink_in(const burin_drawing *drawing, burin_layer layer) {
    double length = 0;
    const burin_path *path;
    for (size_t i = 0; (path = burin_drawing_path(drawing, layer, i)); i++)
        length += polyline_length(path->points, path->count);
    return length;
}

/* Bit 0 for hatching that rises to the right, and bit 1 for hatching that falls. */
static int hatch_slopes(const burin_drawing *drawing) {
    int slopes = 0;
    const burin_path *path;
    for (size_t i = 0; (path = burin_drawing_path(drawing, BURIN_LAYER_SECTION_HATCH, i)); i++) {
        vec2 run = vec2_sub(path->points[1], path->points[0]);
        slopes |= run.x * run.y < 0 ? 1 : 2;
    }
    return slopes;
}

static void only_flush_parts_have_a_seam_and_two_hatchings(void **state) {
    const struct {
        double start;
        bool merge_flush, apart;
    } cases[] = {{0, false, true}, {0, true, false}, {-1, false, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        burin_drawing *drawing =
            draw_pair(*state, cases[i].start, camera_from((vec3){0, 0, 1}), cases[i].merge_flush);
        assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_SECTION), 1);
        assert_near(ink_in(drawing, BURIN_LAYER_SECTION), 1200, 0.01);
        assert_near(ink_in(drawing, BURIN_LAYER_VISIBLE), cases[i].apart ? 1400 : 1200, 0.05);
        assert_near(ink_in(drawing, BURIN_LAYER_HATCH), 0, 0);
        assert_true(hatch_slopes(drawing) != 0 && (hatch_slopes(drawing) == 3) == cases[i].apart);
        burin_drawing_destroy(drawing);
    }
}

/* A small box lies half under the cut face, and half under a low block's uncut top. */
static void hidden_lines_stop_at_a_cut_face_unless_exact(void **state) {
    for (int exact = 0; exact < 2; exact++) {
        soup objects[2] = {0};
        soup_box(&objects[0], (vec3){-2, -1, 0}, (vec3){0, 1, 1});
        soup_box(&objects[0], (vec3){0, -1, 0}, (vec3){2, 1, 0.25});
        soup_box(&objects[1], (vec3){-1, -0.5, -2}, (vec3){1, 0.5, -1});
        burin_draw_options options = burin_draw_defaults();
        options.hidden = true;
        options.exact = exact;
        burin_drawing *drawing = draw_cut(*state, objects, camera_from((vec3){0, 0, 1}), options);
        assert_near(ink_in(drawing, BURIN_LAYER_HIDDEN), exact ? 600 : 300, 0.2);
        burin_drawing_destroy(drawing);
    }
}

static void a_cut_that_faces_away_is_only_an_outline(void **state) {
    burin_drawing *drawing = draw_pair(*state, -1, camera_from((vec3){0, -1, -1}), false);
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_SECTION), 0);
    assert_int_equal(hatch_slopes(drawing), 0);
    assert_true(ink_in(drawing, BURIN_LAYER_VISIBLE) > 3 * 400 + 2 * 176);
    burin_drawing_destroy(drawing);
}

static void a_cut_that_passes_under_the_eye_is_clipped(void **state) {
    burin_camera camera = camera_from((vec3){1, 0, 0});
    camera.projection = BURIN_PERSPECTIVE;
    camera.eye = (vec3){1, 0, 0.6};
    camera.target = (vec3){0, 0, 0.6};
    burin_drawing *drawing = draw_pair(*state, 0, camera, false);
    for (burin_layer layer = BURIN_LAYER_SECTION; layer <= BURIN_LAYER_SECTION_HATCH; layer += 2) {
        const point_array *points = &drawing->layers[layer].points;
        assert_true(points->count > 0);
        for (size_t i = 0; i < points->count; i++) {
            assert_near(points->items[i].x, 400, 400 + 1e-6);
            assert_near(points->items[i].y, 600, 200 + 1e-6);
        }
    }
    burin_drawing_destroy(drawing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_flush_parts_have_a_seam_and_two_hatchings),
        cmocka_unit_test(hidden_lines_stop_at_a_cut_face_unless_exact),
        cmocka_unit_test(a_cut_that_faces_away_is_only_an_outline),
        cmocka_unit_test(a_cut_that_passes_under_the_eye_is_clipped),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
