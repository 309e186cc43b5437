/* The plainest scenes and drawings, for tests to start from. */
#ifndef TESTS_SCENES_H
#define TESTS_SCENES_H

#include "support/shapes.h"

burin_scene *empty_scene(burin_context *context);
burin_scene *box_scene(burin_context *context, vec3 low, vec3 high);
/* With its low corner at the origin. */
burin_scene *box_of_size(burin_context *context, vec3 size);

burin_drawing *empty_drawing(burin_context *context, vec2 size);

#endif
