/* A worker's memory for one tile of the picture, which stays in that worker's cache.
 *
 * A tile is 8 x 8 blocks, so that a set of blocks is one 64-bit mask. A block is 8 stamps, and a
 * stamp is 4 x 2 samples, the one vector that the rasteriser tests at a time. Samples lie at whole
 * x and y, from the tile's corner. */
#ifndef PIXELS_TILES_TILE_H
#define PIXELS_TILES_TILE_H

#include "pixels/frames/frame.h"

#include <string.h>

enum {
    STAMP_WIDTH = 4,
    STAMP_HEIGHT = 2,
    BLOCK_SIDE = 8,
    BLOCK_STAMPS = 8,
    BLOCK_ROWS = 8,
    TILE_SIDE = BLOCK_SIDE * BLOCK_ROWS,
    TILE_STAMPS = TILE_SIDE * TILE_SIDE / LANES,
    NO_ID = -1
};

static inline size_t stamp_at(unsigned x, unsigned y) {
    size_t block = y / BLOCK_SIDE * BLOCK_ROWS + x / BLOCK_SIDE;
    return block * BLOCK_STAMPS + y % BLOCK_SIDE / STAMP_HEIGHT * 2 + x / STAMP_WIDTH % 2;
}
static inline unsigned lane_at(unsigned x, unsigned y) {
    return y % STAMP_HEIGHT * STAMP_WIDTH + x % STAMP_WIDTH;
}
static inline int stamp_x(size_t stamp) {
    return (int)(stamp / BLOCK_STAMPS % BLOCK_ROWS * BLOCK_SIDE + stamp % 2 * STAMP_WIDTH);
}
static inline int stamp_y(size_t stamp) {
    return (int)(stamp / BLOCK_STAMPS / BLOCK_ROWS * BLOCK_SIDE +
                 stamp % BLOCK_STAMPS / 2 * STAMP_HEIGHT);
}

/* The 64 bits of one block, from an array that holds a bit for each sample. */
static inline uint64_t block_bits(const uint8_t by_stamp[TILE_STAMPS], size_t block) {
    uint64_t bits;
    memcpy(&bits, &by_stamp[block * BLOCK_STAMPS], sizeof bits);
    return bits;
}
static inline void set_block_bits(uint8_t by_stamp[TILE_STAMPS], size_t block, uint64_t bits) {
    memcpy(&by_stamp[block * BLOCK_STAMPS], &bits, sizeof bits);
}

/* A stamp's x and y, looked up, and in both the forms that the kernels need. */
typedef struct stamp_place {
    float x, y;
    uint32_t column, row;
} stamp_place;

/* A box in screen space. `reach` is the greatest nearness of something that may hide, or the
 * least of something that may be hidden. */
typedef struct extent {
    float left, right, top, bottom, reach;
} extent;

typedef struct extents {
    floats left, right, top, bottom, reach;
} extents;

typedef struct projected_instance {
    const pixel_instance *instance;
    projection to_clip;
    projection centred; /* the eye's for the pixels' centres, in which facets are kept */
    float culled_side;  /* faces whose facing has this sign need cast no shadow; 0 if all must */
} projected_instance;

/* A cluster, or one pack of a large one. */
typedef struct found_cluster {
    const cluster *group;
    uint64_t blocks; /* of the tile, under its bounds */
    extent bounds;
    float side;              /* the longer one of the whole cluster's box */
    uint32_t instance_index; /* in the list's `instances` */
    int32_t first_id;        /* NO_ID until it is drawn */
    uint8_t begin, end;      /* its packs, counted within the cluster */
} found_cluster;

/* A triangle's id is LANES times its pack's place in a list of these, plus its lane. */
typedef struct drawn_pack {
    uint32_t number; /* in its clustered mesh */
    uint32_t source; /* in the eye's `clusters` */
    bool has_facets;
} drawn_pack;

/* What may show in a part of screen space. */
typedef struct cluster_list {
    ARRAY(projected_instance) instances;
    ARRAY(found_cluster) clusters;
    size_t pack_count;
} cluster_list;

/* The triangle at each sample, and its nearness. */
typedef struct layer {
    _Alignas(CACHE_LINE) floats nearness[TILE_STAMPS];
    floats farthest[BLOCK_ROWS]; /* the least nearness in each block, or less in `stale` ones */
    ints ids[TILE_STAMPS];
    uint64_t blocks; /* those that may hold an id */
    uint64_t stale;
} layer;

/* The same for one stamp. */
typedef struct fragment {
    floats nearness;
    ints ids;
} fragment;

/* Layers of them, near to far: see kernels/fragments.h. */
typedef struct fragment_lists {
    fragment *items;
    void *block;            /* holds `items` */
    size_t count, capacity; /* in layers */
} fragment_lists;

/* Points that are to be tested for shadow. */
typedef struct receivers {
    _Alignas(CACHE_LINE) floats nearness[TILE_STAMPS]; /* to the eye, with their depth bias */
    uint8_t pending[TILE_STAMPS];
    /* The rest, but for `blocks`, is in one of the light's clip spaces. Nearness is infinite where
     * no test is left to make. */
    triple projected[TILE_STAMPS]; /* in `projected_blocks` */
    uint8_t tested[TILE_STAMPS];
    triple slabs[BLOCK_ROWS * BLOCK_ROWS]; /* their corners: see kernels/light_view.c */
    extents stamp_bounds[BLOCK_ROWS * BLOCK_ROWS], block_bounds[BLOCK_ROWS];
    floats farthest; /* from the eye, lane by lane */
    uint64_t blocks, slab_blocks, projected_blocks, open_blocks;
    reprojection to_light;
    float reach; /* how far from its middle the clip space is used */
} receivers;

/* Each sample may show a pack of its own. */
enum { FACET_ROWS = 4, MOST_FACETS = TILE_SIDE * TILE_SIDE * LANES };

/* What shading needs of the packs that a tile's samples have shown: see kernels/facets.h. */
typedef struct facet_table {
    size_t count;
    int32_t first_ids[MOST_FACETS / LANES + 1]; /* of the packs that are to be added */
    _Alignas(CACHE_LINE) float biases[MOST_FACETS];
    float normals[3][MOST_FACETS];  /* of the planes, if the tile needs those */
    int32_t colors[2][MOST_FACETS]; /* of triangles of constant colour: lit, and in shadow */
    const pixel_material *materials[MOST_FACETS];
    floats rows[FACET_ROWS][MOST_FACETS];
} facet_table;

/* A stamp is mixed unless one triangle covers it, and varied if any of its triangles is not the
 * same colour all over. Each kind has a loop of its own, with no branch to guess. */
enum { STAMP_MIXED = 1, STAMP_VARIED = 2, STAMP_KINDS = 4 };

typedef struct stamp_list {
    uint16_t stamps[TILE_STAMPS];
    size_t count;
} stamp_list;

/* A processor overlaps the work on several stamps only if each loop is short. So a stamp is shaded
 * in steps, each of which puts its result in place of the last. */
typedef union shading {
    struct {
        floats stereo_x, stereo_y;
    };
    struct {
        floats diffuse, specular, fill;
    };
    floats tone;
} shading;

/* The stamps of the visible layer that are not empty. */
typedef struct stamp_classes {
    stamp_list kinds[STAMP_KINDS];
    /* In none of those lists: blocks of one constant triangle, which go straight to the canvas. */
    uint64_t plain_blocks;
    int32_t plain_facets[BLOCK_ROWS * BLOCK_ROWS];
    _Alignas(CACHE_LINE)
        ints facets[TILE_STAMPS];  /* places in the table; empty samples have the first */
    shading shadings[TILE_STAMPS]; /* these and the rest, in varied stamps */
    ints texels[TEXTURE_ROLES][TILE_STAMPS];
} stamp_classes;

/* Channels of eight colours. */
typedef struct colors {
    floats red, green, blue, alpha;
} colors;

/* The points that a tile's samples show, for lights to be added up on. */
typedef struct surface_points {
    _Alignas(CACHE_LINE) floats nearness[TILE_STAMPS];
    triple normals[TILE_STAMPS]; /* of the faces, in view space, on the eye's side; 0 where empty */
    uint8_t on_ground[TILE_STAMPS];
    uint64_t blocks; /* the others hold nothing, not even zeros */
    _Alignas(CACHE_LINE) floats facing[TILE_STAMPS],
        lit[TILE_STAMPS]; /* weights of lights: see kernels/many_lights.h */
} surface_points;

/* The parts that grow. They start as all zeros. */
typedef struct tile_lists {
    cluster_list seen, casters;
    ARRAY(keyed) near_to_far; /* `seen`, and as much room again to sort it in */
    ARRAY(drawn_pack) drawn;
    /* By id + LANES, so that NO_ID has an entry too. */
    ARRAY(int32_t) ranks;  /* numbers in the scene, of triangles that were drawn */
    ARRAY(int32_t) places; /* in `facets`, of triangles that are visible */
    ARRAY(uint8_t) marks;  /* of the same */
    fragment_lists fragments;
} tile_lists;

/* The arrays of vectors come first, so that no vector lies across two cache lines. */
typedef struct tile {
    layer visible;
    layer peeled; /* the first; once the fragments are collected, the opaque one behind them */
    _Alignas(CACHE_LINE) burin_color pixels[TILE_SIDE][TILE_SIDE];
    colors sums[TILE_STAMPS];      /* with alpha multiplied in, in `summed_blocks` */
    floats clearness[TILE_STAMPS]; /* the share of light from behind that the layers let pass */
    /* With soft light, the factors on the key light and on all the rest: see light_shares.h. */
    floats key[TILE_STAMPS], sky[TILE_STAMPS];
    floats ground_shade[TILE_STAMPS]; /* the alpha of the black on it, in `shaded_blocks` */
    receivers shadowed;
    surface_points points;
    stamp_classes stamps;
    facet_table facets;
    floats lane_x, lane_y; /* where a stamp's samples lie, from the centre of its first pixel */

    stamp_place stamp_places[TILE_STAMPS];
    uint16_t fragment_counts[TILE_STAMPS];
    uint8_t dark[TILE_STAMPS]; /* a bit for each sample in shadow */
    uint64_t summed_blocks, shaded_blocks;
    burin_context *context;
    const pixel_frame *frame;
    tile_lists lists;
    burin_buffer canvas;          /* where its pixels go */
    clip_space eye;               /* shifted to the samples in hand */
    int left, top, width, height; /* in the picture */
    int sample_number;            /* of those within a pixel */
    bool is_data;                 /* the passes are in hand, not the colour picture */
    bool needs_shadows, needs_planes;
} tile;

static inline int32_t *tile_ranks(const tile *work) { return work->lists.ranks.items + LANES; }
static inline int32_t *tile_places(const tile *work) { return work->lists.places.items + LANES; }

static inline const found_cluster *tile_cluster(const tile *work, int32_t id) {
    return &work->lists.seen.clusters.items[work->lists.drawn.items[(uint32_t)id / LANES].source];
}

static inline const projected_instance *tile_instance(const tile *work, int32_t id) {
    return &work->lists.seen.instances.items[tile_cluster(work, id)->instance_index];
}

/* The number in its clustered mesh of the pack that holds the triangle. */
static inline size_t tile_pack(const tile *work, int32_t id) {
    return work->lists.drawn.items[(uint32_t)id / LANES].number;
}

/* The triangle's number in its mesh. */
static inline uint32_t tile_triangle(const tile *work, int32_t id) {
    return tile_instance(work, id)->instance->shape->packs[tile_pack(work, id)].triangles[id %
                                                                                          LANES];
}

/* There is one for each instruction set. */
typedef struct kernel_set {
    burin_status (*draw_tile)(tile *work, const burin_target *target);
    /* The steps that fill the sky grid: see kernels/sky.h. */
    burin_status (*find_sky)(tile *work, sky_grid *grid);
    burin_status (*light_sky)(tile *work, sky_grid *grid, int subset);
    void (*light_room)(tile *work, sky_grid *grid);
    void (*gather_sky)(tile *work, sky_grid *grid);
    void (*smooth_sky)(tile *work, const float *from, float *to, int spacing);
} kernel_set;

extern const kernel_set kernels_scalar, kernels_sse2, kernels_avx2, kernels_neon, kernels_simd128;

#endif
