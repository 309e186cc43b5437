#include "hershey.h"

#include "outlines.h"

#include <string.h>
#include <uchar.h>

enum {
    HALF_STEM = 70,        /* a stroke runs this far inside its outline */
    WIDEST_STEP = 80,      /* font units to one of Hershey's; his capitals are 21 high */
    FIRST_COORDINATE = 10, /* in a line of a .jhf file, past the number, count and margins */
};

/* A file has a line for each of ASCII's places, from the space on. */
static const struct {
    const char *file;
    const char32_t *letters;
    const char *places;
} alphabets[] = {
    {"futural", U"!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_",
     "!\"#$%&|()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"},
    {"futural", U"`abcdefghijklmnopqrstuvwxyz{|}~", "\\abcdefghijklmnopqrstuvwxyz{|}~"},
    {"futural", U"ı´ˆ˜¯˙–—−‘’′″⁄¹²³ª", "|/^~-.---`'|\"/123a"},
    {"greeks", U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΩ°", "ABCDEFGHIJKLMNOPQRSTUVWXX\x7F"},
    {"greeks", U"αβγδεζηθικλμνξοπρστυφχψωµß", "abcdefghijklmnopqrstuvwxlb"},
    {"cyrilc_1", U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    {"cyrilc_1", U"абвгдежзийклмнопрстуфхцчшщ", "abcdefghijklmnopqrstuvwxyz"},
    {"cyrillic", U"ЪЫЬЭЮЯъыьэюя", "]$_CU^|&~cu}"},
    {"mathlow", U"±×≤≥≠≡∞→↑←↓÷", "!#&'?@_ijklx"},
    {"symbolic", U"ς§□", "viI"},
};

/* Letters whose outline is in one piece, though they are a plain letter and a mark. */
typedef enum mark_place { ACROSS, BELOW, BELOW_RIGHT, LEFT_MIDDLE } mark_place;

static const struct {
    const char32_t *letters;
    const char *plain;
    char mark;
    mark_place place;
} marked[] = {
    {U"Øø⌀", "OoO", '/', ACROSS},
    {U"ÇçŞşŢţ", "CcSsTt", ')', BELOW},
    {U"ĄąĘęĮįŲų", "AaEeIiUu", '(', BELOW_RIGHT},
    {U"Łł", "Ll", '/', LEFT_MIDDLE},
    {U"ĐÐ", "DD", '-', LEFT_MIDDLE},
};

static shape read_strokes(const char *folder, const char *name, char place) {
    char path[FILENAME_MAX], line[2 * FONT_MOST_POINTS] = "";
    snprintf(path, sizeof path, "%s/%s.jhf", folder, name);
    FILE *file = fopen(path, "r");
    for (int at = ' '; at <= place; at++)
        if (!file || !fgets(line, sizeof line, file))
            stop(path, "it cannot be read as a Hershey font");
    if (file)
        fclose(file);
    shape read = {0};
    for (size_t i = FIRST_COORDINATE, length = strcspn(line, "\r\n"); i + 1 < length; i += 2)
        if (line[i] != ' ') /* which lifts the pen */
            shape_add(&read, line[i] - 'R', 'R' - line[i + 1],
                      i == FIRST_COORDINATE || line[i - 2] == ' ' ? FONT_START : FONT_ON_CURVE);
    return read;
}

static int inner_length(int low, int high) {
    return high - low > 2 * HALF_STEM ? high - low - 2 * HALF_STEM : 0;
}

/* Spreads `low` to `high` over `length`, about the middle of two ends whose sum is given. */
static int spread(int value, int low, int high, int length, int ends) {
    return (ends + (high > low ? (2 * value - low - high) * length / (high - low) : 0)) / 2;
}

/* A narrow letter is not stretched over serifs that only the outline has; a dash is stretched. */
static void add_fitted(shape *to, const shape *strokes, extent room) {
    extent own = extent_of(strokes->points, strokes->count);
    int width = inner_length(room.left, room.right), widest = WIDEST_STEP * (own.right - own.left);
    if (own.top > own.bottom && width > widest)
        width = widest;
    for (const font_point *p = strokes->points; p < strokes->points + strokes->count; p++)
        shape_add(to, spread(p->x, own.left, own.right, width, room.left + room.right),
                  spread(p->y, own.bottom, own.top, inner_length(room.bottom, room.top),
                         room.bottom + room.top),
                  p->kind);
}

static extent room_of(int letter) {
    shape outline = outline_of(letter);
    return extent_of(outline.points, outline.count);
}

static extent room_of_mark(mark_place place, extent whole, extent plain) {
    const int side = FONT_CAP_HEIGHT / 4;
    int x = (plain.left + plain.right) / 2, y = (plain.bottom + plain.top) / 2;
    if (place == BELOW)
        return (extent){x - side / 3, whole.bottom, x + side, 2 * HALF_STEM};
    if (place == BELOW_RIGHT)
        return (extent){whole.right - side, whole.bottom, whole.right, 2 * HALF_STEM};
    if (place == LEFT_MIDDLE)
        return (extent){whole.left - HALF_STEM, y - 2 * side / 3, whole.left + 2 * side, y + side};
    return whole;
}

static stroked_letter letters[HERSHEY_MOST_LETTERS];
static int letter_count;

static shape *begin_letter(int letter) {
    if (letter_count == HERSHEY_MOST_LETTERS)
        stop("Hershey's letters", "there are too many");
    letters[letter_count] = (stroked_letter){.letter = letter, .outline = outline_of(letter)};
    return &letters[letter_count++].strokes;
}

static void add_marked(const char *folder, int letter, char plain, char mark, mark_place place) {
    shape *strokes = begin_letter(letter);
    shape body = read_strokes(folder, "futural", plain);
    shape added = read_strokes(folder, "futural", mark);
    add_fitted(strokes, &body, room_of(plain));
    add_fitted(strokes, &added, room_of_mark(place, room_of(letter), room_of(plain)));
}

const stroked_letter *hershey_read(const char *folder, int *count) {
    for (size_t i = 0; i < sizeof alphabets / sizeof *alphabets; i++)
        for (size_t j = 0; alphabets[i].letters[j]; j++) {
            int letter = (int)alphabets[i].letters[j];
            shape read = read_strokes(folder, alphabets[i].file, alphabets[i].places[j]);
            add_fitted(begin_letter(letter), &read, room_of(letter));
        }
    for (size_t i = 0; i < sizeof marked / sizeof *marked; i++)
        for (size_t j = 0; marked[i].letters[j]; j++)
            add_marked(folder, (int)marked[i].letters[j], marked[i].plain[j], marked[i].mark,
                       marked[i].place);
    *count = letter_count;
    return letters;
}
