/* The block is a solid_part, whose pointers mean nothing, and then its arrays in their order. */
#include "read/solids/part_record.h"

enum { ARRAY_COUNT = 5 };

typedef struct array_sizes {
    size_t bytes[ARRAY_COUNT];
} array_sizes;

static array_sizes sizes_of(const solid_part *part) {
    return (array_sizes){
        {part->point_count * sizeof(double[3]), part->surface_count * sizeof(solid_surface),
         part->point_count * sizeof(float[3]), part->triangle_count * sizeof(uint32_t[3]),
         part->face_count * sizeof(solid_face)}};
}

size_t part_record_size(const solid_part *part) {
    array_sizes sizes = sizes_of(part);
    size_t size = sizeof *part;
    for (size_t i = 0; i < ARRAY_COUNT; i++)
        size += sizes.bytes[i];
    return size;
}

void part_record_write(const solid_part *part, void *block) {
    const void *arrays[] = {part->points, part->surfaces, part->normals, part->corners,
                            part->faces};
    array_sizes sizes = sizes_of(part);
    block = mempcpy(block, part, sizeof *part);
    for (size_t i = 0; i < ARRAY_COUNT; i++)
        if (sizes.bytes[i] > 0)
            block = mempcpy(block, arrays[i], sizes.bytes[i]);
}

static bool unpack(span block, solid_part *part) {
    size_t size = span_size(block);
    if (size < sizeof *part)
        return false;
    memcpy(part, block.at, sizeof *part);
    if (part->point_count > size || part->triangle_count > size || part->face_count > size ||
        part->surface_count > size || part_record_size(part) != size)
        return false;
    array_sizes sizes = sizes_of(part);
    const char *next = block.at + sizeof *part;
    part->points = (const void *)next;
    part->surfaces = (const void *)(next += sizes.bytes[0]);
    part->normals = (const void *)(next += sizes.bytes[1]);
    part->corners = (const void *)(next += sizes.bytes[2]);
    part->faces = (const void *)(next + sizes.bytes[3]);
    uint64_t triangles = 0;
    for (size_t face = 0; face < part->face_count; face++)
        triangles += part->faces[face].triangle_count;
    return triangles == part->triangle_count;
}

/* What burin_mesh_data needs, beyond the block's own arrays. */
typedef struct part_lists {
    ARRAY(burin_surface) surfaces;
    ARRAY(burin_material) materials;
    index_array face_surfaces, face_materials;
} part_lists;

static burin_surface public_surface(const solid_surface *given) {
    static const burin_surface_kind kinds[] = {
        [SOLID_FREE_FORM] = BURIN_SURFACE_FREE_FORM, [SOLID_PLANE] = BURIN_SURFACE_PLANE,
        [SOLID_CYLINDER] = BURIN_SURFACE_CYLINDER,   [SOLID_CONE] = BURIN_SURFACE_CONE,
        [SOLID_SPHERE] = BURIN_SURFACE_SPHERE,       [SOLID_TORUS] = BURIN_SURFACE_TORUS};
    burin_surface surface = burin_surface_defaults();
    if (given->kind == SOLID_FREE_FORM || (size_t)given->kind >= COUNT_OF(kinds))
        return surface;
    surface.kind = kinds[given->kind];
    surface.origin = (vec3){given->origin[0], given->origin[1], given->origin[2]};
    surface.axis = (vec3){given->axis[0], given->axis[1], given->axis[2]};
    surface.radius = given->radius;
    surface.minor_radius = given->minor_radius;
    surface.angle = given->angle;
    return surface;
}

/* A part has few colours, but may have one for each face; so only the latest are searched. */
static burin_status material_of(burin_context *context, part_lists *lists, uint32_t packed,
                                uint32_t *number) {
    const size_t searched = 64;
    *number = BURIN_NONE;
    if (packed == 0)
        return BURIN_OK;
    burin_material material = burin_material_defaults();
    material.color = (burin_color){(uint8_t)(packed >> 24), (uint8_t)(packed >> 16),
                                   (uint8_t)(packed >> 8), UINT8_MAX};
    material_set_opacity(&material, (uint8_t)packed / (double)UINT8_MAX);
    size_t count = lists->materials.count;
    for (*number = (uint32_t)(count > searched ? count - searched : 0); *number < count; ++*number)
        if (memcmp(&lists->materials.items[*number].color, &material.color, sizeof(burin_color)) ==
            0)
            return BURIN_OK;
    return ARRAY_PUSH(context, &lists->materials, material);
}

static burin_status fill_lists(burin_context *context, const solid_part *part, part_lists *lists) {
    for (size_t i = 0; i < part->surface_count; i++)
        TRY(ARRAY_PUSH(context, &lists->surfaces, public_surface(&part->surfaces[i])));
    for (const solid_face *face = part->faces; face != part->faces + part->face_count; face++) {
        uint32_t material;
        TRY(material_of(context, lists, face->color, &material));
        for (uint32_t i = 0; i < face->triangle_count; i++) {
            TRY(ARRAY_PUSH(context, &lists->face_surfaces, face->surface));
            TRY(ARRAY_PUSH(context, &lists->face_materials, material));
        }
    }
    return BURIN_OK;
}

static burin_status make_mesh(reader *model, const solid_part *part, part_lists *lists,
                              burin_mesh **mesh) {
    TRY(fill_lists(model->context, part, lists));
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){part->points, part->point_count, 0, BURIN_FLOAT64};
    data.normals.values = (burin_array){part->normals, part->point_count, 0, BURIN_FLOAT32};
    data.normals.rate = BURIN_PER_POINT;
    data.face_count = part->triangle_count;
    data.corners = part->corners;
    data.materials = lists->materials.items;
    data.material_count = lists->materials.count;
    data.face_materials = data.materials ? lists->face_materials.items : NULL;
    data.surfaces = lists->surfaces.items;
    data.surface_count = lists->surfaces.count;
    data.face_surfaces = lists->face_surfaces.items;
    return reader_make_mesh(model, &data, mesh);
}

burin_status part_record_read(reader *model, span block, burin_mesh **mesh) {
    solid_part part;
    if (!unpack(block, &part))
        return DAMAGED(&model->file, NULL, "the file is damaged: OpenCASCADE made no sense of it");
    part_lists lists = {0};
    burin_status status = make_mesh(model, &part, &lists, mesh);
    ARRAY_FREE(&lists.surfaces);
    ARRAY_FREE(&lists.materials);
    ARRAY_FREE(&lists.face_surfaces);
    ARRAY_FREE(&lists.face_materials);
    return status;
}
