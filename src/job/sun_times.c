#include "job/sun_times.h"

#include "base/context.h"
#include "base/vector.h"

static const double HOURS_STEP = 10, STUDY_STEP = 60;

bool sun_is_study(const settings *asked) {
    return sun_is_span(asked) && asked->traits & TRAIT_DRAWING && asked->frames == 1 &&
           asked->render.shadows && asked->render.method != BURIN_METHOD_PAINTER &&
           !given(asked, OPTION_SHEET);
}

static burin_status require_span(burin_context *context, const settings *asked, const char *user) {
    return sun_is_span(asked) ? BURIN_OK
                              : FAIL(context, BURIN_ERROR_ARGUMENT,
                                     "%s needs a span of time: --sun LAT,LON,START/END", user);
}

burin_status sun_check(burin_context *context, const settings *asked) {
    if (asks_for_sun_hours(asked))
        TRY(require_span(context, asked, "--pass sun-hours"));
    if (given(asked, OPTION_SUN_STEP))
        TRY(require_span(context, asked, "--sun-step"));
    if (sun_is_span(asked) && given(asked, OPTION_LIGHT_ORBIT))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "--light-orbit cannot be used with a span of --sun, which moves the light");
    if (!sun_is_span(asked) || sun_is_study(asked) || asks_for_sun_hours(asked))
        return BURIN_OK;
    if (asked->frames == 1)
        context_warn(context, "this picture shows just the middle of the sun's span; --frames, "
                              "--pass sun-hours or a drawing of one view shows all of it");
    else if (given(asked, OPTION_SUN_STEP))
        context_warn(context, "--sun-step does nothing here; --frames divides the span");
    return BURIN_OK;
}

burin_status sun_hours_lights(burin_context *context, const settings *asked,
                              const burin_scene *scene, sun_array *suns) {
    TRY(require_span(context, asked, "--pass sun-hours"));
    sun_path path;
    TRY(sun_path_of(context, scene, &asked->sun, &path));
    double step = given(asked, OPTION_SUN_STEP) ? asked->sun_step : HOURS_STEP;
    return suns_of_path(context, &path, step, asked->draw.exact, suns);
}

burin_status sun_daylight_hours(burin_context *context, const settings *asked, double *hours) {
    sun_array suns = {0};
    burin_status status = sun_hours_lights(context, asked, NULL, &suns);
    *hours = suns_total_hours(&suns);
    ARRAY_FREE(&suns);
    return status;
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

static burin_status space_for_study(burin_context *context, const settings *asked,
                                    sun_times *times) {
    const double rounding = 1e-9;
    times->step = given(asked, OPTION_SUN_STEP) ? asked->sun_step : STUDY_STEP;
    double count = floor(times->path.minutes / times->step + rounding) + 1;
    if (count > MOST_STUDY_SHADOWS)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a drawing holds the shadows of at most %d times, not %.0f; give a longer "
                    "--sun-step, or use --pass sun-hours",
                    MOST_STUDY_SHADOWS, count);
    times->count = (int)count;
    return BURIN_OK;
}

static bool has_daylight(const sun_times *times) {
    for (int i = 0; i < times->count; i++)
        if (sun_in_sky(&times->path, sun_time_at(times, i)).z > 0)
            return true;
    return false;
}

burin_status sun_times_of(burin_context *context, const settings *asked, const burin_scene *scene,
                          sun_times *times) {
    *times = (sun_times){.count = asked->frames};
    TRY(sun_path_of(context, scene, &asked->sun, &times->path));
    if (sun_is_study(asked))
        TRY(space_for_study(context, asked, times));
    else if (asked->frames > 1)
        times->step = times->path.minutes / (asked->frames - 1);
    else
        times->first = time_of_still(&times->path);
    if (asks_for_sun_hours(asked) || has_daylight(times))
        return BURIN_OK;
    return FAIL(context, BURIN_ERROR_ARGUMENT,
                "the sun is below the horizon at each time that is drawn: check the UTC offset, "
                "and that west and south are negative");
}
