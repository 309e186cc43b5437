/* Threads share one buffer. A cell keeps the least of depth and triangle number, packed in a word,
 * so the order in which triangles come does not matter. */
#include "drawing/form/depth_buffer.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/radix_sort.h"
#include "drawing/strokes/frustum.h"

enum { LEAST_GRAIN = 64, GRAIN = 1 << 13 };

/* Floats place a corner well enough up to this many cells away. Beyond, its triangle is clipped. */
static const double farthest_corner = 1 << 13;

typedef struct depth_job {
    const draw_model *model;
    const picture_grid *grid;
    double middle_depth;
    quad *points; /* column, row, depth, and 1 if these can be used */
    _Atomic uint64_t *cells;
    uint32_t *triangles;
} depth_job;

/* In perspective it is minus the reciprocal of depth that is linear over a face. */
static quad place_point(const depth_job *job, vec3 point) {
    const view *seen = &job->model->seen;
    double depth = view_depth(seen, point);
    vec2 place = grid_from_picture(job->grid, view_project(seen, point));
    if (!(fabs(place.x) < farthest_corner && fabs(place.y) < farthest_corner &&
          depth > seen->near / 2))
        return quad_all(0);
    double linear = seen->origin.is_point ? 1 - job->middle_depth / depth
                                          : (depth - job->middle_depth) * job->model->tree->scale;
    return (quad){(float)place.x, (float)place.y, (float)linear, 1};
}

static burin_status place_points(void *argument, chunk part) {
    const depth_job *job = argument;
    for (size_t i = part.begin; i < part.end; i++)
        job->points[i] = place_point(job, job->model->mesh->points[i]);
    return BURIN_OK;
}

static void keep_nearer(_Atomic uint64_t *cell, double depth, uint32_t triangle) {
    uint64_t ours = (uint64_t)float_key((float)depth) << 32 | triangle;
    uint64_t held = atomic_load_explicit(cell, memory_order_relaxed);
    while (ours < held && !atomic_compare_exchange_weak(cell, &held, ours))
        continue;
}

/* Whole numbers on either side of a coordinate, without a call to the maths library. */
static int whole_below(float value) { return (int)value - ((float)(int)value > value); }
static int whole_above(float value) { return -whole_below(-value); }

/* Where a row crosses a triangle: the column and the depth at each end. Neighbours reckon the edge
 * that they share from the same end, and so leave no gap. */
static void cross_row(const quad corners[3], float row, quad *left, quad *right) {
    *left = quad_all(INFINITY);
    *right = quad_all(-INFINITY);
    for (int k = 0; k < 3; k++) {
        quad a = corners[k], b = corners[k == 2 ? 0 : k + 1];
        quad top = a[1] < b[1] ? a : b, bottom = a[1] < b[1] ? b : a;
        if (!(top[1] <= row && row < bottom[1]))
            continue;
        quad crossing = top + (bottom - top) * ((row - top[1]) / (bottom[1] - top[1]));
        *left = crossing[0] < (*left)[0] ? crossing : *left;
        *right = crossing[0] > (*right)[0] ? crossing : *right;
    }
}

static void fill_row(const depth_job *job, const quad corners[3], int row, uint32_t triangle) {
    quad left, right;
    cross_row(corners, (float)row, &left, &right);
    if (!(left[0] < right[0]))
        return;
    double slope = ((double)right[2] - left[2]) / ((double)right[0] - left[0]);
    _Atomic uint64_t *cells = job->cells + (size_t)row * job->grid->columns;
    int last = (int)lesser(whole_below(right[0]), job->grid->columns - 1);
    for (int column = left[0] > 0 ? whole_above(left[0]) : 0; column <= last; column++)
        keep_nearer(&cells[column], left[2] + slope * (column - (double)left[0]), triangle);
}

static void fill_triangle(const depth_job *job, const quad corners[3], uint32_t triangle) {
    quad low = quad_max(quad_min(quad_min(corners[0], corners[1]), corners[2]), quad_all(0));
    quad high = quad_min(quad_max(quad_max(corners[0], corners[1]), corners[2]),
                         (quad){(float)job->grid->columns - 1, (float)job->grid->rows - 1});
    if ((float)whole_above(low[0]) > high[0])
        return;
    for (int row = whole_above(low[1]); (float)row <= high[1]; row++)
        fill_row(job, corners, row, triangle);
}

static burin_status fill_clipped(const depth_job *job, uint32_t triangle, polygon_clipper *kept) {
    const draw_model *model = job->model;
    TRY(ARRAY_RESERVE(model->context, &kept->corners, 3));
    model_corners(model, triangle, kept->corners.items);
    kept->corners.count = 3;
    TRY(frustum_clip_polygon(model->context, &model->seen, kept));
    const vec3 *points = kept->corners.items;
    for (size_t i = 2; i < kept->corners.count; i++) {
        quad corners[3] = {place_point(job, points[0]), place_point(job, points[i - 1]),
                           place_point(job, points[i])};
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
        const uint32_t *points = job->model->mesh->corners + 3 * (size_t)t;
        quad corners[3] = {job->points[points[0]], job->points[points[1]], job->points[points[2]]};
        if (!model_has_triangle(job->model, t))
            continue;
        if ((corners[0] * corners[1] * corners[2])[3] > 0)
            fill_triangle(job, corners, t);
        else
            status = fill_clipped(job, t, &clipper);
    }
    polygon_clipper_clear(&clipper);
    return status;
}

static burin_status fill_buffer(depth_job *job) {
    burin_context *context = job->model->context;
    const burin_mesh *mesh = job->model->mesh;
    size_t count = (size_t)job->grid->columns * job->grid->rows;
    TRY(ALLOCATE(context, job->points, mesh->point_count));
    TRY(ALLOCATE(context, job->cells, count));
    for (size_t i = 0; i < count; i++)
        atomic_init(&job->cells[i], UINT64_MAX);
    TRY(parallel_for(context, mesh->point_count, GRAIN, place_points, job));
    TRY(parallel_for(context, mesh->triangle_count,
                     grain_to_share(mesh->triangle_count, LEAST_GRAIN, GRAIN), fill_triangles,
                     job));
    for (size_t i = 0; i < count; i++)
        job->triangles[i] = (uint32_t)atomic_load_explicit(&job->cells[i], memory_order_relaxed);
    return BURIN_OK;
}

burin_status find_nearest_triangles(const draw_model *model, const picture_grid *grid,
                                    uint32_t *triangles) {
    depth_job job = {.model = model, .grid = grid, .middle_depth = model_middle_depth(model)};
    job.triangles = triangles;
    burin_status status = fill_buffer(&job);
    memory_free(job.points);
    memory_free((void *)job.cells);
    return status;
}
