#ifndef CLI_STYLES_H
#define CLI_STYLES_H

#include "process/outcome.h"

/* `burin styles [STYLE]` */
outcome styles_print(int count, char **words);

#endif
