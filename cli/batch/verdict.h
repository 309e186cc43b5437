/* What became of a model, which is both said and recorded. */
#ifndef CLI_BATCH_VERDICT_H
#define CLI_BATCH_VERDICT_H

#include "record.h"
#include "worker.h"

/* Fills in the inputs, the warnings and any error, from what a worker said and how it ended. */
outcome verdict_reach(const request *asked, const worker *ended, record *verdict);

/* The reason follows the model's name, so it starts with a colon. Only the first one counts. */
__attribute__((format(printf, 3, 4))) outcome verdict_fail(const member *model, record *verdict,
                                                           const char *format, ...);

#endif
