#include "shapes.h"

#include "knot.h"

#include <string.h>

static void put_quad(stl_file *file, vec3 a, vec3 b, vec3 c, vec3 d) {
    stl_put(file, (vec3[]){a, b, c});
    stl_put(file, (vec3[]){a, c, d});
}

static void put_square(stl_file *file, double half_side, double z) {
    vec3 a = {-half_side, -half_side, z}, b = {half_side, -half_side, z};
    vec3 c = {half_side, half_side, z}, d = {-half_side, half_side, z};
    put_quad(file, a, b, c, d);
}

static void put_knot(stl_file *file, uint32_t triangles) {
    knot shape = knot_of(triangles);
    knot_put(&shape, file);
}

/* A cone of slivers that all meet at its tip. */
static void put_fan(stl_file *file, uint32_t triangles) {
    for (uint32_t i = 0; i < triangles; i++) {
        vec2 from = vec2_at_angle(360.0 * i / triangles);
        vec2 to = vec2_at_angle(360.0 * (i + 1) / triangles);
        stl_put(file, (vec3[]){{0, 0, 1}, {from.x, from.y, 0}, {to.x, to.y, 0}});
    }
}

static void put_copies(stl_file *file, uint32_t triangles) {
    for (uint32_t i = 0; i < triangles; i++)
        stl_put(file, (vec3[]){{0, 0, 0}, {1, 0, 0}, {0, 1, 1}});
}

static void put_sheets(stl_file *file, uint32_t triangles) {
    for (uint32_t i = 0; i < triangles; i += 2)
        put_square(file, 1, (double)i / triangles);
}

/* The knot, on a floor some three hundred times as wide. */
static void put_speck(stl_file *file, uint32_t triangles) {
    const double floor_half_side = 1000, floor_height = -1.5;
    put_knot(file, triangles);
    put_square(file, floor_half_side, floor_height);
}

/* Twelve triangles. The edges from the corner are right-handed. */
static void put_box(stl_file *file, vec3 corner, const vec3 edges[3]) {
    for (int k = 0; k < 3; k++) {
        vec3 u = edges[(k + 1) % 3], v = edges[(k + 2) % 3], both = vec3_add(u, v);
        vec3 far = vec3_add(corner, edges[k]);
        put_quad(file, corner, vec3_add(corner, v), vec3_add(corner, both), vec3_add(corner, u));
        put_quad(file, far, vec3_add(far, u), vec3_add(far, both), vec3_add(far, v));
    }
}

/* A heat sink's, in a row along X. */
static void put_plates(stl_file *file, uint32_t triangles) {
    uint32_t count = triangles / 12;
    for (uint32_t i = 0; i < count; i++)
        put_box(file, (vec3){(double)i / count, 0, 0},
                (vec3[]){{0.5 / count, 0, 0}, {0, 1, 0}, {0, 0, 0.7}});
}

/* Upright, with a fan at each end. */
static void put_cylinder(stl_file *file, uint32_t triangles) {
    uint32_t sides = triangles / 4;
    for (uint32_t i = 0; i < sides; i++) {
        vec2 from = vec2_at_angle(360.0 * i / sides);
        vec2 to = vec2_at_angle(360.0 * ((i + 1) % sides) / sides);
        vec3 a = {from.x, from.y, 0}, b = {to.x, to.y, 0}, c = {to.x, to.y, 1};
        vec3 d = {from.x, from.y, 1};
        put_quad(file, a, b, c, d);
        stl_put(file, (vec3[]){{0, 0, 0}, b, a});
        stl_put(file, (vec3[]){{0, 0, 1}, d, c});
    }
}

/* A square bundle, at a slant to every axis. */
static void put_rods(stl_file *file, uint32_t triangles) {
    uint32_t side = (uint32_t)sqrt(triangles / 12.0);
    vec3 along = vec3_unit((vec3){3, -1, 2}), u = vec3_across(along), v = vec3_cross(along, u);
    for (uint32_t row = 0; row < side; row++)
        for (uint32_t column = 0; column < side; column++)
            put_box(file, vec3_step(vec3_scale(u, 2 * column), v, 2 * row),
                    (vec3[]){u, v, vec3_scale(along, 8 * side)});
}

/* From 0 up to 1, and the same on any machine. */
static double next_random(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (double)(*seed >> 11) * 0x1p-53;
}

static vec3 random_direction(uint64_t *seed) {
    double z = 2 * next_random(seed) - 1, radius = sqrt(1 - z * z);
    vec2 round = vec2_at_angle(360 * next_random(seed));
    return (vec3){radius * round.x, radius * round.y, z};
}

/* Squares that overlap in one plane. */
static void put_cards(stl_file *file, uint32_t triangles) {
    uint64_t seed = 1;
    for (uint32_t i = 0; i < triangles; i += 2) {
        double x = 10 * next_random(&seed), y = 10 * next_random(&seed);
        put_quad(file, (vec3){x, y, 0}, (vec3){x + 1, y, 0}, (vec3){x + 1, y + 1, 0},
                 (vec3){x, y + 1, 0});
    }
}

/* Slivers that stand out from a ball, each leaning its own way. */
static void put_hair(stl_file *file, uint32_t triangles) {
    uint64_t seed = 1;
    for (uint32_t i = 0; i < triangles; i++) {
        vec3 root = random_direction(&seed),
             beside = vec3_step(root, random_direction(&seed), 0.015);
        stl_put(file,
                (vec3[]){root, beside, vec3_add(vec3_scale(root, 3), random_direction(&seed))});
    }
}

bool put_shape(stl_file *file, const char *name, uint32_t triangles) {
    static const struct {
        const char *name;
        void (*put)(stl_file *file, uint32_t triangles);
    } shapes[] = {{"knot", put_knot},         {"fan", put_fan},     {"copies", put_copies},
                  {"sheets", put_sheets},     {"speck", put_speck}, {"plates", put_plates},
                  {"cylinder", put_cylinder}, {"rods", put_rods},   {"cards", put_cards},
                  {"hair", put_hair}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        if (strcmp(name, shapes[i].name) == 0) {
            shapes[i].put(file, triangles);
            return true;
        }
    (void)fprintf(stderr, "bench_mesh: %s is not a shape in bench/shapes.c\n", name);
    return false;
}
