/* JPEG through libjpeg-turbo, which reports a failure by never returning. */
#include "base/vector.h"
#include "write/images/image.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#define JPEG_FUNCTIONS(X)                                                                          \
    X(jpeg_std_error)                                                                              \
    X(jpeg_CreateCompress)                                                                         \
    X(jpeg_set_defaults)                                                                           \
    X(jpeg_set_quality)                                                                            \
    X(jpeg_start_compress)                                                                         \
    X(jpeg_write_scanlines)                                                                        \
    X(jpeg_finish_compress)                                                                        \
    X(jpeg_destroy_compress)

typedef struct jpeg_state {
    struct jpeg_compress_struct codec; /* first, so that the callbacks can find the rest */
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr destination;
    LIBRARY_TABLE(JPEG) call;
    jmp_buf escape;
    burin_image_writer *writer;
    JOCTET buffer[4096];
} jpeg_state;

static void escape(j_common_ptr codec) { longjmp(((jpeg_state *)codec)->escape, 1); }

static void stay_silent(j_common_ptr codec) { (void)codec; }

static void offer_buffer(j_compress_ptr codec) {
    jpeg_state *jpeg = (jpeg_state *)codec;
    jpeg->destination.next_output_byte = jpeg->buffer;
    jpeg->destination.free_in_buffer = sizeof jpeg->buffer;
}

static void deliver_buffer(j_compress_ptr codec) {
    jpeg_state *jpeg = (jpeg_state *)codec;
    if (!image_deliver(jpeg->writer, jpeg->buffer,
                       sizeof jpeg->buffer - jpeg->destination.free_in_buffer))
        longjmp(jpeg->escape, 1);
}

static boolean renew_buffer(j_compress_ptr codec) {
    codec->dest->free_in_buffer = 0; /* it is full, but libjpeg leaves the count stale */
    deliver_buffer(codec);
    offer_buffer(codec);
    return TRUE;
}

static void configure(jpeg_state *jpeg, const burin_image_options *options) {
    struct jpeg_compress_struct *codec = &jpeg->codec;
    codec->image_width = (JDIMENSION)options->width;
    codec->image_height = (JDIMENSION)options->height;
    codec->input_components = sizeof(burin_color);
    codec->in_color_space = JCS_EXT_RGBX;
    jpeg->call.jpeg_set_defaults(codec);
    jpeg->call.jpeg_set_quality(codec, options->quality, TRUE);
    /* Colour at full resolution, or it bleeds across edges. */
    codec->comp_info[0].h_samp_factor = codec->comp_info[0].v_samp_factor = 1;
    if (options->dots_per_inch > 0) {
        codec->density_unit = 1; /* the inch */
        codec->X_density = codec->Y_density =
            (UINT16)clamp(round(options->dots_per_inch), 1, UINT16_MAX);
    }
}

static burin_status jpeg_begin(burin_image_writer *writer) {
    jpeg_state *jpeg = writer->state;
    TRY(IMAGE_BIND(JPEG, writer, &jpeg->call));
    jpeg->writer = writer;
    jpeg->codec.err = jpeg->call.jpeg_std_error(&jpeg->errors);
    jpeg->errors.error_exit = escape;
    jpeg->errors.output_message = stay_silent;
    jpeg->destination = (struct jpeg_destination_mgr){.init_destination = offer_buffer,
                                                      .empty_output_buffer = renew_buffer,
                                                      .term_destination = deliver_buffer};
    if (setjmp(jpeg->escape))
        return image_failure(writer);
    jpeg->call.jpeg_create_compress(&jpeg->codec);
    jpeg->codec.dest = &jpeg->destination;
    configure(jpeg, &writer->options);
    jpeg->call.jpeg_start_compress(&jpeg->codec, TRUE);
    return BURIN_OK;
}

static void compress_rows(jpeg_state *jpeg, image_rows rows) {
    struct jpeg_compress_struct *codec = &jpeg->codec;
    for (size_t i = 0; i < rows.count; i++) {
        JSAMPROW row = (JSAMPROW)image_row(rows, i);
        jpeg->call.jpeg_write_scanlines(codec, &row, 1);
    }
    if (codec->next_scanline == codec->image_height)
        jpeg->call.jpeg_finish_compress(codec);
}

static burin_status jpeg_encode(burin_image_writer *writer, image_rows rows) {
    jpeg_state *jpeg = writer->state;
    if (setjmp(jpeg->escape))
        return image_failure(writer);
    compress_rows(jpeg, rows);
    return BURIN_OK;
}

static void jpeg_release(void *state) {
    jpeg_state *jpeg = state;
    if (jpeg->writer)
        jpeg->call.jpeg_destroy_compress(&jpeg->codec);
}

const image_encoder jpeg_encoder = {.name = "JPEG",
                                    .longest_side = JPEG_MAX_DIMENSION,
                                    .state_size = sizeof(jpeg_state),
                                    .begin = jpeg_begin,
                                    .encode = jpeg_encode,
                                    .release = jpeg_release};
