/* Usage: hashes [FILE]
 * Holds a few outputs, on every instruction set that this processor runs, to the hashes in FILE.
 * Without one, prints the hashes that the plain C kernels give: see scripts/record-hashes. */
#include "frames.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLOR, DEPTH, NORMAL, SHADOW, IDS, DRAWING, OUTPUTS, TEXT_SIZE = 512 };

/* FNV-1a, in 64 bits. */
static const uint64_t EMPTY_HASH = 0xCBF29CE484222325U;

static void add_bytes(uint64_t *hash, const void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        *hash = (*hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
}

static void hash_pixels(burin_context *context, const burin_scene *scene,
                        uint64_t hashes[OUTPUTS]) {
    static passes drawn[FRAMES];
    draw_frames(context, scene, HEIGHT, drawn);
    for (const passes *frame = drawn; frame < drawn + FRAMES; frame++) {
        add_bytes(&hashes[COLOR], frame->color, sizeof frame->color);
        add_bytes(&hashes[DEPTH], frame->depth, sizeof frame->depth);
        add_bytes(&hashes[NORMAL], frame->normal, sizeof frame->normal);
        add_bytes(&hashes[SHADOW], frame->shadow, sizeof frame->shadow);
        add_bytes(&hashes[SHADOW], frame->sky, sizeof frame->sky);
        add_bytes(&hashes[SHADOW], frame->sun_hours, sizeof frame->sun_hours);
        add_bytes(&hashes[IDS], frame->face, sizeof frame->face);
        add_bytes(&hashes[IDS], frame->object, sizeof frame->object);
    }
}

/* Every bit of every point, with a framed camera and the default light. */
static void hash_drawing(burin_context *context, const burin_scene *scene,
                         burin_projection projection, uint64_t *hash) {
    burin_framing framing = burin_framing_defaults();
    burin_camera camera = burin_camera_defaults();
    framing.width = WIDTH;
    framing.height = HEIGHT;
    framing.projection = projection;
    check(burin_camera_frame(context, scene, &framing, &camera));
    burin_draw_options options = burin_draw_defaults();
    options.exact = options.hidden = true;
    options.hatch = BURIN_HATCH_SHADOW;
    burin_drawing *drawing;
    check(burin_draw(context, scene, &camera, NULL, &options, &drawing));
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        for (size_t i = 0; i < burin_drawing_path_count(drawing, layer); i++) {
            const burin_path *path = burin_drawing_path(drawing, layer, i);
            add_bytes(hash, &layer, sizeof layer);
            add_bytes(hash, path->points, path->count * sizeof *path->points);
        }
    burin_drawing_destroy(drawing);
}

/* A line for each output. False if this processor does not run those kernels. */
static bool list_hashes(burin_cpu kernels, char text[TEXT_SIZE]) {
    static const char *const names[OUTPUTS] = {"color",  "depth", "normal",
                                               "shadow", "ids",   "drawing"};
    burin_context *context = context_with(kernels, 2);
    if (!context)
        return false;
    uint64_t hashes[OUTPUTS];
    for (int i = 0; i < OUTPUTS; i++)
        hashes[i] = EMPTY_HASH;
    burin_scene *scene = make_scene(context);
    hash_pixels(context, scene, hashes);
    hash_drawing(context, scene, BURIN_PARALLEL, &hashes[DRAWING]);
    hash_drawing(context, scene, BURIN_PERSPECTIVE, &hashes[DRAWING]);
    burin_scene_destroy(scene);
    burin_context_destroy(context);
    for (int i = 0, length = 0; i < OUTPUTS; i++)
        length += snprintf(text + length, (size_t)(TEXT_SIZE - length), "%016" PRIx64 " %s\n",
                           hashes[i], names[i]);
    return true;
}

static bool read_text(const char *path, char text[TEXT_SIZE]) {
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    text[fread(text, 1, TEXT_SIZE - 1, file)] = 0;
    return fclose(file) == 0;
}

int main(int count, char **arguments) {
    char stored[TEXT_SIZE], got[TEXT_SIZE];
    if (count < 2)
        return list_hashes(BURIN_CPU_SCALAR, got) && fputs(got, stdout) >= 0 ? EXIT_SUCCESS
                                                                             : EXIT_FAILURE;
    if (!read_text(arguments[1], stored))
        return EXIT_FAILURE;
    int tried = 0, failures = 0;
    for (burin_cpu kernels = BURIN_CPU_SCALAR; kernels <= BURIN_CPU_SIMD128; kernels++) {
        if (!list_hashes(kernels, got))
            continue;
        tried++;
        if (strcmp(got, stored) != 0) {
            (void)fprintf(
                stderr, "%s gives\n%sin place of\n%sIf that is meant, run scripts/record-hashes.\n",
                cpu_name(kernels), got, stored);
            failures++;
        }
    }
    return tried > 0 && failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
