/* Copies a finished tile into the caller's buffers, as far as it lies in their band. */
#ifndef PIXELS_TILES_PASSES_H
#define PIXELS_TILES_PASSES_H

#include "pixels/tiles/tile.h"

/* A picture is either cleared a strip at a time and drawn in place, or streamed out tile by tile.
 * In the first case this clears `width` pixels of each of the tile's rows, from its left. */
void passes_clear_color(const tile *work, const burin_target *target, int width);

/* For a tile that shows nothing but the background. */
void passes_skip_color(tile *work, const burin_target *target);

/* Points the tile's `canvas` at its cleared place in the target. A tile that is streamed, or that
 * the band or the picture cuts, gets its own `pixels`, which passes_close_color copies out. */
void passes_open_color(tile *work, const burin_target *target);
void passes_close_color(tile *work, const burin_target *target);

/* The other passes, from its `visible` layer and `dark`. */
void passes_write_data(const tile *work, const burin_target *target);

/* The weight by which each of the tile's points is lit. */
void passes_write_light(const tile *work, const burin_target *target, burin_buffer buffer);

#endif
