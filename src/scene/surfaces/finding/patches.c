#include "scene/surfaces/finding/patches.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/radix_sort.h"

enum { FEWEST_IN_BATCH = 256 };

typedef struct patch_job {
    const facets *all;
    patch_list *made;
    uint32_t *labels; /* by facet */
    uint32_t *places; /* by label: where its next facet goes */
    keyed *by_size;
} patch_job;

/* A large patch that came last would leave the other threads idle. */
static burin_status sort_patches(burin_context *context, patch_job *job, uint32_t count) {
    TRY(ALLOCATE(context, job->by_size, count));
    for (uint32_t label = 0; label < count; label++)
        job->by_size[label] = (keyed){UINT32_MAX, label};
    for (uint32_t f = 0; f < job->all->count; f++)
        job->by_size[job->labels[f]].key--;
    return radix_sort(context, job->by_size, count);
}

static burin_status place_patches(burin_context *context, patch_job *job, uint32_t count) {
    patch_list *made = job->made;
    TRY(ALLOCATE(context, job->places, count));
    TRY(ALLOCATE(context, made->starts, (size_t)count + 1));
    made->starts[0] = 0;
    for (uint32_t i = 0, batch_end = 0; i < count; i++) {
        job->places[job->by_size[i].value] = made->starts[i];
        made->starts[i + 1] = made->starts[i] + ~job->by_size[i].key;
        if (made->starts[i] >= batch_end) {
            TRY(ARRAY_PUSH(context, &made->batches, i));
            batch_end = made->starts[i] + FEWEST_IN_BATCH;
        }
    }
    return ARRAY_PUSH(context, &made->batches, count);
}

static burin_status find(burin_context *context, patch_job *job, float widest_cosine) {
    const facets *all = job->all;
    TRY(ALLOCATE(context, job->labels, all->count));
    uint32_t count = facets_label(all, widest_cosine, job->labels);
    TRY(sort_patches(context, job, count));
    TRY(place_patches(context, job, count));
    TRY(ALLOCATE(context, job->made->facets, all->count));
    TRY(ALLOCATE(context, job->made->by_width, all->count));
    for (const uint32_t *f = all->by_width; f < all->by_width + all->count; f++)
        job->made->by_width[job->places[job->labels[*f]]++] = *f;
    for (uint32_t f = all->count; f-- > 0;)
        job->made->facets[--job->places[job->labels[f]]] = f;
    return BURIN_OK;
}

burin_status patches_find(burin_context *context, const facets *all, float widest_cosine,
                          patch_list *made) {
    patch_job job = {.all = all, .made = made};
    burin_status status = find(context, &job, widest_cosine);
    memory_free(job.labels);
    memory_free(job.places);
    memory_free(job.by_size);
    return status;
}

void patches_free(patch_list *patches) {
    memory_free(patches->facets);
    memory_free(patches->by_width);
    memory_free(patches->starts);
    ARRAY_FREE(&patches->batches);
}

typedef struct visit {
    const patch_list *patches;
    patch_task *task;
    const void *job;
} visit;

static burin_status visit_batch(void *argument, chunk part) {
    const visit *own = argument;
    const uint32_t *batch = own->patches->batches.items + part.number;
    const uint32_t *starts = own->patches->starts;
    for (uint32_t i = batch[0]; i < batch[1]; i++)
        own->task(own->job,
                  (patch){own->patches->facets + starts[i], own->patches->by_width + starts[i],
                          starts[i + 1] - starts[i], starts[i]});
    return BURIN_OK;
}

burin_status patches_visit(burin_context *context, const patch_list *patches, patch_task *task,
                           const void *job) {
    return parallel_for(context, patches->batches.count - 1, 1, visit_batch,
                        &(visit){patches, task, job});
}
