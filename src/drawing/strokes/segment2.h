/* Loose segments in the picture, before they are joined into strokes. */
#ifndef DRAWING_STROKES_SEGMENT2_H
#define DRAWING_STROKES_SEGMENT2_H

#include "base/context.h"
#include "drawing/strokes/frustum.h"

/* How likely a segment is to be noise. */
typedef enum noise_risk {
    NOISE_NEVER,
    NOISE_POSSIBLE,     /* of a smooth surface; or another crease beside an uneven face */
    NOISE_LIKELY,       /* a blunt crease between uneven faces */
    NOISE_UNLESS_BRIDGE /* too faint to do more than join other lines: see remove_spurs */
} noise_risk;

/* Whether a crease may only be the edge of a facet, on a figure of few polygons. */
typedef enum facet_risk {
    FACET_NEVER,
    FACET_POSSIBLE, /* it is blunt */
    FACET_LIKELY    /* and the smooth edges beside it bend too */
} facet_risk;

typedef struct segment2 {
    vec2 a, b;
    uint32_t object; /* of the path that it will be part of */
    uint8_t layer;   /* a burin_layer */
    uint8_t noise;   /* a noise_risk */
    uint8_t facet;   /* a facet_risk */
    line_source source;
} segment2;

typedef ARRAY(segment2) segment2_array;

/* Contours are visible lines too. */
static inline bool is_visible_line(const segment2 *line) {
    return line->layer == BURIN_LAYER_VISIBLE || line->layer == BURIN_LAYER_CONTOUR;
}

static inline burin_status segments_append(burin_context *context, segment2_array *to,
                                           const segment2_array *from) {
    TRY(ARRAY_RESERVE(context, to, to->count + from->count));
    for (size_t i = 0; i < from->count; i++)
        to->items[to->count++] = from->items[i];
    return BURIN_OK;
}

/* `style`, placed where a clipped segment lands. */
static inline segment2 segment_projected(const view *seen, segment3 line, segment2 style) {
    style.a = frustum_project(seen, line.a);
    style.b = frustum_project(seen, line.b);
    return style;
}

/* Appends such a segment for each of `lines`, and empties them. */
static inline burin_status add_projected(burin_context *context, const view *seen,
                                         segment3_array *lines, segment2 style,
                                         segment2_array *found) {
    TRY(ARRAY_RESERVE(context, found, found->count + lines->count));
    for (size_t i = 0; i < lines->count; i++)
        found->items[found->count++] = segment_projected(seen, lines->items[i], style);
    lines->count = 0;
    return BURIN_OK;
}

#endif
