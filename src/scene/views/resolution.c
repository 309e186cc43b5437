#include "scene/views/resolution.h"

#include "base/context.h"
#include "scene/scene.h"

#include <float.h>

/* A framed camera's numbers stay within this factor of the scene's: the narrowest useful angle puts
 * the eye 1e5 diagonals away, and a picture has up to 65,536 rows. */
static const double CAMERA_HEADROOM = 1e10;

/* Axis by axis, since an eye that is far along one axis costs the others nothing. */
static double rounding_in_picture(plane coordinate, vec3 magnitudes) {
    return DBL_EPSILON *
           (vec3_dot(vec3_abs(coordinate.normal), magnitudes) + fabs(coordinate.offset));
}

/* `w` is the most that perspective divides by. */
static bool resolves_box(const view *seen, box bounds, double w) {
    vec3 magnitudes =
        vec3_max(vec3_abs(seen->eye), vec3_max(vec3_abs(bounds.low), vec3_abs(bounds.high)));
    double side = greater(seen->width, seen->height) * w;
    return rounding_in_picture(seen->x, magnitudes) <= side &&
           rounding_in_picture(seen->y, magnitudes) <= side;
}

static bool resolves_a_triangle(const view *seen, const burin_object *object, double w) {
    for (uint32_t triangle = 0; triangle < object->mesh->triangle_count; triangle++) {
        box bounds = box_empty();
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++)
            bounds = box_with(bounds, transform_point(&object->transform,
                                                      mesh_corner_point(object->mesh, corner)));
        if (resolves_box(seen, bounds, w))
            return true;
    }
    return false;
}

/* The scene's box decides nearly always. But one stray point does not spoil a view of the rest. */
bool view_resolves(const view *seen, const burin_scene *scene) {
    box bounds = scene_bounds(scene);
    if (!(box_diagonal(bounds) > 0))
        return true;
    double w = seen->origin.is_point
                   ? vec3_distance(seen->eye, box_centre(bounds)) + box_diagonal(bounds)
                   : 1;
    if (resolves_box(seen, bounds, w))
        return true;
    for (size_t i = 0; i < scene->instances.count; i++) {
        const burin_object *object = &scene->instances.items[i].object;
        if (object->visible && resolves_a_triangle(seen, object, w))
            return true;
    }
    return false;
}

burin_status blame_coordinates(burin_context *context, const burin_scene *scene,
                               burin_status status) {
    box bounds = scene_bounds(scene);
    if (status != BURIN_ERROR_ARGUMENT || box_is_empty(bounds))
        return status;
    double size = box_diagonal(bounds);
    double farthest = vec3_largest(vec3_max(vec3_abs(bounds.low), vec3_abs(bounds.high)));
    if (farthest > MAX_COORDINATE / CAMERA_HEADROOM)
        return FAIL(
            context, BURIN_ERROR_LIMIT,
            "the model's coordinates reach %g, which is too large to draw: it may be damaged",
            farthest);
    if (size > 0 && size < CAMERA_HEADROOM / MAX_COORDINATE)
        return FAIL(
            context, BURIN_ERROR_LIMIT,
            "the model's coordinates span only %g, which is too small to draw: it may be damaged",
            size);
    if ((size > 0 ? size : 1) < farthest / CAMERA_HEADROOM)
        return FAIL(context, BURIN_ERROR_LIMIT,
                    "the model's coordinates reach %g but span only %g, which is too fine to draw: "
                    "it may be damaged",
                    farthest, size);
    return status;
}
