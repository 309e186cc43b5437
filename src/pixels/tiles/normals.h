/* The normal pass: flat or smooth, in the model's axes or the camera's. */
#ifndef PIXELS_TILES_NORMALS_H
#define PIXELS_TILES_NORMALS_H

#include "pixels/tiles/tile.h"

/* Of the face that the last sample showed, since its neighbours mostly share it. Starts as zeros,
 * with NO_ID. */
typedef struct face_normals {
    int32_t id;
    float here[3]; /* what the pass holds */
    bool is_curved;
    vec3 corners[3], at_corners[3], flat; /* in the scene; the normals are on the eye's side */
} face_normals;

/* Sets `here` for a sample of the triangle `id`, at `place` in the tile. */
void normals_move_to(face_normals *face, const tile *work, const burin_target *target, int32_t id,
                     vec2 place);

#endif
