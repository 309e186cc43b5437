#include "verdict.h"

#include "commands/json_file.h"

#include <stdarg.h>
#include <string.h>
#include <sys/wait.h>

enum { MESSAGE_CAPACITY = 3 * PATH_MAX };

/* The terminal has the path as it was given. A record has the name, however that was spelled. */
static json_t *json_of_message(const member *model, const char *remark) {
    char message[PATH_MAX + MESSAGE_CAPACITY];
    snprintf(message, sizeof message, "%s%s", model->name, remark);
    return json_of_text(message);
}

outcome verdict_fail(const member *model, record *verdict, const char *format, ...) {
    if (verdict->error)
        return DONE;
    char remark[MESSAGE_CAPACITY];
    va_list values;
    va_start(values, format);
    vsnprintf(remark, sizeof remark, format, values);
    va_end(values);
    say("%s%s", model->path, remark);
    return record_set_error(verdict, json_of_message(model, remark));
}

/* What follows `start` as say() spells it, or NULL. */
static const char *after(const char *text, const char *start) {
    char said[PATH_MAX];
    path_print(said, "%s", start);
    make_printable(said);
    return strncmp(text, said, strlen(said)) == 0 ? text + strlen(said) : NULL;
}

/* A message as it follows the model's name. The work folder would mean nothing to users. */
static void find_remark(const worker *ended, const char *said, char remark[MESSAGE_CAPACITY]) {
    char draft[PATH_MAX];
    path_print(draft, "%s/" WORKER_STEM, ended->folder);
    const char *of_model = after(said, ended->model->path), *of_picture = after(said, draft);
    if (of_model && *of_model == ':')
        snprintf(remark, MESSAGE_CAPACITY, "%s", of_model);
    else
        snprintf(remark, MESSAGE_CAPACITY, ": %s%s", of_picture ? ended->model->stem : "",
                 of_picture ? of_picture : said);
}

/* Lines that are not burin's messages, such as those of --stats, are only passed on. */
static outcome take_line(const request *asked, const worker *ended, const char *line,
                         record *verdict) {
    const member *model = ended->model;
    const char *error = after(line, "burin: "), *warning = after(line, "burin: warning: ");
    if (!error) {
        say("%s: %s", model->path, line);
        return DONE;
    }
    char remark[MESSAGE_CAPACITY];
    find_remark(ended, warning ? warning : error, remark);
    if (!warning)
        return verdict_fail(model, verdict, "%s%s", remark,
                            strstr(remark, ": out of memory") ? "; --max-memory allows more" : "");
    if (!asked->quiet)
        say("warning: %s%s", model->path, remark);
    return allocated(json_array_append_new(verdict->warnings, json_of_message(model, remark)) == 0);
}

static outcome take_messages(const request *asked, const worker *ended, record *verdict) {
    char path[PATH_MAX], line[MESSAGE_CAPACITY];
    path_print(path, "%s/" WORKER_MESSAGES, ended->folder);
    FILE *messages = fopen(path, "r");
    if (!messages) /* it was killed at once */
        return DONE;
    outcome result = DONE;
    while (result == DONE && fgets(line, sizeof line, messages)) {
        line[strcspn(line, "\n")] = '\0';
        result = take_line(asked, ended, line, verdict);
    }
    fclose(messages);
    return result;
}

static outcome explain_ending(const request *asked, const worker *ended, record *verdict) {
    const member *model = ended->model;
    if (!WIFSIGNALED(ended->ending))
        return verdict_fail(model, verdict, ": drawing it ended with status %d",
                            WEXITSTATUS(ended->ending));
    if (ended->is_overdue)
        return verdict_fail(model, verdict, ": gave up after %g s; --max-seconds allows longer",
                            asked->batch.max_seconds);
    if (WTERMSIG(ended->ending) == SIGKILL)
        return verdict_fail(model, verdict, ": drawing it was killed, perhaps for lack of memory");
    return verdict_fail(model, verdict, ": drawing it crashed (%s)",
                        strsignal(WTERMSIG(ended->ending)));
}

outcome verdict_reach(const request *asked, const worker *ended, record *verdict) {
    CHECK(take_messages(asked, ended, verdict));
    if (ended->ending != 0)
        return explain_ending(asked, ended, verdict);
    char path[PATH_MAX];
    path_print(path, "%s/" WORKER_INPUTS, ended->folder);
    if (json_object_update_new(verdict->inputs, json_load_file(path, 0, NULL)) != 0)
        return file_failure(path, "read");
    return DONE;
}
