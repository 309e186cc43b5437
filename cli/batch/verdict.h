#ifndef CLI_BATCH_VERDICT_H
#define CLI_BATCH_VERDICT_H

#include "record.h"
#include "worker.h"

/* Fills in the inputs, the warnings and any error, from what a worker said and how it ended. */
outcome verdict_reach(const settings *asked, const worker *ended, record *verdict);

#endif
