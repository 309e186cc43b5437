/* What the table of facets holds of the material on a visible face. */
#ifndef PIXELS_KERNELS_FACET_MATERIALS_H
#define PIXELS_KERNELS_FACET_MATERIALS_H

#include "pixels/kernels/facet_source.h"
#include "pixels/kernels/tone.h"

static inline void store_rest(const facet_source *source, facet_table *table, size_t place) {
    const burin_color *own = source->instance->shape->mesh->colors;
    facets made;
    projected_pack seen;
    project_pack(source->to_clip, source->triangles, &seen);
    const triple *p = seen.places;
    made.nearness = pack_nearness(source->to_clip, source->triangles, source->facing);
    made.farthest = pick(seen.is_before, all(-INFINITY), least(least(p[0].z, p[1].z), p[2].z));
    made.nearest = pick(seen.is_before, all(INFINITY), seen.bounds.reach);
    for (size_t k = 0; k < 3; k++) {
        ints bits = all_ints(0);
        for (size_t lane = 0; lane < LANES && own; lane++)
            bits[lane] = color_bits(own[3 * (size_t)source->triangles->triangles[lane] + k]);
        made.corner_colors[k] = (floats)bits;
    }
    store_row(table, place, &made, FACET_REST);
}

/* A face with no texture may share a stamp with one that has, so it too gets a row. */
static inline void store_texture(const facet_source *source, const interpolator *by,
                                 facet_table *table, size_t place) {
    const burin_mesh *mesh = source->instance->shape->mesh;
    floats u[3] = {0}, v[3] = {0};
    for (size_t lane = 0; lane < LANES && mesh->uvs; lane++)
        for (size_t k = 0, first = 3 * (size_t)source->triangles->triangles[lane]; k < 3; k++) {
            u[k][lane] = mesh->uvs[first + k][0];
            v[k][lane] = mesh->uvs[first + k][1];
        }
    facets made;
    made.u = interpolate(by, u[0], u[1], u[2]);
    made.v = interpolate(by, v[0], v[1], v[2]);
    made.over_w_dx = known_in(by->is_wide, by->over_w.x);
    made.over_w_dy = known_in(by->is_wide, by->over_w.y);
    store_row(table, place, &made, FACET_TEXTURE);
}

/* Gives the lanes whose material varies. */
INLINE ints store_materials(const facet_source *source, facet_table *table, size_t place) {
    if (source->frame->sole_material)
        return all_ints(-(int32_t)material_is_varied(source->frame->sole_material));
    unsigned varied = 0;
    for (size_t lane = 0; lane < LANES; lane++) {
        const pixel_material *material =
            frame_material(source->frame, source->instance, source->triangles->triangles[lane]);
        table->materials[place + lane] = material;
        varied |= (unsigned)material_is_varied(material) << lane;
    }
    return lanes_of(varied);
}

static inline paint own_shades(const pixel_material *const materials[LANES]) {
    paint shades = {0};
    for (size_t lane = 0; lane < LANES; lane++) {
        const paint own = material_shades(materials[lane]);
        shades.red[lane] = own.red[0];
        shades.green[lane] = own.green[0];
        shades.blue[lane] = own.blue[0];
        shades.alpha[lane] = own.alpha[0];
        shades.coolness[lane] = own.coolness[0];
    }
    return shades;
}

/* Puts their own colours over the lit ones of the faces that are unlit. */
static inline void store_unlit(const pixel_frame *frame, facet_table *table, size_t place) {
    const pixel_material *sole = frame->sole_material;
    const ints own =
        unlit_color(sole ? material_shades(sole) : own_shades(&table->materials[place]));
    for (size_t lane = 0; lane < LANES; lane++)
        if ((sole ? sole : table->materials[place + lane])->is_unlit)
            table->colors[0][place + lane] = table->colors[1][place + lane] = own[lane];
}

INLINE void store_colors(tile *work, triple normal, size_t place) {
    const pixel_frame *frame = work->frame;
    facet_table *table = &work->facets;
    const paint shades = frame->sole_material ? material_shades(frame->sole_material)
                                              : own_shades(&table->materials[place]);
    const light_directions directions = distant_directions(frame);
    const floats fill = fill_light(normal);
    const floats key =
        key_light(diffuse_light(&directions, normal), specular_of(&directions, normal));
    store_values(table->colors[0], place, lit_color(shades, tone_of(fill + key)));
    if (work->needs_shadows)
        store_values(table->colors[1], place, lit_color(shades, tone_of(fill)));
    if (frame->has_unlit)
        store_unlit(frame, table, place);
}

#endif
