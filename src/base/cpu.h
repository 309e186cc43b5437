/* What the processor offers. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

#include "burin/context.h"

#include <pthread.h>

bool cpu_runs(burin_cpu kernels);
burin_cpu cpu_best(void);

/* The cores that this process may use, by its affinity and its control group's quota. */
int cpu_count(void);

/* Some schedulers queue a new thread behind its maker for milliseconds, though other cores are
 * idle. This moves it off the caller's core, and leaves it free to run wherever the caller may. */
void cpu_send_elsewhere(pthread_t thread);

/* The cores that a quota such as "150000 100000" allows, rounded up; 0 for no limit. */
int cpu_quota_cores(const char *quota_and_period);

#endif
