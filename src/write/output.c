/* A regular file is written to a temporary file, which then replaces it. Devices and pipes
 * cannot be replaced, so they are written directly. */
#include "write/output.h"

#include "base/context.h"
#include "base/memory.h"
#include "write/temporary_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_BYTES = 1 << 16 };

struct burin_output {
    char *name;
    bool (*write)(void *user, const void *bytes, size_t count); /* NULL: to `descriptor` */
    void *user;
    int descriptor;      /* -1 if there is none */
    bool finished;       /* committed or failed: a file with a gap must never be committed */
    temporary_file file; /* unused if the bytes go directly */
    uint64_t written, document_start;
    bool in_document;     /* an image or a drawing was begun, and is not complete */
    bool holds_fragment;  /* another was begun after a part of one */
    bool document_failed; /* before its first byte */
    size_t buffered;
    unsigned char buffer[BUFFER_BYTES];
};

static burin_status fail_with_errno(burin_context *context, burin_output *output) {
    output->finished = true;
    return FAIL(context, BURIN_ERROR_IO, "%s: cannot write: %s", output->name, strerror(errno));
}

static burin_status output_create(burin_context *context, const char *name, burin_output **output) {
    TRY(ALLOCATE_ZEROED(context, *output, 1));
    (*output)->descriptor = -1;
    (*output)->name = memory_copy_text(context, name);
    return (*output)->name ? BURIN_OK : BURIN_ERROR_MEMORY;
}

static burin_status keep_if_ok(burin_status status, burin_output **output) {
    if (status != BURIN_OK) {
        burin_output_destroy(*output);
        *output = NULL;
    }
    return status;
}

static bool open_standard_output(burin_output *output) {
    output->descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    return output->descriptor >= 0;
}

static int open_descriptor(temporary_file *file, const char *path) {
    struct stat earlier;
    if (stat(path, &earlier) != 0)
        return errno == ENOENT ? temporary_file_open(file, path, NULL) : -1;
    if (!S_ISREG(earlier.st_mode))
        return open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    /* Renaming would get past a write-protected file. */
    return access(path, W_OK) == 0 ? temporary_file_open(file, path, &earlier) : -1;
}

static bool open_path(burin_output *output, const char *path) {
    output->descriptor = open_descriptor(&output->file, path);
    return output->descriptor >= 0;
}

burin_status burin_output_open(burin_context *context, const char *path, burin_output **output) {
    if (output)
        *output = NULL;
    REQUIRE(context, path);
    REQUIRE(context, output);
    if (!*path)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "an output needs a name");
    /* /dev/stdout may lead to a file that the shell has opened for appending. */
    bool standard = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    burin_status status = output_create(context, standard ? "standard output" : path, output);
    if (status == BURIN_OK &&
        !(standard ? open_standard_output(*output) : open_path(*output, path)))
        status = fail_with_errno(context, *output);
    return keep_if_ok(status, output);
}

burin_status burin_output_wrap(burin_context *context, const char *name,
                               bool (*write)(void *user, const void *bytes, size_t count),
                               void *user, burin_output **output) {
    if (output)
        *output = NULL;
    REQUIRE(context, write);
    REQUIRE(context, output);
    TRY(keep_if_ok(output_create(context, name ? name : "output", output), output));
    (*output)->write = write;
    (*output)->user = user;
    return BURIN_OK;
}

static burin_status deliver_to_descriptor(burin_context *context, burin_output *output,
                                          const unsigned char *bytes, size_t count) {
    while (count > 0) {
        TRY(context_poll(context));
        ssize_t written = write(output->descriptor, bytes, count);
        if (written < 0 && errno != EINTR)
            return fail_with_errno(context, output);
        if (written > 0) {
            bytes += written;
            count -= (size_t)written;
        }
    }
    return BURIN_OK;
}

static burin_status deliver(burin_context *context, burin_output *output, const void *bytes,
                            size_t count) {
    burin_status status = BURIN_OK;
    if (!output->write)
        status = deliver_to_descriptor(context, output, bytes, count);
    else if (count > 0 && !output->write(output->user, bytes, count))
        status = FAIL(context, BURIN_ERROR_IO, "%s: cannot write", output->name);
    output->finished = status != BURIN_OK;
    return status;
}

static burin_status flush(burin_context *context, burin_output *output) {
    size_t count = output->buffered;
    output->buffered = 0;
    return deliver(context, output, output->buffer, count);
}

static burin_status check_usable(burin_context *context, const burin_output *output) {
    if (output->finished)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%s: already committed, or a write failed",
                    output->name);
    return BURIN_OK;
}

burin_status burin_output_write(burin_context *context, burin_output *output, const void *bytes,
                                size_t count) {
    REQUIRE(context, output);
    if (count > 0)
        REQUIRE(context, bytes);
    TRY(check_usable(context, output));
    output->written += count;
    if (count > BUFFER_BYTES - output->buffered)
        TRY(flush(context, output));
    if (count >= BUFFER_BYTES)
        return deliver(context, output, bytes, count);
    if (count > 0)
        memcpy(output->buffer + output->buffered, bytes, count);
    output->buffered += count;
    return BURIN_OK;
}

void output_begin_document(burin_output *output) {
    if (output->in_document && output->written > output->document_start)
        output->holds_fragment = true;
    output->in_document = true;
    output->document_start = output->written;
}

burin_status output_end_document(burin_output *output, burin_status status) {
    if (status == BURIN_OK)
        output->in_document = false;
    else if (output->written == output->document_start) {
        output->in_document = false;
        output->document_failed = true;
    }
    return status;
}

static burin_status check_complete(burin_context *context, const burin_output *output) {
    if (output->in_document || output->holds_fragment ||
        (output->document_failed && output->written == 0))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "%s: cannot commit an image or a drawing that is not complete", output->name);
    return BURIN_OK;
}

burin_status burin_output_commit(burin_context *context, burin_output *output) {
    REQUIRE(context, output);
    TRY(check_usable(context, output));
    TRY(check_complete(context, output));
    TRY(flush(context, output));
    output->finished = true;
    int descriptor = output->descriptor;
    output->descriptor = -1;
    bool is_done = output->file.target[0] ? temporary_file_commit(&output->file, descriptor)
                                          : descriptor < 0 || close(descriptor) == 0;
    return is_done ? BURIN_OK : fail_with_errno(context, output);
}

const char *burin_output_name(const burin_output *output) { return output ? output->name : NULL; }

void burin_output_destroy(burin_output *output) {
    if (!output)
        return;
    if (output->descriptor >= 0)
        close(output->descriptor);
    temporary_file_discard(&output->file);
    memory_free(output->name);
    memory_free(output);
}
