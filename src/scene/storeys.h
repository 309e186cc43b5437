/* A scene's list of storeys. */
#ifndef SCENE_STOREYS_H
#define SCENE_STOREYS_H

#include "burin/storey.h"

/* Adds all of the other's, or none. */
burin_status storeys_append(burin_context *context, burin_scene *scene, const burin_scene *other,
                            double scale);

void storeys_free(burin_scene *scene);

#endif
