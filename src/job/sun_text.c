#include "job/sun_text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TEXT_OF(made, ...) snprintf((made).text, sizeof(made).text, __VA_ARGS__)

typedef struct short_text {
    char text[40];
} short_text;

static struct tm clock_at(const sun_path *path, double minutes) {
    const burin_sun *start = &path->start;
    struct tm clock = {.tm_year = start->year - 1900,
                       .tm_mon = start->month - 1,
                       .tm_mday = start->day,
                       .tm_min = (int)lround(start->hour * 60 + minutes)};
    (void)timegm(&clock); /* carries the minutes into hours and days */
    return clock;
}

static bool is_same_day(struct tm a, struct tm b) {
    return a.tm_year == b.tm_year && a.tm_yday == b.tm_yday;
}

/* strftime's names would depend on the locale. */
static const char *month_name(struct tm clock) {
    static const char names[][4] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                    "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    return names[clock.tm_mon];
}

static short_text time_text(struct tm clock, bool with_date) {
    short_text made;
    if (with_date)
        TEXT_OF(made, "%d %.3s %d, %02d:%02d", clock.tm_mday, month_name(clock),
                clock.tm_year + 1900, clock.tm_hour % 24, clock.tm_min % 60);
    else
        TEXT_OF(made, "%02d:%02d", clock.tm_hour, clock.tm_min);
    return made;
}

sun_text sun_time_label(const sun_path *path, double minutes) {
    struct tm clock = clock_at(path, minutes);
    sun_text made;
    if (is_same_day(clock_at(path, 0), clock_at(path, path->minutes - 1)))
        TEXT_OF(made, "%s", time_text(clock, false).text);
    else
        TEXT_OF(made, "%d %s %s", clock.tm_mday, month_name(clock), time_text(clock, false).text);
    return made;
}

static short_text degrees_text(double degrees, char positive, char negative) {
    int hundredths = (int)lround(fabs(degrees) * 100);
    short_text made;
    TEXT_OF(made, "%d.%02d\u00b0 %c", hundredths / 100, hundredths % 100,
            degrees < 0 ? negative : positive);
    return made;
}

sun_text sun_caption(const sun_path *path, double from, double to) {
    struct tm first = clock_at(path, from), last = clock_at(path, to);
    int offset = (int)lround(path->start.utc_offset * 60);
    sun_text made;
    TEXT_OF(made, "%.21s%s%.21s UTC%c%02d:%02d, %.12s %.12s", time_text(first, true).text,
            to > from ? " to " : "",
            to > from ? time_text(last, !is_same_day(first, last)).text : "",
            offset < 0 ? '-' : '+', abs(offset) / 60, abs(offset) % 60,
            degrees_text(path->start.latitude, 'N', 'S').text,
            degrees_text(path->start.longitude, 'E', 'W').text);
    return made;
}
