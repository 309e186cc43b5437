#include "read/gltf/transforms.h"

typedef struct placement {
    double translation[3], rotation[4], scale[3];
} placement;

typedef struct matrix {
    double by_column[16];
} matrix;

static const placement unmoved = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
static const matrix identity = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};

static burin_transform from_matrix(const matrix *given) {
    burin_transform transform;
    for (size_t row = 0; row < 3; row++)
        for (size_t column = 0; column < 4; column++)
            transform.m[row][column] = given->by_column[4 * column + row];
    return transform;
}

/* A quaternion that was rounded is not quite of length 1, and would otherwise scale the mesh. */
static burin_transform from_placement(const placement *given) {
    double x = given->rotation[0], y = given->rotation[1], z = given->rotation[2];
    double w = given->rotation[3], square = x * x + y * y + z * z + w * w;
    double k = square > 0 ? 2 / square : 0;
    burin_transform transform = {
        {{1 - k * (y * y + z * z), k * (x * y - z * w), k * (x * z + y * w)},
         {k * (x * y + z * w), 1 - k * (x * x + z * z), k * (y * z - x * w)},
         {k * (x * z - y * w), k * (y * z + x * w), 1 - k * (x * x + y * y)}}};
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++)
            transform.m[row][column] *= given->scale[column];
        transform.m[row][3] = given->translation[row];
    }
    return transform;
}

static bool is_given(const json_t *list) {
    return list && (!json_is_array(list) || json_array_size(list) > 0);
}

/* What is not a number becomes NaN, for which its node is left out. */
static void read_list(const json_t *list, double *values, size_t count) {
    for (size_t i = 0; is_given(list) && i < count; i++)
        values[i] = number_or(json_array_get(list, i), NAN);
}

burin_transform gltf_node_transform(const json_t *node) {
    if (is_given(member(node, "matrix"))) {
        matrix given = identity;
        read_list(member(node, "matrix"), given.by_column, COUNT_OF(given.by_column));
        return from_matrix(&given);
    }
    placement given = unmoved;
    read_list(member(node, "translation"), given.translation, 3);
    read_list(member(node, "rotation"), given.rotation, 4);
    read_list(member(node, "scale"), given.scale, 3);
    return from_placement(&given);
}

static burin_status find_part(gltf *file, const json_t *attributes, const char *name, size_t width,
                              gltf_accessor *part, size_t *count) {
    TRY(gltf_find_accessor(file, member(attributes, name), part));
    if (part->width == 0)
        return BURIN_OK;
    if (part->width != width || part->count == 0 || (*count > 0 && part->count != *count))
        return GLTF_DAMAGED(file, "the instances' %s is of a wrong type or count", name);
    *count = part->count;
    return BURIN_OK;
}

burin_status gltf_find_instances(gltf *file, const json_t *node, gltf_instances *found) {
    const json_t *attributes = member(extension(node, "EXT_mesh_gpu_instancing"), "attributes");
    found->count = 0;
    TRY(find_part(file, attributes, "TRANSLATION", 3, &found->translations, &found->count));
    TRY(find_part(file, attributes, "ROTATION", 4, &found->rotations, &found->count));
    return find_part(file, attributes, "SCALE", 3, &found->scales, &found->count);
}

burin_transform gltf_instance_transform(const gltf_instances *instances, size_t index) {
    placement given = unmoved;
    gltf_element(&instances->translations, index, given.translation, 3);
    gltf_element(&instances->rotations, index, given.rotation, 4);
    gltf_element(&instances->scales, index, given.scale, 3);
    return from_placement(&given);
}

/* Takes `transform` from within a node out to the scene. */
static burin_status climb(const gltf *file, const uint32_t *parents, size_t node,
                          burin_transform *transform) {
    for (uint64_t depth = 1; node != BURIN_NONE; node = parents[node], depth++) {
        TRY(reader_check_depth(file->model, depth));
        burin_transform own = gltf_node_transform(file->lists[GLTF_NODES].items[node].json);
        *transform = transform_compose(&own, transform);
    }
    return BURIN_OK;
}

burin_status gltf_pose_joints(gltf *file, const json_t *skin, const uint32_t *parents,
                              burin_transform *joints) {
    const json_t *numbers = member(skin, "joints");
    gltf_accessor inverses;
    TRY(gltf_find_accessor(file, member(skin, "inverseBindMatrices"), &inverses));
    if (inverses.width > 0 && (inverses.width != COUNT_OF(identity.by_column) ||
                               inverses.count < json_array_size(numbers)))
        return GLTF_DAMAGED(file, "a skin's inverse bind matrices are of a wrong type or count");
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        gltf_entry *node;
        TRY(gltf_find(file, GLTF_NODES, json_array_get(numbers, i), &node));
        matrix inverse = identity;
        gltf_element(&inverses, i, inverse.by_column, COUNT_OF(inverse.by_column));
        joints[i] = from_matrix(&inverse);
        TRY(climb(file, parents, node->index, &joints[i]));
    }
    return BURIN_OK;
}
