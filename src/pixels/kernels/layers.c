/* Finds what a tile's samples show, one layer at a time. */
#include "base/context.h"
#include "pixels/kernels/receivers.h"

static const vec2 PIXEL_CENTRE = {0.5, 0.5};

static void shift_to_sample(tile *work, vec2 offset) {
    work->eye =
        clip_space_shifted(&work->frame->eye, (vec2){work->left + offset.x, work->top + offset.y});
    work->lane_x = LANE_X + all((float)(offset.x - PIXEL_CENTRE.x));
    work->lane_y = LANE_Y + all((float)(offset.y - PIXEL_CENTRE.y));
}

static burin_status make_room_for_ids(tile *work) {
    tile_lists *lists = &work->lists;
    const size_t entries = (lists->seen.pack_count + 1) * LANES;
    lists->drawn.count = work->facets.count = 0;
    TRY(ARRAY_RESERVE(work->context, &lists->drawn, lists->seen.pack_count));
    TRY(ARRAY_RESERVE(work->context, &lists->marks, entries));
    TRY(ARRAY_RESERVE(work->context, &lists->ranks, entries));
    TRY(ARRAY_RESERVE(work->context, &lists->places, entries));
    tile_ranks(work)[NO_ID] = tile_places(work)[NO_ID] = 0;
    return BURIN_OK;
}

burin_status find_seen(tile *work, float slack) {
    const extent window = {-slack, (float)work->width - 1 + slack, -slack,
                           (float)work->height - 1 + slack, -INFINITY};

    shift_to_sample(work, PIXEL_CENTRE);
    TRY(find_clusters(work, &work->eye, window, &work->lists.seen));
    for (size_t i = 0; i < work->lists.seen.instances.count; i++)
        work->lists.seen.instances.items[i].centred = work->lists.seen.instances.items[i].to_clip;
    TRY(order_clusters(work, slack));
    return make_room_for_ids(work);
}

static void draw_layer(tile *work, face_choice faces) {
    layer *visible = &work->visible;
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
        visible->ids[stamp] = all_ints(NO_ID);
    for (size_t row = 0; row < BLOCK_ROWS; row++)
        visible->farthest[row] = all(-INFINITY);
    visible->blocks = visible->stale = 0;
    memset(work->dark, 0, sizeof work->dark);
    clear_receivers(&work->shadowed);
    rasterize(work, faces);
    if (work->frame->floor.buries)
        remove_buried(work);
}

void project_instances(tile *work, vec2 offset) {
    shift_to_sample(work, offset);
    for (size_t i = 0; i < work->lists.seen.instances.count; i++) {
        projected_instance *placed = &work->lists.seen.instances.items[i];
        placed->to_clip = clip_space_projection(&work->eye, &placed->instance->to_render);
    }
}

void draw_first_layer(tile *work) {
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
        work->visible.nearness[stamp] = all(-INFINITY);
    draw_layer(work, ALL_FACES);
}

bool draw_opaque_layer(tile *work) {
    unsigned any_open = 0;
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++) {
        ints open =
            ~(work->peeled.ids[stamp] >> 31) & above(work->clearness[stamp], all(OPAQUE_ENOUGH));
        work->visible.nearness[stamp] = pick(open, all(-INFINITY), all(INFINITY));
        any_open |= lane_bits(open);
    }
    if (any_open)
        draw_layer(work, OPAQUE_FACES);
    return any_open;
}
