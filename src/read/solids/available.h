#ifndef READ_SOLIDS_AVAILABLE_H
#define READ_SOLIDS_AVAILABLE_H

#include <stdbool.h>

/* Whether the module for STEP and IGES is built, and installed where the command looks for it. */
bool solids_are_available(void);

#endif
