/* Linear blend skinning, in the pose that the joints' nodes have. */
#include "read/gltf/primitive.h"

#include <stdio.h>

enum { MOST_SETS = 16 };

/* Each set gives a vertex four joints. */
typedef struct influences {
    gltf_accessor joints[MOST_SETS], weights[MOST_SETS];
    size_t set_count;
} influences;

bool gltf_is_skinned(const json_t *json, const gltf_pose *pose) {
    const json_t *attributes = member(json, "attributes");
    return pose->joints && member(attributes, "JOINTS_0") && member(attributes, "WEIGHTS_0");
}

static burin_status find_influences(const gltf_primitive *primitive, influences *found) {
    for (found->set_count = 0; found->set_count < MOST_SETS; found->set_count++) {
        size_t set = found->set_count;
        char name[32];
        (void)snprintf(name, sizeof name, "JOINTS_%zu", set);
        TRY(gltf_find_attribute(primitive, name, &found->joints[set]));
        (void)snprintf(name, sizeof name, "WEIGHTS_%zu", set);
        TRY(gltf_find_attribute(primitive, name, &found->weights[set]));
        if (found->joints[set].width == 0 || found->weights[set].width == 0)
            break;
    }
    return BURIN_OK;
}

static burin_status add_joint(const gltf_primitive *primitive, double number, double weight,
                              burin_transform *sum) {
    const gltf_pose *pose = primitive->pose;
    uint32_t joint;
    if (!as_index(number, pose->joint_count, &joint))
        return GLTF_DAMAGED(primitive->file, "a vertex names joint %.0f of a skin's %zu", number,
                            pose->joint_count);
    for (size_t row = 0; row < 3; row++)
        for (size_t column = 0; column < 4; column++)
            sum->m[row][column] += weight * pose->joints[joint].m[row][column];
    return BURIN_OK;
}

/* Weights are scaled to a sum of 1, and a vertex with none follows its first joint. */
static burin_status blend_joints(const gltf_primitive *primitive, const influences *given,
                                 size_t vertex, burin_transform *blend) {
    double joints[4 * MOST_SETS] = {0}, weights[4 * MOST_SETS] = {0}, total = 0;
    for (size_t set = 0; set < given->set_count; set++) {
        gltf_element(&given->joints[set], vertex, joints + 4 * set, 4);
        gltf_element(&given->weights[set], vertex, weights + 4 * set, 4);
    }
    for (size_t i = 0; i < 4 * given->set_count; i++)
        total += greater(weights[i], 0);
    *blend = (burin_transform){0};
    for (size_t i = 0; i < 4 * given->set_count; i++)
        if (weights[i] > 0)
            TRY(add_joint(primitive, joints[i], weights[i] / total, blend));
    return total > 0 ? BURIN_OK : add_joint(primitive, joints[0], 1, blend);
}

static vec3 load_vector(const float *at) { return (vec3){at[0], at[1], at[2]}; }

static void store_vector(float *at, vec3 vector) {
    for (int axis = 0; axis < 3; axis++)
        at[axis] = (float)vec3_axis(vector, axis);
}

static void reverse_triangles(gltf_primitive *primitive) {
    for (size_t t = 0; t < primitive->triangle_count; t++) {
        uint32_t *corners = primitive->corners + 3 * t, first = corners[0];
        corners[0] = corners[2];
        corners[2] = first;
    }
}

burin_status gltf_apply_skin(gltf_primitive *primitive) {
    const subset *vertices = &primitive->file->vertices;
    influences given;
    TRY(find_influences(primitive, &given));
    size_t mirrored = 0;
    for (size_t i = 0; i < vertices->count; i++) {
        burin_transform blend;
        TRY(blend_joints(primitive, &given, vertices->members[i], &blend));
        bool is_mirrored = transform_determinant(&blend) < 0;
        mirrored += is_mirrored;
        float *point = primitive->points + 3 * i;
        store_vector(point, transform_point(&blend, load_vector(point)));
        if (!primitive->normals)
            continue;
        vec3 normal = vec3_unit(transform_normal(&blend, load_vector(primitive->normals + 3 * i)));
        store_vector(primitive->normals + 3 * i, vec3_scale(normal, is_mirrored ? -1 : 1));
    }
    if (mirrored > vertices->count / 2)
        reverse_triangles(primitive);
    return BURIN_OK;
}
