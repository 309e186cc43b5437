#include "compose/paper/paper.h"

#include "base/context.h"
#include "base/options.h"
#include "scene/views/view.h"

#include <stdio.h>
#include <string.h>

/* Keeps a rounding error from refusing what fits exactly. */
static const double ROUNDING = 1 + 1e-9;
static const double WIDEST_RATIO = 1e12;

static const burin_paper paper_defaults = {
    .size = sizeof paper_defaults, .width = 297, .height = 210, .margin = 10};
DEFINE_DEFAULTS(burin_paper, paper_defaults)

typedef struct named_size {
    const char *name;
    double longer, shorter;
} named_size;

#define INCHES(longer, shorter) 25.4 * (longer), 25.4 * (shorter)
static const named_size named_sizes[] = {{"a0", 1189, 841},
                                         {"a1", 841, 594},
                                         {"a2", 594, 420},
                                         {"a3", 420, 297},
                                         {"a4", 297, 210},
                                         {"a5", 210, 148},
                                         {"a6", 148, 105},
                                         {"b0", 1414, 1000},
                                         {"b1", 1000, 707},
                                         {"b2", 707, 500},
                                         {"b3", 500, 353},
                                         {"b4", 353, 250},
                                         {"b5", 250, 176},
                                         {"b6", 176, 125},
                                         {"letter", INCHES(11, 8.5)},
                                         {"legal", INCHES(14, 8.5)},
                                         {"tabloid", INCHES(17, 11)},
                                         {"ansi-a", INCHES(11, 8.5)},
                                         {"ansi-b", INCHES(17, 11)},
                                         {"ansi-c", INCHES(22, 17)},
                                         {"ansi-d", INCHES(34, 22)},
                                         {"ansi-e", INCHES(44, 34)},
                                         {"arch-a", INCHES(12, 9)},
                                         {"arch-b", INCHES(18, 12)},
                                         {"arch-c", INCHES(24, 18)},
                                         {"arch-d", INCHES(36, 24)},
                                         {"arch-e", INCHES(48, 36)}};

/* Unlike strncasecmp, it ignores the locale. */
static bool starts_with(const char *text, const char *word) {
    for (; *word; text++, word++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *word)
            return false;
    return true;
}

static bool is_word(const char *text, const char *word) {
    return starts_with(text, word) && strlen(text) == strlen(word);
}

burin_status burin_paper_from_name(burin_context *context, const char *name, burin_paper *paper) {
    REQUIRE(context, name);
    REQUIRE(context, paper);
    for (const named_size *size = named_sizes; size < named_sizes + COUNT_OF(named_sizes); size++) {
        if (!starts_with(name, size->name))
            continue;
        const char *rest = name + strlen(size->name);
        bool portrait = is_word(rest, "-portrait");
        if (*rest && !portrait && !is_word(rest, "-landscape"))
            continue;
        paper->width = portrait ? size->shorter : size->longer;
        paper->height = portrait ? size->longer : size->shorter;
        return BURIN_OK;
    }
    return FAIL(
        context, BURIN_ERROR_ARGUMENT,
        "there is no paper \"%s\": use A0 to A6, B0 to B6, letter, legal, tabloid, ansi-a to "
        "ansi-e or arch-a to arch-e, which -portrait may follow",
        name);
}

vec2 paper_room(const burin_paper *paper) {
    return vec2_scale((vec2){paper->width - 2 * paper->margin, paper->height - 2 * paper->margin},
                      1 / DRAWING_UNIT);
}

burin_status paper_read(burin_context *context, const burin_paper *given, burin_paper *paper) {
    const double longest = BURIN_MAX_SIDE * DRAWING_UNIT;
    *paper = paper_defaults;
    TRY(options_read(context, paper, given, "burin_paper"));
    if (!(paper->width > 0 && paper->width <= longest && paper->height > 0 &&
          paper->height <= longest))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a paper's sides must be above 0 and at most %d mm", (int)longest);
    if (!(paper->margin >= 0 && lesser(paper_room(paper).x, paper_room(paper).y) >= 1))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the margin must be 0 or more, and leave room on the paper");
    if (paper->scale != 0 && !(paper->scale >= 1 / WIDEST_RATIO && paper->scale <= WIDEST_RATIO))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a scale must be a ratio of positive numbers");
    return BURIN_OK;
}

double full_size_scale(const burin_scene *scene) {
    return (burin_scene_unit(scene) > 0 ? burin_scene_unit(scene) : 1) / DRAWING_UNIT;
}

double standard_scale(double limit) {
    double decade = pow(10, floor(log10(limit * ROUNDING))), leading = limit * ROUNDING / decade;
    return decade * (leading >= 5 ? 5 : leading >= 2 ? 2 : 1);
}

scale_text scale_as_ratio(double scale) {
    long long hundredths = llround(100 * lesser(greater(scale, 1 / scale), WIDEST_RATIO));
    scale_text ratio;
    int length = snprintf(ratio.text, sizeof ratio.text, "%s%lld.%02lld", scale < 1 ? "1:" : "",
                          hundredths / 100, hundredths % 100);
    length -= hundredths % 100 == 0 ? 3 : hundredths % 10 == 0;
    snprintf(ratio.text + length, sizeof ratio.text - (size_t)length, "%s", scale < 1 ? "" : ":1");
    return ratio;
}

static bool is_same_scale(double a, double b) { return a <= b * ROUNDING && b <= a * ROUNDING; }

scale_text paper_scale_text(const burin_paper *paper, double scale) {
    bool is_named = scale > 0 && (is_same_scale(scale, paper->scale) ||
                                  is_same_scale(scale, standard_scale(scale)));
    return is_named ? scale_as_ratio(scale) : (scale_text){"NTS"};
}

burin_status paper_check_scale(burin_context *context, const burin_paper *paper, double largest) {
    if (largest < 1 / WIDEST_RATIO || (paper->scale == 0 && largest > WIDEST_RATIO))
        return FAIL(context, BURIN_ERROR_LIMIT,
                    "the model's coordinates are too large or too small for any scale on paper");
    if (paper->scale <= largest * ROUNDING)
        return BURIN_OK;
    return FAIL(
        context, BURIN_ERROR_ARGUMENT,
        "at %s the drawing does not fit on %.0f x %.0f mm paper with %.0f mm margins: use %s, "
        "or larger paper, or check the model's units",
        scale_as_ratio(paper->scale).text, paper->width, paper->height, paper->margin,
        scale_as_ratio(standard_scale(largest)).text);
}

static burin_status check_projection(burin_context *context, const burin_paper *paper,
                                     burin_projection projection) {
    return paper->scale > 0 && projection != BURIN_PARALLEL
               ? FAIL(context, BURIN_ERROR_ARGUMENT, "a perspective view has no one scale")
               : BURIN_OK;
}

burin_status burin_camera_fit_paper(burin_context *context, const burin_scene *scene,
                                    const burin_paper *paper, burin_camera *camera) {
    REQUIRE(context, scene);
    REQUIRE(context, camera);
    burin_paper chosen;
    TRY(paper_read(context, paper, &chosen));
    TRY(check_projection(context, &chosen, camera->projection));
    camera->width = (int)paper_room(&chosen).x;
    camera->height = (int)paper_room(&chosen).y;
    if (chosen.scale > 0)
        camera->ortho_height = camera->height / (chosen.scale * full_size_scale(scene));
    return burin_camera_check(context, camera);
}

/* At which the paper holds what `filled` does. */
static double largest_scale(const burin_scene *scene, const burin_camera *filled) {
    return filled->height / filled->ortho_height / full_size_scale(scene);
}

/* At a scale that is too large for the shadow, the model must still fit. */
static burin_status frame_part_of_shadow(burin_context *context, const burin_scene *scene,
                                         const burin_paper *paper, burin_framing framing,
                                         burin_camera *camera) {
    scale_text whole = scale_as_ratio(standard_scale(largest_scale(scene, camera)));
    burin_light none = light_without_ground_shadow(scene);
    burin_framing alone = framing;
    alone.light = &none;
    alone.more_light_count = 0;
    TRY(burin_camera_frame(context, scene, &alone, camera));
    TRY(paper_check_scale(context, paper, largest_scale(scene, camera)));
    context_warn(context, "at %s the shadow runs off the paper; at %s it is whole",
                 scale_as_ratio(paper->scale).text, whole.text);
    framing.scale = paper->scale * full_size_scale(scene);
    return burin_camera_frame(context, scene, &framing, camera);
}

burin_status burin_camera_frame_on_paper(burin_context *context, const burin_scene *scene,
                                         const burin_paper *paper, const burin_framing *framing,
                                         burin_camera *camera) {
    REQUIRE(context, scene);
    REQUIRE(context, camera);
    burin_paper chosen;
    burin_framing filling = burin_framing_defaults();
    TRY(paper_read(context, paper, &chosen));
    TRY(options_read(context, &filling, framing, "burin_framing"));
    filling.width = (int)paper_room(&chosen).x;
    filling.height = (int)paper_room(&chosen).y;
    filling.margin = VIEW_PADDING / lesser(filling.width, filling.height);
    filling.scale = 0;
    TRY(check_projection(context, &chosen, filling.projection));
    TRY(burin_camera_frame(context, scene, &filling, camera));
    if (burin_scene_ground(scene) && chosen.scale > largest_scale(scene, camera) * ROUNDING)
        return frame_part_of_shadow(context, scene, &chosen, filling, camera);
    TRY(paper_check_scale(context, &chosen, largest_scale(scene, camera)));
    return burin_camera_fit_paper(context, scene, &chosen, camera);
}

burin_status burin_drawing_place(burin_context *context, burin_drawing *drawing,
                                 const burin_paper *paper) {
    REQUIRE(context, drawing);
    burin_paper chosen;
    TRY(paper_read(context, paper, &chosen));
    vec2 size = vec2_scale((vec2){chosen.width, chosen.height}, 1 / drawing->unit);
    if (drawing->size.x > size.x * ROUNDING || drawing->size.y > size.y * ROUNDING)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a drawing of %.0f x %.0f mm does not fit on %.0f x %.0f mm paper",
                    drawing->size.x * drawing->unit, drawing->size.y * drawing->unit, chosen.width,
                    chosen.height);
    drawing_move(drawing, vec2_scale(vec2_sub(size, drawing->size), 0.5));
    drawing->size = size;
    drawing->on_paper = true;
    return BURIN_OK;
}
