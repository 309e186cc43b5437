/* Work on a file in a child process, which limits its own time and memory and ends with its parent.
 */
#ifndef READ_ISOLATION_ISOLATE_H
#define READ_ISOLATION_ISOLATE_H

#include "read/reader.h"

typedef struct child_limits child_limits;

typedef struct import_task {
    const reader *model;
    const char *importer; /* for messages, such as "Assimp" */
    double effort;        /* it gets this many times --max-import-seconds */
    /* Appends to `output`. It neither touches the scene nor warns. `limits` is NULL unless this is
     * a child process. */
    burin_status (*run)(void *user, child_limits *limits, byte_array *output);
    void *user;
} import_task;

/* Runs the task in a child, and leaves what it wrote in `output`. A failure of the task's own comes
 * as a RECORD_FAILURE in place of its output. */
burin_status import_isolated(const import_task *task, source *output);

/* The same if the options ask for isolation; otherwise it runs in this process. */
burin_status import_as_asked(const import_task *task, source *output);

/* Gives a child the time and memory for that many more bytes of input. The model's are counted. */
void child_limits_extend(child_limits *limits, size_t input_bytes);

/* Gives it address space that no input fills, as for libraries and threads. */
void child_limits_reserve(child_limits *limits, double bytes);

#endif
