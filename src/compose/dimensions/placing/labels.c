#include "compose/dimensions/placing/labels.h"

#include <stdio.h>
#include <string.h>

enum { MOST_DECIMALS = 8 };

static const double millimetres_per_inch = 25.4;

static double power_of_ten(int exponent) {
    double power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

/* Hundredths suit a machined part, and whole millimetres a building. A tiny part keeps four
 * figures. */
number_style number_style_for(double unit, double size, bool inches, bool marks_inches) {
    const double building = 10000, four_figures = 1000;
    number_style style = {inches ? unit / millimetres_per_inch : unit,
                          .decimals = size * unit < building ? 2 : 0,
                          .mark = inches && marks_inches ? "\"" : ""};
    while (style.decimals < MOST_DECIMALS - 1 &&
           size * unit * power_of_ten(style.decimals) < four_figures)
        style.decimals++;
    style.decimals += inches;
    style.steps = style.factor * power_of_ten(style.decimals);
    return style;
}

/* Whole numbers alone are printed, since a decimal point would follow the locale. */
static void print_number(const number_style *style, double length, char *text, size_t size) {
    char digits[sizeof((dimension_label){0}.number) - 1];
    snprintf(digits, sizeof digits, "%0*.0f", style->decimals + 1, number_rounded(style, length));
    int end = (int)strlen(digits), whole = end - style->decimals;
    while (end > whole && digits[end - 1] == '0')
        end--;
    snprintf(text, size, "%.*s%s%.*s", whole, digits, end > whole ? "." : "", end - whole,
             digits + whole);
}

static void append(char *text, size_t size, const char *more) {
    size_t length = strlen(text);
    snprintf(text + length, size - length, "%s", more);
}

static void append_length(const number_style *style, double length, char *text, size_t size) {
    print_number(style, length, text + strlen(text), size - strlen(text));
    append(text, size, style->mark);
}

dimension_label label_of(const number_style *style, size_t count, const char *symbol,
                         double length) {
    dimension_label label = {0};
    if (count > 1)
        snprintf(label.before, sizeof label.before, "%zu× ", count);
    append(label.before, sizeof label.before, symbol);
    print_number(style, length, label.number, sizeof label.number);
    label_add_words(style->mark, &label);
    return label;
}

dimension_label label_of_pitch(const number_style *style, size_t spaces, double length) {
    dimension_label label = label_of(style, spaces, "", length);
    double pitch = length / (double)spaces;
    /* A pitch that is rounded would not add up. */
    if (number_rounded(style, pitch) * (double)spaces == number_rounded(style, length))
        append_length(style, pitch, label.before, sizeof label.before);
    else
        snprintf(label.before, sizeof label.before, "%zu EQ SP", spaces);
    append(label.before, sizeof label.before, " = ");
    return label;
}

void label_add_words(const char *words, dimension_label *label) {
    append(label->after, sizeof label->after, words);
}

void label_add_length(const number_style *style, double length, dimension_label *label) {
    append_length(style, length, label->after, sizeof label->after);
}

label_text label_joined(const dimension_label *label) {
    label_text joined;
    snprintf(joined.text, sizeof joined.text, "%s%s%s", label->before, label->number, label->after);
    return joined;
}
