/* A mesh from typed arrays, described a piece at a time. */
#include "bindings.h"

#include <stdlib.h>

typedef struct mesh_draft {
    burin_mesh_data data;
    burin_material material;
} mesh_draft;

/* To be freed. `corners` may be NULL. */
mesh_draft *EXPORT(web_draft_create)(const double *points, size_t point_count,
                                     const uint32_t *corners, size_t triangles) {
    mesh_draft *draft = malloc(sizeof *draft);
    if (!draft)
        return NULL;
    *draft = (mesh_draft){burin_mesh_defaults(), burin_material_defaults()};
    draft->data.points = (burin_array){.data = points, .count = point_count};
    draft->data.corners = corners;
    draft->data.face_count = triangles;
    return draft;
}

static burin_attribute for_each_point(const mesh_draft *draft, const float *values) {
    return (burin_attribute){.values = {values, draft->data.points.count, .type = BURIN_FLOAT32}};
}

/* Any may be NULL. */
void EXPORT(web_draft_set_attributes)(mesh_draft *draft, const float *normals, const float *uvs,
                                      const float *colors) {
    draft->data.normals = for_each_point(draft, normals);
    draft->data.uvs = for_each_point(draft, uvs);
    draft->data.colors = for_each_point(draft, colors);
}

void EXPORT(web_draft_set_material)(mesh_draft *draft, const burin_color *color,
                                    burin_texture *texture, burin_alpha alpha, double alpha_cutoff,
                                    bool one_sided) {
    draft->material.color = *color;
    draft->material.texture = texture;
    draft->material.alpha = alpha;
    draft->material.alpha_cutoff = alpha_cutoff;
    draft->material.one_sided = one_sided;
    draft->data.materials = &draft->material;
    draft->data.material_count = 1;
}

void EXPORT(web_draft_set_finish)(mesh_draft *draft, double roughness, double metalness,
                                  burin_texture *metal_rough_texture, const burin_color *emission,
                                  double emission_strength, burin_texture *emission_texture) {
    draft->material.roughness = roughness;
    draft->material.metalness = metalness;
    draft->material.metal_rough_texture = metal_rough_texture;
    draft->material.emission = *emission;
    draft->material.emission_strength = emission_strength;
    draft->material.emission_texture = emission_texture;
}

burin_status EXPORT(web_mesh_create)(burin_context *context, const mesh_draft *draft,
                                     burin_mesh **mesh) {
    return burin_mesh_create(context, &draft->data, mesh);
}
