/* A path of any bytes as plain ASCII, which is also a relative URL. */
#ifndef CLI_BATCH_PERCENT_H
#define CLI_BATCH_PERCENT_H

#include <limits.h>

enum { ENCODED_CAPACITY = 3 * PATH_MAX };

/* Each gives its second argument. */
char *percent_encode(const char *path, char encoded[ENCODED_CAPACITY]);
char *percent_decode(const char *encoded, char path[PATH_MAX]);

#endif
