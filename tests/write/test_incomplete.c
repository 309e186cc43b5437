/* Nothing but a complete image replaces a file, and a writer that dies leaves nothing. */
#include "burin_io.h"
#include "support/scratch.h"
#include "support/shapes.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 32, HEIGHT = 240, SOME_ROWS = 100 };

static burin_color pixels[HEIGHT][WIDTH];
static const burin_buffer rows = {.data = pixels};

static burin_image_options options_for(burin_image_format format, int frames) {
    burin_image_options options = burin_image_defaults();
    options.format = format;
    options.width = WIDTH;
    options.height = HEIGHT;
    options.frames = frames;
    return options;
}

static burin_output *open_over_earlier(burin_context *context) {
    file_put("out", "earlier");
    burin_output *output;
    assert_ok(context, burin_output_open(context, "out", &output));
    return output;
}

static burin_image_writer *write_some(burin_context *context, burin_output *output,
                                      burin_image_options options, int count) {
    burin_image_writer *writer;
    assert_ok(context, burin_image_writer_create(context, output, &options, &writer));
    if (count > 0)
        assert_ok(context, burin_image_writer_add_rows(context, writer, rows, count));
    return writer;
}

static void expect_refusal(burin_context *context, burin_output *output) {
    assert_int_equal(burin_output_commit(context, output), BURIN_ERROR_ARGUMENT);
    burin_output_destroy(output);
    assert_shell("test \"$(cat out)\" = earlier && test \"$(ls -A)\" = out");
}

static void missing_rows_are_refused_until_they_come(void **state) {
    for (burin_image_format format = 0; format <= BURIN_IMAGE_NPY; format++) {
        burin_output *output = open_over_earlier(*state);
        burin_image_writer *writer = write_some(*state, output, options_for(format, 1), SOME_ROWS);
        assert_int_equal(burin_output_commit(*state, output), BURIN_ERROR_ARGUMENT);
        assert_shell("grep -q earlier out");
        assert_ok(*state, burin_image_writer_add_rows(*state, writer, rows, HEIGHT - SOME_ROWS));
        assert_ok(*state, burin_output_commit(*state, output));
        assert_shell("! grep -q earlier out");
        burin_image_writer_destroy(writer);
        burin_output_destroy(output);
    }
}

static void a_destroyed_writer_is_refused(void **state) {
    for (burin_image_format format = 0; format <= BURIN_IMAGE_NPY; format++)
        for (int count = 0; count <= SOME_ROWS; count += SOME_ROWS) {
            burin_output *output = open_over_earlier(*state);
            burin_image_writer_destroy(write_some(*state, output, options_for(format, 1), count));
            expect_refusal(*state, output);
        }
}

static void missing_frames_are_refused(void **state) {
    for (burin_image_format format = BURIN_IMAGE_GIF; format <= BURIN_IMAGE_NPY; format++) {
        burin_output *output = open_over_earlier(*state);
        burin_image_writer_destroy(write_some(*state, output, options_for(format, 2), HEIGHT));
        expect_refusal(*state, output);
    }
}

static void a_whole_image_does_not_mend_a_part(void **state) {
    burin_image_options options = options_for(BURIN_IMAGE_PNG, 1);
    burin_output *output = open_over_earlier(*state);
    burin_image_writer_destroy(write_some(*state, output, options, SOME_ROWS));
    assert_ok(*state, burin_write_image(*state, output, rows, &options));
    expect_refusal(*state, output);
}

static void a_cancelled_encoder_stops_and_is_refused(void **state) {
    const burin_image_format slow[] = {BURIN_IMAGE_PNG, BURIN_IMAGE_WEBP, BURIN_IMAGE_GIF};
    for (size_t i = 0; i < sizeof slow / sizeof *slow; i++) {
        burin_output *output = open_over_earlier(*state);
        burin_image_writer *writer = write_some(*state, output, options_for(slow[i], 1), 0);
        burin_context_cancel(*state);
        assert_int_equal(burin_image_writer_add_rows(*state, writer, rows, HEIGHT),
                         BURIN_CANCELLED);
        burin_context_resume(*state);
        burin_image_writer_destroy(writer);
        expect_refusal(*state, output);
    }
}

static void wrong_options_may_be_put_right(void **state) {
    burin_image_options wrong = options_for(BURIN_IMAGE_PNG, 2);
    burin_image_options right = options_for(BURIN_IMAGE_PNG, 1);
    burin_output *output = open_over_earlier(*state);
    assert_int_equal(burin_write_image(*state, output, rows, &wrong), BURIN_ERROR_ARGUMENT);
    assert_int_equal(burin_output_commit(*state, output), BURIN_ERROR_ARGUMENT);
    assert_ok(*state, burin_write_image(*state, output, rows, &right));
    assert_ok(*state, burin_output_commit(*state, output));
    burin_output_destroy(output);
    free(decoded_pixels("out", (size_t)WIDTH * HEIGHT));
}

static void a_failed_drawing_is_refused(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){0}, (vec3){1, 1, 1});
    burin_scene *scene = soup_into_scene(*state, &faces);
    burin_camera camera = camera_from((vec3){1, -1, 1});
    camera.width = 30000; /* too wide for a PDF page */
    burin_drawing *drawing;
    assert_ok(*state, burin_draw(*state, scene, &camera, NULL, NULL, &drawing));
    burin_vector_options options = burin_vector_defaults();
    options.format = BURIN_VECTOR_PDF;
    burin_output *output = open_over_earlier(*state);
    assert_int_equal(burin_write_drawing(*state, output, drawing, &options), BURIN_ERROR_ARGUMENT);
    expect_refusal(*state, output);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

static void a_killed_writer_leaves_nothing(void **state) {
    int unnamed = open(".", O_TMPFILE | O_WRONLY, 0600);
    if (unnamed < 0)
        skip();
    else
        close(unnamed);
    pid_t child = fork();
    if (child == 0) {
        write_some(*state, open_over_earlier(*state), options_for(BURIN_IMAGE_GIF, 2), HEIGHT);
        raise(SIGKILL);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    assert_shell("test \"$(cat out)\" = earlier && test \"$(ls -A)\" = out");
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(missing_rows_are_refused_until_they_come),
                                       scratch_test(a_destroyed_writer_is_refused),
                                       scratch_test(missing_frames_are_refused),
                                       scratch_test(a_whole_image_does_not_mend_a_part),
                                       scratch_test(a_cancelled_encoder_stops_and_is_refused),
                                       scratch_test(wrong_options_may_be_put_right),
                                       scratch_test(a_failed_drawing_is_refused),
                                       scratch_test(a_killed_writer_leaves_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
