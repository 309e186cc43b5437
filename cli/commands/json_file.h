#ifndef CLI_JSON_FILE_H
#define CLI_JSON_FILE_H

#include "process/outcome.h"

#include <jansson.h>

/* JSON must be UTF-8, and a name need not be: then its bytes past ASCII are spelled as \xE9. */
json_t *json_of_text(const char *text);

/* Writes and releases `value`, which is NULL if it could not be made. */
outcome json_file_write(burin_context *context, const char *path, json_t *value);

#endif
