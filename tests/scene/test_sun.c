#include "base/array.h"
#include "support/check.h"

typedef struct sighting {
    double latitude, longitude;
    int year, month, day;
    double hour, utc_offset, azimuth, elevation;
} sighting;

/* From PyEphem 4.1.4, without refraction. The first is also the example of NREL's algorithm. */
static const sighting SIGHTINGS[] = {
    {39.7425, -105.179, 2003, 10, 17, 12.5083, -7, 194.340, 39.872},
    {51.5, -0.12, 2024, 6, 21, 6.5, 1, 69.005, 13.351},
    {-33.87, 151.21, 2030, 12, 22, 16, 11, 271.812, 48.158},
    {-33.87, 151.21, 1950, 6, 21, 10, 10, 29.905, 26.330},
    {69.65, 18.96, 2010, 6, 21, 24, 2, 349.436, 3.453},
    {1.35, 103.82, 2200, 2, 28, 9, 8, 99.602, 25.235},
    {28.6, 77.2, 1800, 3, 1, 15, 5.5, 229.871, 39.497}};

static burin_sun sun_of(const sighting *seen) {
    return (burin_sun){sizeof(burin_sun), seen->latitude, seen->longitude,  seen->year, seen->month,
                       seen->day,         seen->hour,     seen->utc_offset, 0};
}

static burin_status place_sun(burin_context *context, burin_sun sun, burin_up up, vec3 *toward) {
    burin_scene *scene;
    burin_light light = burin_light_defaults();
    assert_ok(context, burin_scene_create(context, &scene));
    burin_scene_set_up_axis(scene, up);
    burin_status status = burin_light_from_sun(context, scene, &sun, &light);
    burin_scene_destroy(scene);
    *toward = light.position;
    return status;
}

static void the_sun_is_within_a_thirtieth_of_a_degree(void **state) {
    for (const sighting *seen = SIGHTINGS; seen < SIGHTINGS + COUNT_OF(SIGHTINGS); seen++) {
        vec3 toward;
        assert_ok(*state, place_sun(*state, sun_of(seen), BURIN_UP_Z, &toward));
        vec2 bearing = vec2_at_angle(seen->azimuth), rise = vec2_at_angle(seen->elevation);
        vec3 expected = {bearing.y * rise.x, bearing.x * rise.x, rise.y};
        assert_near(vec3_distance(toward, expected) / radians(1), 0, 1.0 / 30);
    }
}

static void north_and_the_up_axis_turn_the_sun(void **state) {
    burin_sun sun = sun_of(SIGHTINGS);
    vec3 plain, y_up, turned;
    assert_ok(*state, place_sun(*state, sun, BURIN_UP_Z, &plain));
    assert_ok(*state, place_sun(*state, sun, BURIN_UP_Y, &y_up));
    assert_near(vec3_distance(y_up, (vec3){plain.x, plain.z, -plain.y}), 0, 1e-12);
    sun.north = 90;
    assert_ok(*state, place_sun(*state, sun, BURIN_UP_Z, &turned));
    assert_near(vec3_distance(turned, (vec3){-plain.y, plain.x, plain.z}), 0, 1e-12);
}

static void night_and_impossible_values_are_refused(void **state) {
    burin_sun suns[7];
    for (size_t i = 0; i < COUNT_OF(suns); i++)
        suns[i] = sun_of(SIGHTINGS);
    suns[0].hour = 2;
    suns[1].day = 32;
    suns[2].month = INT32_MIN;
    suns[3].year = 1799;
    suns[4].latitude = 91;
    suns[5].utc_offset = NAN;
    suns[6].month = 2;
    suns[6].day = 29;
    for (size_t i = 0; i < COUNT_OF(suns); i++)
        assert_int_equal(place_sun(*state, suns[i], BURIN_UP_Z, &(vec3){0}), BURIN_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_is_within_a_thirtieth_of_a_degree),
        cmocka_unit_test(north_and_the_up_axis_turn_the_sun),
        cmocka_unit_test(night_and_impossible_values_are_refused),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
