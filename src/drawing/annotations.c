#include "drawing/annotations.h"

#include "base/angles.h"
#include "base/context.h"
#include "base/utf8.h"
#include "drawing/text/font.h"

#include <string.h>

solid_shape solid_arrowhead(vec2 tip, vec2 way, double length) {
    vec2 along = vec2_unit(way), across = {-along.y, along.x};
    vec2 base = vec2_step(tip, along, -length);
    return (solid_shape){
        {tip, vec2_step(base, across, length / 6), vec2_step(base, across, -length / 6)}, 3};
}

solid_shape solid_dot(vec2 centre, double radius) {
    solid_shape dot = {.count = SOLID_MOST_CORNERS};
    for (int i = 0; i < SOLID_MOST_CORNERS; i++)
        dot.corners[i] = vec2_step(centre, vec2_at_angle(360.0 * i / SOLID_MOST_CORNERS), radius);
    return dot;
}

static burin_status check_string(burin_context *context, const char *string) {
    if (strlen(string) > TEXT_MOST_BYTES)
        return FAIL(context, BURIN_ERROR_LIMIT, "a text may have at most %d bytes",
                    TEXT_MOST_BYTES);
    size_t valid = utf8_valid_length(string);
    if (string[valid])
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a text is not UTF-8: it has the byte 0x%02X after \"%.*s\"",
                    (unsigned char)string[valid], (int)valid, string);
    return BURIN_OK;
}

/* U+FFFE and U+FFFF are no characters, and XML cannot hold them. */
static bool is_control(uint32_t letter) {
    return letter < ' ' || (letter >= 0x7F && letter < 0xA0) || letter == 0xFFFE ||
           letter == 0xFFFF;
}

static void blank_controls(char *string) {
    char *end = string;
    for (const char *next = string; *next;) {
        const char *start = next;
        if (is_control(utf8_next(&next)))
            *end++ = ' ';
        else
            while (start < next)
                *end++ = *start++;
    }
    *end = '\0';
}

static burin_status add_copy(burin_context *context, annotations *notes, burin_text text) {
    TRY(ARRAY_RESERVE(context, &notes->texts, notes->texts.count + 1));
    char *copy = memory_copy_text(context, text.string);
    if (!copy)
        return BURIN_ERROR_MEMORY;
    blank_controls(copy);
    text.size = sizeof text;
    text.string = copy;
    notes->texts.items[notes->texts.count++] = text;
    return BURIN_OK;
}

/* The first letter that the font lacks, or 0. */
static uint32_t first_missing(const char *string) {
    while (*string) {
        uint32_t letter = utf8_next(&string);
        if (!font_has(letter))
            return letter;
    }
    return 0;
}

/* In the last text. A layer has one warning, however long its list of names in another script. */
static void warn_of_missing_glyph(burin_context *context, const annotations *notes) {
    const char *string = notes->texts.items[notes->texts.count - 1].string;
    uint32_t letter = first_missing(string);
    for (size_t i = notes->texts.count - 1; letter && i-- > 0;)
        if (first_missing(notes->texts.items[i].string))
            return;
    if (!font_is_built_in())
        context_warn(context,
                     "this burin was built without fonts, so only SVG and DXF show text: "
                     "install fonts-liberation2 and hershey-fonts-data, and build it again");
    else if (letter)
        context_warn(context,
                     "the font has no glyph for U+%04X in \"%s\": SVG and DXF leave it to the "
                     "reader's fonts, and other formats show a box",
                     letter, string);
}

burin_status annotations_add_text(burin_context *context, annotations *notes, burin_text text) {
    if (!*text.string)
        return BURIN_OK;
    TRY(check_string(context, text.string));
    TRY(add_copy(context, notes, text));
    warn_of_missing_glyph(context, notes);
    return BURIN_OK;
}

burin_status annotations_add_solid(burin_context *context, annotations *notes, solid_shape solid) {
    return ARRAY_PUSH(context, &notes->solids, solid);
}

burin_status annotations_add_all(burin_context *context, annotations *notes,
                                 const annotations *source) {
    for (size_t i = 0; i < source->texts.count; i++)
        TRY(add_copy(context, notes, source->texts.items[i]));
    for (size_t i = 0; i < source->solids.count; i++)
        TRY(annotations_add_solid(context, notes, source->solids.items[i]));
    return BURIN_OK;
}

void annotations_move(annotations *notes, vec2 offset) {
    for (size_t i = 0; i < notes->texts.count; i++)
        notes->texts.items[i].place = vec2_add(notes->texts.items[i].place, offset);
    for (size_t i = 0; i < notes->solids.count; i++) {
        solid_shape *solid = &notes->solids.items[i];
        for (size_t j = 0; j < solid->count; j++)
            solid->corners[j] = vec2_add(solid->corners[j], offset);
    }
}

void annotations_free(annotations *notes) {
    for (size_t i = 0; i < notes->texts.count; i++)
        memory_free((char *)notes->texts.items[i].string);
    ARRAY_FREE(&notes->texts);
    ARRAY_FREE(&notes->solids);
}
