/* Making and freeing a context, which takes the parts that themselves report through one. */
#include "base/context.h"
#include "base/cpu.h"
#include "base/memory.h"
#include "base/options.h"
#include "base/worker_pool.h"

enum { MAX_THREADS = 256 };

static const burin_context_options context_defaults = {.size = sizeof context_defaults};
DEFINE_DEFAULTS(burin_context_options, context_defaults)

const char *burin_version(void) { return BURIN_VERSION; }

burin_status burin_context_create(const burin_context_options *options, burin_context **context) {
    if (!context)
        return BURIN_ERROR_ARGUMENT;
    *context = NULL;
    burin_context_options chosen = context_defaults;
    if (!options_overlay(&chosen, options) || chosen.threads < 0)
        return BURIN_ERROR_ARGUMENT;
    if (chosen.cpu == BURIN_CPU_BEST)
        chosen.cpu = cpu_best();
    if (!cpu_runs(chosen.cpu))
        return BURIN_ERROR_UNSUPPORTED;
    if (chosen.threads == 0)
        chosen.threads = cpu_count();
    if (chosen.threads > MAX_THREADS)
        chosen.threads = MAX_THREADS;

    burin_context *made = memory_bootstrap(&chosen, sizeof *made);
    if (!made)
        return BURIN_ERROR_MEMORY;
    *made = (burin_context){.options = chosen, .message_lock = PTHREAD_MUTEX_INITIALIZER};
    *context = made;
    return BURIN_OK;
}

void burin_context_destroy(burin_context *context) {
    if (!context)
        return;
    worker_pool_destroy(context->pool);
    pthread_mutex_destroy(&context->message_lock);
    memory_free(context);
}
