/* Threads share one buffer. A cell keeps the least of depth and triangle number, packed in a word,
 * so the order in which triangles come does not matter. */
#include "drawing/form/depth_buffer.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/radix_sort.h"
#include "drawing/strokes/frustum.h"

enum { LEAST_GRAIN = 64, GRAIN = 1 << 13, GAP_ZERO = 1 << 14 };

/* Floats place a corner well enough up to this many cells away. Beyond, its triangle is clipped. */
static const double farthest_corner = 1 << 13;
static const float least_height = 1e-20F;

typedef struct depth_job {
    depth_buffer buffer;
    quad *points;   /* column, row, depth, and 1 if these can be used */
    uint32_t *gaps; /* by point: the column and the row that it is just before, in 16 bits each */
} depth_job;

/* In perspective it is minus the reciprocal of depth that is linear over a face. */
static float linear_depth(const depth_buffer *buffer, double depth) {
    return (float)(buffer->model->seen.origin.is_point
                       ? 1 - buffer->middle_depth / depth
                       : (depth - buffer->middle_depth) * buffer->model->tree->scale);
}

static quad place_point(const depth_buffer *buffer, vec3 point) {
    const view *seen = &buffer->model->seen;
    double depth = view_depth(seen, point);
    vec2 place = grid_from_picture(&buffer->grid, view_project(seen, point));
    if (!(fabs(place.x) < farthest_corner && fabs(place.y) < farthest_corner &&
          depth > seen->near / 2))
        return quad_all(0);
    return (quad){(float)place.x, (float)place.y, linear_depth(buffer, depth), 1};
}

/* Whole numbers on either side of a coordinate, without a call to the maths library. */
static int whole_below(float value) { return (int)value - ((float)(int)value > value); }
static int whole_above(float value) { return -whole_below(-value); }

static uint32_t gap_of(quad place) {
    return place[3] > 0 ? (uint32_t)(whole_above(place[0]) + GAP_ZERO) << 16 |
                              (uint32_t)(whole_above(place[1]) + GAP_ZERO)
                        : BURIN_NONE;
}

/* Most triangles of a fine mesh lie between two columns or two rows. */
static bool lies_in_a_gap(const depth_job *job, const uint32_t points[3]) {
    uint32_t first = job->gaps[points[0]];
    uint32_t changes = (first ^ job->gaps[points[1]]) | (first ^ job->gaps[points[2]]);
    return (first != BURIN_NONE) & ((changes >> 16 == 0) | ((uint16_t)changes == 0));
}

static burin_status place_points(void *argument, chunk part) {
    const depth_job *job = argument;
    for (size_t i = part.begin; i < part.end; i++) {
        job->points[i] = place_point(&job->buffer, job->buffer.model->mesh->points[i]);
        job->gaps[i] = gap_of(job->points[i]);
    }
    return BURIN_OK;
}

static void keep_nearer(_Atomic uint64_t *cell, double depth, uint32_t triangle) {
    uint64_t ours = (uint64_t)float_key((float)depth) << 32 | triangle;
    uint64_t held = atomic_load_explicit(cell, memory_order_relaxed);
    while (ours < held && !atomic_compare_exchange_weak(cell, &held, ours))
        continue;
}

/* Neighbours reckon the edge that they share from the same end, and so leave no gap. */
static quad change_to_a_row(quad top, quad bottom) {
    return (bottom - top) / quad_max(quad_all(bottom[1] - top[1]), quad_all(least_height));
}

static void fill_row(const depth_job *job, int row, quad one, quad other, uint32_t triangle) {
    const picture_grid *grid = &job->buffer.grid;
    int first = whole_above(quad_max(quad_min(one, other), quad_all(0))[0]);
    int last = whole_below(quad_min(quad_max(one, other), quad_all((float)grid->columns - 1))[0]);
    if ((first > last) | (one[0] == other[0]))
        return;
    double slope = ((double)other[2] - one[2]) / ((double)other[0] - one[0]);
    _Atomic uint64_t *cells = job->buffer.cells + (size_t)row * grid->columns;
    for (int column = first; column <= last; column++)
        keep_nearer(&cells[column], one[2] + slope * (column - (double)one[0]), triangle);
}

static void fill_triangle(const depth_job *job, const quad corners[3], uint32_t triangle) {
    const picture_grid *grid = &job->buffer.grid;
    quad low = quad_max(quad_min(quad_min(corners[0], corners[1]), corners[2]), quad_all(0));
    quad high = quad_min(quad_max(quad_max(corners[0], corners[1]), corners[2]),
                         (quad){(float)grid->columns - 1, (float)grid->rows - 0.5F});
    int row = whole_above(low[1]);
    if (((float)whole_above(low[0]) > high[0]) | ((float)row >= high[1]))
        return;
    quad by_height[3] = {0};
    float a = corners[0][1], b = corners[1][1], c = corners[2][1];
    by_height[(a > b) + (a > c)] = corners[0];
    by_height[(b >= a) + (b > c)] = corners[1];
    by_height[(c >= a) + (c >= b)] = corners[2];
    quad changes[3] = {change_to_a_row(by_height[0], by_height[1]),
                       change_to_a_row(by_height[1], by_height[2]),
                       change_to_a_row(by_height[0], by_height[2])};
    for (; (float)row < high[1]; row++) {
        int side = (float)row >= by_height[1][1];
        fill_row(job, row, by_height[0] + changes[2] * ((float)row - by_height[0][1]),
                 by_height[side] + changes[side] * ((float)row - by_height[side][1]), triangle);
    }
}

static burin_status fill_clipped(const depth_job *job, uint32_t triangle, polygon_clipper *kept) {
    const draw_model *model = job->buffer.model;
    TRY(ARRAY_RESERVE(model->context, &kept->corners, 3));
    model_corners(model, triangle, kept->corners.items);
    kept->corners.count = 3;
    TRY(frustum_clip_polygon(model->context, &model->seen, kept));
    const vec3 *points = kept->corners.items;
    for (size_t i = 2; i < kept->corners.count; i++) {
        quad corners[3] = {place_point(&job->buffer, points[0]),
                           place_point(&job->buffer, points[i - 1]),
                           place_point(&job->buffer, points[i])};
        if ((corners[0] * corners[1] * corners[2])[3] > 0)
            fill_triangle(job, corners, triangle);
    }
    return BURIN_OK;
}

static burin_status fill_triangles(void *argument, chunk part) {
    const depth_job *job = argument;
    polygon_clipper clipper = {0};
    burin_status status = BURIN_OK;
    for (uint32_t t = (uint32_t)part.begin; t < part.end && status == BURIN_OK; t++) {
        const uint32_t *points = job->buffer.model->mesh->corners + 3 * (size_t)t;
        if (lies_in_a_gap(job, points) || !model_has_triangle(job->buffer.model, t))
            continue;
        quad corners[3] = {job->points[points[0]], job->points[points[1]], job->points[points[2]]};
        if ((corners[0] * corners[1] * corners[2])[3] > 0)
            fill_triangle(job, corners, t);
        else
            status = fill_clipped(job, t, &clipper);
    }
    polygon_clipper_clear(&clipper);
    return status;
}

static burin_status fill_buffer(depth_job *job) {
    burin_context *context = job->buffer.model->context;
    const burin_mesh *mesh = job->buffer.model->mesh;
    TRY(ALLOCATE(context, job->points, mesh->point_count));
    TRY(ALLOCATE(context, job->gaps, mesh->point_count));
    TRY(parallel_for(context, mesh->point_count, GRAIN, place_points, job));
    return parallel_for(context, mesh->triangle_count,
                        grain_to_share(mesh->triangle_count, LEAST_GRAIN, GRAIN), fill_triangles,
                        job);
}

burin_status depth_buffer_fill(const draw_model *model, picture_grid grid, depth_buffer *buffer) {
    size_t count = (size_t)grid.columns * grid.rows;
    *buffer = (depth_buffer){model, grid, model_middle_depth(model), NULL};
    TRY(ALLOCATE(model->context, buffer->cells, count));
    for (size_t i = 0; i < count; i++)
        atomic_init(&buffer->cells[i], UINT64_MAX);
    depth_job job = {.buffer = *buffer};
    burin_status status = fill_buffer(&job);
    memory_free(job.points);
    memory_free(job.gaps);
    return status;
}

/* What lies before the near plane hides nothing, though the buffer may hold a little of it. */
static bool is_covered(const depth_buffer *buffer, quad place, uint32_t near_key) {
    const _Atomic uint64_t *first =
        buffer->cells + (size_t)place[1] * buffer->grid.columns + (size_t)place[0];
    for (size_t k = 0; k < 4; k++) {
        uint64_t held = atomic_load_explicit(first + k / 2 * buffer->grid.columns + k % 2,
                                             memory_order_relaxed);
        if (held >> 32 >= float_key(place[2]) || held >> 32 <= near_key)
            return false;
    }
    return true;
}

/* The floor of a groove lies behind the points on both its sides, so the line is moved forward.
 * In a close view of a vast model, that alone would be lost in rounding. */
static bool place_in_front(const depth_buffer *buffer, vec3 point, quad *place) {
    const double lead_cells = 2;
    const float rounding = 2e-6F;
    const view *seen = &buffer->model->seen;
    double lead = lead_cells * buffer->grid.cell * model_pixel_size(buffer->model, point);
    float depth = linear_depth(buffer, greater(view_depth(seen, point) - lead, seen->near));
    quad at = place_point(buffer, point);
    *place = (quad){at[0], at[1], depth - rounding * (1 + fabsf(depth))};
    return at[3] > 0 && at[0] >= 0 && at[0] < (float)buffer->grid.columns - 1.5F && at[1] >= 0 &&
           at[1] < (float)buffer->grid.rows - 1.5F;
}

bool depth_buffer_hides(const depth_buffer *buffer, segment3 line) {
    quad from, to;
    if (!place_in_front(buffer, line.a, &from) || !place_in_front(buffer, line.b, &to))
        return false;
    uint32_t near_key = float_key(linear_depth(buffer, buffer->model->seen.near));
    quad run = to - from, size = quad_abs(run);
    int steps = (int)greater(size[0], size[1]) + 1;
    for (int i = 0; i <= steps; i++)
        if (!is_covered(buffer, from + run * ((float)i / (float)steps), near_key))
            return false;
    return true;
}
