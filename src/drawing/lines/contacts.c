#include "drawing/lines/contacts.h"

bool contacts_continue(const draw_model *model, const candidate *edge, const uint32_t contacts[2]) {
    edge_kind kind = model_edge_kind(model, edge->corner);
    if (kind != EDGE_UNKNOWN && edge->kind != CANDIDATE_INTERSECTION) {
        uint32_t left = model_surface(model, contacts[0]),
                 right = model_surface(model, contacts[1]);
        bool is_known = left != BURIN_NONE && right != BURIN_NONE &&
                        model_object(model, contacts[0]) == model_object(model, contacts[1]);
        if (is_known && (left == right) != (kind == EDGE_SHARP))
            return left == right;
    }
    return model_faces_continue(model, contacts[0], contacts[1]);
}

static bool passes_under(const draw_model *model, const ray_fan *fan, uint32_t triangle) {
    vec3 corners[3];
    model_corners(model, triangle, corners);
    double left = 0, right = 0;
    for (int k = 0; k < 3; k++) {
        double side = vec3_dot(fan->side, vec3_sub(corners[k], fan->line.a));
        left = greater(left, -side);
        right = greater(right, side);
    }
    return lesser(left, right) > LARGEST_CONTACT * model_pixel_size(model, fan->line.a);
}

/* The border of a loose face that lies on another surface. At a T-junction, neither passes under.
 */
static bool borders_label(const draw_model *model, uint32_t corner, const ray_fan *fan,
                          const uint32_t contacts[2]) {
    uint32_t own = model_surface(model, corner / 3);
    if (own == BURIN_NONE || model->ring[corner] != corner || model->options.merge_flush)
        return false;
    for (int side = 0; side < 2; side++) {
        uint32_t other = model_surface(model, contacts[side]);
        if (other != BURIN_NONE && other != own &&
            model_are_coplanar(model, corner / 3, contacts[side]) &&
            passes_under(model, fan, contacts[side]))
            return true;
    }
    return false;
}

/* An edge under an unbroken surface is a seam if one of its own faces is part of that surface, and
 * there ends a solid or an object. */
bool is_seam(const draw_model *model, const candidate *edge, const ray_fan *fan,
             const uint32_t contacts[2]) {
    if (edge->kind == CANDIDATE_INTERSECTION)
        return false;
    uint32_t corner = edge->corner;
    do {
        uint32_t own = corner / 3;
        bool shows = false, ends = is_sure(model, edge);
        for (int side = 0; side < 2; side++) {
            shows |= model_are_coplanar(model, own, contacts[side]);
            ends |= model_parts_differ(model, own, contacts[side]);
        }
        if (shows && ends)
            return true;
        corner = model->ring[corner];
    } while (corner != edge->corner);
    return borders_label(model, corner, fan, contacts);
}
