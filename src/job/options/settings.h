/* The options in force, as values. */
#ifndef JOB_OPTIONS_SETTINGS_H
#define JOB_OPTIONS_SETTINGS_H

#include "burin.h"
#include "job/options/formats.h"
#include "job/options/ids.h"
#include "job/options/page_values.h"
#include "scene/views/sun.h"

/* The looks of burin_look, and one more: the exact drawing that vector formats hold. */
typedef enum picture_look {
    LOOK_SHADED = BURIN_LOOK_SHADED,
    LOOK_INK = BURIN_LOOK_INK,
    LOOK_CLASSIC = BURIN_LOOK_CLASSIC,
    LOOK_DRAWING
} picture_look;

/* Bits, in the order of the choices of --fill. */
enum { FILL_NONE = 1, FILL_SHADOW = 2, FILL_FACES = 4 };

enum { PASS_COUNT = BURIN_PASS_SUN_HOURS + 1, COLOR_PASS_BIT = 1 << BURIN_PASS_COLOR };

typedef enum option_source { FROM_DEFAULT, FROM_STYLE, FROM_CALLER } option_source;

/* Grouped as the options are; there are too few of these for padding to matter. Texts point into
 * the job's own. */
typedef struct settings { /* NOLINT(clang-analyzer-optin.performance.Padding) */
    struct {
        const char *text;
        option_source source;
        bool is_given; /* by the caller or the style; a bare switch that is off is not */
    } options[OPTION_COUNT];
    unsigned traits;
    bool is_lenient;

    format_id format;
    picture_size size;
    int style;
    picture_look look;
    int quality;

    burin_up model_up;
    double unit;
    const char *only, *omit, *object_colors;
    bool ground, two_sided;
    double ground_level;
    cutting_plane section;

    double explode, explode_from;
    bool balloons;
    const char *highlight, *ghost;

    burin_framing framing;
    front_choice front;
    bool perspective;
    double ortho_height;
    burin_vec3 eye, target, up;
    picture_length margin;
    const char *camera_path;
    const burin_matrices *matrices; /* what that file holds; NULL until it is read */
    size_t listed_cameras;          /* if that is a list, with a camera for each frame; or else 0 */
    burin_vec3 light;
    sun_span sun;
    double sun_step;

    burin_draw_options draw;
    burin_render_options render;
    unsigned fills;
    picture_length hatch_spacing;
    unsigned passes; /* a bit for each burin_pass */
    bool smooth_normals;
    burin_normal_space normal_space;
    double depth_scale;

    LAYER_VALUES(picture_length) pen_widths;
    LAYER_VALUES(burin_color) pen_colors;
    LAYER_VALUES(dash_pattern) pen_dashes;
    LAYER_VALUES(int) pen_numbers;

    paper_size paper; /* with none given, the one that the scale needs: see page_size.h */
    double scale;
    burin_sheet_angle sheet;
    const char *title, *title_fields;
    bool scale_bar, north_arrow;
    double dots_per_inch;
    bool dimensions, in_inches;
    bool plot;
    burin_plot_options plotting;
    struct {
        const char *pen_up, *pen_down, *pen_change;
        double feed;
    } gcode;

    int frames;
    double frames_per_second;

    struct {
        uint64_t max_triangles, max_pixels, max_texture_pixels, max_unpacked_bytes;
        int max_node_depth;
        double max_import_seconds;
    } limits;
    const char *asset_root;
} settings;

/* Whether the caller or the style gave the option. */
static inline bool given(const settings *asked, option_id id) {
    return asked->options[id].is_given;
}

static inline bool given_by_caller(const settings *asked, option_id id) {
    return given(asked, id) && asked->options[id].source == FROM_CALLER;
}

#endif
