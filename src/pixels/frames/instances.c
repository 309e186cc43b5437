#include "pixels/frames/instances.h"

#include "base/context.h"
#include "pixels/meshes/clustering.h"
#include "pixels/tolerances.h"
#include "scene/scene.h"

/* A triangle's number fits an integer lane, and its priority for the painter a finite float. */
enum { MOST_TRIANGLES = 2000000000 };

typedef struct arrangement {
    grouping groups;
    pixel_instance *unsorted;
    box *boxes;
} arrangement;

static const scene_instance *source_of(const pixel_frame *frame, const pixel_instance *instance) {
    return &frame->scene->instances.items[instance->object];
}

static burin_status list_instances(burin_context *context, pixel_frame *frame) {
    frame->instances.count = frame->triangle_count = 0;
    frame->has_translucency = frame->has_textures = frame->has_unlit = false;
    frame->finish = frame->default_material.finish;
    for (uint32_t i = 0; i < frame->scene->instances.count; i++) {
        const scene_instance *item = &frame->scene->instances.items[i];
        if (!item->object.visible || item->object.mesh->triangle_count == 0)
            continue;
        pixel_instance instance = {.object = i,
                                   .first_triangle = (uint32_t)frame->triangle_count,
                                   .is_mirrored =
                                       transform_determinant(&item->object.transform) < 0,
                                   .is_cap = item->is_cap,
                                   .is_recolored = item->color.a != 0,
                                   .color = material_from_color(item->color)};
        TRY(clustered_mesh_get(context, item->object.mesh, &instance.shape));
        instance.hides_backs = instance.shape->has_one_sided && !frame->scene->is_two_sided;
        TRY(ARRAY_PUSH(context, &frame->instances, instance));
        frame->triangle_count += item->object.mesh->triangle_count;
        if (frame->triangle_count > MOST_TRIANGLES)
            return FAIL(context, BURIN_ERROR_LIMIT,
                        "a picture in pixels holds at most %d triangles", MOST_TRIANGLES);
        frame->has_unlit |= instance.shape->has_unlit;
        frame->has_textures |= instance.shape->has_textures && !instance.is_recolored;
        frame->finish = higher_finish(
            frame->finish, instance.is_recolored ? instance.color.finish : instance.shape->finish);
        frame->has_translucency |= instance.shape->has_translucency;
    }
    return BURIN_OK;
}

static vec3 origin_in_scene(const pixel_frame *frame, const pixel_instance *instance) {
    return transform_point(&source_of(frame, instance)->object.transform, instance->shape->origin);
}

static double share_of_triangles(const pixel_frame *frame, const pixel_instance *instance) {
    return instance->shape->mesh->triangle_count / (double)frame->triangle_count;
}

/* Render space is centred where the triangles are, which need not be the middle of the box. */
static void choose_render_space(pixel_frame *frame, box bounds) {
    double diagonal = box_diagonal(bounds);
    frame->unit = diagonal > 0 ? diagonal : 1;
    frame->anchor = (vec3){0, 0, 0};
    for (size_t i = 0; i < frame->instances.count; i++) {
        const pixel_instance *instance = &frame->instances.items[i];
        frame->anchor = vec3_step(frame->anchor, origin_in_scene(frame, instance),
                                  share_of_triangles(frame, instance));
    }
}

static void set_normal_matrix(pixel_instance *instance, const burin_transform *to_view) {
    vec3 columns[3];
    double longest = 0;
    for (int axis = 0; axis < 3; axis++) {
        columns[axis] = transform_normal(to_view, (vec3){axis == 0, axis == 1, axis == 2});
        longest = greater(longest, vec3_length(columns[axis]));
    }
    double volume = fabs(vec3_dot(columns[0], vec3_cross(columns[1], columns[2])));
    instance->is_stretched = volume < (1 - UNSEEN_STRETCH) * longest * longest * longest;
    for (int row = 0; row < 3; row++)
        for (int axis = 0; axis < 3; axis++)
            instance->normal_matrix[row][axis] =
                longest > 0 ? (float)(vec3_axis(columns[axis], row) / longest) : 0;
}

/* Gives its mean distance from the middle of render space, roughly. */
static double place_instance(const pixel_frame *frame, pixel_instance *instance) {
    const burin_transform *to_scene = &source_of(frame, instance)->object.transform;
    vec3 origin = frame_to_render(frame, origin_in_scene(frame, instance));
    double stretch = 0;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            instance->to_render.m[row][column] =
                to_scene->m[row][column] * instance->shape->unit / frame->unit;
        instance->to_render.m[row][3] = vec3_axis(origin, row);
        stretch = greater(stretch, vec3_length(transform_row(to_scene, row).normal));
    }
    const burin_transform to_view =
        transform_compose(&frame->in_view.from_render, &instance->to_render);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            instance->to_view[row][column] = (float)to_view.m[row][column];
    set_normal_matrix(instance, &to_view);
    return vec3_length(origin) + instance->shape->spread * stretch / frame->unit;
}

static void instance_boxes(const void *source, const keyed *items, size_t count, box *boxes) {
    const pixel_frame *frame = source;
    for (size_t i = 0; i < count; i++)
        boxes[i] = source_of(frame, &frame->instances.items[items[i].value])->bounds;
}

static burin_status arrange(burin_context *context, pixel_frame *frame, box bounds,
                            arrangement *work) {
    uint32_t count = (uint32_t)frame->instances.count;
    TRY(group_items(context, instance_boxes, frame, count, bounds, &work->groups));
    TRY(ALLOCATE(context, work->boxes, count));
    TRY(ALLOCATE(context, work->unsorted, count));
    for (uint32_t i = 0; i < count; i++)
        work->unsorted[i] = frame->instances.items[i];
    for (uint32_t i = 0; i < count; i++) {
        frame->instances.items[i] = work->unsorted[work->groups.order[i].value];
        box in_scene = source_of(frame, &frame->instances.items[i])->bounds;
        work->boxes[i] =
            (box){frame_to_render(frame, in_scene.low), frame_to_render(frame, in_scene.high)};
    }
    return bvh_build(context, &frame->tree, work->boxes, count);
}

burin_status instances_place(burin_context *context, pixel_frame *frame) {
    box bounds = scene_full_bounds(frame->scene);
    TRY(list_instances(context, frame));
    choose_render_space(frame, bounds);
    double spread = 0;
    for (size_t i = 0; i < frame->instances.count; i++) {
        pixel_instance *instance = &frame->instances.items[i];
        spread += place_instance(frame, instance) * share_of_triangles(frame, instance);
    }
    frame->scale_of_error = (float)spread;

    arrangement work = {0};
    burin_status status = arrange(context, frame, bounds, &work);
    grouping_free(&work.groups);
    memory_free(work.unsorted);
    memory_free(work.boxes);
    return status;
}
