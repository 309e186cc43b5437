/* A scene as it is measured: one mesh, its surfaces, and rays through it. */
#ifndef COMPOSE_DIMENSIONS_SOLID_H
#define COMPOSE_DIMENSIONS_SOLID_H

#include "compose/dimensions/features/frame.h"
#include "scene/surfaces/surfaces.h"
#include "scene/trees/tree.h"

typedef struct measured_solid {
    const burin_scene *scene;
    const burin_mesh *mesh;
    const mesh_surfaces *surfaces;
    const mesh_tree *tree;
    part_frame frame;
    double winding;   /* 1, or -1 if the mesh is inside out */
    double tolerance; /* lengths that differ by less are one length */
    box bounds;       /* of the true surfaces, which may bulge past the mesh's points */
    box ends[3][2];   /* of what touches the bounds, at the low and high end of each axis */
} measured_solid;

/* It owns nothing. */
burin_status solid_measure(burin_context *context, const burin_scene *scene,
                           const part_frame *frame, measured_solid *solid);

static inline vec3 solid_corner(const measured_solid *solid, uint32_t corner) {
    return into_frame(&solid->frame, mesh_corner_point(solid->mesh, corner));
}

/* Toward the air, and as long as twice the area. */
static inline vec3 solid_normal(const measured_solid *solid, uint32_t triangle) {
    return vec3_scale(into_frame(&solid->frame, mesh_triangle_normal(solid->mesh, triangle)),
                      solid->winding);
}

/* Where a surface's axis passes one of its triangles, but 0 along `axis`. Its own origin may be far
 * off, where the least tilt would move the centre. */
vec3 solid_axis_near(const measured_solid *solid, const surface *shape, uint32_t triangle,
                     int axis);

static inline level solid_end(const measured_solid *solid, int axis, bool is_high) {
    return (level){vec3_axis(is_high ? solid->bounds.high : solid->bounds.low, axis),
                   solid->ends[axis][is_high]};
}

/* How far it is from a point to the first face along an axis, or against it if `sense` is -1.
 * Infinity if there is none. */
double solid_clearance(const measured_solid *solid, vec3 from, int axis, double sense);

/* False on the side that a section has taken away. */
bool solid_keeps(const measured_solid *solid, vec3 point);

#endif
