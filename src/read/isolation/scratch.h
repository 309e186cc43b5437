/* A private temporary folder for another program's files. A small process waits beside it, and
 * removes it if this one is killed. */
#ifndef READ_ISOLATION_SCRATCH_H
#define READ_ISOLATION_SCRATCH_H

#include "read/source.h"

#include <limits.h>
#include <sys/types.h>

/* Starts as all zeros. */
typedef struct scratch_folder {
    char path[PATH_MAX];
    pid_t watcher;
    int lifeline; /* the watcher acts once every copy of this is closed */
} scratch_folder;

/* `file` is for messages. The caller closes the folder, even after a failure. */
burin_status scratch_open(const source *file, scratch_folder *folder);
void scratch_close(scratch_folder *folder);

void scratch_name(const scratch_folder *folder, const char *name, char path[PATH_MAX]);

/* Writes the file's bytes. */
burin_status scratch_put(const scratch_folder *folder, const char *name, const source *file);

/* Leaves `file` empty if there is none of that name. */
burin_status scratch_get(const scratch_folder *folder, const char *name, source *file);

#endif
