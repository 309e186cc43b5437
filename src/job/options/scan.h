/* Numbers and names in the value of an option. */
#ifndef JOB_OPTIONS_SCAN_H
#define JOB_OPTIONS_SCAN_H

#include <math.h>
#include <stdbool.h>

static inline bool is_whole_between(double number, double least, double most) {
    return number >= least && number <= most && number == floor(number);
}

/* Reads `count` finite numbers with `separator` between them. Gives what follows, or NULL. */
const char *scan_numbers(const char *text, char separator, double *numbers, int count);

/* The same, where nothing may follow. */
bool read_numbers(const char *text, char separator, double *numbers, int count);

/* The place of `text`, in either case, among `names`, which end with NULL; or -1. */
int find_name(const char *const *names, const char *text);

#endif
