#include "job/sun_times.h"

#include "base/context.h"
#include "base/vector.h"

static const double HOURS_STEP = 10;

burin_status sun_hours_lights(burin_context *context, const settings *asked,
                              const burin_scene *scene, sun_array *suns) {
    if (!sun_is_span(asked))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "hours of sun need a span of time: --sun LAT,LON,START/END");
    sun_path path;
    TRY(sun_path_of(context, scene, &asked->sun, &path));
    double step = given(asked, OPTION_SUN_STEP) ? asked->sun_step : HOURS_STEP;
    return suns_of_path(context, &path, step, asked->draw.exact, suns);
}

/* The middle of the span; or if that is at night, the time within a day of it when the sun is
 * highest. */
static double time_of_still(const sun_path *path) {
    enum { STEPS = 144 };
    double middle = path->minutes / 2, best = middle, reach = lesser(middle, 24 * 60);
    if (sun_in_sky(path, middle).z > 0)
        return middle;
    for (int step = -STEPS; step <= STEPS; step++) {
        double time = middle + reach * step / STEPS;
        if (sun_in_sky(path, time).z > sun_in_sky(path, best).z)
            best = time;
    }
    return best;
}

double sun_time_of_frame(const settings *asked, const sun_path *path, int frame) {
    return asked->frames > 1 ? path->minutes * frame / (asked->frames - 1) : time_of_still(path);
}
