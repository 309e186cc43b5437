#ifndef CLI_INFO_H
#define CLI_INFO_H

#include "arguments/request.h"

/* `burin info` */
outcome info_run(burin_context *context, const request *asked);

#endif
