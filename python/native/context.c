#include "context.h"

#include <time.h>
#include <unistd.h>

/* Taking the lock may mean waiting for another thread's turn to end. */
static const double POLL_SECONDS = 0.05;

bool byte_list_add(void *list, const void *bytes, size_t count) {
    byte_list *to = list;
    if (count == 0)
        return true;
    if (count > to->capacity - to->count) {
        size_t capacity = 2 * (to->count + count);
        char *grown = realloc(to->bytes, capacity);
        if (!grown)
            return false;
        to->bytes = grown;
        to->capacity = capacity;
    }
    memcpy(to->bytes + to->count, bytes, count);
    to->count += count;
    return true;
}

PyObject *byte_list_take(byte_list *list) {
    PyObject *bytes = PyBytes_FromStringAndSize(list->bytes, (Py_ssize_t)list->count);
    free(list->bytes);
    *list = (byte_list){0};
    return bytes;
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void python_context_release_lock(python_context *own) {
    own->next_poll = seconds_now() + POLL_SECONDS;
    own->thread = PyEval_SaveThread();
}

/* Only the main thread runs handlers. Another that asked for the lock while the interpreter shuts
 * down would be ended there and then, under the workers' feet. */
void python_context_poll(python_context *own) {
    if (!own->thread || own->is_interrupted || seconds_now() < own->next_poll)
        return;
    own->next_poll = seconds_now() + POLL_SECONDS;
    if (gettid() != getpid())
        return;
    PyEval_RestoreThread(own->thread);
    own->is_interrupted = PyErr_CheckSignals() != 0;
    python_context_release_lock(own);
    if (own->is_interrupted)
        burin_context_cancel(own->context);
}

static void raise_failure(burin_status status, const char *message) {
    PyObject *errors = PyImport_ImportModule("burin._errors");
    PyObject *error =
        errors ? PyObject_CallMethod(errors, "from_status", "iy", status, message) : NULL;
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
    Py_XDECREF(errors);
}

bool python_context_check(python_context *own, burin_status status) {
    if (own->thread)
        PyEval_RestoreThread(own->thread);
    own->thread = NULL;
    if (own->is_interrupted) {
        own->is_interrupted = false;
        burin_context_resume(own->context);
        return false;
    }
    if (status != BURIN_OK)
        raise_failure(status, burin_context_error(own->context));
    return status == BURIN_OK;
}

static void keep_warning(void *user, const char *message) {
    python_context *own = user;
    if (byte_list_add(&own->warnings, message, strlen(message)))
        byte_list_add(&own->warnings, "\n", 1);
}

static void hear_progress(void *user, const char *stage, double done) {
    (void)stage, (void)done;
    python_context_poll(user);
}

static void destroy_context(void *item) {
    python_context *own = item;
    burin_context_destroy(own->context);
    free(own->warnings.bytes);
    free(own);
}

static PyObject *create_context(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_context_options options = burin_context_defaults();
    if (!PyArg_ParseTuple(arguments, "i", &options.threads))
        return NULL;
    python_context *own = calloc(1, sizeof *own);
    if (!own)
        return PyErr_NoMemory();
    options.user = own;
    options.warn = keep_warning;
    options.progress = hear_progress;
    if (python_context_check(own, burin_context_create(&options, &own->context)))
        return handle_wrap(own, "burin.context", destroy_context);
    free(own);
    return NULL;
}

static PyObject *take_warnings(PyObject *Py_UNUSED(module), PyObject *handle) {
    python_context *own;
    return to_context(handle, &own) ? byte_list_take(&own->warnings) : NULL;
}

PyMethodDef python_context_methods[] = {
    METHOD(create_context), {"take_warnings", take_warnings, METH_O, NULL}, {0}};
