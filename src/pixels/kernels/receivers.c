#include "pixels/kernels/receivers.h"

#include "pixels/kernels/ground.h"

INLINE void receive_constant(tile *work, size_t stamp, int kind, const bias_terms *by) {
    receive_surface(work, stamp, by, covered_lanes(work, stamp, kind),
                    (floats)load_value(work, stamp, kind & STAMP_MIXED, work->facets.biases),
                    all(0));
}

INLINE void receive_plain(tile *work, size_t block, const bias_terms *by) {
    const float rate = work->facets.biases[work->stamps.plain_facets[block]];
    set_block_bits(work->dark, block, rate < 0 ? UINT64_MAX : 0);
    set_block_bits(work->shadowed.pending, block, rate > NEVER_DARK ? UINT64_MAX : 0);
    for (size_t i = 0, stamp = block * BLOCK_STAMPS; i < BLOCK_STAMPS && rate > NEVER_DARK;
         i++, stamp++)
        work->shadowed.nearness[stamp] =
            biased(by, work->visible.nearness[stamp], all(rate), all(0));
}

void receive_surfaces(tile *work) {
    const bias_terms by = bias_terms_for(work->frame);
    FOR_CONSTANT(receive_constant, work, &by);
    EACH_BIT(block, work->stamps.plain_blocks) receive_plain(work, block, &by);
}

INLINE floats ground_bias_rate(const pixel_frame *frame, const ground_view *floor) {
    return bias_rate(frame, floor->up,
                     triple_scale(floor->up, all(-(float)frame->floor.level.offset)));
}

/* A face in the ground's own plane stays. */
void remove_buried(tile *work) {
    const ground_view floor = ground_view_for(work);
    const floats rate = ground_bias_rate(work->frame, &floor);
    const bias_terms by = bias_terms_for(work->frame);
    EACH_STAMP(stamp, work->visible.blocks)
    work->visible.ids[stamp] |=
        below(work->visible.nearness[stamp],
              biased(&by, ground_nearness(work, &floor, stamp), -rate, all(0)));
}

INLINE ints is_within(triple points, box bounds) {
    const triple low = all_triple(bounds.low), high = all_triple(bounds.high);
    return above(points.x, low.x) & above(points.y, low.y) & above(points.z, low.z) &
           below(points.x, high.x) & below(points.y, high.y) & below(points.z, high.z);
}

void receive_ground(tile *work, const uint8_t open[TILE_STAMPS]) {
    const pixel_frame *frame = work->frame;
    const ground_view floor = ground_view_for(work);
    const burin_transform unmoved = transform_identity();
    const reprojection to_render = reprojection_out(&work->eye, &unmoved);
    const floats rate = ground_bias_rate(frame, &floor);
    const bias_terms by = bias_terms_for(frame);
    const ints is_boundless = all_ints(-(!work->is_data && frame->options.light_size > 0));
    clear_receivers(&work->shadowed);
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++) {
        if (!open[stamp])
            continue;
        floats x = sample_x(work, stamp), y = sample_y(work, stamp);
        floats nearness = ground_nearness(work, &floor, stamp), w = ground_w(&floor, nearness);
        triple point = triple_scale(rows_at(to_render.rows, (triple){x, y, nearness}), w);
        ints shows =
            ground_shows(&floor, w) & (is_within(point, frame->floor.extent) | is_boundless);
        receive(&work->shadowed, stamp, biased(&by, nearness, rate, all(0)),
                open[stamp] & lane_bits(shows));
    }
}
