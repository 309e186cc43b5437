#include "support/shapes.h"
#include "write/section_outlines.h"

static double length_of(const burin_drawing *drawing, burin_layer layer) {
    double length = 0;
    for (size_t i = 0; i < drawing->layers[layer].paths.count; i++) {
        const burin_path *path = &drawing->layers[layer].paths.items[i];
        for (size_t j = 1; j < path->count; j++)
            length += vec2_distance(path->points[j - 1], path->points[j]) / 100;
    }
    return length;
}

/* A block of 2 x 2 that is cut, a step of 1 x 2 beside it that is not, and a pin below the cut. */
static burin_drawing *stepped_plan(burin_context *context) {
    soup faces = {0};
    soup_box(&faces, (vec3){-2, -1, 0}, (vec3){0, 1, 3});
    soup_box(&faces, (vec3){0, -1, 0}, (vec3){1, 1, 1});
    soup_cylinder(&faces, (vec3){2.5, 0, 0}, 0.5, 1, 48);
    burin_scene *scene = soup_into_scene(context, &faces), *cut;
    burin_section section = burin_section_defaults();
    section.point.z = 2;
    burin_camera camera = camera_from((vec3){0, 0, 1});
    burin_draw_options options = burin_draw_defaults();
    options.arcs = true;
    burin_drawing *plan;
    assert_ok(context, burin_scene_cut(context, scene, &section, &cut));
    assert_ok(context, burin_draw(context, cut, &camera, NULL, &options, &plan));
    burin_scene_destroy(cut);
    burin_scene_destroy(scene);
    return plan;
}

static void only_the_lines_on_an_outline_go(void **state) {
    burin_drawing *plan = stepped_plan(*state), thinned;
    assert_true(outlines_replace_lines(plan, false));
    assert_ok(*state, thinned_drawing_make(*state, plan, &thinned));
    assert_near(length_of(&thinned, BURIN_LAYER_SECTION), 8, 1e-3);
    assert_near(length_of(&thinned, BURIN_LAYER_VISIBLE) + length_of(&thinned, BURIN_LAYER_CONTOUR),
                4 + M_PI, 0.01);
    size_t circles = 0;
    for (burin_layer layer = BURIN_LAYER_VISIBLE; layer <= BURIN_LAYER_CONTOUR; layer++)
        for (size_t i = 0; i < thinned.arcs.layers[layer].all.count; i++)
            circles += fabs(thinned.arcs.layers[layer].all.items[i].sweep) == 360;
    assert_int_equal(circles, 1);
    thinned_drawing_clear(&thinned);
    burin_drawing_destroy(plan);
}

static burin_status thin(burin_context *context, void *plan) {
    burin_drawing thinned;
    burin_status status = thinned_drawing_make(context, plan, &thinned);
    thinned_drawing_clear(&thinned);
    return status;
}

static void thinning_survives_each_failed_allocation(void **state) {
    burin_drawing *plan = stepped_plan(*state);
    check_every_allocation(thin, plan);
    burin_drawing_destroy(plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_the_lines_on_an_outline_go),
                                       cmocka_unit_test(thinning_survives_each_failed_allocation)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
