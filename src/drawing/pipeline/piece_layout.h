/* Divides a picture into rectangles that few triangles reach. */
#ifndef DRAWING_PIPELINE_PIECE_LAYOUT_H
#define DRAWING_PIPELINE_PIECE_LAYOUT_H

#include "scene/scene.h"
#include "scene/views/view.h"

typedef struct piece {
    vec2 low, high;
    index_array objects; /* whose boxes reach it, in order */
    size_t triangles;    /* of those */
} piece;

typedef ARRAY(piece) piece_array;

/* A piece has over `most_triangles` only where its objects lie behind each other. Free the pieces
 * after a failure too. */
burin_status lay_out_pieces(burin_context *context, const burin_scene *scene, const view *seen,
                            size_t most_triangles, piece_array *pieces);
void pieces_free(piece_array *pieces);

#endif
