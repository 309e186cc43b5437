#include "drawing/lines/shadow_outline.h"

#include "base/context.h"
#include "drawing/lines/lines.h"
#include "drawing/strokes/overlaps.h"

static bool follows_frame(vec2 a, vec2 b, vec2 size) {
    return (a.x == b.x && (a.x <= 0 || a.x >= size.x)) ||
           (a.y == b.y && (a.y <= 0 || a.y >= size.y));
}

static burin_status gather_outline(const draw_model *model, const segment2_array *lines,
                                   const burin_drawing *drawing, segment2_array *outline) {
    const drawing_layer *shadow = &drawing->layers[BURIN_LAYER_SHADOW];
    for (size_t i = 0; i < lines->count; i++)
        if (lines->items[i].layer != BURIN_LAYER_HIDDEN)
            TRY(ARRAY_PUSH(model->context, outline, lines->items[i]));
    for (size_t i = 0; i < shadow->paths.count; i++) {
        const burin_path *ring = &shadow->paths.items[i];
        for (const vec2 *at = ring->points; at + 1 < ring->points + ring->count; at++)
            if (!follows_frame(at[0], at[1], drawing->size))
                TRY(ARRAY_PUSH(model->context, outline,
                               (segment2){at[0], at[1], .object = ring->object,
                                          .layer = BURIN_LAYER_SHADOW_OUTLINE}));
    }
    TRY(remove_overlaps(model->context, outline, drawing->size,
                        SHADOW_OUTLINE_TOLERANCES * model->tolerance));
    size_t kept = 0;
    for (size_t i = 0; i < outline->count; i++)
        if (outline->items[i].layer == BURIN_LAYER_SHADOW_OUTLINE)
            outline->items[kept++] = outline->items[i];
    outline->count = kept;
    return BURIN_OK;
}

burin_status stroke_shadow_outline(const draw_model *model, const segment2_array *lines,
                                   burin_drawing *drawing) {
    segment2_array outline = {0};
    stroke_limits limits = line_limits(model);
    limits.reach = limits.shortest = 2 * SHADOW_OUTLINE_TOLERANCES * model->tolerance;
    burin_status status = gather_outline(model, lines, drawing, &outline);
    if (status == BURIN_OK)
        status = join_strokes(model->context, &outline, limits, drawing->layers);
    ARRAY_FREE(&outline);
    return status;
}
