/* A fixed number of keys that change, and the least of them: a tournament tree. */
#ifndef SCENE_PARTS_LEAST_QUEUE_H
#define SCENE_PARTS_LEAST_QUEUE_H

#include "base/context.h"
#include "base/memory.h"

#include <string.h>

#define NOT_QUEUED UINT64_MAX

typedef struct least_queue {
    uint64_t *nodes; /* the caller frees them. The leaves start at `count` */
    size_t count;
} least_queue;

static inline burin_status queue_create(burin_context *context, size_t count, least_queue *queue) {
    queue->count = count;
    TRY(ALLOCATE(context, queue->nodes, 2 * count));
    memset(queue->nodes, 0xff, 2 * count * sizeof *queue->nodes);
    return BURIN_OK;
}

static inline void queue_set(least_queue *queue, size_t place, uint64_t key) {
    uint64_t *nodes = queue->nodes;
    nodes[queue->count + place] = key;
    for (size_t node = (queue->count + place) / 2; node > 0; node /= 2)
        nodes[node] = nodes[2 * node] < nodes[2 * node + 1] ? nodes[2 * node] : nodes[2 * node + 1];
}

static inline uint64_t queue_least(const least_queue *queue) { return queue->nodes[1]; }

#endif
