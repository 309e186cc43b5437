/* The camera and the light of each frame. */
#ifndef JOB_SHOT_H
#define JOB_SHOT_H

#include "job/options/settings.h"

typedef struct shot {
    burin_camera camera;
    burin_light light;
    double light_orbit; /* how far the light has turned since the first frame */
} shot;

/* The first frame's. A framed camera holds the model through all the frames. */
burin_status shot_compose(burin_context *context, const settings *asked, const burin_scene *scene,
                          shot *first);

/* The same view, for its direction, of a scene that need not fit the paper at --scale. */
burin_status shot_compose_unscaled(burin_context *context, const settings *asked,
                                   const burin_scene *scene, shot *first);

shot shot_of_frame(const settings *asked, const shot *first, int frame);

bool light_is_set_by_view(const settings *asked);

/* Whether a style's light is brought toward the eye in a section. */
bool light_suits_section(const settings *asked);

#endif
