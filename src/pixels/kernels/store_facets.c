/* Fills the table of facets.h, a visible pack at a time. */
#include "pixels/kernels/facet_bias.h"
#include "pixels/kernels/facet_materials.h"

/* A cluster whose box has less than this area for each pack is too fine to shade within faces. */
static const float FINE_PACK_AREA = 48;

INLINE triple mean_normal(const facet_source *source, const pack_normals *codes) {
    triple sum = decode_normal(codes->corners[0]);
    for (int k = 1; k < 3; k++)
        sum = triple_add(sum, decode_normal(codes->corners[k]));
    return triple_scale(triple_unit(rows_along(source->instance->normal_matrix, sum)),
                        signed_by(all(-1), source->facing));
}

/* Each face gets one normal. Its row serves in stamps with other faces. */
INLINE void store_fine(tile *work, const facet_source *source, triple normal, floats bias,
                       size_t place) {
    const stereo_normal own = stereo_normal_of(normal);
    const floats zero = all(0), over_w = all(1) / row_at(source->to_clip->points[3],
                                                         source->triangles->corners[0]);
    facets made;
    made.normal[0] = (linear){zero, zero, own.x * over_w};
    made.normal[1] = (linear){zero, zero, own.y * over_w};
    made.bias = bias;
    made.first_bulge = zero;
    store_row(&work->facets, place, &made, FACET_NORMAL);
    store_colors(work, normal, place);
}

/* Gives the lanes whose light varies. `face` is set if there are shadows. */
INLINE ints store_smooth(tile *work, const facet_source *source, const pack_normals *codes,
                         lit_plane *face, bool may_bulge, size_t place) {
    const interpolator by = interpolator_for(source);
    triple normals[3];
    stereo_normal projected[3];
    for (int k = 0; k < 3; k++) {
        normals[k] = normal_in_view(source, decode_normal(codes->corners[k]), NORMAL_SCALE);
        projected[k] = stereo_normal_of(normals[k]);
    }
    facets made;
    made.normal[0] = interpolate(&by, projected[0].x, projected[1].x, projected[2].x);
    made.normal[1] = interpolate(&by, projected[0].y, projected[1].y, projected[2].y);
    made.weights[0] = by.weights[0];
    made.weights[1] = by.weights[1];
    made.first_bulge = made.other_bulges[0] = made.other_bulges[1] = all(0);
    const bool has_bulges = may_bulge && set_bulges(source, normals, face, &made);
    made.bias = store_biases(work, source, face, place);
    store_row(&work->facets, place, &made, FACET_NORMAL);
    if (has_bulges || source->instance->shape->mesh->colors)
        store_row(&work->facets, place, &made, FACET_WEIGHTS);
    if (work->frame->has_textures)
        store_texture(source, &by, &work->facets, place);

    const ints is_flat = ints_equal(codes->corners[0], codes->corners[1]) &
                         ints_equal(codes->corners[0], codes->corners[2]);
    if (!lane_bits(is_flat) || work->frame->in_view.key.is_point)
        return all_ints(-1);
    store_colors(work, normal_of_stereo(projected[0], all(1)), place);
    return ~is_flat;
}

/* The sky grid holds what lies behind translucent faces, so in colour they get no plane to match.
 */
INLINE void store_plane(tile *work, int32_t id, size_t place, triple normal) {
    facet_table *table = &work->facets;
    const cluster *group = tile_cluster(work, id)->group;
    if (!work->is_data)
        normal = triple_keep(
            ~lanes_of(pack_lanes(group->translucent, tile_pack(work, id) - group->first_pack)),
            normal);
    store_values(table->normals[0], place, (ints)normal.x);
    store_values(table->normals[1], place, (ints)normal.y);
    store_values(table->normals[2], place, (ints)normal.z);
}

INLINE bool is_fine(const pixel_frame *frame, const found_cluster *found) {
    return found->side * found->side < FINE_PACK_AREA * (float)found->group->pack_count &&
           !frame->has_textures && !frame->in_view.key.is_point;
}

ints store_facets(tile *work, int32_t id, size_t place) {
    const pixel_frame *frame = work->frame;
    const projected_instance *placed = tile_instance(work, id);
    const pixel_instance *instance = placed->instance;
    const size_t number = tile_pack(work, id);
    const pack *triangles = &instance->shape->packs[number];
    const facet_source source = {frame, instance, &placed->centred, triangles,
                                 pack_facing(&placed->centred, triangles)};
    const bool has_colors = instance->shape->mesh->colors && !work->is_data;
    if (has_colors || frame->options.method != BURIN_METHOD_ZBUFFER)
        store_rest(&source, &work->facets, place);
    lit_plane face = {.sine = all(1)};
    if (work->needs_shadows || work->needs_planes)
        face = lit_plane_for(&source);
    if (work->needs_planes)
        store_plane(work, id, place, face.normal);
    if (work->is_data) {
        store_biases(work, &source, &face, place);
        return all_ints(0);
    }
    const cluster *group = tile_cluster(work, id)->group;
    const bool has_normals = is_smoothed(instance, group);
    const bool may_bulge = has_normals && !frame->options.exact &&
                           lane_bits(below(magnitude(face.sine), all(GRAZING_START)));
    const pack_normals *codes = has_normals ? normals_of_pack(instance, group, number) : NULL;
    const ints varies =
        store_materials(&source, &work->facets, place) | -(int32_t)frame->has_soft_light;
    if (may_bulge || has_colors || !is_fine(frame, tile_cluster(work, id))) {
        const pack_normals own = codes ? *codes : flat_normals(triangles);
        return varies | store_smooth(work, &source, &own, &face, may_bulge, place);
    }
    store_fine(work, &source,
               codes ? mean_normal(&source, codes) : normal_in_view(&source, triangles->normal, 1),
               store_biases(work, &source, &face, place), place);
    return varies;
}
