/* The table of options, a field at a time. */
#include "bindings.h"

static burin_option option_at(size_t index) {
    burin_option option = burin_option_defaults();
    burin_option_at(index, &option);
    return option;
}

#define FIELD(result, field)                                                                       \
    result EXPORT(web_option_##field)(size_t index) { return option_at(index).field; }

FIELD(const char *, name) /* NULL past the last one */
FIELD(burin_option_type, type)
FIELD(const char *, default_value)
FIELD(const char *, help)
FIELD(const char *, group)
FIELD(const char *, placeholder)
FIELD(const char *const *, choices)
FIELD(double, least)
FIELD(double, most)
