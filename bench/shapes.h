/* The knot, and shapes that are hard for trees and sweeps. */
#ifndef BENCH_SHAPES_H
#define BENCH_SHAPES_H

#include "stl.h"

/* Of about so many triangles. False, with a message, if there is no such shape. */
bool put_shape(stl_file *file, const char *name, uint32_t triangles);

#endif
