#include "verdict.h"

#include "json_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { MESSAGE_CAPACITY = 3 * PATH_MAX };

/* What follows `prefix`, or NULL. */
static const char *after(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* Among many models a message must say whose it is, and the work folder means nothing to users. */
static char *attribute(const worker *ended, const char *said, char message[MESSAGE_CAPACITY]) {
    char path[PATH_MAX], draft[PATH_MAX];
    path_print(path, "%s", ended->model->path);
    path_print(draft, "%s/" WORKER_STEM, ended->folder);
    make_printable(path);
    make_printable(draft);
    const char *of_model = after(said, path), *of_picture = after(said, draft);
    bool names_model = of_model && *of_model == ':';
    snprintf(message, MESSAGE_CAPACITY, "%s%s%s%s", names_model ? "" : path,
             names_model ? "" : ": ", of_picture ? ended->model->stem : "",
             of_picture ? of_picture : said);
    return message;
}

/* Lines that are not burin's messages, such as those of --stats, are passed on. */
static outcome take_line(const worker *ended, const char *line, record *verdict) {
    const char *said = after(line, "burin: "), *warning = after(line, "burin: warning: ");
    char message[MESSAGE_CAPACITY];
    attribute(ended, warning ? warning : said ? said : line, message);
    if (warning)
        return allocated(json_array_append_new(verdict->warnings, json_of_text(message)) == 0);
    if (said)
        return record_fail(verdict, message);
    say("%s", message);
    return DONE;
}

static outcome take_messages(const worker *ended, record *verdict) {
    char path[PATH_MAX], line[MESSAGE_CAPACITY];
    path_print(path, "%s/" WORKER_MESSAGES, ended->folder);
    FILE *messages = fopen(path, "r");
    if (!messages) /* it was killed at once */
        return DONE;
    outcome result = DONE;
    while (result == DONE && fgets(line, sizeof line, messages)) {
        line[strcspn(line, "\n")] = '\0';
        result = take_line(ended, line, verdict);
    }
    fclose(messages);
    return result;
}

static void explain_ending(const settings *asked, const worker *ended, char reason[PATH_MAX]) {
    if (!WIFSIGNALED(ended->ending))
        path_print(reason, "drawing it ended with status %d", WEXITSTATUS(ended->ending));
    else if (ended->is_overdue)
        path_print(reason, "gave up after %g s; --max-seconds allows longer",
                   asked->batch.max_seconds);
    else if (WTERMSIG(ended->ending) == SIGKILL)
        path_print(reason, "drawing it was killed, perhaps because the machine ran out of memory");
    else
        path_print(reason, "drawing it crashed (%s)", strsignal(WTERMSIG(ended->ending)));
}

outcome verdict_reach(const settings *asked, const worker *ended, record *verdict) {
    CHECK(take_messages(ended, verdict));
    if (ended->ending != 0) {
        char reason[PATH_MAX], message[MESSAGE_CAPACITY];
        explain_ending(asked, ended, reason);
        return record_fail(verdict, attribute(ended, reason, message));
    }
    char path[PATH_MAX];
    path_print(path, "%s/" WORKER_INPUTS, ended->folder);
    if (json_object_update_new(verdict->inputs, json_load_file(path, 0, NULL)) != 0)
        return file_failure(path, "read");
    return DONE;
}
