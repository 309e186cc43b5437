#include "read/amf/document.h"

#include "base/color.h"
#include "read/archive/xml.h"

/* Elements are gathered here, and join the document at their end. */
typedef struct amf_parser {
    amf_document *file;
    burin_context *context;
    byte_array text; /* since the last tag */
    size_t first_point, setting;
    bool has_root, has_textures, has_curves, has_formulas;
    amf_item item;
    amf_volume volume;
    amf_triangle triangle;
    amf_instance instance;
    double point[3], channels[4];
    amf_color point_color, *painted;
} amf_parser;

static burin_status keep_text(amf_parser *parser, const char *text, size_t *offset) {
    byte_array *texts = &parser->file->texts;
    *offset = texts->count;
    TRY(bytes_append(parser->context, texts, text_trimmed(span_of(text))));
    return ARRAY_PUSH(parser->context, texts, '\0');
}

static burin_status start_root(amf_parser *parser, span element, const char **attributes) {
    parser->has_root = true;
    if (!text_is(element, "amf"))
        return FAIL(parser->context, BURIN_ERROR_FORMAT, "expected <amf>, found <%.*s>",
                    QUOTE(element));
    reader_set_unit(parser->file->model, xml_text(attributes, "unit"));
    return keep_text(parser, "", &parser->setting);
}

static burin_status start_item(amf_parser *parser, amf_kind kind, const char **attributes) {
    const amf_document *file = parser->file;
    parser->item =
        (amf_item){kind, .first = kind == AMF_OBJECT ? file->volumes.count : file->instances.count};
    parser->first_point = file->points.count;
    parser->painted = &parser->item.color;
    return keep_text(parser, xml_text(attributes, "id"), &parser->item.id);
}

static void start_leaf(amf_parser *parser, span element) {
    if (text_is(element, "vertex")) {
        parser->point[0] = parser->point[1] = parser->point[2] = 0;
        parser->point_color = (amf_color){0};
        parser->painted = &parser->point_color;
    } else if (text_is(element, "triangle")) {
        parser->triangle = (amf_triangle){.corners = {BURIN_NONE, BURIN_NONE, BURIN_NONE}};
        parser->painted = &parser->triangle.color;
    } else if (text_is_among(element, "color colour")) {
        memcpy(parser->channels, (double[]){0, 0, 0, 1}, sizeof parser->channels);
    }
    parser->has_textures |= text_is_among(element, "texmap map");
    parser->has_curves |= text_is_among(element, "normal edge");
}

static burin_status start_element(void *user, const char *name, const char **attributes) {
    amf_parser *parser = user;
    span element = span_of(name);
    parser->text.count = 0;
    if (!parser->has_root)
        return start_root(parser, element, attributes);
    if (text_is_among(element, "object constellation material"))
        return start_item(parser,
                          text_is(element, "object")     ? AMF_OBJECT
                          : text_is(element, "material") ? AMF_MATERIAL
                                                         : AMF_CONSTELLATION,
                          attributes);
    if (text_is(element, "volume")) {
        parser->volume = (amf_volume){.first = parser->file->triangles.count};
        parser->painted = &parser->volume.color;
        return keep_text(parser, xml_text(attributes, "materialid"), &parser->volume.material);
    }
    if (text_is(element, "instance")) {
        parser->instance = (amf_instance){.scale = {1, 1, 1}, .mirror = {1, 1, 1}, .size = 1};
        return keep_text(parser, xml_text(attributes, "objectid"), &parser->instance.id);
    }
    if (text_is(element, "metadata"))
        return keep_text(parser, xml_text(attributes, "type"), &parser->setting);
    start_leaf(parser, element);
    return BURIN_OK;
}

static burin_status add_text(void *user, span piece) {
    amf_parser *parser = user;
    return bytes_append(parser->context, &parser->text, piece);
}

static span text_of(const amf_parser *parser) {
    const byte_array *text = &parser->text;
    return text->count ? text_trimmed((span){text->items, text->items + text->count}) : span_of("");
}

static burin_status read_number(amf_parser *parser, number_taker *take, double *value) {
    span text = text_of(parser);
    if (take(&text, &parser->file->model->numbers, value) && span_is_empty(text))
        return BURIN_OK;
    return FAIL(parser->context, BURIN_ERROR_FORMAT, "\"%.*s\" is not a number",
                QUOTE(text_of(parser)));
}

static burin_status read_corner(amf_parser *parser, uint32_t *corner) {
    size_t count = parser->file->points.count - parser->first_point;
    double number;
    TRY(read_number(parser, number_take, &number));
    if (!as_index(number, count, corner))
        return FAIL(parser->context, BURIN_ERROR_FORMAT,
                    "a triangle names vertex %.*s, but its mesh has only %zu",
                    QUOTE(text_of(parser)), count);
    *corner += (uint32_t)parser->first_point;
    return BURIN_OK;
}

/* Where the number of an instance's element goes; NULL for other elements. */
static double *placement_field(amf_instance *instance, span element) {
    const struct {
        const char *prefix;
        double *values;
    } fields[] = {{"delta", instance->shift},
                  {"r", instance->angles},
                  {"scale", instance->scale},
                  {"mirror", instance->mirror}};
    instance->is_from_slicer |= span_starts(element, "scale");
    if (text_is(element, "scale"))
        return &instance->size;
    int axis = element.end[-1] - 'x';
    element.end--;
    for (size_t i = 0; i < COUNT_OF(fields) && axis >= 0 && axis < 3; i++)
        if (text_is(element, fields[i].prefix))
            return &fields[i].values[axis];
    return NULL;
}

static burin_status end_value(amf_parser *parser, span element) {
    static const char channels[] = "rgba";
    char last = element.end[-1];
    if (text_is_among(element, "x y z"))
        return read_number(parser, number_take_coordinate, &parser->point[lower_case(last) - 'x']);
    if (text_is_among(element, "v1 v2 v3"))
        return read_corner(parser, &parser->triangle.corners[last - '1']);
    if (span_size(element) == 1 && strchr(channels, last)) {
        double *channel = &parser->channels[strchr(channels, last) - channels];
        if (read_number(parser, number_take, channel) != BURIN_OK)
            *channel = NAN;
        return BURIN_OK;
    }
    double *field = placement_field(&parser->instance, element);
    return field ? read_number(parser, number_take, field) : BURIN_OK;
}

/* A channel may be a formula of position. */
static void end_color(amf_parser *parser) {
    const double *channels = parser->channels;
    if (isnan(channels[0] + channels[1] + channels[2] + channels[3]))
        parser->has_formulas = true;
    else if (parser->painted)
        *parser->painted = (amf_color){{byte_from_unit(channels[0]), byte_from_unit(channels[1]),
                                        byte_from_unit(channels[2]), byte_from_unit(channels[3])},
                                       true};
}

static burin_status end_vertex(amf_parser *parser) {
    amf_document *file = parser->file;
    parser->painted = &parser->item.color;
    TRY(ARRAY_PUSH(parser->context, &file->point_colors, parser->point_color));
    return ARRAY_PUSH(parser->context, &file->points,
                      (vec3){parser->point[0], parser->point[1], parser->point[2]});
}

static burin_status end_triangle(amf_parser *parser) {
    amf_document *file = parser->file;
    parser->painted = &parser->volume.color;
    for (int i = 0; i < 3; i++)
        if (parser->triangle.corners[i] == BURIN_NONE)
            return FAIL(parser->context, BURIN_ERROR_FORMAT, "a triangle has no <v%d>", i + 1);
    TRY(reader_check_triangles(file->model, file->triangles.count + 1));
    return ARRAY_PUSH(parser->context, &file->triangles, parser->triangle);
}

static burin_status end_volume(amf_parser *parser) {
    parser->painted = &parser->item.color;
    parser->volume.count = parser->file->triangles.count - parser->volume.first;
    return ARRAY_PUSH(parser->context, &parser->file->volumes, parser->volume);
}

static burin_status end_item(amf_parser *parser) {
    amf_document *file = parser->file;
    amf_item *item = &parser->item;
    item->count =
        (item->kind == AMF_OBJECT ? file->volumes.count : file->instances.count) - item->first;
    return ARRAY_PUSH(parser->context, &file->items, *item);
}

static void end_metadata(amf_parser *parser) {
    span key = span_of(parser->file->texts.items + parser->setting);
    if (span_starts(key, "slic3r."))
        parser->volume.is_helper |=
            marks_slicer_helper((span){key.at + strlen("slic3r."), key.end}, text_of(parser));
}

static burin_status end_element(void *user, const char *name) {
    amf_parser *parser = user;
    span element = span_of(name);
    if (text_is(element, "vertex"))
        return end_vertex(parser);
    if (text_is(element, "triangle"))
        return end_triangle(parser);
    if (text_is(element, "volume"))
        return end_volume(parser);
    if (text_is(element, "instance"))
        return ARRAY_PUSH(parser->context, &parser->file->instances, parser->instance);
    if (text_is_among(element, "object constellation material"))
        return end_item(parser);
    if (text_is_among(element, "color colour"))
        end_color(parser);
    if (text_is(element, "metadata"))
        end_metadata(parser);
    return span_is_empty(element) ? BURIN_OK : end_value(parser, element);
}

burin_status amf_parse(amf_document *file) {
    const source *text = &file->model->file;
    amf_parser parser = {.file = file, .context = text->context};
    burin_status status =
        xml_parse_model(file->model, (xml_handler){start_element, end_element, &parser, add_text});
    ARRAY_FREE(&parser.text);
    TRY(status);
    if (parser.has_textures)
        source_warn(text, NULL, "the textures of an AMF file are not drawn");
    if (parser.has_formulas)
        source_warn(text, NULL, "ignored colours that are formulas");
    if (parser.has_curves)
        source_warn(text, NULL, "curved triangles are drawn flat");
    return BURIN_OK;
}

void amf_free(amf_document *file) {
    for (size_t i = 0; i < file->volumes.count; i++)
        burin_mesh_release(file->volumes.items[i].mesh);
    ARRAY_FREE(&file->texts);
    ARRAY_FREE(&file->points);
    ARRAY_FREE(&file->point_colors);
    ARRAY_FREE(&file->triangles);
    ARRAY_FREE(&file->volumes);
    ARRAY_FREE(&file->instances);
    ARRAY_FREE(&file->items);
}
