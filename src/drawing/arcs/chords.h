/* The chords of one view. */
#ifndef DRAWING_ARCS_CHORDS_H
#define DRAWING_ARCS_CHORDS_H

#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

/* Fills the circles and chords of `arcs`, from `lines` and from the edges of a section. Where two
 * rims are one circle, one is dropped from `lines`. */
burin_status find_chords(const draw_model *model, segment2_array *lines, drawing_arcs *arcs);

#endif
