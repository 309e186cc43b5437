/* Candidates that coincide in the picture, as the edges of parallel plates do in a view along the
 * row. A fan from each passes all those before it, but the nearest mostly says all there is. */
#ifndef DRAWING_LINES_STACKS_H
#define DRAWING_LINES_STACKS_H

#include "drawing/lines/candidates.h"

/* Moves each deep stack to the end, nearest first, and sets `is_stacked` in all but its first. */
burin_status gather_stacks(const draw_model *model, candidate_array *candidates);

/* Whether `far` can add nothing to `near`, given that no part of that turned out to be no line. */
bool candidate_repeats(const draw_model *model, const candidate *near, const candidate *far);

#endif
