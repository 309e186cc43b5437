#include "job/options/scan.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NUMBER = 128 };

const char *scan_numbers(const char *text, char separator, double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        if (i > 0 && tolower((unsigned char)*text++) != separator)
            return NULL;
        /* strtod would take "0x10" as one hexadecimal number. */
        char decimal[LONGEST_NUMBER], *end;
        snprintf(decimal, sizeof decimal, "%.*s", (int)strcspn(text, "xX"), text);
        numbers[i] = strtod(decimal, &end);
        if (end == decimal || !isfinite(numbers[i]))
            return NULL;
        text += end - decimal;
    }
    return text;
}

bool read_numbers(const char *text, char separator, double *numbers, int count) {
    const char *rest = scan_numbers(text, separator, numbers, count);
    return rest && *rest == '\0';
}

int find_name(const char *const *names, const char *text) {
    for (int i = 0; names[i]; i++)
        if (strcasecmp(names[i], text) == 0)
            return i;
    return -1;
}
