#include "process/process.h"

#include "arguments/parse.h"
#include "process/clock.h"
#include "process/progress.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const kernel_names[] = {
    [BURIN_CPU_BEST] = "best", [BURIN_CPU_SCALAR] = "scalar", [BURIN_CPU_SSE2] = "sse2",
    [BURIN_CPU_AVX2] = "avx2", [BURIN_CPU_NEON] = "neon",     NULL};

static const int stopping_signals[] = {SIGINT, SIGTERM, SIGHUP};
static burin_context *volatile running_context;
static volatile sig_atomic_t stopped_by;

static void print_warning(void *user, const char *message) {
    (void)user;
    say("warning: %s", message);
}

outcome process_create_context(const request *asked, burin_context **context) {
    burin_context_options options = burin_context_defaults();
    options.threads = asked->threads;
    options.warn = asked->quiet ? NULL : print_warning;
    options.progress = progress_of_stage;
    const char *kernels = getenv("BURIN_CPU");
    int cpu = BURIN_CPU_BEST;
    if (kernels && *kernels)
        CHECK(choose_name(kernel_names, "BURIN_CPU", kernels, &cpu));
    options.cpu = (burin_cpu)cpu;
    burin_status status = burin_context_create(&options, context);
    if (status == BURIN_ERROR_UNSUPPORTED)
        return COMPLAIN(MISUSED, "BURIN_CPU: this processor cannot run %s",
                        kernel_names[options.cpu]);
    return report(*context, status);
}

static void stop(int signal_number) {
    stopped_by = signal_number;
    if (running_context)
        burin_context_cancel(running_context);
}

/* Each is caught once, so that a second Ctrl-C ends the process at once. A signal that the caller
 * ignores, as nohup does, stays ignored. */
static void catch_signals(void) {
    struct sigaction action = {.sa_handler = stop, .sa_flags = (int)SA_RESETHAND}, earlier;
    for (size_t i = 0; i < LENGTH_OF(stopping_signals); i++)
        if (sigaction(stopping_signals[i], NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
            sigaction(stopping_signals[i], &action, NULL);
    /* These become failed writes, which are reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void print_stats(const burin_context *context, double seconds) {
    const burin_stat *stat;
    for (size_t i = 0; (stat = burin_context_stat(context, i)); i++)
        if (stat->kind == BURIN_STAT_SECONDS)
            fprintf(stderr, "%-24s %12.2f ms, %.2f serial\n", stat->name, stat->value * 1000,
                    stat->serial_seconds * 1000);
    fprintf(stderr, "%-24s %12.2f ms, %d threads, %s\n", "total", seconds * 1000,
            burin_context_threads(context), kernel_names[burin_context_cpu(context)]);
    for (size_t i = 0; (stat = burin_context_stat(context, i)); i++)
        if (stat->kind == BURIN_STAT_COUNT)
            fprintf(stderr, "%-24s %12.0f\n", stat->name, stat->value);
}

bool process_is_stopping(void) { return stopped_by != 0; }

outcome process_run(const request *asked, process_work *work) {
    double start = seconds_now();
    burin_context *context;
    CHECK(process_create_context(asked, &context));
    running_context = context;
    catch_signals();
    if (!asked->quiet)
        progress_enable();
    outcome result = work(context, asked);
    progress_erase();
    if (result == DONE && asked->stats)
        print_stats(context, seconds_now() - start);
    running_context = NULL;
    burin_context_destroy(context);
    if (stopped_by)
        raise(stopped_by);
    return result;
}
