/* One tile, from finding its triangles to writing its pixels.
 *
 * Anti-aliasing draws the tile once for each place of a sample within the pixel. Translucent faces
 * are shaded one layer at a time, front to back. */
#include "base/context.h"
#include "pixels/kernels/fragments.h"
#include "pixels/kernels/ground.h"
#include "pixels/kernels/sky.h"
#include "pixels/tiles/passes.h"

/* Each row and each column of a fine grid holds one sample, so that edges near the horizontal or
 * the vertical get all the shades that there can be. */
static vec2 sample_offset(int number, int side) {
    int column = number % side, row = number / side;
    double cells = side * side;
    return (vec2){(column * side + row + 0.5) / cells, (row * side + side - column - 0.5) / cells};
}

static bool may_show_ground(const tile *work) {
    const pixel_frame *frame = work->frame;
    return frame->has_soft_light ? frame->floor.faces_eye
                                 : work->needs_shadows && may_shadow_ground(work);
}

static burin_status shade_layer(tile *work, bool is_only) {
    classify_layer(work, is_only);
    light_layer(work);
    if (work->needs_shadows)
        receive_surfaces(work);
    if (work->frame->has_soft_light)
        TRY(share_light_on_surfaces(work));
    else if (work->needs_shadows)
        TRY(cast_shadows(work, &work->frame->light));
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
    TRY(shade_ground(work, open));
    color_ground(work);
    return BURIN_OK;
}

static burin_status add_farther_layers(tile *work) {
    TRY(collect_fragments(work));
    for (size_t number = 0; number <= work->lists.fragments.count; number++) {
        show_fragments(work, number);
        if (work->visible.blocks)
            TRY(shade_layer(work, false));
    }
    return BURIN_OK;
}

static burin_status add_samples(tile *work, vec2 offset, bool has_layers) {
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
        work->clearness[stamp] = all(1);
    project_instances(work, offset);
    draw_first_layer(work);
    if (has_layers)
        work->peeled = work->visible;
    TRY(shade_layer(work, false));
    if (has_layers && draw_opaque_layer(work))
        TRY(add_farther_layers(work));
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
    for (; work->sample_number < side * side; work->sample_number++)
        TRY(add_samples(work, sample_offset(work->sample_number, side), has_layers));
    resolve_sums(work, side * side);
    return BURIN_OK;
}

static burin_status draw_color(tile *work, const burin_target *target) {
    work->is_data = false;
    work->needs_planes = work->frame->options.sky;
    work->sample_number = 0;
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

static burin_status draw_tile(tile *work, const burin_target *target) {
    if (target->color.data)
        TRY(draw_color(work, target));
    return draw_data(work, target);
}

const kernel_set KERNEL(kernels) = {draw_tile,         find_sky_points, light_sky_points,
                                    light_room_points, filter_sky,      smooth_sky_bands};
