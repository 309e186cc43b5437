#include "pixels/kernels/receivers.h"

INLINE void receive_even(tile *work, size_t patch, int kind, const lifter *by) {
    receive_surface(work, patch, by, covered_lanes(work, patch, kind),
                    (floats)load_value(work, patch, kind & PATCH_MIXED, work->facets.lifts),
                    all(0));
}

burin_status shadow_surfaces(tile *work) {
    const lifter by = lifter_for(work->shot);
    FOR_EVEN(receive_even, work, &by);
    return cast_shadows(work);
}

INLINE ints is_within(triple points, box bounds) {
    const triple low = all_triple(bounds.low), high = all_triple(bounds.high);
    return above(points.x, low.x) & above(points.y, low.y) & above(points.z, low.z) &
           below(points.x, high.x) & below(points.y, high.y) & below(points.z, high.z);
}

burin_status shadow_ground(tile *work, const uint8_t open[TILE_PATCHES]) {
    const frame *shot = work->shot;
    const plane level = shot->floor.level;
    const pack floor = {.normal = all_triple(level.normal), .offset = all((float)level.offset)};
    const burin_transform unmoved = transform_identity();
    const projection to_lens = lens_projection(&work->eye, &unmoved);
    const relay to_stage = lens_relay_out(&work->eye, &unmoved);
    const linear on_floor = pack_nearness(&to_lens, &floor, pack_facing(&to_lens, &floor));
    const triple up = all_triple(transform_point(&shot->rig.from_stage, level.normal));
    const floats rate = lift_rate(shot, up, triple_scale(up, -floor.offset));
    const lifter by = lifter_for(shot);
    clear_receivers(&work->shadowed);
    for (size_t patch = 0; patch < TILE_PATCHES; patch++) {
        if (!open[patch])
            continue;
        floats x = sample_x(work, patch), y = sample_y(work, patch);
        floats nearness = linear_at(on_floor, x, y), w = all(1) / (all(1) + by.taper * nearness);
        triple point = triple_scale(rows_at(to_stage.rows, (triple){x, y, nearness}), w);
        ints shows = above(w, all(to_lens.least_w)) & is_within(point, shot->floor.extent);
        receive(&work->shadowed, patch, lifted(&by, nearness, rate, all(0)),
                open[patch] & lane_bits(shows));
    }
    return cast_shadows(work);
}
