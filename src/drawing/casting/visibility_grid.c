/* Lays a visibility map's grid over the model, with cells about a face wide. */
#include "drawing/casting/visibility_map.h"

enum { SAMPLES = 1024, FEWEST_FACES = 2048, FEWEST_CELLS_A_SIDE = 64, MOST_CELLS_A_SIDE = 640 };

static const double faces_to_a_cell = 1.25;

static double mean_face_width(const draw_model *model, const visibility_grid *grid) {
    uint32_t count = model->mesh->triangle_count, taken = 0;
    double sum = 0;
    for (uint32_t t = 0; t < count; t += count / SAMPLES + 1, taken++) {
        box face = box_empty();
        for (uint32_t corner = 3 * t; corner < 3 * t + 3; corner++)
            face = box_with(face, visibility_place(grid, mesh_corner_point(model->mesh, corner)));
        sum += greater(face.high.x - face.low.x, face.high.y - face.low.y);
    }
    return sum / taken;
}

/* The plane that makes the quotient (old quotient - start) / step. */
static plane measured_from(plane old, plane w, double start, double step) {
    return (plane){vec3_scale(vec3_step(old.normal, w.normal, -start), 1 / step),
                   (old.offset - start * w.offset) / step};
}

/* `window` bounds the part of the raw grid that is of interest, and `spacing` is the hatching's in
 * its units. Mapping a face costs a small share of a cast, but tiny faces meet few hatch lines. */
static visibility_grid fit_grid(const draw_model *model, visibility_grid raw, box window,
                                double spacing) {
    const double least_lines_to_a_face = 0.06;
    box bounds = box_empty();
    for (int k = 0; k < 8; k++)
        bounds = box_with(bounds, visibility_place(&raw, box_corner(model->mesh->bounds, k)));
    vec3 low = vec3_max(bounds.low, window.low);
    vec3 size = vec3_sub(vec3_min(bounds.high, window.high), low);
    double side = greater(size.x, size.y);
    if (model->mesh->triangle_count < FEWEST_FACES || !(size.x > 0 && size.y > 0 && size.z > 0))
        return (visibility_grid){0};
    double width = mean_face_width(model, &raw);
    if (width < least_lines_to_a_face * spacing)
        return (visibility_grid){0};
    double cell =
        clamp(faces_to_a_cell * width, side / MOST_CELLS_A_SIDE, side / FEWEST_CELLS_A_SIDE);
    return (visibility_grid){raw.origin,
                             measured_from(raw.x, raw.w, low.x, cell),
                             measured_from(raw.y, raw.w, low.y, cell),
                             measured_from(raw.depth, raw.w, low.z, size.z / SLABS),
                             raw.w,
                             (int)(size.x / cell) + 1,
                             (int)(size.y / cell) + 1};
}

static const box everywhere = {{-INFINITY, -INFINITY, -INFINITY}, {INFINITY, INFINITY, INFINITY}};

/* In perspective it is minus the reciprocal of depth that is linear over a face. */
visibility_grid visibility_grid_of_eye(const draw_model *model) {
    const view *seen = &model->seen;
    plane depth = {seen->forward, 0};
    visibility_grid raw = {seen->eye, seen->x, seen->y, depth, .w.offset = 1};
    if (seen->origin.is_point) {
        raw.depth = (plane){.offset = -1};
        raw.w = depth;
    }
    for (int k = 0; k < 8; k++)
        if (!(view_depth(seen, box_corner(model->mesh->bounds, k)) > seen->near))
            return (visibility_grid){0};
    return fit_grid(model, raw, (box){{0, 0, -INFINITY}, {seen->width, seen->height, INFINITY}},
                    model->options.hatch_spacing);
}

visibility_grid visibility_grid_of_light(const draw_model *model) {
    if (model->light.is_point || !model->options.shadows || model->is_translucent)
        return (visibility_grid){0};
    vec3 toward = model->light.position;
    vec3 across = vec3_across(toward);
    visibility_grid raw = {model->tree->origin,
                           {across, 0},
                           {vec3_cross(toward, across), 0},
                           {vec3_scale(toward, -1), 0},
                           .w.offset = 1};
    visibility_grid grid = fit_grid(
        model, raw, everywhere, model->options.hatch_spacing * model_pixel_size(model, raw.origin));
    /* Faces that touch cast no shadow on each other, so no empty slab may fit between them. */
    double slabs_to_a_unit = vec3_length(grid.depth.normal);
    return slabs_to_a_unit * model_contact_distance(model, raw.origin) < 1 ? grid
                                                                           : (visibility_grid){0};
}
