/* Finds the points of the sky grid, and tries each one's own directions. */
#include "base/context.h"
#include "pixels/frames/lights.h"
#include "pixels/kernels/many_lights.h"
#include "pixels/kernels/sky.h"

static bool meets_edge(const tile *work, const sky_grid *grid) {
    return work->left == 0 || work->left + TILE_SIDE >= grid->width - SKY_MARGIN ||
           work->top == 0 || work->top + TILE_SIDE >= grid->height - SKY_MARGIN;
}

INLINE void store_stamp(void *array, size_t first, size_t stride, ints values) {
    for (size_t row = 0; row < STAMP_HEIGHT; row++)
        memcpy((int32_t *)array + first + row * stride,
               (const int32_t *)&values + row * STAMP_WIDTH, STAMP_WIDTH * sizeof(int32_t));
}

INLINE ints point_code(const tile *work, size_t stamp) {
    const triple normal = work->points.normals[stamp];
    const ints code = encode_normal(normal) |
                      (lanes_of(work->points.on_ground[stamp]) & SKY_ON_GROUND) |
                      (lanes_of(work->dark[stamp]) & SKY_IN_SHADOW);
    return code & above(triple_dot(normal, normal), all(0));
}

static void store_points(const tile *work, sky_grid *grid) {
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++) {
        const stamp_place *place = &work->stamp_places[stamp];
        const size_t first =
            ((size_t)work->top + place->row) * grid->stride + (size_t)work->left + place->column;
        const bool has_points = work->points.blocks >> stamp / BLOCK_STAMPS & 1;
        store_stamp(grid->normals, first, grid->stride,
                    has_points ? point_code(work, stamp) : all_ints(0));
        if (has_points)
            store_stamp(grid->nearness, first, grid->stride, (ints)work->points.nearness[stamp]);
    }
}

burin_status find_sky_points(tile *work, sky_grid *grid) {
    const pixel_frame *frame = work->frame;
    work->is_data = work->needs_planes = true;
    work->needs_shadows = false;
    TRY(find_seen(work, SNAP_SLACK));
    draw_first_layer(work);
    classify_layer(work, false);
    find_points(work);
    if (frame->floor.is_shown && frame->options.shadows && meets_edge(work, grid)) {
        receive_ground(work, work->points.on_ground);
        TRY(cast_shadows(work, &frame->light));
    }
    store_points(work, grid);
    return BURIN_OK;
}

/* Where a stamp's points lie in the grid; 0 for those that are beyond it. */
INLINE ints places_in_grid(const tile *work, const sky_grid *grid, int subset, size_t stamp,
                           ints *is_inside) {
    const ints x = to_ints(sample_x(work, stamp)) * SKY_PERIOD + (work->left + subset % SKY_PERIOD);
    const ints y = to_ints(sample_y(work, stamp)) * SKY_PERIOD + (work->top + subset / SKY_PERIOD);
    *is_inside = ints_above(all_ints(grid->width), x) & ints_above(all_ints(grid->height), y);
    return (y * (int32_t)grid->stride + x) & *is_inside;
}

static void load_subset(tile *work, const sky_grid *grid, int subset) {
    surface_points *points = &work->points;
    points->blocks = 0;
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++) {
        ints is_inside;
        const ints places = places_in_grid(work, grid, subset, stamp, &is_inside);
        const ints code = gather(grid->normals, places) & is_inside, is_point = is_sky_point(code);
        points->normals[stamp] = sky_point_normal(code);
        points->nearness[stamp] = all(0);
        if (!lane_bits(is_point))
            continue;
        points->nearness[stamp] = keep(is_point, (floats)gather(grid->nearness, places));
        points->blocks |= (uint64_t)1 << stamp / BLOCK_STAMPS;
    }
}

static void store_subset(const tile *work, sky_grid *grid, int subset) {
    const surface_points *points = &work->points;
    EACH_STAMP(stamp, points->blocks) {
        ints is_inside;
        const ints places = places_in_grid(work, grid, subset, stamp, &is_inside);
        const ints both = to_ints(points->lit[stamp] * all(WEIGHT_SCALE)) << WEIGHT_BITS |
                          to_ints(points->facing[stamp] * all(WEIGHT_SCALE));
        EACH_BIT(lane, lane_bits(is_inside)) grid->weights[places[lane]] = both[lane];
    }
}

burin_status light_sky_points(tile *work, sky_grid *grid, int subset) {
    const int column = subset % SKY_PERIOD, row = subset / SKY_PERIOD;
    const clip_space shifted = clip_space_shifted(
        &work->frame->eye, (vec2){work->left + column + 0.5, work->top + row + 0.5});
    work->eye = clip_space_scaled(&shifted, 1.0 / SKY_PERIOD);
    load_subset(work, grid, subset);
    burin_weighted_light lights[MOST_SUBSET_LIGHTS];
    for (int i = 0; i < grid->subset_lights; i++)
        lights[i] = sky_light(i * SKY_SUBSETS + subset, grid->subset_lights * SKY_SUBSETS);
    TRY(add_up_lights(work, lights, (size_t)grid->subset_lights, true));
    store_subset(work, grid, subset);
    return BURIN_OK;
}
