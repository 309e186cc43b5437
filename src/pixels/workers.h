/* A tile's memory for each of the context's threads. */
#ifndef PIXELS_WORKERS_H
#define PIXELS_WORKERS_H

#include "pixels/tiles/tile.h"

typedef struct worker_memory {
    void *block;
    tile *work; /* inside `block`, on a cache line's boundary */
} worker_memory;

/* Starts as all zeros. */
typedef struct tile_workers {
    ARRAY(worker_memory) memories;
    const kernel_set *kernels;
} tile_workers;

/* Before a parallel loop. */
burin_status workers_prepare(burin_context *context, tile_workers *workers);

/* Within one: gives a worker its tile, for `frame`. */
burin_status workers_take_tile(burin_context *context, tile_workers *workers, size_t worker,
                               const pixel_frame *frame, tile **work);

void workers_free(tile_workers *workers);

#endif
