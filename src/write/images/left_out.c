/* What stands in for the encoders that the build leaves out. */
#include "write/images/image.h"

#define LEFT_OUT(encoder, format, packages, option)                                                \
    static burin_status refuse_##encoder(burin_image_writer *writer) {                             \
        return LIBRARY_MISSING(writer->context, burin_output_name(writer->output), format,         \
                               packages, option);                                                  \
    }                                                                                              \
    const image_encoder encoder = {.name = (format),                                               \
                                   .longest_side = INT32_MAX,                                      \
                                   .holds_frames = true,                                           \
                                   .begin = refuse_##encoder};

#ifndef BURIN_WITH_PNG
LEFT_OUT(png_encoder, "PNG", "libpng and zlib,", "BURIN_PNG")
#endif

#ifndef BURIN_WITH_JPEG
LEFT_OUT(jpeg_encoder, "JPEG", "libjpeg-turbo", "BURIN_JPEG")
#endif

#ifndef BURIN_WITH_WEBP
LEFT_OUT(webp_encoder, "WebP", "libwebp", "BURIN_WEBP")
#endif

#ifndef BURIN_WITH_GIF
LEFT_OUT(gif_encoder, "GIF", "giflib", "BURIN_GIF")
#endif
