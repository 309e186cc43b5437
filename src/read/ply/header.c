#include "read/ply/header.h"

/* The index of the list that holds `word`, or `count`. */
static int find_name(span word, const char *const *lists, int count) {
    int index = 0;
    while (index < count && !text_is_among(word, lists[index]))
        index++;
    return index;
}

static burin_status take_type(const source *file, span *line, ply_type *type) {
    static const char *const names[PLY_NO_TYPE] = {
        "char int8",   "uchar uint8 byte",   "short int16",   "ushort uint16", "int int32",
        "uint uint32", "int64 uint64 ulong", "float float32", "double float64"};
    span before = *line;
    *type = (ply_type)find_name(text_take_word(line), names, PLY_NO_TYPE);
    return *type == PLY_NO_TYPE ? source_expected(file, before, "a type such as float") : BURIN_OK;
}

static ply_role role_of(span name, const ply_element *element, bool is_list) {
    static const char *const names[PLY_UNUSED] = {"x",
                                                  "y",
                                                  "z",
                                                  "nx normal_x",
                                                  "ny normal_y",
                                                  "nz normal_z",
                                                  "s u texture_u texture_s",
                                                  "t v texture_v texture_t",
                                                  "red r diffuse_red",
                                                  "green g diffuse_green",
                                                  "blue b diffuse_blue",
                                                  "alpha",
                                                  "texnumber",
                                                  "vertex_indices vertex_index",
                                                  "texcoord"};
    ply_role role = (ply_role)find_name(name, names, PLY_UNUSED);
    bool has_corners = element->kind == PLY_FACES || element->kind == PLY_STRIPS;
    if (is_list != (role >= PLY_CORNERS) || (is_list && !has_corners) ||
        ply_has(element, role, role))
        return PLY_UNUSED;
    return role;
}

static burin_status read_property(const source *file, ply_header *header, span line) {
    if (header->elements.count == 0)
        return DAMAGED(file, line.at, "a property comes before any element");
    ply_element *element = &header->elements.items[header->elements.count - 1];
    ply_property property = {.count_type = PLY_NO_TYPE};
    bool is_list = text_is(text_peek_word(line), "list");
    if (is_list) {
        (void)text_take_word(&line);
        TRY(take_type(file, &line, &property.count_type));
    }
    TRY(take_type(file, &line, &property.type));
    property.role = role_of(text_take_word(&line), element, is_list);
    element->roles |= 1U << property.role;
    element->property_count++;
    header->has_faces |= property.role == PLY_CORNERS && element->count > 0;
    if (property.role == PLY_RED && element->kind <= PLY_FACES)
        header->has_integer_colors = property.type < PLY_FLOAT32;
    return ARRAY_PUSH(file->context, &header->properties, property);
}

static burin_status read_element(const source *file, ply_header *header, span line) {
    static const char *const names[PLY_OTHER] = {"vertex vertices", "face faces polygon",
                                                 "tristrips", "edge"};
    ply_element element = {text_take_word(&line), .first_property = header->properties.count};
    element.kind = (ply_kind)find_name(element.name, names, PLY_OTHER);
    span before = line;
    double count;
    if (!number_take(&line, &(number_style){0}, &count) ||
        !as_index(count, UINT32_MAX, &element.count))
        return source_expected(file, before, "a count");
    if (element.kind == PLY_VERTICES && header->point_count > 0)
        element.kind = PLY_OTHER;
    if (element.kind == PLY_VERTICES)
        header->point_count = element.count;
    return ARRAY_PUSH(file->context, &header->elements, element);
}

static burin_status read_format(const source *file, ply_header *header, span line) {
    static const char *const names[] = {"ascii", "binary_little_endian", "binary_big_endian"};
    int index = find_name(text_peek_word(line), names, (int)COUNT_OF(names));
    if (index == COUNT_OF(names))
        return source_expected(file, line, "ascii, binary_little_endian or binary_big_endian");
    header->encoding = (ply_encoding)index;
    return BURIN_OK;
}

/* Any other line is a comment, since some exporters leave that word out. */
static burin_status read_line(const source *file, ply_header *header, span line) {
    span keyword = text_take_word(&line);
    if (text_is(keyword, "format"))
        return read_format(file, header, line);
    if (text_is(keyword, "element"))
        return read_element(file, header, line);
    if (text_is(keyword, "property"))
        return read_property(file, header, line);
    if (names_z_up_exporter(line) || span_find(line, "Blender"))
        header->up = BURIN_UP_Z;
    if (text_is(text_take_word(&line), "TextureFile"))
        return ARRAY_PUSH(file->context, &header->textures, text_name(line));
    return BURIN_OK;
}

/* Binary data may start with any byte, so exactly one line end follows the header. */
burin_status ply_read_header(source *file, ply_header *header) {
    span rest = file->bytes;
    const char *first_end = rest.at;
    while (first_end < rest.end && *first_end != '\r' && *first_end != '\n')
        first_end++;
    span ending = {first_end, rest.end};
    bool is_lone_return =
        span_starts(ending, "\r") && !span_starts(ending, "\r\n") && !span_starts(ending, "\r\r\n");
    file->newline = is_lone_return ? '\r' : '\n';
    header->up = BURIN_UP_Y;
    while (!span_is_empty(rest)) {
        span line = text_take_line(&rest, file->newline);
        if (text_is(text_peek_word(line), "end_header")) {
            header->body = rest;
            return BURIN_OK;
        }
        TRY(read_line(file, header, line));
    }
    return DAMAGED(file, rest.at, "the file is cut short: there is no end_header");
}

void ply_free_header(ply_header *header) {
    ARRAY_FREE(&header->elements);
    ARRAY_FREE(&header->properties);
    ARRAY_FREE(&header->textures);
}
