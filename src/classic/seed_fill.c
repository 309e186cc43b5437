/* A span fill. The list of marked spans is also the queue of those whose neighbours are still to
 * be searched, so there is no recursion and a pattern's own gaps cannot confuse it. */
#include "classic/seed_fill.h"

#include "base/context.h"
#include "classic/face.h"

#include <string.h>

static burin_status mark(burin_context *context, stencil *mask, pixel_span span) {
    TRY(ARRAY_PUSH(context, &mask->marked, span));
    memset(stencil_at(mask, span.left, span.y), 1, (size_t)(span.right - span.left));
    return BURIN_OK;
}

/* The first clear pixel of `span`; its right end if there is none. */
static int first_clear(const stencil *mask, pixel_span span) {
    if (span.left >= span.right)
        return span.right;
    const uint8_t *start = stencil_at(mask, span.left, span.y);
    const uint8_t *found = memchr(start, 0, (size_t)(span.right - span.left));
    return found ? span.left + (int)(found - start) : span.right;
}

static pixel_span clear_run_through(const stencil *mask, int x, int y) {
    pixel_span run = {y, x, x + 1};
    while (run.left > mask->window.left && !*stencil_at(mask, run.left - 1, y))
        run.left--;
    while (run.right < mask->window.right && !*stencil_at(mask, run.right, y))
        run.right++;
    return run;
}

/* Marks the whole of each clear run that reaches into `span`. */
static burin_status mark_runs(burin_context *context, stencil *mask, pixel_span span) {
    if (span.y < mask->window.top || span.y >= mask->window.bottom)
        return BURIN_OK;
    for (int x = first_clear(mask, span); x < span.right; x = first_clear(mask, span)) {
        pixel_span run = clear_run_through(mask, x, span.y);
        TRY(mark(context, mask, run));
        span.left = run.right;
    }
    return BURIN_OK;
}

burin_status stencil_fill(burin_context *context, stencil *mask, int x, int y) {
    if (!window_holds(mask->window, x, y))
        return BURIN_OK;
    size_t next = mask->marked.count;
    TRY(mark_runs(context, mask, (pixel_span){y, x, x + 1}));
    for (; next < mask->marked.count; next++) {
        pixel_span span = mask->marked.items[next];
        TRY(mark_runs(context, mask, (pixel_span){span.y - 1, span.left, span.right}));
        TRY(mark_runs(context, mask, (pixel_span){span.y + 1, span.left, span.right}));
    }
    return BURIN_OK;
}

typedef struct outline_job {
    burin_context *context;
    stencil *mask;
    burin_status status;
} outline_job;

static void add_to_outline(void *user, line_pixel pixel) {
    outline_job *outline = user;
    if (outline->status == BURIN_OK && !*stencil_at(outline->mask, pixel.x, pixel.y))
        outline->status =
            mark(outline->context, outline->mask, (pixel_span){pixel.y, pixel.x, pixel.x + 1});
}

/* The pixels of row `y` whose centres are inside a convex face, by the outline's own arithmetic. */
static pixel_span row_inside(const vec2 *corners, size_t count, int y, pixel_window window) {
    double left = INFINITY, right = -INFINITY, centre = y + 0.5;
    for (size_t i = 0, before = count - 1; i < count; before = i++) {
        if ((corners[i].y <= centre) == (corners[before].y <= centre))
            continue;
        double x = line_x_at(corners[before], corners[i], centre);
        left = lesser(x, left);
        right = greater(x, right);
    }
    return (pixel_span){y, pixel_from(left, window.left, window.right),
                        pixel_from(right, window.left, window.right)};
}

/* The interior point of a sliver can lie in a pixel whose centre is outside, and would leak. */
static burin_status fill_from_interior_point(burin_context *context, stencil *mask,
                                             const vec2 *corners, size_t count) {
    pixel_window window = mask->window;
    vec2 seed = corner_interior_point(corners[0], corners[1], corners[count - 1]);
    int x = pixel_from(seed.x - 0.5, window.left, window.right);
    int y = pixel_from(seed.y - 0.5, window.top, window.bottom);
    pixel_span inside = row_inside(corners, count, y, window);
    return x >= inside.left && x < inside.right ? stencil_fill(context, mask, x, y) : BURIN_OK;
}

/* Where the outline touches itself, or the window cuts the face, one seed does not reach all. */
static burin_status fill_pockets(burin_context *context, stencil *mask, const vec2 *corners,
                                 size_t count) {
    pixel_window reach = window_around(corners, count, 0, mask->window);
    for (int y = reach.top; y < reach.bottom; y++) {
        pixel_span inside = row_inside(corners, count, y, mask->window);
        for (int x = first_clear(mask, inside); x < inside.right; x = first_clear(mask, inside))
            TRY(stencil_fill(context, mask, x, y));
    }
    return BURIN_OK;
}

burin_status stencil_cover(burin_context *context, stencil *mask, const vec2 *corners,
                           size_t count) {
    outline_job outline = {context, mask, BURIN_OK};
    for (size_t i = 0, before = count - 1; i < count; before = i++)
        trace_line(corners[before], corners[i], mask->window, add_to_outline, &outline);
    TRY(outline.status);
    TRY(fill_from_interior_point(context, mask, corners, count));
    return fill_pockets(context, mask, corners, count);
}

void stencil_wipe(stencil *mask) {
    for (size_t i = 0; i < mask->marked.count; i++) {
        pixel_span span = mask->marked.items[i];
        memset(stencil_at(mask, span.left, span.y), 0, (size_t)(span.right - span.left));
    }
    mask->marked.count = 0;
}
