#include "pixels/workers.h"

#include "base/context.h"
#include "base/parallel.h"
#include "pixels/aligned.h"

#include <string.h>

static const kernel_set *kernels_for(burin_cpu cpu) {
    switch (cpu) {
#if defined(__x86_64__)
    case BURIN_CPU_SSE2:
        return &kernels_sse2;
    case BURIN_CPU_AVX2:
        return &kernels_avx2;
#elif defined(__aarch64__)
    case BURIN_CPU_NEON:
        return &kernels_neon;
#elif defined(__wasm_simd128__)
    case BURIN_CPU_SIMD128:
        return &kernels_simd128;
#endif
    default:
        return &kernels_scalar;
    }
}

/* Little is cleared, so that a small job touches few of the block's pages. */
static burin_status open_memory(burin_context *context, worker_memory *memory) {
    tile *work = memory->work = aligned_array(context, 1, sizeof(tile), &memory->block);
    if (!work)
        return BURIN_ERROR_MEMORY;
    memset(&work->lists, 0, sizeof work->lists);
    memset(work->shadowed.nearness, 0, sizeof work->shadowed.nearness);
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++) {
        int x = stamp_x(stamp), y = stamp_y(stamp);
        work->stamp_places[stamp] = (stamp_place){(float)x, (float)y, (uint32_t)x, (uint32_t)y};
    }
    return BURIN_OK;
}

static void close_memory(const worker_memory *memory) {
    if (!memory->work)
        return;
    tile_lists *lists = &memory->work->lists;
    ARRAY_FREE(&lists->seen.instances);
    ARRAY_FREE(&lists->seen.clusters);
    ARRAY_FREE(&lists->casters.instances);
    ARRAY_FREE(&lists->casters.clusters);
    ARRAY_FREE(&lists->near_to_far);
    ARRAY_FREE(&lists->drawn);
    ARRAY_FREE(&lists->ranks);
    ARRAY_FREE(&lists->places);
    ARRAY_FREE(&lists->marks);
    memory_free(lists->fragments.block);
    memory_free(memory->block);
}

burin_status workers_prepare(burin_context *context, tile_workers *workers) {
    workers->kernels = kernels_for(burin_context_cpu(context));
    while (workers->memories.count < worker_count(context))
        TRY(ARRAY_PUSH(context, &workers->memories, (worker_memory){NULL, NULL}));
    return BURIN_OK;
}

burin_status workers_take_tile(burin_context *context, tile_workers *workers, size_t worker,
                               const pixel_frame *frame, tile **work) {
    worker_memory *memory = &workers->memories.items[worker];
    if (!memory->work)
        TRY(open_memory(context, memory));
    memory->work->context = context;
    memory->work->frame = frame;
    *work = memory->work;
    return BURIN_OK;
}

void workers_free(tile_workers *workers) {
    for (size_t i = 0; i < workers->memories.count; i++)
        close_memory(&workers->memories.items[i]);
    ARRAY_FREE(&workers->memories);
}
