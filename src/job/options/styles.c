#include "job/options/styles.h"

#include "base/array.h"
#include "job/options/values.h"

const char *const style_names[] = {"shaded",  "ink",       "classic",   "technical",
                                   "patent",  "architect", "engraving", "poster",
                                   "plotter", "manual",    "studio",    NULL};

#define VALUES(...) ((const option_value[]){__VA_ARGS__, {OPTION_NONE, NULL}})

/* clang-format off */
static const style styles[COUNT_OF(style_names) - 1] = {
    {"Smooth shading and shadows in pixels: the default for raster formats.",
     VALUES({OPTION_LOOK, "shaded"})},
    {"Black lines and hatched shadows on white, for print and e-paper.",
     VALUES({OPTION_LOOK, "ink"}, {OPTION_HATCH, "shadow"})},
    {"One-bit outlines, and a patterned seed fill of the faces turned from the light.",
     VALUES({OPTION_LOOK, "classic"})},
    {"Engineering lines of 0.5 and 0.25 mm, with hidden ones dashed, and no shading.",
     VALUES({OPTION_LOOK, "drawing"}, {OPTION_HATCH, "none"}, {OPTION_HIDDEN, "dashed"},
            {OPTION_PEN_WIDTH, "0.25mm,visible=0.5mm,contour=0.5mm"},
            {OPTION_PEN_DASH, "hidden=12:3"})},
    {"Black only, with thin spaced shading lit from the upper left, and no cast shadows.",
     VALUES({OPTION_LOOK, "drawing"}, {OPTION_HATCH, "surface"}, {OPTION_HATCH_SPACING, "1.5mm"},
            {OPTION_SHADOWS, "off"}, {OPTION_LIGHT_IN_VIEW, "-1,1,1"},
            {OPTION_PEN_COLOR, "black"},
            {OPTION_PEN_WIDTH, "0.2mm,form=0.3mm,visible=0.35mm,contour=0.5mm"})},
    {"Filled shadows and solid cuts. In an elevation, a depth p throws a shadow p across and p down; "
     "in a section, less, so that rooms stay light.",
     VALUES({OPTION_LOOK, "drawing"}, {OPTION_FILL, "shadow"}, {OPTION_GROUND, "on"},
            {OPTION_LIGHT_IN_VIEW, "-1,1,1"}, {OPTION_PEN_COLOR, "section=222"},
            {OPTION_PEN_WIDTH, "visible=85%,section-hatch=0"})},
    {"Close lines that wrap round the form, in sepia on cream.",
     VALUES({OPTION_LOOK, "drawing"}, {OPTION_HATCH, "surface"},
            {OPTION_PEN_WIDTH, "hatch=180%,tangent=150%,form=125%"},
            {OPTION_PEN_COLOR, "2b1d14"},
            {OPTION_BACKGROUND, "fbf5e6"})},
    {"Flat colour under bold outlines.",
     VALUES({OPTION_LOOK, "drawing"}, {OPTION_FILL, "faces,shadow"}, {OPTION_GROUND, "on"},
            {OPTION_COLOR, "ffb648"}, {OPTION_PEN_COLOR, "1c2033,shadow=32145a38"},
            {OPTION_PEN_WIDTH, "contour=140%"})},
    {"Solid strokes for one 0.3 mm pen, joined and ordered for short travel.",
     VALUES({OPTION_LOOK, "drawing"}, {OPTION_PLOT, "on"}, {OPTION_HATCH, "surface"},
            {OPTION_HATCH_SPACING, "1mm"}, {OPTION_PEN_WIDTH, "0.3mm"}, {OPTION_PEN_NUMBER, "1"})},
    {"Bold outlines, fine inner lines and no shading, for assembly instructions.",
     VALUES({OPTION_LOOK, "drawing"}, {OPTION_HATCH, "none"},
            {OPTION_PEN_WIDTH, "visible=80%,contour=95%,balloons=130%"},
            {OPTION_PEN_COLOR, "trails=333"})},
    {"For product listings: perspective, a large soft light and a contact shadow, on white.",
     VALUES({OPTION_LOOK, "shaded"}, {OPTION_FOV, "22"}, {OPTION_SKY, "on"}, {OPTION_GROUND, "on"},
            {OPTION_LIGHT_SIZE, "24"}, {OPTION_LIGHT_IN_VIEW, "-0.6,0.85,0.8"})},
};
/* clang-format on */

const style *style_named(const char *name) {
    int chosen;
    return name && value_parse(&CHOICE_OF(style_names), name, &chosen) ? &styles[chosen] : NULL;
}

const char *burin_style_help(const char *name) {
    const style *chosen = style_named(name);
    return chosen ? chosen->help : NULL;
}
