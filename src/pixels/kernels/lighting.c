/* Lights the samples of varied patches, each by a normal of its own. */
#include "pixels/kernels/receivers.h"
#include "pixels/kernels/tone.h"

typedef struct lighter {
    light_ways ways;
    relay to_studio; /* for a point light */
    lifter lift;
    bool is_point, has_shadows;
} lighter;

INLINE light_ways ways_to_point(const lighter *with, triple seen, floats over_w) {
    triple to_key = triple_unit(
        triple_sub(triple_scale(with->ways.to_key, over_w), rows_at(with->to_studio.rows, seen)));
    return (light_ways){to_key, triple_unit((triple){to_key.x, to_key.y, to_key.z + all(1)})};
}

INLINE floats bulge_at(const tile *work, size_t patch, int kind, floats first_bulge) {
    facets of;
    const triple weights = corner_weights(work, patch, kind & PATCH_MIXED, &of);
    floats bulge = weights.y * weights.z * first_bulge +
                   weights.x * (weights.z * of.other_bulges[0] + weights.y * of.other_bulges[1]);
    return keep(above(first_bulge, all(0)), bulge);
}

INLINE void light_patch(tile *work, size_t patch, int kind, const lighter *with) {
    const floats x = sample_x(work, patch), y = sample_y(work, patch),
                 over_w = over_w_at(work, patch);
    facets of;
    load_facets(work, patch, kind & PATCH_MIXED, FACET_NORMAL, &of);
    const triple normal = normal_of_slant(
        (slant){linear_at(of.slant[0], x, y), linear_at(of.slant[1], x, y)}, over_w);
    floats key;
    if (with->is_point) {
        const triple seen = {x, y, work->visible.nearness[patch]};
        const light_ways ways = ways_to_point(with, seen, over_w);
        key = key_light(&ways, normal);
    } else {
        key = key_light(&with->ways, normal);
    }
    work->patches.key_light[patch] = key;
    work->patches.fill_light[patch] = fill_light(normal);
    if (!with->has_shadows)
        return;
    const ints covered = covered_lanes(work, patch, kind);
    floats bulge = all(0);
    if (lane_bits(covered & above(of.first_bulge, all(0))))
        bulge = bulge_at(work, patch, kind, of.first_bulge);
    receive_surface(work, patch, &with->lift, covered & above(key, all(0)), of.lift, bulge);
}

void light_layer(tile *work) {
    const frame *shot = work->shot;
    lighter with = {.ways = distant_ways(shot),
                    .lift = lifter_for(shot),
                    .is_point = shot->rig.key.is_point,
                    .has_shadows = work->needs_shadows};
    if (with.is_point)
        with.to_studio = lens_relay_out(&work->eye, &shot->rig.from_stage);
    FOR_VARIED(light_patch, work, &with);
}
