#include "command.h"

#include <stdio.h>

enum { WIDTH = 120, HEIGHT = 90, PIXELS = WIDTH * HEIGHT };

static float *depth_with(const char *words) {
    assert_shell("burin draw ledge.obj --pass depth -o depth.npy %s", words);
    return npy_values("depth.npy", PIXELS * sizeof(float));
}

static double row_at(const json_t *camera, const char *matrix, int row, vec3 point) {
    double values[4] = {point.x, point.y, point.z, 1}, sum = 0;
    for (int column = 0; column < 4; column++) {
        char path[64];
        snprintf(path, sizeof path, "%s/%d/%d", matrix, row, column);
        sum += json_number_at(camera, path) * values[column];
    }
    return sum;
}

/* Where camera.json says that `point` lands, and its depth. */
static vec3 project(vec3 point) {
    json_t *camera = json_from("camera.json");
    double divisor = row_at(camera, "world_to_picture", 2, point);
    vec3 landing = {row_at(camera, "world_to_picture", 0, point) / divisor,
                    row_at(camera, "world_to_picture", 1, point) / divisor,
                    row_at(camera, "world_to_camera", 2, point)};
    json_decref(camera);
    return landing;
}

static void saved_matrices_describe_the_picture_and_make_it_again(void **state) {
    static const char *const views[] = {"--view 20,10", "--view cabinet", "--view 20,15 --fov 50",
                                        "--view -20,20 --two-point", "--eye 2,-9,1 --up 0.3,0,1"};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        char words[128];
        snprintf(words, sizeof words, "--size 120x90 --save-camera camera.json %s", views[i]);
        float *depth = depth_with(words), *again = depth_with("--camera camera.json");
        vec3 landing = project((vec3){1.6, 0, -1.6});
        assert_near(depth[(int)landing.y * WIDTH + (int)landing.x], landing.z, 0.05);
        for (size_t pixel = 0; pixel < PIXELS; pixel++)
            require(depth[pixel] == again[pixel] || fabsf(depth[pixel] - again[pixel]) < 1e-4,
                    "%s: pixel %zu differs", views[i], pixel);
        free(depth);
        free(again);
    }
}

#define LOOKING_AT_WALL "\"world_to_camera\": [[1,0,0,0], [0,0,-1,0], [0,1,0,10], [0,0,0,1]]"
#define CAMERA_FILE(fields) "{\"width\": 120, \"height\": 90, " fields "}"

static void a_real_camera_s_intrinsics_are_honoured(void **state) {
    file_put("real.json",
             CAMERA_FILE("\"pixel_center\": 0, " LOOKING_AT_WALL
                         ", \"intrinsics\": [[100, 0, 69.7], [0, 150, 39.7], [0, 0, 1]]"));
    /* The wall's corners fall at 69.7 +- 20 and 39.7 +- 30, where pixel centres are whole. */
    float *depth = depth_with("--camera real.json");
    for (int i = 0; i < PIXELS; i++)
        assert_int_equal(isfinite(depth[i]) != 0,
                         i % WIDTH >= 50 && i % WIDTH <= 89 && i / WIDTH >= 10 && i / WIDTH <= 69);
    free(depth);
    assert_shell("burin draw ledge.obj -o out.svg --camera real.json --size 240x90 --save-camera "
                 "camera.json");
    vec3 corner = project((vec3){2, 0, -2});
    assert_near(corner.x, 2 * 90.2, 1e-9);
    assert_near(corner.y, 70.2, 1e-9);
    assert_shell("printf '\\357\\273\\277' | cat - real.json > marked.json");
    assert_true(same_output("ledge.obj --format svg --camera real.json",
                            "ledge.obj --format svg --camera marked.json"));
}

static void a_faulty_camera_file_is_named(void **state) {
    static const char *const cases[][2] = {
        {"{\n\"width\": }", "camera.json:2:"},
        {CAMERA_FILE(LOOKING_AT_WALL), "intrinsics"},
        {CAMERA_FILE(LOOKING_AT_WALL ", \"intrinsics\": [[9,1,0], [0,9,0], [0,0,1]]"),
         "[fx, 0, cx]"},
        {CAMERA_FILE("\"world_to_camera\": [[-1,0,0,0], [0,1,0,0], [0,0,1,0]], "
                     "\"intrinsics\": [[9,0,0], [0,9,0], [0,0,1]]"),
         "mirror"}};
    assert_refused(1, "draw cube.obj -o out.svg --camera camera.json", "camera.json");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        file_put("camera.json", cases[i][0]);
        assert_refused(1, "draw cube.obj -o out.svg --camera camera.json", cases[i][1]);
    }
}

static void an_eye_alone_looks_at_the_model(void **state) {
    assert_true(
        same_output("cube.obj --format svg --eye 4,-3,2",
                    "cube.obj --format svg --eye 4,-3,2 --target .5,.5,.5 --up 0,0,1 --fov 30"));
    assert_true(same_output("cube.obj --format svg --eye .5,.5,5",
                            "cube.obj --format svg --eye .5,.5,5 --up 0,1,0"));
}

static void two_point_keeps_verticals_and_centres_the_target(void **state) {
    assert_shell("burin draw cube.obj -o out.svg --save-camera camera.json --two-point --eye "
                 "4,-3,-2 --target 0,0,1");
    assert_near(project((vec3){1, 1, 0}).x, project((vec3){1, 1, 1}).x, 1e-9);
    assert_near(project((vec3){0, 0, 1}).x, 600, 1e-9);
    assert_near(project((vec3){0, 0, 1}).y, 450, 1e-9);
}

static void framing_follows_margin_ortho_and_target(void **state) {
    assert_shell(
        "burin draw cube.obj -o out.svg --save-camera camera.json --view front --margin 25.4mm");
    assert_near(project((vec3){0, 0, 1}).y, 96, 1e-6);
    assert_shell("burin draw cube.obj -o out.svg --save-camera camera.json --view front --ortho 9 "
                 "--target 0,0,0");
    assert_near(project((vec3){1, 0, 1}).x, 700, 1e-9);
    assert_near(project((vec3){1, 0, 1}).y, 350, 1e-9);
}

static void a_light_can_be_set_by_the_view(void **state) {
    assert_true(same_output("ledge.obj --format svg" FRONT "--light-in-view -1,2,3",
                            "ledge.obj --format svg" FRONT "--light -1,-3,2"));
}

static void a_section_takes_away_the_near_side(void **state) {
    static const struct {
        const char *words;
        double depth;
    } cases[] = {{"--section y=0.25", 10.25},
                 {"--section y=75%", 10.5},
                 {"--section y=0.25 --eye 0,10,0", 9.75},
                 {"--section 0,0.5,0:0,1,0", 10}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char words[256];
        snprintf(words, sizeof words, FRONT "--size 120x90 %s", cases[i].words);
        float *depth = depth_with(words);
        assert_near(depth[PIXELS / 2 + WIDTH / 2], cases[i].depth, 1e-4);
        free(depth);
    }
    assert_true(same_output("ledge.obj --format svg --section up=25%",
                            "ledge.obj --format svg --section z=-1"));
    assert_refused(1, "draw cube.obj -o out.svg -q --view top --section z=-1",
                   "takes the whole model");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        command_test(saved_matrices_describe_the_picture_and_make_it_again),
        command_test(a_real_camera_s_intrinsics_are_honoured),
        command_test(a_faulty_camera_file_is_named),
        command_test(an_eye_alone_looks_at_the_model),
        command_test(two_point_keeps_verticals_and_centres_the_target),
        command_test(framing_follows_margin_ortho_and_target),
        command_test(a_light_can_be_set_by_the_view),
        command_test(a_section_takes_away_the_near_side)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
