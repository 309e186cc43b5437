/* IFC: shapes from IfcConvert or, failing that, from Assimp; names, unit and storeys from the text.
 */
#include "read/formats.h"
#include "read/ifc/building.h"
#include "read/ifc/convert.h"
#include "read/ifc/names.h"
#include "read/placing.h"
#include "scene/scene.h"

#include <stdio.h>

#define ADVICE "install IfcOpenShell's IfcConvert (conda-forge has it as ifcopenshell) on the PATH"

typedef struct ifc_file {
    reader *model;
    ifc_entities entities;
    ifc_shapes shapes;
    bool *is_drawn; /* by entity */
} ifc_file;

static const ifc_entity *element_of(const ifc_file *file, const burin_object *object) {
    char reference[32] = "";
    if (span_starts(span_of(object->name), IFC_OBJECT_PREFIX))
        (void)snprintf(reference, sizeof reference, "#%s",
                       object->name + strlen(IFC_OBJECT_PREFIX));
    return ifc_follow(&file->entities, span_of(reference));
}

static burin_status place_element(ifc_file *file, const burin_object *object) {
    reader *model = file->model;
    const ifc_entity *element = element_of(file, object);
    if (span_is_empty(element->type))
        return REFUSE(
            &model->file, BURIN_ERROR_UNSUPPORTED,
            "this IfcConvert names an element \"%.100s\", not by its number; install a newer one",
            object->name);
    file->is_drawn[element - file->entities.all.items] = true;
    const double metre = 1000, scale = metre / burin_scene_unit(model->scene);
    burin_transform from_metres = scaled_and_moved((vec3){scale, scale, scale}, (vec3){0});
    ifc_name name = ifc_element_name(element);
    size_t index = burin_scene_object_count(model->scene);
    TRY(reader_place(model, object->mesh, span_of(name.text), &from_metres));
    /* Assimp calls all such shapes by this one name, and scripts may select them by it. */
    if (index < burin_scene_object_count(model->scene) && ifc_is_mapped(&file->entities, element))
        TRY(scene_set_alias(model->context, model->scene, index, "IfcMappedItem"));
    return BURIN_OK;
}

static void warn_of_losses(const ifc_file *file) {
    const ifc_entity *all = file->entities.all.items, *first = NULL;
    size_t lost = 0;
    for (size_t i = 0; i < file->entities.all.count; i++)
        if (!file->is_drawn[i] && ifc_has_body(&file->entities, &all[i]) && lost++ == 0)
            first = &all[i];
    if (first) {
        ifc_name name = ifc_element_name(first);
        source_warn(&file->model->file, NULL,
                    "left out %zu elements that IfcConvert made no shape of, such as %.200s", lost,
                    name.text);
    } else if (*file->shapes.complaint) {
        source_warn(&file->model->file, NULL, "some shapes may be incomplete; IfcConvert says: %s",
                    file->shapes.complaint);
    }
}

static burin_status read_converted(ifc_file *file, const char *program) {
    reader *model = file->model;
    TRY(ifc_convert(model, program, &file->shapes));
    TRY(ALLOCATE_ZEROED(model->context, file->is_drawn, file->entities.all.count));
    burin_scene_set_unit(model->scene, ifc_unit(&file->entities));
    for (size_t i = 0; i < burin_scene_object_count(file->shapes.scene); i++)
        TRY(place_element(file, burin_scene_object(file->shapes.scene, i)));
    warn_of_losses(file);
    return BURIN_OK;
}

static burin_status read_without_converter(const ifc_file *file) {
    reader *model = file->model;
    span schema = file->entities.schema;
    if (!text_is(span_head(schema, strlen("IFC2X")), "IFC2X"))
        return REFUSE(&model->file, BURIN_ERROR_UNSUPPORTED, "to read the schema \"%.*s\", " ADVICE,
                      QUOTE(schema));
    source_warn(
        &model->file, NULL,
        "the model may be incomplete, with openings not cut and elements left out; " ADVICE);
    return assimp_read(model, span_of("ifc"));
}

static burin_status read_file(ifc_file *file) {
    TRY(source_decode_marked(&file->model->file));
    TRY(ifc_index(&file->model->file, &file->entities));
    TRY(ifc_add_storeys(file->model, &file->entities));
    char program[PATH_MAX];
    return ifc_find_converter(file->model, program) ? read_converted(file, program)
                                                    : read_without_converter(file);
}

burin_status ifc_read(reader *model) {
    ifc_file file = {.model = model};
    burin_status status = read_file(&file);
    ARRAY_FREE(&file.entities.all);
    burin_scene_destroy(file.shapes.scene);
    memory_free(file.is_drawn);
    return status;
}
