#ifndef CLI_BATCH_PUBLISH_H
#define CLI_BATCH_PUBLISH_H

#include "run.h"
#include "worker.h"

/* Puts a worker's pictures and their record in place, and says and counts what became of its
 * model. A model's failure is no failure of this. */
outcome publish_work(batch *run, const worker *ended);

#endif
