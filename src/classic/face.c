#include "classic/face.h"

#include "base/context.h"
#include "base/memory.h"
#include "burin/mesh.h"

/* Twice the area; positive if the corners run anticlockwise in a picture with y down. */
static double determinant(vec2 first, vec2 second, vec2 third) {
    return (third.x - first.x) * (second.y - first.y) - (second.x - first.x) * (third.y - first.y);
}

burin_facing burin_face_facing(const burin_point *corners, size_t count) {
    double sum = 0;
    for (size_t i = 2; corners && i < count; i++)
        sum += determinant(corners[0], corners[i - 1], corners[i]);
    return sum > 0 ? BURIN_FACING_EYE : sum < 0 ? BURIN_FACING_AWAY : BURIN_FACING_EDGE_ON;
}

burin_status face_check(burin_context *context, const vec2 *corners, size_t count) {
    if (count < 3)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a face needs three corners, not %zu", count);
    for (size_t i = 0; i < count; i++)
        if (!isfinite(corners[i].x) || !isfinite(corners[i].y))
            return FAIL(context, BURIN_ERROR_ARGUMENT, "corner %zu of a face is not finite", i);
    return BURIN_OK;
}

static burin_status triangulate(burin_context *context, const vec2 *corners, size_t count,
                                uint32_t *triangles) {
    vec3 *in_space;
    TRY(ALLOCATE(context, in_space, count));
    for (size_t i = 0; i < count; i++)
        in_space[i] = (vec3){corners[i].x, corners[i].y, 0};
    burin_status status = burin_face_triangulate(context, in_space, count, triangles);
    memory_free(in_space);
    return status;
}

burin_status face_visit_triangles(burin_context *context, const vec2 *corners, size_t count,
                                  triangle_visitor *visit, void *user) {
    uint32_t *numbers;
    TRY(ALLOCATE(context, numbers, 3 * (count - 2)));
    burin_status status = triangulate(context, corners, count, numbers);
    for (size_t i = 0; status == BURIN_OK && i < 3 * (count - 2); i += 3) {
        vec2 triangle[3] = {corners[numbers[i]], corners[numbers[i + 1]], corners[numbers[i + 2]]};
        status = visit(user, triangle);
    }
    memory_free(numbers);
    return status;
}

/* The interior point of the largest triangle so far, which keeps it clear of the sides. */
typedef struct largest_triangle {
    double area;
    vec2 inside;
} largest_triangle;

static burin_status keep_largest(void *user, const vec2 corners[3]) {
    largest_triangle *best = user;
    double area = fabs(determinant(corners[0], corners[1], corners[2]));
    if (area > best->area)
        *best = (largest_triangle){area, corner_interior_point(corners[0], corners[1], corners[2])};
    return BURIN_OK;
}

/* False if the face is not strictly convex, and its corners therefore prove nothing. */
static bool try_corners(const vec2 *corners, size_t count, largest_triangle *best) {
    burin_facing facing = burin_face_facing(corners, count);
    for (size_t i = 0; i < count; i++) {
        vec2 corner[3] = {corners[i], corners[(i + 1) % count], corners[(i + count - 1) % count]};
        if (burin_face_facing(corner, 3) != facing)
            return false;
        keep_largest(best, corner);
    }
    return true;
}

burin_status burin_face_interior_point(burin_context *context, const burin_point *corners,
                                       size_t count, burin_point *inside) {
    REQUIRE(context, corners);
    REQUIRE(context, inside);
    TRY(face_check(context, corners, count));
    largest_triangle best = {0};
    if (!try_corners(corners, count, &best)) {
        best.area = 0;
        TRY(face_visit_triangles(context, corners, count, keep_largest, &best));
    }
    if (best.area == 0)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a face with no area has no interior point");
    *inside = best.inside;
    return BURIN_OK;
}
