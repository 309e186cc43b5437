/* Nearly all pairs are neighbours, or near misses. One triangle at a time is held against a whole
 * leaf in floats, and what that cannot rule out is worked out in double. */
#include "drawing/lines/leaf_pairs.h"

#include "drawing/lines/face_crossing.h"
#include "scene/trees/four_faces.h"

typedef struct loaded_leaf {
    four_faces faces;
    quad low[3], high[3];
    quad_mask points[3];
} loaded_leaf;

static void load_normals(const draw_model *model, quad_mask triangles, quad normals[4]) {
    _Static_assert(sizeof(facet) == sizeof(quad), "a facet loads as a quad");
    for (int lane = 0; lane < 4; lane++)
        memcpy(&normals[lane], &model->facets[triangles[lane]], sizeof(quad));
    quad_transpose(normals);
}

static void load_leaf(const draw_model *model, quad_mask triangles, loaded_leaf *loaded) {
    four_faces *faces = &loaded->faces;
    four_faces_load(model->tree, triangles, faces);
    faces->slack += model->coarsest_rounding;
    for (int i = 0; i < 3; i++) {
        quad a = faces->corners[0][i], b = faces->corners[1][i], c = faces->corners[2][i];
        loaded->low[i] = quad_min(quad_min(a, b), c) - faces->slack;
        loaded->high[i] = quad_max(quad_max(a, b), c) + faces->slack;
        const uint32_t *points = model->mesh->corners + i;
        loaded->points[i] = (quad_mask){
            (int32_t)points[3 * (size_t)triangles[0]], (int32_t)points[3 * (size_t)triangles[1]],
            (int32_t)points[3 * (size_t)triangles[2]], (int32_t)points[3 * (size_t)triangles[3]]};
    }
}

static unsigned boxes_meeting(const draw_model *model, const uint32_t points[3],
                              const loaded_leaf *theirs) {
    const quad *at = model->tree->points;
    quad low = quad_min(quad_min(at[points[0]], at[points[1]]), at[points[2]]);
    quad high = quad_max(quad_max(at[points[0]], at[points[1]]), at[points[2]]);
    quad gap = quad_all(-INFINITY);
    for (int axis = 0; axis < 3; axis++)
        gap =
            quad_max(gap, quad_max(low[axis] - theirs->high[axis], theirs->low[axis] - high[axis]));
    return quad_bits(gap <= high[3]);
}

/* Whether all corners that are not shared lie clearly on one side of a plane. */
static inline quad_mask keeps_to_one_side(const four_faces *faces, const quad_mask shared[3],
                                          const quad normal[3], const quad through[3], quad slack) {
    quad level = quad_dot(normal, through);
    quad_mask above = {-1, -1, -1, -1}, below = above;
    for (int k = 0; k < 3; k++) {
        quad height = quad_dot(normal, faces->corners[k]) - level;
        above &= shared[k] | (height > slack);
        below &= shared[k] | (height < -slack);
    }
    return above | below;
}

/* Bent faces with two common points meet in an edge that is a candidate already. */
static unsigned may_cross(const draw_model *model, uint32_t triangle, const loaded_leaf *theirs,
                          const quad their_normals[3]) {
    const uint32_t *points = model->mesh->corners + 3 * (size_t)triangle;
    four_faces ours = {.slack = quad_all(0)};
    quad normal[3];
    quad_mask ours_shared[3] = {{0}}, theirs_shared[3] = {{0}};
    for (int k = 0; k < 3; k++) {
        quad point = model->tree->points[points[k]];
        ours.slack = quad_max(ours.slack, quad_all(point[3]));
        normal[k] = quad_all(model->facets[triangle].normal[k]);
        for (int i = 0; i < 3; i++) {
            ours.corners[k][i] = quad_all(point[i]);
            quad_mask same = theirs->points[i] == (int32_t)points[k];
            ours_shared[k] |= same;
            theirs_shared[i] |= same;
        }
    }
    quad slack = ours.slack + theirs->faces.slack;
    quad_mask adjoining = ours_shared[0] + ours_shared[1] + ours_shared[2] < -1;
    return ~quad_bits(
        adjoining |
        keeps_to_one_side(&ours, ours_shared, their_normals, theirs->faces.corners[0], slack) |
        keeps_to_one_side(&theirs->faces, theirs_shared, normal, ours.corners[0], slack));
}

/* The triangles that would make a crease with a normal. */
static unsigned sharply_bent(const draw_model *model, const quad normals[3],
                             const float normal[3]) {
    return quad_bits(normals[0] * normal[0] + normals[1] * normal[1] + normals[2] * normal[2] <
                     (float)model->crease_cosine);
}

burin_status cross_leaves(const draw_model *model, leaf ours, leaf theirs, candidate_array *found) {
    quad_mask triangles = four_numbers(theirs.triangles, theirs.count);
    quad normals[4];
    loaded_leaf loaded;
    load_normals(model, triangles, normals);
    load_leaf(model, triangles, &loaded);
    for (uint32_t i = 0; i < ours.count; i++) {
        uint32_t own = ours.triangles[i];
        if (!may_pierce(model, own))
            continue;
        unsigned lanes = (1U << theirs.count) - (ours.triangles == theirs.triangles ? 2U << i : 1);
        lanes &= sharply_bent(model, normals, model->facets[own].normal) &
                 boxes_meeting(model, model->mesh->corners + 3 * (size_t)own, &loaded);
        for (lanes &= lanes ? may_cross(model, own, &loaded, normals) : 0; lanes;) {
            candidate added = {.corner = 3 * own, .kind = CANDIDATE_INTERSECTION};
            uint32_t other = theirs.triangles[quad_next_lane(&lanes)];
            if (may_pierce(model, other) && faces_cross(model, own, other, &added.line))
                TRY(ARRAY_PUSH(model->context, found, added));
        }
    }
    return BURIN_OK;
}
