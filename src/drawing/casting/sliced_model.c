#include "drawing/casting/sliced_model.h"

#include "base/context.h"

enum { LINES_TO_A_TANGLED_TRIANGLE = 16, LINES_TO_A_SLICE = 6 };

/* Rays from a point share no direction, and use the fans' tree. */
static burin_status slice_for_rays(const draw_model *model, viewpoint from, size_t slices,
                                   mesh_tree *own, const mesh_tree **chosen) {
    *chosen = from.is_point ? model->tree : own;
    return from.is_point
               ? BURIN_OK
               : tree_build_along(model->context, model->mesh, slices, from.position, own);
}

burin_status slice_if_tangled(sliced_model *sliced, size_t line_count) {
    draw_model *model = &sliced->model;
    if (line_count <= LINES_TO_A_TANGLED_TRIANGLE * (size_t)model->mesh->triangle_count)
        return BURIN_OK;
    size_t slices = line_count / LINES_TO_A_SLICE;
    TRY(tree_build_sliced(model->context, model->mesh, slices, &sliced->for_fans));
    model->tree = &sliced->for_fans;
    TRY(slice_for_rays(model, model->seen.origin, slices, &sliced->for_eye, &model->eye_tree));
    return slice_for_rays(model, model->light, slices, &sliced->for_light, &model->light_tree);
}

void sliced_model_clear(sliced_model *sliced) {
    tree_clear(&sliced->for_fans);
    tree_clear(&sliced->for_eye);
    tree_clear(&sliced->for_light);
}
