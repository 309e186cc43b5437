/* Drawings and frames into a file; or, where the path is None, into bytes. */
#include "context.h"

#include "base/context.h"
#include "files/write_pixels.h"

typedef struct writing {
    python_context *own;
    burin_job *job;
    const char *path;
    burin_drawing *drawing;
    int first_frame;
    block pixels; /* absent for a drawing */
    burin_image_options layout;
    burin_output *output;
    byte_list bytes;
} writing;

static int to_path(PyObject *object, void *result) {
    return object == Py_None || PyArg_Parse(object, "y", result);
}

static burin_status write_pixels(burin_context *context, const writing *work) {
    if (work->layout.pass == BURIN_PASS_SUN_HOURS)
        return job_write_sun_hours(context, work->job, work->output, work->first_frame,
                                   work->pixels.data, &work->layout);
    burin_buffer pixels = {(void *)work->pixels.data, 0};
    return burin_job_write_image(context, work->job, work->output, pixels, &work->layout);
}

static burin_status write_output(writing *work) {
    burin_context *context = work->own->context;
    TRY(work->path ? burin_output_open(context, work->path, &work->output)
                   : burin_output_wrap(context, "the picture", byte_list_add, &work->bytes,
                                       &work->output));
    TRY(work->pixels.data
            ? write_pixels(context, work)
            : burin_job_write_drawing(context, work->job, work->output, work->first_frame,
                                      work->layout.frames, work->drawing));
    TRY(context_poll(context));
    return burin_output_commit(context, work->output);
}

static PyObject *finish(writing *work) {
    bool is_written = CONTEXT_RUN(work->own, write_output(work));
    burin_output_destroy(work->output);
    if (is_written)
        return byte_list_take(&work->bytes);
    free(work->bytes.bytes);
    return NULL;
}

static PyObject *write_drawing(PyObject *Py_UNUSED(module), PyObject *arguments) {
    writing work = {0};
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&ii", to_context, &work.own, to_job, &work.job,
                          to_path, &work.path, to_drawing, &work.drawing, &work.first_frame,
                          &work.layout.frames))
        return NULL;
    return finish(&work);
}

static PyObject *write_image(PyObject *Py_UNUSED(module), PyObject *arguments) {
    writing work = {.layout = burin_image_defaults()};
    burin_image_options *layout = &work.layout;
    int pass;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&ii(iii)(dd)", to_context, &work.own, to_job,
                          &work.job, to_path, &work.path, to_block, &work.pixels, &pass,
                          &work.first_frame, &layout->frames, &layout->height, &layout->width,
                          &layout->depth_near, &layout->depth_far))
        return NULL;
    layout->pass = (burin_pass)pass;
    size_t pixels = (size_t)layout->frames * (size_t)layout->height * (size_t)layout->width;
    return block_has_size(work.pixels, pixels * burin_pass_bytes(layout->pass)) ? finish(&work)
                                                                                : NULL;
}

PyMethodDef file_methods[] = {METHOD(write_drawing), METHOD(write_image), {0}};
