/* Sections: a scene with one side of a plane taken away. */
#ifndef BURIN_SECTION_H
#define BURIN_SECTION_H

#include "scene.h"

typedef struct burin_section {
    size_t size;
    burin_vec3 point;  /* on the plane */
    burin_vec3 normal; /* toward the side that is taken away, as is what lies in the plane */
    burin_color color; /* of the cut faces in pixels; drawings use BURIN_LAYER_SECTION's pen */
} burin_section;
BURIN_DEFAULTS(burin_section, burin_section_defaults)

/* Makes a scene to frame, draw or render like any other. Objects keep their numbers, and those
 * taken away whole are not visible. The cut faces, if any, follow as one object named "section".
 * Where a surface is open the cut is only a line, with a warning. To move or hide an object, change
 * `scene` and cut again. */
BURIN_API burin_status burin_scene_cut(burin_context *context, const burin_scene *scene,
                                       const burin_section *section, burin_scene **cut);

#endif
