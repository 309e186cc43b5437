/* The surface-area heuristic over bins,
 * judged on a sample so that each level costs little more than moving the boxes. */
#include "scene/trees/tree_split.h"

enum { BINS = 8, SAMPLES = 48, FEWEST_TO_BIN = 17 };

/* Boxes whose doubled centre is below `place` go first. */
typedef struct cut {
    int axis;
    float place;
} cut;

typedef struct bin {
    float_box bounds;
    float count;
} bin;

static quad doubled_centre(const float_box *bounds) { return bounds->low + bounds->high; }

static float_box centre_bounds(const float_box *boxes, size_t count, size_t step) {
    float_box centres = float_box_empty();
    for (size_t i = 0; i < count; i += step) {
        quad centre = doubled_centre(&boxes[i]);
        centres = float_box_union(centres, (float_box){centre, centre});
    }
    return centres;
}

static cut middle_cut(float_box centres) {
    quad size = centres.high - centres.low;
    int axis = size[0] >= size[1] && size[0] >= size[2] ? 0 : size[1] >= size[2] ? 1 : 2;
    return (cut){axis, (centres.low[axis] + centres.high[axis]) / 2};
}

static bin bin_union(bin a, bin b) {
    return (bin){float_box_union(a.bounds, b.bounds), a.count + b.count};
}

/* Not a number for an empty bin, so that a cut with an empty side never wins. */
static float bin_cost(bin group) { return float_box_surface(group.bounds) * group.count; }

static void fill_bins(const float_box *boxes, size_t count, size_t step, float_box centres,
                      bin bins[3][BINS]) {
    const float least_width = 1e-30F;
    quad scale = BINS * 0.999F / (centres.high - centres.low + least_width);
    for (int i = 0; i < 3 * BINS; i++)
        bins[i / BINS][i % BINS] = (bin){float_box_empty(), 0};
    for (size_t i = 0; i < count; i += step) {
        quad_mask slots =
            __builtin_convertvector((doubled_centre(&boxes[i]) - centres.low) * scale, quad_mask);
        for (int axis = 0; axis < 3; axis++)
            bins[axis][slots[axis]] = bin_union(bins[axis][slots[axis]], (bin){boxes[i], 1});
    }
}

static cut cheapest_cut(const float_box *boxes, size_t count) {
    size_t step = count / SAMPLES | 1;
    float_box centres = centre_bounds(boxes, count, step);
    bin bins[3][BINS];
    fill_bins(boxes, count, step, centres, bins);

    cut best = middle_cut(centres);
    float best_cost = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float costs_above[BINS];
        bin below = {float_box_empty(), 0}, above = below;
        for (int i = BINS - 1; i > 0; i--) {
            above = bin_union(above, bins[axis][i]);
            costs_above[i] = bin_cost(above);
        }
        for (int i = 1; i < BINS; i++) {
            below = bin_union(below, bins[axis][i - 1]);
            float cost = bin_cost(below) + costs_above[i];
            if (cost < best_cost) {
                float width = (centres.high[axis] - centres.low[axis]) / BINS;
                best = (cut){axis, centres.low[axis] + width * (float)i};
                best_cost = cost;
            }
        }
    }
    return best;
}

/* Swaps every box, as a branch here would be a coin toss. */
static size_t partition(float_box *boxes, size_t count, cut chosen) {
    size_t below = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_below = boxes[i].low[chosen.axis] + boxes[i].high[chosen.axis] < chosen.place;
        float_box moving = boxes[i];
        boxes[i] = boxes[below];
        boxes[below] = moving;
        below += is_below;
    }
    return below;
}

size_t split_boxes(float_box *boxes, size_t count) {
    size_t below = count < FEWEST_TO_BIN ? 0 : partition(boxes, count, cheapest_cut(boxes, count));
    if (below == 0 || below == count)
        below = partition(boxes, count, middle_cut(centre_bounds(boxes, count, 1)));
    return below == 0 || below == count ? count / 2 : below;
}
