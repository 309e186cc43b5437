#include "job/options/resolve.h"

#include "base/context.h"
#include "base/memory.h"
#include "job/options/advice.h"
#include "job/options/styles.h"
#include "job/options/table.h"

#include <stdio.h>
#include <string.h>

static void *field_of(settings *asked, option_id id) {
    return (char *)asked + option_rows[id].offset;
}

static bool is_switched_off(option_id id, const char *text) {
    bool is_on;
    return !option_rows[id].placeholder && value_parse(&switch_value, text, &is_on) && !is_on;
}

static bool are_alternatives(option_id a, option_id b) {
    return option_rows[a].topics & option_rows[b].topics;
}

static void unset(option_texts *texts, option_id id) {
    memory_free(texts->of[id]);
    texts->of[id] = NULL;
    if (id == OPTION_CAMERA) {
        memory_free(texts->cameras.items);
        texts->cameras = (camera_set){0};
    }
}

/* A later value for some layers leaves the others as they were. */
static char *text_to_keep(burin_context *context, const char *earlier, option_id id,
                          const char *text) {
    if (!earlier || option_rows[id].kind->type != BURIN_OPTION_PER_LAYER)
        return memory_copy_text(context, text);
    size_t size = strlen(earlier) + strlen(text) + sizeof ",";
    char *both = memory_alloc(context, size, 1);
    if (both)
        snprintf(both, size, "%s,%s", earlier, text);
    return both;
}

burin_status option_texts_set(burin_context *context, option_texts *texts, option_id id,
                              const char *text) {
    if (!text) {
        unset(texts, id);
        return BURIN_OK;
    }
    settings trial = {0};
    TRY(value_read(context, option_rows[id].kind, option_rows[id].name, text,
                   field_of(&trial, id)));
    char *kept = text_to_keep(context, texts->of[id], id, text);
    if (!kept)
        return BURIN_ERROR_MEMORY;
    bool displaces = !is_switched_off(id, kept);
    for (option_id other = OPTION_NONE + 1; other < OPTION_COUNT; other++)
        if (other == id || (displaces && are_alternatives(id, other)))
            unset(texts, other);
    texts->of[id] = kept;
    return BURIN_OK;
}

burin_status option_texts_copy(burin_context *context, option_texts *to, const option_texts *from) {
    option_texts made = {.cameras = from->cameras};
    if (made.cameras.items) {
        made.cameras.items =
            memory_copy(context, from->cameras.items, from->cameras.count, sizeof(burin_matrices));
        if (!made.cameras.items)
            return BURIN_ERROR_MEMORY;
    }
    for (option_id id = OPTION_NONE + 1; id < OPTION_COUNT; id++) {
        made.of[id] = from->of[id] ? memory_copy_text(context, from->of[id]) : NULL;
        if (from->of[id] && !made.of[id]) {
            option_texts_free(&made);
            return BURIN_ERROR_MEMORY;
        }
    }
    option_texts_free(to);
    *to = made;
    return BURIN_OK;
}

void option_texts_free(option_texts *texts) {
    for (option_id id = OPTION_NONE + 1; id < OPTION_COUNT; id++)
        unset(texts, id);
}

/* Every text here has been parsed before: a caller's when it was set, and the rest by a test. */
static void apply(settings *asked, option_id id, const char *text, option_source source) {
    if (!text)
        return;
    bool is_given = source != FROM_DEFAULT && !is_switched_off(id, text);
    for (option_id other = OPTION_NONE + 1; is_given && other < OPTION_COUNT; other++) {
        if (are_alternatives(id, other) && given(asked, other)) {
            asked->options[other].text = NULL;
            asked->options[other].is_given = false;
        }
    }
    asked->options[id].text = text;
    asked->options[id].source = source;
    asked->options[id].is_given = is_given;
    value_parse(option_rows[id].kind, text, field_of(asked, id));
}

static unsigned output_traits(const settings *asked) {
    static const unsigned of_look[] = {[LOOK_SHADED] = TRAIT_SHADED,
                                       [LOOK_INK] = TRAIT_INK,
                                       [LOOK_CLASSIC] = TRAIT_CLASSIC,
                                       [LOOK_DRAWING] = TRAIT_DRAWING | TRAIT_RASTER_DRAWING};
    unsigned traits = file_formats[asked->format].traits | (asked->plot ? TRAIT_PLOTTED : 0);
    if (traits & TRAIT_VECTOR)
        return traits | TRAIT_DRAWING;
    if (asked->passes != COLOR_PASS_BIT)
        traits |= TRAIT_DATA;
    if (asked->passes & 1U << BURIN_PASS_NORMAL)
        traits |= TRAIT_NORMALS;
    if (asked->passes & 1U << BURIN_PASS_DEPTH && asked->format == FORMAT_PNG)
        traits |= TRAIT_DEPTH_PNG;
    return asked->passes & COLOR_PASS_BIT ? traits | of_look[asked->look]
                                          : traits & ~(unsigned)TRAIT_BACKGROUND;
}

static void apply_all(const option_texts *texts, format_id format, settings *asked) {
    *asked = (settings){.framing = burin_framing_defaults(),
                        .sun.start = burin_sun_defaults(),
                        .draw = burin_draw_defaults(),
                        .render = burin_render_defaults(),
                        .plotting = burin_plot_defaults()};
    for (option_id id = OPTION_NONE + 1; id < OPTION_COUNT; id++)
        apply(asked, id, option_rows[id].default_value, FROM_DEFAULT);
    const style *chosen = style_named(texts->of[OPTION_STYLE]);
    for (size_t i = 0; chosen && chosen->values[i].id != OPTION_NONE; i++)
        apply(asked, chosen->values[i].id, chosen->values[i].text, FROM_STYLE);
    for (option_id id = OPTION_NONE + 1; id < OPTION_COUNT; id++)
        apply(asked, id, texts->of[id], FROM_CALLER);
    asked->draw.by_angle = given(asked, OPTION_CREASE);
    asked->format = format;
    asked->traits = output_traits(asked);
}

bool option_is_idle(const settings *asked, option_id id) {
    const option_row *row = &option_rows[id];
    return !(row->scope->traits & asked->traits) &&
           !(row->neutral && strcmp(asked->options[id].text, row->neutral) == 0);
}

/* What only pixels have gives way to the ordinary drawing. */
static void leave_out_idle(const settings *asked, option_texts *kept) {
    for (option_id id = OPTION_NONE + 1; id < OPTION_COUNT; id++)
        if (kept->of[id] && option_is_idle(asked, id))
            kept->of[id] = NULL;
    if (asked->traits & TRAIT_DRAWING && asked->render.method == BURIN_METHOD_CULL)
        kept->of[OPTION_METHOD] = NULL;
    if (!(asked->traits & TRAIT_VECTOR) || asked->look == LOOK_DRAWING)
        return;
    if (asked->options[OPTION_LOOK].source == FROM_STYLE && asked->look != LOOK_INK)
        kept->of[OPTION_STYLE] = NULL;
    kept->of[OPTION_LOOK] = NULL;
}

void settings_resolve(const option_texts *texts, format_id format, bool is_lenient,
                      settings *asked) {
    apply_all(texts, format, asked);
    /* Leaving one option out can make another idle. */
    for (option_texts kept = *texts; is_lenient;) {
        option_texts before = kept;
        leave_out_idle(asked, &kept);
        if (memcmp(before.of, kept.of, sizeof kept.of) == 0)
            break;
        apply_all(&kept, format, asked);
    }
    asked->is_lenient = is_lenient;
    asked->matrices = texts->cameras.items;
    asked->listed_cameras = *texts->cameras.listed ? texts->cameras.count : 0;
    if (asked->listed_cameras && !given(asked, OPTION_FRAMES))
        apply(asked, OPTION_FRAMES, texts->cameras.listed, FROM_CALLER);
}
