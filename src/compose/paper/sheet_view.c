#include "compose/paper/sheet_view.h"

#include "base/context.h"
#include "scene/sections/cut.h"
#include "scene/seen_points.h"
#include "scene/views/view.h"

/* In diagonals of the scene. From there a perspective is about 25 degrees wide. */
static const double EYE_DISTANCE = 2;

sheet_view sheet_view_of(const burin_scene *scene, view_axes front, view_role role) {
    static const vec2 angles[] = {[VIEW_FRONT] = {0, 0},
                                  [VIEW_BACK] = {180, 0},
                                  [VIEW_LEFT] = {-90, 0},
                                  [VIEW_RIGHT] = {90, 0},
                                  [VIEW_TOP] = {0, 90},
                                  [VIEW_BOTTOM] = {0, -90},
                                  [VIEW_PICTORIAL] = {45, ISOMETRIC_ELEVATION}};
    box bounds = scene_bounds(scene);
    view_axes axes = axes_turned(front, angles[role].x, angles[role].y);
    return (sheet_view){.role = role,
                        .scene = scene,
                        .axes = axes,
                        .vertical = role == VIEW_PICTORIAL ? front.up : axes.up,
                        .centre = box_centre(bounds),
                        .distance = EYE_DISTANCE * box_diagonal(bounds)};
}

sheet_view sheet_view_of_cut(const burin_scene *whole, const burin_scene *cut, view_axes front) {
    vec3 forward = vec3_scale(cut->cut->plane.normal, -1);
    double climb = vec3_dot(forward, front.up);
    view_role nearest = fabs(climb) < 1 - 1e-6 ? VIEW_FRONT : climb < 0 ? VIEW_TOP : VIEW_BOTTOM;
    sheet_view part = sheet_view_of(whole, front, nearest);
    vec3 right = vec3_unit(vec3_cross(forward, part.vertical));
    part.role = VIEW_SECTION;
    part.scene = cut;
    part.axes = (view_axes){right, vec3_cross(right, forward), forward};
    return part;
}

static burin_camera aimed_camera(const sheet_view *part) {
    burin_camera camera = burin_camera_defaults();
    camera.target = part->centre;
    camera.eye = vec3_step(part->centre, part->axes.forward, -part->distance);
    camera.up = part->vertical;
    return camera;
}

burin_light sheet_view_light(const sheet_view *part, const burin_sheet *sheet,
                             const burin_light *given) {
    if (given)
        return *given;
    burin_camera camera = aimed_camera(part);
    burin_light light = burin_light_defaults();
    vec3 way = sheet->light_in_view;
    burin_light_from_camera(&camera, &light);
    if (vec3_length(way) != 0)
        light.position =
            vec3_step(vec3_step(vec3_scale(part->axes.right, way.x), part->axes.up, way.y),
                      part->axes.forward, -way.z);
    if (sheet->light_orbit != 0)
        light.position = vec3_turn(light.position, scene_up_axis(part->scene), sheet->light_orbit);
    return light;
}

vec2 sheet_view_project(const sheet_view *part, vec3 point) {
    vec3 offset = vec3_sub(point, part->centre);
    vec2 place = {vec3_dot(offset, part->axes.right), -vec3_dot(offset, part->axes.up)};
    if (!part->in_perspective)
        return place;
    double depth = greater(1 + vec3_dot(offset, part->axes.forward) / part->distance, 0.5);
    return vec2_scale(place, 1 / depth);
}

typedef struct ground_shadow {
    bool is_seen;
    viewpoint light;
    vec3 up;
    double height;
} ground_shadow;

static vec3 shadow_of(const ground_shadow *shadow, vec3 point) {
    vec3 toward = viewpoint_toward(shadow->light, point);
    double climb = vec3_dot(toward, shadow->up);
    double height = vec3_dot(point, shadow->up) - shadow->height;
    if (!(climb > 0 && height > 0))
        return point;
    vec3 level = vec3_step(toward, shadow->up, -climb);
    double run = vec3_length(level);
    double reach = run <= LONGEST_SHADOW * climb ? 1 / climb : 2 / run;
    return vec3_step(point, vec3_step(shadow->up, level, reach), -height);
}

static void measure_points(sheet_view *part, const ground_shadow *shadow, point_set points,
                           const burin_transform *transform) {
    for (size_t i = 0; i < points.count; i++) {
        vec3 point = transform_point(transform, points.points[i]);
        part->outline = page_box_with(part->outline, sheet_view_project(part, point));
        if (shadow->is_seen)
            part->extent =
                page_box_with(part->extent, sheet_view_project(part, shadow_of(shadow, point)));
    }
}

burin_status sheet_view_measure(burin_context *context, sheet_view *part,
                                const burin_light *light) {
    const burin_scene *scene = part->scene;
    ground_shadow shadow = {.up = scene_up_axis(scene)};
    if (light && scene->has_ground && vec3_dot(part->axes.forward, shadow.up) < -EDGE_ON_COSINE) {
        burin_camera camera = aimed_camera(part);
        TRY(viewpoint_from_light(context, light, &camera, &shadow.light));
        shadow.height = ground_height(scene);
        shadow.is_seen = true;
    }
    part->outline = part->extent = page_box_empty();
    double speck_size = scene_speck_size(scene);
    for (size_t i = 0; i < scene->instances.count; i++) {
        const scene_instance *placed = &scene->instances.items[i];
        if (!instance_is_seen(placed, speck_size))
            continue;
        point_set points = mesh_all_points(placed->object.mesh);
        if (speck_size > 0)
            TRY(mesh_get_seen_points(context, placed->object.mesh, &points));
        measure_points(part, &shadow, points, &placed->object.transform);
    }
    part->extent =
        page_box_with(page_box_with(part->extent, part->outline.low), part->outline.high);
    return BURIN_OK;
}

page_box sheet_view_box(const sheet_view *part, double scale) {
    page_box scaled = {vec2_scale(part->extent.low, scale), vec2_scale(part->extent.high, scale)};
    page_box taken = page_box_grown(scaled, part->room);
    taken.low.y = scaled.low.y - part->room_above;
    return taken;
}

burin_camera sheet_view_camera(const sheet_view *part, page_box picture) {
    burin_camera camera = aimed_camera(part);
    vec2 size = page_box_size(picture);
    camera.width = (int)round(size.x);
    camera.height = (int)round(size.y);
    camera.shift = vec2_sub(part->anchor, page_box_centre(picture));
    camera.projection = part->in_perspective ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    camera.ortho_height = camera.height / part->scale;
    if (part->in_perspective)
        camera.fov = 2 * vec2_angle((vec2){part->distance, camera.ortho_height / 2});
    return camera;
}
