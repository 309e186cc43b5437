#include "drawing/pipeline/buckets.h"

#include "base/stats.h"
#include "drawing/arcs/chords.h"
#include "drawing/form/form_lines.h"
#include "drawing/lines/lines.h"
#include "drawing/pipeline/bucket_layout.h"

#include <stdlib.h>

/* A lesser scene welds quickly, and is then kept for other views. */
enum { FEWEST_OBJECTS = 1000, FEWEST_TRIANGLES = 1 << 20, LEAST_COPIES_OF_A_TRIANGLE = 16 };
enum { BUCKET_TRIANGLES = 1 << 17 };

typedef struct mesh_use {
    uintptr_t address;
    uint32_t triangles;
} mesh_use;

typedef struct bucket_job {
    const draw_model *whole;
    burin_drawing *drawing;
    bucket_array buckets;
    bool has_lost_form;
    /* Of the bucket in hand. Its scene borrows all that its objects point to. */
    burin_scene scene;
    segment2_array lines;
    drawing_arcs arcs;
} bucket_job;

/* Shadows come from outside a bucket, and fills run across its borders. */
static bool is_only_lines(const draw_model *model) {
    const burin_draw_options *options = &model->options;
    return options->hatch == BURIN_HATCH_NONE && options->fill_faces == BURIN_FACES_NONE &&
           !options->fill_shadow && !options->shadow_outline && !model->scene->cut;
}

static int by_address(const void *first, const void *second) {
    uintptr_t a = ((const mesh_use *)first)->address, b = ((const mesh_use *)second)->address;
    return (a > b) - (a < b);
}

burin_status choose_bucket_size(const draw_model *model, size_t *triangles) {
    const burin_scene *scene = model->scene;
    *triangles = 0;
    if (scene->instances.count < FEWEST_OBJECTS || !is_only_lines(model))
        return BURIN_OK;
    mesh_use *uses;
    size_t count = 0;
    TRY(ALLOCATE(model->context, uses, scene->instances.count));
    for (size_t i = 0; i < scene->instances.count; i++) {
        const burin_object *object = &scene->instances.items[i].object;
        if (object->visible)
            uses[count++] = (mesh_use){(uintptr_t)object->mesh, object->mesh->triangle_count};
    }
    qsort(uses, count, sizeof *uses, by_address);
    uint64_t all = 0, distinct = 0;
    for (size_t i = 0; i < count; i++) {
        all += uses[i].triangles;
        distinct += i == 0 || uses[i].address != uses[i - 1].address ? uses[i].triangles : 0;
    }
    memory_free(uses);
    if (all >= FEWEST_TRIANGLES && all >= LEAST_COPIES_OF_A_TRIANGLE * distinct)
        *triangles = BUCKET_TRIANGLES + 2 * (size_t)distinct;
    return BURIN_OK;
}

/* A part is numbered by its first object. */
static burin_status borrow_objects(bucket_job *job, const index_array *objects) {
    const scene_instance *all = job->whole->scene->instances.items;
    job->scene.instances.count = 0;
    TRY(ARRAY_RESERVE(job->whole->context, &job->scene.instances, objects->count));
    for (size_t i = 0, part = 0; i < objects->count; i++) {
        scene_instance own = all[objects->items[i]];
        part = own.object.part == all[objects->items[part]].object.part ? part : i;
        own.object.part = part;
        job->scene.instances.items[job->scene.instances.count++] = own;
    }
    return BURIN_OK;
}

/* Beyond the borders, a line may be hidden by an object that the bucket lacks. */
static void keep_lines_within(const bucket *own, segment2_array *lines) {
    size_t kept = 0;
    for (size_t i = 0; i < lines->count; i++) {
        segment2 line = lines->items[i];
        if (clip_to_rectangle(&line.a, &line.b, own->low, own->high) && !vec2_equal(line.a, line.b))
            lines->items[kept++] = line;
    }
    lines->count = kept;
}

/* The whole scene's curves are never numbered. */
static void number_as_in_whole(const bucket *own, segment2_array *lines) {
    for (segment2 *line = lines->items; line < lines->items + lines->count; line++) {
        if (line->object != BURIN_NONE)
            line->object = own->objects.items[line->object];
        line->source.object = own->objects.items[line->source.object];
        line->source.curve = BURIN_NONE;
    }
}

static burin_status add_lines(bucket_job *job, const bucket *own, const draw_model *model) {
    burin_context *context = model->context;
    job->lines.count = 0;
    TRY(find_lines(model, &job->lines));
    if (model->options.arcs)
        TRY(find_chords(model, &job->lines, &job->arcs));
    TRY(arcs_add_chords(context, &job->drawing->arcs, &job->arcs));
    TRY(finish_lines(model, &job->lines));
    keep_lines_within(own, &job->lines);
    number_as_in_whole(own, &job->lines);
    job->has_lost_form = job->has_lost_form || has_form_lines(model);
    return join_strokes(context, &job->lines, line_limits(model), job->drawing->layers);
}

static burin_status draw_bucket(bucket_job *job, const bucket *own) {
    if (own->triangles == 0)
        return BURIN_OK;
    TRY(borrow_objects(job, &own->objects));
    draw_model model = *job->whole;
    model.scene = &job->scene;
    burin_status status = model_load(&model);
    stage timer = stage_begin(model.context, "strokes");
    if (status == BURIN_OK)
        status = add_lines(job, own, &model);
    model_clear(&model);
    cached_drop(&job->scene.world);
    arcs_free(&job->arcs);
    job->arcs = (drawing_arcs){0};
    return stage_end(job->whole->context, &timer, status);
}

burin_status draw_in_buckets(const draw_model *model, size_t bucket_size, burin_drawing *drawing) {
    const burin_scene *scene = model->scene;
    bucket_job job = {model, drawing,
                      .scene = {.up = scene->up, .is_two_sided = scene->is_two_sided}};
    burin_status status =
        lay_out_buckets(model->context, scene, &model->seen, bucket_size, &job.buckets);
    for (size_t i = 0; i < job.buckets.count && status == BURIN_OK; i++)
        status = draw_bucket(&job, &job.buckets.items[i]);
    stats_count(model->context, "buckets", (double)job.buckets.count);
    if (job.has_lost_form)
        context_warn(model->context, "lines of form are left out of a scene of so many copies");
    buckets_free(&job.buckets);
    ARRAY_FREE(&job.scene.instances);
    ARRAY_FREE(&job.lines);
    return status;
}
