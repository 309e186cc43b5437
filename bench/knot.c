#include "knot.h"

#include <stdio.h>

knot knot_of(double triangles) {
    const double rings_per_side = 12;
    uint32_t sides = (uint32_t)greater(3, round(sqrt(triangles / 2 / rings_per_side)));
    uint32_t rings = (uint32_t)greater(3, round(triangles / 2 / sides));
    return (knot){rings, sides, rings * sides, 2 * rings * sides};
}

static vec3 centre_line(double t) {
    return (vec3){sin(t) + 2 * sin(2 * t), cos(t) - 2 * cos(2 * t), -sin(3 * t)};
}

vec3 knot_point(const knot *shape, uint32_t point) {
    const double radius = 0.45, step = 1e-4;
    uint32_t ring = point / shape->sides, side = point % shape->sides;
    double t = 2 * M_PI * ring / shape->rings;
    vec3 centre = centre_line(t), along = vec3_unit(vec3_sub(centre_line(t + step), centre));
    vec3 across = vec3_unit(vec3_cross(along, (vec3){0, 0, 1}));
    vec2 way = vec2_scale(vec2_at_angle(360.0 * side / shape->sides), radius);
    return vec3_step(vec3_step(centre, across, way.x), vec3_cross(along, across), way.y);
}

uint32_t knot_corner(const knot *shape, uint32_t triangle, int corner) {
    static const uint32_t steps[2][3][2] = {{{0, 0}, {0, 1}, {1, 1}}, {{0, 0}, {1, 1}, {1, 0}}};
    const uint32_t *step = steps[triangle % 2][corner];
    uint32_t ring = triangle / 2 / shape->sides + step[0], side = triangle / 2 + step[1];
    return ring % shape->rings * shape->sides + side % shape->sides;
}

static void put_point(FILE *file, const char *text_prefix, vec3 point) {
    if (text_prefix)
        (void)fprintf(file, "%s%.6f %.6f %.6f\n", text_prefix, point.x, point.y, point.z);
    else
        (void)fwrite((float[]){(float)point.x, (float)point.y, (float)point.z}, 4, 3, file);
}

static void get_triangle(const knot *shape, uint32_t triangle, vec3 corners[3]) {
    for (int k = 0; k < 3; k++)
        corners[k] = knot_point(shape, knot_corner(shape, triangle, k));
}

void knot_put(const knot *shape, stl_file *file) {
    for (uint32_t triangle = 0; triangle < shape->triangle_count; triangle++) {
        vec3 corners[3];
        get_triangle(shape, triangle, corners);
        stl_put(file, corners);
    }
}

static bool save_binary_stl(const knot *shape, const char *path) {
    stl_file file;
    if (!stl_open(&file, path))
        return false;
    knot_put(shape, &file);
    return stl_close(&file);
}

static void put_text_stl(const knot *shape, FILE *file) {
    (void)fputs("solid knot\n", file);
    for (uint32_t triangle = 0; triangle < shape->triangle_count; triangle++) {
        vec3 p[3];
        get_triangle(shape, triangle, p);
        put_point(file, "facet normal ", vec3_unit(triangle_normal(p[0], p[1], p[2])));
        (void)fputs("outer loop\n", file);
        for (int k = 0; k < 3; k++)
            put_point(file, "vertex ", p[k]);
        (void)fputs("endloop\nendfacet\n", file);
    }
    (void)fputs("endsolid knot\n", file);
}

static void put_indexed(const knot *shape, FILE *file, knot_format format) {
    bool is_obj = format == KNOT_OBJ, is_binary = format == KNOT_PLY;
    if (!is_obj)
        (void)fprintf(file,
                      "ply\nformat %s 1.0\nelement vertex %u\nproperty float x\nproperty float y\n"
                      "property float z\nelement face %u\nproperty list uchar int vertex_indices\n"
                      "end_header\n",
                      is_binary ? "binary_little_endian" : "ascii", shape->point_count,
                      shape->triangle_count);
    for (uint32_t point = 0; point < shape->point_count; point++)
        put_point(file, is_binary ? NULL : is_obj ? "v " : "", knot_point(shape, point));
    for (uint32_t triangle = 0; triangle < shape->triangle_count; triangle++) {
        uint32_t c[3];
        for (int k = 0; k < 3; k++)
            c[k] = knot_corner(shape, triangle, k) + is_obj;
        (void)fputc(is_binary ? 3 : is_obj ? 'f' : '3', file);
        if (is_binary)
            (void)fwrite(c, 4, 3, file);
        else
            (void)fprintf(file, " %u %u %u\n", c[0], c[1], c[2]);
    }
}

static void put_glb(const knot *shape, FILE *file) {
    enum { JSON_BYTES = 1024, HEADER_BYTES = 28 };
    uint32_t point_bytes = 12 * shape->point_count,
             bytes = point_bytes + 12 * shape->triangle_count;
    char json[JSON_BYTES];
    (void)snprintf(
        json, sizeof json,
        "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
        "\"nodes\":[{\"mesh\":0}],\"buffers\":[{\"byteLength\":%u}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"indices\":1}]}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":%u},"
        "{\"buffer\":0,\"byteOffset\":%u,\"byteLength\":%u}],\"accessors\":["
        "{\"bufferView\":0,\"componentType\":5126,\"type\":\"VEC3\",\"count\":%u},"
        "{\"bufferView\":1,\"componentType\":5125,\"type\":\"SCALAR\",\"count\":%u}]}",
        bytes, point_bytes, point_bytes, bytes - point_bytes, shape->point_count,
        3 * shape->triangle_count);
    (void)fputs("glTF", file);
    (void)fwrite((uint32_t[]){2, HEADER_BYTES + JSON_BYTES + bytes, JSON_BYTES}, 4, 3, file);
    (void)fprintf(file, "JSON%-*s", JSON_BYTES, json);
    (void)fwrite(&bytes, 4, 1, file);
    (void)fwrite("BIN", 4, 1, file);
    for (uint32_t point = 0; point < shape->point_count; point++)
        put_point(file, NULL, knot_point(shape, point));
    for (uint32_t corner = 0; corner < 3 * shape->triangle_count; corner++)
        (void)fwrite((uint32_t[]){knot_corner(shape, corner / 3, (int)(corner % 3))}, 4, 1, file);
}

bool knot_save(const knot *shape, knot_format format, const char *path) {
    if (format == KNOT_STL)
        return save_binary_stl(shape, path);
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    if (format == KNOT_TEXT_STL)
        put_text_stl(shape, file);
    else if (format == KNOT_GLB)
        put_glb(shape, file);
    else
        put_indexed(shape, file, format);
    bool is_whole = !ferror(file);
    return fclose(file) == 0 && is_whole;
}
