/* A program as a user of release 1.0 wrote it. It must pass as it is, in every later release. */
#include <burin_io.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define OK(call) assert_int_equal(call, BURIN_OK)
#define NEAR(got, want) assert_true(fabs((got) - (want)) < 1e-3)

enum { SIDE = 100, MIDDLE = SIDE / 2 };

static burin_context *context;
static burin_scene *scene;  /* a cube from -1 to 1 */
static burin_camera camera; /* from the front, with the cube over pixels 30 to 70 */
static burin_color colors[SIDE][SIDE];

static burin_mesh *make_cube(void) {
    static const float points[][3] = {{-1, -1, -1}, {1, -1, -1}, {1, 1, -1}, {-1, 1, -1},
                                      {-1, -1, 1},  {1, -1, 1},  {1, 1, 1},  {-1, 1, 1}};
    static const uint32_t sizes[] = {4, 4, 4, 4, 4, 4};
    static const uint32_t corners[] = {3, 2, 1, 0, 4, 5, 6, 7, 0, 1, 5, 4,
                                       1, 2, 6, 5, 2, 3, 7, 6, 3, 0, 4, 7};
    burin_material red = burin_material_defaults();
    red.color = (burin_color){255, 0, 0, 255};
    OK(burin_texture_create(context, &(burin_color){255, 255, 255, 255}, 1, 1, 0, &red.texture));
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){points, 8, 0, BURIN_FLOAT32};
    data.face_count = 6;
    data.face_sizes = sizes;
    data.corners = corners;
    data.materials = &red;
    data.material_count = 1;
    burin_mesh *mesh;
    OK(burin_mesh_create(context, &data, &mesh));
    burin_texture_release(red.texture);
    return mesh;
}

static int set_up(void **state) {
    burin_context_options options = burin_context_defaults();
    options.threads = 2;
    OK(burin_context_create(&options, &context));
    OK(burin_scene_create(context, &scene));
    burin_mesh *mesh = make_cube();
    OK(burin_scene_add(context, scene, mesh, "cube", NULL));
    burin_mesh_release(mesh);
    burin_framing framing = burin_framing_defaults();
    framing.width = framing.height = SIDE;
    framing.view = BURIN_VIEW_FRONT;
    framing.scale = 20;
    camera = burin_camera_defaults();
    OK(burin_camera_frame(context, scene, &framing, &camera));
    return 0;
}

static int tear_down(void **state) {
    burin_scene_destroy(scene);
    burin_context_destroy(context);
    return 0;
}

static burin_scene_info measure(const burin_scene *measured) {
    burin_scene_info info = burin_scene_info_defaults();
    OK(burin_scene_measure(context, measured, &info));
    return info;
}

static void contexts(void **state) {
    assert_int_equal(burin_version()[0], '1');
    assert_int_equal(burin_context_threads(context), 2);
    assert_int_not_equal(burin_context_cpu(context), BURIN_CPU_BEST);
    burin_drawing *drawing;
    burin_context_cancel(context);
    assert_int_equal(burin_draw(context, scene, &camera, NULL, NULL, &drawing), BURIN_CANCELLED);
    burin_context_resume(context);
    assert_true(strlen(burin_context_error(context)) > 0);
    assert_non_null(burin_context_stat(context, 0));
    burin_context_reset_stats(context);
    assert_null(burin_context_stat(context, 0));
}

static void scenes(void **state) {
    burin_scene *two;
    OK(burin_scene_create(context, &two));
    OK(burin_scene_append(context, two, scene));
    OK(burin_scene_append(context, two, scene));
    burin_transform moved = {{{1, 0, 0, 5}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    OK(burin_scene_set_transform(context, two, 1, &moved));
    assert_int_equal(burin_scene_object_count(two), 2);
    assert_string_equal(burin_scene_object(two, 1)->name, "cube");
    assert_int_equal(measure(two).shells, 2);
    OK(burin_scene_set_visible(context, two, 0, false));
    burin_vec3 low, high;
    assert_true(burin_scene_bounds(two, &low, &high) && low.x == 4 && high.x == 6);
    burin_scene_set_up_axis(two, BURIN_UP_Y);
    burin_scene_set_unit(two, 10);
    burin_scene_set_ground(two, true);
    assert_true(burin_scene_up_axis(two) == BURIN_UP_Y && burin_scene_unit(two) == 10 &&
                burin_scene_ground(two));
    burin_scene_destroy(two);
}

static void sections(void **state) {
    burin_section section = burin_section_defaults();
    section.normal = (burin_vec3){0, 0, 1};
    burin_scene *half;
    OK(burin_scene_cut(context, scene, &section, &half));
    assert_string_equal(burin_scene_object(half, 1)->name, "section");
    NEAR(measure(half).area, 16);
    burin_scene_destroy(half);
}

static void viewpoints(void **state) {
    burin_camera turned = camera;
    burin_camera_orbit(&turned, 90);
    OK(burin_camera_check(context, &turned));
    NEAR(turned.eye.x, -camera.eye.y);
    burin_light light = burin_light_defaults();
    burin_light_from_camera(&camera, &light);
    assert_true(light.position.x < 0);
    burin_light_orbit(&light, &camera, 180);
    assert_true(light.position.x > 0);
    burin_sun sun = burin_sun_defaults();
    sun.latitude = 50, sun.year = 2020, sun.month = 6, sun.day = 21, sun.hour = 12;
    OK(burin_light_from_sun(context, scene, &sun, &light));
    assert_true(light.position.y < 0 && light.position.z > -light.position.y);
}

static void pixels(void **state) {
    static float depth[SIDE][SIDE];
    static uint32_t objects[SIDE][SIDE];
    burin_target target = burin_target_defaults();
    target.color.data = colors;
    target.depth.data = depth;
    burin_render_options options = burin_render_defaults();
    options.background = (burin_color){0, 0, 255, 255};
    OK(burin_render(context, scene, &camera, NULL, &options, &target));
    assert_true(colors[0][0].b == 255 && colors[MIDDLE][MIDDLE].r > colors[MIDDLE][MIDDLE].b);
    NEAR(depth[MIDDLE][MIDDLE], -camera.eye.y - 1);

    burin_renderer *renderer;
    burin_target band = burin_target_defaults();
    band.top = MIDDLE, band.rows = 1, band.object.data = objects;
    OK(burin_renderer_create(context, &renderer));
    OK(burin_renderer_begin(context, renderer, scene, &camera, NULL, NULL));
    OK(burin_renderer_draw(context, renderer, &band));
    assert_true(objects[0][29] == BURIN_NONE && objects[0][30] == 0);
    burin_renderer_destroy(renderer);
}

static burin_drawing *draw_outline(const burin_camera *from) {
    burin_draw_options options = burin_draw_defaults();
    options.exact = true;
    options.hatch = BURIN_HATCH_NONE;
    burin_drawing *drawing;
    OK(burin_draw(context, scene, from, NULL, &options, &drawing));
    return drawing;
}

static void drawings(void **state) {
    burin_drawing *drawing = draw_outline(&camera);
    assert_string_equal(burin_layer_name(BURIN_LAYER_VISIBLE), "visible");
    assert_string_equal(burin_drawing_object_name(drawing, 0), "cube");
    assert_true(burin_drawing_path_count(drawing, BURIN_LAYER_VISIBLE) > 0);
    NEAR(fabs(burin_drawing_path(drawing, BURIN_LAYER_VISIBLE, 0)->points[0].x - MIDDLE), 20);
    NEAR(burin_drawing_unit(drawing), 25.4 / 96);
    burin_pen pen = burin_pen_defaults();
    OK(burin_drawing_pen(context, drawing, BURIN_LAYER_VISIBLE, &pen));
    pen.width = 4;
    pen.color = (burin_color){0, 255, 0, 255};
    OK(burin_drawing_set_pen(context, drawing, BURIN_LAYER_VISIBLE, &pen));
    burin_target target = burin_target_defaults();
    target.color.data = colors;
    burin_raster_options raster = burin_raster_defaults();
    OK(burin_drawing_rasterize(context, drawing, &raster, &target));
    assert_memory_equal(&colors[MIDDLE][30], &pen.color, sizeof pen.color);
    burin_drawing_destroy(drawing);
}

static void plots_to_scale(void **state) {
    burin_paper paper = burin_paper_defaults();
    OK(burin_paper_from_name(context, "A3", &paper));
    paper.scale = 10;
    burin_framing framing = burin_framing_defaults();
    framing.view = BURIN_VIEW_TOP;
    burin_camera above = burin_camera_defaults();
    OK(burin_camera_frame_on_paper(context, scene, &paper, &framing, &above));
    OK(burin_camera_fit_paper(context, scene, &paper, &above));
    burin_drawing *drawing = draw_outline(&above), *plot;
    OK(burin_drawing_place(context, drawing, &paper));
    burin_plot_options options = burin_plot_defaults();
    OK(burin_drawing_plot(context, drawing, &options, &plot));
    burin_plot_totals totals = burin_plot_totals_defaults();
    burin_drawing_measure(plot, &totals);
    NEAR(totals.ink, 80);
    burin_drawing_destroy(plot);
    burin_drawing_destroy(drawing);

    burin_sheet sheet = burin_sheet_defaults();
    OK(burin_draw_sheet(context, scene, &paper, &sheet, NULL, NULL, &drawing));
    NEAR(burin_drawing_size(drawing).x * burin_drawing_unit(drawing), 420);
    burin_drawing_destroy(drawing);
}

static void classic_steps(void **state) {
    static uint8_t bits[16][16];
    const burin_bitmap bitmap = {&bits[0][0], 16, 16, 0};
    const burin_point face[] = {{1, 1}, {1, 13}, {13, 1}};
    assert_int_equal(burin_face_facing(face, 3), BURIN_FACING_EYE);
    burin_point inside;
    OK(burin_face_interior_point(context, face, 3, &inside));
    OK(burin_face_outline(context, &bitmap, face, 3));
    OK(burin_seed_fill(context, &bitmap, (int)inside.x, (int)inside.y, BURIN_PATTERN_SOLID));
    assert_true(bits[5][5] && !bits[14][14]);
    OK(burin_face_shade(context, &bitmap, face, 3, BURIN_PATTERN_PAPER));
    assert_false(bits[5][5]);
    uint32_t corners[3];
    OK(burin_face_triangulate(context, (burin_vec3[]){{0}, {1, 0, 0}, {0, 1, 0}}, 3, corners));
    assert_int_equal(corners[0] + corners[1] + corners[2], 3);
}

static bool keep(void *file, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, file) == count;
}

static burin_output *open_memory(char *bytes, size_t capacity, FILE **file) {
    burin_output *output;
    *file = fmemopen(bytes, capacity, "w");
    OK(burin_output_wrap(context, "memory", keep, *file, &output));
    return output;
}

static void close_memory(burin_output *output, FILE *file) {
    assert_string_equal(burin_output_name(output), "memory");
    OK(burin_output_commit(context, output));
    burin_output_destroy(output);
    fclose(file);
}

static void images_are_written(void **state) {
    static char whole[1 << 16], banded[1 << 16];
    const char *const signatures[] = {"\x89PNG", "\xff\xd8", "RIFF", "GIF89a", "", "\x93NUMPY"};
    burin_image_options options = burin_image_defaults();
    options.width = options.height = SIDE;
    assert_int_equal(burin_pass_bytes(options.pass), sizeof(burin_color));
    for (options.format = 0; options.format <= BURIN_IMAGE_NPY; options.format++) {
        FILE *file;
        burin_output *output = open_memory(whole, sizeof whole, &file);
        OK(burin_write_image(context, output, (burin_buffer){colors, 0}, &options));
        close_memory(output, file);
        assert_memory_equal(whole, signatures[options.format], strlen(signatures[options.format]));

        burin_image_writer *writer;
        output = open_memory(banded, sizeof banded, &file);
        OK(burin_image_writer_create(context, output, &options, &writer));
        for (int row = 0; row < SIDE; row += MIDDLE)
            OK(burin_image_writer_add_rows(context, writer, (burin_buffer){colors[row], 0},
                                           MIDDLE));
        burin_image_writer_destroy(writer);
        close_memory(output, file);
        assert_memory_equal(whole, banded, 32);
    }
}

static void drawings_are_written(void **state) {
    static char text[1 << 16];
    const char *const marks[] = {"<svg", "%PDF", "ENTITIES", "PD", "G1"};
    burin_drawing *drawing = draw_outline(&camera);
    burin_vector_options options = burin_vector_defaults();
    for (options.format = 0; options.format <= BURIN_VECTOR_GCODE; options.format++) {
        FILE *file;
        burin_output *output = open_memory(text, sizeof text, &file);
        OK(burin_write_drawing(context, output, drawing, &options));
        close_memory(output, file);
        assert_non_null(strstr(text, marks[options.format]));
    }
    burin_drawing_destroy(drawing);
}

static void models_are_read(void **state) {
    const char model[] = "v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n", *path = "compatibility.obj";
    burin_output *output;
    OK(burin_output_open(context, path, &output));
    OK(burin_output_write(context, output, model, strlen(model)));
    OK(burin_output_commit(context, output));
    burin_output_destroy(output);
    burin_read_options options = burin_read_defaults();
    burin_scene *read;
    OK(burin_read_file(context, path, &options, &read));
    NEAR(measure(read).area, 3);
    burin_scene_destroy(read);
    remove(path);
    options.max_triangles = 0;
    assert_int_equal(burin_read_memory(context, model, strlen(model), path, &options, &read),
                     BURIN_ERROR_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(contexts),
                                       cmocka_unit_test(scenes),
                                       cmocka_unit_test(sections),
                                       cmocka_unit_test(viewpoints),
                                       cmocka_unit_test(pixels),
                                       cmocka_unit_test(drawings),
                                       cmocka_unit_test(plots_to_scale),
                                       cmocka_unit_test(classic_steps),
                                       cmocka_unit_test(images_are_written),
                                       cmocka_unit_test(drawings_are_written),
                                       cmocka_unit_test(models_are_read)};
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
