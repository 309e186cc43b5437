/* Outlines and fills on the caller's bitmap. */
#include "base/context.h"
#include "burin/camera.h"
#include "classic/face.h"
#include "classic/seed_fill.h"

static burin_status wrap_bitmap(burin_context *context, const burin_bitmap *bitmap,
                                stencil *picture) {
    if (!bitmap || !bitmap->pixels)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the bitmap has no pixels");
    int width = bitmap->width, height = bitmap->height;
    if (width < 1 || height < 1 || width > BURIN_MAX_SIDE || height > BURIN_MAX_SIDE)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a bitmap's sides must be 1 to %d, not %d x %d",
                    BURIN_MAX_SIDE, width, height);
    size_t stride = bitmap->stride ? bitmap->stride : (size_t)width;
    if (stride < (size_t)width)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the bitmap's stride is %zu bytes, but a row takes %d", stride, width);
    *picture = (stencil){.pixels = bitmap->pixels, .stride = stride};
    picture->window = (pixel_window){0, 0, width, height};
    return BURIN_OK;
}

static void lay_pattern(const stencil *picture, const stencil *cut, burin_pattern pattern) {
    for (size_t i = 0; i < cut->marked.count; i++) {
        pixel_span span = cut->marked.items[i];
        for (int x = span.left; x < span.right; x++)
            *stencil_at(picture, x, span.y) = pattern_inks(pattern, x, span.y);
    }
}

burin_status burin_seed_fill(burin_context *context, const burin_bitmap *bitmap, int x, int y,
                             burin_pattern pattern) {
    REQUIRE(context, bitmap);
    stencil picture;
    TRY(wrap_bitmap(context, bitmap, &picture));
    burin_status status = stencil_fill(context, &picture, x, y);
    lay_pattern(&picture, &picture, status == BURIN_OK ? pattern : BURIN_PATTERN_PAPER);
    ARRAY_FREE(&picture.marked);
    return status;
}

static void ink_pixel(void *picture, line_pixel pixel) {
    *stencil_at(picture, pixel.x, pixel.y) = 1;
}

burin_status burin_face_outline(burin_context *context, const burin_bitmap *bitmap,
                                const burin_point *corners, size_t count) {
    REQUIRE(context, corners);
    stencil picture;
    TRY(wrap_bitmap(context, bitmap, &picture));
    TRY(face_check(context, corners, count));
    for (size_t i = 0, before = count - 1; i < count; before = i++)
        trace_line(corners[before], corners[i], picture.window, ink_pixel, &picture);
    return BURIN_OK;
}

typedef struct shading {
    burin_context *context;
    stencil picture;
    stencil scratch; /* so that lines already in the picture do not stop the fill */
    burin_pattern pattern;
} shading;

static burin_status shade_triangle(void *user, const vec2 corners[3]) {
    shading *job = user;
    TRY(stencil_cover(job->context, &job->scratch, corners, 3));
    lay_pattern(&job->picture, &job->scratch, job->pattern);
    stencil_wipe(&job->scratch);
    return BURIN_OK;
}

burin_status burin_face_shade(burin_context *context, const burin_bitmap *bitmap,
                              const burin_point *corners, size_t count, burin_pattern pattern) {
    REQUIRE(context, corners);
    shading job = {.context = context, .pattern = pattern};
    TRY(wrap_bitmap(context, bitmap, &job.picture));
    TRY(face_check(context, corners, count));
    pixel_window reach = window_around(corners, count, 1, job.picture.window);
    if (window_is_empty(reach))
        return BURIN_OK;
    job.scratch = (stencil){.stride = (size_t)(reach.right - reach.left), .window = reach};
    size_t rows = (size_t)(reach.bottom - reach.top);
    TRY(ALLOCATE_ZEROED(context, job.scratch.pixels, rows * job.scratch.stride));
    burin_status status = face_visit_triangles(context, corners, count, shade_triangle, &job);
    memory_free(job.scratch.pixels);
    ARRAY_FREE(&job.scratch.marked);
    return status == BURIN_OK ? burin_face_outline(context, bitmap, corners, count) : status;
}
