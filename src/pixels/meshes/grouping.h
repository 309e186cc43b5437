/* Puts things that are near each other, and of a like size, next to each other. */
#ifndef PIXELS_MESHES_GROUPING_H
#define PIXELS_MESHES_GROUPING_H

#include "base/array.h"
#include "base/radix_sort.h"
#include "base/vector.h"

enum { GROUP_CAPACITY = 64 };

/* For up to GROUP_CAPACITY items, whose numbers are their values. */
typedef void item_boxes(const void *source, const keyed *items, size_t count, box *boxes);

/* Starts as all zeros. */
typedef struct grouping {
    keyed *order;     /* values are item numbers; items with one box stay in their own order */
    index_array ends; /* where in `order` each group ends */
} grouping;

/* `bounds` holds the boxes of all `count` items. */
burin_status group_items(burin_context *context, item_boxes *boxes_of, const void *source,
                         uint32_t count, box bounds, grouping *groups);
void grouping_free(grouping *groups);

#endif
