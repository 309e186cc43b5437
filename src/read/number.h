/* Decimal numbers in text, and what their digits say about how they were rounded. */
#ifndef READ_NUMBER_H
#define READ_NUMBER_H

#include "base/vector.h"
#include "read/source.h"

/* Starts as all zeros. Of the coordinates with the most significant digits, it keeps the coarsest
 * last place, which suits writers of fixed decimals and of fixed significant digits alike. */
typedef struct number_style {
    /* A decimal one. Outside the file's own text, only its presence counts. */
    const char *first_comma;
    int most_digits;
    int last_place;       /* a power of ten */
    unsigned last_digits; /* bit d: one of them ends in d */
} number_style;

/* Each of these skips gaps first, and takes nothing more unless the whole word is a number.
 * The usual spellings of NaN and infinity count as numbers. */
bool number_take(span *text, number_style *style, double *value);
bool number_take_coordinate(span *text, number_style *style, double *value);
typedef __typeof__(number_take) number_taker;
bool number_take_point(span *text, number_style *style, vec3 *point);

/* Takes a sign and digits, whatever follows them. Huge values stop growing. */
static inline bool number_take_digits(span *text, int64_t *value) {
    const int64_t huge = (int64_t)1 << 56;
    const char *at = text->at;
    bool negative = at < text->end && *at == '-';
    at += at < text->end && (*at == '-' || *at == '+');
    if (at == text->end || !is_digit(*at))
        return false;
    int64_t size = 0;
    for (; at < text->end && is_digit(*at); at++)
        size = size < huge ? size * 10 + (*at - '0') : size;
    *value = negative ? -size : size;
    text->at = at;
    return true;
}

/* Sets `index` only if `value` is a whole number from 0 up to, but short of, `limit`. */
static inline bool as_index(double value, size_t limit, uint32_t *index) {
    if (!(value >= 0 && value < (double)(int64_t)limit && value == (double)(int64_t)value))
        return false;
    *index = (uint32_t)value;
    return true;
}

/* Says so if there were decimal commas. */
void number_style_warn(const number_style *style, const source *file);

/* Adds what was seen in a later part of the same file. */
void number_style_merge(number_style *style, const number_style *later);

/* For burin_mesh_data: 0 where the points look exact as written. */
double number_style_precision(const number_style *style, const vec3 *points, size_t count);

#endif
