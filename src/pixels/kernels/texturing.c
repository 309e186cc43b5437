/* Reads the textures of the visible layer. The samples of a patch that have one paint share one
 * level of its texture: the finest that any of them needs. Where that lies between two levels, both
 * are read and mixed. */
#include "pixels/kernels/facets.h"
#include "pixels/kernels/texels.h"

/* Two levels are blended over this many of the TEXEL_STEPS between them. */
enum { BLENDED_STEPS = 64 };

/* Patches go through each step this many at a time, which keeps them in the nearest cache. */
enum { RUN = 24, MOST_TAPS = 2 * RUN + 2 * LANES };

typedef struct mapped_patch {
    floats u, v;
    /* The square of the number of full-size texels that each sample spans. NaN where it is empty or
     * on a sliver. */
    floats footprints;
} mapped_patch;

/* A tap, and how much of each sample's texel it replaces. */
typedef struct patch_tap {
    texel_tap tap;
    ints steps;
    size_t patch;
    bool is_all;
} patch_tap;

typedef struct tap_queue {
    patch_tap items[MOST_TAPS];
    size_t count;
} tap_queue;

/* NULL if none of the patch's samples has one. */
INLINE const mipmap *first_texture(const tile *work, size_t patch, int kind) {
    if (work->shot->sole_paint)
        return work->shot->sole_paint->texture;
    EACH_BIT(lane, lane_bits(covered_lanes(work, patch, kind)))
    if (paint_at(work, patch, (int)lane)->texture)
        return paint_at(work, patch, (int)lane)->texture;
    return NULL;
}

INLINE floats square_span(const mipmap_level *image, floats across, floats down) {
    across *= all(image->steps[0]);
    down *= all(image->steps[1]);
    return across * across + down * down;
}

/* `spacing` is that of the samples in pixels, over TEXEL_STEPS. Empty samples borrow a place that
 * is quick to read. */
INLINE void map_patch(const tile *work, size_t patch, int kind, const mipmap *texture,
                      float spacing, mapped_patch *made) {
    if (!texture)
        return;
    facets of;
    load_facets(work, patch, kind & PATCH_MIXED, FACET_TEXTURE, &of);
    const floats x = facet_x(work, patch), y = facet_y(work, patch);
    const floats w = all(1) / over_w_at(work, patch), step = w * all(spacing);
    const floats u = linear_at(of.u, x, y) * w, v = linear_at(of.v, x, y) * w;
    const floats span =
        most(square_span(texture->levels, of.u.x - u * of.taper_x, of.v.x - v * of.taper_x),
             square_span(texture->levels, of.u.y - u * of.taper_y, of.v.y - v * of.taper_y));
    const ints covered = covered_lanes(work, patch, kind);
    *made = (mapped_patch){pick(covered, u, all(0.5F)), pick(covered, v, all(0.5F)),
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

INLINE void queue_tap(tap_queue *queue, size_t patch, const paint *coat, int level,
                      texture_place place, ints steps, bool is_all) {
    patch_tap *added = &queue->items[queue->count++];
    aim_tap(&added->tap, coat, &coat->texture->levels[level], place);
    added->steps = steps;
    added->patch = patch;
    added->is_all = is_all;
    const burin_color *texels = added->tap.level->texels;
    __builtin_prefetch(&texels[added->tap.corners[0][0]]);
    __builtin_prefetch(&texels[added->tap.corners[0][LANES - 1]]);
}

INLINE void queue_paint(tap_queue *queue, size_t patch, const paint *coat, const mapped_patch *at,
                        ints lanes, bool is_all) {
    const int coarsest = (coat->texture->level_count - 1) * TEXEL_STEPS,
              wanted = level_for(known_in(lanes, at->footprints));
    const int level = (wanted < coarsest ? wanted : coarsest) + (TEXEL_STEPS - BLENDED_STEPS) / 2;
    const int finer = level >> TEXEL_STEP_BITS,
              past = level % TEXEL_STEPS - (TEXEL_STEPS - BLENDED_STEPS);
    const texture_place place = wrapped_place(coat, at->u, at->v);
    queue_tap(queue, patch, coat, finer, place, lanes & TEXEL_STEPS, is_all);
    if (past > 0)
        queue_tap(queue, patch, coat, finer + 1, place,
                  lanes & past * (TEXEL_STEPS / BLENDED_STEPS), false);
}

static void read_queue(tap_queue *queue, ints texels[TILE_PATCHES]) {
    for (const patch_tap *next = queue->items; next < queue->items + queue->count; next++) {
        ints read = read_tap(&next->tap), *held = &texels[next->patch];
        *held = next->is_all
                    ? read
                    : join_bits(mix_split(split_bits(*held), split_bits(read), next->steps));
    }
    queue->count = 0;
}

/* `at` has been mapped for the patch's first texture. */
INLINE void queue_patch(tile *work, size_t patch, int kind, float spacing, mapped_patch *at,
                        tap_queue *queue) {
    if (work->shot->sole_paint) {
        queue_paint(queue, patch, work->shot->sole_paint, at, all_ints(-1), true);
        return;
    }
    bool is_first = true;
    for (unsigned left = lane_bits(covered_lanes(work, patch, kind)); left;) {
        ints lanes;
        const paint *coat = take_paint(work, patch, kind, &left, &lanes);
        if (!coat->texture)
            continue;
        if (!is_first)
            map_patch(work, patch, kind, coat->texture, spacing, at);
        queue_paint(queue, patch, coat, at, lanes, is_first);
        is_first = false;
    }
    if (queue->count + 2 * LANES > MOST_TAPS)
        read_queue(queue, work->patches.texels);
}

INLINE void texture_kind(tile *work, int kind) {
    const patch_list *list = &work->patches.kinds[kind];
    const float spacing = 1 / (float)(work->shot->options.aa * TEXEL_STEPS);
    mapped_patch mapped[RUN];
    tap_queue queue;
    queue.count = 0;
    for (size_t first = 0; first < list->count; first += RUN) {
        const size_t count = list->count - first < RUN ? list->count - first : RUN;
        const uint16_t *patches = &list->patches[first];
        for (size_t i = 0; i < count; i++)
            map_patch(work, patches[i], kind, first_texture(work, patches[i], kind), spacing,
                      &mapped[i]);
        for (size_t i = 0; i < count; i++)
            queue_patch(work, patches[i], kind, spacing, &mapped[i], &queue);
        read_queue(&queue, work->patches.texels);
    }
}

void texture_layer(tile *work) {
    if (work->shot->sole_paint && !work->shot->sole_paint->texture)
        return;
    texture_kind(work, PATCH_VARIED);
    texture_kind(work, PATCH_VARIED | PATCH_MIXED);
}
