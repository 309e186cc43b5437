#include "base/library.h"
#include "read/codecs/codecs.h"

#include <webp/decode.h>

#define WEBP_FUNCTIONS(X)                                                                          \
    X(WebPGetInfo)                                                                                 \
    X(WebPDecodeRGBAInto)

typedef LIBRARY_TABLE(WEBP) webp_table;

static bool decode(const webp_table *call, span bytes, bitmap *image) {
    const uint8_t *data = (const uint8_t *)bytes.at;
    int width, height;
    if (!call->WebPGetInfo(data, span_size(bytes), &width, &height))
        return false;
    image->width = (uint32_t)width;
    image->height = (uint32_t)height;
    size_t stride = image->width * sizeof *image->pixels;
    return !image->pixels ||
           call->WebPDecodeRGBAInto(data, span_size(bytes), (uint8_t *)image->pixels,
                                    stride * image->height, (int)stride);
}

burin_status decode_webp(burin_context *context, span bytes, bitmap *image) {
    webp_table call;
    TRY(LIBRARY_BIND(WEBP, context, CODEC_FAILURE, &call));
    return decode(&call, bytes, image) ? BURIN_OK : BURIN_ERROR_FORMAT;
}
