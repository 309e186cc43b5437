/* The sun's place from its mean orbit and the first two terms of the equation of the centre, as in
 * the Astronomical Almanac's short formulas. Refraction is left out. */
#include "scene/views/sun.h"

#include "base/context.h"
#include "base/options.h"
#include "scene/scene.h"

#include <time.h>

enum { FIRST_YEAR = 1800, LAST_YEAR = 2200, WIDEST_UTC_OFFSET = 14 };
enum { SECONDS_A_DAY = 86400, MINUTES_A_DAY = 1440 };

static const burin_sun sun_defaults = {
    .size = sizeof sun_defaults, .year = 2000, .month = 6, .day = 21, .hour = 12};
DEFINE_DEFAULTS(burin_sun, sun_defaults)

/* Since noon UTC on 1 January 2000. */
static burin_status count_days(burin_context *context, const burin_sun *sun, double *days) {
    const double noon_after_unix_epoch = 10957.5;
    if (sun->year < FIRST_YEAR || sun->year > LAST_YEAR)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the sun's year must be from %d to %d",
                    FIRST_YEAR, LAST_YEAR);
    struct tm date = {
        .tm_year = sun->year - 1900, .tm_mon = sun->month % 13 - 1, .tm_mday = sun->day};
    double midnight = (double)timegm(&date); /* carries a day past the month's end into the next */
    if (date.tm_mon + 1 != sun->month || date.tm_mday != sun->day)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no date %d-%02d-%02d", sun->year,
                    sun->month, sun->day);
    if (!(sun->hour >= 0 && sun->hour <= 24 && fabs(sun->utc_offset) <= WIDEST_UTC_OFFSET))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the sun's hour must be from 0 to 24, and its UTC offset within %d hours",
                    WIDEST_UTC_OFFSET);
    *days = midnight / SECONDS_A_DAY - noon_after_unix_epoch + (sun->hour - sun->utc_offset) / 24;
    return BURIN_OK;
}

vec3 sun_in_sky(const sun_path *path, double minutes) {
    const burin_sun *sun = &path->start;
    double days = path->start_day + minutes / MINUTES_A_DAY;
    const vec3 equinox = {1, 0, 0}, pole = {0, 0, 1};
    double anomaly = 357.528 + 0.9856003 * days;
    double mean_longitude = 280.460 + 0.9856474 * days;
    double longitude =
        mean_longitude + 1.915 * vec2_at_angle(anomaly).y + 0.020 * vec2_at_angle(2 * anomaly).y;
    double obliquity = 23.439 - 0.0000004 * days;
    double sidereal_angle = 280.46061837 + 360.98564736629 * days + sun->longitude;

    vec3 among_stars = vec3_turn(vec3_turn(equinox, pole, longitude), equinox, obliquity);
    vec3 from_meridian = vec3_turn(among_stars, pole, -sidereal_angle);
    vec2 place = vec2_at_angle(sun->latitude);
    return (vec3){from_meridian.y, from_meridian.z * place.x - from_meridian.x * place.y,
                  from_meridian.x * place.x + from_meridian.z * place.y};
}

vec3 sun_in_scene(const sun_path *path, vec3 in_sky) {
    vec3 level = vec3_step(vec3_scale(path->east, in_sky.x), path->north, in_sky.y);
    return vec3_step(level, path->up, in_sky.z);
}

burin_status sun_path_of(burin_context *context, const burin_scene *scene, const sun_span *span,
                         sun_path *path) {
    const burin_sun *start = &span->start;
    if (!(fabs(start->latitude) <= 90 && fabs(start->longitude) <= 180 && isfinite(start->north)))
        return FAIL(
            context, BURIN_ERROR_ARGUMENT,
            "a latitude must be within 90 degrees, a longitude within 180, and north finite");
    vec3 up = scene ? scene_up_axis(scene) : (vec3){0, 0, 1};
    vec3 east = vec3_turn((vec3){1, 0, 0}, up, start->north);
    *path = (sun_path){.start = *start, .east = east, .north = vec3_cross(up, east), .up = up};
    TRY(count_days(context, start, &path->start_day));
    if (!span->has_end)
        return BURIN_OK;
    double end_day;
    TRY(count_days(context, &span->end, &end_day));
    path->minutes = round((end_day - path->start_day) * MINUTES_A_DAY);
    if (path->minutes <= 0)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the sun's span must end after it starts");
    return BURIN_OK;
}

burin_status burin_light_from_sun(burin_context *context, const burin_scene *scene,
                                  const burin_sun *sun, burin_light *light) {
    REQUIRE(context, scene);
    REQUIRE(context, light);
    sun_span instant = {.start = sun_defaults};
    sun_path path;
    TRY(options_read(context, &instant.start, sun, "burin_sun"));
    TRY(sun_path_of(context, scene, &instant, &path));
    vec3 in_sky = sun_in_sky(&path, 0);
    if (in_sky.z <= 0)
        return FAIL(
            context, BURIN_ERROR_ARGUMENT,
            "the sun is below the horizon at that place and time: check the UTC offset, and "
            "that west and south are negative");
    light->kind = BURIN_LIGHT_DISTANT;
    light->position = sun_in_scene(&path, in_sky);
    return BURIN_OK;
}
