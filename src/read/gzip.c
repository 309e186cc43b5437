#include "base/library.h"
#include "read/formats.h"

#include <limits.h>

#define ZLIB_CONST
#include <zlib.h>

#define Z_FUNCTIONS(X)                                                                             \
    X(inflateInit2_)                                                                               \
    X(inflate)                                                                                     \
    X(inflateReset)                                                                                \
    X(inflateEnd)

typedef LIBRARY_TABLE(Z) zlib_table;

enum { GROWTH_BYTES = 1 << 16 };

/* A gzip file is one or more streams, and perhaps padding. */
static burin_status inflate_all(const source *file, const zlib_table *z, z_stream *stream,
                                uint64_t max_bytes, byte_array *bytes) {
    span packed = file->bytes;
    while (bytes->count <= max_bytes) {
        TRY(context_poll(file->context));
        TRY(ARRAY_RESERVE(file->context, bytes, bytes->count + GROWTH_BYTES));
        stream->next_in = (const Bytef *)packed.at;
        stream->avail_in = (uInt)span_size(span_head(packed, UINT_MAX));
        stream->next_out = (Bytef *)bytes->items + bytes->count;
        stream->avail_out = GROWTH_BYTES;
        int result = z->inflate(stream, Z_NO_FLUSH);
        packed.at = (const char *)stream->next_in;
        bytes->count += GROWTH_BYTES - stream->avail_out;
        if (result == Z_STREAM_END && span_starts(packed, "\x1f\x8b"))
            result = z->inflateReset(stream);
        if (result == Z_STREAM_END && bytes->count <= max_bytes)
            return BURIN_OK;
        if (result == Z_MEM_ERROR)
            return FAIL(file->context, BURIN_ERROR_MEMORY, "out of memory");
        if (result != Z_OK && result != Z_STREAM_END)
            return DAMAGED(file, NULL, "damaged gzip data: %s",
                           stream->msg ? stream->msg : "the file is cut short");
    }
    return source_too_large(file, max_bytes);
}

burin_status gzip_unpack(source *file, uint64_t max_bytes) {
    const int gzip_window = MAX_WBITS + 16;
    zlib_table z;
    TRY(LIBRARY_BIND(Z, file->context, file->name, &z));
    z_stream stream = {0};
    if (z.inflateInit2(&stream, gzip_window) != Z_OK)
        return FAIL(file->context, BURIN_ERROR_MEMORY, "out of memory");
    byte_array bytes = {0};
    burin_status status = inflate_all(file, &z, &stream, max_bytes, &bytes);
    (void)z.inflateEnd(&stream);
    return source_adopt_if(file, &bytes, status);
}
