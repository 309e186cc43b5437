/* Options that apply to the output, but that the other options leave with nothing to do. */
#ifndef JOB_UNUSED_H
#define JOB_UNUSED_H

#include "job/options/settings.h"

void warn_of_unused_options(burin_context *context, const settings *asked);

#endif
