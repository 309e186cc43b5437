/* Options are spelled one way, whatever locale the program has chosen. */
#ifndef JOB_OPTIONS_C_LOCALE_H
#define JOB_OPTIONS_C_LOCALE_H

#include <locale.h>

/* For this thread alone. Gives what c_locale_leave takes. The C libraries of Linux keep the "C"
 * locale ready, so making it cannot fail. */
static inline locale_t c_locale_enter(void) {
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static inline void c_locale_leave(locale_t earlier) { freelocale(uselocale(earlier)); }

#endif
