#include "compose/dimensions/features/steps.h"

#include "base/context.h"

#include <stdlib.h>

/* Of the area of the part's bounds, seen along the axis. */
static const double LEAST_SHARE = 0.06;

static void add_facet(const measured_solid *solid, uint32_t triangle, step_face *face) {
    vec3 normal = solid_normal(solid, triangle);
    vec3 centre = {0};
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        face->place.reach = box_with(face->place.reach, solid_corner(solid, corner));
        centre = vec3_step(centre, solid_corner(solid, corner), 1.0 / 3);
    }
    double area = vec3_length(normal) / 2;
    face->area += area;
    if (area > face->largest_facet) {
        face->largest_facet = area;
        face->place.at = vec3_axis(centre, face->axis);
        face->probe = vec3_step(centre, vec3_unit(normal), 4 * solid->tolerance);
    }
}

static bool is_step(const measured_solid *solid, const step_face *face) {
    if (face->axis < 0)
        return false;
    interval range = box_range(solid->bounds, face->axis);
    double whole = box_side(solid->bounds, (face->axis + 1) % 3) *
                   box_side(solid->bounds, (face->axis + 2) % 3);
    return face->area > LEAST_SHARE * whole &&
           lesser(face->place.at - range.from, range.to - face->place.at) > solid->tolerance;
}

static int compare_steps(const void *first, const void *second) {
    const step_face *a = first, *b = second;
    const double keys[][2] = {{b->area, a->area},
                              {a->probe.x, b->probe.x},
                              {a->probe.y, b->probe.y},
                              {a->probe.z, b->probe.z}};
    size_t i = 0;
    while (i + 1 < COUNT_OF(keys) && keys[i][0] == keys[i][1])
        i++;
    return (keys[i][0] > keys[i][1]) - (keys[i][0] < keys[i][1]);
}

burin_status find_steps(burin_context *context, const measured_solid *solid, step_array *found) {
    const mesh_surfaces *all = solid->surfaces;
    TRY(ARRAY_RESERVE(context, found, all->surface_count + 1));
    for (uint32_t i = 0; i < all->surface_count; i++) {
        const surface *shape = &all->surfaces[i];
        found->items[i] = (step_face){
            shape->kind == BURIN_SURFACE_PLANE ? frame_axis_of(&solid->frame, shape->axis) : -1,
            .place.reach = box_empty()};
    }
    for (uint32_t triangle = 0; triangle < solid->mesh->triangle_count; triangle++) {
        uint32_t number = surfaces_number(all, triangle);
        if (number != BURIN_NONE && found->items[number].axis >= 0)
            add_facet(solid, triangle, &found->items[number]);
    }
    for (uint32_t i = 0; i < all->surface_count; i++)
        if (is_step(solid, &found->items[i]))
            found->items[found->count++] = found->items[i];
    qsort(found->items, found->count, sizeof *found->items, compare_steps);
    return BURIN_OK;
}
