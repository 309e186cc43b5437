/* Members that should hold numbers, and that a model can be drawn without. The first in a file that
 * holds something else gets a warning. */
#ifndef READ_GLTF_NUMBERS_H
#define READ_GLTF_NUMBERS_H

#include "read/gltf/document.h"

/* NULL if it is absent, or is no number. */
const json_t *gltf_number_member(gltf *file, const json_t *object, const char *name);

/* NULL if it is absent, or is not a list of numbers alone. */
const json_t *gltf_list_member(gltf *file, const json_t *object, const char *name);

#endif
