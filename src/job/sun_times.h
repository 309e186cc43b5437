/* What a span of --sun stands for: hours to add up, a time for each frame, or several shadows on
 * one drawing. Times are minutes after its start. */
#ifndef JOB_SUN_TIMES_H
#define JOB_SUN_TIMES_H

#include "job/options/settings.h"
#include "scene/views/sun_hours.h"

enum { MOST_STUDY_SHADOWS = 100 };

static inline bool sun_is_span(const settings *asked) {
    return given(asked, OPTION_SUN) && asked->sun.has_end;
}

static inline bool asks_for_sun_hours(const settings *asked) {
    return asked->traits & TRAIT_DATA && asked->passes & 1U << BURIN_PASS_SUN_HOURS;
}

/* Whether the output is a shadow study: one drawing with the shadows of several times. */
bool sun_is_study(const settings *asked);

/* Refuses what cannot go with a span, or without one. */
burin_status sun_check(burin_context *context, const settings *asked);

/* The suns that --pass sun-hours adds up; none if it is all night. Refuses all but a span. */
burin_status sun_hours_lights(burin_context *context, const settings *asked,
                              const burin_scene *scene, sun_array *suns);

/* Their hours, which are the most that any point gets. */
burin_status sun_daylight_hours(burin_context *context, const settings *asked, double *hours);

/* Evenly spaced times. */
typedef struct sun_times {
    sun_path path;
    double first, step;
    int count;
} sun_times;

/* Those whose shadows are shown: a study's, or else one for each frame. Refuses them if the sun is
 * down at all of them. */
burin_status sun_times_of(burin_context *context, const settings *asked, const burin_scene *scene,
                          sun_times *times);

static inline double sun_time_at(const sun_times *times, int index) {
    return times->first + times->step * index;
}

#endif
