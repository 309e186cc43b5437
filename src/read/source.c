#include "read/source.h"

#include <errno.h>
#include <iconv.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { GROWTH_BYTES = 1 << 16, POLL_MILLISECONDS = 100 };

void source_close(source *file) {
    if (file->mapped)
        (void)munmap(file->block, file->mapped);
    else
        memory_free(file->block);
    *file = (source){.context = file->context, .name = file->name, .bytes = span_of("")};
}

void source_done_with(const source *file, span part) {
    if (!file->mapped)
        return;
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const char *start = part.at - (uintptr_t)part.at % page;
    (void)madvise((void *)start, (size_t)(part.end - start), MADV_DONTNEED);
}

static void adopt(source *file, void *block, size_t size) {
    source_close(file);
    file->block = block;
    file->bytes = (span){block, (char *)block + size};
}

burin_status source_adopt_if(source *file, byte_array *bytes, burin_status status) {
    if (status == BURIN_OK)
        adopt(file, bytes->items, bytes->count);
    else
        ARRAY_FREE(bytes);
    return status;
}

static burin_status read_stream(const source *file, int descriptor, uint64_t max_bytes,
                                byte_array *bytes) {
    while (bytes->count <= max_bytes) {
        TRY(context_poll(file->context));
        TRY(ARRAY_RESERVE(file->context, bytes, bytes->count + GROWTH_BYTES));
        if (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, POLL_MILLISECONDS) <= 0)
            continue;
        ssize_t got = read(descriptor, bytes->items + bytes->count, bytes->capacity - bytes->count);
        if (got == 0)
            return BURIN_OK;
        if (got < 0 && errno != EINTR && errno != EAGAIN)
            return REFUSE(file, BURIN_ERROR_IO, "cannot read: %s", strerror(errno));
        bytes->count += got > 0 ? (size_t)got : 0;
    }
    return source_too_large(file, max_bytes);
}

/* A mapping saves copying a large file, and the page faults of the memory to copy it to. */
static bool map_whole_file(source *file, int descriptor) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode) || facts.st_size == 0 ||
        lseek(descriptor, 0, SEEK_CUR) != 0)
        return false;
    size_t size = (size_t)facts.st_size;
    void *mapping = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (mapping == MAP_FAILED)
        return false;
    adopt(file, mapping, size);
    file->mapped = size;
    return true;
}

burin_status source_load(source *file, int descriptor, uint64_t max_stream_bytes) {
    if (map_whole_file(file, descriptor))
        return BURIN_OK;
    byte_array bytes = {0};
    return source_adopt_if(file, &bytes, read_stream(file, descriptor, max_stream_bytes, &bytes));
}

static bool is_utf16(span bytes) {
    return span_starts(bytes, "\xff\xfe") || span_starts(bytes, "\xfe\xff");
}

static burin_status convert_utf16(const source *file, byte_array *text) {
    char *in = (char *)file->bytes.at;
    size_t in_left = span_size(file->bytes), out_left = in_left / 2 * 3;
    TRY(ARRAY_RESERVE(file->context, text, out_left));
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return REFUSE(file, BURIN_ERROR_UNSUPPORTED, "cannot convert UTF-16; save it as UTF-8");
    char *out = text->items;
    size_t result = iconv(converter, &in, &in_left, &out, &out_left);
    (void)iconv_close(converter);
    text->count = (size_t)(out - text->items);
    return result == SIZE_MAX ? DAMAGED(file, NULL, "damaged UTF-16 text") : BURIN_OK;
}

burin_status source_decode_marked(source *file) {
    if (is_utf16(file->bytes)) {
        byte_array text = {0};
        TRY(source_adopt_if(file, &text, convert_utf16(file, &text)));
    }
    while (span_starts(file->bytes, UTF8_MARK))
        file->bytes.at += strlen(UTF8_MARK);
    return BURIN_OK;
}

burin_status source_decode_text(source *file) {
    TRY(source_decode_marked(file));
    file->bytes = text_unpadded(file->bytes);
    span inner = text_trimmed(file->bytes);
    file->newline = !span_find(inner, "\n") && span_find(inner, "\r") ? '\r' : '\n';
    return BURIN_OK;
}

__attribute__((format(printf, 4, 0))) static void locate(char message[MESSAGE_CAPACITY],
                                                         const source *file, const char *at,
                                                         const char *format, va_list values) {
    char place[24] = "";
    if (at && file->newline) {
        size_t line = 1;
        for (const char *c = file->bytes.at; c < at; c++)
            line += *c == file->newline;
        (void)snprintf(place, sizeof place, ":%zu", line);
    }
    int used = snprintf(message, MESSAGE_CAPACITY, "%.600s%s: ", file->name, place);
    (void)vsnprintf(message + used, MESSAGE_CAPACITY - (size_t)used, format, values);
}

void source_set_error(const source *file, const char *at, const char *format, ...) {
    char message[MESSAGE_CAPACITY];
    va_list values;
    va_start(values, format);
    locate(message, file, at, format, values);
    va_end(values);
    context_set_error(file->context, "%s", message);
}

void source_warn(const source *file, const char *at, const char *format, ...) {
    char message[MESSAGE_CAPACITY];
    va_list values;
    va_start(values, format);
    locate(message, file, at, format, values);
    va_end(values);
    context_warn(file->context, "%s", message);
}
