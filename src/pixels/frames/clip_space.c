#include "pixels/frames/clip_space.h"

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

clip_space clip_space_parallel(plane x, plane y, vec3 forward) {
    return (clip_space){x, y, {vec3_scale(forward, -1), 0}, {{0, 0, 0}, 1}, 0, 0.5};
}

clip_space clip_space_perspective(plane x, plane y, plane depth, double near) {
    double focus = greater(depth.offset, 1), w_slope = 1 / focus;
    plane z = {vec3_scale(depth.normal, -1), focus - depth.offset};
    return (clip_space){
        plane_scale(x, w_slope), plane_scale(y, w_slope), z, plane_scale(depth, w_slope), w_slope,
        near * w_slope};
}

clip_space clip_space_shifted(const clip_space *original, vec2 origin) {
    clip_space moved = *original;
    moved.x = plane_step(moved.x, moved.w, -origin.x);
    moved.y = plane_step(moved.y, moved.w, -origin.y);
    return moved;
}

clip_space clip_space_scaled(const clip_space *original, double scale) {
    clip_space scaled = *original;
    scaled.x = plane_scale(scaled.x, scale);
    scaled.y = plane_scale(scaled.y, scale);
    return scaled;
}

/* The columns of the inverse of (x, y, nearness, 1) <- point, times its determinant. They are also
 * the rows that carry planes forward, which so need no division, even for a flattened object. */
static void adjugate(plane x, plane y, plane z, double w_slope, plane columns[4]) {
    columns[0] = (plane){vec3_cross(y.normal, z.normal), 0};
    columns[1] = (plane){vec3_cross(z.normal, x.normal), 0};
    columns[2] = (plane){vec3_cross(x.normal, y.normal), 0};
    columns[3] = (plane){{0, 0, 0}, vec3_dot(x.normal, columns[0].normal)};
    const double offsets[3] = {x.offset, y.offset, z.offset};
    for (int i = 0; i < 3; i++)
        columns[3] = plane_step(columns[3], columns[i], -offsets[i]);
    columns[2] = plane_step(columns[2], columns[3], w_slope);
}

projection clip_space_projection(const clip_space *space, const burin_transform *to_render) {
    const plane points[4] = {plane_before(space->x, to_render), plane_before(space->y, to_render),
                             plane_before(space->z, to_render), plane_before(space->w, to_render)};
    plane planes[4];
    adjugate(points[0], points[1], points[2], space->w_slope, planes);
    projection made = {.least_w = (float)space->least_w};
    for (int i = 0; i < 4; i++) {
        narrow(points[i], made.points[i]);
        narrow(planes[i], made.planes[i]);
    }
    return made;
}

reprojection reprojection_between(const clip_space *from, const clip_space *to) {
    plane columns[4];
    adjugate(from->x, from->y, from->z, from->w_slope, columns);
    const plane rows[4] = {to->x, to->y, to->z, to->w};
    reprojection made;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            made.rows[i][j] = (float)((vec3_dot(rows[i].normal, columns[j].normal) +
                                       rows[i].offset * columns[j].offset) /
                                      columns[3].offset);
    return made;
}

reprojection reprojection_out(const clip_space *from, const burin_transform *t) {
    const clip_space to = {
        transform_row(t, 0), transform_row(t, 1), transform_row(t, 2), {{0, 0, 0}, 1}, 0, 0};
    return reprojection_between(from, &to);
}
