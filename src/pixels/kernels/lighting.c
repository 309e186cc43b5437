/* Lights the samples of varied patches, each by a normal of its own. */
#include "pixels/kernels/receivers.h"
#include "pixels/kernels/tone.h"

INLINE floats bulge_at(const tile *work, size_t patch, int kind, floats first_bulge) {
    facets of;
    const triple weights = corner_weights(work, patch, kind & PATCH_MIXED, &of);
    floats bulge = weights.y * weights.z * first_bulge +
                   weights.x * (weights.z * of.other_bulges[0] + weights.y * of.other_bulges[1]);
    return keep(above(first_bulge, all(0)), bulge);
}

INLINE void set_slant(tile *work, size_t patch, int kind, bool has_shadows, const lifter *by) {
    const floats x = facet_x(work, patch), y = facet_y(work, patch);
    facets of;
    load_facets(work, patch, kind & PATCH_MIXED, FACET_NORMAL, &of);
    work->patches.shadings[patch].slant_x = linear_at(of.slant[0], x, y);
    work->patches.shadings[patch].slant_y = linear_at(of.slant[1], x, y);
    if (!has_shadows)
        return;
    const ints covered = covered_lanes(work, patch, kind);
    floats bulge = all(0);
    if (lane_bits(covered & above(of.first_bulge, all(0))))
        bulge = bulge_at(work, patch, kind, of.first_bulge);
    receive_surface(work, patch, by, covered, of.lift, bulge);
}

/* Where the key light adds nothing, a shadow need not be looked for. */
INLINE void meet_lights(tile *work, size_t patch, const light_ways *ways) {
    shading *own = &work->patches.shadings[patch];
    const triple normal =
        normal_of_slant((slant){own->slant_x, own->slant_y}, over_w_at(work, patch));
    const floats matte = matte_light(ways, normal);
    *own = (shading){.matte = matte, .glint = glint_of(ways, normal), .fill = fill_light(normal)};
    work->shadowed.pending[patch] &= (uint8_t)lane_bits(above(matte, all(0)));
}

INLINE void meet_point_light(tile *work, size_t patch, const relay *to_studio) {
    const triple seen = {sample_x(work, patch), sample_y(work, patch),
                         work->visible.nearness[patch]};
    const triple lamp_place =
        triple_scale(all_triple(work->shot->rig.key.position), over_w_at(work, patch));
    const triple to_key = triple_unit(triple_sub(lamp_place, rows_at(to_studio->rows, seen)));
    const light_ways ways = {to_key, triple_unit((triple){to_key.x, to_key.y, to_key.z + all(1)})};
    meet_lights(work, patch, &ways);
}

void light_layer(tile *work) {
    const frame *shot = work->shot;
    const lifter by = lifter_for(shot);
    if (work->needs_shadows)
        FOR_VARIED(set_slant, work, true, &by);
    else
        FOR_VARIED(set_slant, work, false, &by);
    if (shot->rig.key.is_point) {
        const relay to_studio = lens_relay_out(&work->eye, &shot->rig.from_stage);
        EACH_VARIED(patch, work) meet_point_light(work, patch, &to_studio);
    } else {
        const light_ways ways = distant_ways(shot);
        EACH_VARIED(patch, work) meet_lights(work, patch, &ways);
    }
}

void tone_layer(tile *work) {
    EACH_VARIED(patch, work) {
        shading *own = &work->patches.shadings[patch];
        own->tone =
            own->fill + key_light(keep(~lanes_of(work->dark[patch]), own->matte), own->glint);
    }
    EACH_VARIED(patch, work)
    work->patches.shadings[patch].tone = tone_of(work->patches.shadings[patch].tone);
}
