#include "read/obj/mtl.h"

#include "base/color.h"
#include "read/finish.h"
#include "read/image.h"

#include <stdlib.h>

/* Takes up to three numbers, and leaves the rest of `values` as they are. */
static int take_numbers(span *line, number_style *style, double values[3]) {
    int count = 0;
    while (count < 3 && number_take(line, style, &values[count]))
        count++;
    return count;
}

/* Options come first, then a file name that may hold spaces. */
static mtl_map parse_map(span line, number_style *style) {
    mtl_map map = {.scale = {1, 1}};
    for (;;) {
        span rest = line, option = text_take_word(&rest);
        double values[3] = {0, text_is(option, "-s"), 0};
        if (text_is_among(option, "-s -o -t -mm -bm -boost -texres"))
            (void)take_numbers(&rest, style, values);
        else if (text_is(option, "-clamp"))
            map.is_clamped = text_is(text_take_word(&rest), "on");
        else if (text_is_among(option, "-blendu -blendv -cc -imfchan -type -colorspace"))
            (void)text_take_word(&rest);
        else
            break;
        if (text_is(option, "-s"))
            map.scale = (vec2){values[0], values[1]};
        if (text_is(option, "-o"))
            map.offset = (vec2){values[0], values[1]};
        line = rest;
    }
    map.file = text_name(line);
    return map;
}

/* One number stands for all three. */
static bool parse_color(span line, number_style *style, vec3 *color) {
    double values[3];
    int count = take_numbers(&line, style, values);
    if (count == 1 || count == 3)
        *color = (vec3){values[0], values[count / 2], values[count - 1]};
    return count == 1 || count == 3;
}

static bool parse_number(span line, number_style *style, double *number) {
    double value;
    if (!number_take(&line, style, &value) || isnan(value))
        return false;
    *number = value;
    return true;
}

static bool parse_finish(mtl_finish *finish, span keyword, span line, number_style *style) {
    const struct {
        const char *keyword;
        vec3 *color;
        double *number;
        mtl_map *map;
    } fields[] = {
        {"Ka", .color = &finish->ambient},          {"Ks", .color = &finish->specular},
        {"Ke", .color = &finish->emission},         {"Ns", .number = &finish->shininess},
        {"Pr", .number = &finish->roughness},       {"Pm", .number = &finish->metalness},
        {"illum", .number = &finish->illumination}, {"map_Ke", .map = &finish->emission_map},
        {"map_Pr", .map = &finish->roughness_map},  {"map_Pm", .map = &finish->metalness_map}};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (!text_is(keyword, fields[i].keyword))
            continue;
        if (fields[i].color)
            return parse_color(line, style, fields[i].color);
        if (fields[i].number)
            return parse_number(line, style, fields[i].number);
        if (fields[i].map)
            *fields[i].map = parse_map(line, style);
    }
    return true;
}

static bool parse_opacity(mtl_material *material, span keyword, span line, number_style *style) {
    if (text_is(text_peek_word(line), "-halo"))
        (void)text_take_word(&line);
    vec3 given;
    if (!parse_color(line, style, &given))
        return false;
    if (text_is(keyword, "d")) {
        material->opacity = given.x;
        material->has_dissolve = true;
    } else if (!material->has_dissolve) {
        material->opacity = 1 - given.x;
    }
    return true;
}

/* False if the statement is one that matters here and cannot be read. */
static bool parse_property(mtl_material *material, span keyword, span line, number_style *style) {
    if (text_is_among(keyword, "d Tr"))
        return parse_opacity(material, keyword, line, style);
    if (text_is(keyword, "Kd")) {
        bool is_read = parse_color(line, style, &material->color);
        material->has_color |= is_read;
        return is_read;
    }
    if (text_is(keyword, "map_Kd"))
        material->color_map = parse_map(line, style);
    if (text_is(keyword, "map_d"))
        material->alpha_map = parse_map(line, style);
    return parse_finish(&material->finish, keyword, line, style);
}

/* Blender writes linear light. Before 2.5, when it did not, it signed as "Blender3D". */
static bool is_from_blender(span text) { return span_starts(text, "# Blender "); }

static burin_status parse_file(mtl_library *library, mtl_file *file) {
    source *text = &file->text;
    TRY(source_decode_text(text));
    number_style style = {0};
    mtl_material *material = NULL;
    span unread = {0};
    for (span rest = text->bytes; !span_is_empty(rest);) {
        span line = text_take_statement(&rest, text->newline), keyword = text_take_word(&line);
        if (text_is(keyword, "newmtl")) {
            mtl_material fresh = {
                text_name(line),
                library->materials.count,
                file->found.path,
                .opacity = 1,
                .is_linear = is_from_blender(text->bytes),
                .color_map.scale = {1, 1},
                .finish = {
                    .shininess = NAN, .roughness = NAN, .metalness = NAN, .illumination = NAN}};
            TRY(ARRAY_PUSH(text->context, &library->materials, fresh));
            material = &library->materials.items[fresh.order];
        } else if (material && !parse_property(material, keyword, line, &style) && !unread.at) {
            unread = keyword;
        }
    }
    if (unread.at)
        source_warn(text, unread.at, "ignored \"%.*s\", which is not %s", QUOTE(unread),
                    text_is_among(unread, "Ka Kd Ks Ke") ? "one or three numbers" : "a number");
    number_style_warn(&style, text);
    return BURIN_OK;
}

static burin_status load_found(reader *model, mtl_library *library, asset *found) {
    for (const mtl_file *file = library->files; file; file = file->next)
        if (strcmp(file->found.path, found->path) == 0)
            return BURIN_OK;
    mtl_file *file;
    TRY(ALLOCATE(model->context, file, 1));
    *file = (mtl_file){.found = *found, .next = library->files};
    library->files = file;
    TRY(asset_load(model, &file->found, &file->text));
    found->problem = file->found.problem;
    return found->problem ? BURIN_OK : parse_file(library, file);
}

static burin_status load_one(reader *model, mtl_library *library, span name, const char **problem) {
    asset found;
    asset_find(model, NULL, name, &found);
    if (!found.problem)
        TRY(load_found(model, library, &found));
    *problem = found.problem;
    return BURIN_OK;
}

/* The format separates names by spaces, yet most exporters write one name with spaces in it. */
burin_status mtl_load(reader *model, mtl_library *library, span names) {
    const char *problem;
    TRY(load_one(model, library, names, &problem));
    for (span rest = names; problem && !span_is_empty(rest);) {
        const char *suffix = span_find(rest, ".mtl ");
        span name = text_name((span){rest.at, suffix ? suffix + strlen(".mtl") : rest.end});
        rest.at = suffix ? suffix + strlen(".mtl ") : rest.end;
        const char *own_problem = problem;
        if (span_size(name) < span_size(names))
            TRY(load_one(model, library, name, &own_problem));
        if (own_problem)
            source_warn(&model->file, NULL, "material file \"%.*s\" %s", QUOTE(name), own_problem);
        library->is_incomplete |= own_problem != NULL;
    }
    return BURIN_OK;
}

static int compare_names(const void *a, const void *b) {
    return text_compare(((const mtl_material *)a)->name, ((const mtl_material *)b)->name);
}

static int compare_definitions(const void *a, const void *b) {
    int by_name = compare_names(a, b);
    return by_name                                                               ? by_name
           : ((const mtl_material *)a)->order < ((const mtl_material *)b)->order ? 1
                                                                                 : -1;
}

static void keep_last_definitions(mtl_library *library) {
    mtl_material *items = library->materials.items;
    qsort(items, library->materials.count, sizeof *items, compare_definitions);
    size_t kept = 1;
    for (size_t i = 1; i < library->materials.count; i++)
        if (compare_names(&items[i], &items[kept - 1]) != 0)
            items[kept++] = items[i];
    library->materials.count = kept;
    library->is_sorted = true;
}

static burin_status load_map(reader *model, const mtl_material *material, const mtl_map *map,
                             burin_texture **texture) {
    *texture = NULL;
    return span_is_empty(map->file) ? BURIN_OK
                                    : image_load(model, material->referrer, map->file, texture);
}

/* Some exporters write bytes. */
static vec3 in_unit_range(vec3 color) {
    return vec3_largest(color) > 2 ? vec3_scale(color, 1.0 / UINT8_MAX) : color;
}

/* Models of illumination below 2 have no highlight. Blender has a scale of its own for Ns, and
 * writes a metal as one that reflects, with its metalness in Ka. */
static burin_status prepare_highlights(reader *model, mtl_material *material) {
    const mtl_finish *given = &material->finish;
    burin_material *made = &material->prepared;
    const bool is_blenders = material->is_linear;
    const double by_shininess = is_blenders
                                    ? share_or(1 - sqrt(given->shininess / 1000), 1)
                                    : roughness_from_shininess(given->shininess, given->specular);
    const bool reflects = is_blenders && (given->illumination == 3 || given->illumination == 6);
    made->roughness = share_or(given->roughness, given->illumination < 2 ? 1 : by_shininess);
    made->metalness = share_or(given->metalness, reflects ? share_or(given->ambient.x, 0) : 0);
    if (!reader_wants(model, BURIN_MAP_METAL_ROUGH))
        return BURIN_OK;
    burin_texture *roughness, *metalness;
    TRY(load_map(model, material, &given->roughness_map, &roughness));
    TRY(load_map(model, material, &given->metalness_map, &metalness));
    return image_apply_metal_rough(model, made, roughness, metalness);
}

static burin_status prepare_emission(reader *model, mtl_material *material) {
    const mtl_finish *given = &material->finish;
    const bool has_map = !span_is_empty(given->emission_map.file);
    vec3 color = material->is_linear ? given->emission : in_unit_range(given->emission);
    if (has_map && vec3_largest(color) == 0)
        color = (vec3){1, 1, 1};
    material_set_emission(&material->prepared, color, material->is_linear, 1);
    material->has_emission = material_glows(&material->prepared);
    burin_texture *map = NULL;
    if (reader_wants(model, BURIN_MAP_EMISSION))
        TRY(load_map(model, material, &given->emission_map, &map));
    if (has_map)
        material_set_emission_map(&material->prepared, map);
    return BURIN_OK;
}

static burin_status prepare(reader *model, mtl_material *material) {
    burin_material *made = &material->prepared;
    *made = burin_material_defaults();
    material->is_prepared = true;
    burin_texture *mask;
    TRY(load_map(model, material, &material->color_map, &made->texture));
    TRY(load_map(model, material, &material->alpha_map, &mask));
    TRY(prepare_highlights(model, material));
    TRY(prepare_emission(model, material));
    vec3 color = in_unit_range(material->color);
    if (material->is_linear)
        color =
            (vec3){srgb_from_linear(color.x), srgb_from_linear(color.y), srgb_from_linear(color.z)};
    /* Exporters write black where a map stands in for the colour. */
    if (!span_is_empty(material->color_map.file) && vec3_largest(color) == 0)
        material->has_color = false;
    if (material->has_color)
        made->color = (burin_color){byte_from_unit(color.x), byte_from_unit(color.y),
                                    byte_from_unit(color.z), UINT8_MAX};
    material_set_opacity(made, material->opacity);
    if (material->color_map.is_clamped)
        made->wrap_u = made->wrap_v = BURIN_WRAP_CLAMP;
    return image_apply_mask(model, made, mask);
}

/* Ns does not count: exporters write it for every material, even one that stands for none. */
static bool has_finish(const mtl_finish *given) {
    return given->roughness < 1 || given->metalness > 0 ||
           !span_is_empty(given->roughness_map.file) || !span_is_empty(given->metalness_map.file);
}

burin_status mtl_choose(reader *model, mtl_library *library, span name, uint32_t *index) {
    *index = BURIN_NONE;
    if (library->placeholder && text_is(name, library->placeholder))
        return BURIN_OK;
    mtl_material *material = NULL;
    if (library->materials.count > 0) {
        if (!library->is_sorted)
            keep_last_definitions(library);
        material = bsearch(&(mtl_material){.name = name}, library->materials.items,
                           library->materials.count, sizeof *material, compare_names);
    }
    if (!material) {
        if (library->files && !library->is_incomplete &&
            !text_is_among(name, "(null) None default"))
            source_warn(&model->file, name.at, "material \"%.*s\" is not defined", QUOTE(name));
        library->is_incomplete = true;
        return BURIN_OK;
    }
    if (!material->is_prepared)
        TRY(prepare(model, material));
    if (material->has_color || material->has_emission || material->prepared.texture ||
        material->prepared.alpha != BURIN_ALPHA_OPAQUE || has_finish(&material->finish))
        *index = (uint32_t)(material - library->materials.items);
    return BURIN_OK;
}

void mtl_free(mtl_library *library) {
    for (mtl_file *file = library->files, *next; file; file = next) {
        next = file->next;
        source_close(&file->text);
        memory_free(file);
    }
    ARRAY_FREE(&library->materials);
}
