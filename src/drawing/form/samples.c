#include "drawing/form/samples.h"

#include "base/context.h"
#include "base/parallel.h"
#include "drawing/lighting/smooth_normals.h"
#include "drawing/lighting/surface_kinds.h"

enum { GRAIN = 1 << 12, MOST_CELLS = 1 << 21, MOST_CELLS_A_SIDE = 1 << 12, KEPT_FACES = 512 };
enum { FEW_FACES = 1000, FEWEST_FINE_FACES = 20000 };

/* A face this many cells long shows as a facet, unless its normals are blended. */
static const double visible_facet = 5;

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

/* Each cell holds its triangle first, and then the number of its sample. */
static burin_status number_samples(sample_grid *samples) {
    const draw_model *model = samples->model;
    uint32_t columns = samples->grid.columns, cells = columns * samples->grid.rows;
    uint32_t covered = 0, wanted = 0;
    for (uint32_t *cell = samples->numbers; cell < samples->numbers + cells; cell++) {
        *cell = depth_buffer_triangle(&samples->depths, (size_t)(cell - samples->numbers));
        if (model->ground_hides && *cell != BURIN_NONE &&
            is_under_ground(samples, (uint32_t)(cell - samples->numbers), *cell))
            *cell = BURIN_NONE;
        covered += *cell != BURIN_NONE;
        *cell = *cell != BURIN_NONE && is_sampled(model, *cell) ? *cell : BURIN_NONE;
        wanted += *cell != BURIN_NONE;
    }
    samples->figure_size = sqrt(covered);
    TRY(ALLOCATE(model->context, samples->items, wanted));
    for (uint32_t i = 0; i < cells; i++)
        if (samples->numbers[i] != BURIN_NONE) {
            samples->items[samples->count] = (sample){.triangle = samples->numbers[i],
                                                      .column = (uint16_t)(i % columns),
                                                      .row = (uint16_t)(i / columns)};
            samples->numbers[i] = samples->count++;
        }
    for (grid_side side = 0; side < SIDE_COUNT; side++)
        TRY(ALLOCATE(model->context, samples->beside[side], wanted));
    return ALLOCATE(model->context, samples->normals, wanted);
}

typedef struct sampled_face {
    uint32_t triangle;
    vec3 corners[3], normals[3], normal;
    double size;
} sampled_face;

static sampled_face measure_face(const sample_grid *samples, uint32_t triangle) {
    const draw_model *model = samples->model;
    sampled_face face = {.triangle = triangle};
    model_corners(model, triangle, face.corners);
    face.normal = triangle_normal(face.corners[0], face.corners[1], face.corners[2]);
    double cell = samples->grid.cell * model_pixel_size(model, face.corners[0]);
    face.size = sqrt(vec3_length(face.normal)) / cell;
    bool is_facet = greater(vec3_distance(face.corners[0], face.corners[1]),
                            vec3_distance(face.corners[0], face.corners[2])) > visible_facet * cell;
    for (uint32_t k = 0; k < 3; k++)
        face.normals[k] =
            is_facet ? smooth_normal(model, 3 * triangle + k) : model_normal(model, triangle);
    return face;
}

/* The corners' shares of the point where a ray meets the face, kept inside it against rounding. */
static vec3 corner_shares(const sampled_face *face, vec3 start, vec3 way) {
    double shares[3];
    for (int k = 0; k < 3; k++)
        shares[k] = vec3_dot(
            way, triangle_normal(start, face->corners[(k + 1) % 3], face->corners[(k + 2) % 3]));
    vec3 found = vec3_scale((vec3){shares[0], shares[1], shares[2]},
                            copysign(1, vec3_dot(way, face->normal)));
    found = vec3_max(found, (vec3){0, 0, 0});
    double sum = found.x + found.y + found.z;
    return sum > 0 && sum < INFINITY ? vec3_scale(found, 1 / sum) : (vec3){1, 0, 0};
}

static vec3 blend(const vec3 values[3], vec3 shares) {
    return vec3_step(vec3_step(values[0], vec3_sub(values[1], values[0]), shares.y),
                     vec3_sub(values[2], values[0]), shares.z);
}

static burin_status place_samples(void *argument, chunk part) {
    const sample_grid *samples = argument;
    const view *seen = &samples->model->seen;
    double depth = model_middle_depth(samples->model);
    sampled_face *kept;
    TRY(ALLOCATE(samples->model->context, kept, KEPT_FACES));
    for (size_t i = 0; i < KEPT_FACES; i++)
        kept[i].triangle = BURIN_NONE;
    for (size_t i = part.begin; i < part.end; i++) {
        sample *own = &samples->items[i];
        sampled_face *face = &kept[own->triangle % KEPT_FACES];
        if (face->triangle != own->triangle)
            *face = measure_face(samples, own->triangle);
        vec3 start =
            view_unproject(seen, grid_to_picture(&samples->grid, sample_place(own)), depth);
        vec3 shares = corner_shares(face, start, viewpoint_toward(seen->origin, start));
        own->point = blend(face->corners, shares);
        own->face_size = (float)face->size;
        samples->normals[i] = quad_from_vec3(vec3_unit(blend(face->normals, shares)));
    }
    memory_free(kept);
    return BURIN_OK;
}

/* The chord between two points of a smooth surface is square to the sum of their normals. */
bool sample_continues(const sample_grid *samples, const sample *own, uint32_t triangle,
                      vec3 point) {
    const double roughness = 0.6, steepest = 0.3, farthest = 12;
    const draw_model *model = samples->model;
    if (triangle == own->triangle)
        return true;
    if (!share_a_surface(model, own->triangle, triangle))
        return false;
    vec3 chord = vec3_sub(point, own->point);
    vec3 normals = vec3_add(model_normal(model, own->triangle), model_normal(model, triangle));
    double length = vec3_length(chord);
    double cell = samples->grid.cell * model_pixel_size(model, vec3_mix(point, own->point, 0.5));
    return length < farthest * cell &&
           fabs(vec3_dot(chord, normals)) < 2 * (roughness * cell + steepest * length);
}

/* Between small faces a bend is more likely roughness than a crease. */
static bool are_neighbours(const sample_grid *samples, uint32_t first, uint32_t second) {
    const double facet_cosine = 0.9, rough_cosine = 0.5;
    const sample *one = &samples->items[first], *other = &samples->items[second];
    bool are_facets = lesser(one->face_size, other->face_size) > visible_facet;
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
        samples->beside[SIDE_RIGHT][i] =
            right != BURIN_NONE && are_neighbours(samples, i, right) ? right : i;
        samples->beside[SIDE_BELOW][i] =
            below != BURIN_NONE && are_neighbours(samples, i, below) ? below : i;
    }
    return BURIN_OK;
}

static burin_status link_back(void *argument, chunk part) {
    const sample_grid *samples = argument;
    uint32_t *const *beside = samples->beside;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        sample *own = &samples->items[i];
        uint32_t above = sample_at(samples, own->column, own->row - 1U);
        beside[SIDE_LEFT][i] = i > 0 && beside[SIDE_RIGHT][i - 1] == i ? i - 1 : i;
        beside[SIDE_ABOVE][i] = above != BURIN_NONE && beside[SIDE_BELOW][above] == i ? above : i;
        for (grid_side side = 0; side < SIDE_COUNT; side++)
            own->is_at_rim |= beside[side][i] == i;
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
    TRY(ALLOCATE(context, samples->numbers, cells));
    TRY(number_samples(samples));
    TRY(parallel_for(context, samples->count, GRAIN, place_samples, samples));
    TRY(parallel_for(context, samples->count, GRAIN, link_onward, samples));
    return parallel_for(context, samples->count, GRAIN, link_back, samples);
}

void samples_clear(sample_grid *samples) {
    memory_free((void *)samples->depths.cells);
    memory_free(samples->numbers);
    memory_free(samples->items);
    for (grid_side side = 0; side < SIDE_COUNT; side++)
        memory_free(samples->beside[side]);
    memory_free(samples->normals);
}
