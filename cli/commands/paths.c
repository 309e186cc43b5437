#include "commands/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where a frame's number goes. */
typedef struct number_place {
    const char *start, *end;
    int digits;
} number_place;

/* `start` is NULL if there is no %d or %0Nd. A folder such as my%20drawings holds none. */
static number_place find_number_place(const char *path) {
    const char *slash = strrchr(path, '/');
    for (const char *start = slash ? slash : path; (start = strchr(start, '%')); start++) {
        size_t length = strspn(start + 1, "0123456789");
        if (length <= 2 && start[1 + length] == 'd')
            return (number_place){start, start + length + 2, (int)strtol(start + 1, NULL, 10)};
    }
    return (number_place){0};
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : path + strlen(path);
}

bool path_is_stream(const char *path) {
    struct stat status;
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

bool path_is_numbered(const request *asked, const char *path, bool holds_many) {
    if (!burin_job_is_set(asked->job, "frames") || path_is_stream(path))
        return false;
    return find_number_place(path).start || (burin_job_frame_count(asked->job) > 1 && !holds_many);
}

static outcome spare_models(const request *asked, const char *path) {
    struct stat output, model;
    if (path_is_stream(path) || stat(path, &output) != 0)
        return DONE;
    for (size_t i = 0; i < asked->model_count; i++)
        if (stat(asked->models[i], &model) == 0 && is_same_file(&model, &output))
            return COMPLAIN(MISUSED, "%s is the model; write to another file", path);
    return DONE;
}

static int put_number(const request *asked, const char *path, int number, char made[PATH_MAX]) {
    enum { FEWEST_DIGITS = 4 };
    number_place place = find_number_place(path);
    const char *dash = place.start ? "" : "-";
    if (!place.start) {
        int digits = snprintf(NULL, 0, "%d", burin_job_frame_count(asked->job) - 1);
        place.start = place.end = path_extension(path);
        place.digits = digits > FEWEST_DIGITS ? digits : FEWEST_DIGITS;
    }
    return snprintf(made, PATH_MAX, "%.*s%s%0*d%s", (int)(place.start - path), path, dash,
                    place.digits, number, place.end);
}

outcome path_make(const request *asked, const char *path, const char *suffix, int number,
                  char made[PATH_MAX]) {
    const char *extension = path_extension(path);
    char named[PATH_MAX];
    int length =
        snprintf(number == NOT_NUMBERED ? made : named, PATH_MAX, "%.*s%s%s%s",
                 (int)(extension - path), path, suffix ? "-" : "", suffix ? suffix : "", extension);
    if (length < PATH_MAX && number != NOT_NUMBERED)
        length = put_number(asked, named, number, made);
    if (length >= PATH_MAX)
        return COMPLAIN(FAILED, "%s: the name is too long", path);
    return spare_models(asked, made);
}
