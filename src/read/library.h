/* Libraries that are loaded when a file needs them, because linking them would add milliseconds to
 * the start of every run. A list macro names the functions, and these two expand it. */
#ifndef READ_LIBRARY_H
#define READ_LIBRARY_H

#include "read/source.h"

#define LIBRARY_POINTER(function) __typeof__ (&(function))(function);
#define LIBRARY_NAME(function) #function "\0"

/* Fills a struct of LIBRARY_POINTERs from the same list of LIBRARY_NAMEs, for good. */
burin_status library_load(const source *file, const char *library, const char *names,
                          void *pointers);

#endif
