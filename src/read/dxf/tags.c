#include "read/dxf/tags.h"

enum {
    NAME = 2,
    LAYER = 8,
    FIRST_NUMBER = 10,
    LAST_COORDINATE = 37,
    FOURTH_X = 13,
    COLOR = 62,
    EXTRUSION = 210,
    TRUE_COLOR = 420,
    COMMENT = 999,
    LARGEST_CODE = 1071
};

burin_status dxf_take_tag(const reader *model, span *rest, dxf_tag *tag) {
    const source *file = &model->file;
    span line = text_trimmed(text_take_line(rest, file->newline)), digits = line;
    int64_t code;
    if (span_is_empty(*rest))
        return DAMAGED(file, rest->at, "the file is cut short");
    if (!number_take_digits(&digits, &code) || !span_is_empty(digits) || code < 0 ||
        code > LARGEST_CODE)
        return DAMAGED(file, line.at, "expected a group code, found \"%.*s\"", QUOTE(line));
    *tag = (dxf_tag){(int)code, text_trimmed(text_take_line(rest, file->newline))};
    return BURIN_OK;
}

burin_status dxf_number(reader *model, dxf_tag tag, double *number) {
    number_taker *take = tag.code <= LAST_COORDINATE ? number_take_coordinate : number_take;
    span text = tag.value;
    return take(&text, &model->numbers, number)
               ? BURIN_OK
               : source_expected(&model->file, tag.value, "a number");
}

static double *number_field(dxf_entity *entity, int code) {
    return code >= FIRST_NUMBER && code < DXF_NUMBER_CODES ? &entity->numbers[code]
           : code == EXTRUSION                             ? &entity->extrusion.x
           : code == EXTRUSION + 10                        ? &entity->extrusion.y
           : code == EXTRUSION + 20                        ? &entity->extrusion.z
           : code == TRUE_COLOR                            ? &entity->true_color
                                                           : NULL;
}

static void start_entity(dxf_entity *entity, span type, span rest) {
    static const int ones[] = {41, 42, 43, 70, 71};
    *entity = (dxf_entity){type,
                           span_of(""),
                           span_of("0"),
                           rest,
                           .extrusion = {0, 0, 1},
                           .true_color = DXF_NO_TRUE_COLOR};
    entity->numbers[COLOR] = DXF_BY_LAYER;
    for (size_t i = 0; i < COUNT_OF(ones) && text_is(type, "INSERT"); i++)
        entity->numbers[ones[i]] = 1;
}

static burin_status take_fields(reader *model, span *rest, dxf_entity *entity) {
    bool has_numbers = text_is_among(
        entity->type,
        "3DFACE SOLID TRACE POLYLINE VERTEX MESH INSERT BLOCK LAYER LINE LWPOLYLINE CIRCLE ARC");
    for (span ahead = *rest;; *rest = ahead) {
        dxf_tag tag;
        TRY(dxf_take_tag(model, &ahead, &tag));
        if (tag.code == 0)
            return BURIN_OK;
        double *field = has_numbers ? number_field(entity, tag.code) : NULL;
        if (field && !span_is_empty(tag.value))
            TRY(dxf_number(model, tag, field));
        if (tag.code == NAME && span_is_empty(entity->name))
            entity->name = tag.value;
        if (tag.code == LAYER)
            entity->layer = tag.value;
        entity->has_fourth_corner |= tag.code == FOURTH_X;
    }
}

burin_status dxf_take_entity(reader *model, span *rest, dxf_entity *entity) {
    dxf_tag tag = {.code = COMMENT};
    while (tag.code != 0)
        TRY(dxf_take_tag(model, rest, &tag));
    start_entity(entity, tag.value, *rest);
    if (!text_is(entity->type, "EOF"))
        TRY(take_fields(model, rest, entity));
    entity->tags.end = rest->at;
    return BURIN_OK;
}
