/* The walls vote by area for their direction, in quarter turns. A mean would be pulled aside by a
 * wing that stands askew, so the answer is that of the largest face among the winners. */
#include "scene/views/front.h"

#include "base/context.h"

enum { BINS = 360 };

/* A face is upright within this sine, and an azimuth below this many degrees is only rounding. */
static const double MOST_LEAN = 0.1, ROUNDING = 1e-4;

typedef struct direction_bin {
    double area, largest_face, azimuth;
} direction_bin;

static void add_votes(const burin_object *object, view_axes own, direction_bin *bins) {
    for (uint32_t triangle = 0; triangle < object->mesh->triangle_count; triangle++) {
        vec3 normal =
            transform_normal(&object->transform, mesh_triangle_normal(object->mesh, triangle));
        double area = vec3_length(normal);
        if (!(fabs(vec3_dot(normal, own.up)) < MOST_LEAN * area && isfinite(area)))
            continue;
        double angle =
            vec2_angle((vec2){vec3_dot(normal, own.right), vec3_dot(normal, own.forward)});
        angle -= 90 * floor(angle / 90 + 0.5);
        direction_bin *bin = &bins[(size_t)clamp((angle + 45) * BINS / 90, 0, BINS - 1)];
        bin->area += area;
        if (area > bin->largest_face)
            *bin = (direction_bin){bin->area, area, angle};
    }
}

/* Rounding spreads one direction over neighbouring bins. */
static direction_bin with_neighbours(const direction_bin *bins, size_t middle) {
    direction_bin all = {0};
    for (size_t i = middle + BINS - 1; i <= middle + BINS + 1; i++) {
        double area = all.area + bins[i % BINS].area;
        all = bins[i % BINS].largest_face > all.largest_face ? bins[i % BINS] : all;
        all.area = area;
    }
    return all;
}

burin_status scene_square_azimuth(burin_context *context, const burin_scene *scene,
                                  double *azimuth) {
    direction_bin bins[BINS] = {{0}}, best = {0};
    for (size_t i = 0; i < scene->instances.count; i++) {
        TRY(context_poll(context));
        if (scene->instances.items[i].object.visible)
            add_votes(&scene->instances.items[i].object, front_axes(scene, 0, 0), bins);
    }
    for (size_t i = 0; i < BINS; i++) {
        direction_bin near = with_neighbours(bins, i);
        best = near.area > best.area ? near : best;
    }
    *azimuth = fabs(best.azimuth) < ROUNDING ? 0 : best.azimuth;
    return BURIN_OK;
}
