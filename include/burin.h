/* burin: pictures of 3D models with hidden surfaces removed and shadows hatched, on the CPU.
 *
 * Conventions of every header here:
 * - A call that can fail takes a context, returns a status, and leaves the reason in
 *   burin_context_error(). Its output handle is then NULL.
 * - A struct that starts with `size` comes from its burin_*_defaults() function, which lets it grow
 *   without breaking compiled programs. Where options are passed, NULL means the defaults.
 * - A later version may add fields to the end of those structs and of the ones that the library
 *   hands out by pointer, and values to the end of an enum.
 * - Angles are in degrees. Picture x runs right and y down, from the top left corner.
 * - Releasing or destroying NULL does nothing, and handles may be freed in any order. */
#ifndef BURIN_H
#define BURIN_H

#include "burin/arcs.h"
#include "burin/camera.h"
#include "burin/classic.h"
#include "burin/context.h"
#include "burin/dimensions.h"
#include "burin/drawing.h"
#include "burin/job.h"
#include "burin/matrices.h"
#include "burin/mesh.h"
#include "burin/options.h"
#include "burin/paper.h"
#include "burin/pixels.h"
#include "burin/plot.h"
#include "burin/raster.h"
#include "burin/scene.h"
#include "burin/section.h"
#include "burin/storey.h"
#include "burin/sun.h"
#include "burin/text.h"
#include "burin/types.h"

#endif
