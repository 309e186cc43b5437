/* Upright rectangles on a page, where y runs down. */
#ifndef COMPOSE_PAPER_PAGE_BOX_H
#define COMPOSE_PAPER_PAGE_BOX_H

#include "base/vector.h"
#include "burin/scene.h"

typedef struct page_box {
    vec2 low, high;
} page_box;

static inline page_box page_box_empty(void) {
    return (page_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}
static inline page_box page_box_with(page_box b, vec2 point) {
    return (page_box){vec2_min(b.low, point), vec2_max(b.high, point)};
}
static inline page_box page_box_about(vec2 centre, vec2 size) {
    return (page_box){vec2_step(centre, size, -0.5), vec2_step(centre, size, 0.5)};
}
static inline vec2 page_box_size(page_box b) { return vec2_sub(b.high, b.low); }
static inline vec2 page_box_centre(page_box b) { return vec2_mix(b.low, b.high, 0.5); }
static inline page_box page_box_moved(page_box b, vec2 offset) {
    return (page_box){vec2_add(b.low, offset), vec2_add(b.high, offset)};
}
static inline page_box page_box_grown(page_box b, double by) {
    return (page_box){{b.low.x - by, b.low.y - by}, {b.high.x + by, b.high.y + by}};
}
/* Boxes that only touch do not. */
static inline bool page_boxes_overlap(page_box a, page_box b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

#endif
