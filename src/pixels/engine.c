/* A frame is one loop over tiles. A tile finds its own triangles, so workers share nothing that
 * changes, and no result depends on which of them draws it. */
#include "pixels/engine.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/stats.h"
#include "pixels/frames/frame_setup.h"
#include "pixels/frames/lights.h"
#include "pixels/sky.h"
#include "pixels/tiles/passes.h"
#include "pixels/tiles/rows.h"

/* Workers take tiles in strips, which are short enough to share out evenly and to stay in cache. */
enum { STRIPS_A_WORKER = 32, LONGEST_STRIP = 8 };

struct pixel_engine {
    pixel_frame frame;
    tile_workers workers;
};

typedef struct band_job {
    burin_context *context;
    pixel_engine *engine;
    const burin_target *target;
    int strip_width;
    size_t columns, first_row; /* of strips */
} band_job;

static int at_most(int wanted, int room) { return room < wanted ? room : wanted; }

/* Memory takes long rows twice as fast as a tile's short ones, so a strip is cleared at once. */
static burin_status draw_strip(void *job, chunk part) {
    const band_job *band = job;
    tile *work;
    TRY(workers_take_tile(band->context, &band->engine->workers, part.worker, &band->engine->frame,
                          &work));
    work->left = (int)(part.number % band->columns) * band->strip_width;
    work->top = (int)(part.number / band->columns + band->first_row) * TILE_SIDE;
    work->height = at_most(TILE_SIDE, work->frame->seen.height - work->top);
    const int end = at_most(work->left + band->strip_width, work->frame->seen.width);
    if (band->target->color.data)
        passes_clear_color(work, band->target, end - work->left);
    for (; work->left < end; work->left += TILE_SIDE) {
        work->width = at_most(TILE_SIDE, end - work->left);
        TRY(band->engine->workers.kernels->draw_tile(work, band->target));
    }
    rows_end_streaming();
    return BURIN_OK;
}

static bool casts_shadows(const burin_render_options *options, const burin_target *target) {
    return target->shadow.data || target->sky.data || target->sun_hours.data ||
           (target->color.data && (options->shadows || options->sky));
}

/* Adds to the frame what the target needs, and no earlier band did. */
static burin_status prepare_band(burin_context *context, pixel_engine *engine,
                                 const burin_target *target) {
    pixel_frame *frame = &engine->frame;
    if (target->color.data)
        TRY(frame_add_normals(context, frame));
    if (target->normal.data && target->smooth_normals)
        TRY(frame_add_all_normals(context, frame));
    if (target->sky.data)
        frame_add_sky_lights(frame);
    if (casts_shadows(&frame->options, target))
        TRY(frame_add_watertightness(context, frame));
    TRY(workers_prepare(context, &engine->workers));
    if (target->color.data && frame->options.sky && !frame->sky.is_filled)
        TRY(frame_add_sky(context, &engine->workers, frame));
    return BURIN_OK;
}

static burin_status draw_band(burin_context *context, pixel_engine *engine,
                              const burin_target *target) {
    TRY(prepare_band(context, engine, target));
    const size_t width = (size_t)engine->frame.seen.width,
                 first_row = (size_t)target->top / TILE_SIDE;
    size_t rows = chunk_count((size_t)target->top + (size_t)target->rows, TILE_SIDE) - first_row;
    size_t share =
        chunk_count(rows * chunk_count(width, TILE_SIDE), STRIPS_A_WORKER * worker_count(context));
    size_t strip_width = TILE_SIDE * (share < LONGEST_STRIP ? share : LONGEST_STRIP);
    band_job band = {context,  engine, target, (int)strip_width, chunk_count(width, strip_width),
                     first_row};
    return parallel_for(context, band.columns * rows, 1, draw_strip, &band);
}

burin_status pixel_engine_create(burin_context *context, pixel_engine **engine) {
    return ALLOCATE_ZEROED(context, *engine, 1);
}

void pixel_engine_destroy(pixel_engine *engine) {
    if (!engine)
        return;
    workers_free(&engine->workers);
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
