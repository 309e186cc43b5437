#include "drawing/omitted_lines.h"

#include "base/context.h"

/* What stands round one point of a segment. Faces that coincide are one wall, and an even number
 * of them have solid on both sides. */
typedef struct wall_tally {
    size_t walls;
    size_t outer_walls[2]; /* on each side */
    uint32_t last_outer[2];
} wall_tally;

static bool passes(const piece *wing, double at) {
    return wing->along.from <= at && at < wing->along.to;
}

/* Of the wall that holds wing `first`; 0 if an earlier wing stands for it. */
static size_t faces_in_wall(const subject *model, const piece_array *wings, size_t first,
                            double at) {
    size_t faces = 0;
    for (size_t i = 0; i < wings->count; i++) {
        uint32_t other = wings->items[i].triangle;
        if (!passes(&wings->items[i], at) ||
            !subject_are_coplanar(model, wings->items[first].triangle, other))
            continue;
        if (i < first)
            return 0;
        faces += model->is_paired[other] ? 2 : 1;
    }
    return faces;
}

/* Brings `until` forward to where the wings next change. */
static wall_tally tally_walls(const subject *model, const piece_array *wings[2], double at,
                              double *until) {
    wall_tally tally = {0};
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < wings[side]->count; i++) {
            const piece *wing = &wings[side]->items[i];
            if (wing->along.to <= at || !interval_holds(wing->along, at, until))
                continue;
            size_t faces = faces_in_wall(model, wings[side], i, at);
            tally.walls += faces > 0;
            tally.outer_walls[side] += faces % 2;
            tally.last_outer[side] = faces % 2 ? wing->triangle : tally.last_outer[side];
        }
    return tally;
}

/* Just two walls, however many faces they hold, are the edge of a solid that was repeated. */
static bool is_buried_seam(const subject *model, wall_tally tally) {
    if (tally.walls <= 2 || tally.outer_walls[0] != tally.outer_walls[1])
        return false;
    return tally.outer_walls[0] == 0 ||
           (tally.outer_walls[0] == 1 &&
            subject_continue(model, tally.last_outer[0], tally.last_outer[1]));
}

static burin_status find_buried_seams(caster *room, const piece_array *wings[2]) {
    for (interval part = {0, 1}; part.from < 1; part = (interval){part.to, 1})
        if (is_buried_seam(room->model, tally_walls(room->model, wings, part.from, &part.to)))
            TRY(cover_add(room->model->context, &room->covered, part));
    return BURIN_OK;
}

static bool is_uncut(const void *model, const sheet *cutter, const piece *cut) {
    (void)cutter;
    return !subject_is_cap(model, cut->triangle);
}

burin_status find_omitted_parts(caster *room, const sheet *cutter, const piece_array *wings[2]) {
    const subject *model = room->model;
    if (model->options.merge_flush)
        TRY(find_buried_seams(room, wings));
    if (!model->cut || model->options.exact)
        return BURIN_OK;
    return cast_cover(room, cutter, subject_eye_tolerance(model, cutter),
                      (face_filter){is_uncut, model});
}
