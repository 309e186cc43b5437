/* Makes a mesh of each volume of an AMF file, and places them as its constellations say. */
#include "base/search.h"
#include "read/amf/document.h"
#include "read/formats.h"
#include "read/placing.h"
#include "read/subset.h"

#include <stdlib.h>

typedef struct item_key {
    bool is_material;
    const char *id;
    amf_item *item;
} item_key;

typedef struct builder {
    amf_document file;
    item_key *keys; /* sorted */
    double precision;
    /* The volume that is being made. */
    subset used;
    ARRAY(vec3) points;
    index_array corners, color_indices;
    ARRAY(burin_color) colors;
} builder;

static int compare_ids(const void *first, const void *second) {
    const item_key *a = first, *b = second;
    return a->is_material != b->is_material ? a->is_material - b->is_material
                                            : strcmp(a->id, b->id);
}

static int compare_keys(const void *first, const void *second) {
    const item_key *a = first, *b = second;
    int by_id = compare_ids(a, b);
    return by_id ? by_id : (a->item > b->item) - (a->item < b->item);
}

static burin_status index_items(builder *build) {
    const amf_document *file = &build->file;
    TRY(ALLOCATE(file->model->context, build->keys, file->items.count));
    for (size_t i = 0; i < file->items.count; i++) {
        amf_item *item = &file->items.items[i];
        build->keys[i] = (item_key){item->kind == AMF_MATERIAL, file->texts.items + item->id, item};
    }
    qsort(build->keys, file->items.count, sizeof *build->keys, compare_keys);
    return BURIN_OK;
}

/* Of those with one id, the first. Slic3r gives its constellation the id of an object. */
static amf_item *find_item(const builder *build, bool is_material, size_t id) {
    item_key wanted = {is_material, build->file.texts.items + id, NULL};
    size_t count = build->file.items.count;
    size_t at = lower_bound(&wanted, build->keys, count, sizeof wanted, compare_ids);
    return at < count && compare_ids(&build->keys[at], &wanted) == 0 ? build->keys[at].item : NULL;
}

static amf_color first_given(amf_color own, amf_color inherited) {
    return own.is_given ? own : inherited;
}

static burin_status add_corner(builder *build, uint32_t point, amf_color color) {
    burin_context *context = build->file.model->context;
    uint32_t place = subset_place(&build->used, point);
    if (place == build->points.count)
        TRY(ARRAY_PUSH(context, &build->points, build->file.points.items[point]));
    TRY(ARRAY_PUSH(context, &build->corners, place));
    TRY(ARRAY_PUSH(context, &build->color_indices,
                   color.is_given ? (uint32_t)build->colors.count : BURIN_NONE));
    color.value.a = UINT8_MAX;
    return color.is_given ? ARRAY_PUSH(context, &build->colors, color.value) : BURIN_OK;
}

/* A triangle's colour comes first, then a vertex's, then that of the whole. */
static burin_status gather_corners(builder *build, const amf_volume *volume, amf_color whole) {
    const amf_document *file = &build->file;
    build->points.count = build->corners.count = build->colors.count = build->color_indices.count =
        build->used.count = 0;
    for (size_t i = 0; i < 3 * volume->count; i++) {
        const amf_triangle *triangle = &file->triangles.items[volume->first + i / 3];
        uint32_t point = triangle->corners[i % 3];
        TRY(add_corner(
            build, point,
            first_given(triangle->color, first_given(file->point_colors.items[point], whole))));
    }
    return BURIN_OK;
}

static burin_status make_mesh(builder *build, const amf_item *object, amf_volume *volume) {
    const amf_item *stuff = find_item(build, true, volume->material);
    amf_color whole = first_given(volume->color,
                                  stuff ? first_given(object->color, stuff->color) : object->color);
    TRY(gather_corners(build, volume, whole));
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){build->points.items, build->points.count, 0, BURIN_FLOAT64};
    data.precision = build->precision;
    data.face_count = volume->count;
    data.corners = build->corners.items;
    if (build->colors.count > 0)
        data.colors = (burin_attribute){{build->colors.items, build->colors.count, 0, BURIN_UINT8},
                                        build->color_indices.items,
                                        BURIN_PER_CORNER};
    burin_material material = burin_material_defaults();
    material_set_opacity(&material, (double)whole.value.a / UINT8_MAX);
    if (material.alpha != BURIN_ALPHA_OPAQUE) {
        data.materials = &material;
        data.material_count = 1;
    }
    return reader_make_mesh(build->file.model, &data, &volume->mesh);
}

/* Mirrored and scaled, turned about x, y and z in that order, then moved. */
static burin_transform transform_of(const amf_instance *instance) {
    burin_transform whole = transform_identity();
    for (int axis = 0; axis < 3; axis++)
        whole.m[axis][axis] = instance->size * instance->scale[axis] * instance->mirror[axis];
    for (int axis = 0; axis < 3; axis++) {
        burin_transform turn = rotation_about(
            axis, instance->angles[axis] * (instance->is_from_slicer ? 180 / M_PI : 1));
        whole = transform_compose(&turn, &whole);
    }
    for (int axis = 0; axis < 3; axis++)
        whole.m[axis][3] = instance->shift[axis];
    return whole;
}

static burin_status measure(const builder *build, amf_item *item, uint32_t depth);

static burin_status measure_instance(const builder *build, const amf_instance *instance,
                                     uint32_t depth, tree_size *total) {
    const amf_document *file = &build->file;
    amf_item *item = find_item(build, false, instance->id);
    if (!item || item->is_being_measured)
        return DAMAGED(&file->model->file, NULL, "object %.100s %s",
                       file->texts.items + instance->id,
                       item ? "contains itself" : "is used but not defined");
    item->is_instanced = true;
    TRY(measure(build, item, depth));
    tree_size_add(total, item->size);
    return BURIN_OK;
}

static burin_status measure(const builder *build, amf_item *item, uint32_t depth) {
    const amf_document *file = &build->file;
    TRY(reader_check_depth(file->model, depth));
    if (item->size.nodes > 0)
        return BURIN_OK;
    item->size = (tree_size){0, 1, 1};
    item->is_being_measured = true;
    for (size_t i = item->first; i < item->first + item->count; i++)
        if (item->kind == AMF_OBJECT)
            tree_size_add(&item->size, (tree_size){(double)file->volumes.items[i].count, 1, 0});
        else
            TRY(measure_instance(build, &file->instances.items[i], depth + 1, &item->size));
    item->is_being_measured = false;
    return BURIN_OK;
}

static burin_status place_volume(builder *build, const amf_item *object, amf_volume *volume,
                                 const burin_transform *transform) {
    reader *model = build->file.model;
    model->slicer_helpers += volume->is_helper;
    if (volume->is_helper || volume->count == 0)
        return BURIN_OK;
    if (!volume->mesh)
        TRY(make_mesh(build, object, volume));
    return reader_place(model, volume->mesh, span_of(build->file.texts.items + object->id),
                        transform);
}

static burin_status place(builder *build, const amf_item *item, const burin_transform *transform) {
    const amf_document *file = &build->file;
    for (size_t i = item->first; i < item->first + item->count; i++)
        if (item->kind == AMF_OBJECT) {
            TRY(place_volume(build, item, &file->volumes.items[i], transform));
        } else {
            const amf_instance *instance = &file->instances.items[i];
            burin_transform own = transform_of(instance),
                            whole = transform_compose(transform, &own);
            TRY(place(build, find_item(build, false, instance->id), &whole));
        }
    return BURIN_OK;
}

static bool is_root(const amf_item *item) {
    return item->kind != AMF_MATERIAL && !item->is_instanced;
}

static burin_status place_roots(builder *build) {
    const amf_document *file = &build->file;
    amf_item *items = file->items.items;
    tree_size total = {0};
    for (size_t i = 0; i < file->items.count; i++)
        TRY(measure(build, &items[i], 1));
    for (size_t i = 0; i < file->items.count; i++)
        if (is_root(&items[i]))
            tree_size_add(&total, items[i].size);
    TRY(reader_check_tree(file->model, total));
    burin_transform identity = transform_identity();
    for (size_t i = 0; i < file->items.count; i++)
        if (is_root(&items[i]))
            TRY(place(build, &items[i], &identity));
    return BURIN_OK;
}

static burin_status read_document(builder *build) {
    amf_document *file = &build->file;
    TRY(amf_parse(file));
    file->model->loose_points = file->points.count;
    build->precision =
        number_style_precision(&file->model->numbers, file->points.items, file->points.count);
    TRY(subset_init(file->model->context, &build->used, file->points.count));
    TRY(index_items(build));
    return place_roots(build);
}

burin_status amf_read(reader *model) {
    builder build = {.file.model = model};
    burin_status status = read_document(&build);
    amf_free(&build.file);
    memory_free(build.keys);
    subset_free(&build.used);
    ARRAY_FREE(&build.points);
    ARRAY_FREE(&build.corners);
    ARRAY_FREE(&build.color_indices);
    ARRAY_FREE(&build.colors);
    return status;
}
