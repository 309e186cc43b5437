/* The bytes of one file, and messages that point into them. */
#ifndef READ_SOURCE_H
#define READ_SOURCE_H

#include "base/array.h"
#include "base/context.h"
#include "read/text.h"

#define UTF8_MARK "\xef\xbb\xbf"

typedef ARRAY(char) byte_array;

static inline burin_status bytes_append(burin_context *context, byte_array *bytes, span piece) {
    TRY(ARRAY_RESERVE(context, bytes, bytes->count + span_size(piece)));
    memcpy(bytes->items + bytes->count, piece.at, span_size(piece));
    bytes->count += span_size(piece);
    return BURIN_OK;
}

typedef struct source {
    burin_context *context;
    const char *name;
    span bytes;
    char newline;  /* 0 until it is known to be text; then messages give line numbers */
    void *block;   /* what holds the bytes, if it is ours to free */
    size_t mapped; /* the size of `block`, if it is a mapping */
} source;

/* This and the next replace the bytes, and give up what held them. */
burin_status source_load(source *file, int descriptor, uint64_t max_stream_bytes);
/* Takes over `bytes` if `status` is good, else frees them; passes it on. */
burin_status source_adopt_if(source *file, byte_array *bytes, burin_status status);
/* Lets the system take back the pages of a part that has been read. They return if it is read
 * again. */
void source_done_with(const source *file, span part);

void source_close(source *file);

/* Acts on a byte order mark and drops it, which leaves UTF-8 or an 8-bit encoding. */
burin_status source_decode_marked(source *file);

/* The same; then drops any padding at the end and learns how lines end. */
burin_status source_decode_text(source *file);

/* "name:line: message", with the line that holds `at`; no line if that is NULL. */
__attribute__((format(printf, 3, 4))) void source_set_error(const source *file, const char *at,
                                                            const char *format, ...);
__attribute__((format(printf, 3, 4))) void source_warn(const source *file, const char *at,
                                                       const char *format, ...);

#define DAMAGED(file, at, ...) (source_set_error(file, at, __VA_ARGS__), BURIN_ERROR_FORMAT)
#define REFUSE(file, status, ...) (source_set_error(file, NULL, __VA_ARGS__), (status))

/* Fails, quoting the next word of `rest`. */
static inline burin_status source_expected(const source *file, span rest, const char *wanted) {
    span word = text_peek_word(rest);
    if (!span_is_empty(word))
        return DAMAGED(file, word.at, "expected %s, found \"%.*s\"", wanted, QUOTE(word));
    if (rest.end == file->bytes.end)
        return DAMAGED(file, rest.at, "the file is cut short: expected %s", wanted);
    return DAMAGED(file, rest.at, "expected %s before the end of the line", wanted);
}

static inline burin_status source_too_large(const source *file, uint64_t max_bytes) {
    return REFUSE(file, BURIN_ERROR_LIMIT,
                  "unpacks to more than %llu bytes; raise --max-unpacked-bytes to read it",
                  (unsigned long long)max_bytes);
}

#endif
