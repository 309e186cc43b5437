/* IfcOpenShell's IfcConvert, which makes the shapes of an IFC file. */
#ifndef READ_IFC_CONVERT_H
#define READ_IFC_CONVERT_H

#include "read/reader.h"

#include <limits.h>

/* An object's name is this, and the number of its element. */
#define IFC_OBJECT_PREFIX "id-"

/* Searches the absolute folders of PATH. A relative one might be a folder of strangers' files. */
bool ifc_find_converter(const reader *model, char program[PATH_MAX]);

typedef struct ifc_shapes {
    burin_scene *scene;               /* in metres; the caller destroys it, even after a failure */
    char complaint[MESSAGE_CAPACITY]; /* the converter's first error; may be empty */
} ifc_shapes;

/* Always in a child process, under the limits on an import. */
burin_status ifc_convert(reader *model, const char *program, ifc_shapes *shapes);

#endif
