#include "drawing/lines/ground_lines.h"

#include "drawing/lines/surface_lines.h"

/* Halfway down the slack: below a floor that lies in the ground, and above what is buried. */
static burin_status find_crossings(const draw_model *model, surface_segment_array *found) {
    for (uint32_t triangle = 0; triangle < model->mesh->triangle_count; triangle++) {
        vec3 corners[3];
        double heights[3];
        model_corners(model, triangle, corners);
        for (int k = 0; k < 3; k++)
            heights[k] = plane_at(model->ground_level, corners[k]) + model->ground_slack / 2;
        surface_segment crossing = {.corner = 3 * triangle, .kind = LINE_INTERSECTION};
        if (model_has_triangle(model, triangle) &&
            triangle_level_line(corners, heights, &crossing.line))
            TRY(ARRAY_PUSH(model->context, found, crossing));
    }
    return BURIN_OK;
}

burin_status add_ground_lines(const draw_model *model, segment2_array *lines) {
    if (!model->ground_hides)
        return BURIN_OK;
    bool has_contours = !model->options.exact && !model->cut;
    surface_segment_array crossings = {0};
    burin_status status = find_crossings(model, &crossings);
    if (status == BURIN_OK)
        status = add_surface_lines(model, &crossings,
                                   has_contours ? BURIN_LAYER_CONTOUR : BURIN_LAYER_VISIBLE, lines);
    ARRAY_FREE(&crossings);
    return status;
}
