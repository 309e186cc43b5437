/* Gathers the points that a tile shows, with their planes. */
#include "pixels/kernels/facets.h"
#include "pixels/kernels/ground.h"
#include "pixels/kernels/many_lights.h"

INLINE void take_surface(tile *work, size_t stamp, int kind) {
    const ints covered = covered_lanes(work, stamp, kind);
    work->points.nearness[stamp] = keep(covered, work->visible.nearness[stamp]);
    work->points.normals[stamp] = triple_keep(covered, plane_normal(work, stamp, kind));
}

static void take_ground(tile *work) {
    surface_points *points = &work->points;
    const ground_view floor = ground_view_for(work);
    for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++) {
        const floats nearness = ground_nearness(work, &floor, stamp);
        const ints shows =
            work->visible.ids[stamp] >> 31 & ground_shows(&floor, ground_w(&floor, nearness));
        points->nearness[stamp] = pick(shows, nearness, points->nearness[stamp]);
        points->normals[stamp] = triple_add(points->normals[stamp], triple_keep(shows, floor.up));
        points->on_ground[stamp] = (uint8_t)lane_bits(shows);
    }
}

void find_points(tile *work) {
    surface_points *points = &work->points;
    points->blocks = work->frame->floor.faces_eye ? UINT64_MAX : work->visible.blocks;
    memset(points->on_ground, 0, sizeof points->on_ground);
    EACH_STAMP(stamp, points->blocks) {
        points->nearness[stamp] = all(0);
        points->normals[stamp] = (triple){all(0), all(0), all(0)};
    }
    FOR_CONSTANT(take_surface, work);
    if (work->frame->floor.faces_eye)
        take_ground(work);
}
