/* Property groups and textures. Each entry of a group, whatever its kind, becomes one property. */
#include "read/3mf/document.h"
#include "read/image.h"

static const property plain = {{255, 255, 255, 255}, {0, 0}, BURIN_NONE};

static burin_wrap wrap_of(const char *style) {
    if (!style || strcmp(style, "wrap") == 0)
        return BURIN_WRAP_REPEAT;
    return strcmp(style, "mirror") == 0 ? BURIN_WRAP_MIRROR : BURIN_WRAP_CLAMP;
}

static burin_status load_image(document *file, const char *path, burin_texture **texture) {
    uint32_t part = package_find(file->archive, path);
    if (part == BURIN_NONE) {
        source_warn(&file->model->file, NULL, "texture \"%s\" is not in the archive", path);
        return BURIN_OK;
    }
    source image = {.context = file->model->context};
    TRY(package_load(file->archive, part, &image));
    burin_status status = image_decode(file->model, image.bytes, span_of(path), texture);
    source_close(&image);
    return status;
}

static burin_status add_texture(const group_parser *group, const char **attributes) {
    document *file = group->file;
    resource texture = {group->part, .kind = RESOURCE_TEXTURE, .first = file->materials.count};
    TRY(attribute_index(file, attributes, "id", NULL, &texture.id));
    burin_material material = burin_material_defaults();
    material.wrap_u = wrap_of(xml_attribute(attributes, "tilestyleu"));
    material.wrap_v = wrap_of(xml_attribute(attributes, "tilestylev"));
    TRY(load_image(file, xml_text(attributes, "path"), &material.texture));
    if (!material.texture)
        return BURIN_OK;
    TRY(ARRAY_PUSH(file->model->context, &file->materials, material));
    return document_add(file, texture);
}

/* Entry `place` of a list of whole numbers; 0 if the list is shorter. */
static uint32_t list_entry(const char *list, size_t place) {
    span rest = span_of(list);
    double value = 0;
    uint32_t entry = 0;
    for (size_t i = 0; i <= place; i++)
        if (!number_take(&rest, &(number_style){0}, &value))
            return 0;
    return as_index(value, BURIN_NONE, &entry) ? entry : 0;
}

/* Of layers the top one is shown, and of a mixture its first material. */
static void choose_constituent(group_parser *group, const char **attributes) {
    const char *layers = xml_text(attributes, "pids");
    span rest = span_of(layers);
    (void)text_take_word(&rest);
    for (group->layer = 0; !span_is_empty(text_take_word(&rest));)
        group->layer++;
    group->shown_group = list_entry(*layers ? layers : xml_text(attributes, "matid"), group->layer);
    group->shown_entry = list_entry(xml_text(attributes, "matindices"), 0);
    if (!group->has_warned)
        source_warn(&group->file->model->file, NULL,
                    "layered and mixed materials are drawn as one of their constituents");
    group->has_warned = true;
}

static burin_status add_group(group_parser *group, const char **attributes) {
    document *file = group->file;
    resource made = {group->part, .kind = RESOURCE_GROUP, .first = file->properties.count};
    TRY(attribute_index(file, attributes, "id", NULL, &made.id));
    uint32_t texture_id = list_entry(xml_text(attributes, "texid"), 0);
    const resource *texture = document_find(file, group->part, texture_id, RESOURCE_TEXTURE);
    group->material = texture ? (uint32_t)texture->first : BURIN_NONE;
    return document_add(file, made);
}

static burin_status add_property(const group_parser *group, property entry) {
    document *file = group->file;
    if (file->resources.count == 0)
        return BURIN_OK;
    resource *latest = &file->resources.items[file->resources.count - 1];
    if (latest->kind != RESOURCE_GROUP)
        return BURIN_OK;
    latest->count++;
    return ARRAY_PUSH(file->model->context, &file->properties, entry);
}

/* #RRGGBB, and perhaps an alpha, which tells how a printer layers colours. */
static burin_status add_color(const group_parser *group, const char *text) {
    span digits = text_trimmed(span_of(text));
    uint8_t channels[3];
    digits.at += span_starts(digits, "#");
    for (int i = 0; i < 3; i++, digits.at += 2) {
        if (span_size(digits) < 2 || hex_byte(digits.at) < 0)
            return FAIL(group->file->model->context, BURIN_ERROR_FORMAT,
                        "\"%.100s\" is not a colour such as #FF8000", text);
        channels[i] = (uint8_t)hex_byte(digits.at);
    }
    property entry = plain;
    entry.color = (burin_color){channels[0], channels[1], channels[2], UINT8_MAX};
    return add_property(group, entry);
}

static burin_status add_uv(const group_parser *group, const char **attributes) {
    double u, v;
    TRY(attribute_number(group->file, attributes, "u", number_take, &u));
    TRY(attribute_number(group->file, attributes, "v", number_take, &v));
    return add_property(group, (property){plain.color, {(float)u, (float)v}, group->material});
}

static burin_status add_constituent(const group_parser *group, uint32_t entry) {
    uint32_t shown = document_property(group->file, group->part, group->shown_group, entry);
    return add_property(group, shown == BURIN_NONE ? plain : group->file->properties.items[shown]);
}

burin_status group_start(group_parser *group, const char *element, const char **attributes) {
    if (strcmp(element, "tex2coord") == 0)
        return add_uv(group, attributes);
    if (strcmp(element, "color") == 0)
        return add_color(group, xml_text(attributes, "color"));
    if (strcmp(element, "base") == 0) {
        const char *color = xml_attribute(attributes, "displaycolor");
        return color ? add_color(group, color) : add_property(group, plain);
    }
    if (strcmp(element, "multi") == 0)
        return add_constituent(group, list_entry(xml_text(attributes, "pindices"), group->layer));
    if (strcmp(element, "composite") == 0)
        return add_constituent(group, group->shown_entry);
    if (strcmp(element, "texture2d") == 0)
        return add_texture(group, attributes);
    if (text_is_among(span_of(element), "multiproperties compositematerials"))
        choose_constituent(group, attributes);
    else if (!text_is_among(span_of(element), "basematerials colorgroup texture2dgroup"))
        return BURIN_OK;
    return add_group(group, attributes);
}
