/* Paths and folders. What gives false has set errno. */
#ifndef CLI_BATCH_FILES_H
#define CLI_BATCH_FILES_H

#include "process/outcome.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) bool path_print(char path[PATH_MAX], const char *format, ...);

/* From the root, with no empty, "." or ".." parts; the root itself is "". Links keep their names,
 * except those before a "..". */
bool path_absolute(const char *path, char absolute[PATH_MAX]);

/* Makes the folders that lead to `path`. */
bool make_parents(const char *path);

/* Follows no links. What cannot be removed stays. */
void remove_tree(const char *path);

/* Says that `doing` failed on `path`, and what errno gives as the cause. */
static inline outcome file_failure(const char *path, const char *doing) {
    return COMPLAIN(FAILED, "%s: cannot %s: %s", path, doing, strerror(errno));
}

#endif
