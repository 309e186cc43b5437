/* What a set of training pictures needs: lists of cameras, normals, depth in 16 bits, and objects
 * that change between frames. */
#include "burin_io.h"
#include "support/scratch.h"
#include "support/shapes.h"

#include <string.h>

#define DRAW PROGRAM_FOLDER "/burin draw "
#define LENS "\"width\": 40, \"height\": 30, \"intrinsics\": [[50, 0, 20], [0, 50, 15], [0, 0, 1]]"
#define BELOW "{" LENS ", \"world_to_camera\": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 5]]}"
#define ABOVE "{" LENS ", \"world_to_camera\": [[1, 0, 0, 0], [0, -1, 0, 0], [0, 0, -1, 7]]}"
#define POSE LENS ", \"camera_to_world\": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 7]]"

enum { SIDE = 64, MIDDLE = SIDE * (SIDE + 1) / 2 };

static void put_files(void) {
    file_put("card.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n");
    file_put("below.json", BELOW);
    file_put("above.json", ABOVE);
    file_put("list.json", "[" BELOW ", " ABOVE "]");
}

static void a_list_gives_each_cameras_own_picture(void **state) {
    put_files();
    file_put("pose.json", "{" POSE ", \"convention\": \"opengl\"}");
    assert_shell("for name in below above pose list; do " DRAW
                 "card.obj -o $name.png --camera $name.json --sky on || exit; done");
    assert_shell("cmp below.png list-0000.png && cmp above.png list-0001.png");
    assert_shell("cmp above.png pose.png && ! cmp -s above.png below.png");
    assert_shell(PROGRAM_FOLDER
                 "/burin batch card.obj -o all --camera list.json --sky on 2>/dev/null && "
                 "cmp above.png all/card.obj-0001.png");
    assert_int_equal(shell(DRAW "card.obj -o x.png --camera list.json --frames 3 2>/dev/null"), 2);
    file_put("bad.json", "[" BELOW ", {" POSE "}]");
    assert_shell(DRAW "card.obj -o x.png --camera bad.json 2>&1 | "
                      "grep -q 'bad.json: camera 1: camera_to_world needs a convention'");
}

static void depth_is_stored_in_16_bits(void **state) {
    put_files();
    assert_shell(DRAW "card.obj -o d.png --camera above.json --pass depth --depth-scale 9000 && "
                      "ffmpeg -v error -i d.png -f rawvideo -pix_fmt gray16le d.raw");
    uint16_t *samples = (uint16_t *)file_get("d.raw", NULL);
    assert_int_equal(samples[15 * 40 + 20], 63000);
    assert_int_equal(samples[0], 0);
    free(samples);
    assert_shell(DRAW
                 "card.obj -o d.png --camera above.json --pass depth --depth-scale 10000 2>&1 | "
                 "grep -q '196 pixels are stored as 0'");
}

static burin_job *job_of(burin_context *context, const burin_scene *scene) {
    static const char *const options[][2] = {
        {"size", "64x64"}, {"eye", "0,-9,0"}, {"target", "0,0,0"}, {"ortho", "4"}};
    burin_job *job;
    assert_ok(context, burin_job_create(context, &job));
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        assert_ok(context, burin_job_set(context, job, options[i][0], options[i][1]));
    assert_ok(context, burin_job_prepare(context, job, scene));
    return job;
}

static burin_scene *ball(burin_context *context) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0}, 1.5, 24);
    return soup_into_scene(context, &faces);
}

/* From the true ball's, in OpenGL's axes. */
static double worst_normal(burin_context *context, burin_job *job) {
    static float normals[SIDE][SIDE][3];
    burin_target target = burin_target_defaults();
    target.normal.data = normals;
    assert_ok(context, burin_job_render(context, job, 0, &target));
    double worst = 0;
    for (int row = 17; row < 47; row++)
        for (int column = 17; column < 47; column++) {
            double x = (column - 31.5) / 24, y = (31.5 - row) / 24;
            const float *got = normals[row][column];
            worst = fmax(worst, vec3_distance((vec3){got[0], got[1], got[2]},
                                              (vec3){x, y, sqrt(1 - x * x - y * y)}));
        }
    return worst;
}

static void smooth_normals_follow_the_ball(void **state) {
    burin_scene *scene = ball(*state);
    burin_job *job = job_of(*state, scene);
    assert_ok(*state, burin_job_set(*state, job, "pass", "normal"));
    assert_ok(*state, burin_job_set(*state, job, "normal-space", "opengl"));
    assert_near(worst_normal(*state, job), 0.15, 0.06);
    assert_ok(*state, burin_job_set(*state, job, "normals", "smooth"));
    assert_near(worst_normal(*state, job), 0, 0.04);
    burin_job_destroy(job);
    burin_scene_destroy(scene);
}

static burin_color middle_pixel(burin_context *context, burin_job *job, const burin_scene *scene) {
    static burin_color pixels[SIDE * SIDE];
    burin_target target = burin_target_defaults();
    target.color.data = pixels;
    assert_ok(context, burin_job_prepare(context, job, scene));
    assert_ok(context, burin_job_render(context, job, 0, &target));
    return pixels[MIDDLE];
}

static void objects_are_coloured_and_removed(void **state) {
    burin_scene *scene = ball(*state);
    burin_job *job = job_of(*state, scene);
    assert_ok(*state, burin_scene_add(*state, scene, burin_scene_object(scene, 0)->mesh, "behind",
                                      &(burin_transform){{{1}, {0, 1, 0, 5}, {0, 0, 1}}}));
    assert_ok(*state, burin_scene_set_color(*state, scene, 0, &(burin_color){255, 0, 0, 0}));
    assert_ok(*state, burin_job_set(*state, job, "object-color", "beh*=blue"));
    burin_color seen = middle_pixel(*state, job, scene);
    assert_true(seen.r > 150 && seen.b < 20);
    assert_int_equal(burin_scene_remove(*state, scene, 1, 2), BURIN_ERROR_ARGUMENT);
    assert_ok(*state, burin_scene_remove(*state, scene, 0, 1));
    assert_string_equal(burin_scene_object(scene, 0)->name, "behind");
    assert_int_equal(burin_scene_object(scene, 0)->part, 0);
    seen = middle_pixel(*state, job, scene);
    assert_true(seen.b > 150 && seen.r < 20);
    burin_job_destroy(job);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_list_gives_each_cameras_own_picture),
                                       scratch_test(depth_is_stored_in_16_bits),
                                       scratch_test(smooth_normals_follow_the_ball),
                                       scratch_test(objects_are_coloured_and_removed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
