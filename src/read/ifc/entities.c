#include "read/ifc/entities.h"

#include <stdlib.h>

/* Past the string or the comment that starts at `at`, or else past one character. A doubled quote
 * reads as two strings side by side. */
static const char *step_over(const char *at, const char *end) {
    const char *closer = *at == '\''                                  ? "'"
                         : *at == '/' && at + 1 < end && at[1] == '*' ? "*/"
                                                                      : NULL;
    if (!closer)
        return at + 1;
    const char *close = span_find((span){at + strlen(closer), end}, closer);
    return close ? close + strlen(closer) : end;
}

static void skip_blanks(span *text) {
    while (!span_is_empty(*text) && (is_space(*text->at) || span_starts(*text, "/*")))
        text->at = step_over(text->at, text->end);
}

/* Up to `stop`, which is dropped, outside strings and comments. */
static span take_until(span *text, char stop) {
    skip_blanks(text);
    span taken = {text->at, text->at};
    while (taken.end < text->end && *taken.end != stop)
        taken.end = step_over(taken.end, text->end);
    text->at = taken.end + (taken.end < text->end);
    return taken;
}

span ifc_take_member(span *list) {
    if (span_is_empty(*list) || (*list->at != '(' && *list->at != ','))
        return span_of("");
    list->at++;
    skip_blanks(list);
    const char *start = list->at;
    for (size_t depth = 0; list->at < list->end; list->at = step_over(list->at, list->end)) {
        if (depth == 0 && (*list->at == ',' || *list->at == ')'))
            break;
        depth += *list->at == '(';
        depth -= *list->at == ')';
    }
    return text_trimmed((span){start, list->at});
}

span ifc_attribute(const ifc_entity *entity, int index) {
    span rest = entity->attributes, member = ifc_take_member(&rest);
    for (; index > 0; index--)
        member = ifc_take_member(&rest);
    return member;
}

static ifc_entity split_call(span text) {
    span type = take_until(&text, '(');
    return (ifc_entity){0, text_trimmed(type), {type.end, text.end}};
}

double ifc_number(span value) {
    ifc_entity typed = split_call(value);
    if (!span_is_empty(typed.attributes))
        value = ifc_attribute(&typed, 0);
    double number;
    return number_take(&value, &(number_style){0}, &number) ? number : NAN;
}

static bool parse_id(span reference, int64_t *id) {
    return span_starts(reference, "#") &&
           number_take_digits(&(span){reference.at + 1, reference.end}, id);
}

static int compare_ids(const void *first, const void *second) {
    const ifc_entity *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

const ifc_entity *ifc_follow(const ifc_entities *entities, span reference) {
    static const char nothing[] = "";
    static const ifc_entity none = {0, {nothing, nothing}, {nothing, nothing}};
    ifc_entity wanted;
    if (entities->all.count == 0 || !parse_id(reference, &wanted.id))
        return &none;
    const ifc_entity *found =
        bsearch(&wanted, entities->all.items, entities->all.count, sizeof wanted, compare_ids);
    return found ? found : &none;
}

static void note_schema(span statement, ifc_entities *entities) {
    ifc_entity header = split_call(statement);
    if (!text_is(header.type, "FILE_SCHEMA"))
        return;
    span names = ifc_attribute(&header, 0), name = ifc_take_member(&names);
    if (span_size(name) >= 2)
        entities->schema = (span){name.at + 1, name.end - 1};
}

burin_status ifc_index(const source *file, ifc_entities *entities) {
    entities->schema = span_of("");
    for (span rest = file->bytes; !span_is_empty(rest);) {
        span statement = take_until(&rest, ';');
        int64_t id;
        if (span_starts(statement, "END-ISO-10303-21")) {
            if (entities->all.count > 0)
                qsort(entities->all.items, entities->all.count, sizeof(ifc_entity), compare_ids);
            return BURIN_OK;
        }
        if (!parse_id(statement, &id)) {
            note_schema(statement, entities);
            continue;
        }
        (void)take_until(&statement, '=');
        ifc_entity entity = split_call(statement);
        entity.id = id;
        TRY(ARRAY_PUSH(file->context, &entities->all, entity));
    }
    return DAMAGED(file, NULL,
                   span_find(file->bytes, "ISO-10303-21")
                       ? "the file is cut short"
                       : "this is not IFC text, which starts with ISO-10303-21");
}
