#include "pixels/background.h"

#include <string.h>

static void fill_row(char *row, size_t bytes, burin_color color) {
    for (size_t at = 0; at < bytes; at += sizeof color)
        memcpy(row + at, &color, sizeof color);
}

#ifdef __SSE2__
#include <emmintrin.h>

/* An x86 processor reads each line of memory that it writes to, unless told to pass its cache by.
 * That takes three times as long. */
static void stream_row(char *row, size_t bytes, burin_color color) {
    const size_t step = sizeof(__m128i), head = -(uintptr_t)row % step;
    size_t at = 0;
    if (head % sizeof color == 0 && head <= bytes) {
        int32_t bits;
        memcpy(&bits, &color, sizeof bits);
        fill_row(row, head, color);
        for (at = head; at + step <= bytes; at += step)
            _mm_stream_si128((__m128i *)(row + at), _mm_set1_epi32(bits));
    }
    fill_row(row + at, bytes - at, color);
}

static void end_streaming(void) { _mm_sfence(); }
#else
static void stream_row(char *row, size_t bytes, burin_color color) { fill_row(row, bytes, color); }
static void end_streaming(void) {}
#endif

void background_fill(burin_buffer rows, int width, int height, burin_color color, bool is_large) {
    for (size_t y = 0; y < (size_t)height; y++)
        (is_large ? stream_row : fill_row)((char *)rows.data + y * rows.stride,
                                           (size_t)width * sizeof color, color);
    if (is_large)
        end_streaming();
}
