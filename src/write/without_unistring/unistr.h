/* Stands in for libunistring's header in a build without it, over the C library's iconv. */
#ifndef WRITE_WITHOUT_UNISTRING_UNISTR_H
#define WRITE_WITHOUT_UNISTRING_UNISTR_H

#include <iconv.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t ucs4_t;

/* Gives the bytes in the first character. A byte that starts none counts as U+FFFD. */
static inline int u8_mbtouc(ucs4_t *letter, const uint8_t *text, size_t count) {
    const wchar_t last_in_unicode = 0x10FFFF;
    *letter = *text < 0x80 ? *text : 0xFFFD;
    if (*text < 0x80)
        return 1;
    iconv_t converter = iconv_open("WCHAR_T", "UTF-8");
    if ((intptr_t)converter == -1)
        return 1;
    wchar_t wide = 0;
    char *in = (char *)text, *out = (char *)&wide;
    size_t in_left = count, out_left = sizeof wide;
    (void)iconv(converter, &in, &in_left, &out, &out_left);
    (void)iconv_close(converter);
    if (out_left > 0 || wide > last_in_unicode)
        return 1;
    *letter = (ucs4_t)wide;
    return (int)(count - in_left);
}

#endif
