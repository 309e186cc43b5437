#include "read/dxf/document.h"

#include "read/placing.h"

enum { THICKNESS = 39, INVISIBLE = 60, PAPER_SPACE = 67, FLAGS = 70, IS_EXTERNAL = 4 };
enum { SCALES = 41, SPACINGS = 44, ROTATION = 50, COLUMNS = 70, ROWS = 71 };

static burin_status read_unit(reader *model, span tags) {
    static const double millimetres[] = {0,
                                         25.4,
                                         304.8,
                                         1609344,
                                         1,
                                         10,
                                         1000,
                                         1e6,
                                         25.4e-6,
                                         0.0254,
                                         914.4,
                                         1e-7,
                                         1e-6,
                                         1e-3,
                                         100,
                                         1e4,
                                         1e5,
                                         1e12,
                                         1.495978707e14,
                                         9.4607304725808e18,
                                         3.0856775814914e19,
                                         1200000.0 / 3937,
                                         100000.0 / 3937,
                                         3600000.0 / 3937,
                                         6336000000.0 / 3937};
    for (dxf_tag tag, last = {0, span_of("")}; !span_is_empty(tags); last = tag) {
        TRY(dxf_take_tag(model, &tags, &tag));
        int64_t code;
        if (text_is(last.value, "$INSUNITS") &&
            number_take_digits(&(span){tag.value.at, tag.value.end}, &code) && code >= 0 &&
            code < (int64_t)COUNT_OF(millimetres))
            burin_scene_set_unit(model->scene, millimetres[code]);
    }
    return BURIN_OK;
}

static dxf_insert insert_of(const dxf_entity *entity) {
    const double *numbers = entity->numbers;
    burin_transform own = dxf_object_frame(entity), turn = rotation_about(2, numbers[ROTATION]);
    burin_transform shift = scaled_and_moved((vec3){1, 1, 1}, dxf_point(entity, 0));
    burin_transform in_plane = transform_compose(&shift, &turn);
    return (dxf_insert){.block_name = entity->name,
                        .frame = transform_compose(&own, &in_plane),
                        .scale = {numbers[SCALES], numbers[SCALES + 1], numbers[SCALES + 2]},
                        .spacing = {numbers[SPACINGS], numbers[SPACINGS + 1]},
                        .columns = (uint32_t)greater(dxf_integer(entity, COLUMNS), 1),
                        .rows = (uint32_t)greater(dxf_integer(entity, ROWS), 1)};
}

static void count_undrawn(dxf_block *block, const dxf_entity *entity, bool has_faces) {
    if (text_is_among(entity->type,
                      "3DSOLID BODY REGION SURFACE EXTRUDEDSURFACE LOFTEDSURFACE REVOLVEDSURFACE "
                      "SWEPTSURFACE PLANESURFACE NURBSURFACE ACAD_PROXY_ENTITY"))
        block->solids++;
    else if (entity->numbers[THICKNESS] != 0)
        block->walls++;
    else if (!has_faces && !text_is_among(entity->type, "SEQEND ATTRIB ATTDEF VIEWPORT LIGHT"))
        block->lines++;
}

static burin_status read_shape(dxf_document *file, const dxf_entity *entity, span *rest,
                               dxf_block *block) {
    burin_context *context = file->model->context;
    dxf_shape shape = {.layer_name = entity->layer,
                       .color = dxf_color_of(entity),
                       .first_point = file->points.count,
                       .first_face = file->faces.count,
                       .first_corner = file->corners.count,
                       .insert = BURIN_NONE};
    TRY(dxf_read_surface(file, entity, rest));
    shape.point_count = file->points.count - shape.first_point;
    shape.face_count = file->faces.count - shape.first_face;
    if (entity->numbers[INVISIBLE] != 0 || entity->numbers[PAPER_SPACE] != 0)
        return BURIN_OK;
    if (text_is(entity->type, "INSERT")) {
        shape.insert = (uint32_t)file->inserts.count;
        TRY(ARRAY_PUSH(context, &file->inserts, insert_of(entity)));
    } else {
        count_undrawn(block, entity, shape.face_count > 0);
        if (shape.face_count == 0)
            return BURIN_OK;
    }
    block->count++;
    dxf_shapes *shapes = block == &file->model_space ? &file->model_shapes : &file->block_shapes;
    TRY(ARRAY_PUSH(context, &file->layers,
                   (dxf_layer){entity->layer, DXF_BY_LAYER, false, BURIN_NONE}));
    return ARRAY_PUSH(context, shapes, shape);
}

static burin_status read_in_blocks(dxf_document *file, const dxf_entity *entity, span *rest) {
    if (text_is(entity->type, "BLOCK"))
        return ARRAY_PUSH(file->model->context, &file->blocks,
                          (dxf_block){entity->name, dxf_point(entity, 0), file->block_shapes.count,
                                      .is_external = dxf_integer(entity, FLAGS) & IS_EXTERNAL});
    if (file->blocks.count == 0 || text_is(entity->type, "ENDBLK"))
        return BURIN_OK;
    return read_shape(file, entity, rest, &file->blocks.items[file->blocks.count - 1]);
}

static burin_status read_entity(dxf_document *file, span section, const dxf_entity *entity,
                                span *rest) {
    if (text_is(entity->type, "SECTION"))
        return text_is(section, "HEADER") ? read_unit(file->model, entity->tags) : BURIN_OK;
    if (text_is(section, "TABLES") && text_is(entity->type, "LAYER"))
        return ARRAY_PUSH(file->model->context, &file->layers,
                          (dxf_layer){entity->name, dxf_color_of(entity), true, BURIN_NONE});
    if (text_is(section, "BLOCKS"))
        return read_in_blocks(file, entity, rest);
    return text_is(section, "ENTITIES") ? read_shape(file, entity, rest, &file->model_space)
                                        : BURIN_OK;
}

burin_status dxf_parse(dxf_document *file) {
    span section = span_of(""), rest = file->model->file.bytes;
    text_skip_gaps(&rest);
    for (;;) {
        dxf_entity entity;
        TRY(context_poll(file->model->context));
        TRY(dxf_take_entity(file->model, &rest, &entity));
        if (text_is(entity.type, "EOF"))
            return BURIN_OK;
        if (text_is_among(entity.type, "SECTION ENDSEC"))
            section = entity.name;
        TRY(read_entity(file, section, &entity, &rest));
    }
}

void dxf_free(dxf_document *file) {
    ARRAY_FREE(&file->points);
    ARRAY_FREE(&file->corners);
    ARRAY_FREE(&file->faces);
    ARRAY_FREE(&file->model_shapes);
    ARRAY_FREE(&file->block_shapes);
    ARRAY_FREE(&file->inserts);
    ARRAY_FREE(&file->blocks);
    ARRAY_FREE(&file->layers);
}
