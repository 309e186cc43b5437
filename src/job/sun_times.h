/* What a span of --sun stands for: hours to add up, a time for each frame, or several shadows on
 * one drawing. Times are minutes after its start. */
#ifndef JOB_SUN_TIMES_H
#define JOB_SUN_TIMES_H

#include "job/options/settings.h"
#include "scene/views/sun_hours.h"

static inline bool sun_is_span(const settings *asked) {
    return given(asked, OPTION_SUN) && asked->sun.has_end;
}

/* The suns that --pass sun-hours adds up; none if it is all night. Refuses all but a span. */
burin_status sun_hours_lights(burin_context *context, const settings *asked,
                              const burin_scene *scene, sun_array *suns);

/* From the start to the end over several frames. A single one is at the middle, by day. */
double sun_time_of_frame(const settings *asked, const sun_path *path, int frame);

#endif
