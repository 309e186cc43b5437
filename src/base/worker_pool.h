/* Threads that help a caller with one piece of work at a time. */
#ifndef BASE_WORKER_POOL_H
#define BASE_WORKER_POOL_H

#include "burin/context.h"

typedef struct worker_pool worker_pool;

/* Takes items from `shared` until none is left. The caller is worker 0. */
typedef void pool_work(void *shared, size_t worker);

/* Makes `*pool` if it is NULL, or came from a parent process. No thread starts until there is work
 * for it. */
burin_status worker_pool_prepare(burin_context *context, size_t most_helpers, worker_pool **pool);
void worker_pool_destroy(worker_pool *pool);

/* Runs `work` here and on up to `helpers` other threads. It waits for those that joined in, never
 * for one that is slow to wake. */
void worker_pool_run(worker_pool *pool, size_t helpers, pool_work *work, void *shared);

/* Has another thread start on `work`, beside the runs that follow. False if one is at such a task
 * already. */
bool worker_pool_fork(worker_pool *pool, pool_work *work, void *shared);
/* Waits for that task, or runs it here if no thread has taken it. */
void worker_pool_join(worker_pool *pool);

#endif
