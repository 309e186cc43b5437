/* The lines of a scene of many copies, a rectangle of the picture at a time. Only the objects that
 * reach a rectangle can hide or touch a line in it, so only those are welded at once. */
#ifndef DRAWING_PIPELINE_PIECES_H
#define DRAWING_PIPELINE_PIECES_H

#include "drawing/casting/model.h"

/* How many triangles a piece should hold; 0 if the drawing is better made whole, or must be. */
burin_status choose_piece_size(const draw_model *model, size_t *triangles);

/* `model` is aimed, but not loaded. Strokes end at the pieces' borders. */
burin_status draw_in_pieces(const draw_model *model, size_t piece_size, burin_drawing *drawing);

#endif
