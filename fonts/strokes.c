#include "strokes.h"

#include "outlines.h"

/* The contour of `whole` that is `part`'s, moved by (x, y); or -1. */
static int find_contour(const shape *whole, const shape *part, int first, int x, int y) {
    int count = contour_end(part, first) - first;
    for (int at = 0; at < whole->count; at = contour_end(whole, at)) {
        int same = 0;
        while (same < count && contour_end(whole, at) - at == count &&
               whole->points[at + same].x == part->points[first + same].x + x &&
               whole->points[at + same].y == part->points[first + same].y + y)
            same++;
        if (same == count)
            return at;
    }
    return -1;
}

/* If all of `part` lies in `whole` when moved by (x, y), takes it out. */
static bool take_out(shape *whole, const shape *part, int x, int y) {
    bool is_taken[FONT_MOST_POINTS] = {0};
    for (int first = 0; first < part->count; first = contour_end(part, first)) {
        int found = find_contour(whole, part, first, x, y);
        if (found < 0)
            return false;
        is_taken[found] = true;
    }
    shape rest = {0};
    for (int at = 0; at < whole->count; at = contour_end(whole, at))
        if (!is_taken[at])
            shape_add_contour(&rest, whole, at, FONT_START);
    *whole = rest;
    return true;
}

/* Puts a letter's strokes in place of its outline, if that is among the contours left. */
static bool replace_with_strokes(shape *left, const stroked_letter *known, shape *strokes) {
    for (int at = 0; known->outline.count > 0 && at < left->count; at = contour_end(left, at)) {
        int x = left->points[at].x - known->outline.points[0].x;
        int y = left->points[at].y - known->outline.points[0].y;
        if (!take_out(left, &known->outline, x, y))
            continue;
        for (int i = 0; i < known->strokes.count; i++) {
            font_point point = known->strokes.points[i];
            shape_add(strokes, point.x + x, point.y + y, point.kind);
        }
        return true;
    }
    return false;
}

enum { MORE_LATIN = 0x1E00 }; /* Unicode comes back to it here, after Cyrillic */

static int sorted_letter; /* qsort passes nothing on */

/* The letter itself, then larger outlines, then those of the nearest alphabet. */
static int compare_candidates(const void *first, const void *second) {
    const stroked_letter *a = *(const stroked_letter *const *)first;
    const stroked_letter *b = *(const stroked_letter *const *)second;
    int from_a = abs(a->letter - sorted_letter), from_b = abs(b->letter - sorted_letter);
    if (from_a != 0 && from_b != 0 && a->outline.count != b->outline.count)
        return b->outline.count - a->outline.count;
    bool is_latin = from_a != 0 && from_b != 0 && sorted_letter >= MORE_LATIN;
    return from_a != from_b && !is_latin ? from_a - from_b : a->letter - b->letter;
}

shape strokes_of(int letter, const stroked_letter *known, int count) {
    const stroked_letter *candidates[HERSHEY_MOST_LETTERS];
    for (int i = 0; i < count; i++)
        candidates[i] = &known[i];
    sorted_letter = letter;
    qsort(candidates, (size_t)count, sizeof(const stroked_letter *), compare_candidates);
    shape left = outline_of(letter), strokes = {0};
    for (int i = 0; i < count;)
        i += !replace_with_strokes(&left, candidates[i], &strokes);
    for (int at = 0; at < left.count; at = contour_end(&left, at))
        shape_add_contour(&strokes, &left, at, FONT_START);
    return strokes;
}
