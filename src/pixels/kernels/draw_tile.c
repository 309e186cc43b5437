/* One tile, from finding its triangles to writing its pixels.
 *
 * Anti-aliasing draws the tile once for each place of a sample within the pixel. Translucent faces
 * are taken off one layer at a time, front to back: Everitt, "Interactive Order-Independent
 * Transparency" (2001). */
#include "base/context.h"
#include "pixels/kernels/many_lights.h"
#include "pixels/kernels/receivers.h"
#include "pixels/tiles/passes.h"

#include <float.h>

/* The last layer counts as if nothing lay behind it but the background. */
enum { MOST_LAYERS = 64 };

static const vec2 PIXEL_CENTRE = {0.5, 0.5};

/* Each row and each column of a fine grid holds one sample, so that edges near the horizontal or
 * the vertical get all the shades that there can be. */
static vec2 sample_offset(int number, int side) {
    int column = number % side, row = number / side;
    double cells = side * side;
    return (vec2){(column * side + row + 0.5) / cells, (row * side + side - column - 0.5) / cells};
}

static void shift_to_sample(tile *work, vec2 offset) {
    work->eye =
        clip_space_shifted(&work->frame->eye, (vec2){work->left + offset.x, work->top + offset.y});
    work->lane_x = LANE_X + all((float)(offset.x - PIXEL_CENTRE.x));
    work->lane_y = LANE_Y + all((float)(offset.y - PIXEL_CENTRE.y));
}

static burin_status make_room_for_ids(tile *work) {
    tile_lists *lists = &work->lists;
    const size_t entries = (lists->seen.pack_count + 1) * LANES;
    lists->drawn.count = work->facets.count = 0;
    TRY(ARRAY_RESERVE(work->context, &lists->drawn, lists->seen.pack_count));
    TRY(ARRAY_RESERVE(work->context, &lists->marks, entries));
    TRY(ARRAY_RESERVE(work->context, &lists->ranks, entries));
    TRY(ARRAY_RESERVE(work->context, &lists->places, entries));
    tile_ranks(work)[NO_ID] = tile_places(work)[NO_ID] = 0;
    return BURIN_OK;
}

static burin_status find_seen(tile *work, float slack) {
    const extent window = {-slack, (float)work->width - 1 + slack, -slack,
                           (float)work->height - 1 + slack, -INFINITY};

    shift_to_sample(work, PIXEL_CENTRE);
    TRY(find_clusters(work, &work->eye, window, &work->lists.seen));
    for (size_t i = 0; i < work->lists.seen.instances.count; i++)
        work->lists.seen.instances.items[i].centred = work->lists.seen.instances.items[i].to_clip;
    TRY(order_clusters(work, slack));
    return make_room_for_ids(work);
}

static bool may_show_ground(const tile *work) {
    const ground *floor = &work->frame->floor;
    return floor->is_shown && work->needs_shadows && floor->in_sight.high.x >= work->left &&
           floor->in_sight.low.x <= work->left + work->width &&
           floor->in_sight.high.y >= work->top && floor->in_sight.low.y <= work->top + work->height;
}

static void draw_layer(tile *work, bool is_peeling) {
    layer *visible = &work->visible;
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
        visible->ids[stamp] = all_ints(NO_ID);
    for (size_t row = 0; row < BLOCK_ROWS; row++)
        visible->farthest[row] = all(-INFINITY);
    visible->blocks = visible->stale = 0;
    memset(work->dark, 0, sizeof work->dark);
    clear_receivers(&work->shadowed);
    rasterize(work, is_peeling);
}

/* For samples away from the centres of the pixels. */
static void project_instances(tile *work, vec2 offset) {
    shift_to_sample(work, offset);
    for (size_t i = 0; i < work->lists.seen.instances.count; i++) {
        projected_instance *placed = &work->lists.seen.instances.items[i];
        placed->to_clip = clip_space_projection(&work->eye, &placed->instance->to_render);
    }
}

static void draw_first_layer(tile *work) {
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
        work->visible.nearness[stamp] = all(-INFINITY);
    draw_layer(work, false);
}

/* False if no sample sees through the layers so far. */
static bool draw_next_layer(tile *work) {
    unsigned any_open = 0;
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++) {
        ints open =
            ~(work->peeled.ids[stamp] >> 31) & above(work->clearness[stamp], all(OPAQUE_ENOUGH));
        work->visible.nearness[stamp] = pick(open, all(-INFINITY), all(INFINITY));
        any_open |= lane_bits(open);
    }
    if (any_open)
        draw_layer(work, true);
    return any_open;
}

static burin_status shade_layer(tile *work, bool is_only) {
    classify_layer(work, is_only);
    light_layer(work);
    if (work->needs_shadows)
        TRY(shadow_surfaces(work));
    if (work->frame->has_soft_light)
        EACH_VARIED(stamp, work) {
            work->key[stamp] = keep(~lanes_of(work->dark[stamp]), all(1));
            work->sky[stamp] = all(1);
        }
    tone_layer(work);
    if (work->frame->has_textures)
        texture_layer(work);
    color_layer(work, is_only);
    return BURIN_OK;
}

static bool holds_translucency(const tile *work) {
    for (size_t i = 0; i < work->lists.seen.clusters.count && work->frame->has_translucency; i++)
        if (work->lists.seen.clusters.items[i].group->translucent)
            return true;
    return false;
}

static burin_status add_ground(tile *work) {
    uint8_t open[TILE_STAMPS];
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
        open[stamp] = (uint8_t)lane_bits(above(work->clearness[stamp], all(OPAQUE_ENOUGH)));
    memset(work->dark, 0, sizeof work->dark);
    TRY(shadow_ground(work, open));
    color_ground(work);
    return BURIN_OK;
}

static burin_status add_samples(tile *work, vec2 offset, bool has_layers) {
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
        work->clearness[stamp] = all(1);
    project_instances(work, offset);
    draw_first_layer(work);
    int layers = 0;
    do {
        if (has_layers)
            work->peeled = work->visible;
        TRY(shade_layer(work, false));
    } while (has_layers && ++layers < MOST_LAYERS && draw_next_layer(work));
    return may_show_ground(work) ? add_ground(work) : BURIN_OK;
}

static burin_status draw_pixels(tile *work) {
    const int side = work->frame->options.aa;
    const bool has_layers = holds_translucency(work);
    if (side == 1 && !has_layers && !may_show_ground(work)) {
        draw_first_layer(work);
        return shade_layer(work, true);
    }
    work->summed_blocks = 0;
    for (int number = 0; number < side * side; number++)
        TRY(add_samples(work, sample_offset(number, side), has_layers));
    resolve_sums(work, side * side);
    return BURIN_OK;
}

static burin_status draw_color(tile *work, const burin_target *target) {
    work->is_data = work->needs_planes = false;
    work->needs_shadows = work->frame->options.shadows;
    TRY(find_seen(work, work->frame->options.aa > 1 ? 0.5F + SNAP_SLACK : SNAP_SLACK));
    if (work->lists.seen.clusters.count == 0 && !may_show_ground(work)) {
        passes_skip_color(work, target);
        return BURIN_OK;
    }
    passes_open_color(work, target);
    TRY(draw_pixels(work));
    passes_close_color(work, target);
    return BURIN_OK;
}

/* The share is of the directions that were tried, so an open face has all of it. */
static burin_status draw_sky(tile *work, const burin_target *target) {
    surface_points *points = &work->points;
    TRY(add_up_lights(work, work->frame->sky_lights, SKY_LIGHTS, true));
    EACH_STAMP(stamp, points->blocks)
    points->lit[stamp] /= most(points->facing[stamp], all(FLT_MIN));
    passes_write_light(work, target, target->sky);
    return BURIN_OK;
}

static burin_status draw_many_lights(tile *work, const burin_target *target) {
    find_points(work);
    if (target->sky.data)
        TRY(draw_sky(work, target));
    if (target->sun_hours.data) {
        TRY(add_up_lights(work, target->suns, target->sun_count, false));
        passes_write_light(work, target, target->sun_hours);
    }
    return BURIN_OK;
}

static bool asks_for_many_lights(const burin_target *target) {
    return target->sky.data || target->sun_hours.data;
}

static bool asks_for_surfaces(const burin_target *target) {
    return target->depth.data || target->shadow.data || target->normal.data || target->face.data ||
           target->object.data;
}

static burin_status draw_data(tile *work, const burin_target *target) {
    work->needs_planes = asks_for_many_lights(target);
    work->is_data = true;
    work->needs_shadows = target->shadow.data != NULL;
    TRY(find_seen(work, SNAP_SLACK));
    draw_first_layer(work);
    classify_layer(work, false);
    if (work->needs_shadows)
        TRY(shadow_surfaces(work));
    if (may_show_ground(work)) {
        uint8_t open[TILE_STAMPS];
        for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
            open[stamp] = (uint8_t)lane_bits(work->visible.ids[stamp]);
        TRY(shadow_ground(work, open));
    }
    if (asks_for_surfaces(target))
        passes_write_data(work, target);
    return asks_for_many_lights(target) ? draw_many_lights(work, target) : BURIN_OK;
}

burin_status KERNEL(draw_tile)(tile *work, const burin_target *target) {
    if (target->color.data)
        TRY(draw_color(work, target));
    if (asks_for_surfaces(target) || asks_for_many_lights(target))
        TRY(draw_data(work, target));
    return BURIN_OK;
}
