/* What a depth buffer says is hidden, held against rays. */
#include "drawing/form/depth_buffer.h"
#include "drawing/measures.h"

enum { PROBES = 4000 };

/* The ball is convex, so there is no slit for a line to show through. */
static burin_scene *ball_over_floor(burin_context *context, double reach) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 1}, 2, 40);
    soup_rectangle(&faces, (vec2){-reach, -reach}, (vec2){3 * reach, 2 * reach}, -2);
    return soup_into_scene(context, &faces);
}

static vec3 point_on_floor(uint64_t *seed) {
    return (vec3){random_between(seed, -4, 4), random_between(seed, -4, 4), -2};
}

static int count_hidden_lines(const draw_model *model, uint64_t *seed) {
    picture_grid grid = {
        {1, 1}, 2, (uint32_t)model->seen.width / 2, (uint32_t)model->seen.height / 2};
    depth_buffer depths;
    int hidden = 0;
    assert_ok(model->context, depth_buffer_fill(model, grid, &depths));
    for (int i = 0; i < PROBES; i++) {
        vec3 start = point_on_floor(seed);
        segment3 line = {start, vec3_mix(start, point_on_floor(seed), 0.1)};
        if (!depth_buffer_hides(&depths, line))
            continue;
        vec3 point = vec3_mix(line.a, line.b, random_between(seed, 0, 1));
        ray probe = {point, vec3_unit(viewpoint_toward(model->seen.origin, point)), 0.1, INFINITY};
        assert_true(tree_blocks(model->tree, model->mesh, probe));
        hidden++;
    }
    memory_free((void *)depths.cells);
    return hidden;
}

static void a_floor_is_hidden_only_behind_the_ball_however_vast(void **state) {
    static const double reaches[] = {5, 1e3, 1e7};
    for (uint64_t number = 0; number < 4 * COUNT_OF(reaches); number++) {
        uint64_t seed = number + 1;
        double reach = reaches[number / 4];
        burin_scene *scene = ball_over_floor(*state, reach);
        burin_camera camera = camera_from(vec3_step(TOP, random_direction(&seed), 0.6));
        camera.eye = vec3_scale(vec3_unit(camera.eye), 12);
        camera.projection = number % 2 ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
        burin_light light = light_from(TOP);
        draw_model model = {.context = *state, .scene = scene, .options = outline_options()};
        assert_ok(*state, model_prepare(&model, &camera, &light));
        int hidden = count_hidden_lines(&model, &seed);
        assert_true(hidden > PROBES / 20 || reach > 1e6);
        model_clear(&model);
        burin_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_floor_is_hidden_only_behind_the_ball_however_vast)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
