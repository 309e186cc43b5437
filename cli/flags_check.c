/* A flag that cannot be honoured is refused, or at least warned of. A style's flags are exempt,
 * since one style serves every format. */
#include "flags.h"

#include "advice.h"
#include "page.h"
#include "scan.h"

#include <string.h>

static outcome find_format(settings *asked) {
    if (!asked->output)
        return COMPLAIN(MISUSED, "draw needs -o FILE, such as -o part.svg or -o part.png");
    if (!asked->format)
        asked->format = format_of_path(asked->output);
    if (asked->format)
        return DONE;
    char known[ADVICE_CAPACITY];
    value_describe(&format_value, known);
    return COMPLAIN(MISUSED, "-o %s does not tell the format; use --format or an extension: %s",
                    asked->output, known);
}

static outcome find_batch_format(settings *asked) {
    if (!asked->output || strcmp(asked->output, "-") == 0)
        return COMPLAIN(MISUSED, "batch needs -o FOLDER, such as -o pictures");
    asked->batch.extension = asked->format ? asked->given[flag_index("format")].text : "png";
    return value_read(&format_value, "--format", asked->batch.extension, &asked->format);
}

static unsigned picture_traits(const settings *asked) {
    static const unsigned of_look[] = {[LOOK_SHADED] = TRAIT_SHADED,
                                       [LOOK_INK] = TRAIT_INK,
                                       [LOOK_CLASSIC] = TRAIT_CLASSIC,
                                       [LOOK_DRAWING] = TRAIT_DRAWING | TRAIT_RASTER_DRAWING};
    unsigned traits = TRAIT_DRAW | asked->format->traits;
    if (asked->plot || traits & TRAIT_PLOTTER)
        traits |= TRAIT_PLOTTED;
    if (traits & TRAIT_VECTOR)
        return traits | TRAIT_DRAWING;
    if (asked->passes != COLOR_PASS_BIT)
        traits |= TRAIT_DATA;
    return asked->passes & COLOR_PASS_BIT ? traits | of_look[asked->look]
                                          : traits & ~(unsigned)TRAIT_BACKGROUND;
}

static bool given_by_user(const settings *asked, size_t index) {
    return asked->given[index].text && !asked->given[index].by_style;
}

/* The first of `names` that the user gave, or NULL. */
static const char *first_given(const settings *asked, const char *const *names) {
    while (names && *names && !given_by_user(asked, flag_index(*names)))
        names++;
    return names ? *names : NULL;
}

static bool is_in_scope(const settings *asked, const flag *checked_flag, const char *text) {
    bool neutral = checked_flag->neutral && strcmp(text, checked_flag->neutral) == 0 &&
                   asked->traits & TRAIT_DRAW;
    return neutral || checked_flag->scope->traits & asked->traits;
}

bool flag_is_honoured(const settings *asked, size_t index) {
    const flag *checked_flag = &flags[index];
    return is_in_scope(asked, checked_flag, asked->given[index].text) &&
           (!checked_flag->needs || first_given(asked, checked_flag->needs)) &&
           !first_given(asked, checked_flag->excludes);
}

/* These only tune a picture, so a script may well pass them to every output that it makes. */
static bool may_be_idle(const char *name) {
    return find_name(NAMES("background", "shadows", "crease", "hidden", "merge-flush", "hatch",
                           "hatch-angle", "hatch-spacing", "aa", "edges"),
                     name) >= 0;
}

static outcome check_flag(const settings *asked, const flag *checked_flag, const char *text) {
    const char *name = checked_flag->name;
    if (!is_in_scope(asked, checked_flag, text)) {
        if (!(asked->traits & TRAIT_DRAW) || !may_be_idle(name))
            return COMPLAIN(MISUSED, "--%s applies only to %s", name, checked_flag->scope->words);
        if (!asked->quiet)
            say("warning: --%s does nothing here; it applies to %s", name,
                checked_flag->scope->words);
    }
    if (checked_flag->needs && !first_given(asked, checked_flag->needs))
        return COMPLAIN(MISUSED, "--%s means nothing without --%s. %s", name,
                        checked_flag->needs[0], checked_flag->help);
    const char *excluded = first_given(asked, checked_flag->excludes);
    if (excluded)
        return COMPLAIN(MISUSED, "--%s cannot be used with --%s", name, excluded);
    return DONE;
}

static outcome check_drawing(const settings *asked) {
    if (asked->traits & TRAIT_VECTOR && given(asked, "look") &&
        (asked->look == LOOK_SHADED || asked->look == LOOK_CLASSIC))
        return COMPLAIN(MISUSED, "the shaded and classic looks need a raster format, such as PNG");
    if (asked->traits & TRAIT_DRAWING && asked->render.method == BURIN_METHOD_CULL)
        return COMPLAIN(MISUSED, "--method cull applies only to pixels, not to drawings");
    const char *layer = first_given(asked, NAMES("hidden", "fill", "shadow-outline"));
    if (asked->traits & TRAIT_DRAWING && asked->render.method == BURIN_METHOD_PAINTER && layer)
        return COMPLAIN(MISUSED, "--method painter draws only whole faces, so --%s cannot apply",
                        layer);
    if (given(asked, "hatch-spacing") && asked->hatch_spacing.value == 0)
        return COMPLAIN(MISUSED, "--hatch-spacing must be above 0; --hatch none draws no hatching");
    return DONE;
}

static outcome check_picture(const settings *asked) {
    const file_format *format = asked->format;
    if (format->traits & TRAIT_RASTER && format->image == BURIN_IMAGE_JPEG &&
        asked->render.background.a < 255)
        return COMPLAIN(MISUSED, "JPEG cannot hold a transparent --background; use PNG or WebP");
    if (format->traits & TRAIT_RASTER && format->image == BURIN_IMAGE_GIF && asked->ground &&
        asked->look == LOOK_SHADED && asked->render.background.a == 0 && !asked->quiet)
        say("warning: GIF has no partly clear pixels, so --ground shows no shadow on a transparent "
            "--background");
    if (asked->traits & TRAIT_DATA && page_is_paper(asked))
        return COMPLAIN(MISUSED, "data passes cannot be laid out on paper; use --size");
    if (asked->saved_camera_path && page_is_paper(asked))
        return COMPLAIN(MISUSED, "--save-camera cannot describe paper; use --size");
    if (given(asked, "margin") && !page_is_paper(asked) &&
        first_given(asked, NAMES("eye", "ortho")))
        return COMPLAIN(MISUSED, "--margin cannot be used with --eye or --ortho, except on paper");
    const char *turn = first_given(asked, NAMES("orbit", "light-orbit"));
    if (turn && !given(asked, "frames") && !asked->quiet)
        say("warning: without --frames, --%s gives only the first frame, which is not turned",
            turn);
    return check_drawing(asked);
}

/* Each model's camera is named after the model. */
static outcome check_batch(const settings *asked) {
    const char *camera = asked->saved_camera_path;
    if (camera && (strchr(camera, '/') || strcmp(path_extension(camera), ".json") != 0))
        return COMPLAIN(MISUSED,
                        "in a batch, --save-camera takes a name that ends in .json and has "
                        "no folder, such as camera.json");
    return check_picture(asked);
}

/* The viewer can change its look, and saves in any format. */
static const unsigned possible_traits[COMMAND_COUNT] = {
    [COMMAND_DRAW] = ~(unsigned)(TRAIT_INFO | TRAIT_BATCH),
    [COMMAND_BATCH] = ~(unsigned)TRAIT_INFO,
    [COMMAND_INFO] = TRAIT_INFO,
    [COMMAND_VIEW] = ~(unsigned)(TRAIT_INFO | TRAIT_BATCH | TRAIT_PLOTTED)};

static bool is_only_for_files(const flag *checked_flag) {
    return find_name(NAMES("output", "format", "pass", "frames", "fps", "orbit", "light-orbit",
                           "save-camera", "stats", "paper", "scale", "sheet"),
                     checked_flag->name) >= 0;
}

bool flag_applies_to(const flag *checked_flag, command of) {
    return checked_flag->scope->traits & possible_traits[of] &&
           !(of == COMMAND_VIEW && is_only_for_files(checked_flag));
}

outcome flags_find_traits(command of, settings *asked) {
    asked->traits = possible_traits[of];
    if (of != COMMAND_DRAW && of != COMMAND_BATCH)
        return DONE;
    CHECK(of == COMMAND_DRAW ? find_format(asked) : find_batch_format(asked));
    asked->traits = picture_traits(asked) | (asked->traits & TRAIT_BATCH);
    return DONE;
}

outcome flags_check(command of, settings *asked) {
    if (asked->model_count == 0)
        return COMPLAIN(MISUSED, "no model is named; burin --help shows examples");
    CHECK(flags_find_traits(of, asked));
    for (size_t i = 0; i < flag_count; i++) {
        if (!given_by_user(asked, i))
            continue;
        if (of == COMMAND_VIEW && is_only_for_files(&flags[i]))
            return COMPLAIN(MISUSED,
                            "--%s applies only to burin draw, whose line the keys S and P print",
                            flags[i].name);
        CHECK(check_flag(asked, &flags[i], asked->given[i].text));
    }
    if (of == COMMAND_BATCH)
        return check_batch(asked);
    return of == COMMAND_DRAW ? check_picture(asked) : DONE;
}
