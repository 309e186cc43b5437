#include "pixels/actors.h"

#include "base/context.h"
#include "scene/scene.h"

/* A triangle's number fits an integer lane, and its priority for the painter a finite float. */
enum { MOST_TRIANGLES = 2000000000 };

typedef struct arrangement {
    grouping groups;
    actor *unsorted;
    box *boxes;
} arrangement;

static const instance *instance_of(const frame *shot, const actor *player) {
    return &shot->scene->instances.items[player->object];
}

static burin_status cast_actors(burin_context *context, frame *shot) {
    shot->actors.count = shot->triangle_count = 0;
    shot->has_translucency = shot->has_textures = false;
    for (uint32_t i = 0; i < shot->scene->instances.count; i++) {
        const instance *item = &shot->scene->instances.items[i];
        if (!item->object.visible || item->object.mesh->triangle_count == 0)
            continue;
        actor player = {.object = i,
                        .first_triangle = (uint32_t)shot->triangle_count,
                        .is_mirrored = transform_determinant(&item->object.transform) < 0,
                        .is_cap = item->is_cap};
        TRY(model_get(context, item->object.mesh, &player.shape));
        TRY(ARRAY_PUSH(context, &shot->actors, player));
        shot->triangle_count += item->object.mesh->triangle_count;
        if (shot->triangle_count > MOST_TRIANGLES)
            return FAIL(context, BURIN_ERROR_LIMIT,
                        "a picture in pixels holds at most %d triangles", MOST_TRIANGLES);
        shot->has_textures |= player.shape->has_textures;
        shot->has_translucency |= player.shape->has_translucency;
    }
    return BURIN_OK;
}

static vec3 origin_in_scene(const frame *shot, const actor *player) {
    return transform_point(&instance_of(shot, player)->object.transform, player->shape->origin);
}

static double share_of_triangles(const frame *shot, const actor *player) {
    return player->shape->mesh->triangle_count / (double)shot->triangle_count;
}

/* The stage is centred where the triangles are, which need not be the middle of the box. */
static void choose_stage(frame *shot, box bounds) {
    double diagonal = box_diagonal(bounds);
    shot->unit = diagonal > 0 ? diagonal : 1;
    shot->anchor = (vec3){0, 0, 0};
    for (size_t i = 0; i < shot->actors.count; i++) {
        const actor *player = &shot->actors.items[i];
        shot->anchor = vec3_step(shot->anchor, origin_in_scene(shot, player),
                                 share_of_triangles(shot, player));
    }
}

static void set_turn(actor *player, const burin_transform *to_studio) {
    vec3 columns[3];
    double longest = 0;
    for (int axis = 0; axis < 3; axis++) {
        columns[axis] = transform_normal(to_studio, (vec3){axis == 0, axis == 1, axis == 2});
        longest = greater(longest, vec3_length(columns[axis]));
    }
    double volume = fabs(vec3_dot(columns[0], vec3_cross(columns[1], columns[2])));
    player->is_stretched = volume < (1 - 1e-4) * longest * longest * longest;
    for (int row = 0; row < 3; row++)
        for (int axis = 0; axis < 3; axis++)
            player->turn[row][axis] =
                longest > 0 ? (float)(vec3_axis(columns[axis], row) / longest) : 0;
}

/* Gives its mean distance from the middle of the stage, roughly. */
static double place_actor(const frame *shot, actor *player) {
    const burin_transform *to_scene = &instance_of(shot, player)->object.transform;
    vec3 origin = frame_to_stage(shot, origin_in_scene(shot, player));
    double stretch = 0;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            player->to_stage.m[row][column] =
                to_scene->m[row][column] * player->shape->unit / shot->unit;
        player->to_stage.m[row][3] = vec3_axis(origin, row);
        stretch = greater(stretch, vec3_length(transform_row(to_scene, row).normal));
    }
    const burin_transform to_studio = transform_compose(&shot->rig.from_stage, &player->to_stage);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            player->to_studio[row][column] = (float)to_studio.m[row][column];
    set_turn(player, &to_studio);
    return vec3_length(origin) + player->shape->spread * stretch / shot->unit;
}

static void actor_boxes(const void *source, const keyed *items, size_t count, box *boxes) {
    const frame *shot = source;
    for (size_t i = 0; i < count; i++)
        boxes[i] = instance_of(shot, &shot->actors.items[items[i].value])->bounds;
}

static burin_status arrange(burin_context *context, frame *shot, box bounds, arrangement *work) {
    uint32_t count = (uint32_t)shot->actors.count;
    TRY(group_items(context, actor_boxes, shot, count, bounds, &work->groups));
    TRY(ALLOCATE(context, work->boxes, count));
    TRY(ALLOCATE(context, work->unsorted, count));
    for (uint32_t i = 0; i < count; i++)
        work->unsorted[i] = shot->actors.items[i];
    for (uint32_t i = 0; i < count; i++) {
        shot->actors.items[i] = work->unsorted[work->groups.order[i].value];
        box in_scene = instance_of(shot, &shot->actors.items[i])->bounds;
        work->boxes[i] =
            (box){frame_to_stage(shot, in_scene.low), frame_to_stage(shot, in_scene.high)};
    }
    return box_tree_build(context, &shot->tree, work->boxes, count);
}

burin_status actors_place(burin_context *context, frame *shot) {
    box bounds = scene_bounds(shot->scene);
    TRY(cast_actors(context, shot));
    choose_stage(shot, bounds);
    double spread = 0;
    for (size_t i = 0; i < shot->actors.count; i++) {
        actor *player = &shot->actors.items[i];
        spread += place_actor(shot, player) * share_of_triangles(shot, player);
    }
    shot->scale_of_error = (float)spread;

    arrangement work = {0};
    burin_status status = arrange(context, shot, bounds, &work);
    grouping_free(&work.groups);
    memory_free(work.unsorted);
    memory_free(work.boxes);
    return status;
}
