/* Questions that the passes answer about the visible faces. */
#ifndef CLASSIC_VISIBLE_H
#define CLASSIC_VISIBLE_H

#include "base/band.h"
#include "scene/views/view.h"

typedef struct visible_faces {
    const view *seen;
    const burin_target *passes;
} visible_faces;

/* Whether the face at pixel (x, y), carried on as a plane, lies in front of `point`. */
bool visible_hides(visible_faces visible, int x, int y, vec3 point);

/* Inks the lines where faces pierce each other, at an angle whose cosine is below `cosine`. No
 * face has a side there, so outlines miss them. */
void visible_ink_piercings(visible_faces visible, double cosine, pixel_window strip,
                           const burin_target *band);

static inline double perspective_divisor(const view *seen, vec3 point) {
    return seen->origin.is_point ? view_depth(seen, point) : 1;
}

#endif
