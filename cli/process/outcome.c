#include "process/outcome.h"

#include "process/progress.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void make_printable(char *text) {
    for (; *text; text++)
        if (iscntrl((unsigned char)*text))
            *text = '?';
}

void say(const char *format, ...) {
    char line[2 * PATH_MAX];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    make_printable(line);
    progress_erase();
    fprintf(stderr, "burin: %s\n", line);
}

outcome finish_printing(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        return COMPLAIN(FAILED, "standard output: cannot write: %s", strerror(errno));
    return DONE;
}
