/* What shading needs to know of each visible triangle.
 *
 * It is worked out a pack at a time, and kept with each triangle's values in rows of eight. One
 * transposition then gives a stamp eight of them for all its samples, and a stamp inside one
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
        linear normal[2]; /* see tone.h */
        floats bias;
        floats first_bulge; /* zero if all three are */
        /* FACET_WEIGHTS */
        linear weights[2]; /* of corners 1 and 2 */
        floats other_bulges[2];
        /* FACET_TEXTURE */
        linear u, v;
        floats over_w_dx, over_w_dy; /* the slopes of 1 / W; NaN on a sliver */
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

INLINE void load_facets(const tile *work, size_t stamp, bool is_mixed, facet_row row,
                        facets *into) {
    const floats *stored = work->facets.rows[row], *rows[LANES];
    const ints *places = &work->stamps.facets[stamp];
    for (int i = 0; i < LANES; i++)
        if (is_mixed)
            rows[i] = &stored[(*places)[i]];
        else
            into->rows[row][i] = all(stored[(*places)[0]][i]);
    if (is_mixed)
        transpose(rows, into->rows[row]);
}

/* From one of the table's arrays of single values. */
INLINE ints load_value(const tile *work, size_t stamp, bool is_mixed, const void *values) {
    return is_mixed ? gather(values, work->stamps.facets[stamp])
                    : all_ints(word_at(values, work->stamps.facets[stamp][0]));
}

/* The face's own, in view space, on the eye's side. */
INLINE triple plane_normal(const tile *work, size_t stamp, int kind) {
    const bool is_mixed = kind & STAMP_MIXED;
    return (triple){(floats)load_value(work, stamp, is_mixed, work->facets.normals[0]),
                    (floats)load_value(work, stamp, is_mixed, work->facets.normals[1]),
                    (floats)load_value(work, stamp, is_mixed, work->facets.normals[2])};
}

/* Where the functions of the table are to be taken. */
INLINE floats facet_x(const tile *work, size_t stamp) {
    return all(work->stamp_places[stamp].x) + work->lane_x;
}
INLINE floats facet_y(const tile *work, size_t stamp) {
    return all(work->stamp_places[stamp].y) + work->lane_y;
}

INLINE floats over_w_at(const tile *work, size_t stamp) {
    return all(1) + all(work->frame->w_slope) * work->visible.nearness[stamp];
}

/* Of the three corners. A sample may lie just outside its snapped triangle. */
INLINE triple corner_weights(const tile *work, size_t stamp, bool is_mixed, facets *of) {
    load_facets(work, stamp, is_mixed, FACET_WEIGHTS, of);
    floats x = facet_x(work, stamp), y = facet_y(work, stamp), w = all(1) / over_w_at(work, stamp);
    floats second = bounded(linear_at(of->weights[0], x, y) * w, 0, 1);
    floats third = bounded(linear_at(of->weights[1], x, y) * w, 0, 1);
    return (triple){most(all(1) - second - third, all(0)), second, third};
}

INLINE ints covered_lanes(const tile *work, size_t stamp, int kind) {
    return kind & STAMP_MIXED ? ~(work->visible.ids[stamp] >> 31) : all_ints(-1);
}

INLINE const pixel_material *material_at(const tile *work, size_t stamp, int lane) {
    const pixel_material *sole = work->frame->sole_material;
    return sole ? sole : work->facets.materials[work->stamps.facets[stamp][lane]];
}

/* Gives the material of the first of the lanes that are `left`, and moves all that share it to
 * `taken`. */
INLINE const pixel_material *take_material(const tile *work, size_t stamp, int kind, unsigned *left,
                                           ints *taken) {
    const pixel_material *material = material_at(work, stamp, __builtin_ctz(*left));
    unsigned same = *left;
    for (int lane = 0; lane < LANES && kind & STAMP_MIXED && !work->frame->sole_material; lane++)
        same &= ~((unsigned)(material_at(work, stamp, lane) != material) << lane);
    *taken = lanes_of(same);
    *left &= ~same;
    return material;
}

/* Calls `action(work, stamp, kind, ...)` for the stamps of one kind, which is a constant there. */
#define FOR_KIND(kind, action, work, ...)                                                          \
    for (size_t i = 0, count = (work)->stamps.kinds[kind].count; i < count; i++)                   \
    action(work, (work)->stamps.kinds[kind].stamps[i], kind, ##__VA_ARGS__)

#define FOR_VARIED(...)                                                                            \
    do {                                                                                           \
        FOR_KIND(STAMP_VARIED, __VA_ARGS__);                                                       \
        FOR_KIND(STAMP_VARIED | STAMP_MIXED, __VA_ARGS__);                                         \
    } while (0)

/* Runs the next statement for each varied stamp, mixed or not. */
#define EACH_VARIED(stamp, work)                                                                   \
    for (const stamp_list *list = &(work)->stamps.kinds[STAMP_VARIED];                             \
         list < (work)->stamps.kinds + STAMP_KINDS; list++)                                        \
        /* NOLINTNEXTLINE(bugprone-macro-parentheses) */                                           \
        for (size_t i = 0, count = list->count, stamp;                                             \
             i < count && ((stamp) = list->stamps[i], true); i++)

#define FOR_CONSTANT(...)                                                                          \
    do {                                                                                           \
        FOR_KIND(0, __VA_ARGS__);                                                                  \
        FOR_KIND(STAMP_MIXED, __VA_ARGS__);                                                        \
    } while (0)

#endif
