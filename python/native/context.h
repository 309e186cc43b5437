/* A context, with what makes its calls good guests of the interpreter: they release its lock, heed
 * Ctrl-C, and keep warnings until Python asks for them. */
#ifndef NATIVE_CONTEXT_H
#define NATIVE_CONTEXT_H

#include "handles.h"

/* Filled while the lock is released, so not with Python's allocator. Starts as zeros. */
typedef struct byte_list {
    char *bytes;
    size_t count, capacity;
} byte_list;

bool byte_list_add(void *list, const void *bytes, size_t count);
/* Gives bytes, and empties the list. */
PyObject *byte_list_take(byte_list *list);

typedef struct python_context {
    burin_context *context;
    byte_list warnings;    /* a line each */
    PyThreadState *thread; /* NULL while this thread holds the lock */
    double next_poll;      /* seconds */
    bool is_interrupted;
} python_context;

void python_context_release_lock(python_context *own);
/* Runs Python's signal handlers now and then. If one raises, the context is cancelled. */
void python_context_poll(python_context *own);
/* Takes the lock back if it was released. False, with an exception set, unless all went well. */
bool python_context_check(python_context *own, burin_status status);

/* For a long call. */
#define CONTEXT_RUN(own, call) (python_context_release_lock(own), python_context_check(own, call))

extern PyMethodDef python_context_methods[];

#endif
