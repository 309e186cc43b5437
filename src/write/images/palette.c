/* Greedy choice: the next colour is the one whose pixels are, in all, worst served so far. */
#include "write/images/palette.h"

#include "base/context.h"

#include <limits.h>

enum { CELL_BITS = 7, CELL_COUNT = 1 << 3 * CELL_BITS, FARTHEST = 3 * 256 * 256 };
enum { PIXELS_BETWEEN_POLLS = 1 << 20 };

/* The histogram's pixels in one cell. */
typedef struct bin {
    burin_color color;
    uint32_t pixels;
    uint32_t distance; /* squared, to the nearest colour chosen */
    uint8_t nearest;
} bin;

static size_t cell_of(burin_color color) {
    const int dropped = CHAR_BIT - CELL_BITS;
    return (size_t)(color.r >> dropped) << 2 * CELL_BITS |
           (size_t)(color.g >> dropped) << CELL_BITS | (size_t)(color.b >> dropped);
}

static uint32_t squared_distance(burin_color a, burin_color b) {
    int red = a.r - b.r, green = a.g - b.g, blue = a.b - b.b;
    return (uint32_t)(red * red + green * green + blue * blue);
}

/* A cell takes its first pixel's colour, which keeps the background exact. */
static burin_status count_bins(burin_context *context, palette *fitted, const burin_color *pixels,
                               size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t *cell = &fitted->cells[cell_of(pixels[i])];
        if (*cell == 0) {
            TRY(ARRAY_PUSH(context, &fitted->bins,
                           (bin){.color = pixels[i], .distance = FARTHEST}));
            *cell = (uint32_t)fitted->bins.count;
        }
        fitted->bins.items[*cell - 1].pixels++;
    }
    return BURIN_OK;
}

/* NULL once every bin has its own colour. */
static const bin *worst_served(const palette *fitted) {
    const bin *worst = NULL;
    uint64_t worst_error = 0;
    for (size_t i = 0; i < fitted->bins.count; i++) {
        const bin *each = &fitted->bins.items[i];
        uint64_t error = (uint64_t)each->pixels * each->distance;
        if (error > worst_error) {
            worst = each;
            worst_error = error;
        }
    }
    return worst;
}

static void add_color(palette *fitted, burin_color color) {
    for (size_t i = 0; i < fitted->bins.count; i++) {
        bin *each = &fitted->bins.items[i];
        uint32_t distance = squared_distance(each->color, color);
        if (distance < each->distance) {
            each->distance = distance;
            each->nearest = (uint8_t)fitted->count;
        }
    }
    fitted->colors[fitted->count++] = color;
}

burin_status palette_fit(burin_context *context, palette *fitted, const burin_color *pixels,
                         size_t count) {
    if (!fitted->cells)
        TRY(ALLOCATE_ZEROED(context, fitted->cells, CELL_COUNT));
    while (fitted->bins.count > 0)
        fitted->cells[cell_of(fitted->bins.items[--fitted->bins.count].color)] = 0;
    for (size_t done = 0; done < count; done += PIXELS_BETWEEN_POLLS) {
        size_t left = count - done;
        TRY(context_poll(context));
        TRY(count_bins(context, fitted, pixels + done,
                       left < PIXELS_BETWEEN_POLLS ? left : PIXELS_BETWEEN_POLLS));
    }
    fitted->count = 0;
    for (const bin *next; fitted->count < PALETTE_COLORS && (next = worst_served(fitted));) {
        TRY(context_poll(context));
        add_color(fitted, next->color);
    }
    return BURIN_OK;
}

uint8_t palette_index(const palette *fitted, burin_color pixel) {
    return fitted->bins.items[fitted->cells[cell_of(pixel)] - 1].nearest;
}

void palette_free(palette *fitted) {
    memory_free(fitted->cells);
    ARRAY_FREE(&fitted->bins);
}
