#include "compose/hours_legend.h"

#include "base/context.h"
#include "burin/raster.h"
#include "compose/paint.h"
#include "drawing/drawing.h"
#include "drawing/text/layout.h"

#include <stdio.h>

static const char TITLE[] = "Hours of sun";

/* In heights of the lettering. */
static const double STRIP = 4.2, BAR_TOP = 0.8, BAR_BOTTOM = 2, FIGURES = 2.6, GAP = 1.5;
static const double LONGEST_BAR = 36, SHORTEST_BAR = 8;

typedef struct legend {
    burin_context *context;
    const hours_scale *scale;
    double letter; /* the height of capitals */
    pixel_window strip, bar;
    drawing_layer *labels;
} legend;

static bool lay_out(legend *key, int width, int height) {
    const double usual_share = 0.05, least_letter = 7;
    double letter = greater(floor(usual_share * lesser(width, height) / STRIP), least_letter);
    double left = text_width(TITLE, letter) + 2 * GAP * letter;
    double length = lesser(LONGEST_BAR * letter, width - left - 2 * GAP * letter);
    int top = height - (int)(STRIP * letter);
    key->letter = letter;
    key->strip = (pixel_window){0, top, width, height};
    key->bar = (pixel_window){(int)left, top + (int)(BAR_TOP * letter), (int)(left + length),
                              top + (int)(BAR_BOTTOM * letter)};
    return length >= SHORTEST_BAR * letter && 4 * top >= 3 * height;
}

static void paint_strip(const legend *key, const burin_target *band) {
    const pixel_window *bar = &key->bar;
    for (int y = key->strip.top > band->top ? key->strip.top : band->top;
         y < band->top + band->rows; y++) {
        burin_color *row = band_colors(band, y);
        for (int x = 0; x < key->strip.right; x++) {
            double share = (x + 0.5 - bar->left) / (bar->right - bar->left);
            row[x] = window_holds(*bar, x, y) ? hours_color(key->scale, share * key->scale->most)
                                              : WHITE;
        }
    }
}

static burin_status add_text(const legend *key, const char *string, double x, double top,
                             burin_align align) {
    return layer_add_text(key->context, key->labels,
                          (burin_text){.string = string,
                                       .place = {x, round(key->strip.top + top * key->letter)},
                                       .height = key->letter,
                                       .align = align,
                                       .vertical_align = BURIN_ALIGN_TOP});
}

typedef struct figure {
    char text[32];
} figure;

/* To a tenth, below a hundred hours; to a hundredth, below one. */
static figure figure_of(double hours) {
    long hundredths = hours < 1     ? lround(hours * 100)
                      : hours < 100 ? 10 * lround(hours * 10)
                                    : 100 * lround(hours);
    figure made;
    int length =
        snprintf(made.text, sizeof made.text, "%ld.%02ld", hundredths / 100, hundredths % 100);
    made.text[length - (hundredths % 100 == 0 ? 3 : hundredths % 10 == 0)] = '\0';
    return made;
}

static burin_status add_tick(const legend *key, double hours) {
    double share = hours > 0 ? hours / key->scale->most : 0;
    double x = floor(mix(key->bar.left, key->bar.right - 1, share)) + 0.5;
    const vec2 ends[] = {{x, key->bar.bottom}, {x, key->bar.bottom + 0.35 * key->letter}};
    TRY(layer_add_path(key->context, key->labels,
                       (burin_path){.points = ends, .count = 2, .object = BURIN_NONE}));
    return add_text(key, figure_of(hours).text, x, FIGURES, BURIN_ALIGN_CENTER);
}

/* The least of the series 1, 2, 5, 10 that is no less than `least`. */
static double round_step(double least) {
    double decade = 0.01;
    while (5 * decade < least)
        decade *= 10;
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : 5);
}

static burin_status add_ticks(const legend *key) {
    double most = key->scale->most;
    double room = text_width(figure_of(most).text, key->letter) + GAP * key->letter;
    double least = most * room / (key->bar.right - key->bar.left), step = round_step(least);
    for (int i = 0; most > 0 && i * step <= most - 0.75 * least; i++)
        TRY(add_tick(key, i * step));
    return add_tick(key, most);
}

static burin_status add_lettering(const legend *key, const char *caption) {
    double gap = GAP * key->letter, right = key->strip.right - gap, top = BAR_TOP + 0.1;
    TRY(add_text(key, TITLE, gap, top, BURIN_ALIGN_LEFT));
    if (right - text_width(caption, key->letter) >= key->bar.right + gap)
        TRY(add_text(key, caption, right, top, BURIN_ALIGN_RIGHT));
    key->labels->pen.width = greater(1, round(key->letter / 12));
    return add_ticks(key);
}

burin_status hours_legend_paint(burin_context *context, const burin_camera *camera,
                                const hours_scale *scale, const char *caption,
                                const burin_target *band) {
    legend key = {context, scale, .letter = 0};
    if (!lay_out(&key, camera->width, camera->height) || band->top + band->rows <= key.strip.top)
        return BURIN_OK;
    paint_strip(&key, band);
    burin_drawing *lettering;
    TRY(drawing_create(context, NULL, (vec2){camera->width, camera->height}, &lettering));
    key.labels = &lettering->layers[BURIN_LAYER_LABELS];
    burin_raster_options raster = burin_raster_defaults();
    raster.overlay = true;
    burin_status status = add_lettering(&key, caption);
    if (status == BURIN_OK)
        status = burin_drawing_rasterize(context, lettering, &raster, band);
    burin_drawing_destroy(lettering);
    return status;
}
