#include "drawing/lines/omitted_lines.h"

#include "base/context.h"

/* What stands round one point of a segment. Faces that coincide are one wall, and an even number
 * of them have solid on both sides. */
typedef struct wall_tally {
    size_t walls;
    size_t outer_walls[2]; /* on each side */
    uint32_t last_outer[2];
} wall_tally;

static bool passes(const span *contact, double at) {
    return contact->along.from <= at && at < contact->along.to;
}

/* Of the wall that holds contact `first`; 0 if an earlier contact stands for it. */
static size_t faces_in_wall(const draw_model *model, const span_array *contacts, size_t first,
                            double at) {
    size_t faces = 0;
    for (size_t i = 0; i < contacts->count; i++) {
        uint32_t other = contacts->items[i].triangle;
        if (!passes(&contacts->items[i], at) ||
            !model_are_coplanar(model, contacts->items[first].triangle, other))
            continue;
        if (i < first)
            return 0;
        faces += model->is_paired[other] ? 2 : 1;
    }
    return faces;
}

/* Brings `until` forward to where the contacts next change. */
static wall_tally tally_walls(const draw_model *model, const span_array *contacts[2], double at,
                              double *until) {
    wall_tally tally = {0};
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < contacts[side]->count; i++) {
            const span *contact = &contacts[side]->items[i];
            if (contact->along.to <= at || !interval_holds(contact->along, at, until))
                continue;
            size_t faces = faces_in_wall(model, contacts[side], i, at);
            tally.walls += faces > 0;
            tally.outer_walls[side] += faces % 2;
            tally.last_outer[side] = faces % 2 ? contact->triangle : tally.last_outer[side];
        }
    return tally;
}

/* Just two walls, however many faces they hold, are the edge of a solid that was repeated. */
static bool is_interior_seam(const draw_model *model, wall_tally tally) {
    if (tally.walls <= 2 || tally.outer_walls[0] != tally.outer_walls[1])
        return false;
    return tally.outer_walls[0] == 0 ||
           (tally.outer_walls[0] == 1 &&
            model_faces_continue(model, tally.last_outer[0], tally.last_outer[1]));
}

static burin_status find_interior_seams(cast_scratch *scratch, const span_array *contacts[2]) {
    for (interval part = {0, 1}; part.from < 1; part = (interval){part.to, 1})
        if (is_interior_seam(scratch->model,
                             tally_walls(scratch->model, contacts, part.from, &part.to)))
            TRY(interval_set_add(scratch->model->context, &scratch->covered, part));
    return BURIN_OK;
}

static bool is_uncut(const void *model, const ray_fan *fan, const span *hit) {
    (void)fan;
    return !model_is_cap(model, hit->triangle);
}

burin_status find_omitted_parts(cast_scratch *scratch, const ray_fan *fan,
                                const span_array *contacts[2]) {
    const draw_model *model = scratch->model;
    if (model->options.merge_flush)
        TRY(find_interior_seams(scratch, contacts));
    if (!model->cut || model->options.exact)
        return BURIN_OK;
    return cast_occlusion(scratch, fan, model_fan_contact_distance(model, fan),
                          (face_filter){is_uncut, model});
}
