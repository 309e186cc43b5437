/* Loops come in quick succession, and waking a thread can take longer than one lasts. So a waiting
 * thread watches for a moment before it sleeps, and joining in takes no lock. */
#include "base/worker_pool.h"

#include "base/context.h"
#include "base/cpu.h"
#include "base/memory.h"
#include "base/stats.h"

#include <sched.h>
#include <signal.h>

typedef struct waiting_room {
    double watching_seconds; /* far less than a time slice, so that a busy machine loses little */
    bool gives_way;          /* to other threads meanwhile, and may then miss a whole time slice */
    pthread_cond_t bell;
    atomic_size_t sleepers;
} waiting_room;

struct worker_pool {
    pool_work *work;
    void *shared;
    atomic_size_t vacancies;  /* also the number of the next worker to join */
    atomic_size_t unfinished; /* vacancies, and helpers at work */
    atomic_bool closing;
    pthread_mutex_t lock;
    waiting_room for_work, for_helpers;
    atomic_size_t wanted, started;
    pthread_t threads[];
};

static bool has_news(const worker_pool *pool) { return pool->vacancies > 0 || pool->closing; }

static bool is_finished(const worker_pool *pool) { return pool->unfinished == 0; }

static void wait_until(worker_pool *pool, waiting_room *room, bool (*holds)(const worker_pool *)) {
    for (double start = clock_seconds(); clock_seconds() - start < room->watching_seconds;) {
        if (holds(pool))
            return;
        if (room->gives_way)
            sched_yield();
    }
    pthread_mutex_lock(&pool->lock);
    room->sleepers++;
    while (!holds(pool))
        pthread_cond_wait(&room->bell, &pool->lock);
    room->sleepers--;
    pthread_mutex_unlock(&pool->lock);
}

/* Passing through the lock lets a thread that has counted itself a sleeper fall asleep first. */
static void wake(worker_pool *pool, waiting_room *room, size_t count) {
    if (room->sleepers == 0)
        return;
    pthread_mutex_lock(&pool->lock);
    bool all = count >= room->sleepers;
    pthread_mutex_unlock(&pool->lock);
    if (all)
        pthread_cond_broadcast(&room->bell);
    for (size_t i = 0; !all && i < count; i++)
        pthread_cond_signal(&room->bell);
}

static void *serve(void *argument);

/* A thread that cannot start only leaves more for the others. Signals stay with the host's. */
static void recruit(worker_pool *pool) {
    if (pool->started >= pool->wanted || pool->vacancies == 0)
        return;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_mutex_lock(&pool->lock);
    if (!pool->closing && pool->started < pool->wanted &&
        pthread_create(&pool->threads[pool->started], NULL, serve, pool) == 0)
        cpu_send_elsewhere(pool->threads[pool->started++]);
    pthread_mutex_unlock(&pool->lock);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* Each new thread starts the next while there are vacancies, so a short job starts few. */
static void *serve(void *argument) {
    worker_pool *pool = argument;
    recruit(pool);
    while (!pool->closing) {
        size_t worker = pool->vacancies;
        if (worker == 0) {
            wait_until(pool, &pool->for_work, has_news);
        } else if (atomic_compare_exchange_weak(&pool->vacancies, &worker, worker - 1)) {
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
    pool->vacancies = helpers;
    wake(pool, &pool->for_work, helpers);
    recruit(pool);
    work(shared, 0);
    pool->unfinished -= atomic_exchange(&pool->vacancies, 0);
    wait_until(pool, &pool->for_helpers, is_finished);
}

burin_status worker_pool_create(burin_context *context, size_t most_helpers, worker_pool **pool) {
    *pool = memory_alloc(context, 1, sizeof **pool + most_helpers * sizeof(pthread_t));
    if (!*pool)
        return BURIN_ERROR_MEMORY;
    **pool = (worker_pool){.lock = PTHREAD_MUTEX_INITIALIZER,
                           .for_work = {300e-6, true, PTHREAD_COND_INITIALIZER, 0},
                           .for_helpers = {80e-6, false, PTHREAD_COND_INITIALIZER, 0}};
    return BURIN_OK;
}

void worker_pool_destroy(worker_pool *pool) {
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->for_work.bell);
    for (size_t i = 0; i < pool->started; i++)
        pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->for_work.bell);
    pthread_cond_destroy(&pool->for_helpers.bell);
    pthread_mutex_destroy(&pool->lock);
    memory_free(pool);
}
