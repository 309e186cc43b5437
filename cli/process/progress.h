/* A bar on standard error, for runs that take long enough to wonder about. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

/* Nothing is shown before this, nor where standard error is not a terminal. */
void progress_enable(void);

/* The library's progress through one stage, or through many frames. */
void progress_of_stage(void *user, const char *stage, double done);

/* Progress through many models, from then on shown in place of the stages'. */
void progress_of_run(const char *label, double done);

void progress_erase(void);

#endif
