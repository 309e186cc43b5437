/* The depth bias of the points of a visible face, for their shadow test. */
#ifndef PIXELS_KERNELS_FACET_BIAS_H
#define PIXELS_KERNELS_FACET_BIAS_H

#include "pixels/kernels/facet_source.h"
#include "pixels/kernels/receivers.h"

#include <float.h>

/* Where the sine of the light's angle to a face is below these, a smooth face starts to count as
 * curved, and counts wholly so. */
static const float GRAZING_START = 0.45F, GRAZING_FULL = 0.2F;

/* A bulge is climbed along the eye's ray, for at most this many times its height. */
static const float LONGEST_CLIMB = 3;

/* A face in view space, and the sine of the light's angle to the side that the eye sees. */
typedef struct lit_plane {
    triple normal, corner;
    floats sine;
} lit_plane;

INLINE floats sine_toward(viewpoint source, triple normal, triple corner) {
    floats height = plane_toward(source, normal, corner);
    if (!source.is_point)
        return height;
    triple way = triple_sub(all_triple(source.position), corner);
    return height / root(triple_dot(way, way));
}

INLINE lit_plane lit_plane_for(const facet_source *source) {
    triple normal = normal_in_view(source, source->triangles->normal, 1);
    triple corner = rows_at(source->instance->to_view, source->triangles->corners[0]);
    return (lit_plane){normal, corner, sine_toward(source->frame->in_view.key, normal, corner)};
}

INLINE floats bias_of(const facet_source *source, const lit_plane *face) {
    if (source->instance->is_cap)
        return all(NEVER_DARK);
    return pick(above(face->sine, all((float)EDGE_OF_SHADE)),
                bias_rate(source->frame, face->normal, face->corner), all(ALWAYS_DARK));
}

INLINE floats store_biases(tile *work, const facet_source *source, const lit_plane *face,
                           size_t place) {
    const floats biases = work->needs_shadows ? bias_of(source, face) : all(NEVER_DARK);
    store_values(work->facets.biases, place, (ints)biases);
    return biases;
}

/* Grazing light would show every facet in the edge of a curved surface's shadow. So points there
 * rise to the surface that the normals imply: Hanika, "Hacking the Shadow Terminator" (2021). The
 * face's sine grows to the most that a corner's normal could make it. Gives whether any bulges. */
INLINE bool set_bulges(const facet_source *source, const triple normals[3], lit_plane *face,
                       facets *made) {
    const triple *corners = source->triangles->corners;
    floats share =
        bounded((all(GRAZING_START) - face->sine) * all(1 / (GRAZING_START - GRAZING_FULL)), 0, 1);
    floats cosine = all(1), bulges[3];
    share *=
        least(magnitude(sine_toward(source->frame->in_view.viewer, face->normal, face->corner)) *
                  all(LONGEST_CLIMB),
              all(1));
    for (int k = 0; k < 3; k++) {
        int from = (k + 1) % 3, to = (k + 2) % 3;
        triple edge = rows_along(source->instance->to_view, triple_sub(corners[to], corners[from]));
        bulges[k] = most(triple_dot(triple_sub(normals[to], normals[from]), edge), all(0)) * share;
        cosine = least(triple_dot(normals[k], face->normal), cosine);
    }
    face->sine += root(all(1) - cosine * cosine);
    ints has_bulge = above(face->sine, all(0)) & above(bulges[0] + bulges[1] + bulges[2], all(0));
    made->first_bulge = keep(has_bulge, most(bulges[0], all(FLT_MIN)));
    made->other_bulges[0] = bulges[1];
    made->other_bulges[1] = bulges[2];
    return lane_bits(has_bulge);
}

#endif
