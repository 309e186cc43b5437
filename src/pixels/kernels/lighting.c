/* Lights the samples of varied stamps, each by a normal of its own. */
#include "pixels/kernels/light_shares.h"
#include "pixels/kernels/receivers.h"
#include "pixels/kernels/tone.h"

INLINE floats bulge_at(const tile *work, size_t stamp, int kind, floats first_bulge) {
    facets of;
    const triple weights = corner_weights(work, stamp, kind & STAMP_MIXED, &of);
    floats bulge = weights.y * weights.z * first_bulge +
                   weights.x * (weights.z * of.other_bulges[0] + weights.y * of.other_bulges[1]);
    return keep(above(first_bulge, all(0)), bulge);
}

INLINE void set_normal(tile *work, size_t stamp, int kind, bool has_shadows, const bias_terms *by) {
    const floats x = facet_x(work, stamp), y = facet_y(work, stamp);
    facets of;
    load_facets(work, stamp, kind & STAMP_MIXED, FACET_NORMAL, &of);
    work->stamps.shadings[stamp].stereo_x = linear_at(of.normal[0], x, y);
    work->stamps.shadings[stamp].stereo_y = linear_at(of.normal[1], x, y);
    if (!has_shadows)
        return;
    const ints covered = covered_lanes(work, stamp, kind);
    floats bulge = all(0);
    if (lane_bits(covered & above(of.first_bulge, all(0))))
        bulge = bulge_at(work, stamp, kind, of.first_bulge);
    receive_surface(work, stamp, by, covered, of.bias, bulge);
}

/* Where the key light adds nothing, a shadow need not be looked for. */
INLINE void apply_lights(tile *work, size_t stamp, const light_directions *directions) {
    shading *own = &work->stamps.shadings[stamp];
    const triple normal =
        normal_of_stereo((stereo_normal){own->stereo_x, own->stereo_y}, over_w_at(work, stamp));
    const floats diffuse = diffuse_light(directions, normal);
    *own = (shading){.diffuse = diffuse,
                     .specular = specular_of(directions, normal),
                     .fill = fill_light(normal)};
    work->shadowed.pending[stamp] &= (uint8_t)lane_bits(above(diffuse, all(0)));
}

INLINE void apply_point_light(tile *work, size_t stamp, const reprojection *to_view) {
    const triple seen = {sample_x(work, stamp), sample_y(work, stamp),
                         work->visible.nearness[stamp]};
    const triple light_place =
        triple_scale(all_triple(work->frame->in_view.key.position), over_w_at(work, stamp));
    const triple to_key = triple_unit(triple_sub(light_place, rows_at(to_view->rows, seen)));
    const light_directions directions = {
        to_key, triple_unit((triple){to_key.x, to_key.y, to_key.z + all(1)})};
    apply_lights(work, stamp, &directions);
}

void light_layer(tile *work) {
    const pixel_frame *frame = work->frame;
    const bias_terms by = bias_terms_for(frame);
    if (work->needs_shadows)
        FOR_VARIED(set_normal, work, true, &by);
    else
        FOR_VARIED(set_normal, work, false, &by);
    if (frame->in_view.key.is_point) {
        const reprojection to_view = reprojection_out(&work->eye, &frame->in_view.from_render);
        EACH_VARIED(stamp, work) apply_point_light(work, stamp, &to_view);
    } else {
        const light_directions directions = distant_directions(frame);
        EACH_VARIED(stamp, work) apply_lights(work, stamp, &directions);
    }
}

void tone_layer(tile *work) {
    EACH_VARIED(stamp, work) {
        shading *own = &work->stamps.shadings[stamp];
        own->tone = own->fill * sky_share(work, stamp) +
                    key_light(own->diffuse, own->specular) * key_share(work, stamp);
    }
    EACH_VARIED(stamp, work)
    work->stamps.shadings[stamp].tone = tone_of(work->stamps.shadings[stamp].tone);
}
