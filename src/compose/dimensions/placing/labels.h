/* Lengths as text. */
#ifndef COMPOSE_DIMENSIONS_LABELS_H
#define COMPOSE_DIMENSIONS_LABELS_H

#include "drawing/dimension_records.h"

typedef struct number_style {
    double factor; /* what one model unit reads as */
    int decimals;
    double steps;     /* of the last decimal, in one model unit */
    const char *mark; /* that follows each number */
} number_style;

/* `unit` is millimetres to one model unit, and `size` the part's longest side. */
number_style number_style_for(double unit, double size, bool inches, bool marks_inches);

/* In steps of the last decimal. Lengths that read alike give the same. */
static inline double number_rounded(const number_style *style, double length) {
    /* A length that ends in a 5 goes up, whichever way its last bits fell. */
    const double nudge = 0.002;
    return round(fabs(length) * style->steps + nudge);
}

/* Such as "4× Ø8": the count is left out if it is 1. */
dimension_label label_of(const number_style *style, size_t count, const char *symbol,
                         double length);

/* Of so many equal spaces, as "4× 10 = 40". */
dimension_label label_of_pitch(const number_style *style, size_t spaces, double length);

void label_add_length(const number_style *style, double length, dimension_label *label);
void label_add_words(const char *words, dimension_label *label);

typedef struct label_text {
    char text[sizeof(dimension_label)];
} label_text;

label_text label_joined(const dimension_label *label);

#endif
