/* Loops come in quick succession, and waking a thread can take longer than one lasts. So a waiting
 * thread spins for a moment before it sleeps, and joining in takes no lock. */
#include "base/worker_pool.h"

#include "base/context.h"
#include "base/cpu.h"
#include "base/memory.h"
#include "base/stats.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

typedef struct wait_queue {
    double spin_seconds; /* far less than a time slice, so that a busy machine loses little */
    bool yields;         /* to other threads meanwhile, and may then miss a whole time slice */
    pthread_cond_t condition;
    atomic_size_t sleepers;
} wait_queue;

typedef enum task_state { TASK_DONE, TASK_OFFERED, TASK_TAKEN } task_state;

struct worker_pool {
    pid_t process; /* that the threads run in */
    pool_work *work;
    void *shared;
    atomic_size_t open_slots; /* also the number of the next worker to join */
    atomic_size_t unfinished; /* open slots, and helpers at work */
    pool_work *task;          /* that was forked */
    void *task_shared;
    _Atomic task_state task_state;
    atomic_bool closing;
    pthread_mutex_t lock;
    wait_queue for_work, for_helpers;
    atomic_size_t wanted, started;
    pthread_t threads[];
};

static bool has_work(const worker_pool *pool) {
    return pool->open_slots > 0 || pool->task_state == TASK_OFFERED;
}

static bool has_work_or_closes(const worker_pool *pool) { return has_work(pool) || pool->closing; }

static bool is_task_done(const worker_pool *pool) { return pool->task_state == TASK_DONE; }

static bool is_finished(const worker_pool *pool) { return pool->unfinished == 0; }

static void wait_until(worker_pool *pool, wait_queue *queue, bool (*holds)(const worker_pool *)) {
    for (double start = clock_seconds(); clock_seconds() - start < queue->spin_seconds;) {
        if (holds(pool))
            return;
        if (queue->yields)
            sched_yield();
    }
    pthread_mutex_lock(&pool->lock);
    queue->sleepers++;
    while (!holds(pool))
        pthread_cond_wait(&queue->condition, &pool->lock);
    queue->sleepers--;
    pthread_mutex_unlock(&pool->lock);
}

/* Passing through the lock lets a thread that has counted itself a sleeper fall asleep first. */
static void wake(worker_pool *pool, wait_queue *queue, size_t count) {
    if (queue->sleepers == 0)
        return;
    pthread_mutex_lock(&pool->lock);
    bool all = count >= queue->sleepers;
    pthread_mutex_unlock(&pool->lock);
    if (all)
        pthread_cond_broadcast(&queue->condition);
    for (size_t i = 0; !all && i < count; i++)
        pthread_cond_signal(&queue->condition);
}

static void *run_thread(void *argument);

/* A thread that cannot start only leaves more for the others. Signals stay with the host's. */
static void start_thread(worker_pool *pool) {
    if (pool->started >= pool->wanted || !has_work(pool))
        return;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_mutex_lock(&pool->lock);
    if (!pool->closing && pool->started < pool->wanted &&
        pthread_create(&pool->threads[pool->started], NULL, run_thread, pool) == 0)
        cpu_send_elsewhere(pool->threads[pool->started++]);
    pthread_mutex_unlock(&pool->lock);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void take_task(worker_pool *pool, size_t worker) {
    task_state offered = TASK_OFFERED;
    if (!atomic_compare_exchange_strong(&pool->task_state, &offered, TASK_TAKEN))
        return;
    pool->task(pool->task_shared, worker);
    pool->task_state = TASK_DONE;
    wake(pool, &pool->for_helpers, 1);
}

/* Each new thread starts the next while there are open slots, so a short job starts few. */
static void *run_thread(void *argument) {
    worker_pool *pool = argument;
    start_thread(pool);
    while (!pool->closing) {
        size_t worker = pool->open_slots;
        if (pool->task_state == TASK_OFFERED) {
            take_task(pool, 1);
        } else if (worker == 0) {
            wait_until(pool, &pool->for_work, has_work_or_closes);
        } else if (atomic_compare_exchange_weak(&pool->open_slots, &worker, worker - 1)) {
            pool->work(pool->shared, worker);
            if (--pool->unfinished == 0)
                wake(pool, &pool->for_helpers, 1);
        }
    }
    return NULL;
}

void worker_pool_run(worker_pool *pool, size_t helpers, pool_work *work, void *shared) {
    pool->work = work;
    pool->shared = shared;
    pool->wanted = helpers;
    pool->unfinished = helpers;
    pool->open_slots = helpers;
    wake(pool, &pool->for_work, helpers);
    start_thread(pool);
    work(shared, 0);
    pool->unfinished -= atomic_exchange(&pool->open_slots, 0);
    wait_until(pool, &pool->for_helpers, is_finished);
}

bool worker_pool_fork(worker_pool *pool, pool_work *work, void *shared) {
    if (pool->task_state != TASK_DONE)
        return false;
    pool->task = work;
    pool->task_shared = shared;
    pool->wanted = 1;
    pool->task_state = TASK_OFFERED;
    wake(pool, &pool->for_work, 1);
    start_thread(pool);
    return true;
}

void worker_pool_join(worker_pool *pool) {
    take_task(pool, 0);
    wait_until(pool, &pool->for_helpers, is_task_done);
}

/* A forked child has none of the threads, and its copies of the lock and the conditions may be held
 * by them for ever. So it touches nothing but the memory. */
static bool is_inherited(const worker_pool *pool) { return pool->process != getpid(); }

burin_status worker_pool_prepare(burin_context *context, size_t most_helpers, worker_pool **pool) {
    if (*pool && !is_inherited(*pool))
        return BURIN_OK;
    memory_free(*pool);
    *pool = memory_alloc(context, 1, sizeof **pool + most_helpers * sizeof(pthread_t));
    if (!*pool)
        return BURIN_ERROR_MEMORY;
    **pool = (worker_pool){.process = getpid(),
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .for_work = {300e-6, true, PTHREAD_COND_INITIALIZER, 0},
                           .for_helpers = {80e-6, false, PTHREAD_COND_INITIALIZER, 0}};
    return BURIN_OK;
}

static void stop_threads(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->for_work.condition);
    for (size_t i = 0; i < pool->started; i++)
        pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->for_work.condition);
    pthread_cond_destroy(&pool->for_helpers.condition);
    pthread_mutex_destroy(&pool->lock);
}

void worker_pool_destroy(worker_pool *pool) {
    if (pool && !is_inherited(pool))
        stop_threads(pool);
    memory_free(pool);
}
