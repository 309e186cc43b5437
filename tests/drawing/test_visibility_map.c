/* What a visibility map says is sure, held against rays. */
#include "drawing/casting/visibility_map.h"
#include "drawing/measures.h"

/* Balls that overlap, two with holes, among slivers, on a slab. */
static burin_scene *fine_heap(burin_context *context, uint64_t *seed) {
    soup faces = {0};
    for (int i = 0; i < 3; i++)
        soup_sphere(&faces, vec3_scale(random_direction(seed), 1.2), 1.3, 80);
    faces.triangles -= 2000;
    faces.corners[3000] = faces.corners[3002];
    soup_cylinder(&faces, random_direction(seed), 0.4, 3, 300);
    soup_box(&faces, (vec3){-3, -3, -2}, (vec3){3, 3, -1.9});
    return soup_into_scene(context, &faces);
}

static vec3 point_on_surface(const draw_model *model, uint64_t *seed) {
    vec3 corners[3];
    model_corners(model, (uint32_t)random_between(seed, 0, model->mesh->triangle_count), corners);
    return vec3_mix(vec3_mix(corners[0], corners[1], random_between(seed, 0, 1)), corners[2],
                    random_between(seed, 0, 1));
}

static void check_map(const draw_model *model, visibility_grid grid, viewpoint from,
                      uint64_t *seed) {
    enum { SAMPLES = 20000 };
    visibility_map map;
    int verdicts[VISIBILITY_HIDDEN + 1] = {0};
    assert_ok(model->context, visibility_map_make(model, grid, &map));
    for (int i = 0; i < SAMPLES; i++) {
        vec3 point = point_on_surface(model, seed);
        visibility verdict = visibility_of(&map, (segment3){point, point});
        ray probe = {point, viewpoint_toward(from, point), 1e-9, INFINITY};
        if (verdict != VISIBILITY_UNKNOWN)
            assert_int_equal(verdict == VISIBILITY_HIDDEN,
                             tree_blocks(model->tree, model->mesh, probe));
        verdicts[verdict]++;
    }
    assert_true(verdicts[VISIBILITY_SEEN] > 0 && verdicts[VISIBILITY_HIDDEN] > SAMPLES / 10);
    memory_free(map.cells);
}

static void a_sure_verdict_is_never_wrong(void **state) {
    for (uint64_t number = 0; number < 6; number++) {
        uint64_t seed = number + 1;
        burin_scene *scene = fine_heap(*state, &seed);
        burin_camera camera = camera_from(vec3_add(random_direction(&seed), TOP));
        camera.eye = vec3_scale(vec3_unit(camera.eye), 9);
        camera.projection = number % 2 ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
        burin_light light = light_from(number == 0 ? TOP : vec3_add(random_direction(&seed), TOP));
        draw_model model = {.context = *state, .scene = scene, .options = outline_options()};
        assert_ok(*state, model_prepare(&model, &camera, &light));
        check_map(&model, visibility_grid_of_eye(&model), model.seen.origin, &seed);
        check_map(&model, visibility_grid_of_light(&model), model.light, &seed);
        model_clear(&model);
        burin_scene_destroy(scene);
    }
}

static void layers_that_touch_do_not_shade_each_other(void **state) {
    enum { SIDE = 40 };
    soup faces = {0};
    for (int i = 0; i < 2 * SIDE * SIDE; i++) {
        int column = i / 2 % SIDE, row = i / 2 / SIDE;
        soup_rectangle(&faces, (vec2){0.05 * column, 0.05 * row},
                       (vec2){0.05 * (column + 1), 0.05 * (row + 1)}, i % 2 ? 1e-5 : 0);
    }
    burin_drawing *drawing =
        draw_soup(*state, &faces, camera_from(ISO), light_from(TOP), burin_draw_defaults());
    assert_near(ink_length(drawing, BURIN_LAYER_HATCH), 0, 0);
    burin_drawing_destroy(drawing);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(layers_that_touch_do_not_shade_each_other),
                                       cmocka_unit_test(a_sure_verdict_is_never_wrong)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
