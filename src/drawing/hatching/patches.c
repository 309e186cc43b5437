/* A flat face is sliced along its leading edge, or square to it. A curved patch is sliced along the
 * direction that its normals avoid, which is a cylinder's axis; where there is none, as on a ball,
 * it gets circles of latitude. A patch is a surface or, in an exact drawing, a wide flat or a run
 * of narrow ones. */
#include "drawing/hatching/patches.h"

#include "base/context.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/sets.h"
#include "drawing/lighting/surface_kinds.h"

enum { GRAIN = 1 << 12 };

/* A plane face that is narrower than this many hatch spacings is a facet of a curve. */
static const double narrowest_flat = 7;

static const plane no_slicing = {.offset = 0.5};

typedef struct patch_sums {
    double area, lead;
    vec3 moment;    /* of area, in the tree's coordinates */
    vec3 spread[3]; /* the rows of the sum of area * normal * normal */
    uint32_t leading_edge;
} patch_sums;

/* What the threads work out for each triangle, so that uniting them takes little. Lengths are in
 * the tree's units, which floats can hold. Bit k of a mask is the edge from corner k. */
typedef struct triangle_measures {
    float area;
    float flat_area, rim; /* of the triangle; then, at a flat's root, of the whole flat */
    float lead;
    uint8_t leading_edge, smooth, coplanar;
    bool is_facet;
} triangle_measures;

typedef struct patch_job {
    const draw_model *model;
    double spacing;
    triangle_measures *triangles;
    _Atomic uint32_t *sets;
} patch_job;

/* The longest edge leads, but a plumb or level one is worth more than a gable's. */
static double edge_lead(vec3 run, vec3 up) {
    const double square = 1e-4, bonus = 8;
    double length = vec3_length(run);
    bool is_aligned =
        lesser(fabs(vec3_dot(run, up)), vec3_length(vec3_cross(run, up))) <= square * length;
    return is_aligned ? bonus * length : length;
}

static bool is_inside_face(const draw_model *model, uint32_t corner, uint32_t twin) {
    return model->options.by_angle ? model_bend_cosine(model, corner, twin) > FLAT_COSINE
                                   : share_a_surface(model, corner / 3, twin / 3);
}

static triangle_measures measure_triangle(const draw_model *model, uint32_t triangle) {
    double scale = model->tree->scale;
    double area = vec3_length(mesh_triangle_normal(model->mesh, triangle)) / 2;
    triangle_measures found = {.area = (float)(area * scale * scale)};
    for (uint8_t k = 0; k < 3; k++) {
        uint32_t corner = 3 * triangle + k, twin = model_smooth_twin(model, corner);
        found.smooth |= (uint8_t)((twin != BURIN_NONE) << k);
        if (twin != BURIN_NONE && is_inside_face(model, corner, twin)) {
            found.coplanar |= (uint8_t)(1 << k);
            continue;
        }
        segment3 edge = model_edge(model, corner);
        vec3 run = vec3_scale(vec3_sub(edge.b, edge.a), scale);
        float lead = (float)edge_lead(run, scene_up_axis(model->scene));
        found.rim += (float)vec3_length(run);
        found.leading_edge = lead > found.lead ? k : found.leading_edge;
        found.lead = lead > found.lead ? lead : found.lead;
    }
    found.flat_area = found.area;
    return found;
}

static burin_status measure_chunk(void *argument, chunk part) {
    const patch_job *job = argument;
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++) {
        job->triangles[t] = measure_triangle(job->model, t);
        atomic_init(&job->sets[t], t);
    }
    return BURIN_OK;
}

static uint32_t next_neighbour(const draw_model *model, uint32_t triangle, unsigned *edges) {
    return model->ring[3 * triangle + (uint32_t)quad_next_lane(edges)] / 3;
}

static burin_status unite_flats(void *argument, chunk part) {
    const patch_job *job = argument;
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++)
        for (unsigned edges = job->triangles[t].coplanar; edges;) {
            uint32_t other = next_neighbour(job->model, t, &edges);
            if (other < t)
                sets_shared_unite(job->sets, t, other);
        }
    return BURIN_OK;
}

/* On one thread, as the order of a sum shows in its last bits. */
static void measure_flats(const patch_job *job) {
    for (uint32_t t = 0; t < job->model->mesh->triangle_count; t++) {
        const triangle_measures *own = &job->triangles[t];
        triangle_measures *flat = &job->triangles[sets_shared_root(job->sets, t)];
        if (flat != own) {
            flat->flat_area += own->area;
            flat->rim += own->rim;
        }
    }
}

static burin_status find_facets(void *argument, chunk part) {
    const patch_job *job = argument;
    const draw_model *model = job->model;
    double narrowest = narrowest_flat * job->spacing * model->tree->scale;
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++) {
        uint32_t root = sets_shared_root(job->sets, t);
        const triangle_measures *flat = &job->triangles[root];
        double pitch = model_pixel_size(model, mesh_corner_point(model->mesh, 3 * root));
        job->triangles[t].is_facet = !(2 * flat->flat_area > narrowest * pitch * flat->rim);
    }
    return BURIN_OK;
}

static burin_status unite_facets(void *argument, chunk part) {
    const patch_job *job = argument;
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++) {
        const triangle_measures *own = &job->triangles[t];
        for (unsigned edges = own->is_facet ? own->smooth & ~own->coplanar : 0; edges;) {
            uint32_t other = next_neighbour(job->model, t, &edges);
            if (other < t && job->triangles[other].is_facet)
                sets_shared_unite(job->sets, t, other);
        }
    }
    return BURIN_OK;
}

static void add_triangle(const draw_model *model, uint32_t triangle, const triangle_measures *own,
                         patch_sums *sums) {
    double area = own->area;
    vec3 normal = model_normal(model, triangle);
    quad point = model->tree->points[model->mesh->corners[3 * (size_t)triangle]];
    if (sums->area == 0)
        sums->leading_edge = 3 * triangle;
    sums->area += area;
    sums->moment = vec3_step(sums->moment, (vec3){point[0], point[1], point[2]}, area);
    for (int k = 0; k < 3; k++)
        sums->spread[k] = vec3_step(sums->spread[k], normal, area * vec3_axis(normal, k));
    if (own->lead > sums->lead) {
        sums->lead = own->lead;
        sums->leading_edge = 3 * triangle + own->leading_edge;
    }
}

/* The mean square of the normals along a unit direction. */
static double spread_along(const patch_sums *sums, vec3 way) {
    vec3 image = {vec3_dot(sums->spread[0], way), vec3_dot(sums->spread[1], way),
                  vec3_dot(sums->spread[2], way)};
    return vec3_dot(image, way) / sums->area;
}

/* If the normals lie in a plane, so do the rows of their spread. */
static vec3 avoided_direction(const patch_sums *sums) {
    vec3 best = {0, 0, 0};
    for (int k = 0; k < 3; k++) {
        vec3 across = vec3_cross(sums->spread[k], sums->spread[(k + 1) % 3]);
        best = vec3_length(across) > vec3_length(best) ? across : best;
    }
    return vec3_unit(best);
}

/* Lines across a long, narrow face would look like the ticks of a ruler. */
static bool is_strip(const patch_job *job, const patch_sums *sums, segment3 edge, vec3 centre) {
    const double widest_spacings = 2.5, least_slenderness = 8;
    double length = vec3_distance(edge.a, edge.b), scale = job->model->tree->scale;
    double width = sums->area / scale / (scale * length);
    return width < widest_spacings * job->spacing * model_pixel_size(job->model, centre) &&
           length > least_slenderness * width;
}

/* The result depends on the plane and the directions of its edges alone, so that the pieces of a
 * wall are hatched as one. Walls take upright lines, and floors the more level ones. */
static plane flat_slicing(const patch_job *job, const patch_sums *sums, vec3 normal, vec3 centre) {
    const draw_model *model = job->model;
    const double tie_break = 0.1, off_edges = 0.37;
    const view *seen = &model->seen;
    vec3 up = scene_up_axis(model->scene);
    vec3 favoured = vec3_step(fabs(vec3_dot(normal, up)) < M_SQRT1_2 ? up : seen->right,
                              seen->forward, tie_break);
    segment3 edge = model_edge(model, sums->leading_edge);
    vec3 along = vec3_unit(vec3_sub(edge.b, edge.a)), across = vec3_cross(normal, along);
    if (fabs(vec3_dot(across, favoured)) > fabs(vec3_dot(along, favoured)) &&
        !is_strip(job, sums, edge, centre))
        along = across;
    across = vec3_cross(normal, vec3_scale(along, vec3_dot(along, favoured) < 0 ? -1 : 1));

    vec3 toward = vec3_unit(viewpoint_toward(seen->origin, centre));
    double foreshortening = vec3_dot(normal, toward) / vec3_length(vec3_cross(along, toward));
    double step = job->spacing * model_pixel_size(model, centre);
    if (!(foreshortening > 0 && foreshortening < INFINITY))
        return no_slicing;
    plane slicing = plane_through(model->tree->origin, vec3_scale(across, foreshortening / step));
    slicing.offset += off_edges;
    return slicing;
}

static plane slicing_along(const patch_job *job, vec3 axis, vec3 centre) {
    const draw_model *model = job->model;
    vec3 toward = vec3_unit(viewpoint_toward(model->seen.origin, centre));
    double step = job->spacing * model_pixel_size(model, centre);
    return plane_through(centre, vec3_scale(axis, vec3_length(vec3_cross(axis, toward)) / step));
}

/* Slices that hold both the axis and the line of sight are evenly spaced in the picture. */
static patch ruled_patch(const patch_job *job, vec3 axis, vec3 centre) {
    const double off_edges = 0.37;
    vec3 across = vec3_unit(vec3_cross(axis, viewpoint_toward(job->model->seen.origin, centre)));
    double step = job->spacing * model_pixel_size(job->model, centre);
    plane slicing = plane_through(job->model->tree->origin, vec3_scale(across, 1 / step));
    slicing.offset += off_edges;
    return (patch){slicing, slicing, false};
}

static patch curved_patch(const patch_job *job, const patch_sums *sums, vec3 centre) {
    const double ruled_spread = 0.02, tilt = 0.7;
    const view *seen = &job->model->seen;
    vec3 axis = avoided_direction(sums);
    if (spread_along(sums, axis) < ruled_spread)
        return ruled_patch(job, axis, centre);
    axis = vec3_unit(vec3_step(seen->up, vec3_unit(viewpoint_toward(seen->origin, centre)), tilt));
    vec3 second_axis = vec3_unit(vec3_cross(axis, seen->right));
    return (patch){slicing_along(job, axis, centre), slicing_along(job, second_axis, centre),
                   false};
}

static patch plan_patch(const patch_job *job, const patch_sums *sums) {
    const double flat_spread = 0.999;
    const draw_model *model = job->model;
    if (!(sums->area > 0))
        return (patch){no_slicing, no_slicing, true};
    vec3 centre =
        vec3_step(model->tree->origin, sums->moment, 1 / (sums->area * model->tree->scale));
    const surface *shape = shaded_surface(model, sums->leading_edge / 3);
    if (shape && shape->kind == BURIN_SURFACE_CYLINDER)
        return ruled_patch(job, shape->axis, centre);
    bool is_plane = shape && shape->kind == BURIN_SURFACE_PLANE;
    vec3 normal = model_normal(model, sums->leading_edge / 3);
    if (!is_plane && spread_along(sums, normal) <= flat_spread)
        return curved_patch(job, sums, centre);
    if (is_plane)
        normal = vec3_scale(shape->axis, copysign(1, vec3_dot(shape->axis, normal)));
    plane slicing = flat_slicing(job, sums, normal, centre);
    return (patch){slicing, slicing, true};
}

static burin_status unite_patches(patch_job *job) {
    burin_context *context = job->model->context;
    uint32_t count = job->model->mesh->triangle_count;
    TRY(parallel_for(context, count, GRAIN, measure_chunk, job));
    TRY(parallel_for(context, count, GRAIN, unite_flats, job));
    if (!job->model->options.by_angle)
        return BURIN_OK;
    measure_flats(job);
    TRY(parallel_for(context, count, GRAIN, find_facets, job));
    return parallel_for(context, count, GRAIN, unite_facets, job);
}

static burin_status plan_patches(const patch_job *job, patch_set *found) {
    const draw_model *model = job->model;
    uint32_t count = sets_number(found->numbers, model->mesh->triangle_count);
    patch_sums *sums;
    TRY(ALLOCATE(model->context, found->patches, count));
    TRY(ALLOCATE_ZEROED(model->context, sums, count));
    for (uint32_t t = 0; t < model->mesh->triangle_count; t++)
        add_triangle(model, t, &job->triangles[t], &sums[found->numbers[t]]);
    for (uint32_t i = 0; i < count; i++)
        found->patches[i] = plan_patch(job, &sums[i]);
    memory_free(sums);
    return BURIN_OK;
}

burin_status find_patches(const draw_model *model, double spacing, patch_set *found) {
    uint32_t count = model->mesh->triangle_count;
    TRY(ALLOCATE(model->context, found->numbers, count));
    patch_job job = {model, spacing, NULL, (_Atomic uint32_t *)found->numbers};
    TRY(ALLOCATE(model->context, job.triangles, count));
    burin_status status = unite_patches(&job);
    if (status == BURIN_OK)
        status = plan_patches(&job, found);
    memory_free(job.triangles);
    return status;
}
