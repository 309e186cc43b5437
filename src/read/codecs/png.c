#include "base/library.h"
#include "read/codecs/codecs.h"

#include <png.h>

#define PNG_FUNCTIONS(X)                                                                           \
    X(png_image_begin_read_from_memory)                                                            \
    X(png_image_finish_read)                                                                       \
    X(png_image_free)

typedef LIBRARY_TABLE(PNG) png_table;

static bool decode(const png_table *call, span bytes, bitmap *image) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!call->png_image_begin_read_from_memory(&png, bytes.at, span_size(bytes)))
        return false;
    image->width = png.width;
    image->height = png.height;
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    bool is_decoded =
        !image->pixels || call->png_image_finish_read(&png, NULL, image->pixels, 0, NULL);
    call->png_image_free(&png);
    return is_decoded;
}

burin_status decode_png(burin_context *context, span bytes, bitmap *image) {
    png_table call;
    TRY(LIBRARY_BIND(PNG, context, CODEC_FAILURE, &call));
    return decode(&call, bytes, image) ? BURIN_OK : BURIN_ERROR_FORMAT;
}
