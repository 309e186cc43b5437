/* Parallel loops over the grid, which the kernels see as a picture of its own. */
#include "pixels/sky.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/stats.h"

/* Sky light changes slowly, so a large picture needs fewer points than pixels. In a small one, the
 * filter would be wider than the model's details. */
static const double FEWEST_POINTS = 1 << 17, MOST_POINTS = 1 << 20, LARGEST_SCALE = 3;
static const double USUAL_PIXELS = 1024 * 768;

/* As the picture's mean share of the sky falls from the first of these to
 * nothing, the walls come to give the second. */
static const double INDOOR_SHARE = 0.4, ROOM_LIGHT = 0.8;

enum {
    GRID_ARRAYS = 4,
    SUBSET_TILE_SIDE = TILE_SIDE * SKY_PERIOD,
    WIDEST_SPACING = 32,
    ROWS_A_TASK = 16
};

/* Wide taps leave faint copies of the edges that they meet, which the way back removes. */
static const int SPACINGS[] = {2, 4, 8, 16, WIDEST_SPACING, 16, 8, 4, 2};

typedef struct sky_job {
    burin_context *context;
    tile_workers *workers;
    sky_grid *grid;
    pixel_frame frame; /* shares the arrays of the picture's */
    float *spare;
    int spacing;
} sky_job;

typedef struct effort {
    double least_pixels_a_triangle, points_a_pixel;
    int subset_lights;
} effort;

/* Each direction costs a pass over the triangles, and each point a search among them, which must
 * not outweigh the rest of the picture. */
static effort effort_for(size_t triangles, double pixels) {
    static const effort efforts[] = {
        {8, 0.6, MOST_SUBSET_LIGHTS}, {4, 0.6, 6}, {2, 0.5, 4}, {1, 0.35, 4}, {0, 0.3, 3}};
    const effort *chosen = efforts;
    while (chosen->least_pixels_a_triangle * (double)triangles > greater(pixels, USUAL_PIXELS))
        chosen++;
    return *chosen;
}

static burin_status lay_out(burin_context *context, const pixel_frame *frame, sky_grid *grid) {
    const double pixels = (double)frame->seen.width * frame->seen.height;
    const effort chosen = effort_for(frame->triangle_count, pixels);
    grid->scale =
        lesser(sqrt(clamp(pixels * chosen.points_a_pixel, FEWEST_POINTS, MOST_POINTS) / pixels),
               LARGEST_SCALE);
    grid->width = (int)ceil(frame->seen.width * grid->scale) + 2 * SKY_MARGIN;
    grid->height = (int)ceil(frame->seen.height * grid->scale) + 2 * SKY_MARGIN;
    grid->stride = chunk_count((size_t)grid->width, TILE_SIDE) * TILE_SIDE;
    grid->subset_lights = chosen.subset_lights;
    const size_t points = grid->stride * chunk_count((size_t)grid->height, TILE_SIDE) * TILE_SIDE;
    /* Smoothing reads a little beyond each array but the first, and masks what it finds. */
    TRY(ARRAY_RESERVE(context, &grid->memory, GRID_ARRAYS * points + WIDEST_SPACING + LANES));
    grid->normals = grid->memory.items;
    grid->weights = grid->normals + points;
    grid->nearness = (float *)(grid->weights + points);
    grid->shares = grid->nearness + points;
    return BURIN_OK;
}

static void look_through_grid(pixel_frame *frame) {
    const sky_grid *grid = &frame->sky;
    const clip_space scaled = clip_space_scaled(&frame->eye, grid->scale);
    frame->eye = clip_space_shifted(&scaled, (vec2){-SKY_MARGIN, -SKY_MARGIN});
    frame->samples_per_unit *= (float)grid->scale;
    frame->omits_translucent = true;
}

static size_t tile_count(const sky_grid *grid, size_t side) {
    return chunk_count((size_t)grid->width, side) * chunk_count((size_t)grid->height, side);
}

static burin_status take_tile(sky_job *sky, size_t worker, size_t number, int side, tile **work) {
    TRY(workers_take_tile(sky->context, sky->workers, worker, &sky->frame, work));
    const size_t columns = chunk_count((size_t)sky->grid->width, (size_t)side);
    (*work)->left = (int)(number % columns) * side;
    (*work)->top = (int)(number / columns) * side;
    (*work)->width = (int)lesser(side, sky->grid->width - (*work)->left);
    (*work)->height = (int)lesser(side, sky->grid->height - (*work)->top);
    return BURIN_OK;
}

static burin_status find_tile(void *job, chunk part) {
    sky_job *sky = job;
    tile *work;
    TRY(take_tile(sky, part.worker, part.number, TILE_SIDE, &work));
    return sky->workers->kernels->find_sky(work, sky->grid);
}

static burin_status light_tile(void *job, chunk part) {
    sky_job *sky = job;
    tile *work;
    TRY(take_tile(sky, part.worker, part.number / SKY_SUBSETS, SUBSET_TILE_SIDE, &work));
    return sky->workers->kernels->light_sky(work, sky->grid, (int)(part.number % SKY_SUBSETS));
}

static burin_status light_room_tile(void *job, chunk part) {
    sky_job *sky = job;
    tile *work;
    TRY(take_tile(sky, part.worker, part.number, TILE_SIDE, &work));
    sky->workers->kernels->light_room(work, sky->grid);
    return BURIN_OK;
}

static burin_status gather_tile(void *job, chunk part) {
    sky_job *sky = job;
    tile *work;
    TRY(take_tile(sky, part.worker, part.number, TILE_SIDE, &work));
    sky->workers->kernels->gather_sky(work, sky->grid);
    return BURIN_OK;
}

static burin_status smooth_rows(void *job, chunk part) {
    sky_job *sky = job;
    tile *work;
    TRY(workers_take_tile(sky->context, sky->workers, part.worker, &sky->frame, &work));
    work->left = 0;
    work->width = sky->grid->width;
    work->top = (int)part.begin;
    work->height = (int)(part.end - part.begin);
    sky->workers->kernels->smooth_sky(work, sky->grid->shares, sky->spare, sky->spacing);
    return BURIN_OK;
}

/* The weights have served, so their memory takes turns with the shares'. */
static burin_status smooth(sky_job *sky) {
    sky->spare = (float *)sky->grid->weights;
    for (size_t i = 0; i < COUNT_OF(SPACINGS); i++) {
        sky->spacing = SPACINGS[i];
        TRY(parallel_for(sky->context, (size_t)sky->grid->height, ROWS_A_TASK, smooth_rows, sky));
        float *smoothed = sky->spare;
        sky->spare = sky->grid->shares;
        sky->grid->shares = smoothed;
    }
    return BURIN_OK;
}

static void note_edge_point(sky_grid *grid, int x, int y) {
    const int32_t code = grid->normals[(size_t)y * grid->stride + (size_t)x];
    grid->holds_model &= code == 0 || (code & SKY_ON_GROUND);
    grid->cuts_shadow |= (code & SKY_IN_SHADOW) != 0;
}

static void note_edges(sky_grid *grid) {
    const int right = grid->width - 1 - SKY_MARGIN, bottom = grid->height - 1 - SKY_MARGIN;
    grid->holds_model = true;
    grid->cuts_shadow = false;
    for (int x = SKY_MARGIN; x <= right; x++) {
        note_edge_point(grid, x, SKY_MARGIN);
        note_edge_point(grid, x, bottom);
    }
    for (int y = SKY_MARGIN; y <= bottom; y++) {
        note_edge_point(grid, SKY_MARGIN, y);
        note_edge_point(grid, right, y);
    }
}

/* A few rows will do, and these meet every subset. */
static double mean_share(const sky_grid *grid) {
    double lit = 1, facing = 1;
    for (size_t y = 0; y < (size_t)grid->height; y += SKY_PERIOD + 1)
        for (size_t at = y * grid->stride; at < y * grid->stride + (size_t)grid->width; at++)
            if (grid->normals[at]) {
                lit += grid->weights[at] >> WEIGHT_BITS;
                facing += grid->weights[at] & WEIGHT_MASK;
            }
    return lit / facing;
}

static burin_status light_rooms(sky_job *sky) {
    sky_grid *grid = sky->grid;
    grid->room_light = (float)(ROOM_LIGHT * greater(1 - mean_share(grid) / INDOOR_SHARE, 0));
    return grid->room_light > 0
               ? parallel_for(sky->context, tile_count(grid, TILE_SIDE), 1, light_room_tile, sky)
               : BURIN_OK;
}

static burin_status fill_grid(burin_context *context, tile_workers *workers, pixel_frame *frame) {
    sky_grid *grid = &frame->sky;
    TRY(lay_out(context, frame, grid));
    sky_job job = {context, workers, grid, .frame = *frame};
    look_through_grid(&job.frame);
    TRY(parallel_for(context, tile_count(grid, TILE_SIDE), 1, find_tile, &job));
    TRY(parallel_for(context, tile_count(grid, SUBSET_TILE_SIDE) * SKY_SUBSETS, 1, light_tile,
                     &job));
    TRY(light_rooms(&job));
    TRY(parallel_for(context, tile_count(grid, TILE_SIDE), 1, gather_tile, &job));
    TRY(smooth(&job));
    note_edges(grid);
    grid->is_filled = true;
    return BURIN_OK;
}

burin_status frame_add_sky(burin_context *context, tile_workers *workers, pixel_frame *frame) {
    stage timer = stage_begin(context, "sky");
    return stage_end(context, &timer, fill_grid(context, workers, frame));
}
