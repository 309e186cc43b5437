/* Moves segments to the grid, and shares the sweep among threads in level bands. */
#include "base/planar.h"

#include "base/clip.h"
#include "base/context.h"
#include "base/parallel.h"
#include "base/planar/sweep.h"
#include "base/radix_sort.h"

enum {
    GRID_LIMIT = 1 << 30, /* keeps the sweep's products within their integers */
    LEAST_SLIVER_STEPS = 2,
    SEGMENTS_IN_A_BAND = 1 << 13,
    MOST_BANDS = 16,
    MOST_SEGMENTS = 1 << 29,
    MOST_TRAPEZOIDS = 1 << 29
};

typedef struct build_job {
    burin_context *context;
    planar_map *map;
    planar_band bands[MOST_BANDS];
} build_job;

static grid_point snap(const planar_frame *frame, vec2 point) {
    return (grid_point){(int32_t)((point.x - frame->low.x) / frame->step + 0.5),
                        (int32_t)((point.y - frame->low.y) / frame->step + 0.5)};
}

/* What cannot divide the frame becomes a point in its corner, which lies in no band. */
static grid_segment snap_segment(const planar_frame *frame, planar_segment given) {
    if (!clip_to_rectangle(&given.from, &given.to, frame->low, frame->high))
        return (grid_segment){0};
    grid_point a = snap(frame, given.from), b = snap(frame, given.to);
    if (a.x == b.x && a.y == b.y)
        return (grid_segment){0};
    return a.y < b.y || (a.y == b.y && a.x < b.x) ? (grid_segment){a, b} : (grid_segment){b, a};
}

static grid_point end_point(const planar_map *map, uint32_t end) {
    return end % 2 ? map->segments[end / 2].bottom : map->segments[end / 2].top;
}

/* Ends are told apart by a hash, whose rare collisions only leave one unplugged. */
static burin_status sort_ends(burin_context *context, const planar_map *map, keyed *ends,
                              size_t count) {
    const uint32_t golden_ratio = 0x9E3779B9U;
    for (uint32_t i = 0; i < count; i++) {
        grid_point at = end_point(map, i);
        ends[i] = (keyed){(uint32_t)at.x * golden_ratio + (uint32_t)at.y, i};
    }
    return radix_sort(context, ends, count);
}

/* Every end cuts the trapezoids beside it, which stops leaks up and down. Where no line goes on
 * upward or downward, a short upright plug stops flat ones from slipping sideways through a gap. */
static void add_plugs(planar_map *map, const keyed *ends, size_t count, int32_t rows) {
    int32_t reach = (int32_t)lesser(ceil(map->frame.gap / map->frame.step), rows);
    for (size_t first = 0, next = 0; first < count; first = next) {
        bool goes_on[2] = {false, false}; /* down, up */
        for (; next < count && ends[next].key == ends[first].key; next++) {
            const grid_segment *line = &map->segments[ends[next].value / 2];
            goes_on[ends[next].value % 2] |= line->top.y < line->bottom.y;
        }
        grid_point at = end_point(map, ends[first].value);
        grid_segment plug = {at, at};
        if (!goes_on[0])
            plug.bottom.y = at.y < rows - reach ? at.y + reach : rows;
        if (!goes_on[1])
            plug.top.y = at.y > reach ? at.y - reach : 0;
        if (plug.top.y < plug.bottom.y)
            map->segments[map->segment_count++] = plug;
    }
}

static burin_status plug_gaps(burin_context *context, planar_map *map, int32_t rows) {
    size_t count = 2 * map->segment_count;
    keyed *ends;
    TRY(ALLOCATE(context, ends, count));
    burin_status status = sort_ends(context, map, ends, count);
    if (status == BURIN_OK)
        add_plugs(map, ends, count, rows);
    memory_free(ends);
    return status;
}

static burin_status sweep_bands(void *user, chunk part) {
    build_job *job = user;
    return planar_sweep(job->context, job->map, &job->bands[part.number]);
}

static burin_status join_bands(build_job *job) {
    planar_map *map = job->map;
    size_t total = 0;
    for (size_t i = 0; i < MOST_BANDS; i++)
        total += job->bands[i].trapezoids.count;
    if (total > MOST_TRAPEZOIDS)
        return FAIL(job->context, BURIN_ERROR_LIMIT, "the lines cross too often to be filled");
    TRY(ALLOCATE(job->context, map->trapezoids, total));
    for (planar_band *band = job->bands; band < job->bands + MOST_BANDS; band++) {
        uint32_t first = (uint32_t)map->count;
        for (size_t i = 0; i < band->trapezoids.count; i++) {
            trapezoid moved = band->trapezoids.items[i];
            moved.beside += moved.beside == BURIN_NONE ? 0 : first;
            map->trapezoids[map->count++] = moved;
        }
        ARRAY_FREE(&band->trapezoids);
    }
    return BURIN_OK;
}

static burin_status sweep_map(burin_context *context, planar_map *map, int32_t rows) {
    build_job job = {.context = context, .map = map};
    int64_t bands = (int64_t)chunk_count(map->segment_count, SEGMENTS_IN_A_BAND);
    bands = bands < MOST_BANDS ? bands : MOST_BANDS;
    for (int64_t i = 0; i < bands; i++)
        job.bands[i] = (planar_band){.top = (int32_t)(rows * i / bands),
                                     .bottom = (int32_t)(rows * (i + 1) / bands)};
    burin_status status = parallel_for(context, (size_t)bands, 1, sweep_bands, &job);
    if (status == BURIN_OK)
        status = join_bands(&job);
    for (int64_t i = 0; i < bands; i++)
        ARRAY_FREE(&job.bands[i].trapezoids);
    return status;
}

burin_status planar_map_build(burin_context *context, const planar_segment *segments, size_t count,
                              planar_frame frame, planar_map *map) {
    vec2 extent = vec2_sub(frame.high, frame.low);
    frame.step = greater(frame.step, greater(extent.x, extent.y) / GRID_LIMIT);
    frame.sliver = greater(frame.sliver, LEAST_SLIVER_STEPS * frame.step);
    *map = (planar_map){.frame = frame, .segment_count = count};
    if (count > MOST_SEGMENTS)
        return FAIL(context, BURIN_ERROR_LIMIT, "there are too many lines to fill between");
    TRY(ALLOCATE(context, map->segments, (frame.gap > 0 ? 3 : 1) * count + 2));
    for (size_t i = 0; i < count; i++)
        map->segments[i] = snap_segment(&frame, segments[i]);
    grid_point far = snap(&frame, frame.high);
    if (frame.gap > 0)
        TRY(plug_gaps(context, map, far.y));
    map->segments[map->segment_count++] = (grid_segment){{0, 0}, {0, far.y}};
    map->segments[map->segment_count++] = (grid_segment){{far.x, 0}, far};
    return sweep_map(context, map, far.y);
}

void planar_map_free(planar_map *map) {
    memory_free(map->segments);
    memory_free(map->trapezoids);
    *map = (planar_map){0};
}

void planar_corners(const planar_map *map, size_t index, grid_point corners[4]) {
    const trapezoid *shape = &map->trapezoids[index];
    corners[0] = grid_segment_point(&map->segments[shape->left], shape->top);
    corners[1] = grid_segment_point(&map->segments[shape->right], shape->top);
    corners[2] = grid_segment_point(&map->segments[shape->right], shape->bottom);
    corners[3] = grid_segment_point(&map->segments[shape->left], shape->bottom);
}

vec2 planar_inside(const planar_map *map, size_t index) {
    const trapezoid *shape = &map->trapezoids[index];
    double y = mix(shape->top, shape->bottom, 0.5);
    double x = mix(grid_segment_x(&map->segments[shape->left], y),
                   grid_segment_x(&map->segments[shape->right], y), 0.5);
    return vec2_step(map->frame.low, (vec2){x, y}, map->frame.step);
}

double planar_thickness(const planar_map *map, size_t index) {
    const trapezoid *shape = &map->trapezoids[index];
    const grid_segment *left = &map->segments[shape->left], *right = &map->segments[shape->right];
    return map->frame.step *
           greater(grid_gap(left, right, shape->top), grid_gap(left, right, shape->bottom));
}
