#include "handles.h"

static void free_capsule(PyObject *capsule) {
    void (*destroy)(void *) = (void (*)(void *))PyCapsule_GetContext(capsule);
    destroy(PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule)));
}

PyObject *handle_wrap(void *item, const char *kind, void (*destroy)(void *item)) {
    PyObject *capsule = PyCapsule_New(item, kind, free_capsule);
    if (capsule)
        PyCapsule_SetContext(capsule, (void *)destroy);
    else
        destroy(item);
    return capsule;
}

static int unwrap(PyObject *object, const char *kind, void *result) {
    void *item = PyCapsule_GetPointer(object, kind);
    memcpy(result, &item, sizeof item);
    return item != NULL;
}

static void destroy_scene(void *scene) { burin_scene_destroy(scene); }
static void destroy_job(void *job) { burin_job_destroy(job); }
static void destroy_drawing(void *drawing) { burin_drawing_destroy(drawing); }

PyObject *from_scene(burin_scene *scene) {
    return handle_wrap(scene, "burin.scene", destroy_scene);
}
PyObject *from_job(burin_job *job) { return handle_wrap(job, "burin.job", destroy_job); }
PyObject *from_drawing(burin_drawing *drawing) {
    return handle_wrap(drawing, "burin.drawing", destroy_drawing);
}

int to_context(PyObject *object, void *result) { return unwrap(object, "burin.context", result); }
int to_scene(PyObject *object, void *result) { return unwrap(object, "burin.scene", result); }
int to_job(PyObject *object, void *result) { return unwrap(object, "burin.job", result); }

int to_drawing(PyObject *object, void *result) {
    *(burin_drawing **)result = NULL;
    return object == Py_None || unwrap(object, "burin.drawing", result);
}

/* Py_buffer is not in the stable ABI of 3.10. "y#" is, and takes just those objects whose memory
 * cannot move. */
int to_block(PyObject *object, void *result) {
    const char *data = NULL;
    Py_ssize_t size = 0;
    if (object != Py_None && !PyArg_Parse(object, "y#", &data, &size))
        return false;
    *(block *)result = (block){data, (size_t)size};
    return true;
}

bool block_has_size(block memory, size_t size) {
    if (memory.data && memory.size == size)
        return true;
    PyErr_Format(PyExc_ValueError, "an array has %zu bytes, not %zu", memory.size, size);
    return false;
}

int to_transform(PyObject *object, void *result) {
    block rows;
    if (!to_block(object, &rows) || !block_has_size(rows, sizeof(double[4][4])))
        return false;
    memcpy(result, rows.data, sizeof(burin_transform));
    return true;
}

void list_append(PyObject **list, PyObject *item) {
    if (*list && (!item || PyList_Append(*list, item) != 0))
        Py_CLEAR(*list);
    Py_XDECREF(item);
}
