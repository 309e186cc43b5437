/* Checks what is asked of an image, and brings its rows into the form that its encoder takes. */
#include "write/images/image.h"

#include "base/context.h"
#include "base/options.h"
#include "base/stats.h"
#include "write/output.h"

#include <math.h>

static const burin_image_options image_defaults = {.size = sizeof image_defaults,
                                                   .frames = 1,
                                                   .quality = 90,
                                                   .frames_per_second = 25,
                                                   .depth_far = 1,
                                                   .most_hours = 24};
DEFINE_DEFAULTS(burin_image_options, image_defaults)

static const image_encoder *const encoders[] = {
    [BURIN_IMAGE_PNG] = &png_encoder,   [BURIN_IMAGE_JPEG] = &jpeg_encoder,
    [BURIN_IMAGE_WEBP] = &webp_encoder, [BURIN_IMAGE_GIF] = &gif_encoder,
    [BURIN_IMAGE_RGBA] = &rgba_encoder, [BURIN_IMAGE_NPY] = &npy_encoder};

static const char *options_fault(const burin_image_options *options) {
    if ((unsigned)options->format > BURIN_IMAGE_NPY || burin_pass_bytes(options->pass) == 0)
        return "unknown image format or pass";
    if (options->width < 1 || options->height < 1 || options->frames < 1)
        return "an image needs at least one pixel and one frame";
    if (options->frames > 1 && !encoders[options->format]->holds_frames)
        return "this format holds one frame";
    if (options->quality < 1 || options->quality > 100)
        return "the quality must be from 1 to 100";
    if (!(options->frames_per_second > 0))
        return "the frame rate must be above 0";
    if (!isfinite(options->depth_far - options->depth_near))
        return "the range of depth must be finite";
    if (!(options->dots_per_inch >= 0 && isfinite(options->dots_per_inch)))
        return "the resolution must be 0 or more";
    if (!(options->depth_scale >= 0))
        return "the scale of depth must be 0 or more";
    if (options->depth_scale > 0 && (options->format != BURIN_IMAGE_PNG ||
                                     options->pass != BURIN_PASS_DEPTH || options->one_bit))
        return "a scale of depth is for the depth pass in a PNG of 16 bits";
    return NULL;
}

static burin_status begin_image(burin_context *context, burin_image_writer *writer,
                                const burin_image_options *theirs) {
    const char *name = burin_output_name(writer->output);
    burin_image_options *options = &writer->options;
    TRY(options_read(context, options, theirs, "burin_image_options"));
    const char *fault = options_fault(options);
    if (fault)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%s: %s", name, fault);
    const image_encoder *encoder = writer->encoder = encoders[options->format];
    if (options->width > encoder->longest_side || options->height > encoder->longest_side)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%s: %s holds at most %d pixels a side", name,
                    encoder->name, encoder->longest_side);
    writer->state = memory_zeroed(context, 1, encoder->state_size);
    if (!writer->state)
        return BURIN_ERROR_MEMORY;
    return encoder->begin ? encoder->begin(writer) : BURIN_OK;
}

burin_status burin_image_writer_create(burin_context *context, burin_output *output,
                                       const burin_image_options *options,
                                       burin_image_writer **writer) {
    if (writer)
        *writer = NULL;
    REQUIRE(context, output);
    output_begin_document(output);
    REQUIRE(context, writer);
    burin_status status = ALLOCATE(context, *writer, 1);
    if (status == BURIN_OK) {
        **writer =
            (burin_image_writer){.options = image_defaults, .context = context, .output = output};
        status = begin_image(context, *writer, options);
    }
    if (status == BURIN_OK)
        return BURIN_OK;
    burin_image_writer_destroy(*writer);
    *writer = NULL;
    (void)output_end_document(output, status);
    return status;
}

void burin_image_writer_destroy(burin_image_writer *writer) {
    if (!writer)
        return;
    writer->delivery = BURIN_CANCELLED; /* the output may be gone, and giflib writes as it closes */
    if (writer->state && writer->encoder->release)
        writer->encoder->release(writer->state);
    memory_free(writer->state);
    ARRAY_FREE(&writer->colors);
    memory_free(writer);
}

bool image_deliver(burin_image_writer *writer, const void *bytes, size_t count) {
    if (writer->delivery == BURIN_OK)
        writer->delivery = burin_output_write(writer->context, writer->output, bytes, count);
    return writer->delivery == BURIN_OK;
}

burin_status image_failure(burin_image_writer *writer) {
    TRY(writer->delivery);
    return FAIL(writer->context, BURIN_ERROR_MEMORY, "%s: the %s encoder ran out of memory",
                burin_output_name(writer->output), writer->encoder->name);
}

static burin_status encode_as_colors(burin_context *context, burin_image_writer *writer,
                                     image_rows rows) {
    size_t width = (size_t)writer->options.width;
    bool gathering = writer->encoder->whole_frames;
    size_t held = gathering ? (size_t)writer->row : 0;
    size_t wanted = gathering ? (size_t)writer->options.height : rows.count;
    TRY(ARRAY_RESERVE(context, &writer->colors, wanted * width));
    for (size_t i = 0; i < rows.count; i++) {
        burin_color *row = writer->colors.items + (held + i) * width;
        if (writer->options.depth_scale > 0)
            writer->unfit_depths += depth_samples(&writer->options, image_row(rows, i), row);
        else
            pass_colors(&writer->options, image_row(rows, i), row);
    }
    if (held + rows.count < wanted)
        return BURIN_OK;
    image_rows colors = {(const uint8_t *)writer->colors.items, width * sizeof(burin_color),
                         wanted};
    return writer->encoder->encode(writer, colors);
}

static burin_status write_rows(burin_context *context, burin_image_writer *writer,
                               image_rows rows) {
    const image_encoder *encoder = writer->encoder;
    bool ready = encoder->holds_values ||
                 (writer->options.pass == BURIN_PASS_COLOR && !encoder->whole_frames);
    TRY(ready ? encoder->encode(writer, rows) : encode_as_colors(context, writer, rows));
    writer->row = (writer->row + (int)rows.count) % writer->options.height;
    writer->frame += writer->row == 0;
    if (writer->frame < writer->options.frames)
        return BURIN_OK;
    if (writer->unfit_depths > 0)
        context_warn(
            context,
            "%s: %zu pixels are stored as 0, since their depth times %g is not from 1 to 65535",
            burin_output_name(writer->output), writer->unfit_depths, writer->options.depth_scale);
    return output_end_document(writer->output,
                               encoder->finish ? encoder->finish(writer) : BURIN_OK);
}

static size_t row_stride(const burin_image_options *options, burin_buffer rows) {
    return rows.stride ? rows.stride : (size_t)options->width * burin_pass_bytes(options->pass);
}

burin_status burin_image_writer_add_rows(burin_context *context, burin_image_writer *writer,
                                         burin_buffer rows, int count) {
    REQUIRE(context, writer);
    const burin_image_options *options = &writer->options;
    int left = writer->frame < options->frames ? options->height - writer->row : 0;
    if (context != writer->context)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "this image writer is another context's");
    if (!rows.data || count < 1 || count > left)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%s: given %d rows, with room for %d",
                    burin_output_name(writer->output), rows.data ? count : 0, left);
    if (row_stride(options, rows) < row_stride(options, (burin_buffer){0}))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%s: the stride is shorter than a row",
                    burin_output_name(writer->output));
    stage timer = stage_begin(context, "write");
    image_rows band = {rows.data, row_stride(options, rows), (size_t)count};
    burin_status status = write_rows(context, writer, band);
    if (status != BURIN_OK)
        writer->frame = options->frames;
    return stage_end(context, &timer, status);
}

static burin_status write_frames(burin_context *context, burin_image_writer *writer,
                                 burin_buffer pixels) {
    const burin_image_options *options = &writer->options;
    for (int frame = 0; frame < options->frames; frame++) {
        TRY(burin_image_writer_add_rows(context, writer, pixels, options->height));
        pixels.data = (char *)pixels.data + (size_t)options->height * row_stride(options, pixels);
    }
    return BURIN_OK;
}

burin_status burin_write_image(burin_context *context, burin_output *output, burin_buffer pixels,
                               const burin_image_options *options) {
    REQUIRE(context, output);
    burin_image_writer *writer;
    TRY(burin_image_writer_create(context, output, options, &writer));
    burin_status status = write_frames(context, writer, pixels);
    burin_image_writer_destroy(writer);
    return status;
}
