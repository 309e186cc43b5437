/* Ear clipping, in the coordinate plane that shows the face best. Only reflex corners can lie in an
 * ear, and they are kept sorted by x so that a large face tests few of them. */
#include "base/context.h"
#include "base/memory.h"
#include "base/vector.h"
#include "burin/mesh.h"

#include <stdlib.h>

enum { SMALL_FACE = 32 };

typedef struct ring_corner {
    vec2 place;
    uint32_t previous, next;
    bool clipped;
} ring_corner;

typedef struct reflex_corner {
    double x;
    uint32_t corner;
} reflex_corner;

typedef struct polygon {
    ring_corner *ring;
    reflex_corner *reflex;
    uint32_t count, reflex_count;
} polygon;

/* A face that crosses itself, or has no area, runs out of true ears. It then settles for less. */
typedef enum ear_rule { TRUE_EARS, FLAT_EARS_TOO, ANY_CONVEX_CORNER, ANY_CORNER } ear_rule;

static double turn(vec2 a, vec2 b, vec2 c) { return vec2_cross(vec2_sub(b, a), vec2_sub(c, a)); }

static double turn_at(const polygon *face, uint32_t corner) {
    const ring_corner *at = &face->ring[corner];
    return turn(face->ring[at->previous].place, at->place, face->ring[at->next].place);
}

/* Lays the face out anticlockwise. */
static void flatten(const vec3 *corners, polygon *face) {
    vec3 normal = {0, 0, 0};
    for (uint32_t i = 1; i + 1 < face->count; i++)
        normal = vec3_add(normal, triangle_normal(corners[0], corners[i], corners[i + 1]));
    vec3 extent = vec3_abs(normal);
    int axis = extent.x == vec3_largest(extent) ? 0 : extent.y >= extent.z ? 1 : 2;
    double flip = vec3_axis(normal, axis) < 0 ? -1 : 1;
    for (uint32_t i = 0; i < face->count; i++) {
        vec3 offset = vec3_sub(corners[i], corners[0]);
        face->ring[i] = (ring_corner){
            .place = {vec3_axis(offset, (axis + 1) % 3), flip * vec3_axis(offset, (axis + 2) % 3)},
            .previous = i ? i - 1 : face->count - 1,
            .next = i + 1 < face->count ? i + 1 : 0};
    }
}

static int by_x(const void *a, const void *b) {
    double first = ((const reflex_corner *)a)->x, second = ((const reflex_corner *)b)->x;
    return (first > second) - (first < second);
}

static void find_reflex_corners(polygon *face) {
    for (uint32_t i = 0; i < face->count; i++)
        if (turn_at(face, i) <= 0)
            face->reflex[face->reflex_count++] = (reflex_corner){face->ring[i].place.x, i};
    if (face->reflex_count > 1)
        qsort(face->reflex, face->reflex_count, sizeof *face->reflex, by_x);
}

static uint32_t first_reflex_from(const polygon *face, double x) {
    uint32_t low = 0, high = face->reflex_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (face->reflex[middle].x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A copy of one of its own corners, as a bridge to a hole makes, does not block an ear. */
static bool holds_reflex_corner(const polygon *face, vec2 a, vec2 b, vec2 c) {
    double right = greater(greater(a.x, b.x), c.x);
    for (uint32_t i = first_reflex_from(face, lesser(lesser(a.x, b.x), c.x));
         i < face->reflex_count && face->reflex[i].x <= right; i++) {
        const ring_corner *other = &face->ring[face->reflex[i].corner];
        vec2 p = other->place;
        if (!other->clipped && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 &&
            !vec2_equal(p, a) && !vec2_equal(p, b) && !vec2_equal(p, c))
            return true;
    }
    return false;
}

static bool is_ear(const polygon *face, uint32_t corner, ear_rule rule) {
    const ring_corner *at = &face->ring[corner];
    double bend = turn_at(face, corner);
    if (!(bend > 0))
        return rule >= (bend == 0 ? FLAT_EARS_TOO : ANY_CORNER);
    return rule >= ANY_CONVEX_CORNER || !holds_reflex_corner(face, face->ring[at->previous].place,
                                                             at->place, face->ring[at->next].place);
}

/* Skipping a corner after each ear keeps the triangles small, where a fan would give slivers. */
static void clip_ears(polygon *face, uint32_t *triangles) {
    ear_rule rule = TRUE_EARS;
    for (uint32_t corner = 1, left = face->count, tried = 0; left >= 3;) {
        ring_corner *at = &face->ring[corner];
        if (left > 3 && !is_ear(face, corner, rule)) {
            corner = at->next;
            if (++tried % left == 0)
                rule++;
            continue;
        }
        *triangles++ = at->previous;
        *triangles++ = corner;
        *triangles++ = at->next;
        face->ring[at->previous].next = at->next;
        face->ring[at->next].previous = at->previous;
        at->clipped = true;
        corner = face->ring[at->next].next;
        tried = 0;
        left--;
    }
}

static void triangulate(const vec3 *corners, polygon face, uint32_t *triangles) {
    flatten(corners, &face);
    find_reflex_corners(&face);
    clip_ears(&face, triangles);
}

burin_status burin_face_triangulate(burin_context *context, const burin_vec3 *corners, size_t count,
                                    uint32_t *triangles) {
    REQUIRE(context, corners);
    REQUIRE(context, triangles);
    if (count < 3 || count >= BURIN_NONE)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a face cannot have %zu corners", count);
    if (count <= SMALL_FACE) {
        ring_corner ring[SMALL_FACE];
        reflex_corner reflex[SMALL_FACE];
        triangulate(corners, (polygon){ring, reflex, (uint32_t)count, 0}, triangles);
        return BURIN_OK;
    }
    polygon face = {.count = (uint32_t)count};
    burin_status status = ALLOCATE(context, face.ring, count);
    if (status == BURIN_OK)
        status = ALLOCATE(context, face.reflex, count);
    if (status == BURIN_OK)
        triangulate(corners, face, triangles);
    memory_free(face.ring);
    memory_free(face.reflex);
    return status;
}
