/* A shell is a connected set of one part's one-sided triangles. */
#include "scene/inside_out.h"

#include "base/context.h"
#include "base/sets.h"

#include <string.h>

/* Of a cube with the shell's area. A sheet that is doubled to show both sides has less. */
static const double LEAST_VOLUME_SHARE = 1e-6;

typedef struct shell {
    double volume, area; /* six times and twice the true ones */
    /* Each edge adds a hash of its points one way and takes it away the other way, so this is zero
     * for a shell that is closed and wound one way, and all but never for another. */
    uint64_t open_edges;
} shell;

typedef struct shell_search {
    const burin_scene *scene;
    const burin_mesh *mesh;
    const uint32_t *first_triangles;
    index_array triangles; /* the one-sided ones of the part in hand */
    uint32_t *parents;     /* by point: sets that are that part's shells */
    shell *shells;         /* by the root of each set */
    bool *is_dropped;      /* by triangle */
    size_t dropped_count;
} shell_search;

static bool has_one_sided(const burin_scene *scene) {
    for (size_t i = 0; i < scene->instances.count; i++) {
        const burin_mesh *mesh = scene->instances.items[i].object.mesh;
        for (uint32_t m = 0; m < mesh->material_count; m++)
            if (mesh->materials[m].one_sided)
                return true;
    }
    return false;
}

static uint64_t edge_hash(uint32_t from, uint32_t to) {
    const uint64_t odd = 0x9E3779B97F4A7C15;
    uint64_t bits = ((uint64_t)from << 32 | to) * odd;
    bits = (bits ^ bits >> 32) * odd;
    return bits ^ bits >> 29;
}

static const uint32_t *points_of(const shell_search *search, size_t place) {
    return search->mesh->corners + 3 * (size_t)search->triangles.items[place];
}

static void join_shells(shell_search *search) {
    for (size_t i = 0; i < 3 * search->triangles.count; i++) {
        uint32_t point = points_of(search, i / 3)[i % 3];
        search->parents[point] = point;
        search->shells[point] = (shell){0};
    }
    for (size_t i = 0; i < search->triangles.count; i++)
        for (size_t k = 1; k < 3; k++)
            sets_unite(search->parents, points_of(search, i)[0], points_of(search, i)[k]);
}

static void measure_shells(shell_search *search) {
    const burin_mesh *mesh = search->mesh;
    for (size_t i = 0; i < search->triangles.count; i++) {
        const uint32_t *at = points_of(search, i), root = sets_root(search->parents, at[0]);
        vec3 normal = mesh_triangle_normal(mesh, search->triangles.items[i]);
        shell *sum = &search->shells[root];
        sum->volume += vec3_dot(vec3_sub(mesh->points[at[0]], mesh->points[root]), normal);
        sum->area += vec3_length(normal);
        for (size_t k = 0; k < 3; k++)
            sum->open_edges +=
                edge_hash(at[k], at[(k + 1) % 3]) - edge_hash(at[(k + 1) % 3], at[k]);
    }
}

static void finish_part(shell_search *search) {
    join_shells(search);
    measure_shells(search);
    for (size_t i = 0; i < search->triangles.count; i++) {
        const shell *own = &search->shells[sets_root(search->parents, points_of(search, i)[0])];
        if (own->open_edges == 0 &&
            own->volume < -LEAST_VOLUME_SHARE * own->area * sqrt(own->area)) {
            search->is_dropped[search->triangles.items[i]] = true;
            search->dropped_count++;
        }
    }
    search->triangles.count = 0;
}

static burin_status find_shells(burin_context *context, shell_search *search) {
    const uint32_t *firsts = search->first_triangles;
    TRY(ALLOCATE(context, search->parents, search->mesh->point_count));
    TRY(ALLOCATE(context, search->shells, search->mesh->point_count));
    TRY(ALLOCATE_ZEROED(context, search->is_dropped, search->mesh->triangle_count));
    for (uint32_t i = 0; i < search->scene->instances.count; i++) {
        const burin_object *object = &search->scene->instances.items[i].object;
        if (object->part == i)
            finish_part(search);
        for (uint32_t t = firsts[i]; t < firsts[i + 1]; t++) {
            const burin_material *material = mesh_material(object->mesh, t - firsts[i]);
            if (material && material->one_sided)
                TRY(ARRAY_PUSH(context, &search->triangles, t));
        }
    }
    finish_part(search);
    return BURIN_OK;
}

/* Triangles keep their numbers, so the dropped ones shrink to a point of one that stays. */
static burin_status shrink_dropped(burin_context *context, const bool *is_dropped,
                                   burin_mesh **mesh) {
    const burin_mesh *full = *mesh;
    const bool *kept = memchr(is_dropped, false, full->triangle_count);
    uint32_t point = full->corners[kept ? 3 * (kept - is_dropped) : 0], *corners;
    TRY(ALLOCATE(context, corners, 3 * (size_t)full->triangle_count));
    for (size_t c = 0; c < 3 * (size_t)full->triangle_count; c++)
        corners[c] = is_dropped[c / 3] ? point : full->corners[c];
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = full->points, .count = full->point_count};
    data.corners = corners;
    data.face_count = full->triangle_count;
    data.precision = full->precision;
    burin_mesh *shrunk;
    burin_status status = burin_mesh_create(context, &data, &shrunk);
    memory_free(corners);
    TRY(status);
    shrunk->narrowed = full->narrowed;
    burin_mesh_release(*mesh);
    *mesh = shrunk;
    return BURIN_OK;
}

burin_status inside_out_drop(burin_context *context, const burin_scene *scene,
                             const uint32_t *first_triangles, burin_mesh **mesh) {
    if (scene->is_two_sided || !has_one_sided(scene))
        return BURIN_OK;
    shell_search search = {.scene = scene, .mesh = *mesh, .first_triangles = first_triangles};
    burin_status status = find_shells(context, &search);
    if (status == BURIN_OK && search.dropped_count > 0)
        status = shrink_dropped(context, search.is_dropped, mesh);
    if (search.dropped_count > 0 && search.dropped_count == (*mesh)->triangle_count)
        context_warn(context, "the whole model is inside out, so a drawing of it is empty; "
                              "--two-sided shows it");
    ARRAY_FREE(&search.triangles);
    memory_free(search.parents);
    memory_free(search.shells);
    memory_free(search.is_dropped);
    return status;
}
