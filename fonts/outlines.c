#include "outlines.h"

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>

enum { LARGEST_FILE = 1 << 21 };

static stbtt_fontinfo font;

void outlines_open(const char *path) {
    static unsigned char bytes[LARGEST_FILE];
    FILE *file = fopen(path, "rb");
    if (!file || fread(bytes, 1, sizeof bytes, file) == 0 || !feof(file) ||
        !stbtt_InitFont(&font, bytes, 0))
        stop(path, "it cannot be read as a TrueType font");
    fclose(file);
    shape capital = outline_of('H');
    if (extent_of(capital.points, capital.count).top != FONT_CAP_HEIGHT)
        stop(path, "it is not Liberation Sans Regular");
}

/* The font has no diameter sign, for which drawings have long used a slashed O. */
static int glyph_of(int letter) {
    return stbtt_FindGlyphIndex(&font, letter == U'⌀' ? (int)U'Ø' : letter);
}

bool outlines_have(int letter) { return glyph_of(letter) != 0; }

int advance_of(int letter) {
    int advance;
    stbtt_GetGlyphHMetrics(&font, glyph_of(letter), &advance, NULL);
    return advance;
}

static shape contours_of(int letter) {
    shape read = {0};
    stbtt_vertex *vertices;
    int count = stbtt_GetGlyphShape(&font, glyph_of(letter), &vertices);
    for (int i = 0; i < count; i++) {
        if (vertices[i].type == STBTT_vcurve)
            shape_add(&read, vertices[i].cx, vertices[i].cy, FONT_CONTROL);
        shape_add(&read, vertices[i].x, vertices[i].y,
                  vertices[i].type == STBTT_vmove ? FONT_START : FONT_ON_CURVE);
    }
    stbtt_FreeShape(&font, vertices);
    return read;
}

/* Positive for an outer contour, which TrueType winds clockwise. */
static long twice_area(const shape *of, int first) {
    long sum = 0;
    for (int i = first + 1, end = contour_end(of, first); i < end; i++)
        sum += of->points[i].x * of->points[i - 1].y - of->points[i - 1].x * of->points[i].y;
    return sum;
}

/* The smallest larger contour, wound the other way, whose extent holds this one; or else itself. */
static int outer_contour(const shape *of, int first) {
    extent own = extent_of(of->points + first, contour_end(of, first) - first);
    long area = twice_area(of, first), least = LONG_MAX;
    int found = first;
    for (int other = 0; area < 0 && other < of->count; other = contour_end(of, other)) {
        extent round = extent_of(of->points + other, contour_end(of, other) - other);
        long size = twice_area(of, other);
        if (size > -area && size < least && round.left <= own.left && round.right >= own.right &&
            round.bottom <= own.bottom && round.top >= own.top) {
            found = other;
            least = size;
        }
    }
    return found;
}

/* Each outer contour is followed by its holes, so that parts which overlap are filled apart. */
shape outline_of(int letter) {
    shape read = contours_of(letter), ordered = {0};
    for (int outer = 0; outer < read.count; outer = contour_end(&read, outer)) {
        if (outer_contour(&read, outer) != outer)
            continue;
        shape_add_contour(&ordered, &read, outer, FONT_START);
        for (int hole = 0; hole < read.count; hole = contour_end(&read, hole))
            if (hole != outer && outer_contour(&read, hole) == outer)
                shape_add_contour(&ordered, &read, hole, FONT_HOLE);
    }
    return ordered;
}
