/* WebP through libwebp. */
#include "write/image.h"

#include "base/context.h"

#include <webp/encode.h>

enum { LOSSLESS_QUALITY = 100 };

static int deliver(const uint8_t *bytes, size_t count, const WebPPicture *picture) {
    return image_deliver(picture->custom_ptr, bytes, count);
}

static int may_continue(int percent, const WebPPicture *picture) {
    (void)percent;
    burin_image_writer *writer = picture->custom_ptr;
    return context_poll(writer->context) == BURIN_OK;
}

static bool configure(WebPConfig *config, int quality) {
    if (!WebPConfigInit(config))
        return false;
    config->lossless = quality == LOSSLESS_QUALITY;
    if (!config->lossless) /* a lossless picture's quality is only the effort spent on it */
        config->quality = (float)quality;
    return true;
}

static burin_status webp_encode(burin_image_writer *writer, image_rows frame) {
    const burin_image_options *options = &writer->options;
    WebPConfig config;
    WebPPicture picture;
    if (!configure(&config, options->quality) || !WebPPictureInit(&picture))
        return image_failure(writer);
    picture.use_argb = true;
    picture.width = options->width;
    picture.height = options->height;
    picture.writer = deliver;
    picture.progress_hook = may_continue;
    picture.custom_ptr = writer;
    bool encoded = (options->alpha ? WebPPictureImportRGBA : WebPPictureImportRGBX)(
                       &picture, frame.first, (int)frame.stride) &&
                   WebPEncode(&config, &picture);
    bool is_cancelled = picture.error_code == VP8_ENC_ERROR_USER_ABORT;
    WebPPictureFree(&picture);
    if (is_cancelled)
        return BURIN_CANCELLED;
    return encoded ? BURIN_OK : image_failure(writer);
}

const image_encoder webp_encoder = {.name = "WebP",
                                    .longest_side = WEBP_MAX_DIMENSION,
                                    .whole_frames = true,
                                    .encode = webp_encode};
