/* Rows just as they are: raw RGBA, and NumPy's format 1.0, which puts a header before them. */
#include "write/images/image.h"

#include "base/context.h"

#include <stdio.h>
#include <string.h>

#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define NATIVE ">"
#else
#define NATIVE "<"
#endif

static burin_status write_packed(burin_context *context, burin_output *output, image_rows rows,
                                 size_t row_bytes) {
    if (rows.stride == row_bytes)
        return burin_output_write(context, output, rows.first, rows.count * row_bytes);
    for (size_t i = 0; i < rows.count; i++)
        TRY(burin_output_write(context, output, image_row(rows, i), row_bytes));
    return BURIN_OK;
}

static burin_status rgba_encode(burin_image_writer *writer, image_rows rows) {
    return write_packed(writer->context, writer->output, rows,
                        (size_t)writer->options.width * sizeof(burin_color));
}

const image_encoder rgba_encoder = {
    .name = "RGBA", .longest_side = BURIN_MAX_SIDE, .holds_frames = true, .encode = rgba_encode};

static burin_status npy_begin(burin_image_writer *writer) {
    /* The header is padded to a multiple of 64 bytes, and the longest of ours fits in two. */
    enum { HEADER_BYTES = 128, PREFIX_BYTES = 10, TEXT_BYTES = HEADER_BYTES - PREFIX_BYTES };
    const burin_image_options *options = &writer->options;
    char first_axis[16] = "", last_axis[16] = "";
    const char *type = burin_pass_type(options->pass);
    if (burin_pass_channels(options->pass) > 1)
        snprintf(last_axis, sizeof last_axis, ", %d", burin_pass_channels(options->pass));
    if (options->frames > 1)
        snprintf(first_axis, sizeof first_axis, "%d, ", options->frames);
    char header[HEADER_BYTES] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, TEXT_BYTES, 0};
    char *text = header + PREFIX_BYTES;
    int length = snprintf(text, TEXT_BYTES,
                          "{'descr': '%s%s', 'fortran_order': False, 'shape': (%s%d, %d%s), }",
                          type[1] == '1' ? "|" : NATIVE, type, first_axis, options->height,
                          options->width, last_axis);
    memset(text + length, ' ', (size_t)(TEXT_BYTES - length));
    text[TEXT_BYTES - 1] = '\n';
    return burin_output_write(writer->context, writer->output, header, sizeof header);
}

static burin_status npy_encode(burin_image_writer *writer, image_rows rows) {
    return write_packed(writer->context, writer->output, rows,
                        (size_t)writer->options.width * burin_pass_bytes(writer->options.pass));
}

const image_encoder npy_encoder = {.name = "NPY",
                                   .longest_side = BURIN_MAX_SIDE,
                                   .holds_frames = true,
                                   .holds_values = true,
                                   .begin = npy_begin,
                                   .encode = npy_encode};
