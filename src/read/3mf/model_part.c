/* The XML of one model part: objects, their meshes and components, and the build. */
#include "read/3mf/document.h"

typedef struct part_parser {
    document *file;
    uint32_t part;
    bool is_root, is_in_object, has_stray_looks;
    group_parser group;
    /* The object that is open. */
    uint32_t default_group, default_entry;
    uint32_t triangles_seen;
    ARRAY(vec3) points;
    index_array corners;
    index_array corner_looks; /* up to the last triangle that has any */
    index_array face_materials;
} part_parser;

static resource *open_object(const part_parser *parser) {
    return &parser->file->resources.items[parser->file->resources.count - 1];
}

static void warn_of_extensions(const part_parser *parser, const char **attributes) {
    span required = span_of(xml_text(attributes, "requiredextensions"));
    for (span prefix; prefix = text_take_word(&required), !span_is_empty(prefix);)
        for (const char **pair = attributes; *pair; pair += 2)
            if (span_starts(span_of(*pair), "xmlns:") &&
                text_is(prefix, *pair + strlen("xmlns:")) && !strstr(pair[1], "/production/") &&
                !strstr(pair[1], "/material/"))
                source_warn(&parser->file->model->file, NULL,
                            "the extension %s is not honoured, so the picture may be wrong",
                            pair[1]);
}

static burin_status start_model(const part_parser *parser, const char **attributes) {
    if (!parser->is_root)
        return BURIN_OK;
    warn_of_extensions(parser, attributes);
    reader_set_unit(parser->file->model, xml_text(attributes, "unit"));
    return BURIN_OK;
}

static bool is_helper(const part_parser *parser, bool is_component, uint32_t number) {
    return parser->is_root &&
           slicer_is_helper(&parser->file->helpers, open_object(parser)->id, is_component, number);
}

static burin_status start_object(part_parser *parser, const char **attributes) {
    document *file = parser->file;
    resource object = {parser->part, .kind = RESOURCE_OBJECT, .first = file->components.count};
    object.is_helper = strcmp(xml_text(attributes, "type"), "other") == 0;
    TRY(attribute_index(file, attributes, "id", NULL, &object.id));
    TRY(attribute_index(file, attributes, "pid", &(uint32_t){BURIN_NONE}, &parser->default_group));
    TRY(attribute_index(file, attributes, "pindex", &(uint32_t){0}, &parser->default_entry));
    TRY(document_add(file, object));
    parser->is_in_object = true;
    parser->triangles_seen = 0;
    parser->points.count = parser->corners.count = parser->corner_looks.count = 0;
    char *name = memory_copy_text(file->model->context, xml_text(attributes, "name"));
    open_object(parser)->name = name;
    return name ? BURIN_OK : BURIN_ERROR_MEMORY;
}

static burin_status add_vertex(part_parser *parser, const char **attributes) {
    vec3 point;
    TRY(attribute_number(parser->file, attributes, "x", number_take_coordinate, &point.x));
    TRY(attribute_number(parser->file, attributes, "y", number_take_coordinate, &point.y));
    TRY(attribute_number(parser->file, attributes, "z", number_take_coordinate, &point.z));
    return ARRAY_PUSH(parser->file->model->context, &parser->points, point);
}

static burin_status pad_looks(part_parser *parser, size_t count) {
    while (parser->corner_looks.count < count)
        TRY(ARRAY_PUSH(parser->file->model->context, &parser->corner_looks, BURIN_NONE));
    return BURIN_OK;
}

/* A triangle takes the object's group and entry unless it names its own; p1 stands for all three
 * corners unless they have theirs. */
static burin_status add_looks(part_parser *parser, const char **attributes) {
    static const char *const names[] = {"p1", "p2", "p3"};
    const document *file = parser->file;
    uint32_t group = parser->default_group, entries[3] = {parser->default_entry};
    if (xml_attribute(attributes, "p1"))
        TRY(attribute_index(file, attributes, "pid", &parser->default_group, &group));
    if (group == BURIN_NONE)
        return BURIN_OK;
    for (int i = 0; i < 3; i++) {
        TRY(attribute_index(file, attributes, names[i], &entries[0], &entries[i]));
        uint32_t found = document_property(file, parser->part, group, entries[i]);
        parser->has_stray_looks |= found == BURIN_NONE;
        if (found == BURIN_NONE)
            continue;
        TRY(pad_looks(parser, parser->corners.count));
        parser->corner_looks.items[parser->corners.count - 3 + (size_t)i] = found;
    }
    return BURIN_OK;
}

static burin_status add_triangle(part_parser *parser, const char **attributes) {
    static const char *const names[] = {"v1", "v2", "v3"};
    reader *model = parser->file->model;
    for (int i = 0; i < 3; i++) {
        uint32_t corner;
        TRY(attribute_index(parser->file, attributes, names[i], NULL, &corner));
        if (corner >= parser->points.count)
            return FAIL(model->context, BURIN_ERROR_FORMAT,
                        "a triangle names vertex %u, but its mesh has only %zu", corner,
                        parser->points.count);
        TRY(ARRAY_PUSH(model->context, &parser->corners, corner));
    }
    TRY(reader_check_triangles(model, parser->corners.count / 3));
    return add_looks(parser, attributes);
}

/* The twelve numbers are the rows of a matrix that points multiply from the left. */
static burin_status parse_transform(const document *file, const char *text,
                                    burin_transform *transform) {
    *transform = transform_identity();
    span rest = span_of(text);
    if (text_is_done(&rest))
        return BURIN_OK;
    int count = 0;
    while (count < 12 &&
           number_take(&rest, &file->model->numbers, &transform->m[count % 3][count / 3]))
        count++;
    if (count == 12 && text_is_done(&rest))
        return BURIN_OK;
    return FAIL(file->model->context, BURIN_ERROR_FORMAT, "a transform is not twelve numbers");
}

static burin_status parse_reference(const part_parser *parser, const char **attributes,
                                    reference *made) {
    const document *file = parser->file;
    const char *path = xml_text(attributes, "path");
    made->part = *path ? package_find(file->archive, path) : parser->part;
    if (made->part == BURIN_NONE)
        return FAIL(file->model->context, BURIN_ERROR_FORMAT, "the archive has no part %s", path);
    TRY(attribute_index(file, attributes, "objectid", NULL, &made->id));
    return parse_transform(file, xml_text(attributes, "transform"), &made->transform);
}

static burin_status start_in_object(part_parser *parser, const char *element,
                                    const char **attributes) {
    if (strcmp(element, "triangle") == 0)
        return is_helper(parser, false, parser->triangles_seen++)
                   ? BURIN_OK
                   : add_triangle(parser, attributes);
    if (strcmp(element, "vertex") == 0)
        return add_vertex(parser, attributes);
    parser->file->model->skipped += strcmp(element, "beam") == 0;
    if (strcmp(element, "component") != 0)
        return BURIN_OK;
    reference component;
    TRY(parse_reference(parser, attributes, &component));
    if (is_helper(parser, true, component.id))
        return BURIN_OK;
    open_object(parser)->count++;
    return ARRAY_PUSH(parser->file->model->context, &parser->file->components, component);
}

static burin_status start_element(void *user, const char *element, const char **attributes) {
    part_parser *parser = user;
    if (parser->is_in_object)
        return start_in_object(parser, element, attributes);
    if (strcmp(element, "object") == 0)
        return start_object(parser, attributes);
    if (strcmp(element, "model") == 0)
        return start_model(parser, attributes);
    if (strcmp(element, "item") != 0 || !parser->is_root)
        return group_start(&parser->group, element, attributes);
    reference item;
    TRY(parse_reference(parser, attributes, &item));
    return ARRAY_PUSH(parser->file->model->context, &parser->file->items, item);
}

static burin_status attach_looks(part_parser *parser, burin_mesh_data *data) {
    const document *file = parser->file;
    const property *properties = file->properties.items;
    TRY(pad_looks(parser, parser->corners.count));
    const uint32_t *indices = parser->corner_looks.items;
    data->colors = (burin_attribute){
        {&properties->color, file->properties.count, sizeof *properties, BURIN_UINT8},
        indices,
        BURIN_PER_CORNER};
    TRY(ARRAY_RESERVE(file->model->context, &parser->face_materials, data->face_count));
    bool has_textures = false;
    for (size_t face = 0; face < data->face_count; face++) {
        uint32_t first = indices[3 * face];
        parser->face_materials.items[face] =
            first == BURIN_NONE ? first : properties[first].material;
        has_textures |= parser->face_materials.items[face] != BURIN_NONE;
    }
    if (!has_textures)
        return BURIN_OK;
    data->uvs = (burin_attribute){
        {properties->uv, file->properties.count, sizeof *properties, BURIN_FLOAT32},
        indices,
        BURIN_PER_CORNER};
    data->materials = file->materials.items;
    data->material_count = file->materials.count;
    data->face_materials = parser->face_materials.items;
    return BURIN_OK;
}

static burin_status end_element(void *user, const char *element) {
    part_parser *parser = user;
    if (!parser->is_in_object || strcmp(element, "object") != 0)
        return BURIN_OK;
    parser->is_in_object = false;
    if (parser->corners.count == 0)
        return BURIN_OK;
    reader *model = parser->file->model;
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){parser->points.items, parser->points.count, 0, BURIN_FLOAT64};
    data.precision =
        number_style_precision(&model->numbers, parser->points.items, parser->points.count);
    data.face_count = parser->corners.count / 3;
    data.corners = parser->corners.items;
    if (parser->corner_looks.count > 0)
        TRY(attach_looks(parser, &data));
    return reader_make_mesh(model, &data, &open_object(parser)->mesh);
}

burin_status document_parse(document *file, uint32_t part, bool is_root) {
    part_parser parser = {file, part, is_root, .group = {file, part, .material = BURIN_NONE}};
    burin_status status = package_parse(file->archive, part,
                                        (xml_handler){start_element, end_element, .user = &parser});
    if (status == BURIN_OK && parser.has_stray_looks)
        source_warn(&file->model->file, NULL, "triangles name colours that the file does not have");
    ARRAY_FREE(&parser.points);
    ARRAY_FREE(&parser.corners);
    ARRAY_FREE(&parser.corner_looks);
    ARRAY_FREE(&parser.face_materials);
    return status;
}
