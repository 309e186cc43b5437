/* A bounding volume hierarchy over a known number of items, whose boxes are given one by one. */
#ifndef SCENE_PARTS_BOX_TREE_H
#define SCENE_PARTS_BOX_TREE_H

#include "base/vector.h"
#include "burin/context.h"

/* A complete binary tree: node n has the children 2n and 2n + 1, and the leaves start at `width`.
 */
typedef struct box_tree {
    size_t width;
    box *nodes;
    uint32_t *items;  /* by leaf */
    uint32_t *leaves; /* by item */
} box_tree;

typedef vec3 item_centre(const void *items, size_t index);

/* An empty tree that keeps items together if their centres are near. Free it after a failure too.
 */
burin_status box_tree_create(burin_context *context, item_centre *centre_of, const void *items,
                             size_t count, box_tree *tree);
void box_tree_free(box_tree *tree);

/* Once for each item. */
void box_tree_insert(box_tree *tree, uint32_t item, box bounds);

typedef struct box_search {
    const box_tree *tree;
    box wanted;
    size_t node; /* the next to visit, or 0 */
} box_search;

static inline box_search box_search_begin(const box_tree *tree, box wanted) {
    return (box_search){tree, wanted, 1};
}

/* The next item whose box meets the wanted one. */
bool box_search_next(box_search *search, uint32_t *item);

#endif
