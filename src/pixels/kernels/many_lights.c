/* The light is an eye, so the sky and a day's sun are many eyes. Each casts exact shadows on the
 * same receivers, which are biased along the eye's ray and so serve them all. */
#include "pixels/kernels/many_lights.h"

#include "base/context.h"
#include "pixels/frames/lights.h"
#include "pixels/kernels/receivers.h"

static void bias_points(tile *work) {
    surface_points *points = &work->points;
    const pixel_frame *frame = work->frame;
    const reprojection to_view = reprojection_out(&work->eye, &frame->in_view.from_render);
    const bias_terms by = bias_terms_for(frame);
    EACH_STAMP(stamp, points->blocks) {
        const triple seen = {sample_x(work, stamp), sample_y(work, stamp), points->nearness[stamp]};
        const triple place =
            triple_scale(rows_at(to_view.rows, seen), all(1) / (all(1) + by.w_slope * seen.z));
        work->shadowed.nearness[stamp] =
            biased(&by, seen.z, bias_rate(frame, points->normals[stamp], place), all(0));
        points->facing[stamp] = points->lit[stamp] = all(0);
    }
}

/* Zero where the face is turned from the light. */
INLINE floats cosine_toward(const surface_points *points, size_t stamp, triple toward) {
    const floats cosine = triple_dot(points->normals[stamp], toward);
    return keep(above(cosine, all((float)EDGE_OF_SHADE)), cosine);
}

static burin_status add_light(tile *work, burin_weighted_light light, bool is_by_cosine) {
    surface_points *points = &work->points;
    const vec3 toward = vec3_unit(light.toward);
    const triple in_view = all_triple(transform_point(&work->frame->in_view.from_render, toward));
    const floats weight = all((float)light.weight);
    clear_receivers(&work->shadowed);
    memset(work->dark, 0, sizeof work->dark);
    EACH_STAMP(stamp, points->blocks)
    work->shadowed.pending[stamp] =
        (uint8_t)lane_bits(above(cosine_toward(points, stamp, in_view), all(0)));
    shadow_light caster;
    shadow_light_set(work->frame, (viewpoint){toward, false}, &caster);
    TRY(cast_shadows(work, &caster));
    EACH_STAMP(stamp, points->blocks) {
        const floats cosine = cosine_toward(points, stamp, in_view);
        const floats own = is_by_cosine ? weight * cosine : keep(above(cosine, all(0)), weight);
        points->facing[stamp] += own;
        points->lit[stamp] += keep(~lanes_of(work->dark[stamp]), own);
    }
    return BURIN_OK;
}

burin_status add_up_lights(tile *work, const burin_weighted_light *lights, size_t count,
                           bool is_by_cosine) {
    bias_points(work);
    for (size_t i = 0; i < count && work->points.blocks; i++) {
        TRY(context_poll(work->context));
        TRY(add_light(work, lights[i], is_by_cosine));
    }
    return BURIN_OK;
}
