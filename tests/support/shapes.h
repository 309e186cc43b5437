/* Triangle soups to build test scenes from. Solids are wound outward. */
#ifndef TESTS_SHAPES_H
#define TESTS_SHAPES_H

#include "support/check.h"

/* Starts as all zeros. */
typedef struct soup {
    vec3 *corners; /* three for each triangle */
    size_t triangles;
} soup;

void soup_triangle(soup *faces, vec3 a, vec3 b, vec3 c);
void soup_quad(soup *faces, vec3 a, vec3 b, vec3 c, vec3 d);
/* A level rectangle at height `z`. */
void soup_rectangle(soup *faces, vec2 low, vec2 high, double z);
void soup_box(soup *faces, vec3 low, vec3 high);
/* Upright, from the centre of its base. */
void soup_cylinder(soup *faces, vec3 base, double radius, double height, int sides);
void soup_sphere(soup *faces, vec3 centre, double radius, int sides);
void soup_free(soup *faces);

burin_status soup_add_to_scene(burin_context *context, const soup *faces, burin_scene *scene,
                               const char *name);
/* A scene of that one object. Frees the soup. */
burin_scene *soup_into_scene(burin_context *context, soup *faces);

/* The nearest hit with near < t < far, found by trying every triangle; infinity if there is none.
 * `triangle` may be NULL. */
double soup_cast(const soup *faces, vec3 origin, vec3 direction, double near, double far,
                 size_t *triangle);

/* Parallel, from 10 x `toward` at the origin: 800 x 800 units, and 100 to one model unit. */
burin_camera camera_from(vec3 toward);

#endif
