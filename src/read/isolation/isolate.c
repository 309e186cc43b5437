#include "read/isolation/isolate.h"

#include "read/isolation/records.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* A child that waits, and so uses no processor time, gets this many times as long by the clock. */
enum { CLOCK_SLACK = 20, MEMORY_PER_INPUT_BYTE = 64, LEAST_MEMORY = 256 << 20 };

struct child_limits {
    double seconds_per_megabyte;
    double base_memory;
    double input_bytes;
    double seconds; /* granted so far */
};

static void extend_timer(unsigned which, double seconds) {
    const double longest = 1e8, shortest = 1e-6;
    struct itimerval timer = {0};
    (void)getitimer(which, &timer);
    seconds += (double)timer.it_value.tv_sec + (double)timer.it_value.tv_usec * 1e-6;
    seconds = clamp(seconds, shortest, longest);
    timer.it_value =
        (struct timeval){(time_t)seconds, (suseconds_t)ceil(fmod(seconds, 1) * 999999)};
    (void)setitimer(which, &timer, NULL);
}

void child_limits_extend(child_limits *limits, size_t input_bytes) {
    limits->input_bytes += (double)input_bytes;
    double seconds = limits->seconds_per_megabyte * ceil(limits->input_bytes / 1e6);
    extend_timer(ITIMER_PROF, seconds - limits->seconds);
    extend_timer(ITIMER_REAL, CLOCK_SLACK * (seconds - limits->seconds));
    limits->seconds = seconds;
    struct rlimit memory;
    double bytes = limits->base_memory + MEMORY_PER_INPUT_BYTE * limits->input_bytes;
    if (getrlimit(RLIMIT_AS, &memory) == 0 && bytes < (double)memory.rlim_max) {
        memory.rlim_cur = (rlim_t)bytes;
        (void)setrlimit(RLIMIT_AS, &memory);
    }
}

void child_limits_reserve(child_limits *limits, double bytes) {
    limits->base_memory += bytes;
    child_limits_extend(limits, 0);
}

/* Infinite where the system does not say, which lifts the limit. */
static double address_space_in_use(void) {
    char pages[64] = "";
    int descriptor = open("/proc/self/statm", O_RDONLY);
    if (descriptor < 0 || read(descriptor, pages, sizeof pages - 1) <= 0)
        return INFINITY;
    (void)close(descriptor);
    return (double)strtoull(pages, NULL, 10) * (double)sysconf(_SC_PAGESIZE);
}

/* The host's signal handlers, allocator and standard streams are not the child's to use. */
static void leave_host(burin_context *context) {
    for (int number = 1; number < NSIG; number++)
        (void)signal(number, SIG_DFL);
    sigset_t none;
    (void)sigemptyset(&none);
    (void)sigprocmask(SIG_SETMASK, &none, NULL);
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    int nowhere = open("/dev/null", O_WRONLY);
    (void)dup2(nowhere, STDOUT_FILENO);
    (void)dup2(nowhere, STDERR_FILENO);
    context->options.reallocate = NULL;
}

static bool write_all(int descriptor, const byte_array *bytes) {
    for (size_t done = 0; done < bytes->count;) {
        ssize_t written = write(descriptor, bytes->items + done, bytes->count - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

static _Noreturn void run_child(const import_task *task, pid_t parent, int pipe_end) {
    (void)prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    const reader *model = task->model;
    burin_context *context = model->context;
    int output = fcntl(pipe_end, F_DUPFD, STDERR_FILENO + 1);
    leave_host(context);
    double allowance = greater((double)model->options.max_unpacked_bytes, LEAST_MEMORY);
    child_limits limits = {task->effort * model->options.max_import_seconds,
                           address_space_in_use() + allowance, 0, 0};
    child_limits_extend(&limits, span_size(model->file.bytes));
    byte_array records = {0};
    burin_status status = task->run(task->user, &limits, &records);
    if (status != BURIN_OK) {
        const char *message = burin_context_error(context);
        records.count = 0;
        if (record_start(context, &records, RECORD_FAILURE, &status, sizeof status) == BURIN_OK)
            (void)record_put(context, &records, message, strlen(message));
    }
    _exit(write_all(output, &records) ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* If the host reaps its children itself, the records alone tell how this one ended. */
static burin_status await_child(const import_task *task, pid_t child) {
    const reader *model = task->model;
    int ending = 0;
    while (waitpid(child, &ending, 0) < 0 && errno == EINTR)
        continue;
    if (!WIFSIGNALED(ending))
        return BURIN_OK;
    if (WTERMSIG(ending) == SIGPROF || WTERMSIG(ending) == SIGALRM)
        return REFUSE(&model->file, BURIN_ERROR_LIMIT,
                      "%s took more than %.0f ms a megabyte; the file is damaged, or needs a "
                      "higher --max-import-seconds",
                      task->importer, task->effort * model->options.max_import_seconds * 1000);
    if (WTERMSIG(ending) == SIGXFSZ)
        return source_too_large(&model->file, model->options.max_unpacked_bytes);
    return DAMAGED(&model->file, NULL, "the file is damaged: %s crashed on it (%s)", task->importer,
                   strsignal(WTERMSIG(ending)));
}

static burin_status cannot_start(const reader *model) {
    return REFUSE(&model->file, BURIN_ERROR_IO, "cannot start a process to read it: %s",
                  strerror(errno));
}

burin_status import_isolated(const import_task *task, source *output) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return cannot_start(task->model);
    pid_t parent = getpid(), child = fork();
    if (child == 0) {
        (void)close(ends[0]);
        run_child(task, parent, ends[1]);
    }
    burin_status status = child < 0 ? cannot_start(task->model) : BURIN_OK;
    (void)close(ends[1]);
    if (status == BURIN_OK)
        status = source_load(output, ends[0], UINT64_MAX);
    (void)close(ends[0]);
    if (status == BURIN_OK)
        return await_child(task, child);
    if (child > 0 && kill(child, SIGKILL) == 0)
        (void)waitpid(child, NULL, 0);
    return status;
}

burin_status import_as_asked(const import_task *task, source *output) {
    if (task->model->options.isolate)
        return import_isolated(task, output);
    byte_array bytes = {0};
    return source_adopt_if(output, &bytes, task->run(task->user, NULL, &bytes));
}
