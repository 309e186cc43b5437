/* Walks the tree: a node's own primitives, then its children, then its instances. */
#include "read/gltf/numbers.h"
#include "read/gltf/primitive.h"
#include "read/gltf/transforms.h"
#include "read/gltf/tree.h"
#include "scene/scene.h"

#include <stdio.h>

/* One of the file's meshes, in the pose that it was last needed in. */
typedef struct posed_mesh {
    ARRAY(burin_mesh *) primitives; /* NULL for one with no triangles */
    gltf_pose pose;
} posed_mesh;

typedef struct walk {
    const gltf_tree *tree;
    gltf *file;
    posed_mesh *meshes;
    burin_transform **joints; /* by skin; NULL until they are needed */
    size_t unplaced;          /* nodes and instances whose transform is not finite */
} walk;

/* A node, or one of its instances. */
typedef struct part {
    const json_t *node;
    const gltf_entry *mesh;
    uint32_t number; /* see first_instances */
    burin_transform transform;
} part;

static void clear_mesh(posed_mesh *mesh) {
    for (size_t i = 0; i < mesh->primitives.count; i++)
        burin_mesh_release(mesh->primitives.items[i]);
    ARRAY_FREE(&mesh->primitives);
}

static burin_status find_pose(walk *state, const part *placed, gltf_pose *pose) {
    const json_t *weights = gltf_list_member(state->file, placed->node, "weights");
    *pose = (gltf_pose){.weights =
                            weights ? weights
                                    : gltf_list_member(state->file, placed->mesh->json, "weights")};
    if (!member(placed->node, "skin"))
        return BURIN_OK;
    gltf_entry *skin;
    TRY(gltf_find(state->file, GLTF_SKINS, member(placed->node, "skin"), &skin));
    burin_transform **joints = &state->joints[skin->index];
    pose->joint_count = json_array_size(member(skin->json, "joints"));
    if (!*joints) {
        TRY(ALLOCATE(state->file->context, *joints, pose->joint_count));
        TRY(gltf_pose_joints(state->file, skin->json, state->tree->parents, *joints));
    }
    pose->joints = *joints;
    return BURIN_OK;
}

static burin_status pose_mesh(walk *state, const part *placed, posed_mesh *mesh) {
    gltf_pose pose;
    TRY(find_pose(state, placed, &pose));
    if (mesh->primitives.items && pose.joints == mesh->pose.joints &&
        pose.weights == mesh->pose.weights)
        return BURIN_OK;
    clear_mesh(mesh);
    mesh->pose = pose;
    const json_t *primitives = member(placed->mesh->json, "primitives");
    for (size_t i = 0; i < json_array_size(primitives); i++) {
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
        TRY(ARRAY_PUSH(state->file->context, &mesh->primitives, NULL));
        TRY(gltf_make_mesh(state->file, json_array_get(primitives, i), &pose,
                           &mesh->primitives.items[i]));
    }
    return BURIN_OK;
}

static bool is_finite(const burin_transform *transform) {
    for (int row = 0; row < 3; row++)
        if (!vec3_is_finite(transform_row(transform, row).normal) ||
            !isfinite(transform->m[row][3]))
            return false;
    return true;
}

static burin_status add_primitives(walk *state, const part *placed, span name) {
    posed_mesh *mesh = &state->meshes[placed->mesh->index];
    TRY(pose_mesh(state, placed, mesh));
    const json_t *primitives = member(placed->mesh->json, "primitives");
    for (size_t i = 0; i < mesh->primitives.count; i++) {
        bool is_skinned = gltf_is_skinned(json_array_get(primitives, i), &mesh->pose);
        if (mesh->primitives.items[i])
            TRY(reader_place(state->file->model, mesh->primitives.items[i], name,
                             is_skinned ? NULL : &placed->transform));
    }
    return BURIN_OK;
}

static burin_status add_part(walk *state, const part *placed) {
    if (!is_finite(&placed->transform)) {
        state->unplaced++;
        return BURIN_OK;
    }
    char place[32];
    (void)snprintf(place, sizeof place, "nodes[%u]", placed->number);
    span own = text_in(member(placed->node, "name"));
    span name = span_is_empty(own) ? text_in(member(placed->mesh->json, "name")) : own;
    burin_scene *scene = state->file->model->scene;
    size_t first = scene->instances.count;
    TRY(add_primitives(state, placed, span_is_empty(name) ? span_of(place) : name));
    for (size_t i = first; i < scene->instances.count; i++) {
        scene->instances.items[i].object.part = first;
        if (span_is_empty(own) && !span_is_empty(name))
            TRY(scene_set_alias(state->file->context, scene, i, place));
    }
    return BURIN_OK;
}

static burin_status add_instances(walk *state, const part *node) {
    gltf_instances instances;
    TRY(gltf_find_instances(state->file, node->node, &instances));
    for (uint32_t i = 0; i < instances.count; i++) {
        burin_transform own = gltf_instance_transform(&instances, i);
        TRY(add_part(state,
                     &(part){node->node, node->mesh, state->tree->first_instances[node->number] + i,
                             transform_compose(&node->transform, &own)}));
    }
    return instances.count > 0 ? BURIN_OK : add_part(state, node);
}

static burin_status add_node(walk *state, size_t index, const burin_transform *parent) {
    const gltf *file = state->file;
    const json_t *json = file->lists[GLTF_NODES].items[index].json;
    if (json_is_false(member(extension(json, "KHR_node_visibility"), "visible")))
        return BURIN_OK;
    TRY(context_poll(file->context));
    burin_transform own = gltf_node_transform(json);
    part node = {json, NULL, (uint32_t)index, transform_compose(parent, &own)};
    if (member(json, "mesh"))
        node.mesh = &file->lists[GLTF_MESHES].items[whole_number(member(json, "mesh"))];
    bool has_instances = extension(json, "EXT_mesh_gpu_instancing") != NULL;
    if (node.mesh && !has_instances)
        TRY(add_part(state, &node));
    const json_t *children = member(json, "children");
    for (size_t i = 0; i < json_array_size(children); i++)
        TRY(add_node(state, whole_number(json_array_get(children, i)), &node.transform));
    return node.mesh && has_instances ? add_instances(state, &node) : BURIN_OK;
}

/* A file with no nodes is a library of meshes, and shows them all. */
static burin_status add_all(walk *state) {
    const gltf *file = state->file;
    const burin_transform identity = transform_identity();
    for (size_t i = 0; i < state->tree->roots.count; i++)
        TRY(add_node(state, state->tree->roots.items[i], &identity));
    for (uint32_t i = 0; file->lists[GLTF_NODES].count == 0 && i < file->lists[GLTF_MESHES].count;
         i++)
        TRY(add_part(state, &(part){NULL, &file->lists[GLTF_MESHES].items[i], i, identity}));
    if (state->unplaced > 0)
        source_warn(&file->model->file, NULL, "left out %zu nodes whose place is not a number",
                    state->unplaced);
    return BURIN_OK;
}

burin_status gltf_add_objects(const gltf_tree *tree) {
    gltf *file = tree->file;
    size_t meshes = file->lists[GLTF_MESHES].count, skins = file->lists[GLTF_SKINS].count;
    walk state = {.tree = tree, .file = file};
    TRY(ALLOCATE_ZEROED(file->context, state.meshes, meshes));
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    burin_status status = ALLOCATE_ZEROED(file->context, state.joints, skins);
    if (status == BURIN_OK)
        status = add_all(&state);
    for (size_t i = 0; i < meshes; i++)
        clear_mesh(&state.meshes[i]);
    for (size_t i = 0; state.joints && i < skins; i++)
        memory_free(state.joints[i]);
    memory_free(state.meshes);
    memory_free((void *)state.joints);
    return status;
}
