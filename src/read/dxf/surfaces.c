/* The entities that have faces: 3DFACE, SOLID, TRACE, MESH, and polyface and polygon meshes. */
#include "read/dxf/document.h"

enum {
    FLAGS = 70,
    FIRST_INDEX = 71,
    ROWS = 71,
    COLUMNS = 72,
    SMOOTH_ROWS = 73,
    SMOOTH_COLUMNS = 74
};
enum { CLOSED_ROWS = 1, IS_SMOOTHED = 4, IS_GRID = 16, CLOSED_COLUMNS = 32, IS_POLYFACE = 64 };
enum { IS_CONTROL_POINT = 16, HAS_POSITION = 64, IS_OF_POLYFACE = 128 };
enum { SUBDIVISIONS = 91, POINT_COUNT = 92, FACE_LIST_SIZE = 93, LIST_ITEM = 90 };

burin_transform dxf_object_frame(const dxf_entity *entity) {
    const double near_pole = 1.0 / 64;
    double length = vec3_length(entity->extrusion);
    if (!(length > 0))
        return transform_identity();
    vec3 z = vec3_scale(entity->extrusion, 1 / length);
    vec3 x = vec3_cross(
        fabs(z.x) < near_pole && fabs(z.y) < near_pole ? (vec3){0, 1, 0} : (vec3){0, 0, 1}, z);
    x = vec3_scale(x, 1 / vec3_length(x));
    vec3 y = vec3_cross(z, x);
    return (burin_transform){{{x.x, y.x, z.x, 0}, {x.y, y.y, z.y, 0}, {x.z, y.z, z.z, 0}}};
}

/* Up to four corners, of which a repeated one counts once. Fewer than three are a line. */
static burin_status add_face(dxf_document *file, const uint32_t *corners, size_t count,
                             dxf_color color) {
    burin_context *context = file->model->context;
    size_t first = file->corners.count;
    for (size_t i = 0; i < count; i++)
        if (corners[i] != corners[(i + 1) % count])
            TRY(ARRAY_PUSH(context, &file->corners, corners[i]));
    size_t size = file->corners.count - first;
    if (size >= 3)
        return ARRAY_PUSH(context, &file->faces, (dxf_face){(uint32_t)size, color});
    file->corners.count = first;
    return BURIN_OK;
}

/* A SOLID's corners zigzag, and lie in its own plane. */
static burin_status read_quad(dxf_document *file, const dxf_entity *entity) {
    bool is_flat = !text_is(entity->type, "3DFACE");
    burin_transform frame = is_flat ? dxf_object_frame(entity) : transform_identity();
    vec3 points[4];
    uint32_t corners[4];
    for (uint32_t i = 0; i < 4; i++) {
        int stored = (int)(is_flat && i >= 2 ? 5 - i : i);
        points[i] = transform_point(
            &frame, dxf_point(entity, stored == 3 && !entity->has_fourth_corner ? 2 : stored));
        corners[i] = i > 0 && vec3_equal(points[i], points[i - 1]) ? corners[i - 1]
                     : i > 0 && vec3_equal(points[i], points[0])   ? 0
                                                                   : i;
        TRY(ARRAY_PUSH(file->model->context, &file->points, points[i]));
    }
    return add_face(file, corners, 4, dxf_color_of(entity));
}

/* Indices count from 1, and a negative one only hides the edge that starts there. */
static burin_status read_face_record(dxf_document *file, const dxf_entity *record,
                                     size_t point_count, dxf_color inherited) {
    uint32_t corners[4];
    size_t count = 0;
    for (int code = FIRST_INDEX; code < FIRST_INDEX + 4; code++) {
        double index = fabs(record->numbers[code]);
        if (index != 0 && !as_index(index - 1, point_count, &corners[count++]))
            return DAMAGED(&file->model->file, record->type.at,
                           "a face names vertex %.0f, but its mesh has only %zu", index,
                           point_count);
    }
    dxf_color own = dxf_color_of(record);
    return add_face(file, corners, count, own == DXF_BY_LAYER ? inherited : own);
}

static burin_status join_grid(dxf_document *file, const dxf_entity *grid, size_t point_count) {
    int flags = dxf_integer(grid, FLAGS);
    uint32_t rows = (uint32_t)dxf_integer(grid, flags & IS_SMOOTHED ? SMOOTH_ROWS : ROWS);
    uint32_t columns = (uint32_t)dxf_integer(grid, flags & IS_SMOOTHED ? SMOOTH_COLUMNS : COLUMNS);
    if (point_count == 0 || (uint64_t)rows * columns != point_count)
        return DAMAGED(&file->model->file, grid->type.at, "a mesh of %u x %u has %zu vertices",
                       rows, columns, point_count);
    for (uint32_t row = 0; row < rows - !(flags & CLOSED_ROWS); row++)
        for (uint32_t column = 0; column < columns - !(flags & CLOSED_COLUMNS); column++) {
            uint32_t near = row * columns, far = (row + 1) % rows * columns,
                     next = (column + 1) % columns;
            TRY(add_face(file, (uint32_t[]){near + column, far + column, far + next, near + next},
                         4, dxf_color_of(grid)));
        }
    return BURIN_OK;
}

static burin_status read_vertex(dxf_document *file, const dxf_entity *polyline,
                                const dxf_entity *vertex, size_t first_point) {
    int flags = dxf_integer(vertex, FLAGS), kind = dxf_integer(polyline, FLAGS);
    bool is_face = (flags & (IS_OF_POLYFACE | HAS_POSITION)) != (IS_OF_POLYFACE | HAS_POSITION) &&
                   vertex->numbers[FIRST_INDEX] != 0;
    if (kind & IS_POLYFACE && is_face)
        return read_face_record(file, vertex, file->points.count - first_point,
                                dxf_color_of(polyline));
    if (!(kind & (IS_POLYFACE | IS_GRID)) || (kind & IS_SMOOTHED && flags & IS_CONTROL_POINT))
        return BURIN_OK;
    return ARRAY_PUSH(file->model->context, &file->points, dxf_point(vertex, 0));
}

static burin_status read_polyline(dxf_document *file, const dxf_entity *polyline, span *rest) {
    size_t first_point = file->points.count;
    for (span ahead = *rest;; *rest = ahead) {
        dxf_entity vertex;
        TRY(dxf_take_entity(file->model, &ahead, &vertex));
        if (!text_is(vertex.type, "VERTEX"))
            break;
        TRY(read_vertex(file, polyline, &vertex, first_point));
    }
    bool is_grid = (dxf_integer(polyline, FLAGS) & (IS_GRID | IS_POLYFACE)) == IS_GRID;
    return is_grid ? join_grid(file, polyline, file->points.count - first_point) : BURIN_OK;
}

static burin_status take_number(dxf_document *file, span *tags, int code, double *number) {
    dxf_tag tag = {-1, *tags};
    if (!span_is_empty(*tags))
        TRY(dxf_take_tag(file->model, tags, &tag));
    if (tag.code != code)
        return DAMAGED(&file->model->file, tag.value.at, "expected group code %d in a MESH", code);
    return dxf_number(file->model, tag, number);
}

static burin_status read_mesh_points(dxf_document *file, span *tags, size_t *count) {
    double promised;
    TRY(take_number(file, tags, POINT_COUNT, &promised));
    for (*count = 0; (double)*count < promised; ++*count) {
        vec3 point;
        TRY(take_number(file, tags, 10, &point.x));
        TRY(take_number(file, tags, 20, &point.y));
        TRY(take_number(file, tags, 30, &point.z));
        TRY(ARRAY_PUSH(file->model->context, &file->points, point));
    }
    return BURIN_OK;
}

static burin_status read_mesh_face(dxf_document *file, span *tags, size_t point_count,
                                   dxf_face *face) {
    double promised, index;
    TRY(take_number(file, tags, LIST_ITEM, &promised));
    for (; face->size < promised; face->size++) {
        uint32_t corner;
        TRY(take_number(file, tags, LIST_ITEM, &index));
        if (!as_index(index, point_count, &corner))
            return DAMAGED(&file->model->file, tags->at - 1,
                           "a face names vertex %.0f, but its mesh has only %zu", index,
                           point_count);
        TRY(ARRAY_PUSH(file->model->context, &file->corners, corner));
    }
    return ARRAY_PUSH(file->model->context, &file->faces, *face);
}

static burin_status skip_to_points(dxf_document *file, span *tags) {
    for (span ahead = *tags; !span_is_empty(ahead); *tags = ahead) {
        dxf_tag tag;
        TRY(dxf_take_tag(file->model, &ahead, &tag));
        if (tag.code == POINT_COUNT)
            break;
        file->has_subdivision |= tag.code == SUBDIVISIONS && !text_is(tag.value, "0");
    }
    return BURIN_OK;
}

/* Its lists follow the name of its class; the same codes mean other things before that. */
static burin_status read_mesh(dxf_document *file, const dxf_entity *mesh) {
    span tags = mesh->tags;
    for (dxf_tag tag = {0, mesh->type};
         !span_is_empty(tags) && !text_is(tag.value, "AcDbSubDMesh");)
        TRY(dxf_take_tag(file->model, &tags, &tag));
    tags = span_is_empty(tags) ? mesh->tags : tags;
    size_t point_count;
    double list_size;
    TRY(skip_to_points(file, &tags));
    TRY(read_mesh_points(file, &tags, &point_count));
    TRY(take_number(file, &tags, FACE_LIST_SIZE, &list_size));
    for (size_t used = 0; (double)used < list_size;) {
        dxf_face face = {0, dxf_color_of(mesh)};
        TRY(read_mesh_face(file, &tags, point_count, &face));
        used += face.size + 1;
    }
    return BURIN_OK;
}

burin_status dxf_read_surface(dxf_document *file, const dxf_entity *entity, span *rest) {
    if (text_is_among(entity->type, "3DFACE SOLID TRACE"))
        return read_quad(file, entity);
    if (text_is(entity->type, "POLYLINE"))
        return read_polyline(file, entity, rest);
    return text_is(entity->type, "MESH") ? read_mesh(file, entity) : BURIN_OK;
}
