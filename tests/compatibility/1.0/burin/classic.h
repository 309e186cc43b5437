/* The steps of the classic shadow pipeline, one by one. A face is a list of corners in a picture,
 * with y down. To cut one into triangles, see burin_face_triangulate. */
#ifndef BURIN_CLASSIC_H
#define BURIN_CLASSIC_H

#include "context.h"

typedef enum burin_facing {
    BURIN_FACING_AWAY = -1,
    BURIN_FACING_EDGE_ON,
    BURIN_FACING_EYE /* wound anticlockwise as the picture shows it */
} burin_facing;

/* The back-face test. For a triangle it is the sign of (x3-x1)(y2-y1) - (x2-x1)(y3-y1), and for a
 * larger face that of its whole area, which a straight or concave first corner cannot mislead. */
BURIN_API burin_facing burin_face_facing(const burin_point *corners, size_t count);

/* A/2 + B/4 + C/4, for a corner A and its neighbours. A concave face is cut into triangles first,
 * and the largest is used. A face with no area is refused. */
BURIN_API burin_status burin_face_interior_point(burin_context *context, const burin_point *corners,
                                                 size_t count, burin_point *inside);

/* One byte a pixel, in rows `stride` bytes apart (0: packed). 0 is paper and all else is ink;
 * these calls write ink as 1. */
typedef struct burin_bitmap {
    uint8_t *pixels;
    int width, height;
    size_t stride;
} burin_bitmap;

/* A tile of 8 x 8 pixels, repeated from the top left corner. Bit 8 y + x is set for ink. */
typedef uint64_t burin_pattern;
#define BURIN_PATTERN_PAPER UINT64_C(0)
#define BURIN_PATTERN_HATCH UINT64_C(0x1122448811224488)
#define BURIN_PATTERN_SOLID UINT64_MAX

/* Inks the face's sides, one pixel thick and with no gap that burin_seed_fill could pass. */
BURIN_API burin_status burin_face_outline(burin_context *context, const burin_bitmap *bitmap,
                                          const burin_point *corners, size_t count);

/* Lays `pattern` over the paper that can be reached from pixel (x, y) by steps up, down, left and
 * right. A seed on ink or outside the bitmap fills nothing, and a failure changes nothing. */
BURIN_API burin_status burin_seed_fill(burin_context *context, const burin_bitmap *bitmap, int x,
                                       int y, burin_pattern pattern);

/* Outlines a face and seed-fills all of it, over whatever was there. Nothing outside the outline
 * changes, even if the face is a sliver, is concave or is cut by the bitmap's edge. */
BURIN_API burin_status burin_face_shade(burin_context *context, const burin_bitmap *bitmap,
                                        const burin_point *corners, size_t count,
                                        burin_pattern pattern);

#endif
