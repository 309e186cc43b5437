/* Text for the vector formats, with numbers that do not depend on the locale. */
#ifndef WRITE_PRINTER_H
#define WRITE_PRINTER_H

#include "burin/output.h"

#include <math.h>

enum { DECIMAL_CAPACITY = 24 };

/* After a failure it drops what it is given, so a writer checks `status` once, at the end. */
typedef struct printer {
    burin_context *context;
    burin_output *output;
    burin_status status;
} printer;

void print_bytes(printer *out, const char *bytes, size_t count);
void print_text(printer *out, const char *text);
/* For short pieces, of whole numbers and our own strings. Fractions go through decimal_from. */
__attribute__((format(printf, 2, 3))) void print_format(printer *out, const char *format, ...);

typedef struct decimal {
    char text[DECIMAL_CAPACITY];
    size_t length;
} decimal;

static inline int64_t to_thousandths(double value) { return llrint(value * 1000); }

/* With no zeros after the last decimal that counts. */
decimal decimal_from_thousandths(int64_t thousandths);

/* To nine places, for angles and ratios. `value` is less than 1e9 in size. */
decimal precise_decimal_from(double value);

static inline decimal decimal_from(double value) {
    return decimal_from_thousandths(to_thousandths(value));
}

#endif
