/* GIF through giflib: a palette for each frame, and an endless loop. */
#include "write/images/image.h"

#include "base/context.h"
#include "base/vector.h"
#include "write/images/palette.h"

#include <gif_lib.h>

#define GIF_FUNCTIONS(X)                                                                           \
    X(EGifOpen)                                                                                    \
    X(EGifSetGifVersion)                                                                           \
    X(EGifPutScreenDesc)                                                                           \
    X(EGifPutExtensionLeader)                                                                      \
    X(EGifPutExtensionBlock)                                                                       \
    X(EGifPutExtensionTrailer)                                                                     \
    X(EGifGCBToExtension)                                                                          \
    X(EGifPutExtension)                                                                            \
    X(EGifPutImageDesc)                                                                            \
    X(EGifPutLine)                                                                                 \
    X(EGifCloseFile)

enum { INDEX_BITS = 8, CLEAR_INDEX = PALETTE_COLORS, LEAST_SEEN_ALPHA = 128 };

/* In hundredths of a second. Browsers play a shorter delay as a much longer one. */
enum { SHORTEST_DELAY = 2, LONGEST_DELAY = UINT16_MAX };

typedef struct gif_state {
    LIBRARY_TABLE(GIF) call;
    GifFileType *file;
    palette palette;
    GifPixelType *line;
} gif_state;

static int deliver(GifFileType *file, const GifByteType *bytes, int count) {
    return image_deliver(file->UserData, bytes, (size_t)count) ? count : 0;
}

static bool put_endless_loop(const gif_state *gif) {
    GifFileType *file = gif->file;
    static const char application[] = "NETSCAPE2.0", forever[] = {1, 0, 0};
    return gif->call.EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           gif->call.EGifPutExtensionBlock(file, sizeof application - 1, application) &&
           gif->call.EGifPutExtensionBlock(file, sizeof forever, forever) &&
           gif->call.EGifPutExtensionTrailer(file);
}

static burin_status gif_begin(burin_image_writer *writer) {
    gif_state *gif = writer->state;
    const burin_image_options *options = &writer->options;
    TRY(IMAGE_BIND(GIF, writer, &gif->call));
    TRY(ALLOCATE(writer->context, gif->line, (size_t)options->width));
    gif->file = gif->call.EGifOpen(writer, deliver, NULL);
    if (!gif->file)
        return image_failure(writer);
    gif->call.EGifSetGifVersion(gif->file, true);
    bool begun = gif->call.EGifPutScreenDesc(gif->file, options->width, options->height, INDEX_BITS,
                                             0, NULL) &&
                 (options->frames == 1 || put_endless_loop(gif));
    return begun ? BURIN_OK : image_failure(writer);
}

/* Each frame ends at the hundredth nearest its true time, so rounding does not add up. */
static int frame_delay(const burin_image_writer *writer) {
    double hundredths =
        clamp(100 / writer->options.frames_per_second, SHORTEST_DELAY, LONGEST_DELAY);
    return (int)(round((writer->frame + 1) * hundredths) - round(writer->frame * hundredths));
}

static bool put_frame_header(const burin_image_writer *writer) {
    const gif_state *gif = writer->state;
    const burin_image_options *options = &writer->options;
    GraphicsControlBlock control = {
        .DisposalMode = options->alpha ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
        .DelayTime = frame_delay(writer),
        .TransparentColor = options->alpha ? CLEAR_INDEX : NO_TRANSPARENT_COLOR};
    GifByteType packed[4];
    int packed_size = (int)gif->call.EGifGCBToExtension(&control, packed);
    GifColorType colors[1 << INDEX_BITS] = {{0}};
    for (int i = 0; i < gif->palette.count; i++) {
        burin_color color = gif->palette.colors[i];
        colors[i] = (GifColorType){color.r, color.g, color.b};
    }
    ColorMapObject map = {
        .ColorCount = COUNT_OF(colors), .BitsPerPixel = INDEX_BITS, .Colors = colors};
    return gif->call.EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, packed_size, packed) &&
           gif->call.EGifPutImageDesc(gif->file, 0, 0, options->width, options->height, false,
                                      &map);
}

static bool put_line(const burin_image_writer *writer, const burin_color *pixels) {
    const gif_state *gif = writer->state;
    for (int x = 0; x < writer->options.width; x++)
        gif->line[x] = writer->options.alpha && pixels[x].a < LEAST_SEEN_ALPHA
                           ? CLEAR_INDEX
                           : palette_index(&gif->palette, pixels[x]);
    return gif->call.EGifPutLine(gif->file, gif->line, writer->options.width);
}

static burin_status gif_encode(burin_image_writer *writer, image_rows frame) {
    gif_state *gif = writer->state;
    const burin_color *pixels = (const burin_color *)frame.first;
    size_t width = (size_t)writer->options.width;
    TRY(palette_fit(writer->context, &gif->palette, pixels, width * frame.count));
    bool written = put_frame_header(writer);
    for (size_t y = 0; written && y < frame.count; y++) {
        TRY(context_poll(writer->context));
        written = put_line(writer, pixels + y * width);
    }
    return written ? writer->delivery : image_failure(writer);
}

static burin_status gif_finish(burin_image_writer *writer) {
    gif_state *gif = writer->state;
    gif->call.EGifCloseFile(gif->file, NULL);
    gif->file = NULL;
    return writer->delivery;
}

static void gif_release(void *state) {
    gif_state *gif = state;
    if (gif->file)
        gif->call.EGifCloseFile(gif->file, NULL);
    palette_free(&gif->palette);
    memory_free(gif->line);
}

const image_encoder gif_encoder = {.name = "GIF",
                                   .longest_side = UINT16_MAX,
                                   .holds_frames = true,
                                   .whole_frames = true,
                                   .state_size = sizeof(gif_state),
                                   .begin = gif_begin,
                                   .encode = gif_encode,
                                   .finish = gif_finish,
                                   .release = gif_release};
