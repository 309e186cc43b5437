#include "scene/parts/find_parts.h"

#include "base/context.h"
#include "base/parallel.h"
#include "scene/parts/kinds.h"
#include "scene/parts/part_shape.h"

#include <stdio.h>

enum { GRAIN = 8 };

typedef struct part_finder {
    const burin_scene *scene;
    scene_part *parts;
    const scene_part *lender; /* of axes to the rounded parts; may be NULL */
} part_finder;

static burin_status list_parts(burin_context *context, const burin_scene *scene, part_list *found) {
    const scene_instance *objects = scene->instances.items;
    double speck_size = scene_speck_size(scene);
    for (uint32_t first = 0, end = 0; first < scene->instances.count; first = end) {
        bool is_seen = false;
        for (;
             end < scene->instances.count && objects[end].object.part == objects[first].object.part;
             end++)
            is_seen |= instance_is_seen(&objects[end], speck_size);
        scene_part listed = {.first_object = first, .object_count = end - first};
        triangle_walk walk = walk_of_part(scene, &listed);
        if (is_seen && walk_next(&walk))
            TRY(ARRAY_PUSH(context, &found->parts, listed));
    }
    return BURIN_OK;
}

static burin_status measure_parts(void *argument, chunk run) {
    const part_finder *job = argument;
    for (size_t i = run.begin; i < run.end; i++)
        part_measure(job->scene, &job->parts[i]);
    return BURIN_OK;
}

static burin_status enclose_parts(void *argument, chunk run) {
    const part_finder *job = argument;
    for (size_t i = run.begin; i < run.end; i++) {
        for (int k = 0; k < 3 && job->parts[i].is_rounded && job->lender; k++)
            job->parts[i].bound.axes[k] = job->lender->bound.axes[k];
        part_enclose(job->scene, &job->parts[i]);
    }
    return BURIN_OK;
}

burin_status parts_find(burin_context *context, const burin_scene *scene, part_list *found) {
    TRY(list_parts(context, scene, found));
    part_finder job = {scene, found->parts.items, NULL};
    TRY(parallel_for(context, found->parts.count, GRAIN, measure_parts, &job));
    for (size_t i = 0; i < found->parts.count; i++)
        if (!job.parts[i].is_rounded && (!job.lender || job.parts[i].size > job.lender->size))
            job.lender = &job.parts[i];
    TRY(parallel_for(context, found->parts.count, GRAIN, enclose_parts, &job));
    return parts_sort_into_kinds(context, scene, found);
}

void parts_free(part_list *all) {
    for (size_t i = 0; i < all->kinds.count; i++)
        memory_free(all->kinds.items[i].name);
    ARRAY_FREE(&all->kinds);
    ARRAY_FREE(&all->parts);
}

static burin_status name_part(burin_context *context, burin_scene *scene, const part_list *all,
                              const scene_part *one) {
    char name[sizeof "Part 4294967296"];
    snprintf(name, sizeof name, "Part %u", one->kind + 1);
    for (uint32_t k = 0; k < one->object_count && !*all->kinds.items[one->kind].name; k++)
        TRY(scene_set_name(context, scene, one->first_object + k, name));
    return BURIN_OK;
}

burin_status parts_give_names(burin_context *context, burin_scene *scene) {
    bool are_named = true;
    for (size_t i = 0; i < scene->instances.count; i++)
        are_named &= *scene->instances.items[i].object.name != 0;
    part_list all = {0};
    burin_status status = are_named ? BURIN_OK : parts_find(context, scene, &all);
    for (size_t i = 0; i < all.parts.count && status == BURIN_OK; i++)
        status = name_part(context, scene, &all, &all.parts.items[i]);
    parts_free(&all);
    return status;
}
