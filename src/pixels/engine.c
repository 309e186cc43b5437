/* A frame is one loop over tiles. A tile finds its own triangles, so workers share nothing that
 * changes, and no result depends on which of them draws it. */
#include "pixels/engine.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/stats.h"
#include "pixels/aligned.h"
#include "pixels/frames/frame_setup.h"
#include "pixels/frames/lights.h"
#include "pixels/tiles/passes.h"
#include "pixels/tiles/rows.h"

/* Workers take tiles in strips, which are short enough to share out evenly and to stay in cache. */
enum { STRIPS_A_WORKER = 32, LONGEST_STRIP = 8 };

typedef struct worker_memory {
    void *block;
    tile *work; /* inside `block`, on a cache line's boundary */
} worker_memory;

struct pixel_engine {
    pixel_frame frame;
    ARRAY(worker_memory) workers;
};

typedef struct band_job {
    burin_context *context;
    pixel_engine *engine;
    const burin_target *target;
    tile_drawer *draw;
    int strip_width;
    size_t columns, first_row; /* of strips */
} band_job;

static tile_drawer *drawer_for(burin_cpu kernels) {
    switch (kernels) {
#if defined(__x86_64__)
    case BURIN_CPU_SSE2:
        return draw_tile_sse2;
    case BURIN_CPU_AVX2:
        return draw_tile_avx2;
#elif defined(__aarch64__)
    case BURIN_CPU_NEON:
        return draw_tile_neon;
#elif defined(__wasm_simd128__)
    case BURIN_CPU_SIMD128:
        return draw_tile_simd128;
#endif
    default:
        return draw_tile_scalar;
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
    memory_free(memory->block);
}

static int at_most(int wanted, int room) { return room < wanted ? room : wanted; }

/* Memory takes long rows twice as fast as a tile's short ones, so a strip is cleared at once. */
static burin_status draw_strip(void *job, chunk part) {
    const band_job *band = job;
    worker_memory *memory = &band->engine->workers.items[part.worker];
    if (!memory->work)
        TRY(open_memory(band->context, memory));
    tile *work = memory->work;
    work->context = band->context;
    work->frame = &band->engine->frame;
    work->left = (int)(part.number % band->columns) * band->strip_width;
    work->top = (int)(part.number / band->columns + band->first_row) * TILE_SIDE;
    work->height = at_most(TILE_SIDE, work->frame->seen.height - work->top);
    const int end = at_most(work->left + band->strip_width, work->frame->seen.width);
    if (band->target->color.data)
        passes_clear_color(work, band->target, end - work->left);
    for (; work->left < end; work->left += TILE_SIDE) {
        work->width = at_most(TILE_SIDE, end - work->left);
        TRY(band->draw(work, band->target));
    }
    rows_end_streaming();
    return BURIN_OK;
}

static burin_status draw_band(burin_context *context, pixel_engine *engine,
                              const burin_target *target) {
    if (target->color.data)
        TRY(frame_add_normals(context, &engine->frame));
    if (target->normal.data && target->smooth_normals)
        TRY(frame_add_all_normals(context, &engine->frame));
    if (target->sky.data)
        frame_add_sky_lights(&engine->frame);
    if (target->shadow.data || target->sky.data || target->sun_hours.data ||
        (target->color.data && engine->frame.options.shadows))
        TRY(frame_add_watertightness(context, &engine->frame));
    while (engine->workers.count < worker_count(context))
        TRY(ARRAY_PUSH(context, &engine->workers, (worker_memory){NULL, NULL}));
    const size_t width = (size_t)engine->frame.seen.width,
                 first_row = (size_t)target->top / TILE_SIDE;
    size_t rows = chunk_count((size_t)target->top + (size_t)target->rows, TILE_SIDE) - first_row;
    size_t share =
        chunk_count(rows * chunk_count(width, TILE_SIDE), STRIPS_A_WORKER * worker_count(context));
    size_t strip_width = TILE_SIDE * (share < LONGEST_STRIP ? share : LONGEST_STRIP);
    band_job band = {context,          engine,
                     target,           drawer_for(burin_context_cpu(context)),
                     (int)strip_width, chunk_count(width, strip_width),
                     first_row};
    return parallel_for(context, band.columns * rows, 1, draw_strip, &band);
}

burin_status pixel_engine_create(burin_context *context, pixel_engine **engine) {
    return ALLOCATE_ZEROED(context, *engine, 1);
}

void pixel_engine_destroy(pixel_engine *engine) {
    if (!engine)
        return;
    for (size_t i = 0; i < engine->workers.count; i++)
        close_memory(&engine->workers.items[i]);
    ARRAY_FREE(&engine->workers);
    frame_clear(&engine->frame);
    memory_free(engine);
}

burin_status pixel_engine_begin(burin_context *context, pixel_engine *engine,
                                const burin_scene *scene, const view *seen, viewpoint light,
                                const burin_render_options *options) {
    stage timer = stage_begin(context, "placing");
    return stage_end(context, &timer,
                     frame_set(context, &engine->frame, scene, seen, light, options));
}

burin_status pixel_engine_draw(burin_context *context, pixel_engine *engine,
                               const burin_target *target) {
    stage timer = stage_begin(context, "tiles");
    return stage_end(context, &timer, draw_band(context, engine, target));
}
