/* The smooth patches of a mesh. No surface crosses a wide bend, so each patch is work for one task.
 */
#ifndef SCENE_FINDING_PATCHES_H
#define SCENE_FINDING_PATCHES_H

#include "scene/surfaces/finding/facets.h"

typedef struct patch_list {
    uint32_t *facets;    /* patch after patch, the largest first */
    uint32_t *by_width;  /* the same, but with each one's widest first */
    uint32_t *starts;    /* by patch, and one more: its first place among those */
    index_array batches; /* the first patch of each task, and then the count of patches */
} patch_list;

typedef struct patch {
    const uint32_t *facets, *by_width;
    uint32_t count;
    uint32_t first; /* its place in an array that has room for every patch's facets */
} patch;

/* `made` starts as all zeros. Free it after a failure too. */
burin_status patches_find(burin_context *context, const facets *all, float widest_cosine,
                          patch_list *made);
void patches_free(patch_list *patches);

typedef void patch_task(const void *job, patch own);

burin_status patches_visit(burin_context *context, const patch_list *patches, patch_task *task,
                           const void *job);

#endif
