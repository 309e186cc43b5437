#include "scene/trees/tree_axes.h"

/* Turning shrinks the box of a plump triangle by less than this. */
static const float LEAST_GAIN = 6;

typedef struct long_edge {
    uint32_t triangle;
    vec3 run;
} long_edge;

/* Small faces often lie among slivers, as the ends of rods do, so the first will not do. */
static long_edge longest_edge(const burin_mesh *mesh, const uint32_t *triangles, uint32_t count) {
    long_edge longest = {triangles[0], {0, 0, 0}};
    for (uint32_t i = 0; i < count; i += (count - 1) / AXIS_SAMPLES + 1)
        for (uint32_t corner = 3 * triangles[i]; corner < 3 * triangles[i] + 3; corner++) {
            vec3 run = vec3_sub(mesh_corner_point(mesh, corner_next(corner)),
                                mesh_corner_point(mesh, corner));
            if (vec3_dot(run, run) > vec3_dot(longest.run, longest.run))
                longest = (long_edge){triangles[i], run};
        }
    return longest;
}

tree_axes axes_along(const burin_mesh *mesh, const uint32_t *triangles, uint32_t count) {
    long_edge edge = longest_edge(mesh, triangles, count);
    vec3 along = vec3_unit(edge.run);
    vec3 across = vec3_unit(vec3_cross(mesh_triangle_normal(mesh, edge.triangle), along));
    vec3 square = vec3_cross(along, across);
    if (vec3_length(square) < 1 - 1e-9)
        return (tree_axes){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    return (tree_axes){{{(float)along.x, (float)across.x, (float)square.x, 0},
                        {(float)along.y, (float)across.y, (float)square.y, 0},
                        {(float)along.z, (float)across.z, (float)square.z, 0}}};
}

static float_box turned_box(const mesh_tree *tree, const tree_axes *axes, uint32_t triangle) {
    float_box bounds = float_box_empty();
    for (size_t c = 3 * (size_t)triangle; c < 3 * (size_t)triangle + 3; c++) {
        quad corner = axes_place(axes, tree->points[tree->corners[c]]);
        bounds = float_box_union(bounds, (float_box){corner, corner});
    }
    return float_box_tagged(bounds, triangle);
}

bool turn_boxes(const burin_mesh *mesh, const mesh_tree *tree, float_box *boxes, uint32_t count) {
    uint32_t sample[AXIS_SAMPLES];
    float present = 0, turned = 0;
    for (size_t i = 0; i < AXIS_SAMPLES; i++) {
        const float_box *own = &boxes[i * count / AXIS_SAMPLES];
        sample[i] = float_box_tag(own);
        present += float_box_surface(*own);
    }
    tree_axes axes = axes_along(mesh, sample, AXIS_SAMPLES);
    for (size_t i = 0; i < AXIS_SAMPLES; i++)
        turned += float_box_surface(turned_box(tree, &axes, sample[i]));
    if (!(present > LEAST_GAIN * turned))
        return false;
    for (uint32_t i = 0; i < count; i++)
        boxes[i] = turned_box(tree, &axes, float_box_tag(&boxes[i]));
    return true;
}
