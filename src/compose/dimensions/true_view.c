#include "compose/dimensions/true_view.h"

static bool is_undistorted(const burin_camera *camera) {
    return camera->projection == BURIN_PARALLEL && camera->pixel_aspect == 1 &&
           vec2_equal(camera->shear, (vec2){0, 0});
}

/* Right, up, and toward the eye. */
static part_frame axes_of(const burin_camera *camera) {
    vec3 back = vec3_unit(vec3_sub(camera->eye, camera->target));
    vec3 right = vec3_unit(vec3_cross(camera->up, back));
    return (part_frame){{right, vec3_cross(back, right), back}};
}

bool frame_of_camera(const burin_camera *camera, const burin_scene *scene, part_frame *frame) {
    *frame = axes_of(camera);
    return is_undistorted(camera) && frame_axis_of(frame, scene_up_axis(scene)) >= 0;
}

bool true_view_aim(const drawing_view *source, const part_frame *frame, true_view *seen) {
    const burin_camera *camera = &source->camera;
    part_frame own = axes_of(camera);
    int axes[3];
    double senses[3];
    for (int i = 0; i < 3; i++) {
        axes[i] = frame_axis_of(frame, own.axes[i]);
        if (axes[i] < 0 || !is_undistorted(camera))
            return false;
        senses[i] = copysign(1, vec3_dot(own.axes[i], frame->axes[axes[i]]));
    }
    double scale = camera->height / camera->ortho_height;
    *seen = (true_view){.axes = {axes[0], axes[1]},
                        .depth_axis = axes[2],
                        .toward_eye = senses[2],
                        .scale = {senses[0] * scale, -senses[1] * scale}};
    vec2 centre = vec2_step(source->origin, (vec2){camera->width, camera->height}, 0.5);
    seen->offset = vec2_sub(vec2_add(centre, camera->shift),
                            page_place(seen, into_frame(frame, camera->target)));
    return true;
}

vec2 level_foot(const true_view *seen, view_side side, level place) {
    page_box reach = page_bounds(seen, place.reach);
    vec2 near = side.is_high ? reach.high : reach.low;
    vec2 at = page_place(seen, along_axis(seen->axes[side.is_upright], place.at));
    return side.is_upright ? (vec2){near.x, at.y} : (vec2){at.x, near.y};
}

double level_inset(const true_view *seen, view_side side, level place) {
    vec2 gap = vec2_sub(level_foot(seen, side, place),
                        side.is_high ? seen->plan.outline.high : seen->plan.outline.low);
    return (side.is_upright ? gap.x : gap.y) * (side.is_high ? -1 : 1);
}

bool view_sees(const true_view *seen, vec3 point) {
    return solid_keeps(seen->solid, point) &&
           isinf(solid_clearance(seen->solid, point, seen->depth_axis, seen->toward_eye));
}

bool view_sees_wall_at(const true_view *seen, const cylinder *wall, int bearing) {
    interval kept = box_range(seen->solid->bounds, wall->axis);
    kept = (interval){greater(kept.from, wall->span.from), lesser(kept.to, wall->span.to)};
    return kept.from < kept.to && cylinder_covers(wall, bearing) &&
           view_sees(seen, cylinder_beside(wall, bearing, mix(kept.from, kept.to, 0.5)));
}

bool view_sees_wall(const true_view *seen, const cylinder *wall) {
    const int tries = 4;
    int stride = (cylinder_sweep(wall) + tries - 1) / tries, covered = 0;
    for (int bearing = 0; bearing < BEARINGS; bearing++)
        if (cylinder_covers(wall, bearing) && covered++ % stride == stride / 2 &&
            view_sees_wall_at(seen, wall, bearing))
            return true;
    return false;
}

bool view_sees_sides(const true_view *seen, const cylinder *wall) {
    int bearing = outline_bearing(seen, wall);
    return view_sees_wall_at(seen, wall, bearing) &&
           view_sees_wall_at(seen, wall, bearing + BEARINGS / 2);
}
