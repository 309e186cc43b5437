#include "base/parallel.h"

#include "base/context.h"
#include "base/stats.h"
#include "base/worker_pool.h"

typedef struct loop {
    burin_context *context;
    chunk_task *task;
    void *job;
    size_t count, grain, chunks;
    atomic_size_t next_chunk;
    _Atomic burin_status status;
} loop;

static void report_progress(const loop *shared, size_t chunks_done) {
    const burin_context *context = shared->context;
    if (context->options.progress && context->stage && shared->chunks > 1)
        context->options.progress(context->options.user, context->stage,
                                  (double)chunks_done / (double)shared->chunks);
}

static void run_chunks(void *argument, size_t worker) {
    loop *shared = argument;
    while (atomic_load_explicit(&shared->status, memory_order_relaxed) == BURIN_OK) {
        size_t number = atomic_fetch_add_explicit(&shared->next_chunk, 1, memory_order_relaxed);
        if (number >= shared->chunks)
            return;
        size_t begin = number * shared->grain;
        size_t end = number + 1 == shared->chunks ? shared->count : begin + shared->grain;
        burin_status status = context_poll(shared->context);
        if (status == BURIN_OK)
            status = shared->task(shared->job, (chunk){begin, end, number, worker});
        if (status != BURIN_OK)
            atomic_store(&shared->status, status);
        else if (worker == 0)
            report_progress(shared, number + 1);
    }
}

burin_status parallel_for(burin_context *context, size_t count, size_t grain, chunk_task *task,
                          void *job) {
    loop shared = {context, task, job, count, grain, chunk_count(count, grain), 0, BURIN_OK};
    size_t workers = shared.chunks < worker_count(context) ? shared.chunks : worker_count(context);
    double start = shared.chunks > 1 ? clock_seconds() : 0;
    if (workers > 1) {
        if (!context->pool)
            TRY(worker_pool_create(context, worker_count(context) - 1, &context->pool));
        worker_pool_run(context->pool, workers - 1, run_chunks, &shared);
    } else {
        run_chunks(&shared, 0);
    }
    if (shared.chunks > 1)
        context->shared_seconds += clock_seconds() - start;
    return shared.status;
}
