/* Normals for shading: the mesh's own or its surfaces' where it has them, and elsewhere smooth on
 * curves and sharp at creases. Each lies on the same side of its triangle as the pack's normal. */
#ifndef PIXELS_MESHES_SMOOTHING_H
#define PIXELS_MESHES_SMOOTHING_H

#include "burin/pixels.h"
#include "pixels/meshes/clustered_mesh.h"

/* A component c is stored as NORMAL_SCALE x (c + 1), x lowest. */
enum { NORMAL_BITS = 10, NORMAL_SCALE = (1 << (NORMAL_BITS - 1)) - 1 };

typedef struct pack_normals {
    ints corners[3];
} pack_normals;

/* One for each pack of the clusters with an edge longer than `flat_edge`, which is -1 or the mesh's
 * `usual_edge`. The clustered mesh keeps them, for each such length and whole number of degrees
 * that is asked for. */
burin_status smoothing_get(burin_context *context, const clustered_mesh *prepared,
                           const burin_render_options *options, float flat_edge,
                           const pack_normals **normals);

#endif
