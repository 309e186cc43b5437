#include "drawing/drawing_arcs.h"

#include "base/context.h"

burin_status arcs_add_chords(burin_context *context, drawing_arcs *arcs,
                             const drawing_arcs *source) {
    uint32_t first = (uint32_t)arcs->circles.count;
    arcs->tolerance = greater(arcs->tolerance, source->tolerance);
    for (size_t i = 0; i < source->circles.count; i++)
        TRY(ARRAY_PUSH(context, &arcs->circles, source->circles.items[i]));
    for (size_t i = 0; i < source->chords.count; i++) {
        chord2 copy = source->chords.items[i];
        copy.circle += first;
        TRY(ARRAY_PUSH(context, &arcs->chords, copy));
    }
    return BURIN_OK;
}

static void move_point(vec2 *point, vec2 offset) { *point = vec2_add(*point, offset); }

void arcs_move(drawing_arcs *arcs, vec2 offset) {
    for (size_t i = 0; i < arcs->circles.count; i++)
        move_point(&arcs->circles.items[i].centre, offset);
    for (size_t i = 0; i < arcs->chords.count; i++) {
        move_point(&arcs->chords.items[i].a, offset);
        move_point(&arcs->chords.items[i].b, offset);
    }
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        for (size_t i = 0; i < arcs->layers[layer].all.count; i++) {
            burin_segment *moved = &arcs->layers[layer].all.items[i];
            move_point(&moved->from, offset);
            move_point(&moved->to, offset);
            if (moved->radius > 0)
                move_point(&moved->center, offset);
        }
}

void arcs_free(drawing_arcs *arcs) {
    ARRAY_FREE(&arcs->circles);
    ARRAY_FREE(&arcs->chords);
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        ARRAY_FREE(&arcs->layers[layer].all);
        ARRAY_FREE(&arcs->layers[layer].ends);
    }
}
