#include "pixels/tiles/normals.h"

#include "scene/scene.h"

/* Within this, a stored normal is the face's own but for its rounding. */
static const double ROUNDING = 2.0 / NORMAL_SCALE;

static vec3 decode(int32_t code) {
    const int32_t mask = (1 << NORMAL_BITS) - 1;
    return vec3_unit((vec3){(code & mask) - NORMAL_SCALE,
                            (code >> NORMAL_BITS & mask) - NORMAL_SCALE,
                            (code >> 2 * NORMAL_BITS) - NORMAL_SCALE});
}

static vec3 turned_toward(vec3 normal, vec3 side) {
    return vec3_dot(normal, side) < 0 ? vec3_sub((vec3){0, 0, 0}, normal) : normal;
}

static void load_face(face_normals *face, const tile *work, bool is_smooth) {
    const pixel_instance *instance = tile_instance(work, face->id)->instance;
    const burin_object *object = &work->frame->scene->instances.items[instance->object].object;
    const burin_transform *to_scene = &object->transform;
    uint32_t triangle = tile_triangle(work, face->id);
    vec3 own = mesh_triangle_normal(object->mesh, triangle);
    for (uint32_t k = 0; k < (is_smooth ? 3 : 1); k++)
        face->corners[k] =
            transform_point(to_scene, mesh_corner_point(object->mesh, 3 * triangle + k));
    face->flat = turned_toward(vec3_unit(transform_normal(to_scene, own)),
                               viewpoint_toward(work->frame->seen.origin, face->corners[0]));
    for (int k = 0; k < 3 && is_smooth; k++) {
        vec3 stored =
            decode(instance->all_normals[tile_pack(work, face->id)].corners[k][face->id % LANES]);
        face->is_curved |= vec3_distance(stored, vec3_unit(own)) > ROUNDING;
        face->at_corners[k] =
            turned_toward(vec3_unit(transform_normal(to_scene, stored)), face->flat);
    }
}

/* A corner's weight is the volume that the sample's ray spans with the opposite edge. A sample may
 * lie just outside its snapped triangle. */
static vec3 interpolated(const face_normals *face, const view *seen, vec2 place) {
    vec3 start = view_unproject(seen, place, view_depth(seen, face->corners[0]));
    vec3 ray = viewpoint_toward(seen->origin, start), sum = {0, 0, 0};
    double area =
        vec3_dot(ray, triangle_normal(face->corners[0], face->corners[1], face->corners[2]));
    for (int k = 0; k < 3 && area != 0; k++) {
        vec3 opposite =
            triangle_normal(start, face->corners[(k + 1) % 3], face->corners[(k + 2) % 3]);
        sum = vec3_step(sum, face->at_corners[k], clamp(vec3_dot(ray, opposite) / area, 0, 1));
    }
    return vec3_length(sum) > 0 ? vec3_unit(sum) : face->flat;
}

static vec3 in_space(const view *seen, burin_normal_space space, vec3 normal) {
    if (space == BURIN_NORMALS_MODEL)
        return normal;
    double up = space == BURIN_NORMALS_OPENGL ? 1 : -1;
    return (vec3){vec3_dot(normal, seen->right), up * vec3_dot(normal, seen->up),
                  -up * vec3_dot(normal, seen->forward)};
}

void normals_move_to(face_normals *face, const tile *work, const burin_target *target, int32_t id,
                     vec2 place) {
    if (id == face->id && !face->is_curved)
        return;
    if (id != face->id) {
        *face = (face_normals){.id = id};
        if (id == NO_ID)
            return;
        load_face(face, work, target->smooth_normals);
    }
    const view *seen = &work->frame->seen;
    vec2 in_picture = {work->left + place.x, work->top + place.y};
    vec3 normal = in_space(seen, target->normal_space,
                           face->is_curved ? interpolated(face, seen, in_picture) : face->flat);
    for (int axis = 0; axis < 3; axis++)
        face->here[axis] = (float)vec3_axis(normal, axis);
}
