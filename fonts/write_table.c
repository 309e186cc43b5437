/* Usage: write_table TRUETYPE_FILE HERSHEY_FOLDER OUT.c
 * Writes the table of drawing/text/font_table.h. It runs on the machine that builds. */
#include "outlines.h"
#include "strokes.h"

#include <string.h>

/* Latin and its accents, Greek, Cyrillic and signs. Scripts that need shaping are left out. */
static const int ranges[][2] = {{0x20, 0x24F},    {0x2B9, 0x32F},   {0x370, 0x52F},
                                {0x1E00, 0x1EFF}, {0x2000, 0x2300}, {0x25A0, 0x25CF}};

typedef struct table {
    const stroked_letter *known;
    int known_count;
    font_glyph glyphs[UINT16_MAX];
    font_contour contours[UINT16_MAX];
    font_point points[UINT16_MAX];
    int glyph_count, contour_count, point_count;
} table;

/* Where those points are in the table. They are added unless another contour has them. */
static int place_points(table *out, const font_point *points, int count) {
    size_t bytes = (size_t)count * sizeof *points;
    for (const font_contour *old = out->contours; old < out->contours + out->contour_count; old++)
        if (old->count == count && memcmp(out->points + old->first, points, bytes) == 0)
            return old->first;
    if (out->point_count + count > UINT16_MAX)
        stop("the table", "it has too many points");
    memcpy(out->points + out->point_count, points, bytes);
    out->point_count += count;
    return out->point_count - count;
}

/* Gives how many there were. */
static uint8_t add_contours(table *out, const shape *whole) {
    int before = out->contour_count;
    for (int at = 0; at < whole->count; at = contour_end(whole, at)) {
        font_point start = whole->points[at];
        shape own = {0};
        for (int i = at, end = contour_end(whole, at); i < end; i++)
            shape_add(&own, whole->points[i].x - start.x, whole->points[i].y - start.y,
                      whole->points[i].kind);
        if (out->contour_count == UINT16_MAX || out->contour_count - before == UINT8_MAX)
            stop("the table", "it has too many contours");
        int first = place_points(out, own.points, own.count);
        out->contours[out->contour_count++] =
            (font_contour){(uint16_t)first, (uint16_t)own.count, start.x, start.y};
    }
    return (uint8_t)(out->contour_count - before);
}

/* Letter 0 stands for a missing one, and takes a whole em, as most other scripts do. */
static void add_glyph(table *out, int letter) {
    int drawn = letter ? letter : 0xFFFF;
    shape outline = outline_of(drawn), strokes = strokes_of(drawn, out->known, out->known_count);
    extent room = extent_of(outline.points, outline.count);
    font_glyph *glyph = &out->glyphs[out->glyph_count++];
    *glyph = (font_glyph){.first = (uint16_t)out->contour_count,
                          .letter = (uint16_t)letter,
                          .advance = (int16_t)(letter ? advance_of(letter) : FONT_EM),
                          .bottom = (int16_t)room.bottom,
                          .top = (int16_t)room.top};
    glyph->outline_count = add_contours(out, &outline);
    glyph->stroke_count = add_contours(out, &strokes);
}

static void fill_table(table *out) {
    add_glyph(out, 0);
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        for (int letter = ranges[i][0]; letter <= ranges[i][1]; letter++)
            if (outlines_have(letter))
                add_glyph(out, letter);
}

static void put_table(FILE *file, const table *out) {
    fputs("/* Made from Liberation Sans and the Hershey Fonts: see fonts/NOTICE. */\n"
          "#include \"drawing/text/font_table.h\"\nconst font_point font_points[] = {\n",
          file);
    for (const font_point *p = out->points; p < out->points + out->point_count; p++)
        fprintf(file, "{%d,%d,%d},\n", p->x, p->y, p->kind);
    fputs("};\nconst font_contour font_contours[] = {\n", file);
    for (const font_contour *c = out->contours; c < out->contours + out->contour_count; c++)
        fprintf(file, "{%d,%d,%d,%d},\n", c->first, c->count, c->x, c->y);
    fputs("};\nconst font_glyph font_glyphs[] = {\n", file);
    for (const font_glyph *g = out->glyphs; g < out->glyphs + out->glyph_count; g++)
        fprintf(file, "{%d,%d,%d,%d,%d,%d,%d},\n", g->first, g->outline_count, g->stroke_count,
                g->letter, g->advance, g->bottom, g->top);
    fprintf(file, "};\nconst size_t font_glyph_count = %d;\n", out->glyph_count);
}

int main(int count, char **arguments) {
    static table out;
    if (count != 4)
        stop("usage", "write_table TRUETYPE_FILE HERSHEY_FOLDER OUT.c");
    outlines_open(arguments[1]);
    out.known = hershey_read(arguments[2], &out.known_count);
    fill_table(&out);
    FILE *file = fopen(arguments[3], "w");
    if (!file)
        stop(arguments[3], "it cannot be written");
    put_table(file, &out);
    if (ferror(file) || fclose(file) != 0)
        stop(arguments[3], "it cannot be written");
    return EXIT_SUCCESS;
}
