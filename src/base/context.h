/* The inside of a context, and how failures and warnings are reported through it. */
#ifndef BASE_CONTEXT_H
#define BASE_CONTEXT_H

#include "burin/context.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MESSAGE_CAPACITY = 1024, STAT_CAPACITY = 64 };

struct burin_context {
    burin_context_options options; /* with `threads` and `cpu` resolved */
    struct worker_pool *pool;      /* NULL until a job is large enough to share */
    atomic_bool cancelled;
    pthread_mutex_t message_lock;
    char message[MESSAGE_CAPACITY];
    const char *stage;     /* the one that is running, for progress */
    double shared_seconds; /* spent in parallel_for */
    double staged_seconds; /* credited to stages that have ended */
    burin_stat stats[STAT_CAPACITY];
    size_t stat_count;
};

/* Both are safe on any worker, and do nothing without a context. An argument may be the context's
 * present message. */
__attribute__((format(printf, 2, 3))) void context_set_error(burin_context *context,
                                                             const char *format, ...);
__attribute__((format(printf, 2, 3))) void context_warn(burin_context *context, const char *format,
                                                        ...);

/* Sets the message and gives `status`; a macro, so that static analysis sees the value. */
#define FAIL(context, status, ...) (context_set_error(context, __VA_ARGS__), (status))

/* Returns from the calling function if `call` fails. Keep clean-up in that function's caller. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        burin_status tried = (call);                                                               \
        if (tried != BURIN_OK)                                                                     \
            return tried;                                                                          \
    } while (0)

/* Opens a public function, once for each pointer that it cannot do without. Where the context is
 * the only one, that is REQUIRE(context, context). */
#define REQUIRE(context, pointer)                                                                  \
    do {                                                                                           \
        if (!(context) || !(pointer))                                                              \
            return FAIL(context, BURIN_ERROR_ARGUMENT, "%s: %s is NULL", __func__, #pointer);      \
    } while (0)

/* BURIN_CANCELLED once cancelled, for long loops outside parallel_for. */
burin_status context_poll(burin_context *context);

#endif
