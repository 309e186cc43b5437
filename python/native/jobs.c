/* A job's options, scene and cameras. */
#include "context.h"

#include "base/context.h"

/* A row of the table that a Camera holds. */
typedef struct camera_row {
    double width, height, fx, fy, cx, cy;
    burin_transform pose; /* on the way out, world_to_camera */
} camera_row;

static PyObject *create_job(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    int is_lenient;
    burin_job *job;
    if (!PyArg_ParseTuple(arguments, "O&p", to_context, &own, &is_lenient) ||
        !python_context_check(own, burin_job_create(own->context, &job)))
        return NULL;
    if (is_lenient)
        burin_job_set_lenient(job, true);
    return from_job(job);
}

static PyObject *set_option(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    const char *name, *value;
    return none_if(
        PyArg_ParseTuple(arguments, "O&O&sy", to_context, &own, to_job, &job, &name, &value) &&
        python_context_check(own, burin_job_set(own->context, job, name, value)));
}

static PyObject *copy_options(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job, *other;
    return none_if(
        PyArg_ParseTuple(arguments, "O&O&O&", to_context, &own, to_job, &job, to_job, &other) &&
        python_context_check(own, burin_job_copy_options(own->context, job, other)));
}

static PyObject *read_camera(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    return none_if(PyArg_ParseTuple(arguments, "O&O&", to_context, &own, to_job, &job) &&
                   CONTEXT_RUN(own, burin_job_read_camera(own->context, job)));
}

static PyObject *check(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    return none_if(PyArg_ParseTuple(arguments, "O&O&", to_context, &own, to_job, &job) &&
                   python_context_check(own, burin_job_check(own->context, job)));
}

static PyObject *prepare(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    burin_scene *scene;
    return none_if(
        PyArg_ParseTuple(arguments, "O&O&O&", to_context, &own, to_job, &job, to_scene, &scene) &&
        python_context_check(own, burin_job_prepare(own->context, job, scene)));
}

static PyObject *is_set(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_job *job;
    const char *name;
    if (!PyArg_ParseTuple(arguments, "O&s", to_job, &job, &name))
        return NULL;
    return PyBool_FromLong(burin_job_is_set(job, name));
}

static PyObject *count_frames(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_job *job;
    if (!PyArg_ParseTuple(arguments, "O&", to_job, &job))
        return NULL;
    return Py_BuildValue("iN", burin_job_frame_count(job),
                         PyBool_FromLong(burin_job_is_set(job, "frames")));
}

typedef struct camera_table {
    block rows;
    int is_stack, is_opengl, is_parallel;
} camera_table;

static burin_status give_cameras(burin_context *context, burin_job *job, const camera_table *given,
                                 burin_matrices *cameras, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const camera_row *row = (const camera_row *)given->rows.data + i;
        burin_matrices *camera = &cameras[i];
        *camera = burin_matrices_defaults();
        camera->projection = given->is_parallel ? BURIN_PARALLEL : BURIN_PERSPECTIVE;
        camera->width = (int)row->width;
        camera->height = (int)row->height;
        camera->fx = row->fx;
        camera->fy = row->fy;
        camera->cx = row->cx;
        camera->cy = row->cy;
        TRY(burin_matrices_set_pose(context, camera, &row->pose,
                                    given->is_opengl ? BURIN_OPENGL : BURIN_OPENCV));
    }
    return given->is_stack || count != 1 ? burin_job_set_cameras(context, job, cameras, count)
                                         : burin_job_set_matrices(context, job, cameras);
}

static PyObject *set_cameras(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    camera_table given;
    if (!PyArg_ParseTuple(arguments, "O&O&(O&ppp)", to_context, &own, to_job, &job, to_block,
                          &given.rows, &given.is_stack, &given.is_opengl, &given.is_parallel))
        return NULL;
    size_t count = given.rows.size / sizeof(camera_row);
    burin_matrices *cameras = PyMem_Calloc(count, sizeof *cameras);
    if (!cameras)
        return PyErr_NoMemory();
    burin_status status = give_cameras(own->context, job, &given, cameras, count);
    PyMem_Free(cameras);
    return none_if(python_context_check(own, status));
}

static burin_status describe_frame(burin_context *context, burin_job *job, int frame,
                                   burin_matrices *matrices) {
    burin_camera camera = burin_camera_defaults();
    TRY(burin_job_camera(context, job, frame, &camera, NULL));
    return burin_camera_to_matrices(context, &camera, matrices);
}

/* In OpenCV's convention. None where intrinsics and a pose cannot describe the picture. */
static PyObject *get_cameras(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_context, &own, to_job, &job))
        return NULL;
    int count = burin_job_frame_count(job);
    PyObject *rows = PyBytes_FromStringAndSize(NULL, count * (Py_ssize_t)sizeof(camera_row));
    burin_matrices of = burin_matrices_defaults();
    for (int frame = 0; rows && frame < count; frame++) {
        if (!python_context_check(own, describe_frame(own->context, job, frame, &of))) {
            Py_DECREF(rows);
            return NULL;
        }
        camera_row row = {of.width,
                          of.height,
                          of.fx,
                          of.fy,
                          of.cx - of.pixel_center,
                          of.cy - of.pixel_center,
                          of.world_to_camera};
        memcpy(PyBytes_AsString(rows) + (size_t)frame * sizeof row, &row, sizeof row);
    }
    if (rows && (burin_job_is_on_paper(job) || of.shear.x != 0 || of.shear.y != 0)) {
        Py_DECREF(rows);
        return none_if(true);
    }
    return rows ? Py_BuildValue("NN", rows, PyBool_FromLong(of.projection == BURIN_PARALLEL))
                : NULL;
}

PyMethodDef job_methods[] = {METHOD(create_job),
                             METHOD(set_option),
                             METHOD(copy_options),
                             METHOD(read_camera),
                             METHOD(check),
                             METHOD(prepare),
                             METHOD(is_set),
                             METHOD(count_frames),
                             METHOD(set_cameras),
                             METHOD(get_cameras),
                             {0}};
