/* The light of each frame of a span of --sun, and the shadows that their one camera holds. */
#ifndef JOB_SUN_LIGHT_H
#define JOB_SUN_LIGHT_H

#include "job/sun_times.h"

typedef ARRAY(burin_vec3) direction_array;

/* At night the light is put behind the model, so that all that the camera sees is in shade. */
burin_status sun_light_of_frame(burin_context *context, const settings *asked,
                                const burin_scene *scene, const burin_camera *camera, int frame,
                                burin_light *light);

/* Appends the directions of the suns whose shadows the frame is to hold. */
burin_status suns_to_frame(burin_context *context, const settings *asked, const burin_scene *scene,
                           direction_array *held);

/* Of shadows that the frame does not hold, and of frames at night. `light` is the first frame's. */
burin_status warn_of_low_light(burin_context *context, const settings *asked,
                               const burin_scene *scene, const burin_camera *camera,
                               const burin_light *light);

#endif
