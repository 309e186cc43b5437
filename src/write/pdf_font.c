#include "write/pdf_font.h"

#include "base/context.h"
#include "base/search.h"
#include "base/utf8.h"
#include "drawing/text/font.h"
#include "drawing/text/layout.h"
#include "write/truetype.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_LETTERS = 8000, RANGES_IN_A_BLOCK = 100, TAG_LENGTH = 6 }; /* limits of PDF 1.4 */

static int compare_letters(const void *first, const void *second) {
    const uint32_t *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

/* The place of the first letter that is not below this one. */
static size_t place_of(const index_array *letters, uint32_t letter) {
    return lower_bound(&letter, letters->items, letters->count, sizeof letter, compare_letters);
}

static burin_status add_letter(burin_context *context, index_array *letters, uint32_t letter) {
    size_t place = place_of(letters, letter);
    if (place < letters->count && letters->items[place] == letter)
        return BURIN_OK;
    if (letters->count > MOST_LETTERS)
        return FAIL(context, BURIN_ERROR_LIMIT, "a PDF may have at most %d different letters",
                    MOST_LETTERS);
    TRY(ARRAY_PUSH(context, letters, letter));
    memmove(letters->items + place + 1, letters->items + place,
            (letters->count - 1 - place) * sizeof letter);
    letters->items[place] = letter;
    return BURIN_OK;
}

static burin_status find_letters(const vector_job *job, index_array *letters) {
    TRY(add_letter(job->out.context, letters, 0));
    for (size_t group = 0; group < job->groups.count; group++) {
        annotations notes = group_notes(job, &job->groups.items[group]);
        for (size_t i = 0; i < notes.texts.count; i++)
            for (const char *next = notes.texts.items[i].string; *next;)
                TRY(add_letter(job->out.context, letters, utf8_next(&next)));
    }
    return BURIN_OK;
}

/* libharu takes a NULL value for an earlier error, but not a NULL dictionary or array. */
typedef struct font_objects {
    HPDF_Dict font, glyphs, descriptor, file, to_unicode;
} font_objects;

static HPDF_Dict new_dictionary(const hpdf_table *call, HPDF_Doc document, const char *type) {
    HPDF_Dict made = call->HPDF_Dict_New(document->mmgr);
    if (!made || call->HPDF_Xref_Add(document->xref, made) != HPDF_OK)
        return NULL;
    call->HPDF_Dict_AddName(made, "Type", type);
    return made;
}

static HPDF_Dict new_stream(const hpdf_table *call, HPDF_Doc document) {
    HPDF_Dict made = call->HPDF_DictStream_New(document->mmgr, document->xref);
    if (made)
        made->filter = HPDF_STREAM_FILTER_FLATE_DECODE;
    return made;
}

static HPDF_Array add_array(const hpdf_table *call, HPDF_Dict owner, const char *key) {
    HPDF_Array made = call->HPDF_Array_New(owner->mmgr);
    return call->HPDF_Dict_Add(owner, key, made) == HPDF_OK ? made : NULL;
}

static float in_thousandths(int length) { return (float)length * 1000 / FONT_EM; }

/* A subset's name starts with six capitals, which tell it from other subsets. */
static void name_font(const hpdf_table *call, const font_objects *made,
                      const index_array *letters) {
    char name[] = "AAAAAA+LiberationSans";
    uint32_t hash = 0;
    for (size_t i = 0; i < letters->count; i++)
        hash = (hash ^ letters->items[i]) * 16777619U;
    for (int i = 0; i < TAG_LENGTH; i++, hash /= 26)
        name[i] = (char)('A' + hash % 26);
    call->HPDF_Dict_AddName(made->font, "BaseFont", name);
    call->HPDF_Dict_AddName(made->glyphs, "BaseFont", name);
    call->HPDF_Dict_AddName(made->descriptor, "FontName", name);
}

static void describe(const hpdf_table *call, const font_objects *made) {
    const int symbolic = 4, stem_width = 90;
    HPDF_Box bounds = {-1000, -1000, 2000, 2000};
    HPDF_Dict descriptor = made->descriptor;
    call->HPDF_Dict_AddNumber(descriptor, "Flags", symbolic);
    call->HPDF_Dict_Add(descriptor, "FontBBox", call->HPDF_Box_Array_New(descriptor->mmgr, bounds));
    call->HPDF_Dict_AddNumber(descriptor, "ItalicAngle", 0);
    call->HPDF_Dict_AddReal(descriptor, "Ascent", in_thousandths(FONT_ASCENT));
    call->HPDF_Dict_AddReal(descriptor, "Descent", in_thousandths(FONT_DESCENT));
    call->HPDF_Dict_AddReal(descriptor, "CapHeight", in_thousandths(FONT_CAP_HEIGHT));
    call->HPDF_Dict_AddNumber(descriptor, "StemV", stem_width);
    call->HPDF_Dict_Add(descriptor, "FontFile2", made->file);
}

static void add_widths(const hpdf_table *call, HPDF_Dict glyphs, const index_array *letters) {
    HPDF_Array runs = add_array(call, glyphs, "W");
    if (!runs)
        return;
    call->HPDF_Array_AddNumber(runs, 0);
    HPDF_Array widths = call->HPDF_Array_New(glyphs->mmgr);
    if (call->HPDF_Array_Add(runs, widths) != HPDF_OK)
        return;
    for (size_t i = 0; i < letters->count; i++)
        call->HPDF_Array_AddReal(widths, in_thousandths(font_glyph_of(letters->items[i])->advance));
}

static void add_glyphs(const hpdf_table *call, const font_objects *made) {
    HPDF_Dict glyphs = made->glyphs, system = call->HPDF_Dict_New(glyphs->mmgr);
    if (call->HPDF_Dict_Add(glyphs, "CIDSystemInfo", system) != HPDF_OK)
        return;
    call->HPDF_Dict_Add(system, "Registry", call->HPDF_String_New(glyphs->mmgr, "Adobe", NULL));
    call->HPDF_Dict_Add(system, "Ordering", call->HPDF_String_New(glyphs->mmgr, "Identity", NULL));
    call->HPDF_Dict_AddNumber(system, "Supplement", 0);
    call->HPDF_Dict_AddName(glyphs, "Subtype", "CIDFontType2");
    call->HPDF_Dict_AddName(glyphs, "CIDToGIDMap", "Identity");
    call->HPDF_Dict_Add(glyphs, "FontDescriptor", made->descriptor);
    HPDF_Array descendants = add_array(call, made->font, "DescendantFonts");
    if (descendants)
        call->HPDF_Array_Add(descendants, glyphs);
}

__attribute__((format(printf, 3, 4))) static void
stream_format(const hpdf_table *call, HPDF_Stream stream, const char *format, ...) {
    char piece[256];
    va_list values;
    va_start(values, format);
    vsnprintf(piece, sizeof piece, format, values);
    va_end(values);
    call->HPDF_Stream_WriteStr(stream, piece);
}

/* From a code to its letter in UTF-16. */
static void put_mapping(const hpdf_table *call, HPDF_Stream stream, size_t code, uint32_t letter) {
    if (letter <= 0xFFFF)
        stream_format(call, stream, "<%04zX> <%04X>\n", code, letter);
    else
        stream_format(call, stream, "<%04zX> <%04X%04X>\n", code,
                      0xD800 + ((letter - 0x10000) >> 10), 0xDC00 + (letter & 0x3FF));
}

/* This is what lets a text be searched and copied, even where a glyph is missing. */
static void put_to_unicode(const hpdf_table *call, HPDF_Stream stream, const index_array *letters) {
    call->HPDF_Stream_WriteStr(
        stream, "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
    for (size_t first = 1, end; first < letters->count; first = end) {
        end =
            first + RANGES_IN_A_BLOCK < letters->count ? first + RANGES_IN_A_BLOCK : letters->count;
        stream_format(call, stream, "%zu beginbfchar\n", end - first);
        for (size_t code = first; code < end; code++)
            put_mapping(call, stream, code, letters->items[code]);
        call->HPDF_Stream_WriteStr(stream, "endbfchar\n");
    }
    call->HPDF_Stream_WriteStr(
        stream, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");
}

static burin_status put_file(const hpdf_table *call, burin_context *context, HPDF_Dict file,
                             const index_array *letters) {
    font_bytes bytes = {0};
    burin_status status = truetype_make(context, letters, &bytes);
    if (status == BURIN_OK) {
        call->HPDF_Stream_Write(file->stream, bytes.items, (HPDF_UINT)bytes.count);
        call->HPDF_Dict_AddNumber(file, "Length1", (HPDF_INT32)bytes.count);
    }
    ARRAY_FREE(&bytes);
    return status;
}

static bool make_objects(const hpdf_table *call, HPDF_Doc document, font_objects *made) {
    made->font = new_dictionary(call, document, "Font");
    made->glyphs = new_dictionary(call, document, "Font");
    made->descriptor = new_dictionary(call, document, "FontDescriptor");
    made->file = new_stream(call, document);
    made->to_unicode = new_stream(call, document);
    return made->font && made->glyphs && made->descriptor && made->file && made->to_unicode;
}

burin_status pdf_font_embed(const vector_job *job, HPDF_Doc document, HPDF_Page page,
                            pdf_font *font) {
    const hpdf_table *call = font->call;
    font_objects made;
    TRY(find_letters(job, &font->letters));
    if (font->letters.count == 1 || !make_objects(call, document, &made))
        return BURIN_OK;
    call->HPDF_Dict_AddName(made.font, "Subtype", "Type0");
    call->HPDF_Dict_AddName(made.font, "Encoding", "Identity-H");
    call->HPDF_Dict_Add(made.font, "ToUnicode", made.to_unicode);
    name_font(call, &made, &font->letters);
    describe(call, &made);
    add_glyphs(call, &made);
    add_widths(call, made.glyphs, &font->letters);
    put_to_unicode(call, made.to_unicode->stream, &font->letters);
    font->name = call->HPDF_Page_GetLocalFontName(page, made.font);
    return put_file(call, job->out.context, made.file, &font->letters);
}

void pdf_font_show(const vector_job *job, HPDF_Page page, const pdf_font *font,
                   const burin_text *text) {
    const hpdf_table *call = font->call;
    HPDF_Stream stream = ((HPDF_PageAttr)page->attr)->stream;
    text_frame frame = text_frame_of(text);
    vec2 way = vec2_unit(frame.along);
    vec2 at = vec2_scale(paper_place(job, frame.origin), PDF_POINTS_A_MILLIMETRE);
    double size = text_font_size(text) * job->drawing->unit * PDF_POINTS_A_MILLIMETRE;
    decimal cosine = precise_decimal_from(way.x);
    stream_format(call, stream, "BT\n/%s %s Tf\n%s %s %s %s %s %s Tm\n<", font->name,
                  decimal_from(size).text, cosine.text, precise_decimal_from(-way.y).text,
                  precise_decimal_from(way.y).text, cosine.text, decimal_from(at.x).text,
                  decimal_from(at.y).text);
    for (const char *next = text->string; *next;)
        stream_format(call, stream, "%04zX", place_of(&font->letters, utf8_next(&next)));
    call->HPDF_Stream_WriteStr(stream, "> Tj\nET\n");
}
