/* The volumes that a slicer's project holds as meshes, but does not print: modifiers, negative
 * volumes, and those that block or force supports. Only the slicer's own settings tell them apart.
 */
#ifndef READ_3MF_SLICER_H
#define READ_3MF_SLICER_H

#include "read/archive/package.h"

/* PrusaSlicer names a range of an object's triangles. Bambu Studio and OrcaSlicer name a component,
 * by the id of the object that it refers to. */
typedef struct helper_volume {
    uint32_t object;
    bool is_component;
    uint32_t first, last;
} helper_volume;

typedef ARRAY(helper_volume) helper_volumes;

/* `helpers` starts as all zeros, and is the caller's to free. */
burin_status slicer_find_helpers(const reader *model, const package *archive,
                                 helper_volumes *helpers);

/* Whether that component or triangle of an object in the root part belongs to one. */
bool slicer_is_helper(const helper_volumes *helpers, uint32_t object, bool is_component,
                      uint32_t number);

#endif
