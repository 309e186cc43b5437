/* Valid arguments of each type. They are made in a process that ends after one call, so none is
 * freed. */
#ifndef TESTS_INTERFACE_NULLS_SAMPLES_H
#define TESTS_INTERFACE_NULLS_SAMPLES_H

#include "burin_io.h"

#define SAMPLE_MODEL "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"
#define SAMPLE_PATH "sample.obj"

/* Zeros, enough for any result. */
void *sample_bytes(void);
bool sample_write(void *user, const void *bytes, size_t count);

burin_mesh_data *sample_mesh_data(void);
burin_image_options *sample_image_options(void);
burin_target *sample_target(void);
burin_camera *sample_camera(burin_context *context);
burin_matrices *sample_matrices(burin_context *context);
const char *sample_camera_file(burin_context *context);

burin_texture *sample_texture(burin_context *context);
burin_mesh *sample_mesh(burin_context *context);
burin_scene *sample_scene(burin_context *context);
burin_drawing *sample_drawing(burin_context *context);
burin_drawing *sample_sheet(burin_context *context);
burin_renderer *sample_renderer(burin_context *context);
burin_output *sample_output(burin_context *context);
burin_image_writer *sample_image_writer(burin_context *context);
burin_job *sample_job(burin_context *context);

#endif
