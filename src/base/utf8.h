/* UTF-8 for the core, which has no library for it and must not depend on the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { UTF8_INVALID = 0x110000 }; /* one past the last code point */

/* Steps past one character. A byte that starts none is passed alone, and gives UTF8_INVALID. */
uint32_t utf8_next(const char **text);

/* The bytes before the first invalid one, or the end. */
size_t utf8_valid_length(const char *text);

/* For names from files: copies whole characters while they fit, with "?" for each invalid byte. */
void utf8_copy_valid(char *copy, size_t capacity, const char *text);

#endif
