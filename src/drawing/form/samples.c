#include "drawing/form/samples.h"

#include "base/context.h"
#include "base/parallel.h"
#include "drawing/lighting/surface_kinds.h"

enum { GRAIN = 1 << 11, ROW_GRAIN = 24, MOST_CELLS = 1 << 21, MOST_CELLS_A_SIDE = 1 << 12 };
enum { FEW_FACES = 1000, FEWEST_FINE_FACES = 20000 };

static bool has_sampled_faces(const draw_model *model) {
    for (uint32_t t = 0; t < model->mesh->triangle_count; t++)
        if (is_sampled(model, t))
            return true;
    return false;
}

/* The part of the picture that the model may cover. */
static box covered_window(const draw_model *model) {
    box whole = {{0, 0, 0}, {model->seen.width, model->seen.height, 0}}, found = box_empty();
    for (int k = 0; k < 8; k++) {
        vec3 corner = box_corner(model->mesh->bounds, k);
        if (!(view_depth(&model->seen, corner) > model->seen.near))
            return whole;
        vec2 place = view_project(&model->seen, corner);
        found = box_with(found, (vec3){place.x, place.y, 0});
    }
    return (box){vec3_max(found.low, whole.low), vec3_min(found.high, whole.high)};
}

/* A cell is narrower than the usual hatch spacing, so little can slip between the samples.
 * A coarse mesh has no small features to find, and is spared half of them. */
static picture_grid lay_grid(const draw_model *model) {
    const double finest = 1, cells_a_side = 400;
    bool has_detail = model->mesh->triangle_count > FEWEST_FINE_FACES;
    double usual = greater(has_detail ? 2 : 2.8, 0.55 * model->options.hatch_spacing);
    box window = covered_window(model);
    vec3 size = vec3_sub(window.high, window.low);
    if (!(size.x > 0 && size.y > 0))
        return (picture_grid){.cell = finest};
    double side = greater(size.x, size.y);
    double cell = greater(clamp(side / cells_a_side, finest, usual),
                          greater(sqrt(size.x * size.y / MOST_CELLS), side / MOST_CELLS_A_SIDE));
    return (picture_grid){{window.low.x + cell / 2, window.low.y + cell / 2},
                          cell,
                          (uint32_t)(size.x / cell + 0.5),
                          (uint32_t)(size.y / cell + 0.5)};
}

static bool is_under_ground(const sample_grid *samples, uint32_t cell, uint32_t triangle) {
    const draw_model *model = samples->model;
    uint32_t column = cell % samples->grid.columns, row = cell / samples->grid.columns;
    vec2 place = grid_to_picture(&samples->grid, (vec2){column, row});
    vec3 start = view_unproject(&model->seen, place, model_middle_depth(model));
    vec3 way = viewpoint_toward(model->seen.origin, start), normal = model_normal(model, triangle);
    double above = vec3_dot(normal, vec3_sub(start, mesh_corner_point(model->mesh, 3 * triangle)));
    vec3 point = vec3_step(start, way, -above / vec3_dot(normal, way));
    return plane_at(model->ground_level, point) < -model->ground_slack;
}

typedef struct sampling_job {
    sample_grid *samples;
    atomic_size_t covered; /* cells */
} sampling_job;

/* Each cell holds its triangle first, and then the number of its sample. */
static burin_status count_rows(void *argument, chunk part) {
    sampling_job *job = argument;
    const sample_grid *samples = job->samples;
    const draw_model *model = samples->model;
    uint32_t columns = samples->grid.columns, covered = 0;
    for (uint32_t row = (uint32_t)part.begin; row < part.end; row++) {
        uint32_t wanted = 0;
        for (uint32_t cell = row * columns; cell < (row + 1) * columns; cell++) {
            uint32_t triangle = depth_buffer_triangle(&samples->depths, cell);
            bool is_covered = triangle != BURIN_NONE &&
                              !(model->ground_hides && is_under_ground(samples, cell, triangle));
            bool is_wanted = is_covered && is_sampled(model, triangle);
            samples->numbers[cell] = is_wanted ? triangle : BURIN_NONE;
            covered += is_covered;
            wanted += is_wanted;
        }
        samples->row_starts[row + 1] = wanted;
    }
    job->covered += covered;
    return BURIN_OK;
}

burin_status samples_allocate(sample_grid *samples) {
    burin_context *context = samples->model->context;
    TRY(ALLOCATE(context, samples->items, samples->count));
    TRY(ALLOCATE(context, samples->beside, samples->count));
    return ALLOCATE(context, samples->normals, samples->count);
}

static burin_status count_samples(sample_grid *samples) {
    burin_context *context = samples->model->context;
    uint32_t rows = samples->grid.rows;
    sampling_job job = {samples, 0};
    TRY(ALLOCATE(context, samples->numbers, (size_t)samples->grid.columns * rows));
    TRY(ALLOCATE_ZEROED(context, samples->row_starts, (size_t)rows + 1));
    TRY(parallel_for(context, rows, ROW_GRAIN, count_rows, &job));
    for (uint32_t row = 0; row < rows; row++)
        samples->row_starts[row + 1] += samples->row_starts[row];
    samples->count = samples->row_starts[rows];
    samples->figure_size = sqrt((double)job.covered);
    return samples_allocate(samples);
}

static burin_status place_rows(void *argument, chunk part) {
    const sample_grid *samples = argument;
    uint32_t next = samples->row_starts[part.begin];
    if (next == samples->row_starts[part.end])
        return BURIN_OK;
    face_cache *faces;
    TRY(face_cache_create(samples->model, samples->grid, &faces));
    uint32_t *cell = samples->numbers + part.begin * samples->grid.columns;
    for (size_t row = part.begin; row < part.end; row++)
        for (size_t column = 0; column < samples->grid.columns; column++, cell++)
            if (*cell != BURIN_NONE) {
                samples->items[next] =
                    (sample){.triangle = *cell, .column = (uint16_t)column, .row = (uint16_t)row};
                samples->normals[next] = place_on_face(faces, &samples->items[next]);
                *cell = next++;
            }
    memory_free(faces);
    return BURIN_OK;
}

/* The chord between two points of a smooth surface is square to the sum of their normals. */
bool sample_continues(const sample_grid *samples, const sample *own, uint32_t triangle,
                      vec3 point) {
    const double roughness = 0.6, steepest = 0.3, nearest = 1.4, farthest = 12;
    const draw_model *model = samples->model;
    if (triangle == own->triangle)
        return true;
    if (!share_a_surface(model, own->triangle, triangle))
        return false;
    vec3 chord = vec3_sub(point, own->point);
    double length = vec3_length(chord);
    double cell = samples->grid.cell * model_pixel_size(model, vec3_mix(point, own->point, 0.5));
    if (length < nearest * cell)
        return true;
    vec3 normals = vec3_add(model_normal(model, own->triangle), model_normal(model, triangle));
    return length < farthest * cell &&
           fabs(vec3_dot(chord, normals)) < 2 * (roughness * cell + steepest * length);
}

/* Between small faces a bend is more likely roughness than a crease. */
static bool are_neighbours(const sample_grid *samples, uint32_t first, uint32_t second) {
    const double facet_cosine = 0.9, rough_cosine = 0.5;
    const sample *one = &samples->items[first], *other = &samples->items[second];
    bool are_facets = lesser(one->face_size, other->face_size) > VISIBLE_FACET;
    quad product = samples->normals[first] * samples->normals[second];
    return product[0] + product[1] + product[2] > (are_facets ? facet_cosine : rough_cosine) &&
           sample_continues(samples, one, other->triangle, other->point);
}

static uint32_t sample_at(const sample_grid *samples, uint32_t column, uint32_t row) {
    return column < samples->grid.columns && row < samples->grid.rows
               ? samples->numbers[(size_t)row * samples->grid.columns + column]
               : BURIN_NONE;
}

static burin_status link_onward(void *argument, chunk part) {
    const sample_grid *samples = argument;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        const sample *own = &samples->items[i];
        uint32_t right = sample_at(samples, own->column + 1U, own->row);
        uint32_t below = sample_at(samples, own->column, own->row + 1U);
        samples->beside[i][SIDE_RIGHT] =
            right != BURIN_NONE && are_neighbours(samples, i, right) ? right : i;
        samples->beside[i][SIDE_BELOW] =
            below != BURIN_NONE && are_neighbours(samples, i, below) ? below : i;
    }
    return BURIN_OK;
}

static burin_status link_back(void *argument, chunk part) {
    const sample_grid *samples = argument;
    uint32_t(*beside)[SIDE_COUNT] = samples->beside;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        const sample *own = &samples->items[i];
        uint32_t above = sample_at(samples, own->column, own->row - 1U);
        beside[i][SIDE_LEFT] = i > 0 && beside[i - 1][SIDE_RIGHT] == i ? i - 1 : i;
        beside[i][SIDE_ABOVE] = above != BURIN_NONE && beside[above][SIDE_BELOW] == i ? above : i;
    }
    return BURIN_OK;
}

burin_status samples_take(const draw_model *model, sample_grid *samples) {
    burin_context *context = model->context;
    *samples = (sample_grid){.model = model, .grid = lay_grid(model)};
    size_t cells = (size_t)samples->grid.columns * samples->grid.rows;
    if (cells == 0 || (model->mesh->triangle_count < FEW_FACES && !has_sampled_faces(model)))
        return BURIN_OK;
    TRY(depth_buffer_fill(model, samples->grid, &samples->depths));
    TRY(count_samples(samples));
    TRY(parallel_for(context, samples->grid.rows, ROW_GRAIN, place_rows, samples));
    TRY(parallel_for(context, samples->count, GRAIN, link_onward, samples));
    return parallel_for(context, samples->count, GRAIN, link_back, samples);
}

void samples_clear(sample_grid *samples) {
    memory_free((void *)samples->depths.cells);
    memory_free(samples->numbers);
    memory_free(samples->row_starts);
    memory_free(samples->items);
    memory_free(samples->beside);
    memory_free(samples->normals);
}
