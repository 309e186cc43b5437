/* The library's handles as Python's capsules, and arrays as plain memory. */
#ifndef NATIVE_HANDLES_H
#define NATIVE_HANDLES_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "burin_io.h"

#define METHOD(name)                                                                               \
    { #name, name, METH_VARARGS, NULL }

/* These take the item, and free it if they fail. */
PyObject *handle_wrap(void *item, const char *kind, void (*destroy)(void *item));
PyObject *from_scene(burin_scene *scene);
PyObject *from_job(burin_job *job);
PyObject *from_drawing(burin_drawing *drawing);

/* The memory of bytes or of a contiguous NumPy array, which its object keeps alive. */
typedef struct block {
    const void *data;
    size_t size;
} block;

/* Converters for PyArg_ParseTuple's "O&". A drawing and a block may be None. */
int to_context(PyObject *object, void *result);
int to_scene(PyObject *object, void *result);
int to_job(PyObject *object, void *result);
int to_drawing(PyObject *object, void *result);
int to_block(PyObject *object, void *result);
int to_transform(PyObject *object, void *result); /* from 4 x 4 doubles */

/* False, with an exception set, unless the block is of that size. */
bool block_has_size(block memory, size_t size);

/* Appends `item`, which it takes and which may be NULL. After a failure `*list` is NULL. */
void list_append(PyObject **list, PyObject *item);

static inline PyObject *none_if(bool succeeded) { return succeeded ? Py_NewRef(Py_None) : NULL; }

#endif
