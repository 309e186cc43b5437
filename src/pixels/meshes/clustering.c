#include "pixels/meshes/clustering.h"

#include "base/context.h"
#include "base/parallel.h"
#include "pixels/aligned.h"
#include "pixels/meshes/packing.h"

enum { CLUSTER_GRAIN = 32, LOOKAHEAD = 32, POINT_SAMPLES = 4096 };

typedef struct builder {
    clustered_mesh *made;
    grouping groups;
    box *boxes; /* by cluster */
} builder;

static void choose_origin(clustered_mesh *made) {
    const burin_mesh *mesh = made->mesh;
    size_t step = chunk_count(mesh->point_count, POINT_SAMPLES);
    double share = 1 / (double)chunk_count(mesh->point_count, step);
    for (size_t i = 0; i < mesh->point_count; i += step)
        made->origin = vec3_step(made->origin, mesh->points[i], share);
    for (size_t i = 0; i < mesh->point_count; i += step)
        made->spread += vec3_distance(made->origin, mesh->points[i]) * share;
    double diagonal = box_diagonal(mesh->bounds);
    made->unit = diagonal > 0 ? diagonal : 1;
}

/* Triangles and their points lie anywhere in the mesh, so a pack's are asked for well ahead. */
__attribute__((always_inline)) static inline void fetch_ahead(const builder *work, size_t place) {
    const burin_mesh *mesh = work->made->mesh;
    const keyed *order = work->groups.order;
    for (size_t i = place; i < place + LANES && i + 2 * LOOKAHEAD < mesh->triangle_count; i++) {
        __builtin_prefetch(&mesh->corners[3 * (size_t)order[i + 2 * LOOKAHEAD].value + 1]);
        mesh_fetch_points(mesh, order[i + LOOKAHEAD].value);
    }
}

static void triangle_boxes(const void *source, const keyed *items, size_t count, box *boxes) {
    const burin_mesh *mesh = source;
    for (size_t i = 0; i < count; i++) {
        if (items[i].value + GROUP_CAPACITY < mesh->triangle_count) /* most come in order */
            mesh_fetch_points(mesh, items[i].value + GROUP_CAPACITY);
        const uint32_t *points = &mesh->corners[3 * (size_t)items[i].value];
        const box first = {mesh->points[points[0]], mesh->points[points[0]]};
        boxes[i] = box_with(box_with(first, mesh->points[points[1]]), mesh->points[points[2]]);
    }
}

static bool same_triangle(const burin_mesh *mesh, uint32_t one, uint32_t other) {
    const uint32_t *a = &mesh->corners[3 * (size_t)one], *b = &mesh->corners[3 * (size_t)other];
    for (int turn = 0; turn < 3; turn++)
        if (a[0] == b[turn] && a[1] == b[(turn + 1) % 3] && a[2] == b[(turn + 2) % 3])
            return true;
    return false;
}

/* Copies of one face tie in depth, so no depth test spares the work of drawing them all. Those
 * past a cluster's worth are left out. */
static bool is_surplus_copy(const builder *work, size_t place) {
    const keyed *order = work->groups.order;
    if (place < GROUP_CAPACITY || order[place].key != order[place - GROUP_CAPACITY].key)
        return false;
    for (size_t earlier = place - GROUP_CAPACITY; earlier < place; earlier++)
        if (same_triangle(work->made->mesh, order[earlier].value, order[place].value))
            return true;
    return false;
}

static size_t group_begin(const grouping *groups, size_t number) {
    return number ? groups->ends.items[number - 1] : 0;
}

static void mark_materials(const clustered_mesh *made, const uint32_t triangles[GROUP_CAPACITY],
                           cluster *group) {
    for (size_t i = 0; i < GROUP_CAPACITY; i++) {
        if (triangles[i] == BURIN_NONE)
            continue;
        const pixel_material *material = triangle_material(made, triangles[i]);
        group->masked |= (uint64_t)(material->alpha == BURIN_ALPHA_MASK) << i;
        group->translucent |= (uint64_t)(material->alpha == BURIN_ALPHA_BLEND) << i;
        group->one_sided |= (uint64_t)material->is_one_sided << i;
    }
}

static box fill_cluster(const builder *work, size_t number) {
    const clustered_mesh *made = work->made;
    cluster *group = &made->clusters[number];
    const size_t begin = group_begin(&work->groups, number), end = work->groups.ends.items[number];
    uint32_t triangles[GROUP_CAPACITY];
    box boxes[CLUSTER_PACKS];
    memset(triangles, 0xFF, sizeof triangles);
    for (size_t place = begin; place < end; place++)
        if (!is_surplus_copy(work, place))
            triangles[place - begin] = work->groups.order[place].value;
    for (size_t i = 0; i < group->pack_count; i++) {
        fetch_ahead(work, begin + i * LANES);
        boxes[i] = pack_fill(made, &triangles[i * LANES], &made->packs[group->first_pack + i]);
    }
    group->longest_edge = packs_longest_edge(&made->packs[group->first_pack], group->pack_count);
    if (made->mesh->material_count)
        mark_materials(made, triangles, group);
    return bvh_node_fill(&made->pack_boxes[number], boxes, group->pack_count);
}

static burin_status fill_clusters(void *job, chunk part) {
    const builder *work = job;
    for (size_t i = part.begin; i < part.end; i++)
        work->boxes[i] = fill_cluster(work, i);
    return BURIN_OK;
}

/* `room` holds an item for each cluster. */
static burin_status find_usual_edge(burin_context *context, clustered_mesh *made, keyed *room) {
    for (uint32_t i = 0; i < made->cluster_count; i++)
        room[i] = (keyed){float_key(made->clusters[i].longest_edge), i};
    TRY(radix_sort(context, room, made->cluster_count));
    made->usual_edge = made->clusters[room[made->cluster_count * 9 / 10].value].longest_edge;
    for (uint32_t i = 0, coarse = 0; i < made->cluster_count; i++) {
        cluster *group = &made->clusters[i];
        group->coarse_before = coarse;
        coarse += group->longest_edge > made->usual_edge ? group->pack_count : 0;
    }
    return BURIN_OK;
}

static burin_status make_clusters(burin_context *context, builder *work) {
    clustered_mesh *made = work->made;
    TRY(group_items(context, triangle_boxes, made->mesh, made->mesh->triangle_count,
                    made->mesh->bounds, &work->groups));
    const size_t count = made->cluster_count = work->groups.ends.count;
    TRY(ALLOCATE(context, made->clusters, count));
    for (size_t i = 0; i < count; i++) {
        size_t size = work->groups.ends.items[i] - group_begin(&work->groups, i);
        made->clusters[i] = (cluster){.first_pack = (uint32_t)made->pack_count,
                                      .pack_count = (uint32_t)chunk_count(size, LANES)};
        made->pack_count += made->clusters[i].pack_count;
    }
    made->packs = aligned_array(context, made->pack_count, sizeof(pack), &made->pack_block);
    if (!made->packs)
        return BURIN_ERROR_MEMORY;
    TRY(ALLOCATE(context, made->pack_boxes, count));
    TRY(ALLOCATE(context, work->boxes, count));
    TRY(parallel_for(context, count, CLUSTER_GRAIN, fill_clusters, work));
    TRY(find_usual_edge(context, made, work->groups.order));
    return bvh_build(context, &made->tree, work->boxes, count);
}

static burin_status make_materials(burin_context *context, clustered_mesh *made) {
    const burin_mesh *mesh = made->mesh;
    TRY(ALLOCATE(context, made->materials, (size_t)mesh->material_count + 1));
    for (uint32_t i = 0; i < mesh->material_count; i++) {
        TRY(material_prepare(context, mesh, &mesh->materials[i], &made->materials[i]));
        for (texture_role role = 0; role < TEXTURE_ROLES; role++)
            made->has_textures |= made->materials[i].textures[role] != NULL;
        made->has_translucency |= made->materials[i].alpha == BURIN_ALPHA_BLEND;
        made->has_one_sided |= made->materials[i].is_one_sided;
        made->has_unlit |= made->materials[i].is_unlit;
    }
    made->materials[mesh->material_count] = material_for_bare_faces(mesh);
    for (uint32_t i = 0; i <= mesh->material_count; i++)
        made->finish = higher_finish(made->finish, made->materials[i].finish);
    for (uint32_t i = 1; mesh->triangle_materials && i < mesh->triangle_count; i++)
        made->has_many_materials |= mesh->triangle_materials[i] != mesh->triangle_materials[0];
    return BURIN_OK;
}

static burin_status build_clusters(burin_context *context, const void *source, void *value) {
    builder work = {.made = value};
    work.made->mesh = source;
    choose_origin(work.made);
    TRY(make_materials(context, work.made));
    burin_status status = make_clusters(context, &work);
    grouping_free(&work.groups);
    memory_free(work.boxes);
    return status;
}

static void clear_clusters(void *value) {
    clustered_mesh *made = value;
    cached_drop(&made->smoothing);
    cached_drop(&made->watertightness);
    memory_free(made->pack_block);
    memory_free(made->pack_boxes);
    memory_free(made->clusters);
    memory_free(made->materials);
    ARRAY_FREE(&made->tree.nodes);
}

burin_status clustered_mesh_get(burin_context *context, const burin_mesh *mesh,
                                const clustered_mesh **prepared) {
    static const cache_recipe recipe = {"clusters", sizeof(clustered_mesh), build_clusters,
                                        clear_clusters};
    burin_status status;
    *prepared = cached_get(context, &mesh->for_pixels, &recipe, mesh, &status);
    return status;
}
