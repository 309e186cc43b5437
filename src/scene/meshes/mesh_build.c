/* Builds a mesh: weld, cut faces into triangles, drop the points that none uses. */
#include "scene/meshes/mesh_build.h"

#include "base/collect.h"
#include "base/context.h"
#include "base/options.h"
#include "base/stats.h"
#include "scene/meshes/mesh_data.h"

#include <string.h>

enum { GRAIN = 1 << 14 };

static const burin_mesh_data mesh_defaults = {.size = sizeof mesh_defaults};
DEFINE_DEFAULTS(burin_mesh_data, mesh_defaults)

typedef struct mesh_builder {
    burin_context *context;
    burin_mesh_data data;
    burin_mesh *mesh;
    uint32_t *point_numbers;  /* by the caller's point */
    uint32_t *source_corners; /* NULL where every face is a triangle, and is kept */
    atomic_bool *is_used;     /* by welded point */
    ARRAY(vec3) face_points;
} mesh_builder;

static uint32_t welded_point(const mesh_builder *builder, size_t source_corner) {
    return builder->point_numbers[data_corner_point(&builder->data, source_corner)];
}

static bool is_drawable(const mesh_builder *builder, size_t first_corner, size_t size) {
    for (size_t k = 0; k < size; k++)
        if (welded_point(builder, first_corner + k) == BURIN_NONE)
            return false;
    return size >= 3;
}

static burin_status cut_face(mesh_builder *builder, size_t face, size_t first_corner, size_t size) {
    burin_mesh *mesh = builder->mesh;
    uint32_t *corners = builder->source_corners + 3 * (size_t)mesh->triangle_count;
    if (size == 3) {
        memcpy(corners, (const uint32_t[]){0, 1, 2}, 3 * sizeof *corners);
    } else {
        TRY(ARRAY_RESERVE(builder->context, &builder->face_points, size));
        for (size_t k = 0; k < size; k++)
            builder->face_points.items[k] = mesh->points[welded_point(builder, first_corner + k)];
        TRY(burin_face_triangulate(builder->context, builder->face_points.items, size, corners));
    }
    for (size_t k = 0; k < 3 * (size - 2); k++)
        corners[k] += (uint32_t)first_corner;
    for (size_t k = 0; k < size - 2; k++)
        mesh->source_faces[mesh->triangle_count++] = (uint32_t)face;
    return BURIN_OK;
}

static burin_status cut_faces(mesh_builder *builder, size_t most_triangles) {
    TRY(ALLOCATE(builder->context, builder->source_corners, 3 * most_triangles));
    TRY(ALLOCATE(builder->context, builder->mesh->source_faces, most_triangles));
    for (size_t face = 0, first_corner = 0; face < builder->data.face_count; face++) {
        size_t size = data_face_size(&builder->data, face);
        if (is_drawable(builder, first_corner, size))
            TRY(cut_face(builder, face, first_corner, size));
        else
            builder->mesh->dropped_faces++;
        first_corner += size;
    }
    return BURIN_OK;
}

static bool has_only_triangles(const burin_mesh_data *data) {
    for (size_t face = 0; data->face_sizes && face < data->face_count; face++)
        if (data->face_sizes[face] != 3)
            return false;
    return true;
}

static burin_status gather_corners(void *argument, chunk part) {
    const mesh_builder *builder = argument;
    for (size_t c = part.begin; c < part.end; c++) {
        uint32_t point = builder->mesh->corners[c] =
            welded_point(builder, builder->source_corners ? builder->source_corners[c] : c);
        if (!atomic_load_explicit(&builder->is_used[point], memory_order_relaxed))
            atomic_store_explicit(&builder->is_used[point], true, memory_order_relaxed);
    }
    return BURIN_OK;
}

static burin_status renumber_corners(void *argument, chunk part) {
    const mesh_builder *builder = argument;
    for (size_t c = part.begin; c < part.end; c++)
        builder->mesh->corners[c] = builder->point_numbers[builder->mesh->corners[c]];
    return BURIN_OK;
}

/* `point_numbers` is done with, and takes the new numbers. */
static burin_status drop_unused_points(mesh_builder *builder) {
    burin_mesh *mesh = builder->mesh;
    if (!memchr((const void *)builder->is_used, false, mesh->point_count))
        return BURIN_OK;
    uint32_t kept = 0;
    for (uint32_t p = 0; p < mesh->point_count; p++)
        if (builder->is_used[p]) {
            mesh->points[kept] = mesh->points[p];
            builder->point_numbers[p] = kept++;
        }
    mesh->point_count = kept;
    return parallel_for(builder->context, 3 * (size_t)mesh->triangle_count, GRAIN, renumber_corners,
                        builder);
}

static burin_status link_corners(mesh_builder *builder) {
    burin_mesh *mesh = builder->mesh;
    size_t corners = 3 * (size_t)mesh->triangle_count;
    if (!builder->source_corners && !builder->data.corners &&
        corners == builder->data.points.count) {
        mesh->corners = builder->point_numbers; /* a triangle soup's points are its corners */
        builder->point_numbers = NULL;
        return BURIN_OK;
    }
    TRY(ALLOCATE(builder->context, mesh->corners, corners));
    TRY(ALLOCATE_ZEROED(builder->context, builder->is_used, mesh->point_count));
    TRY(parallel_for(builder->context, corners, GRAIN, gather_corners, builder));
    return drop_unused_points(builder);
}

typedef struct point_summary {
    box bounds;
    bool narrowed;
} point_summary;

typedef ARRAY(point_summary) summary_array;

static burin_status summarise_chunk(void *argument, chunk part, void *found) {
    const mesh_builder *builder = argument;
    point_summary seen = {box_empty(), true};
    for (size_t i = part.begin; i < part.end; i++) {
        vec3 p = builder->mesh->points[i];
        seen.bounds = box_with(seen.bounds, p);
        seen.narrowed =
            seen.narrowed && (float)p.x == p.x && (float)p.y == p.y && (float)p.z == p.z;
    }
    return ARRAY_PUSH(builder->context, (summary_array *)found, seen);
}

static burin_status summarise_points(mesh_builder *builder) {
    burin_mesh *mesh = builder->mesh;
    summary_array parts = {0};
    TRY(COLLECT(builder->context, mesh->point_count, GRAIN, summarise_chunk, builder, &parts));
    mesh->bounds = box_empty();
    mesh->narrowed = true;
    for (size_t i = 0; i < parts.count; i++) {
        mesh->bounds = box_union(mesh->bounds, parts.items[i].bounds);
        mesh->narrowed = mesh->narrowed && parts.items[i].narrowed;
    }
    ARRAY_FREE(&parts);
    return BURIN_OK;
}

static burin_status build(mesh_builder *builder, welding *given) {
    burin_mesh *mesh = builder->mesh;
    size_t most_triangles;
    TRY(mesh_data_check(builder->context, &builder->data, &most_triangles));
    welding welded;
    burin_status status = BURIN_OK;
    if (given) {
        welded = *given;
        *given = (welding){0};
    } else {
        status = weld_array(builder->context, builder->data.points, &welded);
    }
    mesh->points = welded.points;
    mesh->point_count = welded.point_count;
    builder->point_numbers = welded.numbers;
    TRY(status);

    if (welded.all_finite && has_only_triangles(&builder->data))
        mesh->triangle_count = (uint32_t)most_triangles;
    else
        TRY(cut_faces(builder, most_triangles));
    TRY(link_corners(builder));
    TRY(summarise_points(builder));
    TRY(mesh_copy_given_surfaces(builder->context, &builder->data, mesh));
    return mesh_copy_attributes(builder->context, &builder->data, builder->source_corners, mesh);
}

burin_status mesh_create_welded(burin_context *context, const burin_mesh_data *data,
                                welding *welded, burin_mesh **mesh) {
    *mesh = NULL;
    mesh_builder builder = {.context = context, .data = mesh_defaults};
    TRY(options_read(context, &builder.data, data, "burin_mesh_data"));
    TRY(ALLOCATE(context, builder.mesh, 1));
    *builder.mesh = (burin_mesh){.users = 1, .precision = builder.data.precision};

    stage timer = stage_begin(context, "weld");
    burin_status status = stage_end(context, &timer, build(&builder, welded));
    memory_free(builder.point_numbers);
    memory_free(builder.source_corners);
    memory_free((void *)builder.is_used);
    ARRAY_FREE(&builder.face_points);
    if (status == BURIN_OK)
        *mesh = builder.mesh;
    else
        burin_mesh_release(builder.mesh);
    return status;
}

burin_status burin_mesh_create(burin_context *context, const burin_mesh_data *data,
                               burin_mesh **mesh) {
    REQUIRE(context, mesh);
    return mesh_create_welded(context, data, NULL, mesh);
}
