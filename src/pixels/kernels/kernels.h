/* The kernels that draw a tile, in the order in which they run. */
#ifndef PIXELS_KERNELS_KERNELS_H
#define PIXELS_KERNELS_KERNELS_H

#include "pixels/kernels/lanes.h"
#include "pixels/tiles/tile.h"
#include "pixels/tolerances.h"

#define find_seen KERNEL(find_seen)
#define project_instances KERNEL(project_instances)
#define draw_first_layer KERNEL(draw_first_layer)
#define draw_opaque_layer KERNEL(draw_opaque_layer)
#define draw_data KERNEL(draw_data)
#define find_clusters KERNEL(find_clusters)
#define order_clusters KERNEL(order_clusters)
#define rasterize KERNEL(rasterize)
#define classify_layer KERNEL(classify_layer)
#define receive_surfaces KERNEL(receive_surfaces)
#define receive_ground KERNEL(receive_ground)
#define remove_buried KERNEL(remove_buried)
#define share_light_on_surfaces KERNEL(share_light_on_surfaces)
#define shade_ground KERNEL(shade_ground)
#define cast_shadows KERNEL(cast_shadows)
#define project_receivers KERNEL(project_receivers)
#define project_block KERNEL(project_block)
#define cast_cluster KERNEL(cast_cluster)
#define light_layer KERNEL(light_layer)
#define tone_layer KERNEL(tone_layer)
#define texture_layer KERNEL(texture_layer)
#define color_layer KERNEL(color_layer)
#define color_ground KERNEL(color_ground)
#define resolve_sums KERNEL(resolve_sums)

/* layers.c: finds the clusters for samples up to `slack` from the centres of the pixels, and takes
 * those centres in hand. The second moves on to the samples at `offset` in their pixels. */
burin_status find_seen(tile *work, float slack);
void project_instances(tile *work, vec2 offset);

/* layers.c: set the `visible` layer, to the nearest faces or to the opaque ones behind those. False
 * if no sample sees through the first. */
void draw_first_layer(tile *work);
bool draw_opaque_layer(tile *work);

/* search.c: the clusters whose boxes meet `window` and come nearer than its reach. */
burin_status find_clusters(const tile *work, const clip_space *space, extent window,
                           cluster_list *found);

/* order.c: sets `near_to_far`, and the blocks of the `seen` clusters for samples up to `slack` from
 * those in hand. */
burin_status order_clusters(tile *work, float slack);

typedef enum face_choice { ALL_FACES, OPAQUE_FACES, TRANSLUCENT_FACES } face_choice;

/* raster.c: lays the `seen` clusters over the `visible` layer. Translucent faces alone are tested
 * against it, but go elsewhere: see fragments.h. */
void rasterize(tile *work, face_choice faces);

/* classify.c: adds to `facets` and sets `stamps` for the visible layer, and puts its true nearness
 * in place of the painter's priorities. `is_only` is as for color_layer. */
void classify_layer(tile *work, bool is_only);

/* lighting.c: sets the light on the varied stamps of the visible layer, and makes receivers of
 * the samples there that a shadow could darken. */
void light_layer(tile *work);

/* receivers.c: make receivers of the rest of the visible layer, or of the ground in the samples
 * that have a bit in `open`. Faces that are turned from the light are `dark` already. */
void receive_surfaces(tile *work);
void receive_ground(tile *work, const uint8_t open[TILE_STAMPS]);

/* receivers.c: empties the samples of the visible layer that lie under the ground. */
void remove_buried(tile *work);

/* shadows.c: adds to `dark` those of the `shadowed` points that the light does not see. */
burin_status cast_shadows(tile *work, const shadow_light *light);

/* light_view.c: takes the pending points that `to_light` sees, and gives their bounds. A block that
 * has a slab is left for the second, which takes one block's points. */
extent project_receivers(tile *work);
void project_block(tile *work, size_t block);

/* casters.c: makes infinitely near those of the points, all within `window`, that it hides, or
 * closes their whole block. */
void cast_cluster(tile *work, const extents *window, const found_cluster *found,
                  const projected_instance *placed);

/* light_shares.c: with soft light, takes the place of cast_shadows, and sets `key` and `sky`. */
burin_status share_light_on_surfaces(tile *work);

/* light_shares.c: sets `ground_shade`, for the samples that have a bit in `open`. */
burin_status shade_ground(tile *work, const uint8_t open[TILE_STAMPS]);

/* lighting.c: sets the tones of the varied stamps, once `dark` is known. */
void tone_layer(tile *work);

/* texturing.c: sets the texels of the visible layer. */
void texture_layer(tile *work);

/* coloring.c: adds the visible layer to the sums or, if `is_only`, puts it on the canvas. */
void color_layer(tile *work, bool is_only);
void color_ground(tile *work);
void resolve_sums(tile *work, int samples);

/* draw_data.c: all the passes of `target` but colour. */
burin_status draw_data(tile *work, const burin_target *target);

/* The places of a stamp's samples: from its corner, and in the tile. */
#define LANE_X ((floats){0, 1, 2, 3, 0, 1, 2, 3})
#define LANE_Y ((floats){0, 0, 0, 0, 1, 1, 1, 1})
INLINE floats sample_x(const tile *work, size_t stamp) {
    return all(work->stamp_places[stamp].x) + LANE_X;
}
INLINE floats sample_y(const tile *work, size_t stamp) {
    return all(work->stamp_places[stamp].y) + LANE_Y;
}

/* Runs the next statement for each stamp of each of `blocks`. */
#define EACH_STAMP(stamp, blocks)                                                                  \
    EACH_BIT(stamp##_block, blocks)                                                                \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses) */                                               \
    for (size_t stamp = stamp##_block * BLOCK_STAMPS;                                              \
         (stamp) < (stamp##_block + 1) * BLOCK_STAMPS; (stamp)++)

#endif
