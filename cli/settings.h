/* Everything that a command line asks for. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include "commands.h"
#include "formats.h"

enum { FLAG_CAPACITY = 128 };

/* The looks of burin_look, and one more: the exact drawing that vector formats hold. */
typedef enum picture_look {
    LOOK_SHADED = BURIN_LOOK_SHADED,
    LOOK_INK = BURIN_LOOK_INK,
    LOOK_CLASSIC = BURIN_LOOK_CLASSIC,
    LOOK_DRAWING
} picture_look;

/* Bits, in the order of the choices of --fill. */
enum { FILL_NONE = 1, FILL_SHADOW = 2, FILL_FACES = 4 };

enum { PASS_COUNT = BURIN_PASS_OBJECT + 1, COLOR_PASS_BIT = 1 << BURIN_PASS_COLOR };

/* Grouped as the flags are; there are too few of these for padding to matter. */
typedef struct settings { /* NOLINT(clang-analyzer-optin.performance.Padding) */
    char *const *models;
    int model_count;
    unsigned traits;
    struct {
        const char *text; /* NULL if the flag was not given, or a rival came after it */
        bool by_style;
        uint64_t history; /* a digest of every value that it was given */
    } given[FLAG_CAPACITY];

    const char *output;
    const file_format *format;
    picture_size size;
    int style;
    picture_look look;
    int quality;

    burin_read_options read;
    burin_up model_up;
    double unit;
    const char *only, *omit;
    bool ground;
    cutting_plane section;

    burin_framing framing;
    bool perspective;
    double ortho_height;
    burin_vec3 eye, target, up;
    picture_length margin;
    const char *camera_path, *saved_camera_path;
    burin_vec3 light;
    burin_sun sun;

    burin_draw_options draw;
    burin_render_options render;
    unsigned fills;
    picture_length hatch_spacing;
    unsigned passes; /* a bit for each burin_pass */

    LAYER_VALUES(picture_length) pen_widths;
    LAYER_VALUES(burin_color) pen_colors;
    LAYER_VALUES(dash_pattern) pen_dashes;
    LAYER_VALUES(int) pen_numbers;
    burin_vector_options vector;

    paper_size paper;
    double scale;
    burin_sheet_angle sheet;
    double dots_per_inch;
    bool plot;
    burin_plot_options plotting;

    int frames;
    double frames_per_second;

    struct {
        const char *base, *match;
        const char *extension; /* of the pictures */
        batch_shard shard;
        bool force, report;
        double max_seconds;
        uint64_t max_memory; /* 0 if it was not given */
    } batch;

    uint64_t max_pixels;
    int threads;
    bool json, stats, quiet, help, version;
} settings;

/* Reads the words that follow `words[0]`, which it may reorder and goes on pointing into. Unless
 * they ask for help or the version, it also checks that they make sense together. */
outcome settings_parse(command of, int count, char **words, settings *asked);

/* The same with no such check. */
outcome settings_read(int count, char **words, settings *asked);

/* Whether the user or the style gave the flag called `name`. */
bool given(const settings *asked, const char *name);

#endif
