/* The fields are in the order of the OpenType specification. All are big-endian. */
#include "write/truetype.h"

#include "base/context.h"
#include "drawing/text/font.h"

#include <string.h>

enum { TABLE_COUNT = 6, DIRECTORY_BYTES = 12, ENTRY_BYTES = 16, ON_CURVE = 1 };

/* Every outline lies within these. */
enum { LEFT = -FONT_EM, BOTTOM = -FONT_EM, RIGHT = 2 * FONT_EM, TOP = 2 * FONT_EM };

/* After a failure it drops what it is given. */
typedef struct font_maker {
    burin_context *context;
    const index_array *letters;
    font_bytes *file;
    index_array glyph_ends; /* in the table of outlines */
    burin_status status;
} font_maker;

static void put_byte(font_maker *font, uint32_t value) {
    if (font->status == BURIN_OK)
        font->status = ARRAY_PUSH(font->context, font->file, (uint8_t)value);
}

static void put_words(font_maker *font, const int *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        put_byte(font, (uint32_t)words[i] >> 8);
        put_byte(font, (uint32_t)words[i]);
    }
}

#define PUT_WORDS(font, ...)                                                                       \
    put_words(font, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static void pad(font_maker *font) {
    while (font->status == BURIN_OK && font->file->count % 4 != 0)
        put_byte(font, 0);
}

static font_run outline_at(const font_maker *font, size_t glyph) {
    return glyph_outline(font_glyph_of(font->letters->items[glyph]));
}

typedef struct glyph_bounds {
    int left, bottom, right, top;
} glyph_bounds;

static glyph_bounds bounds_of(font_run outline) {
    glyph_bounds all = {RIGHT, TOP, LEFT, BOTTOM};
    for (const font_contour *own = outline.contours; own < outline.contours + outline.count; own++)
        for (size_t i = 0; i < own->count; i++) {
            font_point p = contour_point(own, i);
            all =
                (glyph_bounds){p.x < all.left ? p.x : all.left, p.y < all.bottom ? p.y : all.bottom,
                               p.x > all.right ? p.x : all.right, p.y > all.top ? p.y : all.top};
        }
    return outline.count > 0 ? all : (glyph_bounds){0};
}

/* Each as a step from the one before. */
static void put_coordinates(font_maker *font, font_run outline, bool is_y) {
    int last = 0;
    for (const font_contour *own = outline.contours; own < outline.contours + outline.count; own++)
        for (size_t i = 0; i < own->count; i++) {
            int value = is_y ? contour_point(own, i).y : contour_point(own, i).x;
            PUT_WORDS(font, value - last);
            last = value;
        }
}

static void put_glyph(font_maker *font, font_run outline) {
    glyph_bounds bounds = bounds_of(outline);
    PUT_WORDS(font, (int)outline.count, bounds.left, bounds.bottom, bounds.right, bounds.top);
    for (size_t i = 0, points = 0; i < outline.count; i++) {
        points += outline.contours[i].count;
        PUT_WORDS(font, (int)points - 1);
    }
    PUT_WORDS(font, 0); /* no hinting */
    for (const font_contour *own = outline.contours; own < outline.contours + outline.count; own++)
        for (size_t i = 0; i < own->count; i++)
            put_byte(font, contour_point(own, i).kind == FONT_CONTROL ? 0 : ON_CURVE);
    put_coordinates(font, outline, false);
    put_coordinates(font, outline, true);
    pad(font);
}

static void put_outlines(font_maker *font) {
    size_t start = font->file->count;
    for (size_t i = 0; i < font->letters->count && font->status == BURIN_OK; i++) {
        if (outline_at(font, i).count > 0)
            put_glyph(font, outline_at(font, i));
        if (font->status == BURIN_OK)
            font->status =
                ARRAY_PUSH(font->context, &font->glyph_ends, (uint32_t)(font->file->count - start));
    }
}

static void put_head(font_maker *font) {
    PUT_WORDS(font, 1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5);   /* versions, checksum, magic number */
    PUT_WORDS(font, 3, FONT_EM, 0, 0, 0, 0, 0, 0, 0, 0); /* flags, em, no dates */
    PUT_WORDS(font, LEFT, BOTTOM, RIGHT, TOP, 0, 8, 2);  /* bounds, style, least size, direction */
    PUT_WORDS(font, 1, 0);                               /* long offsets */
}

static void put_horizontal_head(font_maker *font) {
    PUT_WORDS(font, 1, 0, FONT_ASCENT, FONT_DESCENT, 0, RIGHT, LEFT, LEFT, RIGHT);
    PUT_WORDS(font, 1, 0, 0, 0, 0, 0, 0, 0, (int)font->letters->count); /* an upright caret */
}

static void put_metrics(font_maker *font) {
    for (size_t i = 0; i < font->letters->count; i++)
        PUT_WORDS(font, font_glyph_of(font->letters->items[i])->advance,
                  bounds_of(outline_at(font, i)).left);
}

static void put_locations(font_maker *font) {
    PUT_WORDS(font, 0, 0);
    for (size_t i = 0; i < font->glyph_ends.count; i++)
        PUT_WORDS(font, (int)(font->glyph_ends.items[i] >> 16), (int)font->glyph_ends.items[i]);
}

static void put_maxima(font_maker *font) {
    PUT_WORDS(font, 1, 0, (int)font->letters->count, FONT_MOST_POINTS, FONT_MOST_POINTS, 0, 0, 1);
    PUT_WORDS(font, 0, 0, 0, 0, 0, 0, 0, 0); /* nothing for hinting or composites */
}

static void set_long(uint8_t *at, size_t value) {
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> (24 - 8 * i));
}

static uint32_t checksum(const font_bytes *file, size_t start) {
    uint32_t sum = 0;
    for (size_t i = start; i < file->count; i++)
        sum += (uint32_t)file->items[i] << (24 - 8 * (i % 4));
    return sum;
}

/* Tables come in the order of their tags. Gives where it starts. */
static size_t put_table(font_maker *font, size_t index, const char tag[4],
                        void (*put)(font_maker *font)) {
    size_t start = font->file->count;
    put(font);
    size_t length = font->file->count - start;
    pad(font);
    if (font->status != BURIN_OK)
        return 0;
    uint8_t *entry = font->file->items + DIRECTORY_BYTES + index * ENTRY_BYTES;
    memcpy(entry, tag, 4);
    set_long(entry + 4, checksum(font->file, start));
    set_long(entry + 8, start);
    set_long(entry + 12, length);
    return start;
}

burin_status truetype_make(burin_context *context, const index_array *letters, font_bytes *file) {
    const uint32_t whole_checksum = 0xB1B0AFBA;
    font_maker font = {context, letters, .file = file};
    PUT_WORDS(&font, 1, 0, TABLE_COUNT, 4 * ENTRY_BYTES, 2, (TABLE_COUNT - 4) * ENTRY_BYTES);
    for (int i = 0; i < TABLE_COUNT * ENTRY_BYTES; i++)
        put_byte(&font, 0);
    put_table(&font, 0, "glyf", put_outlines);
    size_t head = put_table(&font, 1, "head", put_head);
    put_table(&font, 2, "hhea", put_horizontal_head);
    put_table(&font, 3, "hmtx", put_metrics);
    put_table(&font, 4, "loca", put_locations);
    put_table(&font, 5, "maxp", put_maxima);
    if (font.status == BURIN_OK)
        set_long(file->items + head + 8, whole_checksum - checksum(file, 0));
    ARRAY_FREE(&font.glyph_ends);
    return font.status;
}
