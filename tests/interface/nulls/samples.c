#include "interface/nulls/samples.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 16, LARGEST_RESULT = 1 << 23 };

static void insist(burin_context *context, burin_status status) {
    if (status == BURIN_OK)
        return;
    fprintf(stderr, "a sample could not be made: %s\n", burin_context_error(context));
    abort();
}

void *sample_bytes(void) { return calloc(1, LARGEST_RESULT); }

bool sample_write(void *user, const void *bytes, size_t count) { return true; }

burin_mesh_data *sample_mesh_data(void) {
    static const double points[][3] = {{-1, -1, -1}, {1, -1, -1}, {0, 1, -1}, {0, 0, 1}};
    static const uint32_t corners[] = {0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3};
    static burin_mesh_data data;
    data = burin_mesh_defaults();
    data.points = (burin_array){.data = points, .count = 4};
    data.corners = corners;
    data.face_count = 4;
    return &data;
}

burin_image_options *sample_image_options(void) {
    static burin_image_options options;
    options = burin_image_defaults();
    options.width = options.height = SIDE;
    return &options;
}

burin_target *sample_target(void) {
    static burin_target target;
    target = burin_target_defaults();
    target.color.data = sample_bytes();
    return &target;
}

burin_camera *sample_camera(burin_context *context) {
    static burin_camera camera;
    camera = burin_camera_defaults();
    burin_framing framing = burin_framing_defaults();
    framing.width = framing.height = SIDE;
    insist(context, burin_camera_frame(context, sample_scene(context), &framing, &camera));
    return &camera;
}

burin_texture *sample_texture(burin_context *context) {
    burin_texture *texture;
    insist(context, burin_texture_create(context, &(burin_color){0}, 1, 1, 0, &texture));
    return texture;
}

burin_mesh *sample_mesh(burin_context *context) {
    burin_mesh *mesh;
    insist(context, burin_mesh_create(context, sample_mesh_data(), &mesh));
    return mesh;
}

burin_scene *sample_scene(burin_context *context) {
    burin_scene *scene;
    insist(context, burin_scene_create(context, &scene));
    insist(context, burin_scene_add(context, scene, sample_mesh(context), "sample", NULL));
    return scene;
}

burin_drawing *sample_drawing(burin_context *context) {
    burin_drawing *drawing;
    insist(context, burin_draw(context, sample_scene(context), sample_camera(context), NULL, NULL,
                               &drawing));
    return drawing;
}

burin_drawing *sample_sheet(burin_context *context) {
    burin_drawing *drawing;
    insist(context,
           burin_draw_sheet(context, sample_scene(context), NULL, NULL, NULL, NULL, &drawing));
    return drawing;
}

burin_renderer *sample_renderer(burin_context *context) {
    burin_renderer *renderer;
    insist(context, burin_renderer_create(context, &renderer));
    insist(context, burin_renderer_begin(context, renderer, sample_scene(context),
                                         sample_camera(context), NULL, NULL));
    return renderer;
}

burin_output *sample_output(burin_context *context) {
    burin_output *output;
    insist(context, burin_output_wrap(context, "sample", sample_write, NULL, &output));
    return output;
}

burin_image_writer *sample_image_writer(burin_context *context) {
    burin_image_writer *writer;
    insist(context, burin_image_writer_create(context, sample_output(context),
                                              sample_image_options(), &writer));
    return writer;
}

burin_job *sample_job(burin_context *context) {
    burin_job *job;
    insist(context, burin_job_create(context, &job));
    insist(context, burin_job_set(context, job, "size", "16x16"));
    insist(context, burin_job_prepare(context, job, sample_scene(context)));
    return job;
}

burin_matrices *sample_matrices(burin_context *context) {
    static burin_matrices matrices;
    matrices = burin_matrices_defaults();
    insist(context, burin_camera_to_matrices(context, sample_camera(context), &matrices));
    return &matrices;
}

const char *sample_camera_file(burin_context *context) {
    static const char path[] = "sample.json";
    burin_output *output;
    insist(context, burin_output_open(context, path, &output));
    insist(context, burin_write_camera(context, output, sample_camera(context)));
    insist(context, burin_output_commit(context, output));
    return path;
}
