/* How nearly watertight a mesh is.
 *
 * A path that starts and ends outside a closed surface goes in as often as it comes out. The eye
 * reaches a visible point without crossing it, so if the way on to the light meets a face that is
 * turned to the light, it also meets one that is turned away. Half of the faces therefore need not
 * cast shadows, and they are the costly half, on which the lit points lie. This holds for surfaces
 * that pierce themselves or are inside out, and for open ones on paths that keep clear of a box
 * round each hole, since lids could close them there. */
#ifndef PIXELS_MESHES_WATERTIGHT_H
#define PIXELS_MESHES_WATERTIGHT_H

#include "pixels/meshes/clustered_mesh.h"

enum { WHOLE_BOX, FIRST_HOLE };

/* Holds the planes of a cluster's triangles, as (normal, offset). */
typedef struct plane_range {
    float middle[4], half[4];
} plane_range;

typedef struct watertightness {
    bvh_node boxes; /* from FIRST_HOLE on, round the holes in the opaque faces */
    bool is_inside_out;
    plane_range *planes; /* by cluster */
} watertightness;

burin_status watertightness_get(burin_context *context, const clustered_mesh *prepared,
                                const watertightness **found);

#endif
