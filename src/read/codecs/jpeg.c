#include "base/library.h"
#include "read/codecs/codecs.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

#define JPEG_FUNCTIONS(X)                                                                          \
    X(jpeg_std_error)                                                                              \
    X(jpeg_CreateDecompress)                                                                       \
    X(jpeg_mem_src)                                                                                \
    X(jpeg_read_header)                                                                            \
    X(jpeg_start_decompress)                                                                       \
    X(jpeg_read_scanlines)                                                                         \
    X(jpeg_destroy_decompress)

typedef LIBRARY_TABLE(JPEG) jpeg_table;

static void leave_jpeg(j_common_ptr jpeg) { longjmp(*(jmp_buf *)jpeg->client_data, 1); }

/* libjpeg would print its warnings, and paint the rest of a cut image grey. */
static void note_jpeg_warning(j_common_ptr jpeg, int level) {
    if (level < 0 && jpeg->err->msg_code == JWRN_JPEG_EOF)
        leave_jpeg(jpeg);
}

static void run_jpeg(const jpeg_table *call, struct jpeg_decompress_struct *jpeg, span bytes,
                     bitmap *image) {
    call->jpeg_create_decompress(jpeg);
    call->jpeg_mem_src(jpeg, (const unsigned char *)bytes.at, span_size(bytes));
    (void)call->jpeg_read_header(jpeg, TRUE);
    image->width = jpeg->image_width;
    image->height = jpeg->image_height;
    if (!image->pixels)
        return;
    jpeg->out_color_space = JCS_EXT_RGBA;
    (void)call->jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < image->height) {
        JSAMPROW row = (JSAMPROW)(image->pixels + (size_t)jpeg->output_scanline * image->width);
        (void)call->jpeg_read_scanlines(jpeg, &row, 1);
    }
}

static bool try_jpeg(const jpeg_table *call, struct jpeg_decompress_struct *jpeg, span bytes,
                     bitmap *image) {
    if (setjmp(*(jmp_buf *)jpeg->client_data))
        return false;
    run_jpeg(call, jpeg, bytes, image);
    return true;
}

static bool decode(const jpeg_table *call, span bytes, bitmap *image) {
    jmp_buf failure;
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = call->jpeg_std_error(&errors),
                                          .client_data = &failure};
    errors.error_exit = leave_jpeg;
    errors.emit_message = note_jpeg_warning;
    bool is_decoded = try_jpeg(call, &jpeg, bytes, image);
    call->jpeg_destroy_decompress(&jpeg);
    return is_decoded;
}

burin_status decode_jpeg(burin_context *context, span bytes, bitmap *image) {
    jpeg_table call;
    TRY(LIBRARY_BIND(JPEG, context, CODEC_FAILURE, &call));
    return decode(&call, bytes, image) ? BURIN_OK : BURIN_ERROR_FORMAT;
}
