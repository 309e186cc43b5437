/* Calls every public function with NULL for each of its pointers in turn. */
#include "interface/nulls/calls.h"
#include "interface/nulls/samples.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NONE_NULLED = -1, PATIENCE_SECONDS = 60 };

/* NULL if the call did as it should. */
static const char *fault_of(const null_call *row, int nulled) {
    burin_context_options options = burin_context_defaults();
    options.threads = 1;
    burin_context *context;
    if (burin_context_create(&options, &context) != BURIN_OK)
        return "no context could be made";
    burin_status status = row->call(context, nulled);
    if (nulled == NONE_NULLED)
        return status == BURIN_OK ? NULL : burin_context_error(context);
    if (status == BURIN_OK)
        return row->must_fail ? "it gave BURIN_OK" : NULL;
    if (status != BURIN_ERROR_ARGUMENT)
        return "it gave another error than BURIN_ERROR_ARGUMENT";
    return row->has_message && !*burin_context_error(context) ? "it left no message" : NULL;
}

/* In a process of its own, so that one crash does not hide the next. */
static bool behaves(const null_call *row, int nulled) {
    const char *what = nulled == NONE_NULLED ? "nothing (see SAMPLES)" : row->parameter;
    pid_t child = fork();
    if (child == 0) {
        signal(SIGSEGV, SIG_DFL);
        alarm(PATIENCE_SECONDS);
        const char *fault = fault_of(row, nulled);
        if (fault)
            fprintf(stderr, "%s with NULL for %s: %s\n", row->function, what, fault);
        _exit(fault != NULL);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    if (WIFSIGNALED(status))
        fprintf(stderr, "%s with NULL for %s: signal %d\n", row->function, what, WTERMSIG(status));
    return status == 0;
}

/* A call that failed for another reason might never come to its NULL. */
static void every_call_succeeds_with_the_samples(void **state) {
    file_put(SAMPLE_PATH, SAMPLE_MODEL);
    int faults = 0;
    for (const null_call *row = null_calls; row->call; row++)
        if (row == null_calls || row->call != row[-1].call)
            faults += !behaves(row, NONE_NULLED);
    assert_int_equal(faults, 0);
}

static void a_null_is_refused_or_done_without(void **state) {
    file_put(SAMPLE_PATH, SAMPLE_MODEL);
    int faults = 0;
    assert_non_null(null_calls[0].call);
    for (const null_call *row = null_calls; row->call; row++)
        faults += !behaves(row, row->position);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_call_succeeds_with_the_samples),
                                       scratch_test(a_null_is_refused_or_done_without)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
