#include "pixels/tiles/rows.h"

#include "pixels/vectors.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>

enum { CAN_STREAM = true };

static void stream_row(char *to, const char *from, size_t bytes) {
    for (size_t line = 0; line < bytes; line += CACHE_LINE)
        for (size_t at = line; at < line + CACHE_LINE; at += sizeof(__m128i))
            _mm_stream_si128((__m128i *)(to + at), _mm_load_si128((const __m128i *)(from + at)));
}

void rows_end_streaming(void) { _mm_sfence(); }
#else
enum { CAN_STREAM = false };

static void stream_row(char *to, const char *from, size_t bytes) { memcpy(to, from, bytes); }

void rows_end_streaming(void) {}
#endif

enum { LARGE_PICTURE = 1 << 20 }; /* in pixels */

void rows_fill(burin_buffer rows, int width, int height, burin_color color) {
    for (size_t x = 0; x < (size_t)width && height > 0; x++)
        memcpy((char *)rows.data + x * sizeof color, &color, sizeof color);
    for (size_t y = 1; y < (size_t)height; y++)
        memcpy((char *)rows.data + y * rows.stride, rows.data, (size_t)width * sizeof color);
}

bool rows_should_stream(burin_buffer picture, int width, int height) {
    const size_t row_bytes = (size_t)width * sizeof(burin_color);
    return CAN_STREAM && (size_t)width * (size_t)height >= LARGE_PICTURE &&
           ((uintptr_t)picture.data | picture.stride | row_bytes) % CACHE_LINE == 0;
}

void rows_copy(burin_buffer to, burin_buffer from, int width, int height, bool streams) {
    for (size_t y = 0; y < (size_t)height; y++) {
        char *row = (char *)to.data + y * to.stride;
        const char *source = (const char *)from.data + y * from.stride;
        if (streams)
            stream_row(row, source, (size_t)width * sizeof(burin_color));
        else
            memcpy(row, source, (size_t)width * sizeof(burin_color));
    }
}
