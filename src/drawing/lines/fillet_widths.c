/* Which fillets are narrow. It goes by their true size, and not by how the view foreshortens them,
 * so that one rounding is drawn one way all over a part. */
#include "drawing/lines/fillets.h"

/* In picture units. A quarter round of that radius is that wide. */
static const double NARROW_RADIUS = 6, NARROW_WIDTH = NARROW_RADIUS * M_PI_2;
/* A wider rounding is narrow too if it turns so little that its edges would merge. */
static const double SLIGHT_WIDTH = 3;

typedef struct surface_extent {
    double area, perimeter;
    double unit; /* model units to a picture unit, where it is nearest */
    bool is_blend;
} surface_extent;

static void measure_triangle(const draw_model *model, uint32_t triangle, surface_extent *extent) {
    extent->area += vec3_length(mesh_triangle_normal(model->mesh, triangle)) / 2;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        if (surfaces_edge(model->surfaces, corner) == EDGE_INSIDE)
            continue;
        segment3 edge = model_edge(model, corner);
        double unit = model_pixel_size(model, edge.a);
        extent->unit = extent->unit > 0 ? lesser(extent->unit, unit) : unit;
        extent->perimeter += vec3_distance(edge.a, edge.b);
        extent->is_blend |= has_tangent_edge(model, corner);
    }
}

/* The lesser side of a rectangle with the same area and perimeter. */
static double mean_width(const surface_extent *extent) {
    double mean_side = extent->perimeter / 4, spread = mean_side * mean_side - extent->area;
    return spread > 0 ? mean_side - sqrt(spread) : sqrt(extent->area);
}

static bool is_narrow_fillet(const surface *shape, const surface_extent *extent) {
    if (!extent->is_blend)
        return false;
    double width = mean_width(extent) / extent->unit;
    switch (shape->kind) {
    case BURIN_SURFACE_FREE_FORM:
        return width < NARROW_WIDTH;
    case BURIN_SURFACE_SPHERE:
    case BURIN_SURFACE_CYLINDER:
        return shape->radius < NARROW_RADIUS * extent->unit || width < SLIGHT_WIDTH;
    case BURIN_SURFACE_TORUS:
        return fabs(shape->minor_radius) < NARROW_RADIUS * extent->unit || width < SLIGHT_WIDTH;
    default:
        return width < SLIGHT_WIDTH;
    }
}

burin_status find_narrow_fillets(const draw_model *model, bool **is_narrow) {
    const mesh_surfaces *all = model->surfaces;
    surface_extent *extents;
    TRY(ALLOCATE(model->context, *is_narrow, all->surface_count));
    TRY(ALLOCATE_ZEROED(model->context, extents, all->surface_count));
    for (uint32_t t = 0; t < model->mesh->triangle_count; t++)
        if (surfaces_number(all, t) != BURIN_NONE)
            measure_triangle(model, t, &extents[surfaces_number(all, t)]);
    for (uint32_t i = 0; i < all->surface_count; i++)
        (*is_narrow)[i] = is_narrow_fillet(&all->surfaces[i], &extents[i]);
    memory_free(extents);
    return BURIN_OK;
}
