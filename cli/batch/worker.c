#include "worker.h"

#include "commands/draw.h"
#include "process/clock.h"
#include "process/process.h"
#include "record.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* What the process has of its parent's is not the model's doing. */
static uint64_t pages_of_data(void) {
    enum { DATA_FIELD = 5, LINE_CAPACITY = 256 };
    char line[LINE_CAPACITY] = "", *next = line;
    FILE *sizes = fopen("/proc/self/statm", "r");
    if (!sizes)
        return 0;
    uint64_t pages = 0;
    if (fgets(line, sizeof line, sizes))
        for (int field = 0; field <= DATA_FIELD; field++)
            pages = strtoull(next, &next, 10);
    fclose(sizes);
    return pages;
}

/* If a tighter limit is already set, this fails and that one holds. */
static void limit_memory(uint64_t bytes) {
    uint64_t page = (uint64_t)sysconf(_SC_PAGESIZE);
    if (bytes == 0)
        bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) / 2 * page;
    rlim_t most = bytes + pages_of_data() * page;
    setrlimit(RLIMIT_DATA, &(struct rlimit){most, most});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

static outcome redirect_messages(const char *folder) {
    char path[PATH_MAX];
    int messages = path_print(path, "%s/" WORKER_MESSAGES, folder)
                       ? open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE)
                       : -1;
    return messages >= 0 && dup2(messages, STDERR_FILENO) >= 0 ? DONE : file_failure(path, "write");
}

typedef struct input_notes {
    json_t *inputs;
    bool is_whole;
} input_notes;

static void note_input(void *user, const char *path) {
    input_notes *notes = user;
    if (path && !record_add_input(notes->inputs, path))
        notes->is_whole = false;
}

/* Each input is noted before it is read, so that a change during the work is not missed. */
static outcome draw_and_note_inputs(const char *folder, request *own) {
    input_notes notes = {json_object(), true};
    own->depends_on = note_input;
    own->user = &notes;
    note_input(&notes, own->models[0]);
    note_input(&notes, burin_job_get(own->job, "camera"));
    CHECK(process_run(own, draw_run));
    CHECK(allocated(notes.is_whole));
    char path[PATH_MAX];
    if (!path_print(path, "%s/" WORKER_INPUTS, folder) ||
        json_dump_file(notes.inputs, path, 0) != 0)
        return file_failure(path, "write");
    return DONE;
}

static outcome work(const worker *self, const request *asked, int threads) {
    CHECK(redirect_messages(self->folder));
    limit_memory(asked->batch.max_memory);
    if (self->model->is_special)
        return COMPLAIN(FAILED, "this is not a regular file");
    char picture[PATH_MAX], camera[PATH_MAX];
    request own = *asked;
    own.models = (const char *const *)&self->model->path;
    own.model_count = 1;
    own.threads = threads;
    own.quiet = false; /* the report has the warnings in any case */
    own.output = picture;
    own.saved_camera_path = asked->saved_camera_path ? camera : NULL;
    if (!path_print(picture, "%s/" WORKER_STEM ".%s", self->folder,
                    burin_job_get(asked->job, "format")) ||
        (own.saved_camera_path &&
         !path_print(camera, "%s/" WORKER_STEM "-%s", self->folder, asked->saved_camera_path)))
        return file_failure(self->folder, "write");
    return draw_and_note_inputs(self->folder, &own);
}

outcome worker_start(worker *started, const request *asked, int threads) {
    if (mkdir(started->folder, ACCESSPERMS) != 0)
        return file_failure(started->folder, "write");
    pid_t parent = getpid(), process = fork();
    if (process < 0)
        return file_failure(started->model->path, "start a process to draw it");
    if (process == 0) {
        /* However the parent ends, the worker ends with it. */
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        _exit(getppid() == parent ? (int)work(started, asked, threads) : FAILED);
    }
    started->process = process;
    started->deadline = seconds_now() + asked->batch.max_seconds;
    started->is_overdue = false;
    return DONE;
}

bool worker_has_ended(worker *running) {
    if (waitpid(running->process, &running->ending, WNOHANG) > 0) {
        running->process = 0;
        return true;
    }
    if (seconds_now() > running->deadline) {
        running->is_overdue = true;
        kill(running->process, SIGKILL);
    }
    return false;
}

void worker_kill(worker *running) {
    if (running->process > 0 && kill(running->process, SIGKILL) == 0)
        waitpid(running->process, NULL, 0);
    running->process = 0;
}
