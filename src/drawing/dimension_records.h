/* What a drawing's dimensions measure, for a format that has dimensions of its own. Their lines,
 * arrowheads and texts are in BURIN_LAYER_DIMENSIONS like any others. */
#ifndef DRAWING_DIMENSION_RECORDS_H
#define DRAWING_DIMENSION_RECORDS_H

#include "base/array.h"
#include "base/vector.h"

/* Lengths, in heights of the text. */
static const double ARROW_LENGTH = 1.1, TEXT_GAP = 0.4;
/* An extension line stops short of the text of the next row. */
static const double EXTENSION_GAP = 0.4, EXTENSION_OVERSHOOT = 0.45;

typedef enum dimension_kind {
    DIMENSION_HORIZONTAL,
    DIMENSION_VERTICAL,
    DIMENSION_DIAMETER,
    DIMENSION_RADIUS
} dimension_kind;

/* A dimension reads as these three in a row. */
typedef struct dimension_label {
    char before[64], number[48], after[64];
} dimension_label;

/* How many of each thing a layer holds. */
typedef struct layer_counts {
    size_t paths, solids, texts;
} layer_counts;

typedef struct dimension_record {
    dimension_kind kind;
    vec2 from, to; /* what is measured; a leader points at `to` */
    vec2 through;  /* a point of the dimension line; or where the leader bends */
    dimension_label label;
    layer_counts first, end; /* its own run of each in the layer */
} dimension_record;

/* Starts as all zeros. */
typedef struct dimension_records {
    ARRAY(dimension_record) all; /* whose runs follow each other */
    double text_height;
    double factor; /* what a length of one picture unit reads as */
    int decimals;
} dimension_records;

static inline void dimension_records_move(dimension_records *records, vec2 offset) {
    for (size_t i = 0; i < records->all.count; i++) {
        dimension_record *one = &records->all.items[i];
        one->from = vec2_add(one->from, offset);
        one->to = vec2_add(one->to, offset);
        one->through = vec2_add(one->through, offset);
    }
}

#endif
