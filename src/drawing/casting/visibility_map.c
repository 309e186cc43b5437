/* Each cell notes the slabs of depth that faces may reach in it, so that runs of slabs, with empty
 * ones between, hold separate pieces of surface. If a run's faces all turn one way and none has a
 * free edge, no outline crosses the cell there, and every ray meets that run as often as the ray
 * through the cell's middle does. Once is enough to hide all later runs; and if it is the first
 * run, and just once, then all of it is seen. */
#include "drawing/casting/visibility_map.h"

#include "base/context.h"
#include "base/parallel.h"

enum { GRAIN = 1 << 12, CLEARING_GRAIN = 1 << 16, FEW_ROWS = 3, MOST_CELLS_ASKED = 36 };

/* In cells and slabs: far more than rounding, and less than matters. */
static const double margin = 1e-3;

/* A face with less is edge-on. */
static const double least_area = 1e-9;

/* One bit for each slab. What is unsure counts as turned both ways. */
typedef struct slab_masks {
    _Atomic uint64_t turned[2], hit;
} slab_masks;

typedef struct map_job {
    const draw_model *model;
    visibility_map *map;
    slab_masks *masks;
} map_job;

typedef struct placed_face {
    vec3 corners[3];
    vec3 normal; /* its z is twice the area in the grid, with its sign */
    bool is_edge_on;
} placed_face;

/* The cells that a range reaches. */
typedef struct cell_range {
    int first, last;
} cell_range;

static int cell_at(double place, int cells) { return (int)clamp(place, 0, cells - 1); }

static cell_range cells_reached(double low, double high, int cells) {
    return (cell_range){cell_at(low - margin, cells), cell_at(high + margin, cells)};
}

static uint64_t slabs_reached(double near, double far) {
    cell_range slabs = cells_reached(near, far, SLABS);
    return ~(uint64_t)0 << slabs.first & ~(uint64_t)0 >> (SLABS - 1 - slabs.last);
}

static double depth_at(const placed_face *face, vec2 place) {
    vec3 first = face->corners[0], normal = face->normal;
    return first.z - (normal.x * (place.x - first.x) + normal.y * (place.y - first.y)) / normal.z;
}

static void note(_Atomic uint64_t *mask, uint64_t slabs) {
    if (slabs & ~atomic_load_explicit(mask, memory_order_relaxed))
        atomic_fetch_or_explicit(mask, slabs, memory_order_relaxed);
}

/* False if the face's edge is too near the middle to tell, or another face was hit in its slab. */
static bool note_hit(slab_masks *cell, const placed_face *face, vec2 middle) {
    const double too_near = 1e-7;
    double least = INFINITY, sign = copysign(1, face->normal.z);
    for (int k = 0; k < 3; k++) {
        vec3 from = face->corners[k], to = face->corners[(k + 1) % 3];
        least = lesser(least, sign * vec2_cross(vec2_sub((vec2){from.x, from.y}, middle),
                                                vec2_sub((vec2){to.x, to.y}, middle)));
    }
    if (least <= too_near)
        return least < -too_near;
    uint64_t slab = (uint64_t)1 << cell_at(depth_at(face, middle), SLABS);
    return !(atomic_fetch_or_explicit(&cell->hit, slab, memory_order_relaxed) & slab);
}

/* `part` bounds the face within the cell's row. */
static uint64_t slabs_in_cell(const placed_face *face, vec2 middle, const box *part) {
    vec3 tilt = vec3_abs(face->normal);
    if (face->is_edge_on)
        return slabs_reached(part->low.z, part->high.z);
    double depth = depth_at(face, middle), spread = (0.5 + margin) * (tilt.x + tilt.y) / tilt.z;
    return slabs_reached(clamp(depth - spread, part->low.z, part->high.z),
                         clamp(depth + spread, part->low.z, part->high.z));
}

static bool holds(const box *part, vec2 place) {
    return greater(greater(part->low.x - place.x, place.x - part->high.x),
                   greater(part->low.y - place.y, place.y - part->high.y)) <= margin;
}

static void map_part(const map_job *job, const placed_face *face, cell_range rows,
                     const box *part) {
    const visibility_grid *grid = &job->map->grid;
    cell_range columns = cells_reached(part->low.x, part->high.x, grid->columns);
    uint64_t slabs = slabs_reached(part->low.z, part->high.z);
    bool way = face->normal.z > 0, is_deep = part->high.z - part->low.z > 1;
    for (int row = rows.first; row <= rows.last; row++)
        for (int column = columns.first; column <= columns.last; column++) {
            slab_masks *cell = &job->masks[row * grid->columns + column];
            vec2 middle = {column + 0.5, row + 0.5};
            uint64_t own = is_deep ? slabs_in_cell(face, middle, part) : slabs;
            note(&cell->turned[way], own);
            if (face->is_edge_on || (holds(part, middle) && !note_hit(cell, face, middle)))
                note(&cell->turned[!way], own);
        }
}

static box bounds_in_row(const placed_face *face, int row) {
    box part = box_empty();
    for (int k = 0; k < 3; k++) {
        segment3 edge = {face->corners[k], face->corners[(k + 1) % 3]};
        interval kept = interval_within((interval){0, 1}, edge.a.y, edge.b.y - edge.a.y,
                                        (interval){row - margin, row + 1 + margin});
        if (kept.from <= kept.to)
            part = box_with(box_with(part, vec3_mix(edge.a, edge.b, kept.from)),
                            vec3_mix(edge.a, edge.b, kept.to));
    }
    return part;
}

static placed_face face_between(vec3 a, vec3 b, vec3 c) {
    vec3 normal = triangle_normal(a, b, c);
    return (placed_face){{a, b, c}, normal, !(fabs(normal.z) > least_area)};
}

static void map_face(const map_job *job, const placed_face *face) {
    const visibility_grid *grid = &job->map->grid;
    const vec3 *corners = face->corners;
    box whole = box_with(box_with((box){corners[0], corners[0]}, corners[1]), corners[2]);
    if (whole.high.x < -margin || whole.low.x > grid->columns + margin || whole.high.y < -margin ||
        whole.low.y > grid->rows + margin)
        return;
    cell_range rows = cells_reached(whole.low.y, whole.high.y, grid->rows);
    if (rows.last - rows.first < FEW_ROWS) {
        map_part(job, face, rows, &whole);
        return;
    }
    for (int row = rows.first; row <= rows.last; row++) {
        box part = bounds_in_row(face, row);
        map_part(job, face, (cell_range){row, row}, &part);
    }
}

/* Whether it is a border or a junction, or the winding turns across it. */
static bool is_free_edge(const draw_model *model, uint32_t corner) {
    uint32_t twin = model->ring[corner];
    return model->ring[twin] != corner || model_winding_turns(model, corner, twin);
}

/* A free edge goes in as a face with no area. */
static void map_triangle(const map_job *job, uint32_t triangle) {
    vec3 corners[3];
    for (uint32_t k = 0; k < 3; k++)
        corners[k] = visibility_place(&job->map->grid,
                                      mesh_corner_point(job->model->mesh, 3 * triangle + k));
    placed_face face = face_between(corners[0], corners[1], corners[2]);
    map_face(job, &face);
    for (uint32_t k = 0; k < 3; k++)
        if (is_free_edge(job->model, 3 * triangle + k)) {
            face = face_between(corners[k], corners[k], corners[(k + 1) % 3]);
            map_face(job, &face);
        }
}

static burin_status clear_masks(void *argument, chunk part) {
    const map_job *job = argument;
    memset(job->masks + part.begin, 0, (part.end - part.begin) * sizeof *job->masks);
    return BURIN_OK;
}

static burin_status map_faces(void *argument, chunk part) {
    const map_job *job = argument;
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++)
        if (model_has_triangle(job->model, t))
            map_triangle(job, t);
    return BURIN_OK;
}

static visibility_limits limits_of(const slab_masks *cell) {
    bool is_first = true;
    for (uint64_t rest = cell->turned[0] | cell->turned[1], run; rest; rest &= ~run) {
        run = rest & ~(rest + (rest & -rest));
        bool is_whole = !(cell->turned[0] & run) || !(cell->turned[1] & run);
        uint64_t hits = cell->hit & run;
        if (is_whole && hits) {
            uint8_t end = (uint8_t)(SLABS - __builtin_clzll(run));
            return (visibility_limits){is_first && !(hits & (hits - 1)) ? end : 0, end};
        }
        is_first = is_first && is_whole;
    }
    return (visibility_limits){0, SLABS};
}

static burin_status sum_up_cells(void *argument, chunk part) {
    const map_job *job = argument;
    for (size_t i = part.begin; i < part.end; i++)
        job->map->cells[i] = limits_of(&job->masks[i]);
    return BURIN_OK;
}

burin_status visibility_map_make(const draw_model *model, visibility_grid grid,
                                 visibility_map *map) {
    burin_context *context = model->context;
    size_t cells = (size_t)grid.columns * (size_t)grid.rows;
    *map = (visibility_map){.grid = grid};
    if (cells == 0)
        return BURIN_OK;
    map_job job = {model, map, NULL};
    TRY(ALLOCATE(context, map->cells, cells));
    TRY(ALLOCATE(context, job.masks, cells));
    burin_status status = parallel_for(context, cells, CLEARING_GRAIN, clear_masks, &job);
    if (status == BURIN_OK)
        status = parallel_for(context, model->mesh->triangle_count, GRAIN, map_faces, &job);
    if (status == BURIN_OK)
        status = parallel_for(context, cells, GRAIN, sum_up_cells, &job);
    memory_free(job.masks);
    return status;
}

visibility visibility_of(const visibility_map *map, segment3 line) {
    if (!map || !map->cells)
        return VISIBILITY_UNKNOWN;
    const visibility_grid *grid = &map->grid;
    vec3 a = visibility_place(grid, line.a), b = visibility_place(grid, line.b);
    vec3 low = vec3_min(a, b), high = vec3_max(a, b);
    if (!(low.x >= 0 && low.y >= 0 && high.x < grid->columns && high.y < grid->rows) ||
        (high.x - low.x + 1) * (high.y - low.y + 1) > MOST_CELLS_ASKED)
        return VISIBILITY_UNKNOWN;
    bool is_seen = true, is_hidden = true;
    for (int row = (int)low.y; row <= (int)high.y; row++)
        for (int column = (int)low.x; column <= (int)high.x; column++) {
            visibility_limits cell = map->cells[row * grid->columns + column];
            is_seen &= cell_at(high.z, SLABS) < cell.seen_before;
            is_hidden &= cell_at(low.z, SLABS) > cell.hidden_from;
        }
    return is_seen ? VISIBILITY_SEEN : is_hidden ? VISIBILITY_HIDDEN : VISIBILITY_UNKNOWN;
}
