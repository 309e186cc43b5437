/* Whole lines where a silhouette comes and goes. */
#ifndef DRAWING_LINES_GRAZING_LINES_H
#define DRAWING_LINES_GRAZING_LINES_H

#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

/* Adds a line along each narrow band in which the surface drops steeply away and then goes on, in
 * place of any scraps of silhouette there. */
burin_status add_grazing_lines(const draw_model *model, segment2_array *lines);

#endif
