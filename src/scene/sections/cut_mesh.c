/* The kept side of a mesh, with its normals, texture coordinates, colours and materials. */
#include "base/context.h"
#include "scene/sections/cut_steps.h"

typedef struct new_corner {
    vec3 point;
    float normal[3], uv[2];
    burin_color color;
} new_corner;

typedef struct kept_side {
    burin_context *context;
    const cut_object *source;
    ARRAY(new_corner) corners;
    index_array triangles; /* that each new one is a piece of */
    uint32_t *materials;
} kept_side;

crossing edge_crossing(const cut_object *source, uint32_t corner) {
    uint32_t next = corner_next(corner);
    crossing at =
        corner_is_kept(source, corner) ? (crossing){corner, next, 0} : (crossing){next, corner, 0};
    const uint32_t *points = source->object->mesh->corners;
    double below = source->heights[points[at.kept]], above = source->heights[points[at.gone]];
    at.share = below / (below - above);
    return at;
}

vec3 crossing_point(const burin_mesh *mesh, crossing at) {
    vec3 gone = mesh_corner_point(mesh, at.gone);
    return at.share == 1 ? gone : vec3_mix(mesh_corner_point(mesh, at.kept), gone, at.share);
}

static uint8_t mix_byte(uint8_t a, uint8_t b, double share) {
    return (uint8_t)lround(mix(a, b, share));
}

static new_corner corner_at(const burin_mesh *mesh, crossing at) {
    new_corner made = {.point = crossing_point(mesh, at)};
    for (int i = 0; mesh->normals && i < 3; i++)
        made.normal[i] = (float)mix(mesh->normals[at.kept][i], mesh->normals[at.gone][i], at.share);
    for (int i = 0; mesh->uvs && i < 2; i++)
        made.uv[i] = (float)mix(mesh->uvs[at.kept][i], mesh->uvs[at.gone][i], at.share);
    if (mesh->colors) {
        burin_color a = mesh->colors[at.kept], b = mesh->colors[at.gone];
        made.color = (burin_color){mix_byte(a.r, b.r, at.share), mix_byte(a.g, b.g, at.share),
                                   mix_byte(a.b, b.b, at.share), mix_byte(a.a, b.a, at.share)};
    }
    return made;
}

static burin_status keep_triangle(kept_side *side, uint32_t triangle) {
    const burin_mesh *mesh = side->source->object->mesh;
    new_corner piece[4];
    size_t count = 0;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        if (corner_is_kept(side->source, corner))
            piece[count++] = corner_at(mesh, (crossing){corner, corner, 1});
        if (edge_is_cut(side->source, corner))
            piece[count++] = corner_at(mesh, edge_crossing(side->source, corner));
    }
    for (size_t last = 2; last < count; last++) {
        const new_corner fan[] = {piece[0], piece[last - 1], piece[last]};
        if (vec3_equal(fan[0].point, fan[1].point) || vec3_equal(fan[1].point, fan[2].point) ||
            vec3_equal(fan[2].point, fan[0].point))
            continue;
        for (size_t i = 0; i < 3; i++)
            TRY(ARRAY_PUSH(side->context, &side->corners, fan[i]));
        TRY(ARRAY_PUSH(side->context, &side->triangles, triangle));
    }
    return BURIN_OK;
}

static burin_attribute corner_field(const kept_side *side, bool present, size_t offset,
                                    burin_scalar type) {
    const char *first = present ? (const char *)side->corners.items + offset : NULL;
    return (burin_attribute){.values = {first, side->corners.count, sizeof(new_corner), type},
                             .rate = BURIN_PER_CORNER};
}

static burin_status build_kept_side(kept_side *side, burin_mesh **kept) {
    const burin_mesh *mesh = side->source->object->mesh;
    TRY(ARRAY_RESERVE(side->context, &side->corners, 1));
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        TRY(keep_triangle(side, triangle));
    if (mesh->triangle_materials)
        TRY(ALLOCATE(side->context, side->materials, side->triangles.count));
    for (size_t i = 0; mesh->triangle_materials && i < side->triangles.count; i++)
        side->materials[i] = mesh->triangle_materials[side->triangles.items[i]];

    burin_mesh_data data = burin_mesh_defaults();
    data.face_count = side->triangles.count;
    data.points = corner_field(side, true, offsetof(new_corner, point), BURIN_FLOAT64).values;
    data.normals = corner_field(side, mesh->normals, offsetof(new_corner, normal), BURIN_FLOAT32);
    data.uvs = corner_field(side, mesh->uvs, offsetof(new_corner, uv), BURIN_FLOAT32);
    data.colors = corner_field(side, mesh->colors, offsetof(new_corner, color), BURIN_UINT8);
    data.materials = mesh->materials;
    data.material_count = mesh->material_count;
    data.face_materials = side->materials;
    data.precision = mesh->precision;
    return burin_mesh_create(side->context, &data, kept);
}

burin_status cut_mesh(burin_context *context, const cut_object *source, burin_mesh **kept) {
    kept_side side = {.context = context, .source = source};
    burin_status status = build_kept_side(&side, kept);
    ARRAY_FREE(&side.corners);
    memory_free(side.materials);
    if (status == BURIN_OK)
        status = mesh_set_whole(context, *kept, source->object->mesh, side.triangles.items);
    if (status != BURIN_OK) {
        burin_mesh_release(*kept);
        *kept = NULL;
        ARRAY_FREE(&side.triangles);
        return status;
    }
    /* Pieces keep their faces' numbers, and are no more exact than the whole was. */
    for (size_t i = 0; i < side.triangles.count; i++)
        side.triangles.items[i] = mesh_source_face(source->object->mesh, side.triangles.items[i]);
    memory_free((*kept)->source_faces);
    (*kept)->source_faces = side.triangles.items;
    (*kept)->narrowed = source->object->mesh->narrowed;
    return BURIN_OK;
}
