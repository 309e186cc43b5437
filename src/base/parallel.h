/* Loops shared among the context's threads. Idle workers soon sleep. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include "burin/context.h"

/* A run of a loop's items. Runs depend on the count and the grain alone, never on the threads, so
 * results kept by `number` are the same on any machine. */
typedef struct chunk {
    size_t begin, end;
    size_t number;
    size_t worker; /* below worker_count(), for scratch memory */
} chunk;

typedef burin_status chunk_task(void *job, chunk part);

static inline size_t chunk_count(size_t count, size_t grain) { return (count + grain - 1) / grain; }

/* For items that cost the more the fewer they are, as a model's faces do. */
static inline size_t grain_to_share(size_t count, size_t least, size_t most) {
    const size_t chunks = 32;
    return count / chunks < least ? least : count / chunks < most ? count / chunks : most;
}

static inline size_t worker_count(const burin_context *context) {
    return (size_t)burin_context_threads(context);
}

/* Runs `task` on `count` items, `grain` at a time, and stops at a failure or on cancellation. With
 * a grain of 1, they start in order. A single chunk wakes no thread. Tasks must not call this
 * again. */
burin_status parallel_for(burin_context *context, size_t count, size_t grain, chunk_task *task,
                          void *job);

typedef struct serial_task {
    burin_status (*run)(void *job);
    void *job;
} serial_task;

/* Runs `here` on this thread and `aside` on any, so that work that cannot be shared leaves no
 * thread idle. `aside` must start no loop and no stage. Both have ended on return. */
burin_status parallel_both(burin_context *context, serial_task here, serial_task aside);

#endif
