/* The rows of a PLY file: a line each in text, or packed numbers in either byte order. */
#include "read/ply/header.h"

#include "read/bytes.h"
#include "read/formats.h"
#include "read/image.h"
#include "read/lists.h"

enum { ROWS_BETWEEN_POLLS = 1 << 16 };

typedef struct ply {
    reader *model;
    ply_header header;
    span rest; /* what is left to take values from: the row in text, else the whole body */
    span later_rows;
    const ply_element *element;
    uint32_t row;
    double values[PLY_UNUSED + 1]; /* of this row, by role */
    size_t corner_count;           /* of this row */
    mesh_lists lists;
} ply;

static const uint8_t type_sizes[PLY_NO_TYPE] = {1, 1, 2, 2, 4, 4, 8, 4, 8};

static inline double binary_value(const char *at, ply_type type, bool is_big_endian) {
    switch (type) {
    case PLY_INT8:
        return (int8_t)*at;
    case PLY_UINT8:
        return (uint8_t)*at;
    case PLY_INT16:
        return (int16_t)load_ordered16(at, is_big_endian);
    case PLY_UINT16:
        return load_ordered16(at, is_big_endian);
    case PLY_INT32:
        return (int32_t)load_ordered32(at, is_big_endian);
    case PLY_UINT32:
        return load_ordered32(at, is_big_endian);
    case PLY_INT64:
        return (double)(int64_t)load_ordered64(at, is_big_endian);
    case PLY_FLOAT32:
        return float_from_bits(load_ordered32(at, is_big_endian));
    default:
        return double_from_bits(load_ordered64(at, is_big_endian));
    }
}

static burin_status cut_short(const ply *file) {
    const source *bytes = &file->model->file;
    return DAMAGED(bytes, file->header.encoding == PLY_TEXT ? bytes->bytes.end : NULL,
                   "the file is cut short: it ends at %.*s %u of %u", QUOTE(file->element->name),
                   file->row + 1, file->element->count);
}

static burin_status take_text(ply *file, bool is_coordinate, double *value) {
    number_style *style = &file->model->numbers;
    if (is_coordinate ? number_take_coordinate(&file->rest, style, value)
                      : number_take(&file->rest, style, value))
        return BURIN_OK;
    return source_expected(&file->model->file, file->rest, "a number");
}

static inline burin_status take_value(ply *file, ply_type type, ply_role role, double *value) {
    if (file->header.encoding == PLY_TEXT)
        return take_text(file, role <= PLY_Z, value);
    if (span_size(file->rest) < type_sizes[type])
        return cut_short(file);
    *value = binary_value(file->rest.at, type, file->header.encoding == PLY_BIG_ENDIAN);
    file->rest.at += type_sizes[type];
    return BURIN_OK;
}

static burin_status bad_row(const ply *file, const char *fault) {
    return DAMAGED(&file->model->file, file->header.encoding == PLY_TEXT ? file->rest.at : NULL,
                   "%.*s %u %s", QUOTE(file->element->name), file->row + 1, fault);
}

static inline burin_status as_corner(const ply *file, double value, uint32_t *corner) {
    return as_index(value, file->header.point_count, corner)
               ? BURIN_OK
               : bad_row(file, "names a vertex that the file does not have");
}

/* Each index makes a triangle with the two before it; -1 starts a new strip. */
static burin_status read_strips(ply *file, ply_type type, uint32_t count) {
    uint32_t window[3] = {0}, length = 0;
    for (uint32_t i = 0; i < count; i++) {
        double value = 0;
        TRY(take_value(file, type, PLY_CORNERS, &value));
        length = value == -1 ? 0 : length + 1;
        window[0] = window[1];
        window[1] = window[2];
        if (length > 0)
            TRY(as_corner(file, value, &window[2]));
        if (length < 3 || window[0] == window[1] || window[1] == window[2] ||
            window[0] == window[2])
            continue;
        for (uint32_t k = 0; k < 3; k++)
            TRY(ARRAY_PUSH(file->model->context, &file->lists.corners,
                           window[length % 2 ? k : 2 - k]));
        TRY(lists_end_face(file->model, &file->lists, 3));
    }
    return BURIN_OK;
}

static burin_status read_list(ply *file, const ply_property *property) {
    burin_context *context = file->model->context;
    double value = 0;
    uint32_t count, corner = 0;
    TRY(take_value(file, property->count_type, PLY_UNUSED, &value));
    if (!as_index(value, UINT32_MAX, &count))
        return bad_row(file, "has a list whose length is not a whole number");
    if (property->role == PLY_CORNERS && file->element->kind == PLY_STRIPS)
        return read_strips(file, property->type, count);
    for (uint32_t i = 0; i < count; i++) {
        TRY(take_value(file, property->type, property->role, &value));
        if (property->role == PLY_CORNERS) {
            TRY(as_corner(file, value, &corner));
            TRY(ARRAY_PUSH(context, &file->lists.corners, corner));
            file->corner_count++;
        } else if (property->role == PLY_CORNER_UVS) {
            TRY(lists_append(context, &file->lists.corner_uvs, &value, 1));
        }
    }
    return BURIN_OK;
}

static inline burin_status keep_values(ply *file, ply_role first, ply_role last, size_t count,
                                       float_array *list) {
    if (!ply_has(file->element, first, last))
        return BURIN_OK;
    return lists_append(file->model->context, list, &file->values[first], count);
}

static burin_status keep_vertex(ply *file) {
    mesh_lists *lists = &file->lists;
    const double *values = file->values;
    TRY(ARRAY_PUSH(file->model->context, &lists->points,
                   (vec3){values[PLY_X], values[PLY_Y], values[PLY_Z]}));
    TRY(keep_values(file, PLY_NORMAL_X, PLY_NORMAL_Z, 3, &lists->normals));
    TRY(keep_values(file, PLY_U, PLY_V, 2, &lists->uvs));
    return keep_values(file, PLY_RED, PLY_BLUE, 4, &lists->point_colors);
}

static burin_status keep_face(ply *file) {
    mesh_lists *lists = &file->lists;
    TRY(lists_end_face(file->model, lists, file->corner_count));
    if (ply_has(file->element, PLY_CORNER_UVS, PLY_CORNER_UVS)) {
        while (lists->corner_uvs.count < 2 * lists->corners.count)
            TRY(ARRAY_PUSH(file->model->context, &lists->corner_uvs, 0));
        lists->corner_uvs.count = 2 * lists->corners.count;
    }
    if (file->corner_count < 3)
        return BURIN_OK;
    if (ply_has(file->element, PLY_TEXTURE_NUMBER, PLY_TEXTURE_NUMBER)) {
        uint32_t material = BURIN_NONE;
        (void)as_index(file->values[PLY_TEXTURE_NUMBER], lists->materials.count, &material);
        TRY(ARRAY_PUSH(file->model->context, &lists->face_materials, material));
    }
    return keep_values(file, PLY_RED, PLY_BLUE, 4, &lists->face_colors);
}

static burin_status read_row(ply *file) {
    const ply_element *element = file->element;
    const ply_property *property = &file->header.properties.items[element->first_property];
    file->corner_count = 0;
    for (size_t i = 0; i < element->property_count; i++, property++)
        if (property->count_type == PLY_NO_TYPE)
            TRY(take_value(file, property->type, property->role, &file->values[property->role]));
        else
            TRY(read_list(file, property));
    if (file->header.encoding == PLY_TEXT && !text_is_done(&file->rest))
        return bad_row(file, "has more numbers than the header says; check the header's counts");
    return element->kind == PLY_VERTICES ? keep_vertex(file)
           : element->kind == PLY_FACES  ? keep_face(file)
                                         : BURIN_OK;
}

/* False at the end of the file. */
static bool start_row(ply *file) {
    if (file->header.encoding == PLY_TEXT)
        file->rest = text_take_row(&file->later_rows, file->model->file.newline);
    return !span_is_empty(file->rest);
}

/* The counts are trusted only as far as the bytes that are left can back them. */
static burin_status reserve_rows(ply *file) {
    burin_context *context = file->model->context;
    size_t rows = span_size(file->header.body) / (2 * file->element->property_count + 1);
    rows = file->element->count < rows ? file->element->count : rows;
    if (file->element->kind == PLY_VERTICES)
        return ARRAY_RESERVE(context, &file->lists.points, rows);
    if (file->element->kind != PLY_FACES)
        return BURIN_OK;
    TRY(reader_check_triangles(file->model, rows));
    TRY(ARRAY_RESERVE(context, &file->lists.face_sizes, rows));
    return ARRAY_RESERVE(context, &file->lists.corners, 3 * rows);
}

static burin_status read_element(ply *file) {
    const ply_element *element = file->element;
    if (element->kind == PLY_VERTICES && !ply_has(element, PLY_X, PLY_Y))
        return DAMAGED(&file->model->file, element->name.at, "the vertices have no x and y");
    if (element->kind == PLY_EDGES)
        file->model->skipped += element->count;
    if (element->property_count == 0)
        return BURIN_OK;
    memset(file->values, 0, sizeof file->values);
    TRY(reserve_rows(file));
    for (file->row = 0; file->row < element->count; file->row++) {
        if (file->row % ROWS_BETWEEN_POLLS == 0)
            TRY(context_poll(file->model->context));
        if (!start_row(file))
            return cut_short(file);
        TRY(read_row(file));
    }
    return BURIN_OK;
}

/* Lines of text left over after the faces are more faces. */
static burin_status read_surplus(ply *file) {
    const source *bytes = &file->model->file;
    const ply_element *last = file->element;
    if (file->header.encoding != PLY_TEXT || last->kind != PLY_FACES || !last->property_count) {
        if (start_row(file) && !span_is_padding(text_trimmed(file->rest)))
            source_warn(bytes, NULL, "ignored data after the last element; check the counts");
        return BURIN_OK;
    }
    for (; start_row(file); file->row++)
        TRY(read_row(file));
    if (file->row > last->count)
        source_warn(bytes, NULL, "the header promises %u faces, but the file holds %u", last->count,
                    file->row);
    return BURIN_OK;
}

static burin_status load_textures(ply *file) {
    bool has_any = false;
    for (size_t i = 0; i < file->header.textures.count; i++) {
        burin_material material = burin_material_defaults();
        TRY(image_load(file->model, NULL, file->header.textures.items[i], &material.texture));
        TRY(ARRAY_PUSH(file->model->context, &file->lists.materials, material));
        has_any |= material.texture != NULL;
    }
    if (!has_any)
        file->lists.materials.count = 0;
    return BURIN_OK;
}

static burin_status read_all(ply *file) {
    source *bytes = &file->model->file;
    ply_header *header = &file->header;
    TRY(source_decode_marked(bytes));
    TRY(ply_read_header(bytes, header));
    file->model->loose_points = header->point_count;
    if (!header->has_faces)
        return BURIN_OK;
    if (header->encoding == PLY_TEXT)
        bytes->bytes.end = header->body.end = text_unpadded(header->body).end;
    burin_scene_set_up_axis(file->model->scene, header->up);
    file->rest = file->later_rows = header->body;
    file->lists.has_integer_colors = header->has_integer_colors;
    TRY(load_textures(file));
    for (size_t i = 0; i < header->elements.count; i++) {
        file->element = &header->elements.items[i];
        TRY(read_element(file));
    }
    return read_surplus(file);
}

burin_status ply_read(reader *model) {
    ply file = {.model = model};
    burin_status status = read_all(&file);
    ply_free_header(&file.header);
    return lists_finish(model, &file.lists, status);
}
