/* The sky light of a colour picture, found once for all its bands on a grid of visible points.
 *
 * Each point of a square of 4 x 4 tries its own few directions, and a filter that keeps to the
 * surface gives every point those of its neighbours: Keller and Heidrich, "Interleaved Sampling"
 * (2001). The pattern is regular and the filter spans it exactly, so it leaves no grain. */
#ifndef PIXELS_FRAMES_SKY_GRID_H
#define PIXELS_FRAMES_SKY_GRID_H

#include "base/array.h"

enum { SKY_PERIOD = 4, SKY_SUBSETS = SKY_PERIOD * SKY_PERIOD, MOST_SUBSET_LIGHTS = 8 };

/* The grid goes on for this many points round the picture, so that the filter is whole there. */
enum { SKY_MARGIN = SKY_PERIOD };

/* Above the bits of a point's normal. */
enum { SKY_ON_GROUND = 1 << 30, SKY_IN_SHADOW = INT32_MIN };

/* A point's two weights share a word. */
enum {
    WEIGHT_BITS = 16,
    WEIGHT_MASK = (1 << WEIGHT_BITS) - 1,
    WEIGHT_SCALE = (1 << (WEIGHT_BITS - 1)) / MOST_SUBSET_LIGHTS
};

/* Starts as all zeros, and can be filled again. */
typedef struct sky_grid {
    bool is_filled;
    double scale;      /* points to a pixel */
    int width, height; /* with the margins */
    size_t stride;     /* rows and columns are kept in whole tiles */
    int subset_lights;
    float *nearness;
    int32_t *normals; /* as in smoothing.h, in view space; 0 where empty */
    int32_t
        *weights;  /* of the point's own directions: those that light it, over those that face it */
    float *shares; /* of the sky, filtered; negative where empty */
    float room_light;              /* the share of the hidden sky that a room's walls make up for */
    bool holds_model, cuts_shadow; /* the picture does, and it is the key light's on the ground */
    ARRAY(int32_t) memory;
} sky_grid;

#endif
