/* Usage: compare-pictures REFERENCE.png PICTURE.png
 * Exits with 1 if they look different, and 2 if one cannot be read. Differences are averaged over
 * 3 x 3 pixels first, so that an edge may move by a small part of a pixel. */
#include <png.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { CHANNELS = 4, WINDOW = 3, PLAIN_DIFFERENCE = 16 /* of 255 */ };

/* The first catches a slight change to a large area, and the second a plain one to a small area. */
static const double MOST_MEAN_DIFFERENCE = 0.5, MOST_SHARE_CHANGED = 0.001;

typedef struct picture {
    png_image header;
    png_byte *pixels;
} picture;

static bool load(const char *path, picture *loaded) {
    loaded->header.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_file(&loaded->header, path)) {
        loaded->header.format = PNG_FORMAT_RGBA;
        loaded->pixels = calloc((size_t)loaded->header.width * loaded->header.height, CHANNELS);
    }
    if (loaded->pixels && png_image_finish_read(&loaded->header, NULL, loaded->pixels, 0, NULL))
        return true;
    fprintf(stderr, "%s: %s\n", path, loaded->header.message);
    return false;
}

/* In the channel that differs most, over the window whose top left corner is (x, y). */
static double difference_at(const picture *a, const picture *b, size_t x, size_t y) {
    int most = 0;
    for (size_t channel = 0; channel < CHANNELS; channel++) {
        int sum = 0;
        for (size_t row = y; row < y + WINDOW; row++)
            for (size_t column = x; column < x + WINDOW; column++) {
                size_t at = (row * a->header.width + column) * CHANNELS + channel;
                sum += a->pixels[at] - b->pixels[at];
            }
        most = abs(sum) > most ? abs(sum) : most;
    }
    return (double)most / (WINDOW * WINDOW);
}

static bool look_alike(const picture *a, const picture *b, const char *name) {
    size_t width = a->header.width, height = a->header.height;
    if (width != b->header.width || height != b->header.height) {
        printf("%s: the size differs\n", name);
        return false;
    }
    double mean = 0, changed = 0, share = 1 / (double)(width * height);
    for (size_t y = 0; y + WINDOW <= height; y++)
        for (size_t x = 0; x + WINDOW <= width; x++) {
            double difference = difference_at(a, b, x, y);
            mean += difference * share;
            changed += difference > PLAIN_DIFFERENCE ? share : 0;
        }
    printf("%s: mean difference %.3f, %.3f%% changed\n", name, mean, 100 * changed);
    return mean <= MOST_MEAN_DIFFERENCE && changed <= MOST_SHARE_CHANGED;
}

int main(int argc, char **argv) {
    picture reference = {0}, drawn = {0};
    int status = 2;
    if (argc == 3 && load(argv[1], &reference) && load(argv[2], &drawn))
        status = !look_alike(&reference, &drawn, argv[2]);
    free(reference.pixels);
    free(drawn.pixels);
    return status;
}
