/* A file of one camera, or of a list. */
#ifndef FILES_CAMERA_JSON_H
#define FILES_CAMERA_JSON_H

#include "base/array.h"
#include "burin/matrices.h"

typedef struct camera_file {
    ARRAY(burin_matrices) cameras;
    bool is_list;
} camera_file;

/* `read` starts as zeros. The caller frees its array, after a failure too. */
burin_status camera_file_read(burin_context *context, const char *path, camera_file *read);

#endif
