#include "scene/parts/pieces.h"

#include "base/context.h"
#include "base/radix_sort.h"

typedef struct splitter {
    burin_context *context;
    burin_scene *scene;
    const burin_mesh *whole;
    uint32_t *labels;
    keyed *triangles; /* sorted by piece */
    /* These describe the piece in hand. */
    ARRAY(vec3) points;
    ARRAY(burin_surface) surfaces;
    index_array corners, materials, face_surfaces;
    uint32_t *surface_numbers; /* by surface of the whole: one more than its place in `surfaces` */
} splitter;

/* A piece keeps just the surfaces that it uses. */
static burin_status take_surface(splitter *job, uint32_t surface) {
    if (surface != BURIN_NONE && !job->surface_numbers[surface]) {
        TRY(ARRAY_PUSH(job->context, &job->surfaces, job->whole->given_surfaces[surface]));
        job->surface_numbers[surface] = (uint32_t)job->surfaces.count;
    }
    return ARRAY_PUSH(job->context, &job->face_surfaces,
                      surface == BURIN_NONE ? surface : job->surface_numbers[surface] - 1);
}

static burin_status gather_piece(splitter *job, const keyed *triangles, size_t count) {
    const burin_mesh *whole = job->whole;
    job->points.count = job->corners.count = job->materials.count = 0;
    job->surfaces.count = job->face_surfaces.count = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t triangle = triangles[i].value;
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            TRY(ARRAY_PUSH(job->context, &job->points, mesh_corner_point(whole, corner)));
            TRY(ARRAY_PUSH(job->context, &job->corners, corner));
        }
        if (whole->triangle_materials)
            TRY(ARRAY_PUSH(job->context, &job->materials, whole->triangle_materials[triangle]));
        if (whole->triangle_surfaces)
            TRY(take_surface(job, whole->triangle_surfaces[triangle]));
    }
    for (size_t i = 0; whole->triangle_surfaces && i < count; i++)
        if (whole->triangle_surfaces[triangles[i].value] != BURIN_NONE)
            job->surface_numbers[whole->triangle_surfaces[triangles[i].value]] = 0;
    return BURIN_OK;
}

static burin_attribute corner_values(const splitter *job, const void *values, burin_scalar type) {
    return (burin_attribute){{values, 3 * (size_t)job->whole->triangle_count, 0, type},
                             job->corners.items,
                             BURIN_PER_CORNER};
}

static burin_status create_piece(const splitter *job, burin_mesh **piece) {
    const burin_mesh *whole = job->whole;
    burin_mesh_data data = burin_mesh_defaults();
    data.face_count = job->points.count / 3;
    data.points = (burin_array){job->points.items, job->points.count, 0, BURIN_FLOAT64};
    data.normals = corner_values(job, whole->normals, BURIN_FLOAT32);
    data.uvs = corner_values(job, whole->uvs, BURIN_FLOAT32);
    data.colors = corner_values(job, whole->colors, BURIN_UINT8);
    data.materials = whole->materials;
    data.material_count = whole->material_count;
    data.face_materials = job->materials.items;
    data.surfaces = job->surfaces.items;
    data.surface_count = job->surfaces.count;
    data.face_surfaces = job->surfaces.count > 0 ? job->face_surfaces.items : NULL;
    data.precision = whole->precision;
    return burin_mesh_create(job->context, &data, piece);
}

/* Its faces keep the numbers that they had in the whole. */
static burin_status add_piece(splitter *job, const keyed *triangles, burin_mesh *piece) {
    scene_instance source = job->scene->instances.items[0];
    TRY(ALLOCATE(job->context, piece->source_faces, piece->triangle_count));
    for (size_t i = 0; i < piece->triangle_count; i++)
        piece->source_faces[i] = mesh_source_face(job->whole, triangles[i].value);
    TRY(burin_scene_add(job->context, job->scene, piece, NULL, &source.object.transform));
    size_t added = job->scene->instances.count - 1;
    job->scene->instances.items[added].color = source.color;
    job->scene->instances.items[added].object.visible = source.object.visible;
    return *source.object.name
               ? scene_set_alias(job->context, job->scene, added, source.object.name)
               : BURIN_OK;
}

static burin_status add_pieces(splitter *job) {
    size_t count = job->whole->triangle_count;
    TRY(ALLOCATE(job->context, job->triangles, count));
    TRY(ALLOCATE_ZEROED(job->context, job->surface_numbers, job->whole->given_surface_count));
    for (uint32_t t = 0; t < count; t++)
        job->triangles[t] = (keyed){job->labels[t], t};
    TRY(radix_sort(job->context, job->triangles, count));
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && job->triangles[end].key == job->triangles[first].key)
            end++;
        burin_mesh *piece;
        TRY(gather_piece(job, job->triangles + first, end - first));
        TRY(create_piece(job, &piece));
        burin_status status = add_piece(job, job->triangles + first, piece);
        burin_mesh_release(piece);
        TRY(status);
    }
    return BURIN_OK;
}

static burin_status split(splitter *job) {
    uint32_t count;
    TRY(ALLOCATE(job->context, job->labels, job->whole->triangle_count));
    TRY(mesh_label_pieces(job->context, job->whole, job->labels, &count));
    if (count < 2)
        return BURIN_OK;
    TRY(add_pieces(job));
    return burin_scene_remove(job->context, job->scene, 0, 1);
}

burin_status scene_split_object(burin_context *context, burin_scene *scene) {
    splitter job = {context, scene, .whole = scene->instances.items[0].object.mesh};
    burin_status status = split(&job);
    memory_free(job.labels);
    memory_free(job.triangles);
    memory_free(job.surface_numbers);
    ARRAY_FREE(&job.points);
    ARRAY_FREE(&job.surfaces);
    ARRAY_FREE(&job.corners);
    ARRAY_FREE(&job.materials);
    ARRAY_FREE(&job.face_surfaces);
    return status;
}
