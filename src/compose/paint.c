#include "compose/paint.h"

#include "base/color.h"

#include <string.h>

enum { FULL = UINT8_MAX, PALE = 224 };

void paint_rows(const burin_target *band, pixel_window rows, burin_color color) {
    burin_color *first = band_colors(band, rows.top);
    for (int x = 0; x < rows.right; x++)
        first[x] = color;
    for (int y = rows.top + 1; y < rows.bottom; y++)
        memcpy(band_colors(band, y), first, (size_t)rows.right * sizeof color);
}

static burin_color blend(burin_color under, burin_color ink, unsigned amount) {
    unsigned alpha = (ink.a * amount + FULL / 2) / FULL;
    if (alpha == FULL || alpha == 0)
        return alpha ? ink : under;
    unsigned above = alpha * FULL, below = under.a * (FULL - alpha), both = above + below;
    return (burin_color){(uint8_t)((ink.r * above + under.r * below + both / 2) / both),
                         (uint8_t)((ink.g * above + under.g * below + both / 2) / both),
                         (uint8_t)((ink.b * above + under.b * below + both / 2) / both),
                         (uint8_t)((both + FULL / 2) / FULL)};
}

/* Most of a strip is bare, so this looks at a word at a time. */
static int next_covered(const uint8_t *amounts, int x, int end) {
    for (uint64_t word; x + (int)sizeof word <= end; x += (int)sizeof word) {
        memcpy(&word, amounts + x, sizeof word);
        if (word)
            break;
    }
    while (x < end && !amounts[x])
        x++;
    return x;
}

void paint_coverage(const burin_target *band, coverage *mask, pixel_window window,
                    burin_color ink) {
    for (int y = window.top; y < window.bottom; y++) {
        uint8_t *amounts = &mask->amounts[coverage_index(mask, 0, y)];
        burin_color *row = band_colors(band, y);
        for (int x = next_covered(amounts, window.left, window.right); x < window.right;
             x = next_covered(amounts, x + 1, window.right)) {
            row[x] = blend(row[x], ink, amounts[x]);
            amounts[x] = 0;
        }
    }
}

/* Bayer's matrix of 8 x 8, spread over the range of a byte. */
static int dither_threshold(int x, int y) {
    int rank = 0;
    for (int bit = 0; bit < 3; bit++)
        rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return (2 * rank + 1) * FULL / 128;
}

void paint_dither(const burin_target *band, pixel_window rows) {
    for (int y = rows.top; y < rows.bottom; y++) {
        burin_color *row = band_colors(band, y);
        for (int x = 0; x < rows.right; x++) {
            int threshold = dither_threshold(x, y);
            burin_color chosen = color_brightness(row[x]) > threshold ? WHITE : BLACK;
            /* Translucent ink becomes dots; clear pixels are white to readers that ignore alpha. */
            row[x] = row[x].a > threshold ? chosen : (burin_color){FULL, FULL, FULL, 0};
        }
    }
}

burin_color one_bit_ink(burin_color ink) {
    return ink.a == 0 ? ink : color_brightness(ink) > PALE ? WHITE : BLACK;
}
