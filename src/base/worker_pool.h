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

#endif
