#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

uint32_t utf8_next(const char **text) {
    static const uint32_t least_with[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return UTF8_INVALID;
    int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    uint32_t letter = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        letter = letter << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = letter >= 0xD800 && letter <= 0xDFFF;
    if (letter < least_with[more] || letter >= UTF8_INVALID || is_surrogate)
        return UTF8_INVALID;
    *text += more;
    return letter;
}

size_t utf8_valid_length(const char *text) {
    const char *end = text;
    for (const char *next = text; *next && utf8_next(&next) != UTF8_INVALID;)
        end = next;
    return (size_t)(end - text);
}

void utf8_copy_valid(char *copy, size_t capacity, const char *text) {
    size_t used = 0;
    while (*text) {
        const char *start = text;
        bool is_valid = utf8_next(&text) != UTF8_INVALID;
        size_t length = (size_t)(text - start);
        if (used + length >= capacity)
            break;
        memcpy(copy + used, is_valid ? start : "?", length);
        used += length;
    }
    copy[used] = '\0';
}
