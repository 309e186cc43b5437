#include "files.h"

#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_print(char path[PATH_MAX], const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(path, PATH_MAX, format, values);
    va_end(values);
    if (length >= PATH_MAX)
        errno = ENAMETOOLONG;
    return length < PATH_MAX;
}

static bool append_part(char absolute[PATH_MAX], const char *part) {
    char longer[PATH_MAX], resolved[PATH_MAX];
    if (!path_print(longer, "%s/%s", absolute, part))
        return false;
    bool goes_up = strcmp(part, "..") == 0;
    if (goes_up && !realpath(longer, resolved))
        return false;
    return path_print(absolute, "%s", !goes_up ? longer : resolved[1] ? resolved : "");
}

bool path_absolute(const char *path, char absolute[PATH_MAX]) {
    char here[PATH_MAX] = "", whole[PATH_MAX];
    if ((*path != '/' && !getcwd(here, sizeof here)) || !path_print(whole, "%s/%s", here, path))
        return false;
    *absolute = '\0';
    for (char *rest = whole, *part; (part = strsep(&rest, "/"));)
        if (*part && strcmp(part, ".") != 0 && !append_part(absolute, part))
            return false;
    return true;
}

bool make_parents(const char *path) {
    char folder[PATH_MAX];
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));)
        if (!path_print(folder, "%.*s", (int)(slash - path), path) ||
            (mkdir(folder, ACCESSPERMS) != 0 && errno != EEXIST))
            return false;
    return true;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    remove(path);
    return 0;
}

void remove_tree(const char *path) {
    enum { OPEN_FOLDERS = 4 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
