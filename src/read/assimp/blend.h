/* What Assimp does not say of Blender's own files. */
#ifndef READ_ASSIMP_BLEND_H
#define READ_ASSIMP_BLEND_H

#include "read/source.h"

#define BLEND_ADVICE "export it from Blender as glTF (.glb)"

/* Such as 279 for Blender 2.79; 0 if the file does not start as Blender's do. */
int blend_version(span bytes);

/* Refuses a file that is known to be too new, and warns of what Assimp will leave out. */
burin_status blend_check(const source *file);

/* Passes on the status of an import, but blames a failure on the file's version if that is new. */
burin_status blend_explain(const source *file, burin_status status);

#endif
