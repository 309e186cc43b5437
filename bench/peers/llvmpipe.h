/* Draws one mesh with Mesa's llvmpipe, as an OpenGL program would: indexed buffers that are
 * uploaded once, a normal for each point, back faces culled, and one look-up in a shadow map. */
#ifndef BENCH_PEERS_LLVMPIPE_H
#define BENCH_PEERS_LLVMPIPE_H

#include "burin.h"

/* Makes this thread's context, which lasts as long as the process and draws into `pixels`. False
 * if llvmpipe cannot be had. */
bool llvmpipe_start(const burin_mesh *mesh, const burin_camera *camera, bool shadows,
                    burin_color *pixels);

/* For a parallel camera with no shift, and a distant light. Returns when the pixels are there. */
void llvmpipe_draw(const burin_camera *camera, const burin_light *light);

#endif
