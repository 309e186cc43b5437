#ifndef CLI_BATCH_REPORT_H
#define CLI_BATCH_REPORT_H

#include "collection.h"
#include "store.h"

/* Writes the report and the contact sheet from the records of all runs, so that the last shard to
 * end leaves them whole. A model that is gone is left out, unless it is one of `models`. */
outcome report_write(const store *outputs, const collection *models);

#endif
