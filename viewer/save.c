#include "save.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* MODEL-1.png, or the next number that is free. A '%' would be taken for a frame's number. */
static void name_new_file(const char *model, const char *extension, char name[PATH_MAX]) {
    enum { LONGEST_STEM = 200 };
    const char *stem = strrchr(model, '/') ? strrchr(model, '/') + 1 : model;
    size_t length = strcspn(stem, ".%");
    if (length == 0 || length > LONGEST_STEM || *stem == '-') {
        stem = "view";
        length = strlen(stem);
    }
    struct stat existing;
    unsigned number = 0;
    do
        snprintf(name, PATH_MAX, "%.*s-%u.%s", (int)length, stem, ++number, extension);
    while (lstat(name, &existing) == 0);
}

static void print_quoted(const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,:/@%";
    putchar(' ');
    if (*word && !word[strspn(word, plain)]) {
        fputs(word, stdout);
        return;
    }
    putchar('\'');
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\'", stdout);
        putchar(*word);
    }
    putchar('\'');
}

static void print_flags(const burin_job *job, const char *output) {
    print_quoted("-o");
    print_quoted(output);
    burin_option option = burin_option_defaults();
    for (size_t i = 0; burin_option_at(i, &option); i++) {
        if (!burin_job_is_set(job, option.name) || strcmp(option.name, "format") == 0)
            continue;
        const char *value = burin_job_get(job, option.name);
        printf(" --%s%s", !option.placeholder && strcmp(value, "off") == 0 ? "no-" : "",
               option.name);
        if (option.placeholder)
            print_quoted(value);
    }
}

/* Models come first, as people write them, unless one could be taken for a flag. */
static outcome print_line(const viewer *state, const char *output) {
    const request *asked = state->asked;
    bool models_last = false;
    for (size_t i = 0; i < asked->model_count; i++)
        models_last |= asked->models[i][0] == '-';
    fputs("burin draw", stdout);
    if (models_last) {
        print_flags(state->job, output);
        print_quoted("--");
    }
    for (size_t i = 0; i < asked->model_count; i++)
        print_quoted(asked->models[i]);
    if (!models_last)
        print_flags(state->job, output);
    putchar('\n');
    return finish_printing();
}

outcome viewer_save(viewer *state, const char *extension) {
    burin_context *context = state->context;
    char name[PATH_MAX];
    name_new_file(state->asked->models[0], extension, name);
    CHECK(report(context, burin_job_set(context, state->job, "format", extension)));
    outcome result = report(context, burin_job_write_file(context, state->job, name));
    if (result == DONE)
        result = print_line(state, name);
    CHECK(viewer_set(state, "format", NULL));
    return result;
}
