#include "pixels/frames/frame_setup.h"

#include "base/context.h"
#include "pixels/frames/instances.h"
#include "pixels/frames/lights.h"
#include "pixels/frames/painter.h"
#include "pixels/tolerances.h"
#include "scene/scene.h"

/* In pixels, along the longest edge of a cluster. Most of its triangles are far smaller. */
static const double UNSEEN_FACET = 3;

/* A function of the offset from the eye, as one in render space. */
static plane in_render_space(const pixel_frame *frame, plane from_eye) {
    return (plane){vec3_scale(from_eye.normal, frame->unit),
                   plane_at(from_eye, vec3_sub(frame->anchor, frame->seen.eye))};
}

static void set_eye(pixel_frame *frame) {
    const view *seen = &frame->seen;
    vec3 eye = frame_to_render(frame, seen->eye);
    if (seen->origin.is_point) {
        frame->eye = clip_space_perspective(
            plane_through(eye, seen->x.normal), plane_through(eye, seen->y.normal),
            plane_through(eye, seen->forward), seen->near / frame->unit);
    } else {
        frame->eye = clip_space_parallel(in_render_space(frame, seen->x),
                                         in_render_space(frame, seen->y), seen->forward);
        eye = vec3_step(eye, seen->forward, -vec3_dot(eye, seen->forward));
    }
    frame->w_slope = (float)frame->eye.w_slope;
    frame->samples_per_unit = (float)vec3_length(frame->eye.x.normal);
    double breadth = hypot(seen->width * seen->pitch.x, seen->height * seen->pitch.y) / 2;
    breadth *= seen->origin.is_point ? vec3_length(eye) : 1 / frame->unit;
    frame->scale_of_error += (float)lesser(vec3_length(eye) + breadth, 1);
}

static burin_transform turn_to_face(const view *seen) {
    const vec3 x = seen->right, y = seen->up, z = vec3_scale(seen->forward, -1);
    return (burin_transform){{{x.x, x.y, x.z, 0}, {y.x, y.y, y.z, 0}, {z.x, z.y, z.z, 0}}};
}

static viewpoint in_view_space(const pixel_frame *frame, viewpoint source) {
    source.position =
        transform_point(&frame->in_view.from_render, frame_viewpoint(frame, source).position);
    return source;
}

static void set_ground_level(pixel_frame *frame) {
    ground *floor = &frame->floor;
    const box model = scene_bounds(frame->scene);
    floor->faces_eye = floor->buries = false;
    if (!frame->scene->has_ground || box_is_empty(model))
        return;
    const vec3 up = scene_up_axis(frame->scene);
    const double depth = ground_height(frame->scene) - vec3_dot(model.low, up);
    const vec3 foot = vec3_step(model.low, up, depth);
    floor->level = plane_through(frame_to_render(frame, foot), up);
    floor->faces_eye = ground_is_seen(frame->scene, &frame->seen);
    floor->buries = floor->faces_eye && depth > 0 && frame->options.method == BURIN_METHOD_ZBUFFER;
}

static void set_ground(pixel_frame *frame, viewpoint light) {
    vec3 corners[4], up = scene_up_axis(frame->scene);
    ground *floor = &frame->floor;
    set_ground_level(frame);
    floor->is_shown =
        ground_rectangle(frame->scene, &frame->seen, light, corners) && floor->faces_eye;
    if (!floor->is_shown)
        return;
    floor->extent = floor->in_sight = box_empty();
    for (int i = 0; i < 4; i++) {
        vec3 corner = frame_to_render(frame, corners[i]);
        floor->extent = box_union(floor->extent, (box){vec3_sub(corner, up), vec3_add(corner, up)});
        vec2 place = view_project(&frame->seen, corners[i]);
        box in_sight = {{place.x, place.y, 0}, {place.x, place.y, 0}};
        if (view_depth(&frame->seen, corners[i]) <= frame->seen.near)
            in_sight = (box){{0, 0, 0}, {frame->seen.width, frame->seen.height, 0}};
        floor->in_sight = box_union(floor->in_sight, in_sight);
    }
}

static const pixel_material *find_sole_material(const pixel_frame *frame) {
    const pixel_material *sole = NULL;
    for (size_t i = 0; i < frame->instances.count; i++) {
        const pixel_instance *instance = &frame->instances.items[i];
        const pixel_material *own = frame_material(frame, instance, 0);
        if (instance->shape->has_many_materials || (sole && own != sole))
            return NULL;
        sole = own;
    }
    return sole;
}

burin_status frame_set(burin_context *context, pixel_frame *frame, const burin_scene *scene,
                       const view *seen, viewpoint light, const burin_render_options *options) {
    frame->scene = scene;
    frame->seen = *seen;
    frame->options = *options;
    frame->sky.is_filled = false;
    frame->has_soft_light = options->sky || (options->shadows && options->light_size > 0);
    frame->default_material = material_for_default_color(options->color);
    frame->in_view.from_render = turn_to_face(seen);
    TRY(instances_place(context, frame));
    frame->sole_material = find_sole_material(frame);
    set_eye(frame);
    shadow_light_set(frame, frame_viewpoint(frame, light), &frame->light);
    frame->in_view.viewer = in_view_space(frame, seen->origin);
    frame->in_view.key = in_view_space(frame, light);
    frame->in_view.up = transform_point(&frame->in_view.from_render, scene_up_axis(scene));
    frame->in_view.halfway = vec3_unit(vec3_add(frame->in_view.key.position, (vec3){0, 0, 1}));
    set_ground(frame, light);
    return painter_order(context, frame);
}

/* Whether most triangles are too small in the picture to show as facets. */
static bool is_mostly_fine(const pixel_frame *frame, const pixel_instance *instance) {
    const box bounds = frame->scene->instances.items[instance->object].bounds;
    double least_w = INFINITY;
    for (int corner = 0; corner < 8; corner++)
        least_w = lesser(
            least_w, plane_at(frame->eye.w, frame_to_render(frame, box_corner(bounds, corner))));
    const double scale =
        greater(vec3_length(plane_before(frame->eye.x, &instance->to_render).normal),
                vec3_length(plane_before(frame->eye.y, &instance->to_render).normal));
    return instance->shape->usual_edge * scale < UNSEEN_FACET * least_w;
}

burin_status frame_add_normals(burin_context *context, pixel_frame *frame) {
    for (size_t i = 0; i < frame->instances.count; i++) {
        pixel_instance *instance = &frame->instances.items[i];
        if (instance->normals)
            continue;
        const clustered_mesh *shape = instance->shape;
        instance->flat_edge =
            !shape->mesh->normals && is_mostly_fine(frame, instance) ? shape->usual_edge : -1;
        TRY(smoothing_get(context, shape, &frame->options, instance->flat_edge,
                          &instance->normals));
    }
    return BURIN_OK;
}

burin_status frame_add_all_normals(burin_context *context, pixel_frame *frame) {
    for (size_t i = 0; i < frame->instances.count; i++) {
        pixel_instance *instance = &frame->instances.items[i];
        if (!instance->all_normals)
            TRY(smoothing_get(context, instance->shape, &frame->options, -1,
                              &instance->all_normals));
    }
    return BURIN_OK;
}

/* The other methods may show a point that lies behind a face, and so may a one-sided face. */
burin_status frame_add_watertightness(burin_context *context, pixel_frame *frame) {
    for (size_t i = 0; i < frame->instances.count; i++) {
        pixel_instance *instance = &frame->instances.items[i];
        if (!instance->watertight && !instance->hides_backs && instance->shape->cluster_count > 1 &&
            frame->options.method == BURIN_METHOD_ZBUFFER)
            TRY(watertightness_get(context, instance->shape, &instance->watertight));
    }
    return BURIN_OK;
}

void frame_clear(pixel_frame *frame) {
    ARRAY_FREE(&frame->instances);
    ARRAY_FREE(&frame->tree.nodes);
    ARRAY_FREE(&frame->places);
    ARRAY_FREE(&frame->sky.memory);
}
