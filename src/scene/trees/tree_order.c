#include "scene/trees/tree_order.h"

#include "base/array.h"
#include "base/context.h"
#include "base/morton.h"
#include "base/parallel.h"
#include "scene/trees/tree_split.h"

enum { GRAIN = 1 << 11, SAMPLES = 256, FEWEST_TRIANGLES = 4 * SAMPLES, MOST_TIED = 16 };

/* Keys above every cell: of a triangle that would swell its neighbours' boxes, and of one that is
 * left out. */
static const uint32_t LONG = 1U << MORTON_BITS, LEFT_OUT = UINT32_MAX;

typedef struct grid {
    quad low;
    float cells_per_unit;
} grid;

typedef struct order_job {
    burin_context *context;
    const uint32_t *ring;
    const mesh_tree *tree;
    grid cells;
    float long_side;
    keyed *items;
    uint32_t count;
    _Atomic uint32_t long_count, left_out;
} order_job;

/* The root mean square of the boxes' longest sides, or 0 if the triangles are thin, crowd each
 * other, or are lost in the grid's cells. The tree's unit is the mesh's diagonal. */
static float usual_side(const burin_mesh *mesh, const mesh_tree *tree) {
    const double most_thinness = 4, most_layers = 16, fewest_cells = 1.0 / 8;
    double squares = 0, doubled_area = 0;
    for (uint64_t i = 0; i < SAMPLES; i++) {
        const uint32_t t = (uint32_t)((i * 0x9E3779B9U & UINT32_MAX) * mesh->triangle_count >> 32);
        const float_box bounds = tree_triangle_box(tree, t);
        const quad size = bounds.high - bounds.low;
        const double side = vec3_largest((vec3){size[0], size[1], size[2]});
        squares += side * side / SAMPLES;
        doubled_area +=
            vec3_length(mesh_triangle_normal(mesh, t)) * tree->scale * tree->scale / SAMPLES;
    }
    const bool is_even = squares < most_thinness * doubled_area &&
                         squares * mesh->triangle_count < most_layers &&
                         sqrt(squares) * MORTON_CELLS > fewest_cells;
    return is_even ? (float)sqrt(squares) : 0;
}

static grid grid_over(float_box bounds) {
    const float least_side = 1e-30F;
    quad size = bounds.high - bounds.low;
    size[3] = least_side;
    return (grid){bounds.low, MORTON_CELLS / quad_highest(size)};
}

static void set_keys(const order_job *job, grid cells, keyed *items, size_t count) {
    for (size_t first = 0; first < count; first += 4) {
        const size_t used = count - first < 4 ? count - first : 4;
        quad centres[4], sizes[4];
        for (size_t i = 0; i < 4; i++) {
            const float_box own =
                tree_triangle_box(job->tree, items[first + (i < used ? i : 0)].value);
            centres[i] = ((own.low + own.high) * 0.5F - cells.low) * cells.cells_per_unit;
            sizes[i] = own.high - own.low;
        }
        quad_transpose(centres);
        quad_transpose(sizes);
        const quad_mask is_long = quad_max(quad_max(sizes[0], sizes[1]), sizes[2]) > job->long_side;
        const quad_mask keys = morton_codes(centres) | (is_long & (int32_t)LONG);
        for (size_t i = 0; i < used; i++)
            items[first + i].key = (uint32_t)keys[i];
    }
}

static burin_status make_keys(void *argument, chunk part) {
    order_job *job = argument;
    keyed *items = job->items;
    for (size_t t = part.begin; t < part.end; t++)
        items[t].value = (uint32_t)t;
    set_keys(job, job->cells, items + part.begin, part.end - part.begin);
    uint32_t long_count = 0, left_out = 0;
    for (size_t t = part.begin; t < part.end; t++) {
        if (job->ring[3 * t] == BURIN_NONE) {
            items[t].key = LEFT_OUT;
            left_out++;
        } else {
            long_count += items[t].key >= LONG;
        }
    }
    job->long_count += long_count;
    job->left_out += left_out;
    return BURIN_OK;
}

typedef ARRAY(keyed) keyed_array;

/* Triangles that share a cell keep their key, but follow a finer curve. */
static burin_status order_tie(const order_job *job, keyed *items, size_t count,
                              keyed_array *spare) {
    TRY(ARRAY_RESERVE(job->context, spare, 2 * count));
    keyed *finer = memcpy(spare->items, items, count * sizeof *items);
    float_box bounds = float_box_empty();
    for (size_t i = 0; i < count; i++)
        bounds = float_box_union(bounds, tree_triangle_box(job->tree, items[i].value));
    set_keys(job, grid_over(bounds), finer, count);
    radix_sort_serial(finer, finer + count, count);
    for (size_t i = 0; i < count; i++)
        items[i].value = finer[i].value;
    return BURIN_OK;
}

/* A tie belongs to the chunk in which it starts. */
static burin_status order_ties(void *argument, chunk part) {
    const order_job *job = argument;
    keyed *items = job->items;
    keyed_array spare = {0};
    burin_status status = BURIN_OK;
    for (size_t i = part.begin; i < part.end && i + MOST_TIED < job->count && status == BURIN_OK;
         i++) {
        const uint32_t key = items[i].key;
        if (items[i + MOST_TIED].key != key || (i > 0 && items[i - 1].key == key))
            continue;
        size_t end = i + MOST_TIED;
        while (end < job->count && items[end].key == key)
            end++;
        status = order_tie(job, items + i, end - i, &spare);
    }
    ARRAY_FREE(&spare);
    return status;
}

static quad tree_quad(const mesh_tree *tree, vec3 point) {
    const vec3 local = tree_local(tree, point);
    return (quad){(float)local.x, (float)local.y, (float)local.z, 0};
}

burin_status order_if_even(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                           const mesh_tree *tree, keyed **sorted, uint32_t *count) {
    const float long_sides = 8;
    const uint32_t triangles = mesh->triangle_count;
    const float side = triangles < FEWEST_TRIANGLES ? 0 : usual_side(mesh, tree);
    if (side == 0)
        return BURIN_OK;
    TRY(ALLOCATE(context, *sorted, triangles));
    const float_box bounds = {tree_quad(tree, mesh->bounds.low),
                              tree_quad(tree, mesh->bounds.high)};
    order_job job = {context, ring, tree, grid_over(bounds), long_sides * side, .items = *sorted};
    TRY(parallel_for(context, triangles, GRAIN, make_keys, &job));
    if ((uint64_t)job.long_count * job.long_count > triangles) { /* too many to try pair by pair */
        memory_free(*sorted);
        *sorted = NULL;
        return BURIN_OK;
    }
    TRY(radix_sort(context, *sorted, triangles));
    *count = job.count = triangles - job.left_out;
    return parallel_for(context, job.count, 16 * GRAIN, order_ties, &job);
}
