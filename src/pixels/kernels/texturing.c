/* Reads the textures of the visible layer. The samples of a stamp that have one material share one
 * level of its texture: the finest that any of them needs. Where that lies between two levels, both
 * are read and mixed. */
#include "pixels/kernels/facets.h"
#include "pixels/kernels/texels.h"

/* Two levels are blended over this many of the TEXEL_STEPS between them. */
enum { BLENDED_STEPS = 64 };

/* Stamps go through each step this many at a time, which keeps them in the nearest cache. */
enum { RUN = 24, MOST_TAPS = 2 * RUN + 2 * LANES };

typedef struct mapped_stamp {
    floats u, v;
    /* The square of the number of full-size texels that each sample spans. NaN where it is empty or
     * on a sliver. */
    floats footprints;
} mapped_stamp;

/* A tap, and how much of each sample's texel it replaces. */
typedef struct stamp_tap {
    texel_tap tap;
    ints steps;
    size_t stamp;
    bool is_all;
} stamp_tap;

typedef struct tap_queue {
    stamp_tap items[MOST_TAPS];
    size_t count;
} tap_queue;

/* NULL if none of the stamp's samples has one. */
INLINE const mipmap *first_texture(const tile *work, size_t stamp, int kind, texture_role role) {
    if (work->frame->sole_material)
        return work->frame->sole_material->textures[role];
    EACH_BIT(lane, lane_bits(covered_lanes(work, stamp, kind)))
    if (material_at(work, stamp, (int)lane)->textures[role])
        return material_at(work, stamp, (int)lane)->textures[role];
    return NULL;
}

INLINE floats square_span(const mipmap_level *image, floats across, floats down) {
    across *= all(image->steps[0]);
    down *= all(image->steps[1]);
    return across * across + down * down;
}

/* `spacing` is that of the samples in pixels, over TEXEL_STEPS. Empty samples borrow a place that
 * is quick to read. */
INLINE void map_stamp(const tile *work, size_t stamp, int kind, const mipmap *texture,
                      float spacing, mapped_stamp *made) {
    if (!texture)
        return;
    facets of;
    load_facets(work, stamp, kind & STAMP_MIXED, FACET_TEXTURE, &of);
    const floats x = facet_x(work, stamp), y = facet_y(work, stamp);
    const floats w = all(1) / over_w_at(work, stamp), step = w * all(spacing);
    const floats u = linear_at(of.u, x, y) * w, v = linear_at(of.v, x, y) * w;
    const floats span =
        most(square_span(texture->levels, of.u.x - u * of.over_w_dx, of.v.x - v * of.over_w_dx),
             square_span(texture->levels, of.u.y - u * of.over_w_dy, of.v.y - v * of.over_w_dy));
    const ints covered = covered_lanes(work, stamp, kind);
    *made = (mapped_stamp){pick(covered, u, all(0.5F)), pick(covered, v, all(0.5F)),
                           known_in(covered, span * (step * step))};
}

/* In steps. The logarithm is straight between powers of two, which is close enough, and the same on
 * every processor. */
INLINE int level_for(floats footprints) {
    const int32_t one = 127 << 23;
    const float finest = least_lane(least(footprints, all(INFINITY)));
    int32_t bits;
    memcpy(&bits, &finest, sizeof bits);
    return bits > one && finest < INFINITY ? (bits - one) >> (24 - TEXEL_STEP_BITS) : 0;
}

INLINE void queue_tap(tap_queue *queue, size_t stamp, const pixel_material *material,
                      const mipmap_level *level, texture_place place, ints steps, bool is_all) {
    stamp_tap *added = &queue->items[queue->count++];
    address_tap(&added->tap, material, level, place);
    added->steps = steps;
    added->stamp = stamp;
    added->is_all = is_all;
    const burin_color *texels = added->tap.level->texels;
    __builtin_prefetch(&texels[added->tap.corners[0][0]]);
    __builtin_prefetch(&texels[added->tap.corners[0][LANES - 1]]);
}

INLINE void queue_material(tap_queue *queue, size_t stamp, const pixel_material *material,
                           texture_role role, const mapped_stamp *at, ints lanes, bool is_all) {
    const mipmap *texture = material->textures[role];
    const int coarsest = (texture->level_count - 1) * TEXEL_STEPS,
              wanted = level_for(known_in(lanes, at->footprints));
    const int level = (wanted < coarsest ? wanted : coarsest) + (TEXEL_STEPS - BLENDED_STEPS) / 2;
    const int finer = level >> TEXEL_STEP_BITS,
              past = level % TEXEL_STEPS - (TEXEL_STEPS - BLENDED_STEPS);
    const texture_place place = wrapped_place(material, at->u, at->v);
    queue_tap(queue, stamp, material, &texture->levels[finer], place, lanes & TEXEL_STEPS, is_all);
    if (past > 0)
        queue_tap(queue, stamp, material, &texture->levels[finer + 1], place,
                  lanes & past * (TEXEL_STEPS / BLENDED_STEPS), false);
}

static void read_queue(tap_queue *queue, ints texels[TILE_STAMPS]) {
    for (const stamp_tap *next = queue->items; next < queue->items + queue->count; next++) {
        ints read = read_tap(&next->tap), *held = &texels[next->stamp];
        *held = next->is_all
                    ? read
                    : join_bits(mix_split(split_bits(*held), split_bits(read), next->steps));
    }
    queue->count = 0;
}

/* `at` has been mapped for the stamp's first texture. */
INLINE void queue_stamp(tile *work, size_t stamp, int kind, texture_role role, float spacing,
                        mapped_stamp *at, tap_queue *queue) {
    if (work->frame->sole_material) {
        queue_material(queue, stamp, work->frame->sole_material, role, at, all_ints(-1), true);
        return;
    }
    bool is_first = true;
    for (unsigned left = lane_bits(covered_lanes(work, stamp, kind)); left;) {
        ints lanes;
        const pixel_material *material = take_material(work, stamp, kind, &left, &lanes);
        if (!material->textures[role])
            continue;
        if (!is_first)
            map_stamp(work, stamp, kind, material->textures[role], spacing, at);
        queue_material(queue, stamp, material, role, at, lanes, is_first);
        is_first = false;
    }
    if (queue->count + 2 * LANES > MOST_TAPS)
        read_queue(queue, work->stamps.texels[role]);
}

INLINE void texture_kind(tile *work, int kind, texture_role role) {
    const stamp_list *list = &work->stamps.kinds[kind];
    const float spacing = 1 / (float)(work->frame->options.aa * TEXEL_STEPS);
    mapped_stamp mapped[RUN];
    tap_queue queue;
    queue.count = 0;
    for (size_t first = 0; first < list->count; first += RUN) {
        const size_t count = list->count - first < RUN ? list->count - first : RUN;
        const uint16_t *stamps = &list->stamps[first];
        for (size_t i = 0; i < count; i++)
            map_stamp(work, stamps[i], kind, first_texture(work, stamps[i], kind, role), spacing,
                      &mapped[i]);
        for (size_t i = 0; i < count; i++)
            queue_stamp(work, stamps[i], kind, role, spacing, &mapped[i], &queue);
        read_queue(&queue, work->stamps.texels[role]);
    }
}

static void texture_role_layer(tile *work, texture_role role) {
    if (work->frame->sole_material && !work->frame->sole_material->textures[role])
        return;
    texture_kind(work, STAMP_VARIED, role);
    texture_kind(work, STAMP_VARIED | STAMP_MIXED, role);
}

void texture_layer(tile *work) {
    const texture_role end =
        work->frame->finish == FINISH_STRONG ? TEXTURE_ROLES : TEXTURE_COLOR + 1;
    for (texture_role role = 0; role < end; role++)
        texture_role_layer(work, role);
}
