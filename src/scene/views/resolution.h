/* Whether doubles can resolve a view of a scene, and whose fault it is if they cannot. */
#ifndef SCENE_RESOLUTION_H
#define SCENE_RESOLUTION_H

#include "scene/views/view.h"

/* False if rounding alone can carry a corner of every triangle across the whole picture. */
bool view_resolves(const view *seen, const burin_scene *scene);

/* For a camera or a section that was refused with `status` because of the size of its numbers. If
 * the scene is too large, small or far away for any usual camera, gives BURIN_ERROR_LIMIT with a
 * message that says so, and otherwise `status`. */
burin_status blame_coordinates(burin_context *context, const burin_scene *scene,
                               burin_status status);

#endif
