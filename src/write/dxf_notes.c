/* Texts and solid shapes as DXF entities. */
#include "base/utf8.h"
#include "drawing/text/layout.h"
#include "write/dxf_file.h"

#include <string.h>

enum { LONGEST_VALUE = 250 }; /* bytes of a string in one group */

static void begin_note(dxf_file *dxf, const char *type, size_t owner, burin_layer layer) {
    dxf_begin_entity(dxf, type, owner);
    print_format(dxf->out, "8\n%s\n6\nContinuous\n", burin_layer_name(layer));
}

static void put_place(dxf_file *dxf, int code, vec2 point) {
    vec2 at = paper_place(dxf->job, point);
    dxf_number(dxf, code, at.x);
    dxf_number(dxf, code + 10, at.y);
    dxf_number(dxf, code + 20, 0);
}

static const char *style_of(const char *string) {
    const uint32_t last_in_latin_1 = 0xFF, diameter_sign = 0x2300;
    while (*string) {
        uint32_t letter = utf8_next(&string);
        if (letter > last_in_latin_1 && letter != diameter_sign)
            return DXF_STYLE_BEYOND_LATIN_1;
    }
    return "Standard";
}

/* TEXT, which more programs read, has no sure way to escape these codes. */
static bool needs_mtext(const char *string) {
    return strstr(string, "%%") || strstr(string, "\\U+") || strstr(string, "\\M+") ||
           strchr(string, '^') || strlen(string) > LONGEST_VALUE;
}

/* What stands for the character at `at`, if it cannot stand for itself. An empty group keeps two
 * characters from being read as one code. */
static const char *mtext_escape(const char *at) {
    switch (*at) {
    case '\\':
        return at[1] == 'U' || at[1] == 'M' ? "\\\\{}" : "\\\\";
    case '{':
        return "\\{";
    case '}':
        return "\\}";
    case '^':
        return "^ ";
    default:
        return at[0] == '%' && at[1] == '%' ? "%{}" : NULL;
    }
}

/* In pieces, of which the last has another code. None ends inside a character or an escape. */
static void put_mtext_string(printer *out, const char *string) {
    char piece[LONGEST_VALUE + 1];
    size_t used = 0;
    for (const char *at = string, *next = string; *at; at = next) {
        utf8_next(&next);
        const char *escape = mtext_escape(at);
        size_t length = escape ? strlen(escape) : (size_t)(next - at);
        if (used + length > LONGEST_VALUE) {
            print_format(out, "3\n%.*s\n", (int)used, piece);
            used = 0;
        }
        for (size_t i = 0; i < length; i++)
            piece[used++] = (escape ? escape : at)[i];
    }
    print_format(out, "1\n%.*s\n", (int)used, piece);
}

/* It hangs from the top of its capitals, and has no width at which to wrap. */
static void put_mtext(dxf_file *dxf, const burin_text *text) {
    const int top_left = 1;
    text_frame frame = text_frame_of(text);
    vec2 way = vec2_unit(frame.along);
    print_text(dxf->out, "100\nAcDbMText\n");
    put_place(dxf, 10,
              vec2_step(text_baseline_point(text, text_aligned_share(text)), vec2_unit(frame.up),
                        text->height));
    dxf_number(dxf, 40, text->height * dxf->job->drawing->unit);
    print_format(dxf->out, "41\n0\n71\n%d\n", top_left + (int)text->align);
    put_mtext_string(dxf->out, text->string);
    print_format(dxf->out, "7\n%s\n11\n%s\n21\n%s\n31\n0\n", style_of(text->string),
                 precise_decimal_from(way.x).text, precise_decimal_from(-way.y).text);
}

/* It keeps its alignment, so that it stays in place in a reader with another font. */
static void put_plain_text(dxf_file *dxf, const burin_text *text) {
    print_text(dxf->out, "100\nAcDbText\n");
    put_place(dxf, 10, text_baseline_point(text, 0));
    dxf_number(dxf, 40, text->height * dxf->job->drawing->unit);
    print_format(dxf->out, "1\n%s\n", text->string);
    dxf_number(dxf, 50, text->angle);
    print_format(dxf->out, "7\n%s\n72\n%d\n", style_of(text->string), (int)text->align);
    put_place(dxf, 11, text_baseline_point(text, text_aligned_share(text)));
    print_text(dxf->out, "100\nAcDbText\n");
}

void dxf_put_text(dxf_file *dxf, size_t owner, burin_layer layer, const burin_text *text) {
    bool is_mtext = needs_mtext(text->string);
    begin_note(dxf, is_mtext ? "MTEXT" : "TEXT", owner, layer);
    (is_mtext ? put_mtext : put_plain_text)(dxf, text);
}

/* A fan of SOLIDs, whose four corners go in a zigzag. A triangle repeats its last. */
void dxf_put_solid(dxf_file *dxf, size_t owner, burin_layer layer, const solid_shape *solid) {
    for (size_t i = 1; i + 1 < solid->count; i += 2) {
        begin_note(dxf, "SOLID", owner, layer);
        print_text(dxf->out, "100\nAcDbTrace\n");
        put_place(dxf, 10, solid->corners[0]);
        put_place(dxf, 11, solid->corners[i]);
        put_place(dxf, 12, solid->corners[i + 2 < solid->count ? i + 2 : i + 1]);
        put_place(dxf, 13, solid->corners[i + 1]);
    }
}

void dxf_put_notes(dxf_file *dxf, const path_group *group) {
    annotations notes = group_notes(dxf->job, group);
    for (size_t i = 0; i < notes.solids.count; i++)
        dxf_put_solid(dxf, DXF_MODEL_SPACE, group->layer, &notes.solids.items[i]);
    for (size_t i = 0; i < notes.texts.count; i++)
        dxf_put_text(dxf, DXF_MODEL_SPACE, group->layer, &notes.texts.items[i]);
}
