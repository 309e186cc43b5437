/* A context, with what makes its calls good guests of the interpreter: they release its lock, heed
 * Ctrl-C, and keep warnings until Python asks for them. */
#ifndef NATIVE_SESSION_H
#define NATIVE_SESSION_H

#include "handles.h"

/* Filled while the lock is released, so not with Python's allocator. Starts as zeros. */
typedef struct byte_list {
    char *bytes;
    size_t count, capacity;
} byte_list;

bool byte_list_add(void *list, const void *bytes, size_t count);
/* Gives bytes, and empties the list. */
PyObject *byte_list_take(byte_list *list);

typedef struct session {
    burin_context *context;
    byte_list warnings;    /* a line each */
    PyThreadState *thread; /* NULL while this thread holds the lock */
    double next_poll;      /* seconds */
    bool is_interrupted;
} session;

void session_release_lock(session *own);
/* Runs Python's signal handlers now and then. If one raises, the context is cancelled. */
void session_poll(session *own);
/* Takes the lock back if it was released. False, with an exception set, unless all went well. */
bool session_check(session *own, burin_status status);

/* For a long call. */
#define SESSION_RUN(own, call) (session_release_lock(own), session_check(own, call))

extern PyMethodDef session_methods[];

#endif
