#include "record.h"

#include "digest.h"
#include "percent.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

enum { STAMP_CAPACITY = 128 };

/* Raising a limit to let one model through should not draw the others again. */
static bool changes_picture(const char *option) {
    return strncmp(option, "max-", strlen("max-")) != 0 && strcmp(option, "format") != 0;
}

/* Builds between releases share a version, so the program's file counts too. */
void record_options(const request *asked, char options[OPTIONS_CAPACITY]) {
    struct stat program = {0};
    stat("/proc/self/exe", &program);
    char line[STAMP_CAPACITY];
    snprintf(line, sizeof line, "%s %jd %jd", burin_version(), (intmax_t)program.st_size,
             (intmax_t)program.st_mtime);
    uint64_t digest = digest_text(0, line);
    digest = digest_text(digest, asked->saved_camera_path ? asked->saved_camera_path : "");
    burin_option option = burin_option_defaults();
    for (size_t i = 0; burin_option_at(i, &option); i++)
        if (changes_picture(option.name) && burin_job_is_set(asked->job, option.name))
            digest = digest_text(digest_text(digest, option.name),
                                 burin_job_get(asked->job, option.name));
    snprintf(options, OPTIONS_CAPACITY, "%016" PRIx64, digest);
}

/* The time of the last change of any kind also tells of a file that was swapped for one of the same
 * size and date. */
static char *stamp_of(const char *path, char stamp[STAMP_CAPACITY]) {
    struct stat facts = {0};
    stat(path, &facts);
    snprintf(stamp, STAMP_CAPACITY, "%jd %jd.%09ld %jd.%09ld", (intmax_t)facts.st_size,
             (intmax_t)facts.st_mtime, facts.st_mtim.tv_nsec, (intmax_t)facts.st_ctime,
             facts.st_ctim.tv_nsec);
    return stamp;
}

bool record_add_input(json_t *inputs, const char *path) {
    char absolute[PATH_MAX], key[ENCODED_CAPACITY], stamp[STAMP_CAPACITY];
    percent_encode(path_absolute(path, absolute) && *absolute ? absolute : path, key);
    return json_object_get(inputs, key) ||
           json_object_set_new(inputs, key, json_string(stamp_of(path, stamp))) == 0;
}

/* Takes `whole`, which may be NULL. */
static bool unpack(json_t *whole, record *into) {
    *into = (record){.whole = whole};
    if (json_unpack(whole, "{ss ss ss so so so s?s}", "name", &into->name, "source", &into->source,
                    "options", &into->options, "inputs", &into->inputs, "outputs", &into->outputs,
                    "warnings", &into->warnings, "error", &into->error) == 0)
        return true;
    record_free(into);
    return false;
}

outcome record_create(const member *model, const char *options, record *made) {
    char name[ENCODED_CAPACITY], source[ENCODED_CAPACITY];
    json_t *whole = json_pack("{ss ss ss s{} s{} s[]}", "name", percent_encode(model->name, name),
                              "source", percent_encode(model->source, source), "options", options,
                              "inputs", "outputs", "warnings");
    return allocated(unpack(whole, made));
}

outcome record_set_error(record *failed, json_t *message) {
    json_object_set_new(failed->whole, "error", message);
    failed->error = json_string_value(json_object_get(failed->whole, "error"));
    return allocated(failed->error);
}

bool record_load(const char *path, record *loaded) {
    return unpack(json_load_file(path, 0, NULL), loaded);
}

outcome record_save(const store *outputs, const record *saved, const char *path) {
    char draft[PATH_MAX];
    if (!path_print(draft, "%s/record", outputs->work) ||
        json_dump_file(saved->whole, draft, JSON_COMPACT) != 0 || rename(draft, path) != 0)
        return file_failure(outputs->folder, "write");
    return DONE;
}

void record_free(record *freed) {
    json_decref(freed->whole);
    *freed = (record){0};
}

static bool inputs_are_unchanged(const record *earlier) {
    const char *key;
    json_t *was;
    json_object_foreach(earlier->inputs, key, was) {
        char path[PATH_MAX], now[STAMP_CAPACITY];
        stamp_of(percent_decode(key, path), now);
        if (!json_is_string(was) || strcmp(json_string_value(was), now) != 0)
            return false;
    }
    return true;
}

static bool is_later(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

static bool outputs_are_untouched(const store *outputs, const record *earlier,
                                  struct timespec recorded) {
    const char *key;
    json_t *size;
    json_object_foreach(earlier->outputs, key, size) {
        char name[PATH_MAX], path[PATH_MAX];
        struct stat facts;
        if (!path_print(path, "%s/%s", outputs->folder, percent_decode(key, name)) ||
            stat(path, &facts) != 0 || facts.st_size != json_integer_value(size) ||
            is_later(facts.st_mtim, recorded))
            return false;
    }
    return true;
}

bool record_is_current(const store *outputs, const char *path, const member *model,
                       const char *options) {
    struct stat facts;
    record earlier;
    if (stat(path, &facts) != 0 || !record_load(path, &earlier))
        return false;
    char source[PATH_MAX];
    bool current = !earlier.error && strcmp(earlier.options, options) == 0 &&
                   strcmp(percent_decode(earlier.source, source), model->source) == 0 &&
                   inputs_are_unchanged(&earlier) &&
                   outputs_are_untouched(outputs, &earlier, facts.st_mtim);
    record_free(&earlier);
    return current;
}
