#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "arguments/request.h"

/* Refuses what is wrong for any model. The job's format must be set. */
outcome draw_check(burin_context *context, const request *asked);

/* `burin draw` */
outcome draw_run(burin_context *context, const request *asked);

#endif
