/* A context whose hooks are JavaScript's, and a job's input and output in the module's memory. */
#include "bindings.h"

void IMPORT(host_warn)(void *user, const char *message);
void IMPORT(host_progress)(void *user, const char *stage, double done);
bool IMPORT(host_write)(void *user, const void *bytes, size_t count);

burin_status EXPORT(web_context_create)(burin_context **context) {
    burin_context_options options = burin_context_defaults();
    options.threads = 1;
    options.warn = host_warn;
    options.progress = host_progress;
    return burin_context_create(&options, context);
}

/* The module is a sandbox already. */
burin_status EXPORT(web_read)(burin_context *context, const burin_job *job, const void *bytes,
                              size_t count, const char *name, burin_scene **scene) {
    burin_read_options options = burin_read_defaults();
    burin_job_read_options(job, &options);
    options.isolate = false;
    return burin_read_memory(context, bytes, count, name, &options, scene);
}

/* `buffers` has one for each pass, or NULL. */
burin_status EXPORT(web_render)(burin_context *context, burin_job *job, int frame,
                                void *const *buffers) {
    burin_target target = burin_target_defaults();
    for (burin_pass pass = 0; burin_pass_bytes(pass) > 0; pass++)
        burin_target_buffer(&target, pass)->data = buffers[pass];
    return burin_job_render(context, job, frame, &target);
}

/* `drawing` may be NULL. */
burin_status EXPORT(web_write)(burin_context *context, burin_job *job, int frame,
                               const burin_drawing *drawing) {
    burin_output *output;
    burin_status status = burin_output_wrap(context, "the output", host_write, NULL, &output);
    if (status == BURIN_OK)
        status = burin_job_write_drawing(context, job, output, frame, 1, drawing);
    if (status == BURIN_OK)
        status = burin_output_commit(context, output);
    burin_output_destroy(output);
    return status;
}

const burin_point *EXPORT(web_path_points)(const burin_path *path) { return path->points; }
size_t EXPORT(web_path_count)(const burin_path *path) { return path->count; }
const char *EXPORT(web_text_string)(const burin_text *text) { return text->string; }
const char *EXPORT(web_object_name)(const burin_object *object) { return object->name; }
double EXPORT(web_drawing_width)(const burin_drawing *drawing) {
    return burin_drawing_size(drawing).x;
}
double EXPORT(web_drawing_height)(const burin_drawing *drawing) {
    return burin_drawing_size(drawing).y;
}

burin_status EXPORT(web_orbit)(burin_context *context, burin_job *job, double x, double y) {
    return burin_job_orbit(context, job, (burin_point){x, y});
}

burin_status EXPORT(web_pan)(burin_context *context, burin_job *job, double x, double y) {
    return burin_job_pan(context, job, (burin_point){x, y});
}

burin_status EXPORT(web_drag_light)(burin_context *context, burin_job *job, double x, double y) {
    return burin_job_drag_light(context, job, (burin_point){x, y});
}

burin_status EXPORT(web_zoom)(burin_context *context, burin_job *job, double factor, double x,
                              double y) {
    return burin_job_zoom(context, job, factor, (burin_point){x, y});
}
