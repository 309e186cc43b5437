#include "job/options/page_values.h"

#include "base/array.h"
#include "compose/paper/title_fields.h"
#include "job/options/scan.h"

static const char *const front_names[] = {"front", "back",   "left",   "right",
                                          "top",   "bottom", "square", NULL};

static bool parse_front(const value_kind *kind, const char *text, void *field) {
    static const front_choice meanings[COUNT_OF(front_names) - 1] = {{0},
                                                                     {.azimuth = 180},
                                                                     {.azimuth = -90},
                                                                     {.azimuth = 90},
                                                                     {.elevation = 90},
                                                                     {.elevation = -90},
                                                                     {.is_square = true}};
    front_choice *front = field;
    int named = find_name(kind->choices, text);
    *front = meanings[named >= 0 ? named : 0];
    return named >= 0 || read_numbers(text, 0, &front->azimuth, 1);
}

static bool parse_fields(const value_kind *kind, const char *text, void *field) {
    (void)kind;
    title_field fields[TITLE_MOST_FIELDS];
    size_t count;
    *(const char **)field = text;
    return title_fields_read(text, fields, &count) && count > 0;
}

const value_kind front_value = {parse_front, BURIN_OPTION_TEXT, "an azimuth in degrees",
                                .choices = front_names};
const value_kind fields_value = {parse_fields,
                                 .expected = "NAME=VALUE, up to 24 times with commas between"};
