/* Which parts of each candidate are lines, and which of those are seen. */
#ifndef DRAWING_LINES_LINE_VISIBILITY_H
#define DRAWING_LINES_LINE_VISIBILITY_H

#include "drawing/lines/candidates.h"

/* Appends the visible lines and, if the options ask, the contours and hidden lines. */
burin_status classify_candidates(const draw_model *model, const candidate_array *candidates,
                                 segment2_array *found);

#endif
