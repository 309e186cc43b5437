/* A file that takes the place of its target at once, when it is complete. */
#ifndef WRITE_TEMPORARY_FILE_H
#define WRITE_TEMPORARY_FILE_H

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <sys/types.h>

/* Starts as all zeros. Each function sets errno if it fails. */
typedef struct temporary_file {
    char target[PATH_MAX]; /* with links followed; "" until it is opened */
    char name[PATH_MAX];   /* "" while it has none */
    pid_t process;         /* that gave it the name */
} temporary_file;

/* Gives a descriptor, or -1. `earlier` describes the file that is at `path` now, if there is one.
 */
int temporary_file_open(temporary_file *file, const char *path, const struct stat *earlier);
/* Closes the descriptor, even if it fails. */
bool temporary_file_commit(temporary_file *file, int descriptor);
void temporary_file_discard(temporary_file *file);

#endif
