/* TGA and BMP. */
#include "base/library.h"
#include "read/codecs/codecs.h"

#include <limits.h>
#include <stb_image.h>

#define STB_FUNCTIONS(X)                                                                           \
    X(stbi_info_from_memory)                                                                       \
    X(stbi_load_from_callbacks)                                                                    \
    X(stbi_image_free)

typedef LIBRARY_TABLE(STB) stb_table;

/* The library takes zeros for what a file lacks, so its reads are watched. It asks for more at the
 * end only if it needs more. */
typedef struct stream {
    span rest;
    const char *first_buffer;
    bool is_cut_short;
} stream;

static int stream_read(void *user, char *buffer, int size) {
    stream *input = user;
    span part = span_head(input->rest, (size_t)size);
    memset(mempcpy(buffer, part.at, span_size(part)), 0, (size_t)size - span_size(part));
    input->rest.at = part.end;
    /* It fills its own small buffer ahead of need, and reads rows straight into the image. */
    input->first_buffer = input->first_buffer ? input->first_buffer : buffer;
    input->is_cut_short |= span_size(part) < (buffer == input->first_buffer ? 1 : (size_t)size);
    return (int)span_size(part);
}

static void stream_skip(void *user, int count) {
    stream *input = user;
    input->rest.at = span_head(input->rest, (size_t)count).end;
}

static int stream_has_ended(void *user) { return span_is_empty(((stream *)user)->rest); }

/* Some programs write a fourth channel of zeros. */
static void drop_empty_alpha(bitmap *image) {
    size_t count = (size_t)image->width * image->height;
    for (size_t i = 0; i < count; i++)
        if (image->pixels[i].a > 0)
            return;
    for (size_t i = 0; i < count; i++)
        image->pixels[i].a = UINT8_MAX;
}

static bool decode(const stb_table *call, span bytes, bitmap *image) {
    static const stbi_io_callbacks callbacks = {stream_read, stream_skip, stream_has_ended};
    int width, height, channels;
    stream input = {.rest = bytes};
    stbi_uc *pixels = call->stbi_load_from_callbacks(&callbacks, &input, &width, &height, &channels,
                                                     STBI_rgb_alpha);
    bool is_whole = pixels && !input.is_cut_short && (uint32_t)width == image->width &&
                    (uint32_t)height == image->height;
    if (is_whole) {
        memcpy(image->pixels, pixels, (size_t)image->width * image->height * sizeof *image->pixels);
        drop_empty_alpha(image);
    }
    call->stbi_image_free(pixels);
    return is_whole;
}

/* A BMP whose top row comes first has a negative height. */
static bool measure(const stb_table *call, span bytes, bitmap *image) {
    int width = 0, height = 0, channels;
    if (!call->stbi_info_from_memory((const stbi_uc *)bytes.at,
                                     (int)span_size(span_head(bytes, INT_MAX)), &width, &height,
                                     &channels))
        return false;
    image->width = (uint32_t)width;
    image->height = height < 0 ? 0 - (uint32_t)height : (uint32_t)height;
    return width > 0 && height != 0;
}

burin_status decode_tga_or_bmp(burin_context *context, span bytes, bitmap *image) {
    stb_table call;
    TRY(LIBRARY_BIND(STB, context, CODEC_FAILURE, &call));
    bool is_sound = measure(&call, bytes, image) && (!image->pixels || decode(&call, bytes, image));
    return is_sound ? BURIN_OK : BURIN_ERROR_FORMAT;
}
