/* A tile's data passes, all from the points at the centres of its pixels. */
#include "base/context.h"
#include "pixels/kernels/ground.h"
#include "pixels/kernels/many_lights.h"
#include "pixels/tiles/passes.h"

#include <float.h>

/* The share is of the directions that were tried, so an open face has all of it. */
static burin_status draw_sky(tile *work, const burin_target *target) {
    surface_points *points = &work->points;
    TRY(add_up_lights(work, work->frame->sky_lights, SKY_LIGHTS, true));
    EACH_STAMP(stamp, points->blocks)
    points->lit[stamp] /= most(points->facing[stamp], all(FLT_MIN));
    passes_write_light(work, target, target->sky);
    return BURIN_OK;
}

static burin_status draw_many_lights(tile *work, const burin_target *target) {
    find_points(work);
    if (target->sky.data)
        TRY(draw_sky(work, target));
    if (target->sun_hours.data) {
        TRY(add_up_lights(work, target->suns, target->sun_count, false));
        passes_write_light(work, target, target->sun_hours);
    }
    return BURIN_OK;
}

static bool asks_for_many_lights(const burin_target *target) {
    return target->sky.data || target->sun_hours.data;
}

static bool asks_for_surfaces(const burin_target *target) {
    return target->depth.data || target->shadow.data || target->normal.data || target->face.data ||
           target->object.data;
}

burin_status draw_data(tile *work, const burin_target *target) {
    if (!asks_for_surfaces(target) && !asks_for_many_lights(target))
        return BURIN_OK;
    work->needs_planes = asks_for_many_lights(target);
    work->is_data = true;
    work->needs_shadows = target->shadow.data != NULL;
    TRY(find_seen(work, SNAP_SLACK));
    draw_first_layer(work);
    classify_layer(work, false);
    if (work->needs_shadows) {
        receive_surfaces(work);
        TRY(cast_shadows(work, &work->frame->light));
    }
    if (work->needs_shadows && may_shadow_ground(work)) {
        uint8_t open[TILE_STAMPS];
        for (size_t stamp = 0; stamp < TILE_STAMPS; stamp++)
            open[stamp] = (uint8_t)lane_bits(work->visible.ids[stamp]);
        receive_ground(work, open);
        TRY(cast_shadows(work, &work->frame->light));
    }
    if (asks_for_surfaces(target))
        passes_write_data(work, target);
    return asks_for_many_lights(target) ? draw_many_lights(work, target) : BURIN_OK;
}
