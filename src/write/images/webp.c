/* WebP through libwebp. */
#include "write/images/image.h"

#include "base/context.h"

#include <webp/encode.h>

/* WebPConfigInit and WebPPictureInit are inline, and call the first two. */
#define WEBP_FUNCTIONS(X)                                                                          \
    X(WebPConfigInitInternal)                                                                      \
    X(WebPPictureInitInternal)                                                                     \
    X(WebPPictureImportRGBA)                                                                       \
    X(WebPPictureImportRGBX)                                                                       \
    X(WebPEncode)                                                                                  \
    X(WebPPictureFree)

typedef LIBRARY_TABLE(WEBP) webp_table;

enum { LOSSLESS_QUALITY = 100, LIBWEBP_DEFAULT_QUALITY = 75 };

static int deliver(const uint8_t *bytes, size_t count, const WebPPicture *picture) {
    return image_deliver(picture->custom_ptr, bytes, count);
}

static int may_continue(int percent, const WebPPicture *picture) {
    (void)percent;
    burin_image_writer *writer = picture->custom_ptr;
    return context_poll(writer->context) == BURIN_OK;
}

static bool configure(const webp_table *call, WebPConfig *config, int quality) {
    if (!call->WebPConfigInitInternal(config, WEBP_PRESET_DEFAULT, LIBWEBP_DEFAULT_QUALITY,
                                      WEBP_ENCODER_ABI_VERSION))
        return false;
    config->lossless = quality == LOSSLESS_QUALITY;
    if (!config->lossless) /* a lossless picture's quality is only the effort spent on it */
        config->quality = (float)quality;
    return true;
}

static burin_status webp_begin(burin_image_writer *writer) {
    webp_table *call = writer->state;
    return IMAGE_BIND(WEBP, writer, call);
}

static burin_status webp_encode(burin_image_writer *writer, image_rows frame) {
    const webp_table *call = writer->state;
    const burin_image_options *options = &writer->options;
    WebPConfig config;
    WebPPicture picture;
    if (!configure(call, &config, options->quality) ||
        !call->WebPPictureInitInternal(&picture, WEBP_ENCODER_ABI_VERSION))
        return image_failure(writer);
    picture.use_argb = true;
    picture.width = options->width;
    picture.height = options->height;
    picture.writer = deliver;
    picture.progress_hook = may_continue;
    picture.custom_ptr = writer;
    bool encoded = (options->alpha ? call->WebPPictureImportRGBA : call->WebPPictureImportRGBX)(
                       &picture, frame.first, (int)frame.stride) &&
                   call->WebPEncode(&config, &picture);
    bool is_cancelled = picture.error_code == VP8_ENC_ERROR_USER_ABORT;
    call->WebPPictureFree(&picture);
    if (is_cancelled)
        return BURIN_CANCELLED;
    return encoded ? BURIN_OK : image_failure(writer);
}

const image_encoder webp_encoder = {.name = "WebP",
                                    .longest_side = WEBP_MAX_DIMENSION,
                                    .whole_frames = true,
                                    .state_size = sizeof(webp_table),
                                    .begin = webp_begin,
                                    .encode = webp_encode};
