#include "pixels/kernels/receivers.h"
#include "pixels/kernels/tone.h"

#include <float.h>

/* Where the sine of the light's angle to a face is below these, a smooth face starts to count as
 * curved, and counts wholly so. */
static const float GRAZING_START = 0.45F, GRAZING_FULL = 0.2F;

/* A bulge is climbed along the eye's ray, for at most this many times its height. */
static const float LONGEST_CLIMB = 3;

/* A sample may lie far outside a triangle that is thinner than about 1 / STEEPEST_WEIGHT samples,
 * as its own width goes. So all of such a sliver is shaded as its first corner is. */
static const float STEEPEST_WEIGHT = 128;

/* A cluster whose box has less than this area for each pack is too fine to shade within faces. */
static const float FINE_PACK_AREA = 48;

typedef struct facet_source {
    const frame *shot;
    const actor *player;
    const projection *to_lens;
    const pack *triangles;
    floats facing;
} facet_source;

/* Functions of the picture that carry values from a triangle's corners across it. */
typedef struct spreader {
    linear over_w, weights[2];
} spreader;

/* A unit normal in the studio, on the eye's side of the triangle, from one `length` long. */
INLINE triple turn_normal(const facet_source *source, triple normal, float length) {
    triple turned = rows_along(source->player->turn, normal);
    if (source->player->is_stretched)
        return triple_scale(triple_unit(turned), signed_by(all(-1), source->facing));
    return triple_scale(turned, signed_by(all(-1 / length), source->facing));
}

INLINE triple decode_normal(ints code) {
    const int32_t mask = (1 << NORMAL_BITS) - 1;
    return (triple){to_floats((code & mask) - NORMAL_SCALE),
                    to_floats((code >> NORMAL_BITS & mask) - NORMAL_SCALE),
                    to_floats((code >> 2 * NORMAL_BITS) - NORMAL_SCALE)};
}

INLINE linear keep_linear(ints mask, linear f) {
    return (linear){keep(mask, f.x), keep(mask, f.y), keep(mask, f.z)};
}

INLINE spreader spreader_for(const facet_source *source) {
    triple rays[3];
    for (int k = 0; k < 3; k++)
        rays[k] = project_ray(source->to_lens, source->triangles->corners[k]);
    triple first = triple_sub(rays[1], rays[0]), second = triple_sub(rays[2], rays[0]);
    linear one = triple_cross(second, rays[0]), two = triple_cross(rays[0], first);
    floats scale = all(1) / triple_dot(first, one);
    floats slopes = magnitude(one.x) + magnitude(one.y) + magnitude(two.x) + magnitude(two.y);
    ints is_wide = below(slopes * magnitude(scale * rays[0].z), all(STEEPEST_WEIGHT));
    linear over_w = triple_scale(pack_nearness(source->to_lens, source->triangles, source->facing),
                                 all(source->shot->taper));
    return (spreader){{keep(is_wide, over_w.x), keep(is_wide, over_w.y),
                       pick(is_wide, over_w.z + all(1), all(1) / rays[0].z)},
                      {keep_linear(is_wide, triple_scale(one, scale)),
                       keep_linear(is_wide, triple_scale(two, scale))}};
}

INLINE linear spread(const spreader *by, floats first, floats second, floats third) {
    return triple_step(triple_step(triple_scale(by->over_w, first), by->weights[0], second - first),
                       by->weights[1], third - first);
}

INLINE void store_values(void *table, size_t place, ints values) {
    memcpy((int32_t *)table + place, &values, sizeof values);
}

INLINE void store_row(facet_table *table, size_t place, const facets *made, facet_row row) {
    const floats *values[LANES];
    for (int i = 0; i < LANES; i++)
        values[i] = &made->rows[row][i];
    transpose(values, &table->rows[row][place]);
}

/* A face in the studio, and the sine of the light's angle to the side that the eye sees. */
typedef struct lit_plane {
    triple normal, corner;
    floats sine;
} lit_plane;

INLINE floats sine_toward(viewpoint source, triple normal, triple corner) {
    floats height = plane_toward(source, normal, corner);
    if (!source.is_point)
        return height;
    triple way = triple_sub(all_triple(source.position), corner);
    return height / root(triple_dot(way, way));
}

INLINE lit_plane lit_plane_for(const facet_source *source) {
    triple normal = turn_normal(source, source->triangles->normal, 1);
    triple corner = rows_at(source->player->to_studio, source->triangles->corners[0]);
    return (lit_plane){normal, corner, sine_toward(source->shot->rig.key, normal, corner)};
}

INLINE floats lift_of(const facet_source *source, const lit_plane *face) {
    if (source->player->is_cap)
        return all(NEVER_DARK);
    return pick(above(face->sine, all((float)EDGE_OF_SHADE)),
                lift_rate(source->shot, face->normal, face->corner), all(ALWAYS_DARK));
}

/* Grazing light would show every facet in the edge of a curved surface's shadow. So points there
 * rise to the surface that the normals imply: Hanika, "Hacking the Shadow Terminator" (2021). The
 * face's sine grows to the most that a corner's normal could make it. Gives whether any bulges. */
INLINE bool set_bulges(const facet_source *source, const triple normals[3], lit_plane *face,
                       facets *made) {
    const triple *corners = source->triangles->corners;
    floats share =
        bounded((all(GRAZING_START) - face->sine) * all(1 / (GRAZING_START - GRAZING_FULL)), 0, 1);
    floats cosine = all(1), bulges[3];
    share *= least(magnitude(sine_toward(source->shot->rig.viewer, face->normal, face->corner)) *
                       all(LONGEST_CLIMB),
                   all(1));
    for (int k = 0; k < 3; k++) {
        int from = (k + 1) % 3, to = (k + 2) % 3;
        triple edge = rows_along(source->player->to_studio, triple_sub(corners[to], corners[from]));
        bulges[k] = most(triple_dot(triple_sub(normals[to], normals[from]), edge), all(0)) * share;
        cosine = least(triple_dot(normals[k], face->normal), cosine);
    }
    face->sine += root(all(1) - cosine * cosine);
    ints has_bulge = above(face->sine, all(0)) & above(bulges[0] + bulges[1] + bulges[2], all(0));
    made->first_bulge = keep(has_bulge, most(bulges[0], all(FLT_MIN)));
    made->other_bulges[0] = bulges[1];
    made->other_bulges[1] = bulges[2];
    return lane_bits(has_bulge);
}

static void store_rest(const facet_source *source, facet_table *table, size_t place) {
    const burin_color *own = source->player->shape->mesh->colors;
    facets made;
    projected_pack seen;
    project_pack(source->to_lens, source->triangles, &seen);
    const triple *p = seen.places;
    made.nearness = pack_nearness(source->to_lens, source->triangles, source->facing);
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

/* A face with no texture may share a patch with one that has, so it too gets a row. */
static void store_texture(const facet_source *source, const spreader *by, facet_table *table,
                          size_t place) {
    const burin_mesh *mesh = source->player->shape->mesh;
    floats u[3] = {0}, v[3] = {0};
    for (size_t lane = 0; lane < LANES && mesh->uvs; lane++)
        for (size_t k = 0, first = 3 * (size_t)source->triangles->triangles[lane]; k < 3; k++) {
            u[k][lane] = mesh->uvs[first + k][0];
            v[k][lane] = mesh->uvs[first + k][1];
        }
    facets made;
    made.u = spread(by, u[0], u[1], u[2]);
    made.v = spread(by, v[0], v[1], v[2]);
    made.taper_x = by->over_w.x;
    made.taper_y = by->over_w.y;
    store_row(table, place, &made, FACET_TEXTURE);
}

/* Gives the lanes whose paint varies. */
INLINE ints store_paints(const facet_source *source, facet_table *table, size_t place) {
    if (source->shot->sole_paint)
        return all_ints(-(int32_t)paint_is_varied(source->shot->sole_paint));
    unsigned varied = 0;
    for (size_t lane = 0; lane < LANES; lane++) {
        const paint *coat = model_paint(source->player->shape, source->triangles->triangles[lane]);
        table->paints[place + lane] = frame_paint(source->shot, coat);
        varied |= (unsigned)paint_is_varied(coat) << lane;
    }
    return lanes_of(varied);
}

static colors own_shades(const paint *const coats[LANES]) {
    colors shades = {0};
    for (size_t lane = 0; lane < LANES; lane++) {
        const colors own = paint_shades(coats[lane]);
        shades.red[lane] = own.red[0];
        shades.green[lane] = own.green[0];
        shades.blue[lane] = own.blue[0];
        shades.alpha[lane] = own.alpha[0];
    }
    return shades;
}

INLINE void store_colors(tile *work, triple normal, size_t place) {
    const frame *shot = work->shot;
    facet_table *table = &work->facets;
    const colors shades =
        shot->sole_paint ? paint_shades(shot->sole_paint) : own_shades(&table->paints[place]);
    const light_ways ways = distant_ways(shot);
    const floats fill = fill_light(normal);
    const floats key = key_light(matte_light(&ways, normal), glint_of(&ways, normal));
    store_values(table->colors[0], place, lit_color(shades, tone_of(fill + key)));
    if (work->needs_shadows)
        store_values(table->colors[1], place, lit_color(shades, tone_of(fill)));
}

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
    made.lift = work->needs_shadows ? lift_of(source, face) : all(NEVER_DARK);
    store_values(work->facets.lifts, place, (ints)made.lift);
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
    const bool may_bulge = !work->is_data && !shot->options.exact &&
                           lane_bits(below(magnitude(face.sine), all(GRAZING_START)));
    if (!work->is_data) {
        const ints paint_varies = store_paints(&source, &work->facets, place);
        if (may_bulge || has_colors || !is_fine(shot, tile_cluster(work, id)))
            return paint_varies |
                   store_smooth(work, &source, &player->normals[number], &face, may_bulge, place);
    }
    const floats lift = work->needs_shadows ? lift_of(&source, &face) : all(NEVER_DARK);
    store_values(work->facets.lifts, place, (ints)lift);
    if (!work->is_data)
        store_fine(work, &source, &player->normals[number], lift, place);
    return all_ints(0);
}
