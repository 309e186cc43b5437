/* How finely a solid must be meshed for the job's output to show no facets. */
#ifndef FILES_DEFLECTION_H
#define FILES_DEFLECTION_H

#include "burin/read.h"
#include "job/options/settings.h"

void deflection_choose(const settings *asked, burin_read_options *options);

#endif
