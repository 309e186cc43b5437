#include "compose/paper/title_fields.h"

#include <string.h>

static text_span trimmed(const char *start, const char *end) {
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    return (text_span){start, (size_t)(end - start)};
}

static bool starts_field(const char *text) { return text[strcspn(text, ",=")] == '='; }

static const char *end_of_value(const char *text) {
    text += strcspn(text, ",");
    while (*text && !starts_field(text + 1))
        text += 1 + strcspn(text + 1, ",");
    return text;
}

bool title_fields_read(const char *text, title_field fields[TITLE_MOST_FIELDS], size_t *count) {
    for (*count = 0; *text;) {
        if (!starts_field(text) || *count == TITLE_MOST_FIELDS)
            return false;
        const char *equals = strchr(text, '='), *end = end_of_value(equals);
        title_field field = {trimmed(text, equals), trimmed(equals + 1, end)};
        if (field.name.length == 0)
            return false;
        fields[(*count)++] = field;
        text = *end ? end + 1 : end;
    }
    return true;
}
