/* The values that describe views, sections, the sun and paper. */
#include "base/array.h"
#include "job/options/scan.h"
#include "job/options/values.h"
#include "scene/views/sun.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *const view_names[BURIN_VIEW_ANGLES + 1] = {
    [BURIN_VIEW_ISO_FRONT_RIGHT] = "front-right",
    [BURIN_VIEW_ISO_FRONT_LEFT] = "front-left",
    [BURIN_VIEW_ISO_BACK_RIGHT] = "back-right",
    [BURIN_VIEW_ISO_BACK_LEFT] = "back-left",
    [BURIN_VIEW_DIMETRIC] = "dimetric",
    [BURIN_VIEW_CABINET] = "cabinet",
    [BURIN_VIEW_CAVALIER] = "cavalier",
    [BURIN_VIEW_FRONT] = "front",
    [BURIN_VIEW_BACK] = "back",
    [BURIN_VIEW_LEFT] = "left",
    [BURIN_VIEW_RIGHT] = "right",
    [BURIN_VIEW_TOP] = "top",
    [BURIN_VIEW_BOTTOM] = "bottom"};

static bool parse_view(const value_kind *kind, const char *text, void *field) {
    burin_framing *framing = field;
    bool isometric = find_name(NAMES("iso", "isometric"), text) >= 0;
    int named = isometric ? BURIN_VIEW_ISO_FRONT_RIGHT : find_name(kind->choices, text);
    framing->view = named >= 0 ? (burin_view)named : BURIN_VIEW_ANGLES;
    if (named >= 0)
        return true;
    double angles[2];
    if (!read_numbers(text, ',', angles, 2) || fabs(angles[1]) > 90)
        return false;
    framing->azimuth = angles[0];
    framing->elevation = angles[1];
    return true;
}

static const char *const unit_names[] = {"um", "mm", "cm", "m", "km", "in", "ft", NULL};

static bool parse_unit(const value_kind *kind, const char *text, void *field) {
    static const double millimetres[COUNT_OF(unit_names) - 1] = {1e-3, 1,    10,   1e3,
                                                                 1e6,  25.4, 304.8};
    int named = find_name(kind->choices, text);
    if (named >= 0)
        *(double *)field = millimetres[named];
    return named >= 0;
}

static bool parse_axis_plane(const char *text, cutting_plane *plane) {
    char name[sizeof "up"];
    size_t length = strcspn(text, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    int axis = length < sizeof name ? find_name(NAMES("x", "y", "z", "up"), name) : -1;
    *plane = (cutting_plane){.by_axis = true, .normal = {axis == 0, axis == 1, axis == 2}};
    const char *rest = scan_numbers(text + length + 1, 0, &plane->level, 1);
    plane->in_percent = rest && *rest == '%';
    return axis >= 0 && rest && rest[plane->in_percent] == '\0';
}

static bool parse_plane(const value_kind *kind, const char *text, void *field) {
    (void)kind;
    cutting_plane *plane = field;
    if (strchr(text, '='))
        return parse_axis_plane(text, plane);
    double xyz[3];
    const char *rest = scan_numbers(text, ',', xyz, 3);
    if (!rest || *rest != ':')
        return false;
    *plane = (cutting_plane){.point = {xyz[0], xyz[1], xyz[2]}};
    return direction_value.parse(&direction_value, rest + 1, &plane->normal);
}

/* Takes from one to `most` digits, as a number up to `highest`. Gives what follows, or NULL. */
static const char *scan_digits(const char *text, int most, int highest, int *value) {
    int count = 0;
    for (*value = 0; text && count < most && isdigit((unsigned char)text[count]); count++)
        *value = *value * 10 + text[count] - '0';
    return count > 0 && *value <= highest ? text + count : NULL;
}

static const char *after(const char *text, char expected) {
    return text && *text == expected ? text + 1 : NULL;
}

/* Z, or a sign and then HH, HHMM or HH:MM. */
static const char *scan_utc_offset(const char *text, double *hours) {
    text += strspn(text, " ");
    *hours = 0;
    if (*text != '+' && *text != '-')
        return after(text, 'Z');
    int whole, minutes = 0;
    const char *rest = scan_digits(text + 1, 2, 99, &whole);
    if (rest && (*rest == ':' || isdigit((unsigned char)*rest)))
        rest = scan_digits(rest + (*rest == ':'), 2, 59, &minutes);
    *hours = (*text == '-' ? -1 : 1) * (whole * 60 + minutes) / 60.0;
    return rest;
}

/* Not every C library's strptime reads an offset from UTC. */
static const char *scan_time(const char *text, burin_sun *sun) {
    int hour, minute;
    text = after(scan_digits(text + strspn(text, " "), 4, 9999, &sun->year), '-');
    text = after(scan_digits(text, 2, 12, &sun->month), '-');
    text = after(scan_digits(text, 2, 31, &sun->day), 'T');
    text = scan_digits(after(scan_digits(text, 2, 23, &hour), ':'), 2, 59, &minute);
    sun->hour = hour + minute / 60.0;
    return text ? scan_utc_offset(text, &sun->utc_offset) : NULL;
}

static bool parse_sun(const value_kind *kind, const char *text, void *field) {
    (void)kind;
    sun_span *span = field;
    double place[2];
    const char *rest = after(scan_numbers(text, ',', place, 2), ',');
    if (!rest)
        return false;
    span->start.latitude = place[0];
    span->start.longitude = place[1];
    rest = scan_time(rest, &span->start);
    span->has_end = after(rest, '/');
    if (span->has_end)
        rest = scan_time(rest + 1, &span->end);
    return rest && *rest == '\0';
}

/* burin_paper_from_name knows the names. */
static bool parse_paper(const value_kind *kind, const char *text, void *field) {
    (void)kind;
    double sides[2];
    const char *rest = scan_numbers(text, 'x', sides, 2);
    *(paper_size *)field =
        rest ? (paper_size){NULL, sides[0], sides[1]} : (paper_size){.name = text};
    return !rest || (find_name(NAMES("", "mm"), rest) >= 0 && sides[0] > 0 && sides[1] > 0);
}

static bool parse_scale(const value_kind *kind, const char *text, void *field) {
    (void)kind;
    double ratio[2];
    if (!read_numbers(text, ':', ratio, 2) || ratio[0] <= 0 || ratio[1] <= 0)
        return false;
    *(double *)field = ratio[0] / ratio[1];
    return isnormal(ratio[0] / ratio[1]);
}

const value_kind view_value = {parse_view, BURIN_OPTION_TEXT,
                               "AZIMUTH,ELEVATION with an elevation from -90 to 90",
                               .choices = view_names};
const value_kind plane_value = {
    parse_plane, .expected = "x=V, y=V, z=V or up=V, where V may end in %, or X,Y,Z:NX,NY,NZ"};
const value_kind unit_value = {parse_unit, BURIN_OPTION_CHOICE, .choices = unit_names};
const value_kind sun_value = {
    parse_sun,
    .expected = "a latitude, a longitude and a time with its offset from "
                "UTC, such as 52.5,13.4,2030-06-21T15:00+02:00; or two such times, as START/END"};
const value_kind paper_value = {parse_paper,
                                .expected = "a name such as A4, or WxH in millimetres"};
const value_kind scale_value = {parse_scale, .expected = "a ratio such as 1:50 or 2:1"};
