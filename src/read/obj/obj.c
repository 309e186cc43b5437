/* Cuts a parsed OBJ file into objects: at each "o", or at each "g" if it has no "o". */
#include "read/obj/obj_file.h"

#include "read/formats.h"
#include "read/lists.h"
#include "read/obj/mtl.h"
#include "read/subset.h"

enum { COMMENT_BYTES = 512 };

typedef struct builder {
    const obj_file *obj;
    obj_keyword divider;
    double precision;
    burin_attribute colors;
    mtl_library library;
    uint32_t material; /* of the faces to come */
    /* The object being gathered. */
    span name;
    size_t first_face, face_count;
    index_array corners[OBJ_LISTS];
    index_array face_materials; /* empty if the library is */
    subset used_points, used_materials;
    ARRAY(vec3) points;
    ARRAY(burin_material) materials;
    ARRAY(vec2) uvs;
} builder;

/* Gives the object its own list of points. */
static burin_status choose_points(builder *object, burin_mesh_data *data) {
    const obj_file *obj = object->obj;
    burin_context *context = obj->model->context;
    subset *used = &object->used_points;
    if (!used->members)
        TRY(subset_init(context, used, obj->counts[OBJ_POINT]));
    used->count = 0;
    index_array *corners = &object->corners[OBJ_POINTS];
    for (size_t i = 0; i < corners->count; i++)
        corners->items[i] = subset_place(used, corners->items[i]);
    TRY(ARRAY_RESERVE(context, &object->points, used->count));
    for (size_t i = 0; i < used->count; i++)
        object->points.items[i] = obj->points[used->members[i]];
    data->points = (burin_array){object->points.items, used->count, 0, BURIN_FLOAT64};
    data->colors.indices = data->colors.values.data ? used->members : NULL;
    return BURIN_OK;
}

/* Applies the -s and -o options of each face's map. */
static burin_status move_uvs(builder *object, burin_mesh_data *data) {
    const obj_file *obj = object->obj;
    index_array *indices = &object->corners[OBJ_UVS];
    TRY(ARRAY_RESERVE(obj->model->context, &object->uvs, indices->count));
    for (size_t face = 0, corner = 0; face < data->face_count; face++) {
        uint32_t place = data->face_materials[face];
        mtl_map map = {.scale = {1, 1}};
        if (place != BURIN_NONE)
            map = object->library.materials.items[object->used_materials.members[place]].color_map;
        for (size_t end = corner + data->face_sizes[face]; corner < end; corner++) {
            uint32_t index = indices->items[corner];
            const float *uv = index == BURIN_NONE ? (const float[2]){0} : obj->uvs[index];
            object->uvs.items[corner] =
                vec2_add(map.offset, (vec2){uv[0] * map.scale.x, uv[1] * map.scale.y});
        }
    }
    data->uvs.values = (burin_array){object->uvs.items, indices->count, 0, BURIN_FLOAT64};
    data->uvs.indices = NULL;
    return BURIN_OK;
}

/* Gives the object its own list of materials. */
static burin_status choose_materials(builder *object, burin_mesh_data *data) {
    subset *used = &object->used_materials;
    used->count = 0;
    uint32_t *by_face = object->face_materials.items;
    for (size_t i = 0; i < object->face_materials.count; i++)
        if (by_face[i] != BURIN_NONE)
            by_face[i] = subset_place(used, by_face[i]);
    if (used->count == 0)
        return BURIN_OK;
    TRY(ARRAY_RESERVE(object->obj->model->context, &object->materials, used->count));
    bool moves_uvs = false;
    for (size_t i = 0; i < used->count; i++) {
        const mtl_material *material = &object->library.materials.items[used->members[i]];
        object->materials.items[i] = material->prepared;
        moves_uvs |= !vec2_equal(material->color_map.scale, (vec2){1, 1}) ||
                     !vec2_equal(material->color_map.offset, (vec2){0, 0});
    }
    data->materials = object->materials.items;
    data->material_count = used->count;
    data->face_materials = by_face;
    return moves_uvs && data->uvs.values.data ? move_uvs(object, data) : BURIN_OK;
}

static burin_attribute corner_attribute(const builder *object, int list, const void *values) {
    const index_array *indices = &object->corners[list];
    for (size_t i = 0; i < indices->count; i++)
        if (indices->items[i] != BURIN_NONE)
            return (burin_attribute){{values, object->obj->counts[list], 0, BURIN_FLOAT32},
                                     indices->items,
                                     BURIN_PER_CORNER};
    return (burin_attribute){0};
}

static burin_status end_object(builder *object) {
    const obj_file *obj = object->obj;
    if (object->face_count == 0)
        return BURIN_OK;
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){obj->points, obj->counts[OBJ_POINT], 0, BURIN_FLOAT64};
    data.face_count = object->face_count;
    data.face_sizes = obj->face_sizes + object->first_face;
    data.corners = object->corners[OBJ_POINTS].items;
    data.uvs = corner_attribute(object, OBJ_UVS, obj->uvs);
    data.normals = corner_attribute(object, OBJ_NORMALS, obj->normals);
    data.colors = object->colors;
    data.precision = object->precision;
    if (object->face_count < obj->counts[OBJ_FACE])
        TRY(choose_points(object, &data));
    TRY(choose_materials(object, &data));
    object->first_face += object->face_count;
    object->face_count = object->face_materials.count = 0;
    for (int list = 0; list < OBJ_LISTS; list++)
        object->corners[list].count = 0;
    return reader_add(obj->model, &data, object->name);
}

/* Takes a block's faces up to its face `end`, and moves `corner` past them. */
static burin_status gather_faces(builder *object, const obj_block *block, size_t end,
                                 size_t *corner) {
    const obj_file *obj = object->obj;
    size_t first = object->first_face + object->face_count, count = 0;
    end += block->before[OBJ_FACE];
    for (size_t face = first; face < end; face++)
        count += obj->face_sizes[face];
    for (int list = 0; list < OBJ_LISTS; list++) {
        index_array *corners = &object->corners[list];
        if (block->corners[list].count == 0)
            continue;
        TRY(ARRAY_RESERVE(obj->model->context, corners, corners->count + count));
        memcpy(corners->items + corners->count, block->corners[list].items + *corner,
               count * sizeof *corners->items);
        corners->count += count;
    }
    for (size_t face = first; face < end && object->library.materials.count > 0; face++)
        TRY(ARRAY_PUSH(obj->model->context, &object->face_materials, object->material));
    *corner += count;
    object->face_count += end - first;
    return BURIN_OK;
}

static burin_status apply_event(builder *object, const obj_event *event) {
    if (event->keyword == OBJ_USE_MATERIAL)
        return mtl_choose(object->obj->model, &object->library, event->name, &object->material);
    if (event->keyword != object->divider)
        return BURIN_OK;
    if (event->keyword == OBJ_GROUP && text_compare(event->name, object->name) == 0)
        return BURIN_OK;
    TRY(end_object(object));
    object->name = event->name;
    return BURIN_OK;
}

/* Learns what holds for the whole file. Material files may be named after their first use. */
static burin_status survey(builder *object) {
    const obj_file *obj = object->obj;
    span last_library = span_of("");
    for (size_t i = 0; i < obj->blocks.count; i++)
        for (size_t j = 0; j < obj->blocks.items[i].events.count; j++) {
            const obj_event *event = &obj->blocks.items[i].events.items[j];
            if (event->keyword == OBJ_OBJECT)
                object->divider = OBJ_OBJECT;
            if (event->keyword != OBJ_LIBRARY || text_compare(event->name, last_library) == 0)
                continue;
            last_library = event->name;
            TRY(mtl_load(obj->model, &object->library, event->name));
        }
    size_t points = obj->counts[OBJ_POINT];
    object->precision = number_style_precision(&obj->model->numbers, obj->points, points);
    if (obj->colors)
        object->colors = colors_normalise(*obj->colors, points, false, BURIN_PER_POINT);
    return subset_init(obj->model->context, &object->used_materials,
                       object->library.materials.count);
}

static burin_status build_objects(builder *object) {
    const obj_file *obj = object->obj;
    TRY(survey(object));
    for (size_t i = 0; i < obj->blocks.count; i++) {
        const obj_block *block = &obj->blocks.items[i];
        size_t corner = 0;
        for (size_t j = 0; j < block->events.count; j++) {
            TRY(gather_faces(object, block, block->events.items[j].face, &corner));
            TRY(apply_event(object, &block->events.items[j]));
        }
        TRY(gather_faces(object, block, block->counts[OBJ_FACE], &corner));
    }
    return end_object(object);
}

static void builder_free(builder *object) {
    mtl_free(&object->library);
    for (int list = 0; list < OBJ_LISTS; list++)
        ARRAY_FREE(&object->corners[list]);
    ARRAY_FREE(&object->face_materials);
    subset_free(&object->used_points);
    subset_free(&object->used_materials);
    ARRAY_FREE(&object->points);
    ARRAY_FREE(&object->materials);
    ARRAY_FREE(&object->uvs);
}

/* OBJ has no up axis. Most exporters turn models Y-up; some sign their files and do not. */
static burin_up exporter_up(const source *file) {
    span head = span_head(file->bytes, COMMENT_BYTES);
    while (!span_is_empty(head)) {
        span line = text_take_line(&head, file->newline);
        if (!text_is_done(&line))
            break;
        if (names_z_up_exporter(line))
            return BURIN_UP_Z;
    }
    return BURIN_UP_Y;
}

burin_status obj_read_generated(reader *model, const char *library, const char *placeholder) {
    TRY(source_decode_text(&model->file));
    burin_scene_set_up_axis(model->scene, exporter_up(&model->file));
    obj_file obj = {.model = model};
    builder object = {
        .obj = &obj, .divider = OBJ_GROUP, .material = BURIN_NONE, .name = span_of("")};
    object.library.placeholder = placeholder;
    burin_status status = obj_parse(&obj);
    if (status == BURIN_OK && library)
        status = mtl_load(model, &object.library, span_of(library));
    if (status == BURIN_OK)
        status = build_objects(&object);
    model->loose_points = obj.counts[OBJ_POINT];
    builder_free(&object);
    obj_free(&obj);
    return status;
}

burin_status obj_read(reader *model) { return obj_read_generated(model, NULL, NULL); }
