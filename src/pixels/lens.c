#include "pixels/lens.h"

static plane plane_scale(plane p, double s) {
    return (plane){vec3_scale(p.normal, s), p.offset * s};
}

static plane plane_step(plane from, plane way, double s) {
    return (plane){vec3_step(from.normal, way.normal, s), from.offset + way.offset * s};
}

plane plane_before(plane p, const burin_transform *t) {
    plane sum = {{0, 0, 0}, p.offset};
    for (int axis = 0; axis < 3; axis++)
        sum = plane_step(sum, transform_row(t, axis), vec3_axis(p.normal, axis));
    return sum;
}

static void narrow(plane p, float row[4]) {
    row[0] = (float)p.normal.x;
    row[1] = (float)p.normal.y;
    row[2] = (float)p.normal.z;
    row[3] = (float)p.offset;
}

lens lens_parallel(plane x, plane y, vec3 forward) {
    return (lens){x, y, {vec3_scale(forward, -1), 0}, {{0, 0, 0}, 1}, 0, 0.5};
}

lens lens_perspective(plane x, plane y, plane depth, double near) {
    double focus = greater(depth.offset, 1), taper = 1 / focus;
    plane z = {vec3_scale(depth.normal, -1), focus - depth.offset};
    return (lens){plane_scale(x, taper), plane_scale(y, taper), z, plane_scale(depth, taper), taper,
                  near * taper};
}

lens lens_shifted(const lens *original, vec2 origin) {
    lens moved = *original;
    moved.x = plane_step(moved.x, moved.w, -origin.x);
    moved.y = plane_step(moved.y, moved.w, -origin.y);
    return moved;
}

/* The columns of the inverse of (x, y, nearness, 1) <- point, times its determinant. They are also
 * the rows that carry planes forward, which so need no division, even for a flattened object. */
static void adjugate(plane x, plane y, plane z, double taper, plane columns[4]) {
    columns[0] = (plane){vec3_cross(y.normal, z.normal), 0};
    columns[1] = (plane){vec3_cross(z.normal, x.normal), 0};
    columns[2] = (plane){vec3_cross(x.normal, y.normal), 0};
    columns[3] = (plane){{0, 0, 0}, vec3_dot(x.normal, columns[0].normal)};
    const double offsets[3] = {x.offset, y.offset, z.offset};
    for (int i = 0; i < 3; i++)
        columns[3] = plane_step(columns[3], columns[i], -offsets[i]);
    columns[2] = plane_step(columns[2], columns[3], taper);
}

projection lens_projection(const lens *optics, const burin_transform *to_stage) {
    const plane points[4] = {plane_before(optics->x, to_stage), plane_before(optics->y, to_stage),
                             plane_before(optics->z, to_stage), plane_before(optics->w, to_stage)};
    plane planes[4];
    adjugate(points[0], points[1], points[2], optics->taper, planes);
    projection made = {.least_w = (float)optics->least_w};
    for (int i = 0; i < 4; i++) {
        narrow(points[i], made.points[i]);
        narrow(planes[i], made.planes[i]);
    }
    return made;
}

relay lens_relay(const lens *from, const lens *to) {
    plane columns[4];
    adjugate(from->x, from->y, from->z, from->taper, columns);
    const plane rows[4] = {to->x, to->y, to->z, to->w};
    relay made;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            made.rows[i][j] = (float)((vec3_dot(rows[i].normal, columns[j].normal) +
                                       rows[i].offset * columns[j].offset) /
                                      columns[3].offset);
    return made;
}

relay lens_relay_out(const lens *from, const burin_transform *t) {
    const lens to = {
        transform_row(t, 0), transform_row(t, 1), transform_row(t, 2), {{0, 0, 0}, 1}, 0, 0};
    return lens_relay(from, &to);
}
