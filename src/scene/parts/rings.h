/* A row of parts that stand in a circle, as bolts round a flange do, taken as one disc. Other parts
 * keep out of that, or they would be hidden inside it. */
#ifndef SCENE_PARTS_RINGS_H
#define SCENE_PARTS_RINGS_H

#include "scene/parts/disassembly.h"

/* Sets the envelope and the size of `disc`. False if the row is no ring. */
bool find_ring(const scene_part *parts, const removal *steps, size_t count, scene_part *disc);

#endif
