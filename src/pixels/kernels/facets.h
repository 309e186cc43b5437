/* What shading needs to know of each visible triangle.
 *
 * It is worked out a pack at a time, and kept with each triangle's values in rows of eight. One
 * transposition then gives a patch eight of them for all its samples, and a patch inside one
 * triangle needs not even that. */
#ifndef PIXELS_KERNELS_FACETS_H
#define PIXELS_KERNELS_FACETS_H

#include "pixels/kernels/geometry.h"

#define store_facets KERNEL(store_facets)

typedef enum facet_row { FACET_NORMAL, FACET_WEIGHTS, FACET_TEXTURE, FACET_REST } facet_row;

/* What varies in perspective is a linear function that is still to be multiplied by W. A bulge is
 * that of the smooth surface, over the edge opposite a corner. */
typedef union facets {
    floats rows[FACET_ROWS][LANES];
    struct {
        /* FACET_NORMAL */
        linear slant[2]; /* see tone.h */
        floats lift;
        floats first_bulge; /* zero if all three are */
        /* FACET_WEIGHTS */
        linear weights[2]; /* of corners 1 and 2 */
        floats other_bulges[2];
        /* FACET_TEXTURE */
        linear u, v;
        floats taper_x, taper_y; /* the slopes of 1 / W; NaN on a sliver */
        /* FACET_REST */
        linear nearness;
        floats farthest, nearest;
        floats corner_colors[3]; /* color_bits */
    };
} facets;

_Static_assert(sizeof(facets) == sizeof(floats[FACET_ROWS][LANES]), "facets fill their rows");

/* Fills the table from `place` on with the pack whose first triangle is `id`. Gives a mask of its
 * triangles that are not one colour all over. */
ints store_facets(tile *work, int32_t id, size_t place);

INLINE void load_facets(const tile *work, size_t patch, bool is_mixed, facet_row row,
                        facets *into) {
    const floats *stored = work->facets.rows[row], *rows[LANES];
    const ints *places = &work->patches.facets[patch];
    for (int i = 0; i < LANES; i++)
        if (is_mixed)
            rows[i] = &stored[(*places)[i]];
        else
            into->rows[row][i] = all(stored[(*places)[0]][i]);
    if (is_mixed)
        transpose(rows, into->rows[row]);
}

/* From one of the table's arrays of single values. */
INLINE ints load_value(const tile *work, size_t patch, bool is_mixed, const void *values) {
    return is_mixed ? gather(values, work->patches.facets[patch])
                    : all_ints(word_at(values, work->patches.facets[patch][0]));
}

/* Where the functions of the table are to be taken. */
INLINE floats facet_x(const tile *work, size_t patch) {
    return all(work->patch_places[patch].x) + work->lane_x;
}
INLINE floats facet_y(const tile *work, size_t patch) {
    return all(work->patch_places[patch].y) + work->lane_y;
}

INLINE floats over_w_at(const tile *work, size_t patch) {
    return all(1) + all(work->shot->taper) * work->visible.nearness[patch];
}

/* Of the three corners. A sample may lie just outside its snapped triangle. */
INLINE triple corner_weights(const tile *work, size_t patch, bool is_mixed, facets *of) {
    load_facets(work, patch, is_mixed, FACET_WEIGHTS, of);
    floats x = facet_x(work, patch), y = facet_y(work, patch), w = all(1) / over_w_at(work, patch);
    floats second = bounded(linear_at(of->weights[0], x, y) * w, 0, 1);
    floats third = bounded(linear_at(of->weights[1], x, y) * w, 0, 1);
    return (triple){most(all(1) - second - third, all(0)), second, third};
}

INLINE ints covered_lanes(const tile *work, size_t patch, int kind) {
    return kind & PATCH_MIXED ? ~(work->visible.ids[patch] >> 31) : all_ints(-1);
}

INLINE const paint *paint_at(const tile *work, size_t patch, int lane) {
    const paint *sole = work->shot->sole_paint;
    return sole ? sole : work->facets.paints[work->patches.facets[patch][lane]];
}

/* Gives the paint of the first of the lanes that are `left`, and moves all that share it to
 * `taken`. */
INLINE const paint *take_paint(const tile *work, size_t patch, int kind, unsigned *left,
                               ints *taken) {
    const paint *coat = paint_at(work, patch, __builtin_ctz(*left));
    unsigned same = *left;
    for (int lane = 0; lane < LANES && kind & PATCH_MIXED && !work->shot->sole_paint; lane++)
        same &= ~((unsigned)(paint_at(work, patch, lane) != coat) << lane);
    *taken = lanes_of(same);
    *left &= ~same;
    return coat;
}

/* Calls `action(work, patch, kind, ...)` for the patches of one kind, which is a constant there. */
#define FOR_KIND(kind, action, work, ...)                                                          \
    for (size_t i = 0, count = (work)->patches.kinds[kind].count; i < count; i++)                  \
    action(work, (work)->patches.kinds[kind].patches[i], kind, ##__VA_ARGS__)

#define FOR_VARIED(...)                                                                            \
    do {                                                                                           \
        FOR_KIND(PATCH_VARIED, __VA_ARGS__);                                                       \
        FOR_KIND(PATCH_VARIED | PATCH_MIXED, __VA_ARGS__);                                         \
    } while (0)

/* Runs the next statement for each varied patch, mixed or not. */
#define EACH_VARIED(patch, work)                                                                   \
    for (const patch_list *list = &(work)->patches.kinds[PATCH_VARIED];                            \
         list < (work)->patches.kinds + PATCH_KINDS; list++)                                       \
        /* NOLINTNEXTLINE(bugprone-macro-parentheses) */                                           \
        for (size_t i = 0, count = list->count, patch;                                             \
             i < count && ((patch) = list->patches[i], true); i++)

#define FOR_EVEN(...)                                                                              \
    do {                                                                                           \
        FOR_KIND(0, __VA_ARGS__);                                                                  \
        FOR_KIND(PATCH_MIXED, __VA_ARGS__);                                                        \
    } while (0)

#endif
