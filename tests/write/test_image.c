/* Every format is read back by somebody else's reader: libpng, ffmpeg or NumPy. */
#include "burin_io.h"
#include "support/scratch.h"

#include <png.h>
#include <string.h>

/* Odd sides, and enough rows for several PNG strips. Rows are padded, to try the stride. */
enum { WIDTH = 301, HEIGHT = 403, FRAMES = 3, STRIDE = WIDTH + 5, BAND = 150 };
static burin_color source[FRAMES * HEIGHT][STRIDE];

static int paint_source(void **state) {
    for (int y = 0; y < FRAMES * HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            source[y][x] = x < 32
                               ? (burin_color){255, 255, 255, 255}
                               : (burin_color){x / 2, y / 5, (x + y) / 6, x < 280 ? 255 : y % 256};
    return 0;
}

static burin_image_options options_for(burin_image_format format) {
    burin_image_options options = burin_image_defaults();
    options.format = format;
    options.width = WIDTH;
    options.height = HEIGHT;
    return options;
}

static burin_status write_bands(burin_context *context, burin_output *output,
                                const burin_image_options *options) {
    burin_image_writer *writer;
    burin_status status = burin_image_writer_create(context, output, options, &writer);
    for (int row = 0, count; status == BURIN_OK && row < options->frames * HEIGHT; row += count) {
        count = (int)lesser(BAND, HEIGHT - row % HEIGHT);
        status = burin_image_writer_add_rows(context, writer,
                                             (burin_buffer){source[row], sizeof *source}, count);
    }
    burin_image_writer_destroy(writer);
    return status;
}

/* With no `pixels`, the source goes in bands. */
static void save(burin_context *context, const char *path, const burin_image_options *options,
                 void *pixels) {
    burin_output *output;
    assert_ok(context, burin_output_open(context, path, &output));
    assert_ok(context, pixels
                           ? burin_write_image(context, output, (burin_buffer){pixels, 0}, options)
                           : write_bands(context, output, options));
    assert_ok(context, burin_output_commit(context, output));
    burin_output_destroy(output);
}

static burin_color *read_png(const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    require(png_image_begin_read_from_file(&image, path), "%s", image.message);
    image.format = PNG_FORMAT_RGBA;
    burin_color *pixels = malloc(sizeof *pixels * image.width * image.height);
    require(png_image_finish_read(&image, NULL, pixels, 0, NULL) && !image.warning_or_error, "%s",
            image.message);
    return pixels;
}

/* Frees `pixels`. */
static void assert_like_source(burin_color *pixels, const burin_image_options *options, int slack) {
    for (int i = 0; i < options->frames * HEIGHT * WIDTH; i++) {
        burin_color got = pixels[i], want = source[i / WIDTH][i % WIDTH];
        if (options->format == BURIN_IMAGE_GIF)
            want.a = want.a < 128 ? 0 : 255;
        assert_int_equal(got.a, options->alpha ? want.a : 255);
        /* Lossy formats ring beside the white strip. */
        if (got.a > 0 && (slack == 0 || abs(i % WIDTH - 32) > 16))
            require(abs(got.r - want.r) <= slack && abs(got.g - want.g) <= slack &&
                        abs(got.b - want.b) <= slack,
                    "pixel %d is %d %d %d, not %d %d %d", i, got.r, got.g, got.b, want.r, want.g,
                    want.b);
    }
    free(pixels);
}

static void png_is_exact(void **state) {
    burin_image_options options = options_for(BURIN_IMAGE_PNG);
    for (int alpha = 0; alpha < 2; alpha++) {
        options.alpha = alpha;
        save(*state, "out.png", &options, NULL);
        assert_like_source(read_png("out.png"), &options, 0);
    }
}

static void png_does_not_depend_on_threads(void **state) {
    burin_context_options one_thread = burin_context_defaults();
    one_thread.threads = 1;
    burin_context *alone;
    assert_ok(NULL, burin_context_create(&one_thread, &alone));
    burin_image_options options = options_for(BURIN_IMAGE_PNG);
    save(alone, "one.png", &options, NULL);
    save(*state, "two.png", &options, NULL);
    burin_context_destroy(alone);
    assert_shell("cmp one.png two.png");
}

static void png_packs_one_bit(void **state) {
    static const uint8_t greys[] = {0, 255, 127, 128, 0, 0, 255, 0, 255, 255, 0};
    burin_color row[sizeof greys];
    for (size_t x = 0; x < sizeof greys; x++)
        row[x] = (burin_color){greys[x], greys[x], greys[x], 255};
    burin_image_options options = options_for(BURIN_IMAGE_PNG);
    options.width = sizeof greys;
    options.height = 1;
    options.one_bit = true;
    save(*state, "out.png", &options, row);
    assert_shell("ffprobe out.png 2>&1 | grep -q monob");
    burin_color *pixels = read_png("out.png");
    for (size_t x = 0; x < sizeof greys; x++)
        assert_int_equal(pixels[x].g, greys[x] < 128 ? 0 : 255);
    free(pixels);
}

static void jpeg_and_webp_are_close(void **state) {
    burin_image_options jpeg = options_for(BURIN_IMAGE_JPEG), webp = options_for(BURIN_IMAGE_WEBP);
    save(*state, "out.jpg", &jpeg, NULL);
    assert_like_source(decoded_pixels("out.jpg", WIDTH * HEIGHT), &jpeg, 6);
    save(*state, "out.webp", &webp, NULL);
    assert_like_source(decoded_pixels("out.webp", WIDTH * HEIGHT), &webp, 10);
    webp.quality = 100;
    webp.alpha = true;
    save(*state, "out.webp", &webp, NULL);
    assert_like_source(decoded_pixels("out.webp", WIDTH * HEIGHT), &webp, 0);
}

static void gif_keeps_frames_white_and_time(void **state) {
    burin_image_options options = options_for(BURIN_IMAGE_GIF);
    options.frames = FRAMES;
    options.frames_per_second = 30;
    for (int alpha = 0; alpha < 2; alpha++) {
        options.alpha = alpha;
        save(*state, "out.gif", &options, NULL);
        burin_color *pixels = decoded_pixels("out.gif", FRAMES * WIDTH * HEIGHT);
        assert_int_equal(pixels[0].r & pixels[0].g & pixels[0].b, 255);
        assert_like_source(pixels, &options, 12);
    }
    assert_shell("ffprobe out.gif 2>&1 | grep -q 'Duration: 00:00:00.10'");
}

static void npy_has_each_pass_s_type_and_shape(void **state) {
    float values[2 * 1 * 2 * 3] = {1.5F, INFINITY, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    burin_image_options options = options_for(BURIN_IMAGE_NPY);
    options.width = 2;
    options.height = 1;
    for (options.pass = BURIN_PASS_COLOR; options.pass <= BURIN_PASS_OBJECT; options.pass++) {
        options.frames = options.pass == BURIN_PASS_NORMAL ? 2 : 1;
        save(*state, (char[]){(char)('0' + options.pass), '\0'}, &options, values);
    }
    assert_shell("/usr/bin/python3 -c 'import numpy\n"
                 "for a in map(numpy.load, \"012345\"): print(a.dtype, a.shape)\n"
                 "print(numpy.load(\"1\").tolist(), numpy.load(\"3\")[1, 0, 1, 2])' > read");
    char *read = file_get("read", NULL);
    assert_string_equal(read,
                        "uint8 (1, 2, 4)\nfloat32 (1, 2)\nuint8 (1, 2)\nfloat32 (2, 1, 2, 3)\n"
                        "uint32 (1, 2)\nuint32 (1, 2)\n[[1.5, inf]] 12.0\n");
    free(read);
}

static void assert_seen_as(burin_context *context, burin_pass pass, void *values,
                           const burin_color expected[3]) {
    burin_image_options options = options_for(BURIN_IMAGE_RGBA);
    options.width = 3;
    options.height = 1;
    options.pass = pass;
    options.depth_near = 2;
    options.depth_far = 4;
    save(context, "out", &options, values);
    char *colors = file_get("out", NULL);
    assert_memory_equal(colors, expected, 3 * sizeof *expected);
    free(colors);
}

static void data_passes_become_pictures(void **state) {
    const burin_color white = {255, 255, 255, 255}, black = {0, 0, 0, 255};
    assert_seen_as(*state, BURIN_PASS_DEPTH, (float[]){2, 4, INFINITY},
                   (burin_color[]){white, {38, 38, 38, 255}, black});
    assert_seen_as(*state, BURIN_PASS_SHADOW, (uint8_t[]){0, 1, 0},
                   (burin_color[]){white, black, white});
    assert_seen_as(*state, BURIN_PASS_NORMAL, (float[]){1, 0, 0, 0, -1, 0, 0, 0, 0},
                   (burin_color[]){{255, 128, 128, 255}, {128, 0, 128, 255}, black});
    assert_seen_as(*state, BURIN_PASS_OBJECT, (uint32_t[]){0, 1, BURIN_NONE},
                   (burin_color[]){{0xbe, 0x37, 0x79, 255}, {0x3c, 0x7e, 0xf3, 255}, black});
}

static bool accept_bytes(void *user, const void *bytes, size_t count) { return user != NULL; }

/* A sink with no `user` refuses its bytes. */
static burin_status write_to_sink(burin_context *context, const burin_image_options *options,
                                  void *user) {
    burin_output *output;
    burin_status status = burin_output_wrap(context, "sink", accept_bytes, user, &output);
    if (status == BURIN_OK)
        status = write_bands(context, output, options);
    if (status == BURIN_OK)
        status = burin_output_commit(context, output);
    burin_output_destroy(output);
    return status;
}

static burin_status write_format(burin_context *context, void *options) {
    return write_to_sink(context, options, options);
}

static void failures_are_reported_in_every_format(void **state) {
    for (burin_image_format format = 0; format <= BURIN_IMAGE_NPY; format++) {
        burin_image_options options = options_for(format);
        assert_int_equal(write_to_sink(*state, &options, NULL), BURIN_ERROR_IO);
        assert_string_equal(burin_context_error(*state), "sink: cannot write");
        check_every_allocation(write_format, &options);
    }
}

static void impossible_images_are_refused(void **state) {
    burin_image_options png = options_for(BURIN_IMAGE_PNG), webp = options_for(BURIN_IMAGE_WEBP);
    png.frames = 2;
    assert_int_equal(write_format(*state, &png), BURIN_ERROR_ARGUMENT);
    png.frames = 1;
    png.height = BAND - 1;
    assert_int_equal(write_format(*state, &png), BURIN_ERROR_ARGUMENT);
    png.height = HEIGHT;
    burin_output *output;
    assert_ok(*state, burin_output_open(*state, "/dev/null", &output));
    assert_int_equal(burin_write_image(*state, output, (burin_buffer){source, WIDTH}, &png),
                     BURIN_ERROR_ARGUMENT);
    burin_output_destroy(output);
    webp.width = 16384;
    assert_int_equal(write_format(*state, &webp), BURIN_ERROR_ARGUMENT);
    assert_string_equal(burin_context_error(*state),
                        "sink: WebP holds at most 16383 pixels a side");
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(png_is_exact),
                                       scratch_test(png_does_not_depend_on_threads),
                                       scratch_test(png_packs_one_bit),
                                       scratch_test(jpeg_and_webp_are_close),
                                       scratch_test(gif_keeps_frames_white_and_time),
                                       scratch_test(npy_has_each_pass_s_type_and_shape),
                                       scratch_test(data_passes_become_pictures),
                                       scratch_test(failures_are_reported_in_every_format),
                                       scratch_test(impossible_images_are_refused)};
    return cmocka_run_group_tests(tests, paint_source, NULL);
}
