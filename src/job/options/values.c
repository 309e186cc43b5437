#include "job/options/values.h"

#include "drawing/drawing.h"
#include "job/options/c_locale.h"
#include "job/options/scan.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ITEM_CAPACITY = 128 };

bool value_parse(const value_kind *kind, const char *text, void *field) {
    locale_t earlier = c_locale_enter();
    bool parsed = kind->parse(kind, text, field);
    c_locale_leave(earlier);
    return parsed;
}

burin_option value_as_option(const value_kind *kind) {
    const value_kind *single = kind->each ? kind->each : kind;
    return (burin_option){.size = sizeof(burin_option),
                          .type = kind->type,
                          .choices = single->choices,
                          .expected = single->expected,
                          .least = single->least,
                          .most = single->most};
}

/* Takes what stands before the next comma. `list` becomes NULL after the last item. */
static void take_item(const char **list, char item[ITEM_CAPACITY]) {
    size_t count = strcspn(*list, ",");
    snprintf(item, ITEM_CAPACITY, "%.*s", (int)count, *list);
    *list = (*list)[count] ? *list + count + 1 : NULL;
}

bool parse_number(const value_kind *kind, const char *text, void *field) {
    double *number = field;
    return read_numbers(text, 0, number, 1) && *number >= kind->least && *number <= kind->most;
}

bool parse_whole(const value_kind *kind, const char *text, void *field) {
    double number;
    if (!read_numbers(text, 0, &number, 1) || !is_whole_between(number, kind->least, kind->most))
        return false;
    *(int *)field = (int)number;
    return true;
}

bool parse_choice(const value_kind *kind, const char *text, void *field) {
    return (*(int *)field = find_name(kind->choices, text)) >= 0;
}

bool parse_toggle(const value_kind *kind, const char *text, void *field) {
    int choice = find_name(kind->choices, text);
    *(bool *)field = choice == 1;
    return choice >= 0;
}

bool parse_choices(const value_kind *kind, const char *text, void *field) {
    unsigned *chosen = field;
    for (*chosen = 0; text;) {
        char item[ITEM_CAPACITY];
        take_item(&text, item);
        int choice = find_name(kind->choices, item);
        if (choice < 0)
            return false;
        *chosen |= 1U << choice;
    }
    return true;
}

static int find_layer(const char *name) {
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        if (strcasecmp(name, burin_layer_name(layer)) == 0)
            return (int)layer;
    return -1;
}

/* A value with no layer's name is for every stroked layer. */
static bool parse_layer_item(const value_kind *kind, char *item, void *field) {
    LAYER_VALUES(char) *values = field;
    int named = -1;
    char *equals = strchr(item, '=');
    if (equals) {
        *equals = '\0';
        named = find_layer(item);
        item = equals + 1;
    }
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        if (equals ? layer != named : layer_is_filled((burin_layer)layer))
            continue;
        char *value = (char *)field + sizeof values->given + (size_t)layer * kind->each_size;
        if (!kind->each->parse(kind->each, item, value))
            return false;
        values->given |= 1U << layer;
    }
    return !equals || named >= 0;
}

bool parse_layers(const value_kind *kind, const char *text, void *field) {
    while (text) {
        char item[ITEM_CAPACITY];
        take_item(&text, item);
        if (!parse_layer_item(kind, item, field))
            return false;
    }
    return true;
}

static bool parse_text(const value_kind *kind, const char *text, void *field) {
    (void)kind;
    *(const char **)field = text;
    return *text != '\0';
}

static bool parse_amount(const value_kind *kind, const char *text, void *field) {
    double number;
    const char *suffix = scan_numbers(text, 0, &number, 1);
    int thousands = suffix ? find_name(NAMES("", "k", "M", "G", "T"), suffix) : -1;
    if (thousands < 0)
        return false;
    number = round(number * pow(1000, thousands));
    if (!is_whole_between(number, kind->least, kind->most))
        return false;
    *(uint64_t *)field = (uint64_t)number;
    return true;
}

static bool parse_point(const value_kind *kind, const char *text, void *field) {
    double xyz[3];
    if (!read_numbers(text, ',', xyz, 3))
        return false;
    *(burin_vec3 *)field = (burin_vec3){xyz[0], xyz[1], xyz[2]};
    return fabs(xyz[0]) + fabs(xyz[1]) + fabs(xyz[2]) >= kind->least;
}

static bool parse_size(const value_kind *kind, const char *text, void *field) {
    double sides[2];
    if (!read_numbers(text, 'x', sides, 2) || !is_whole_between(sides[0], 1, kind->most) ||
        !is_whole_between(sides[1], 1, kind->most))
        return false;
    *(picture_size *)field = (picture_size){(int)sides[0], (int)sides[1]};
    return true;
}

static bool parse_length(const value_kind *kind, const char *text, void *field) {
    picture_length *read = field;
    const char *suffix = scan_numbers(text, 0, &read->value, 1);
    int unit = suffix ? find_name(NAMES("", "mm", "%"), suffix) : -1;
    read->unit = (length_unit)unit;
    return unit >= 0 && read->value >= 0 && read->value <= kind->most;
}

static bool parse_dashes(const value_kind *kind, const char *text, void *field) {
    double widths[2] = {0, 0};
    if (find_name(kind->choices, text) < 0 &&
        !(read_numbers(text, ':', widths, 2) && widths[0] > 0 && widths[1] > 0))
        return false;
    *(dash_pattern *)field = (dash_pattern){widths[0], widths[1]};
    return true;
}

static const char *const color_names[] = {"transparent", "white", "black", "gray",   "grey",
                                          "red",         "green", "blue",  "orange", NULL};

static bool parse_color(const value_kind *kind, const char *text, void *field) {
    static const char *const meanings[COUNT_OF(color_names) - 1] = {
        "0000", "fff", "000", "808080", "808080", "f00", "008000", "00f", "ffa500"};
    int named = find_name(color_names, text);
    const char *digits = named >= 0 ? meanings[named] : text + (*text == '#');
    size_t count = strlen(digits), each = count <= 4 ? 1 : 2;
    if (strspn(digits, "0123456789abcdefABCDEF") != count ||
        (count != 3 * each && count != 4 * each))
        return false;
    uint8_t channels[4] = {0, 0, 0, 255};
    for (size_t i = 0; i < count / each; i++) {
        const char pair[] = {digits[i * each], digits[i * each + each - 1], '\0'};
        channels[i] = (uint8_t)strtol(pair, NULL, 16);
    }
    *(burin_color *)field = (burin_color){channels[0], channels[1], channels[2], channels[3]};
    return channels[3] >= kind->least;
}

static bool parse_named_colors(const value_kind *kind, const char *text, void *field) {
    if (!parse_text(kind, text, field))
        return false;
    for (const char *rest = text; rest;) {
        char item[ITEM_CAPACITY];
        burin_color color;
        size_t name_length = strcspn(rest, "=,");
        if (name_length == 0 || rest[name_length] != '=')
            return false;
        rest += name_length + 1;
        take_item(&rest, item);
        if (!parse_color(&opaque_color_value, item, &color))
            return false;
    }
    return true;
}

const value_kind named_colors_value = {parse_named_colors,
                                       .expected = "NAME=COLOR,... with opaque colours"};
const value_kind switch_value = {parse_toggle, BURIN_OPTION_SWITCH, .choices = NAMES("off", "on")};
const value_kind text_value = {parse_text, .expected = "a value that is not empty"};
const value_kind path_value = {parse_text, BURIN_OPTION_PATH, .expected = "a path"};
const value_kind number_value = {parse_number, BURIN_OPTION_NUMBER, "a finite number",
                                 .least = -DBL_MAX, .most = DBL_MAX};
const value_kind positive_value = {parse_number, BURIN_OPTION_NUMBER, "a number above 0",
                                   .least = DBL_MIN, .most = DBL_MAX};
const value_kind amount_value = {parse_amount, BURIN_OPTION_INTEGER,
                                 "a count from 1, such as 5000, 20M or 4G", .least = 1,
                                 .most = 1e18};
const value_kind point_value = {parse_point, BURIN_OPTION_VECTOR,
                                .expected = "three finite numbers, X,Y,Z"};
const value_kind direction_value = {parse_point, BURIN_OPTION_VECTOR,
                                    "three finite numbers, X,Y,Z, not all 0", .least = DBL_MIN};
const value_kind size_value = {parse_size, BURIN_OPTION_SIZE,
                               "WxH, each a whole number from 1 to 65536", .most = BURIN_MAX_SIDE};
const value_kind length_value = {parse_length, BURIN_OPTION_LENGTH,
                                 "a length such as 2, 0.5mm or 80%", .most = BURIN_MAX_SIDE};
const value_kind dashes_value = {parse_dashes, BURIN_OPTION_TEXT, "DASH:GAP in widths",
                                 .choices = NAMES("solid")};
const value_kind color_value = {parse_color, BURIN_OPTION_COLOR, "hex digits, RRGGBB or RRGGBBAA",
                                .choices = color_names};
const value_kind opaque_color_value = {parse_color, BURIN_OPTION_COLOR, "hex digits, RRGGBB",
                                       .choices = color_names + 1, .least = UINT8_MAX};
