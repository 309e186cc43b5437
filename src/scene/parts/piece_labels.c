/* Which triangles make one solid. */
#include "base/context.h"
#include "base/radix_sort.h"
#include "base/sets.h"
#include "scene/parts/box_tree.h"
#include "scene/parts/pieces.h"

enum { MOST_FACES_ON_EDGE = 16, MOST_SHELLS_TRIED = 64 };

/* Faces that meet at fewer degrees than this lie on each other. */
static const double LEAST_WEDGE = 0.05;

typedef struct shell {
    box bounds;
    double volume;
    bool is_open;
} shell;

typedef struct labeller {
    burin_context *context;
    const burin_mesh *mesh;
    uint32_t *labels; /* by triangle: first its parent in a set, then its shell's number */
    keyed *corners;   /* sorted by their edges */
    bool *is_open;    /* by triangle: one of its edges has no match */
    uint32_t *point_triangles;
    shell *shells;
    uint32_t *shell_sets;
    box_tree solids;
    double winding; /* -1 if the whole mesh is inside out, or else 1 */
} labeller;

static uint32_t edge_end(const burin_mesh *mesh, uint32_t corner, bool is_higher) {
    uint32_t from = mesh->corners[corner], to = mesh->corners[corner_next(corner)];
    return (from > to) == is_higher ? from : to;
}

static bool repeats_a_point(const burin_mesh *mesh, uint32_t triangle) {
    const uint32_t *at = mesh->corners + 3 * (size_t)triangle;
    return at[0] == at[1] || at[1] == at[2] || at[2] == at[0];
}

static double volume_under(const burin_mesh *mesh, uint32_t triangle, vec3 origin) {
    return vec3_dot(vec3_sub(mesh_corner_point(mesh, 3 * triangle), origin),
                    mesh_triangle_normal(mesh, triangle));
}

/* Degrees from one face on an edge, through the solid behind it, to another. */
static double wedge_angle(const labeller *job, uint32_t corner, uint32_t other) {
    const burin_mesh *mesh = job->mesh;
    vec3 start = mesh_corner_point(mesh, corner);
    vec3 along = vec3_unit(vec3_sub(mesh_corner_point(mesh, corner_next(corner)), start));
    vec3 normal = vec3_unit(mesh_triangle_normal(mesh, corner / 3));
    vec3 way = vec3_sub(mesh_corner_point(mesh, corner_previous(other)), start);
    double angle = vec2_angle(
        (vec2){vec3_dot(way, vec3_cross(normal, along)), -job->winding * vec3_dot(way, normal)});
    return angle < LEAST_WEDGE ? angle + 360 : angle;
}

static void join_across_wedge(labeller *job, uint32_t corner, const keyed *faces, size_t count) {
    uint32_t nearest = corner;
    double least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        uint32_t other = faces[i].value;
        if (job->mesh->corners[other] == job->mesh->corners[corner])
            continue;
        double angle = wedge_angle(job, corner, other);
        nearest = angle < least ? other : nearest;
        least = lesser(angle, least);
    }
    sets_unite(job->labels, corner / 3, nearest / 3);
}

static void join_on_edge(labeller *job, const keyed *faces, size_t count) {
    size_t rising = 0;
    for (size_t i = 0; i < count; i++)
        rising += job->mesh->corners[faces[i].value] == faces[i].key;
    bool is_between_solids = count > 2 && count <= MOST_FACES_ON_EDGE && 2 * rising == count;
    for (size_t i = 0; i < count; i++) {
        job->is_open[faces[i].value / 3] |= count % 2 == 1;
        if (is_between_solids)
            join_across_wedge(job, faces[i].value, faces, count);
        else
            sets_unite(job->labels, faces[0].value / 3, faces[i].value / 3);
    }
}

static burin_status join_by_edges(labeller *job) {
    const burin_mesh *mesh = job->mesh;
    size_t count = 0;
    TRY(ALLOCATE(job->context, job->corners, 3 * (size_t)mesh->triangle_count));
    keyed *corners = job->corners;
    for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++)
        if (!repeats_a_point(mesh, corner / 3))
            corners[count++] = (keyed){edge_end(mesh, corner, true), corner};
    TRY(radix_sort(job->context, corners, count));
    for (size_t i = 0; i < count; i++)
        corners[i].key = edge_end(mesh, corners[i].value, false);
    TRY(radix_sort(job->context, corners, count));
    for (size_t first = 0, end = 0; first < count; first = end) {
        uint32_t higher = edge_end(mesh, corners[first].value, true);
        while (end < count && corners[end].key == corners[first].key &&
               edge_end(mesh, corners[end].value, true) == higher)
            end++;
        join_on_edge(job, corners + first, end - first);
    }
    return BURIN_OK;
}

/* Patches with cracks between them hang together by their points. So do triangles with no edges. */
static burin_status join_by_points(labeller *job) {
    const burin_mesh *mesh = job->mesh;
    TRY(ALLOCATE(job->context, job->point_triangles, mesh->point_count));
    for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++)
        job->point_triangles[mesh->corners[corner]] = corner / 3;
    for (int must_be_open = 0; must_be_open < 2; must_be_open++)
        for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++)
            if (must_be_open ? job->is_open[corner / 3] : !repeats_a_point(mesh, corner / 3))
                job->point_triangles[mesh->corners[corner]] = corner / 3;
    for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++)
        if (job->is_open[corner / 3] || (corner % 3 == 0 && repeats_a_point(mesh, corner / 3)))
            sets_unite(job->labels, corner / 3, job->point_triangles[mesh->corners[corner]]);
    return BURIN_OK;
}

static burin_status measure_shells(labeller *job, uint32_t count) {
    const burin_mesh *mesh = job->mesh;
    TRY(ALLOCATE(job->context, job->shells, count));
    for (uint32_t i = 0; i < count; i++)
        job->shells[i] = (shell){.bounds = box_empty()};
    for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++) {
        shell *own = &job->shells[job->labels[corner / 3]];
        own->bounds = box_with(own->bounds, mesh_corner_point(mesh, corner));
    }
    for (uint32_t t = 0; t < mesh->triangle_count; t++) {
        shell *own = &job->shells[job->labels[t]];
        own->volume += job->winding * volume_under(mesh, t, own->bounds.low);
        own->is_open |= job->is_open[t];
    }
    return BURIN_OK;
}

static uint32_t smallest_solid_round(const labeller *job, uint32_t cavity) {
    box inner = job->shells[cavity].bounds;
    box_search search = box_search_begin(&job->solids, inner);
    uint32_t best = cavity, solid;
    for (int tried = 0; tried < MOST_SHELLS_TRIED && box_search_next(&search, &solid); tried++) {
        box outer = job->shells[solid].bounds, both = box_union(outer, inner);
        if (vec3_equal(both.low, outer.low) && vec3_equal(both.high, outer.high) &&
            (best == cavity || box_diagonal(outer) < box_diagonal(job->shells[best].bounds)))
            best = solid;
    }
    return best;
}

static vec3 shell_centre(const void *shells, size_t index) {
    return box_centre(((const shell *)shells)[index].bounds);
}

static burin_status join_cavities(labeller *job, uint32_t *count) {
    TRY(measure_shells(job, *count));
    TRY(box_tree_create(job->context, shell_centre, job->shells, *count, &job->solids));
    TRY(ALLOCATE(job->context, job->shell_sets, *count));
    sets_init(job->shell_sets, *count);
    for (uint32_t i = 0; i < *count; i++)
        if (job->shells[i].volume > 0)
            box_tree_insert(&job->solids, i, job->shells[i].bounds);
    for (uint32_t i = 0; i < *count; i++)
        if (job->shells[i].volume < 0 && !job->shells[i].is_open)
            sets_unite(job->shell_sets, i, smallest_solid_round(job, i));
    *count = sets_number(job->shell_sets, *count);
    for (uint32_t t = 0; t < job->mesh->triangle_count; t++)
        job->labels[t] = job->shell_sets[job->labels[t]];
    return BURIN_OK;
}

static burin_status label(labeller *job, uint32_t *count) {
    const burin_mesh *mesh = job->mesh;
    double volume = 0;
    for (uint32_t t = 0; t < mesh->triangle_count; t++)
        volume += volume_under(mesh, t, box_centre(mesh->bounds));
    job->winding = volume < 0 ? -1 : 1;
    sets_init(job->labels, mesh->triangle_count);
    TRY(ALLOCATE_ZEROED(job->context, job->is_open, mesh->triangle_count));
    TRY(join_by_edges(job));
    TRY(join_by_points(job));
    *count = sets_number(job->labels, mesh->triangle_count);
    return join_cavities(job, count);
}

burin_status mesh_label_pieces(burin_context *context, const burin_mesh *mesh, uint32_t *labels,
                               uint32_t *count) {
    labeller job = {.context = context, .mesh = mesh};
    job.labels = labels;
    burin_status status = label(&job, count);
    memory_free(job.corners);
    memory_free(job.is_open);
    memory_free(job.point_triangles);
    memory_free(job.shells);
    memory_free(job.shell_sets);
    box_tree_free(&job.solids);
    return status;
}
