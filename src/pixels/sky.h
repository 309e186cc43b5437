/* Fills a frame's sky grid: see frames/sky_grid.h. */
#ifndef PIXELS_SKY_H
#define PIXELS_SKY_H

#include "pixels/workers.h"

burin_status frame_add_sky(burin_context *context, tile_workers *workers, pixel_frame *frame);

#endif
