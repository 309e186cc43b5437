/* Frames into Python's arrays, and drawings out as points. */
#include "context.h"

#include "base/context.h"

typedef struct frame_plan {
    int width, height;
    double nearest, farthest;
} frame_plan;

static burin_status plan(burin_context *context, burin_job *job, frame_plan *made) {
    TRY(burin_job_pixel_size(context, job, &made->width, &made->height));
    return burin_job_depth_range(context, job, &made->nearest, &made->farthest);
}

static PyObject *plan_frames(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    frame_plan made;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_context, &own, to_job, &job) ||
        !CONTEXT_RUN(own, plan(own->context, job, &made)))
        return NULL;
    return Py_BuildValue("iiI(dd)", made.width, made.height, burin_job_passes(job), made.nearest,
                         made.farthest);
}

/* `arrays` has an array or None for each pass. The package made them, so they may be written. */
static bool aim_target(PyObject *arrays, size_t pixels, burin_target *target) {
    for (burin_pass pass = 0; burin_pass_bytes(pass) > 0; pass++) {
        PyObject *item = PyTuple_GetItem(arrays, pass);
        block array;
        if (!item || !to_block(item, &array) ||
            (array.data && !block_has_size(array, pixels * burin_pass_bytes(pass))))
            return false;
        burin_target_buffer(target, pass)->data = (void *)array.data;
    }
    return true;
}

static burin_status render_all(python_context *own, burin_job *job, size_t pixels,
                               burin_target target) {
    for (int frame = 0; frame < burin_job_frame_count(job); frame++) {
        python_context_poll(own);
        TRY(burin_job_render(own->context, job, frame, &target));
        for (burin_pass pass = 0; burin_pass_bytes(pass) > 0; pass++) {
            burin_buffer *buffer = burin_target_buffer(&target, pass);
            if (buffer->data)
                buffer->data = (char *)buffer->data + pixels * burin_pass_bytes(pass);
        }
    }
    return BURIN_OK;
}

static PyObject *render(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    PyObject *arrays;
    int width, height;
    if (!PyArg_ParseTuple(arguments, "O&O&O!", to_context, &own, to_job, &job, &PyTuple_Type,
                          &arrays) ||
        !python_context_check(own, burin_job_pixel_size(own->context, job, &width, &height)))
        return NULL;
    size_t pixels = (size_t)width * (size_t)height;
    burin_target target = burin_target_defaults();
    return none_if(aim_target(arrays, pixels * (size_t)burin_job_frame_count(job), &target) &&
                   CONTEXT_RUN(own, render_all(own, job, pixels, target)));
}

static PyObject *draw(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    int frame;
    if (!PyArg_ParseTuple(arguments, "O&O&i", to_context, &own, to_job, &job, &frame))
        return NULL;
    burin_drawing *drawing = NULL;
    if (CONTEXT_RUN(own, burin_job_draw(own->context, job, frame, &drawing)))
        return from_drawing(drawing);
    burin_drawing_destroy(drawing);
    return NULL;
}

static PyObject *measure_drawing(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_drawing *drawing;
    if (!PyArg_ParseTuple(arguments, "O&", to_drawing, &drawing))
        return NULL;
    PyObject *counts = PyList_New(0);
    for (burin_layer layer = 0; counts && burin_layer_name(layer); layer++)
        list_append(&counts, PyLong_FromSize_t(burin_drawing_path_count(drawing, layer) +
                                               burin_drawing_text_count(drawing, layer)));
    burin_point size = burin_drawing_size(drawing);
    return counts ? Py_BuildValue("(dd)N", size.x, size.y, counts) : NULL;
}

static PyObject *list_paths(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_drawing *drawing;
    int layer;
    if (!PyArg_ParseTuple(arguments, "O&i", to_drawing, &drawing, &layer))
        return NULL;
    PyObject *list = PyList_New(0);
    const burin_path *path;
    for (size_t i = 0; list && (path = burin_drawing_path(drawing, (burin_layer)layer, i)); i++)
        list_append(
            &list, PyByteArray_FromStringAndSize((const char *)path->points,
                                                 (Py_ssize_t)(path->count * sizeof *path->points)));
    return list;
}

static PyObject *list_texts(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_drawing *drawing;
    int layer;
    if (!PyArg_ParseTuple(arguments, "O&i", to_drawing, &drawing, &layer))
        return NULL;
    PyObject *list = PyList_New(0);
    const burin_text *text;
    for (size_t i = 0; list && (text = burin_drawing_text(drawing, (burin_layer)layer, i)); i++)
        list_append(&list, PyUnicode_FromString(text->string));
    return list;
}

PyMethodDef picture_methods[] = {
    METHOD(plan_frames), METHOD(render),     METHOD(draw), METHOD(measure_drawing),
    METHOD(list_paths),  METHOD(list_texts), {0}};
