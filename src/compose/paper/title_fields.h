/* A title block's fields as text: NAME=VALUE, with commas between. A comma that no NAME= follows is
 * part of a value. */
#ifndef COMPOSE_PAPER_TITLE_FIELDS_H
#define COMPOSE_PAPER_TITLE_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

enum { TITLE_MOST_FIELDS = 24 };

typedef struct text_span {
    const char *start;
    size_t length;
} text_span;

typedef struct title_field {
    text_span name, value; /* with no spaces at their ends; the value may be empty */
} title_field;

/* False if a field has no name, or there are too many. */
bool title_fields_read(const char *text, title_field fields[TITLE_MOST_FIELDS], size_t *count);

#endif
