#include "write/printer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_PIECE = 512, DECIMALS = 3, PRECISE_DECIMALS = 9 };

void print_bytes(printer *out, const char *bytes, size_t count) {
    if (out->status == BURIN_OK)
        out->status = burin_output_write(out->context, out->output, bytes, count);
}

void print_text(printer *out, const char *text) { print_bytes(out, text, strlen(text)); }

void print_format(printer *out, const char *format, ...) {
    char piece[LONGEST_PIECE];
    va_list values;
    va_start(values, format);
    vsnprintf(piece, sizeof piece, format, values);
    va_end(values);
    print_text(out, piece);
}

static decimal fixed_point_text(int64_t scaled, int decimals) {
    char digits[DECIMAL_CAPACITY]; /* lowest first */
    int count = 0, lowest = 0;
    uint64_t rest = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    for (; rest > 0 || count <= decimals; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (lowest < decimals && digits[lowest] == '0')
        lowest++;
    decimal number = {0};
    if (scaled < 0)
        number.text[number.length++] = '-';
    for (int place = count - 1; place >= lowest; place--) {
        if (place == decimals - 1)
            number.text[number.length++] = '.';
        number.text[number.length++] = digits[place];
    }
    return number;
}

decimal decimal_from_thousandths(int64_t thousandths) {
    return fixed_point_text(thousandths, DECIMALS);
}

decimal precise_decimal_from(double value) {
    return fixed_point_text(llrint(value * 1e9), PRECISE_DECIMALS);
}
