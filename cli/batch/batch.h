/* `burin batch`: each model of a collection to pictures of its own. */
#ifndef CLI_BATCH_BATCH_H
#define CLI_BATCH_BATCH_H

#include "arguments/request.h"

/* It forks, so nothing may have started the context's threads. */
outcome batch_run(burin_context *context, const request *asked);

#endif
