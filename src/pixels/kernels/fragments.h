/* Every translucent face over each sample, in order of depth: Carpenter, "The A-buffer" (1984).
 * One pass over the faces finds them all, however many layers there are. */
#ifndef PIXELS_KERNELS_FRAGMENTS_H
#define PIXELS_KERNELS_FRAGMENTS_H

#include "pixels/kernels/triangle_setup.h"

#define collect_fragments KERNEL(collect_fragments)
#define insert_fragment KERNEL(insert_fragment)
#define show_fragments KERNEL(show_fragments)

/* Sets `fragments` to the translucent faces that lie between the `peeled` and `visible` layers.
 * The second of those then takes the place of the first. */
burin_status collect_fragments(tile *work);

/* Adds the triangle to those of a stamp, in `lanes`. */
void insert_fragment(tile *work, size_t stamp, const triangle_setup *setup, floats nearness,
                     ints lanes);

/* Makes the visible layer of the fragments that have `number` others before them, or from `count`
 * on, of the `peeled` layer. Leaves out the samples that let no light by. */
void show_fragments(tile *work, size_t number);

#endif
