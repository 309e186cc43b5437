#include "base/stats.h"

#include "base/context.h"

#include <string.h>
#include <time.h>

double clock_seconds(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void add_stat(burin_context *context, burin_stat added) {
    for (size_t i = 0; i < context->stat_count; i++) {
        burin_stat *stat = &context->stats[i];
        if (stat->kind == added.kind && strcmp(stat->name, added.name) == 0) {
            stat->value += added.value;
            stat->serial_seconds += added.serial_seconds;
            return;
        }
    }
    if (context->stat_count < STAT_CAPACITY)
        context->stats[context->stat_count++] = added;
}

stage stage_begin(burin_context *context, const char *name) {
    stage running = {name, context->stage, clock_seconds(), context->shared_seconds,
                     context->staged_seconds};
    context->stage = name;
    return running;
}

burin_status stage_end(burin_context *context, const stage *running, burin_status status) {
    double inner = context->staged_seconds - running->staged_before;
    double own = clock_seconds() - running->start - inner;
    double shared = context->shared_seconds - running->shared_before;
    add_stat(context, (burin_stat){running->name, BURIN_STAT_SECONDS, own, own - shared});
    context->stage = running->outer_name;
    context->shared_seconds = running->shared_before;
    context->staged_seconds += own;
    return status;
}

void stats_count(burin_context *context, const char *name, double amount) {
    add_stat(context, (burin_stat){name, BURIN_STAT_COUNT, amount, 0});
}

const burin_stat *burin_context_stat(const burin_context *context, size_t index) {
    return context && index < context->stat_count ? &context->stats[index] : NULL;
}

void burin_context_reset_stats(burin_context *context) {
    if (context)
        context->stat_count = 0;
}
