#include "base/parallel.h"

#include "base/context.h"
#include "base/stats.h"
#include "base/worker_pool.h"

enum { MOST_PARTITIONS = 64 };

/* Threads that fill neighbouring chunks of a fresh array would each clear the same huge page. So
 * each starts on a partition of the loop of its own, and then helps with the others. */
typedef struct partition {
    _Alignas(64) atomic_size_t next_chunk;
    size_t end;
} partition;

typedef struct loop {
    burin_context *context;
    chunk_task *task;
    void *job;
    size_t count, grain, chunks;
    partition *partitions;
    size_t partition_count;
    _Atomic burin_status status;
} loop;

static void report_progress(const loop *shared) {
    const burin_context *context = shared->context;
    if (!context->options.progress || !context->stage || shared->chunks < 2)
        return;
    size_t left = 0;
    for (const partition *own = shared->partitions;
         own < shared->partitions + shared->partition_count; own++) {
        const size_t next = atomic_load_explicit(&own->next_chunk, memory_order_relaxed);
        left += next < own->end ? own->end - next : 0;
    }
    context->options.progress(context->options.user, context->stage,
                              1 - (double)left / (double)shared->chunks);
}

static void run_partition(loop *shared, partition *own, size_t worker) {
    while (atomic_load_explicit(&shared->status, memory_order_relaxed) == BURIN_OK) {
        size_t number = atomic_fetch_add_explicit(&own->next_chunk, 1, memory_order_relaxed);
        if (number >= own->end)
            return;
        size_t begin = number * shared->grain;
        size_t end = number + 1 == shared->chunks ? shared->count : begin + shared->grain;
        burin_status status = context_poll(shared->context);
        if (status == BURIN_OK)
            status = shared->task(shared->job, (chunk){begin, end, number, worker});
        if (status != BURIN_OK)
            atomic_store(&shared->status, status);
        else if (worker == 0)
            report_progress(shared);
    }
}

static void run_chunks(void *argument, size_t worker) {
    loop *shared = argument;
    for (size_t i = 0; i < shared->partition_count; i++)
        run_partition(shared, &shared->partitions[(worker + i) % shared->partition_count], worker);
}

burin_status parallel_for(burin_context *context, size_t count, size_t grain, chunk_task *task,
                          void *job) {
    const size_t chunks = chunk_count(count, grain);
    const size_t workers = chunks < worker_count(context) ? chunks : worker_count(context);
    partition partitions[MOST_PARTITIONS];
    const size_t cuts = grain == 1 ? 1 : workers < MOST_PARTITIONS ? workers : MOST_PARTITIONS;
    for (size_t i = 0; i < cuts; i++) {
        atomic_init(&partitions[i].next_chunk, chunks * i / cuts);
        partitions[i].end = chunks * (i + 1) / cuts;
    }
    loop shared = {context, task, job, count, grain, chunks, partitions, cuts, BURIN_OK};
    double start = shared.chunks > 1 ? clock_seconds() : 0;
    if (workers > 1) {
        TRY(worker_pool_prepare(context, worker_count(context) - 1, &context->pool));
        worker_pool_run(context->pool, workers - 1, run_chunks, &shared);
    } else {
        run_chunks(&shared, 0);
    }
    if (shared.chunks > 1)
        context->shared_seconds += clock_seconds() - start;
    return shared.status;
}

typedef struct forked_task {
    serial_task task;
    burin_status status;
} forked_task;

static void run_forked(void *argument, size_t worker) {
    (void)worker;
    forked_task *forked = argument;
    forked->status = forked->task.run(forked->task.job);
}

burin_status parallel_both(burin_context *context, serial_task here, serial_task aside) {
    forked_task forked = {aside, BURIN_OK};
    if (worker_count(context) > 1)
        TRY(worker_pool_prepare(context, worker_count(context) - 1, &context->pool));
    if (worker_count(context) == 1 || !worker_pool_fork(context->pool, run_forked, &forked)) {
        TRY(here.run(here.job));
        return aside.run(aside.job);
    }
    burin_status status = here.run(here.job);
    worker_pool_join(context->pool);
    return status != BURIN_OK ? status : forked.status;
}
