/* Where written bytes go. A file appears whole or not at all. */
#ifndef BURIN_OUTPUT_H
#define BURIN_OUTPUT_H

#include "context.h"

typedef struct burin_output burin_output;

/* Writes beside `path` until it is committed. Links are followed, and an earlier file's permissions
 * are kept. A device, a pipe and "-", which is standard output, are written directly; a closed pipe
 * is an error in a program that ignores SIGPIPE. */
BURIN_API burin_status burin_output_open(burin_context *context, const char *path,
                                         burin_output **output);
/* Hands the bytes to `write`, which returns false if it fails. `name` is for messages. */
BURIN_API burin_status burin_output_wrap(burin_context *context, const char *name,
                                         bool (*write)(void *user, const void *bytes, size_t count),
                                         void *user, burin_output **output);
/* What messages call it. */
BURIN_API const char *burin_output_name(const burin_output *output);
/* Buffered. After a failure the output can only be destroyed. */
BURIN_API burin_status burin_output_write(burin_context *context, burin_output *output,
                                          const void *bytes, size_t count);
/* Flushes, and puts the file in its place. */
BURIN_API burin_status burin_output_commit(burin_context *context, burin_output *output);
/* Before a commit, this discards what was written and leaves an earlier file as it was. */
BURIN_API void burin_output_destroy(burin_output *output);

#endif
