/* An edge-flag fill. Each pixel has 16 samples, no two in one row or column. An edge flips a bit in
 * the first pixel whose sample is to its right, and a running exclusive-or along the row then tells
 * which samples are inside, with no sorting. */
#include "compose/coverage/coverage.h"

enum { SAMPLES = 16, SAMPLE_SKEW = 5 };

static void flip_edge(coverage *mask, vec2 a, vec2 b, pixel_window window) {
    int samples = mask->smooth ? SAMPLES : 1;
    int top = window.top * samples, bottom = window.bottom * samples;
    int end = pixel_from(greater(a.y, b.y) * samples, top, bottom);
    for (int line = pixel_from(lesser(a.y, b.y) * samples, top, bottom); line < end; line++) {
        int sample = line % samples;
        double from_centre = (sample * SAMPLE_SKEW % samples + 0.5) / samples - 0.5;
        double crossing = line_x_at(a, b, (line + 0.5) / samples);
        int x = pixel_from(crossing - from_centre, window.left, window.right);
        if (x < window.right)
            mask->flips[coverage_index(mask, x, line / samples)] ^=
                (uint16_t)(mask->smooth ? 1 << sample : UINT16_MAX);
    }
}

static void gather_row(coverage *mask, int y, pixel_window window) {
    uint16_t *flips = &mask->flips[coverage_index(mask, 0, y)];
    uint8_t amount = 0;
    unsigned inside = 0;
    for (int x = window.left; x < window.right; x++) {
        if (flips[x]) {
            inside ^= flips[x];
            flips[x] = 0;
            amount = (uint8_t)(__builtin_popcount(inside) * UINT8_MAX / SAMPLES);
        }
        coverage_raise(mask, x, y, amount);
    }
}

void coverage_fill(coverage *mask, const burin_path *paths, size_t count, pixel_window window) {
    for (const burin_path *path = paths; path < paths + count; path++)
        for (size_t i = 1; i < path->count; i++)
            flip_edge(mask, placed(mask->where, path->points[i - 1]),
                      placed(mask->where, path->points[i]), window);
    for (int y = window.top; y < window.bottom; y++)
        gather_row(mask, y, window);
}
