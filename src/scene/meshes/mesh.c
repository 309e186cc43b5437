#include "scene/meshes/mesh.h"

#include "base/array.h"

burin_mesh *mesh_retain(burin_mesh *mesh) {
    atomic_fetch_add(&mesh->users, 1);
    return mesh;
}

burin_status mesh_set_whole(burin_context *context, burin_mesh *piece, burin_mesh *whole,
                            const uint32_t *whole_triangles) {
    piece->whole_triangles =
        memory_copy(context, whole_triangles, piece->triangle_count, sizeof *whole_triangles);
    if (!piece->whole_triangles)
        return BURIN_ERROR_MEMORY;
    piece->whole = mesh_retain(whole);
    return BURIN_OK;
}

void burin_mesh_release(burin_mesh *mesh) {
    if (!mesh || atomic_fetch_sub(&mesh->users, 1) > 1)
        return;
    cached_drop(&mesh->edges);
    cached_drop(&mesh->tree);
    cached_drop(&mesh->seen_points);
    cached_drop(&mesh->surfaces);
    cached_drop(&mesh->for_pixels);
    burin_mesh_release(mesh->whole);
    for (uint32_t i = 0; i < mesh->material_count; i++)
        for (texture_role role = 0; role < TEXTURE_ROLES; role++)
            burin_texture_release(material_texture(&mesh->materials[i], role));
    void *blocks[] = {mesh->points,
                      mesh->corners,
                      mesh->source_faces,
                      mesh->normals,
                      mesh->uvs,
                      mesh->colors,
                      mesh->triangle_materials,
                      mesh->materials,
                      mesh->given_surfaces,
                      mesh->triangle_surfaces,
                      mesh->whole_triangles,
                      mesh};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
}
