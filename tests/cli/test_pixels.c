#include "command.h"

#include <stdio.h>
#include <sys/resource.h>

/* The pixel of FRONT that shows (x, z). */
static size_t pixel_at(double x, double z) {
    return (size_t)(FRONT_SIDE / 2.0 - z * 10) * FRONT_SIDE + (size_t)(FRONT_SIDE / 2.0 + x * 10);
}

static void one_run_writes_several_passes(void **state) {
    assert_shell("burin draw ledge.obj -o out.npy" FRONT
                 "--light -1,-1,1 --pass depth,shadow,normal,object");
    size_t wall = pixel_at(-1.5, -1), ledge = pixel_at(0, 1.25), below = pixel_at(0.5, 0.5);
    float *depth = npy_values("out-depth.npy", FRONT_PIXELS * sizeof(float));
    assert_near(depth[wall], 10, 1e-4);
    assert_near(depth[ledge], 9, 1e-4);
    assert_true(isinf(depth[0]));
    uint8_t *shadow = npy_values("out-shadow.npy", FRONT_PIXELS);
    assert_true(shadow[below] == 1 && shadow[wall] == 0);
    float *normal = npy_values("out-normal.npy", 3 * sizeof(float) * FRONT_PIXELS);
    assert_near(normal[3 * wall + 1], -1, 1e-6);
    uint32_t *object = npy_values("out-object.npy", FRONT_PIXELS * sizeof(uint32_t));
    assert_true(object[wall] == 0 && object[ledge] == 1 && object[0] == BURIN_NONE);
    free(depth);
    free(shadow);
    free(normal);
    free(object);
}

static void depth_is_seen_from_white_to_grey(void **state) {
    assert_shell("burin draw ledge.obj -o out.png --pass color,depth" FRONT
                 "&& test -s out-color.png");
    burin_color *seen = decoded_pixels("out-depth.png", FRONT_PIXELS);
    assert_int_equal(seen[pixel_at(0, 1.25)].r, 255);
    assert_int_equal(seen[pixel_at(0, -1)].r, 147);
    assert_int_equal(seen[0].r, 0);
    free(seen);
}

static void the_background_is_white_or_as_asked(void **state) {
    static const struct {
        const char *words;
        burin_color color;
    } cases[] = {{"", {255, 255, 255, 255}},
                 {"--background '#123'", {0x11, 0x22, 0x33, 255}},
                 {"--background transparent", {0, 0, 0, 0}},
                 {"--look drawing --background 102030", {0x10, 0x20, 0x30, 255}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_shell("burin draw ledge.obj -o out.png" FRONT "%s", cases[i].words);
        burin_color *pixels = decoded_pixels("out.png", FRONT_PIXELS);
        assert_memory_equal(pixels, &cases[i].color, sizeof *pixels);
        assert_int_equal(pixels[pixel_at(0, -1)].a, 255);
        free(pixels);
    }
}

static void the_extension_picks_the_format(void **state) {
    static const char *const cases[][2] = {{"out.JPG", "mjpeg"},
                                           {"out.webp", "webp"},
                                           {"out.gif", "gif"},
                                           {"out.png --style classic", "monob"},
                                           {"out.png --style ink --one-bit", "monob"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_shell("burin draw cube.obj --size 64x48 -o %s && ffprobe out.* 2>&1 | "
                     "grep -q 'Video:.*%s.* 64x48' && rm out.*",
                     cases[i][0], cases[i][1]);
}

static void bytes_depend_on_neither_threads_nor_kernels(void **state) {
    for (int svg = 0; svg < 2; svg++)
        assert_shell("draw() { burin draw \"$EXAMPLES\"/bearing.obj --size 400x300 "
                     "--format %s \"$@\"; }; "
                     "BURIN_CPU=scalar draw --threads 1 -o one && draw --threads 5 -o other && cmp "
                     "one other",
                     svg ? "svg" : "png");
    assert_shell("BURIN_CPU=scalar burin info cube.obj --stats 2>&1 | grep -q 'total.*scalar'");
    assert_int_equal(shell("BURIN_CPU=fastest burin info cube.obj 2> said"), 2);
    assert_file_has("said", "scalar, sse2, avx2 or neon");
}

/* The normal pass makes several bands at this size; the depth pass alone is one. */
static void bands_join_without_a_seam(void **state) {
    assert_shell("draw() { burin draw ledge.obj --size 2600x2600 --perspective \"$@\"; }; "
                 "draw --pass depth,normal -o bands.npy && draw --pass depth -o whole.npy && cmp "
                 "bands-depth.npy whole.npy");
}

static void a_huge_picture_needs_little_memory(void **state) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    skip(); /* their own memory would be counted */
#endif
    assert_shell(
        "burin draw cube.obj -o /dev/null --format png --size 16384x16384 --aa 1 --shadows off");
    struct rusage children;
    getrusage(RUSAGE_CHILDREN, &children);
    assert_in_range(children.ru_maxrss, 1, 300 * 1000);
}

static void frames_go_to_numbered_files(void **state) {
    assert_shell("for out in a.png b%%02d.svg c%%d.npy d.npy; do "
                 "burin draw cube.obj --size 8x8 --frames 2 --orbit 90 -o $out --save-camera "
                 "e.json || exit; done");
    assert_shell("test \"$(LC_ALL=C ls | xargs)\" = 'a-0000.png a-0001.png b00.svg b01.svg c0.npy "
                 "c1.npy cube.obj d.npy "
                 "e-0000.json e-0001.json ledge.obj'");
    assert_file_has("b00.svg", "viewBox=\"0 0 8 8\"");
    assert_shell("grep -aq '(2, 8, 8, 4)' d.npy && grep -aq '(8, 8, 4)' c1.npy");
}

static void a_frame_is_the_picture_from_its_own_eye(void **state) {
    assert_shell("draw() { burin draw ledge.obj --target 0,0,0 --size 90x70 --sky on \"$@\"; }; "
                 "draw --eye 9,2,6 --frames 4 --orbit 360 -o turn.png && draw --eye -2,9,6 -o "
                 "quarter.png && "
                 "cmp turn-0001.png quarter.png && "
                 "draw --eye 2,-9,6 --light 1,-2,2 --frames 2 --light-orbit -180 -o sun.png && "
                 "draw --eye 2,-9,6 --light -2,-1,2 -o moved.png && cmp sun-0001.png moved.png");
}

static void the_frame_holds_the_model_through_a_turn(void **state) {
    enum { SIDE = 40, FRAMES = 24 };
    assert_shell("burin draw cube.obj -o turn.gif --size 40x40 --frames 24 --orbit 360 "
                 "--perspective --color red");
    burin_color *pixels = decoded_pixels("turn.gif", FRAMES * SIDE * SIDE);
    for (size_t i = 0; i < FRAMES * SIDE * SIDE; i++) {
        size_t x = i % SIDE, y = i / SIDE % SIDE;
        if (x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1)
            assert_int_equal(pixels[i].g, 255);
        if (x == SIDE / 2 && y == SIDE / 2)
            assert_int_not_equal(pixels[i].g, 255);
    }
    free(pixels);
}

static void the_manual_s_ffmpeg_line_makes_a_video(void **state) {
    assert_shell(
        "cp cube.obj model.obj && grep -B 1 '^ *ffmpeg -f rawvideo' \"$DOCS\"/command.md | "
        "sed 's/640x360/64x48/' | sh -e 2> said");
    free(decoded_pixels("turn.mp4", 60 * 64 * 48));
}

/* A shell's background job ignores SIGINT, so the command runs in the foreground. The file that
 * it opens has no name, or a hidden one. The second signal ends it with no time to clean up. */
static void ctrl_c_leaves_nothing_behind(void **state) {
    file_put("out.gif", "kept");
    int status = shell("(until ls -l /proc/$$/fd | grep -q \"$PWD/[#.]\"; do sleep 0.02; done; "
                       "kill -INT $$; kill -INT $$ 2> /dev/null) & "
                       "exec env --default-signal=INT burin draw cube.obj -o out.gif --frames "
                       "1000000 --orbit 360 2> said");
    assert_int_equal(status, 128 + 2);
    assert_shell("test \"$(cat out.gif)\" = kept && ! ls -A | grep -q part");
}

static void a_long_run_shows_its_progress_on_a_terminal(void **state) {
    file_put("run", "(until grep -qs '] .*% drawing' shown; do sleep 0.05; done; kill $$) &\n"
                    "exec burin draw cube.obj -o /dev/null --format rgba --frames 1000000\n");
    assert_int_equal(shell("script -qefc 'sh run' shown > /dev/null < /dev/null"), 128 + 15);
    assert_file_has("shown", "\r[ ");
}

int main(void) {
    const struct CMUnitTest tests[] = {command_test(one_run_writes_several_passes),
                                       command_test(depth_is_seen_from_white_to_grey),
                                       command_test(the_background_is_white_or_as_asked),
                                       command_test(the_extension_picks_the_format),
                                       command_test(bytes_depend_on_neither_threads_nor_kernels),
                                       command_test(bands_join_without_a_seam),
                                       command_test(a_huge_picture_needs_little_memory),
                                       command_test(frames_go_to_numbered_files),
                                       command_test(a_frame_is_the_picture_from_its_own_eye),
                                       command_test(the_frame_holds_the_model_through_a_turn),
                                       command_test(the_manual_s_ffmpeg_line_makes_a_video),
                                       command_test(ctrl_c_leaves_nothing_behind),
                                       command_test(a_long_run_shows_its_progress_on_a_terminal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
