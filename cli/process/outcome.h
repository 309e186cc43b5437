/* How a step of the command ends. A step that fails has already said why. */
#ifndef CLI_OUTCOME_H
#define CLI_OUTCOME_H

#include <burin_io.h>

/* The exit statuses. */
typedef enum outcome { DONE = 0, FAILED = 1, MISUSED = 2 } outcome;

#define LENGTH_OF(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

/* Returns from the calling function if `step` fails. */
#define CHECK(step)                                                                                \
    do {                                                                                           \
        outcome checked = (step);                                                                  \
        if (checked != DONE)                                                                       \
            return checked;                                                                        \
    } while (0)

/* Says one line and gives `result`; a macro, so that static analysis sees the value. */
#define COMPLAIN(result, ...) (say(__VA_ARGS__), (result))

/* One line on standard error. */
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);

/* Control characters become '?', so that a name from a file cannot steer the terminal. */
void make_printable(char *text);

/* Says what went wrong in a call to the library, if anything did. */
static inline outcome report(const burin_context *context, burin_status status) {
    if (status == BURIN_OK)
        return DONE;
    return COMPLAIN(status == BURIN_ERROR_ARGUMENT ? MISUSED : FAILED, "%s",
                    burin_context_error(context));
}

static inline outcome allocated(bool succeeded) {
    return succeeded ? DONE : COMPLAIN(FAILED, "out of memory");
}

/* Fails if anything printed on standard output was lost. */
outcome finish_printing(void);

#endif
