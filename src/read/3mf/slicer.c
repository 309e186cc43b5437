#include "read/3mf/slicer.h"

#include <stdlib.h>

typedef struct settings_parser {
    burin_context *context;
    helper_volumes *helpers;
    helper_volume open;
    bool is_helper;
} settings_parser;

static uint32_t index_in(const char **attributes, const char *name) {
    span text = span_of(xml_text(attributes, name));
    int64_t number;
    return number_take_digits(&text, &number) && number >= 0 && number < BURIN_NONE
               ? (uint32_t)number
               : BURIN_NONE;
}

static void start_volume(settings_parser *parser, const char **attributes) {
    helper_volume *open = &parser->open;
    open->is_component = !xml_attribute(attributes, "firstid");
    open->first = index_in(attributes, open->is_component ? "id" : "firstid");
    open->last = index_in(attributes, open->is_component ? "id" : "lastid");
    parser->is_helper =
        text_is_among(span_of(xml_text(attributes, "subtype")),
                      "negative_part modifier_part support_blocker support_enforcer");
}

static burin_status start_element(void *user, const char *element, const char **attributes) {
    settings_parser *parser = user;
    if (strcmp(element, "object") == 0)
        parser->open.object = index_in(attributes, "id");
    else if (text_is_among(span_of(element), "volume part"))
        start_volume(parser, attributes);
    else if (strcmp(element, "metadata") == 0)
        parser->is_helper |= marks_slicer_helper(span_of(xml_text(attributes, "key")),
                                                 span_of(xml_text(attributes, "value")));
    return BURIN_OK;
}

static burin_status end_element(void *user, const char *element) {
    settings_parser *parser = user;
    if (!text_is_among(span_of(element), "volume part") || !parser->is_helper ||
        parser->open.last == BURIN_NONE || parser->open.first > parser->open.last)
        return BURIN_OK;
    return ARRAY_PUSH(parser->context, parser->helpers, parser->open);
}

static int compare_owners(const helper_volume *a, const helper_volume *b) {
    return a->object != b->object ? (a->object < b->object ? -1 : 1)
                                  : a->is_component - b->is_component;
}

static int compare_starts(const void *first, const void *second) {
    const helper_volume *a = first, *b = second;
    int by_owner = compare_owners(a, b);
    return by_owner ? by_owner : (a->first > b->first) - (a->first < b->first);
}

/* Ranges that overlap count as equal. */
static int compare_ranges(const void *first, const void *second) {
    const helper_volume *a = first, *b = second;
    int by_owner = compare_owners(a, b);
    return by_owner ? by_owner : (a->first > b->last) - (a->last < b->first);
}

/* The model itself is sound without the settings. */
static burin_status parse_settings(const reader *model, const package *archive, uint32_t part,
                                   helper_volumes *helpers) {
    settings_parser parser = {.context = model->context, .helpers = helpers};
    burin_status status =
        package_parse(archive, part, (xml_handler){start_element, end_element, .user = &parser});
    if (status != BURIN_ERROR_FORMAT)
        return status;
    context_warn(model->context, "%s; any modifiers and negative volumes may be drawn as solid",
                 burin_context_error(model->context));
    return BURIN_OK;
}

burin_status slicer_find_helpers(const reader *model, const package *archive,
                                 helper_volumes *helpers) {
    static const char *const names[] = {"Metadata/Slic3r_PE_model.config",
                                        "Metadata/model_settings.config"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        uint32_t part = package_find(archive, names[i]);
        if (part != BURIN_NONE)
            TRY(parse_settings(model, archive, part, helpers));
    }
    if (helpers->count > 0)
        qsort(helpers->items, helpers->count, sizeof *helpers->items, compare_starts);
    return BURIN_OK;
}

bool slicer_is_helper(const helper_volumes *helpers, uint32_t object, bool is_component,
                      uint32_t number) {
    helper_volume wanted = {object, is_component, number, number};
    return helpers->count > 0 &&
           bsearch(&wanted, helpers->items, helpers->count, sizeof wanted, compare_ranges);
}
