/* PNG. Compression is the larger part of a small job and the PNG libraries do it on one thread, so
 * strips of rows are deflated side by side. Each ends on a byte, and together they are one stream.
 */
#include "write/images/image.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/vector.h"

#include <string.h>
#include <zlib.h>

#define Z_FUNCTIONS(X)                                                                             \
    X(crc32_z)                                                                                     \
    X(adler32_z)                                                                                   \
    X(adler32_combine)                                                                             \
    X(deflateInit2_)                                                                               \
    X(deflateReset)                                                                                \
    X(deflateBound)                                                                                \
    X(deflate)                                                                                     \
    X(deflateEnd)

enum { STRIP_BYTES = 1 << 17, FLUSH_BYTES = 16 };

/* zlib sweeps its hash table every 32 KB, and a larger one finds little more in a strip. */
enum { ZLIB_MEMORY_LEVEL = 6 };

enum { FILTER_NONE = 0, FILTER_UP = 2 };
enum { TYPE_GREY = 0, TYPE_RGB = 2, TYPE_RGBA = 6 };

typedef struct png_worker {
    z_stream stream;
    uint8_t *lines; /* a strip, filtered */
} png_worker;

typedef struct png_strip {
    ARRAY(uint8_t) deflated;
    size_t line_bytes;
    uLong adler;
} png_strip;

typedef struct png_state {
    LIBRARY_TABLE(Z) z;
    burin_context *context;
    const burin_image_options *options;
    size_t line_bytes, strip_rows; /* a line is a filter's number and a filtered row */
    image_rows band;
    uint8_t *row_above; /* the band */
    uLong adler;
    png_worker *workers;
    size_t worker_count;
    ARRAY(png_strip) strips;
} png_state;

static void put_big_endian(uint8_t *bytes, uLong value) {
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
}

static burin_status write_chunk(burin_image_writer *writer, const char type[4], const uint8_t *data,
                                size_t count) {
    const png_state *png = writer->state;
    uint8_t head[8], tail[4];
    put_big_endian(head, count);
    memcpy(head + 4, type, 4);
    put_big_endian(tail, png->z.crc32_z(png->z.crc32_z(0, head + 4, 4), data, count));
    TRY(burin_output_write(writer->context, writer->output, head, sizeof head));
    TRY(burin_output_write(writer->context, writer->output, data, count));
    return burin_output_write(writer->context, writer->output, tail, sizeof tail);
}

/* See depth_samples. */
static bool is_deep(const burin_image_options *options) { return options->depth_scale > 0; }

static burin_status write_resolution(burin_image_writer *writer) {
    const double inches_a_metre = 1000 / 25.4;
    uint8_t sizes[9] = {[8] = 1}; /* pixels to a metre, across and down */
    uLong dots = (uLong)clamp(round(writer->options.dots_per_inch * inches_a_metre), 1, INT32_MAX);
    put_big_endian(sizes, dots);
    put_big_endian(sizes + 4, dots);
    return write_chunk(writer, "pHYs", sizes, sizeof sizes);
}

static burin_status write_header(burin_image_writer *writer) {
    static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    static const uint8_t zlib_header[] = {0x78, 0x01};
    const burin_image_options *options = &writer->options;
    uint8_t header[13] = {0};
    put_big_endian(header, (uLong)options->width);
    put_big_endian(header + 4, (uLong)options->height);
    header[8] = options->one_bit ? 1 : is_deep(options) ? 16 : 8;
    header[9] = options->one_bit || is_deep(options) ? TYPE_GREY
                : options->alpha                     ? TYPE_RGBA
                                                     : TYPE_RGB;
    TRY(burin_output_write(writer->context, writer->output, signature, sizeof signature));
    TRY(write_chunk(writer, "IHDR", header, sizeof header));
    if (options->dots_per_inch > 0)
        TRY(write_resolution(writer));
    return write_chunk(writer, "IDAT", zlib_header, sizeof zlib_header);
}

static burin_status png_begin(burin_image_writer *writer) {
    png_state *png = writer->state;
    TRY(IMAGE_BIND(Z, writer, &png->z));
    burin_context *context = png->context = writer->context;
    const burin_image_options *options = png->options = &writer->options;
    size_t width = (size_t)options->width;
    size_t pixel_bytes = is_deep(options) ? 2 : options->alpha ? 4 : 3;
    png->line_bytes = 1 + (options->one_bit ? (width + 7) / 8 : width * pixel_bytes);
    png->strip_rows = chunk_count(STRIP_BYTES, png->line_bytes);
    png->adler = png->z.adler32_z(0, NULL, 0);
    TRY(ALLOCATE_ZEROED(context, png->workers, worker_count(context)));
    png->worker_count = worker_count(context);
    TRY(ALLOCATE_ZEROED(context, png->row_above, width * sizeof(burin_color)));
    return write_header(writer);
}

static void pack_bits(const uint8_t *row, size_t width, uint8_t *bits) {
    memset(bits, 0, (width + 7) / 8);
    for (size_t x = 0; x < width; x++, row += 4) {
        bool light = row[0] + 2 * row[1] + row[2] >= 2 * 255;
        bits[x / 8] |= (uint8_t)(light << (7 - x % 8));
    }
}

static void subtract_above(const uint8_t *restrict row, const uint8_t *restrict above, size_t width,
                           size_t channels, uint8_t *restrict differences) {
    for (size_t x = 0; x < width; x++)
        for (size_t channel = 0; channel < channels; channel++)
            differences[x * channels + channel] =
                (uint8_t)(row[4 * x + channel] - above[4 * x + channel]);
}

static void filter_row(const png_state *png, size_t index, uint8_t *line) {
    const uint8_t *row = image_row(png->band, index);
    const uint8_t *above = index > 0 ? image_row(png->band, index - 1) : png->row_above;
    size_t width = (size_t)png->options->width;
    line[0] = png->options->one_bit ? FILTER_NONE : FILTER_UP;
    if (png->options->one_bit)
        pack_bits(row, width, line + 1);
    else if (is_deep(png->options))
        subtract_above(row, above, width, 2, line + 1);
    else if (png->options->alpha)
        subtract_above(row, above, width, 4, line + 1);
    else
        subtract_above(row, above, width, 3, line + 1);
}

static void *zlib_allocate(void *context, uInt count, uInt size) {
    return memory_alloc(context, count, size);
}

static void zlib_free(void *context, void *block) {
    (void)context;
    memory_free(block);
}

static burin_status ready_worker(const png_state *png, png_worker *worker) {
    if (worker->lines)
        return png->z.deflateReset(&worker->stream) == Z_OK ? BURIN_OK : BURIN_ERROR_MEMORY;
    worker->stream =
        (z_stream){.zalloc = zlib_allocate, .zfree = zlib_free, .opaque = png->context};
    if (png->z.deflateInit2(&worker->stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS,
                            ZLIB_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        return BURIN_ERROR_MEMORY;
    return ALLOCATE(png->context, worker->lines, png->strip_rows * png->line_bytes);
}

static burin_status deflate_strip(void *job, chunk part) {
    const png_state *png = job;
    png_worker *worker = &png->workers[part.worker];
    png_strip *strip = &png->strips.items[part.number];
    TRY(ready_worker(png, worker));
    for (size_t row = part.begin; row < part.end; row++)
        filter_row(png, row, worker->lines + (row - part.begin) * png->line_bytes);
    strip->line_bytes = (part.end - part.begin) * png->line_bytes;
    strip->adler = png->z.adler32_z(png->z.adler32_z(0, NULL, 0), worker->lines, strip->line_bytes);

    z_stream *stream = &worker->stream;
    size_t capacity = png->z.deflateBound(stream, strip->line_bytes) + FLUSH_BYTES;
    TRY(ARRAY_RESERVE(png->context, &strip->deflated, capacity));
    stream->next_in = worker->lines;
    stream->avail_in = (uInt)strip->line_bytes;
    stream->next_out = strip->deflated.items;
    stream->avail_out = (uInt)capacity;
    if (png->z.deflate(stream, Z_SYNC_FLUSH) != Z_OK || stream->avail_out == 0)
        return FAIL(png->context, BURIN_ERROR_IO, "zlib could not compress the picture");
    strip->deflated.count = capacity - stream->avail_out;
    return BURIN_OK;
}

static burin_status png_encode(burin_image_writer *writer, image_rows rows) {
    png_state *png = writer->state;
    size_t strip_count = chunk_count(rows.count, png->strip_rows);
    png->band = rows;
    while (png->strips.count < strip_count)
        TRY(ARRAY_PUSH(png->context, &png->strips, (png_strip){0}));
    TRY(parallel_for(png->context, rows.count, png->strip_rows, deflate_strip, png));
    for (const png_strip *strip = png->strips.items; strip_count-- > 0; strip++) {
        png->adler = png->z.adler32_combine(png->adler, strip->adler, (z_off_t)strip->line_bytes);
        TRY(write_chunk(writer, "IDAT", strip->deflated.items, strip->deflated.count));
    }
    memcpy(png->row_above, image_row(rows, rows.count - 1),
           (size_t)writer->options.width * sizeof(burin_color));
    return BURIN_OK;
}

static burin_status png_finish(burin_image_writer *writer) {
    const png_state *png = writer->state;
    uint8_t ending[6] = {0x03, 0x00}; /* an empty last block, then the checksum */
    put_big_endian(ending + 2, png->adler);
    TRY(write_chunk(writer, "IDAT", ending, sizeof ending));
    return write_chunk(writer, "IEND", ending, 0);
}

static void png_release(void *state) {
    png_state *png = state;
    for (size_t i = 0; i < png->worker_count; i++) {
        png->z.deflateEnd(&png->workers[i].stream);
        memory_free(png->workers[i].lines);
    }
    for (size_t i = 0; i < png->strips.count; i++)
        ARRAY_FREE(&png->strips.items[i].deflated);
    memory_free(png->workers);
    ARRAY_FREE(&png->strips);
    memory_free(png->row_above);
}

const image_encoder png_encoder = {.name = "PNG",
                                   .longest_side = BURIN_MAX_SIDE,
                                   .state_size = sizeof(png_state),
                                   .begin = png_begin,
                                   .encode = png_encode,
                                   .finish = png_finish,
                                   .release = png_release};
