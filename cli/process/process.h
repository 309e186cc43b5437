/* What a program sets up once: its context, its signals and its closing report. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

#include "arguments/request.h"

/* Makes the context that --threads, --quiet and BURIN_CPU ask for. */
outcome process_create_context(const request *asked, burin_context **context);

typedef outcome process_work(burin_context *context, const request *asked);

/* Runs `work` in such a context, with a progress bar and --stats. Ctrl-C cancels the work and,
 * once it has cleaned up, ends the process by that signal. */
outcome process_run(const request *asked, process_work *work);

/* Whether such a signal has come. */
bool process_is_stopping(void);

#endif
