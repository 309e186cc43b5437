#include "drawing/casting/sliced_model.h"

#include "base/context.h"

enum { LINES_TO_A_TANGLED_TRIANGLE = 16, LINES_TO_A_SLICE = 6 };

/* Rays from a point share no direction to flatten along. */
static burin_status slice_for(const draw_model *model, viewpoint from, size_t slices,
                              mesh_tree *tree) {
    return from.is_point
               ? tree_build_sliced(model->context, model->mesh, slices, tree)
               : tree_build_along(model->context, model->mesh, slices, from.position, tree);
}

bool lines_are_tangled(const draw_model *model, size_t line_count) {
    return line_count > LINES_TO_A_TANGLED_TRIANGLE * (size_t)model->mesh->triangle_count;
}

burin_status slice_if_tangled(sliced_model *sliced, size_t line_count) {
    draw_model *model = &sliced->model;
    if (!lines_are_tangled(model, line_count))
        return BURIN_OK;
    size_t slices = line_count / LINES_TO_A_SLICE;
    model->eye_tree = &sliced->for_eye;
    model->light_tree = &sliced->for_light;
    TRY(slice_for(model, model->seen.origin, slices, &sliced->for_eye));
    return slice_for(model, model->light, slices, &sliced->for_light);
}

void sliced_model_clear(sliced_model *sliced) {
    tree_clear(&sliced->for_eye);
    tree_clear(&sliced->for_light);
}
