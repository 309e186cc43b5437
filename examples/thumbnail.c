/* Usage: thumbnail MODEL PICTURE.png */
#include <burin_io.h>
#include <stdio.h>

enum { SIDE = 256 };
static burin_color pixels[SIDE][SIDE];

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: thumbnail MODEL PICTURE.png\n", stderr);
        return 2;
    }
    burin_read_options reading = burin_read_defaults();
    reading.isolate = true;
    burin_framing framing = burin_framing_defaults();
    framing.width = framing.height = SIDE;
    burin_camera camera = burin_camera_defaults();
    burin_target target = burin_target_defaults();
    target.color.data = pixels;
    burin_image_options png = burin_image_defaults();
    png.width = png.height = SIDE;

    burin_context *context = NULL;
    burin_scene *scene = NULL;
    burin_output *output = NULL;
    bool failed = burin_context_create(NULL, &context) ||
                  burin_read_file(context, argv[1], &reading, &scene) ||
                  burin_camera_frame(context, scene, &framing, &camera) ||
                  burin_render(context, scene, &camera, NULL, NULL, &target) ||
                  burin_output_open(context, argv[2], &output) ||
                  burin_write_image(context, output, target.color, &png) ||
                  burin_output_commit(context, output);
    if (failed)
        fprintf(stderr, "%s\n", burin_context_error(context));
    burin_output_destroy(output);
    burin_scene_destroy(scene);
    burin_context_destroy(context);
    return failed;
}
