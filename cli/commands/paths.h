/* The names of a run's files. */
#ifndef CLI_PATHS_H
#define CLI_PATHS_H

#include "arguments/request.h"

#include <limits.h>
#include <sys/stat.h>

enum { NOT_NUMBERED = -1 };

static inline bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Where the extension's dot is, or else the end. */
const char *path_extension(const char *path);

/* Standard output, a device or a pipe: it keeps its name, and takes frame after frame. */
bool path_is_stream(const char *path);

/* Whether each frame gets a file of its own, in a format that holds one frame or many. */
bool path_is_numbered(const request *asked, const char *path, bool holds_many);

/* Puts `number` in place of a %d or %04d in the last part of `path`, or else before its extension,
 * as it does `suffix`, which may be NULL. Refuses a name that would replace one of the models. */
outcome path_make(const request *asked, const char *path, const char *suffix, int number,
                  char made[PATH_MAX]);

#endif
