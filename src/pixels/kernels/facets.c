#include "pixels/kernels/facet_lifts.h"
#include "pixels/kernels/facet_paints.h"

/* A cluster whose box has less than this area for each pack is too fine to shade within faces. */
static const float FINE_PACK_AREA = 48;

/* Each face gets the mean of its corners' normals. Its row serves in patches with other faces. */
INLINE void store_fine(tile *work, const facet_source *source, const pack_normals *codes,
                       floats lift, size_t place) {
    triple sum = decode_normal(codes->corners[0]);
    for (int k = 1; k < 3; k++)
        sum = triple_add(sum, decode_normal(codes->corners[k]));
    const triple normal = triple_scale(triple_unit(rows_along(source->player->turn, sum)),
                                       signed_by(all(-1), source->facing));
    const slant own = slant_of(normal);
    const floats zero = all(0), over_w = all(1) / row_at(source->to_lens->points[3],
                                                         source->triangles->corners[0]);
    facets made;
    made.slant[0] = (linear){zero, zero, own.x * over_w};
    made.slant[1] = (linear){zero, zero, own.y * over_w};
    made.lift = lift;
    made.first_bulge = zero;
    store_row(&work->facets, place, &made, FACET_NORMAL);
    store_colors(work, normal, place);
}

/* Gives the lanes whose light varies. `face` is set if there are shadows. */
INLINE ints store_smooth(tile *work, const facet_source *source, const pack_normals *codes,
                         lit_plane *face, bool may_bulge, size_t place) {
    const spreader by = spreader_for(source);
    triple normals[3];
    slant slants[3];
    for (int k = 0; k < 3; k++) {
        normals[k] = turn_normal(source, decode_normal(codes->corners[k]), NORMAL_SCALE);
        slants[k] = slant_of(normals[k]);
    }
    facets made;
    made.slant[0] = spread(&by, slants[0].x, slants[1].x, slants[2].x);
    made.slant[1] = spread(&by, slants[0].y, slants[1].y, slants[2].y);
    made.weights[0] = by.weights[0];
    made.weights[1] = by.weights[1];
    made.first_bulge = made.other_bulges[0] = made.other_bulges[1] = all(0);
    const bool has_bulges = may_bulge && set_bulges(source, normals, face, &made);
    made.lift = store_lifts(work, source, face, place);
    store_row(&work->facets, place, &made, FACET_NORMAL);
    if (has_bulges || source->player->shape->mesh->colors)
        store_row(&work->facets, place, &made, FACET_WEIGHTS);
    if (work->shot->has_textures)
        store_texture(source, &by, &work->facets, place);

    const ints is_flat = ints_equal(codes->corners[0], codes->corners[1]) &
                         ints_equal(codes->corners[0], codes->corners[2]);
    if (!lane_bits(is_flat) || work->shot->rig.key.is_point)
        return all_ints(-1);
    store_colors(work, normal_of_slant(slants[0], all(1)), place);
    return ~is_flat;
}

INLINE bool is_fine(const frame *shot, const found_cluster *found) {
    return found->side * found->side < FINE_PACK_AREA * (float)found->group->pack_count &&
           !shot->has_textures && !shot->rig.key.is_point;
}

ints store_facets(tile *work, int32_t id, size_t place) {
    const frame *shot = work->shot;
    const placed_actor *placed = tile_actor(work, id);
    const actor *player = placed->player;
    const size_t number = tile_pack(work, id);
    const pack *triangles = &player->shape->packs[number];
    const facet_source source = {shot, player, &placed->centred, triangles,
                                 pack_facing(&placed->centred, triangles)};
    const bool has_colors = player->shape->mesh->colors && !work->is_data;
    if (has_colors || shot->options.method != BURIN_METHOD_ZBUFFER)
        store_rest(&source, &work->facets, place);
    lit_plane face = {.sine = all(1)};
    if (work->needs_shadows)
        face = lit_plane_for(&source);
    if (work->is_data) {
        store_lifts(work, &source, &face, place);
        return all_ints(0);
    }
    const bool has_normals = is_smoothed(player, tile_cluster(work, id)->group);
    const bool may_bulge = has_normals && !shot->options.exact &&
                           lane_bits(below(magnitude(face.sine), all(GRAZING_START)));
    const pack_normals codes = has_normals ? player->normals[number] : flat_normals(triangles);
    const ints paint_varies = store_paints(&source, &work->facets, place);
    if (may_bulge || has_colors || !is_fine(shot, tile_cluster(work, id)))
        return paint_varies | store_smooth(work, &source, &codes, &face, may_bulge, place);
    store_fine(work, &source, &codes, store_lifts(work, &source, &face, place), place);
    return all_ints(0);
}
