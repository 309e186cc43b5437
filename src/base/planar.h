/* Regions from a soup of segments, which may cross, overlap, dangle or leave small gaps.
 *
 * planar_map_build cuts a frame into trapezoids that no segment enters. The caller labels each one
 * on its own or with its near neighbours, so a gap in the lines cannot flood a cell. planar_trace
 * then outlines each label. "Top" is toward lower y, as in a picture. */
#ifndef BASE_PLANAR_H
#define BASE_PLANAR_H

#include "base/array.h"
#include "base/vector.h"

/* A label that takes that of the trapezoid to its left. BURIN_NONE is a label with no outline. */
#define PLANAR_UNDECIDED (BURIN_NONE - 1)

typedef struct planar_segment {
    vec2 from, to;
} planar_segment;

typedef struct planar_frame {
    vec2 low, high;
    double step;   /* of the grid that ends are moved to; at least 2^-30 of the frame is used */
    double sliver; /* what is thinner than this may be lost; at least two steps are used */
    double gap;    /* the widest gap to plug; 0 if the segments form closed loops */
} planar_frame;

static inline planar_frame planar_picture_frame(vec2 size) {
    const double step = 1.0 / 1024;
    return (planar_frame){.high = size, .step = step, .gap = 2 * step};
}

typedef struct grid_point {
    int32_t x, y;
} grid_point;

/* A level one has its left end as `top`. */
typedef struct grid_segment {
    grid_point top, bottom;
} grid_segment;

/* Where its sides cross, it ends on the next grid row, so its last row may be inside out. */
typedef struct trapezoid {
    int32_t top, bottom;
    uint32_t left, right; /* segments: the given ones, then plugs, then the frame's sides */
    /* The earlier trapezoid across `left` at the top, or BURIN_NONE at the frame. Winding numbers
     * and parities follow from it in one pass. */
    uint32_t beside;
} trapezoid;

typedef struct planar_map {
    planar_frame frame; /* with the step and sliver in use */
    grid_segment *segments;
    size_t segment_count;
    trapezoid *trapezoids; /* by rising `top` */
    size_t count;
} planar_map;

/* For n segments with k crossings it makes O(n + k) trapezoids in O((n + k) log n) time. Segments
 * are clipped to the frame. Free the map also after a failure. */
burin_status planar_map_build(burin_context *context, const planar_segment *segments, size_t count,
                              planar_frame frame, planar_map *map);
void planar_map_free(planar_map *map);

static inline double grid_segment_x(const grid_segment *segment, double y) {
    return segment->top.x + (double)(segment->bottom.x - segment->top.x) * (y - segment->top.y) /
                                (segment->bottom.y - segment->top.y);
}

static inline grid_point grid_segment_point(const grid_segment *segment, int32_t y) {
    return (grid_point){(int32_t)(grid_segment_x(segment, y) + 0.5), y};
}

static inline vec2 planar_point(const planar_map *map, grid_point point) {
    return vec2_step(map->frame.low, (vec2){point.x, point.y}, map->frame.step);
}

/* Top left, top right, bottom right, bottom left. */
void planar_corners(const planar_map *map, size_t index, grid_point corners[4]);
vec2 planar_inside(const planar_map *map, size_t index);
/* The greatest distance between its left and right sides. Below frame.sliver, the point inside
 * cannot be trusted: leave it PLANAR_UNDECIDED. */
double planar_thickness(const planar_map *map, size_t index);

/* `sources` holds each trapezoid's own number, or PLANAR_UNDECIDED. One that opens upward by more
 * than frame.gap gets the source of the one above it, unless it ends over `reach` below that
 * source. It can then take its source's label, and a gap in the lines spoils no more than `reach`.
 */
burin_status planar_share_labels(burin_context *context, const planar_map *map, double reach,
                                 uint32_t *sources);

/* A closed outline, whose last point repeats its first. With y down, its label is on its right. */
typedef struct planar_ring {
    size_t first, count; /* in `points` */
    uint32_t label;
    uint32_t region; /* shared by an outline and its holes, which follow each other */
} planar_ring;

/* Starts as all zeros. */
typedef struct planar_outlines {
    ARRAY(planar_ring) rings; /* by rising label */
    ARRAY(vec2) points;
} planar_outlines;

/* Outlines each label, with no seams, spikes, or points in line. Neighbours' outlines agree to
 * within a few slivers. `labels` has one for each trapezoid, and the undecided ones are filled in.
 * Free the outlines also after a failure. */
burin_status planar_trace(burin_context *context, const planar_map *map, uint32_t *labels,
                          planar_outlines *outlines);
void planar_outlines_free(planar_outlines *outlines);

#endif
