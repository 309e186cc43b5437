/* One tile, from finding its triangles to writing its pixels.
 *
 * Anti-aliasing draws the tile once for each place of a sample within the pixel. Translucent faces
 * are taken off one layer at a time, front to back: Everitt, "Interactive Order-Independent
 * Transparency" (2001). */
#include "base/context.h"
#include "pixels/kernels/receivers.h"
#include "pixels/passes.h"

/* The last layer counts as if nothing lay behind it but the background. */
enum { MOST_LAYERS = 64 };

/* Less light than this cannot change a byte. */
static const float OPAQUE_ENOUGH = 1.0F / 4096;

/* How far snapping and rounding may carry a triangle out of its cluster's box, in samples. */
static const float SNAP_SLACK = 1.0F / 16;

static const vec2 PIXEL_CENTRE = {0.5, 0.5};

/* Each row and each column of a fine grid holds one sample, so that edges near the horizontal or
 * the vertical get all the shades that there can be. */
static vec2 sample_offset(int number, int side) {
    int column = number % side, row = number / side;
    double cells = side * side;
    return (vec2){(column * side + row + 0.5) / cells, (row * side + side - column - 0.5) / cells};
}

static void aim(tile *work, vec2 offset) {
    work->eye = lens_shifted(&work->shot->eye, (vec2){work->left + offset.x, work->top + offset.y});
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

    aim(work, PIXEL_CENTRE);
    TRY(find_clusters(work, &work->eye, window, &work->lists.seen));
    for (size_t i = 0; i < work->lists.seen.actors.count; i++)
        work->lists.seen.actors.items[i].centred = work->lists.seen.actors.items[i].to_lens;
    TRY(order_clusters(work, slack));
    return make_room_for_ids(work);
}

static bool may_show_ground(const tile *work) {
    const ground *floor = &work->shot->floor;
    return floor->is_shown && work->needs_shadows && floor->in_sight.high.x >= work->left &&
           floor->in_sight.low.x <= work->left + work->width &&
           floor->in_sight.high.y >= work->top && floor->in_sight.low.y <= work->top + work->height;
}

static void draw_layer(tile *work, bool is_peeling) {
    layer *visible = &work->visible;
    for (size_t patch = 0; patch < TILE_PATCHES; patch++)
        visible->ids[patch] = all_ints(NO_ID);
    for (size_t row = 0; row < BLOCK_ROWS; row++)
        visible->farthest[row] = all(-INFINITY);
    visible->blocks = visible->stale = 0;
    memset(work->dark, 0, sizeof work->dark);
    clear_receivers(&work->shadowed);
    rasterize(work, is_peeling);
}

/* For samples away from the centres of the pixels. */
static void aim_actors(tile *work, vec2 offset) {
    aim(work, offset);
    for (size_t i = 0; i < work->lists.seen.actors.count; i++) {
        placed_actor *placed = &work->lists.seen.actors.items[i];
        placed->to_lens = lens_projection(&work->eye, &placed->player->to_stage);
    }
}

static void draw_first_layer(tile *work) {
    for (size_t patch = 0; patch < TILE_PATCHES; patch++)
        work->visible.nearness[patch] = all(-INFINITY);
    draw_layer(work, false);
}

/* False if no sample sees through the layers so far. */
static bool draw_next_layer(tile *work) {
    unsigned any_open = 0;
    for (size_t patch = 0; patch < TILE_PATCHES; patch++) {
        ints open =
            ~(work->peeled.ids[patch] >> 31) & above(work->clearness[patch], all(OPAQUE_ENOUGH));
        work->visible.nearness[patch] = pick(open, all(-INFINITY), all(INFINITY));
        any_open |= lane_bits(open);
    }
    if (any_open)
        draw_layer(work, true);
    return any_open;
}

static burin_status shade_layer(tile *work, bool is_only) {
    survey_layer(work, is_only);
    light_layer(work);
    if (work->needs_shadows)
        TRY(shadow_surfaces(work));
    tone_layer(work);
    if (work->shot->has_textures)
        texture_layer(work);
    color_layer(work, is_only);
    return BURIN_OK;
}

static bool holds_translucency(const tile *work) {
    for (size_t i = 0; i < work->lists.seen.clusters.count && work->shot->has_translucency; i++)
        if (work->lists.seen.clusters.items[i].group->translucent)
            return true;
    return false;
}

static burin_status add_ground(tile *work) {
    uint8_t open[TILE_PATCHES];
    for (size_t patch = 0; patch < TILE_PATCHES; patch++)
        open[patch] = (uint8_t)lane_bits(above(work->clearness[patch], all(OPAQUE_ENOUGH)));
    memset(work->dark, 0, sizeof work->dark);
    TRY(shadow_ground(work, open));
    color_ground(work);
    return BURIN_OK;
}

static burin_status add_samples(tile *work, vec2 offset, bool has_layers) {
    for (size_t patch = 0; patch < TILE_PATCHES; patch++)
        work->clearness[patch] = all(1);
    aim_actors(work, offset);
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
    const int side = work->shot->options.aa;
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
    work->is_data = false;
    work->needs_shadows = work->shot->options.shadows;
    TRY(find_seen(work, work->shot->options.aa > 1 ? 0.5F + SNAP_SLACK : SNAP_SLACK));
    if (work->lists.seen.clusters.count == 0 && !may_show_ground(work)) {
        passes_skip_color(work, target);
        return BURIN_OK;
    }
    passes_open_color(work, target);
    TRY(draw_pixels(work));
    passes_close_color(work, target);
    return BURIN_OK;
}

static burin_status draw_data(tile *work, const burin_target *target) {
    work->is_data = true;
    work->needs_shadows = target->shadow.data != NULL;
    TRY(find_seen(work, SNAP_SLACK));
    draw_first_layer(work);
    survey_layer(work, false);
    if (work->needs_shadows)
        TRY(shadow_surfaces(work));
    if (may_show_ground(work)) {
        uint8_t open[TILE_PATCHES];
        for (size_t patch = 0; patch < TILE_PATCHES; patch++)
            open[patch] = (uint8_t)lane_bits(work->visible.ids[patch]);
        TRY(shadow_ground(work, open));
    }
    passes_write_data(work, target);
    return BURIN_OK;
}

burin_status KERNEL(draw_tile)(tile *work, const burin_target *target) {
    if (target->color.data)
        TRY(draw_color(work, target));
    if (target->depth.data || target->shadow.data || target->normal.data || target->face.data ||
        target->object.data)
        TRY(draw_data(work, target));
    return BURIN_OK;
}
