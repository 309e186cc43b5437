/* From a command line to a request. */
#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include "arguments/commands.h"
#include "arguments/request.h"

/* Reads the words that follow `words[0]`, which it may reorder and goes on pointing into. The
 * caller destroys the job, after a failure too. */
outcome request_parse(command of, int count, char **words, request *asked);

/* The place of `word` among `names`; or says what `what` can be. */
outcome choose_name(const char *const *names, const char *what, const char *word, int *chosen);

#endif
