/* A context holds the worker threads, the allocator, the last error and the statistics.
 * One thread uses it at a time; meshes and scenes can be shared among contexts.
 *
 * A child process may use and free a context, and what was made through it, if no call was running
 * on them at the fork. The context starts new threads there.
 *
 * A NULL for a pointer that a call needs gives BURIN_ERROR_ARGUMENT. A call that gives no status
 * does nothing then, and returns zero or NULL. */
#ifndef BURIN_CONTEXT_H
#define BURIN_CONTEXT_H

#include "types.h"

typedef struct burin_context burin_context;

/* Kernels. All give the same bytes. */
typedef enum burin_cpu {
    BURIN_CPU_BEST,
    BURIN_CPU_SCALAR,
    BURIN_CPU_SSE2,
    BURIN_CPU_AVX2,
    BURIN_CPU_NEON,
    BURIN_CPU_SIMD128 /* WebAssembly */
} burin_cpu;

typedef struct burin_context_options {
    size_t size;
    int threads; /* 0: as many as CPU affinity and the container's quota allow */
    burin_cpu cpu;
    void *user; /* handed to the three functions below, each of which may be NULL */
    /* As realloc, and frees `block` when `bytes` is 0. Any thread may call it, until the last
     * handle made through this context is freed. */
    void *(*reallocate)(void *user, void *block, size_t bytes);
    /* One line, never from two threads at once. */
    void (*warn)(void *user, const char *message);
    /* Called on the calling thread during long stages; `done` runs from 0 to 1 in each. */
    void (*progress)(void *user, const char *stage, double done);
} burin_context_options;
BURIN_DEFAULTS(burin_context_options, burin_context_defaults)

/* Gives BURIN_ERROR_ARGUMENT for a negative thread count, and BURIN_ERROR_UNSUPPORTED for kernels
 * that this processor cannot run. */
BURIN_API burin_status burin_context_create(const burin_context_options *options,
                                            burin_context **context);
BURIN_API void burin_context_destroy(burin_context *context);

/* One line on the latest failure. With no context, it says that none could be made. */
BURIN_API const char *burin_context_error(const burin_context *context);

/* Makes running and later calls give BURIN_CANCELLED, until burin_context_resume. Safe from any
 * thread and from a signal handler. */
BURIN_API void burin_context_cancel(burin_context *context);
BURIN_API void burin_context_resume(burin_context *context);

BURIN_API int burin_context_threads(const burin_context *context);
BURIN_API burin_cpu burin_context_cpu(const burin_context *context);

typedef enum burin_stat_kind { BURIN_STAT_SECONDS, BURIN_STAT_COUNT } burin_stat_kind;

/* A total since the last reset. Names are for people, and may change between versions. */
typedef struct burin_stat {
    const char *name;
    burin_stat_kind kind;
    double value;
    double serial_seconds; /* of a stage's time, the part that was not shared among the workers */
} burin_stat;

/* NULL past the last one. */
BURIN_API const burin_stat *burin_context_stat(const burin_context *context, size_t index);
BURIN_API void burin_context_reset_stats(burin_context *context);

#endif
