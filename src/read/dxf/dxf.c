/* Spells out a DXF file's blocks, and makes an object of each layer. */
#include "read/dxf/links.h"
#include "read/formats.h"
#include "read/placing.h"
#include "scene/scene.h"

typedef struct layer_object {
    span name;
    ARRAY(vec3) points;
    index_array corners, face_sizes, color_indices;
    ARRAY(burin_color) colors;
} layer_object;

typedef struct builder {
    dxf_document file;
    ARRAY(layer_object) objects;
    double largest_scale; /* by which the file's rounding grows */
} builder;

/* What a block's shapes take from the INSERT that places them. */
typedef struct placement {
    burin_transform transform;
    dxf_color color, layer_color;
} placement;

static dxf_color layer_color_of(const dxf_shape *shape, const placement *outer) {
    return text_is(shape->layer_name, "0") && outer->layer_color != DXF_BY_LAYER
               ? outer->layer_color
               : shape->layer->color;
}

static dxf_color resolve(dxf_color color, const dxf_shape *shape, const placement *outer) {
    return color == DXF_BY_BLOCK   ? outer->color
           : color == DXF_BY_LAYER ? layer_color_of(shape, outer)
                                   : color;
}

static burin_status add_color(burin_context *context, layer_object *object, dxf_color color) {
    burin_color value;
    if (!dxf_color_value(color, &value))
        return ARRAY_PUSH(context, &object->color_indices, BURIN_NONE);
    TRY(ARRAY_PUSH(context, &object->color_indices, (uint32_t)object->colors.count));
    return ARRAY_PUSH(context, &object->colors, value);
}

static burin_status add_faces(const dxf_document *file, layer_object *object,
                              const dxf_shape *shape, const placement *outer) {
    burin_context *context = file->model->context;
    bool is_mirrored = transform_determinant(&outer->transform) < 0;
    for (size_t i = 0, first = shape->first_corner; i < shape->face_count; i++) {
        dxf_face face = file->faces.items[shape->first_face + i];
        for (size_t k = 0; k < face.size; k++) {
            uint32_t corner = file->corners.items[first + (is_mirrored ? face.size - 1 - k : k)];
            TRY(ARRAY_PUSH(context, &object->corners, (uint32_t)object->points.count + corner));
        }
        first += face.size;
        TRY(ARRAY_PUSH(context, &object->face_sizes, face.size));
        TRY(add_color(context, object, resolve(face.color, shape, outer)));
    }
    return BURIN_OK;
}

static burin_status place_surface(builder *build, const dxf_shape *shape, const placement *outer) {
    const dxf_document *file = &build->file;
    burin_context *context = file->model->context;
    if (shape->layer->object == BURIN_NONE) {
        shape->layer->object = (uint32_t)build->objects.count;
        TRY(ARRAY_PUSH(context, &build->objects, (layer_object){.name = shape->layer_name}));
    }
    layer_object *object = &build->objects.items[shape->layer->object];
    TRY(add_faces(file, object, shape, outer));
    /* Points that no face uses count toward no other limit. */
    if (shape->point_count > 4 * shape->face_count) {
        TRY(reader_check_unpacked(file->model, shape->point_count * sizeof(vec3)));
        file->model->unpacked += shape->point_count * sizeof(vec3);
    }
    for (size_t i = 0; i < shape->point_count; i++)
        TRY(ARRAY_PUSH(
            context, &object->points,
            transform_point(&outer->transform, file->points.items[shape->first_point + i])));
    return BURIN_OK;
}

static burin_status place_block(builder *build, const dxf_block *block, const placement *outer);

static burin_status place_insert(builder *build, const dxf_shape *shape, const placement *outer) {
    const dxf_insert *insert = &build->file.inserts.items[shape->insert];
    if (!insert->block)
        return BURIN_OK;
    placement inner = {.color = resolve(shape->color, shape, outer),
                       .layer_color = layer_color_of(shape, outer)};
    burin_transform frame = transform_compose(&outer->transform, &insert->frame);
    vec3 scale = insert->scale, base = insert->block->base;
    for (uint32_t row = 0; row < insert->rows; row++)
        for (uint32_t column = 0; column < insert->columns; column++) {
            burin_transform copy = scaled_and_moved(
                scale, (vec3){column * insert->spacing.x - scale.x * base.x,
                              row * insert->spacing.y - scale.y * base.y, -scale.z * base.z});
            inner.transform = transform_compose(&frame, &copy);
            TRY(place_block(build, insert->block, &inner));
        }
    return BURIN_OK;
}

static burin_status place_block(builder *build, const dxf_block *block, const placement *outer) {
    TRY(context_poll(build->file.model->context));
    build->largest_scale =
        greater(build->largest_scale, cbrt(fabs(transform_determinant(&outer->transform))));
    for (size_t i = 0; i < block->count; i++) {
        const dxf_shape *shape = dxf_shape_of(&build->file, block, i);
        TRY(shape->insert == BURIN_NONE ? place_surface(build, shape, outer)
                                        : place_insert(build, shape, outer));
    }
    return BURIN_OK;
}

static burin_status add_object(reader *model, const layer_object *object, double precision) {
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){object->points.items, object->points.count, 0, BURIN_FLOAT64};
    data.precision = precision;
    data.face_count = object->face_sizes.count;
    data.face_sizes = object->face_sizes.items;
    data.corners = object->corners.items;
    if (object->colors.count > 0)
        data.colors =
            (burin_attribute){{object->colors.items, object->colors.count, 0, BURIN_UINT8},
                              object->color_indices.items,
                              BURIN_PER_FACE};
    return reader_add(model, &data, object->name);
}

static burin_status read_document(builder *build) {
    dxf_document *file = &build->file;
    reader *model = file->model;
    if (span_starts(model->file.bytes, "AutoCAD Binary DXF"))
        return REFUSE(&model->file, BURIN_ERROR_UNSUPPORTED,
                      "this is binary DXF; save it as ASCII DXF");
    TRY(source_decode_text(&model->file));
    TRY(dxf_parse(file));
    TRY(dxf_link(file));
    TRY(place_block(build, &file->model_space,
                    &(placement){transform_identity(), DXF_BY_BLOCK, DXF_BY_LAYER}));
    double precision =
        number_style_precision(&model->numbers, file->points.items, file->points.count);
    for (size_t i = 0; i < build->objects.count; i++)
        TRY(add_object(model, &build->objects.items[i], precision * build->largest_scale));
    /* Release 1.0's name for a lone layer. */
    if (burin_scene_object_count(model->scene) == 1)
        TRY(scene_set_alias(model->context, model->scene, 0, "<DXF_ROOT>"));
    return BURIN_OK;
}

burin_status dxf_read(reader *model) {
    builder build = {.file.model = model};
    burin_status status = read_document(&build);
    for (size_t i = 0; i < build.objects.count; i++) {
        layer_object *object = &build.objects.items[i];
        ARRAY_FREE(&object->points);
        ARRAY_FREE(&object->corners);
        ARRAY_FREE(&object->face_sizes);
        ARRAY_FREE(&object->color_indices);
        ARRAY_FREE(&object->colors);
    }
    ARRAY_FREE(&build.objects);
    dxf_free(&build.file);
    return status;
}
