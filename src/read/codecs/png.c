#include "base/library.h"
#include "base/memory.h"
#include "read/bytes.h"
#include "read/codecs/codecs.h"

#include <png.h>

#define PNG_FUNCTIONS(X)                                                                           \
    X(png_image_begin_read_from_memory)                                                            \
    X(png_image_finish_read)                                                                       \
    X(png_image_free)

typedef LIBRARY_TABLE(PNG) png_table;

static burin_status decode(const png_table *call, span bytes, bitmap *image) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!call->png_image_begin_read_from_memory(&png, bytes.at, span_size(bytes)))
        return BURIN_ERROR_FORMAT;
    image->width = png.width;
    image->height = png.height;
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    bool is_decoded =
        !image->pixels || call->png_image_finish_read(&png, NULL, image->pixels, 0, NULL);
    call->png_image_free(&png);
    return is_decoded ? BURIN_OK : BURIN_ERROR_FORMAT;
}

/* Empty, and at the end, if there is none. A chunk is a length, a type, bytes and a checksum. */
static span find_gamma_chunk(span rest) {
    const size_t signature_bytes = 8, frame_bytes = 12;
    for (rest.at = span_head(rest, signature_bytes).end; span_size(rest) >= frame_bytes;) {
        span chunk = span_head(rest, frame_bytes + load_ordered32(rest.at, true));
        if (memcmp(chunk.at + sizeof(uint32_t), "gAMA", 4) == 0)
            return chunk;
        rest.at = chunk.end;
    }
    return (span){rest.end, rest.end};
}

/* libpng would convert the colours by a stated gamma, which glTF forbids. */
burin_status decode_png(burin_context *context, span bytes, bitmap *image) {
    png_table call;
    TRY(LIBRARY_BIND(PNG, context, CODEC_FAILURE, &call));
    span gamma = find_gamma_chunk(bytes);
    if (span_is_empty(gamma) || !image->pixels)
        return decode(&call, bytes, image);
    char *copy;
    TRY(ALLOCATE(context, copy, span_size(bytes)));
    char *end = mempcpy(copy, bytes.at, (size_t)(gamma.at - bytes.at));
    end = mempcpy(end, gamma.end, (size_t)(bytes.end - gamma.end));
    burin_status status = decode(&call, (span){copy, end}, image);
    memory_free(copy);
    return status;
}
