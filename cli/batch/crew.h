#ifndef CLI_BATCH_CREW_H
#define CLI_BATCH_CREW_H

#include "run.h"

/* Draws the members at the `due` places, up to `cores` of them at once. No worker outlasts this. */
outcome crew_draw(batch *run, const size_t *due, size_t count, size_t cores);

#endif
