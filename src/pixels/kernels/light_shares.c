/* Works out how much of the key light and of the sky reaches each sample, and the ground. */
#include "base/context.h"
#include "pixels/frames/lights.h"
#include "pixels/kernels/ground.h"
#include "pixels/kernels/sky_lookup.h"

/* A pixel's samples share out at least this many parts of a light that has a size. */
enum { KEY_PARTS = 64 };

/* With the sky, the light other than the key goes from the first of these in a closed pocket to the
 * second in the open. The key gives way, so that a lit face is no brighter. */
static const float CLOSED_FILL = 0.34F, OPEN_FILL = 1.17F, KEY_WITH_SKY = 0.75F;

/* The eye adapts indoors: that light gains this much for each share that the walls give. */
static const float INDOOR_GAIN = 0.7F;

/* The alphas of the black that the key's shadow, and a sky that is all hidden, lay on the ground.
 */
static const float GROUND_SHADOW = 0.22F, CONTACT_SHADOW = 0.75F;

/* Round a model that the picture holds whole, shadows on the ground fade out within these shares of
 * its shorter side from the edge. */
static const float CONTACT_FADE = 0.1F, WHOLE_SHADOW_FADE = 0.03F, CUT_SHADOW_FADE = 0.3F;

/* Sets `key` from the receivers, and from what is `dark` already. */
static burin_status cast_key(tile *work, uint64_t blocks) {
    const pixel_frame *frame = work->frame;
    const int samples = frame->options.aa * frame->options.aa;
    const int parts = frame->options.light_size > 0 ? (KEY_PARTS + samples - 1) / samples : 1;
    uint8_t pending[TILE_STAMPS], turned_away[TILE_STAMPS];
    memcpy(pending, work->shadowed.pending, sizeof pending);
    memcpy(turned_away, work->dark, sizeof turned_away);
    EACH_STAMP(stamp, blocks) work->key[stamp] = all(0);
    for (int i = 0; i < parts; i++) {
        shadow_light part;
        shadow_light_set(
            frame, key_light_part(frame, work->sample_number * parts + i, samples * parts), &part);
        memcpy(work->shadowed.pending, pending, sizeof pending);
        memcpy(work->dark, turned_away, sizeof turned_away);
        TRY(cast_shadows(work, &part));
        EACH_STAMP(stamp, blocks) work->key[stamp] += keep(~lanes_of(work->dark[stamp]), all(1));
    }
    EACH_STAMP(stamp, blocks) work->key[stamp] /= all((float)parts);
    return BURIN_OK;
}

INLINE void share_sky(tile *work, size_t stamp, int kind, const match_terms *by, floats gain) {
    const triple normal = plane_normal(work, stamp, kind);
    const ints wanted =
        covered_lanes(work, stamp, kind) & above(triple_dot(normal, normal), all(0));
    const floats open =
        sky_at(work, by, stamp, wanted, work->visible.nearness[stamp], normal, kind & STAMP_MIXED);
    work->sky[stamp] = (all(CLOSED_FILL) + all(OPEN_FILL - CLOSED_FILL) * open) * gain;
    work->key[stamp] *= all(KEY_WITH_SKY);
}

burin_status share_light_on_surfaces(tile *work) {
    TRY(cast_key(work, work->visible.blocks));
    if (work->frame->options.sky) {
        const match_terms by = match_terms_for(work, work->frame->sky.scale);
        const floats gain = all(1 + INDOOR_GAIN * work->frame->sky.room_light);
        FOR_VARIED(share_sky, work, &by, gain);
    } else {
        EACH_VARIED(stamp, work) work->sky[stamp] = all(1);
    }
    return BURIN_OK;
}

INLINE floats fade_along(floats place, int side, float width) {
    const floats t = bounded(least(place, all((float)side) - place) * all(1 / width), 0, 1);
    return t * t * (all(3) - t - t);
}

INLINE floats edge_fade(const tile *work, size_t stamp, float share) {
    const view *seen = &work->frame->seen;
    const float width = share * (float)(seen->width < seen->height ? seen->width : seen->height);
    if (!work->frame->sky.holds_model)
        return all(1);
    return fade_along(picture_x(work, stamp), seen->width, width) *
           fade_along(picture_y(work, stamp), seen->height, width);
}

/* It falls off faster than the sky opens, so that it keeps close to the model. */
static void add_contact_shadow(tile *work, const uint8_t open[TILE_STAMPS]) {
    const sky_grid *grid = &work->frame->sky;
    const ground_view floor = ground_view_for(work);
    const match_terms by = match_terms_for(work, grid->scale);
    const float key_fade = grid->cuts_shadow ? CUT_SHADOW_FADE : WHOLE_SHADOW_FADE;
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++) {
        if (!open[stamp])
            continue;
        const floats nearness = ground_nearness(work, &floor, stamp);
        const ints shows = lanes_of(open[stamp]) & ground_shows(&floor, ground_w(&floor, nearness));
        const floats hidden =
            most(all(1) - sky_at(work, &by, stamp, shows, nearness, floor.up, false), all(0));
        const floats contact =
            hidden * hidden * all(CONTACT_SHADOW) * edge_fade(work, stamp, CONTACT_FADE);
        const floats key = work->ground_shade[stamp] * edge_fade(work, stamp, key_fade);
        work->ground_shade[stamp] = key + contact - key * contact;
    }
}

burin_status shade_ground(tile *work, const uint8_t open[TILE_STAMPS]) {
    const pixel_frame *frame = work->frame;
    memset(work->dark, 0, sizeof work->dark);
    memset(work->shadowed.pending, 0, sizeof work->shadowed.pending);
    if (work->needs_shadows && frame->floor.is_shown)
        receive_ground(work, open);
    if (!frame->has_soft_light) {
        TRY(cast_shadows(work, &frame->light));
        work->shaded_blocks = work->shadowed.blocks;
        EACH_STAMP(stamp, work->shaded_blocks)
        work->ground_shade[stamp] = keep(lanes_of(work->dark[stamp]), all(GROUND_SHADOW));
        return BURIN_OK;
    }
    work->shaded_blocks = UINT64_MAX;
    TRY(cast_key(work, work->shaded_blocks));
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
        work->ground_shade[stamp] = (all(1) - work->key[stamp]) * all(GROUND_SHADOW);
    if (frame->options.sky)
        add_contact_shadow(work, open);
    return BURIN_OK;
}
