/* Each format is read back by somebody else's reader, where Debian has one. */
#include "base/context.h"
#include "burin_io.h"
#include "drawing/drawing.h"
#include "support/scratch.h"
#include "support/shapes.h"

#include <stdio.h>
#include <string.h>

/* A 10 mm cube from the front at 1:1, off the centre of paper that is read at 10 pixels a mm. */
enum { PAPER_WIDTH = 40, PAPER_HEIGHT = 30, PIXELS = 10, LEFT = 18, BOTTOM = 12, EDGE = 10 };

#define PYTHON                                                                                     \
    "/usr/bin/python3 -c 'import ezdxf; d = ezdxf.readfile(\"out\"); m = d.modelspace(); "

static burin_drawing *draw_cube(burin_context *context, const char *name) {
    soup faces = {0};
    burin_scene *scene;
    burin_drawing *drawing;
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){1, 1, 1});
    assert_ok(context, burin_scene_create(context, &scene));
    assert_ok(context, soup_add_to_scene(context, &faces, scene, name));
    burin_scene_set_unit(scene, EDGE);
    burin_paper paper = {sizeof paper, PAPER_WIDTH, PAPER_HEIGHT, .margin = 2, .scale = 1};
    burin_framing framing = burin_framing_defaults();
    framing.view = BURIN_VIEW_FRONT;
    burin_camera camera = burin_camera_defaults();
    burin_draw_options options = burin_draw_defaults();
    options.hatch = BURIN_HATCH_NONE;
    options.exact = options.by_object = true;
    assert_ok(context, burin_camera_frame_on_paper(context, scene, &paper, &framing, &camera));
    camera.shift = (vec2){3 / DRAWING_UNIT, -2 / DRAWING_UNIT};
    assert_ok(context, burin_draw(context, scene, &camera, NULL, &options, &drawing));
    assert_ok(context, burin_drawing_place(context, drawing, &paper));
    burin_scene_destroy(scene);
    soup_free(&faces);
    return drawing;
}

static burin_vector_options options_for(burin_vector_format format) {
    burin_vector_options options = burin_vector_defaults();
    options.format = format;
    options.background = (burin_color){255, 255, 255, 255};
    return options;
}

/* To "out". Destroys the drawing. */
static void save(burin_context *context, burin_drawing *drawing, burin_vector_options options) {
    burin_output *output;
    assert_ok(context, burin_output_open(context, "out", &output));
    assert_ok(context, burin_write_drawing(context, output, drawing, &options));
    assert_ok(context, burin_output_commit(context, output));
    burin_output_destroy(output);
    burin_drawing_destroy(drawing);
}

static burin_color *rasterise(burin_vector_format format) {
    if (format == BURIN_VECTOR_SVG)
        assert_shell("rsvg-convert --dpi-x 254 --dpi-y 254 out -o whole.png && ffmpeg -v error -y "
                     "-i whole.png -vf crop=400:300:0:0 seen.png");
    else
        assert_shell(
            "pdftoppm -r 254 -W 400 -H 300 -png -singlefile out seen 2> log && ! test -s log");
    return decoded_pixels("seen.png", PAPER_WIDTH * PAPER_HEIGHT * PIXELS * PIXELS);
}

static const burin_color *pixel_at(const burin_color *pixels, int x, int y) {
    return pixels + (PAPER_HEIGHT - y) * PIXELS * PAPER_WIDTH * PIXELS + x * PIXELS;
}

/* How far the middle of the ink is from `expected`, in millimetres, along `step`. */
static double ink_offset(const burin_color *expected, int step) {
    double sum = 0, moment = 0;
    for (int i = -PIXELS; i < PIXELS; i++) {
        sum += UINT8_MAX - expected[i * step].r;
        moment += (UINT8_MAX - expected[i * step].r) * (i + 0.5);
    }
    return moment / sum / PIXELS;
}

static void svg_and_pdf_are_true_to_scale(void **state) {
    for (burin_vector_format format = BURIN_VECTOR_SVG; format <= BURIN_VECTOR_PDF; format++) {
        save(*state, draw_cube(*state, NULL), options_for(format));
        burin_color *pixels = rasterise(format);
        for (int far = 0; far <= EDGE; far += EDGE) { /* Poppler moves a line to whole pixels */
            assert_near(ink_offset(pixel_at(pixels, LEFT + far, BOTTOM + 5), 1), 0, 0.06);
            assert_near(ink_offset(pixel_at(pixels, LEFT + 5, BOTTOM + far), PAPER_WIDTH * PIXELS),
                        0, 0.06);
        }
        free(pixels);
    }
}

/* From millimetres, with y up. */
static void add_rectangle(burin_context *context, burin_drawing *drawing, burin_layer layer,
                          vec2 low, vec2 high, uint32_t region) {
    vec2 points[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
    for (size_t i = 0; i < COUNT_OF(points); i++)
        points[i] = vec2_scale((vec2){points[i].x, PAPER_HEIGHT - points[i].y}, 1 / DRAWING_UNIT);
    burin_path path = {points, COUNT_OF(points), BURIN_NONE, region, {40, 40, 200, 255}};
    assert_ok(context, layer_add_path(context, &drawing->layers[layer], path));
}

/* Two faces side by side, a translucent shadow with a hole, and a dashed line. */
static burin_drawing *draw_every_kind(burin_context *context) {
    burin_drawing *drawing = draw_cube(context, NULL);
    add_rectangle(context, drawing, BURIN_LAYER_FACES, (vec2){1, 1}, (vec2){5.05, 5}, 0);
    add_rectangle(context, drawing, BURIN_LAYER_FACES, (vec2){5.05, 1}, (vec2){9, 5}, 1);
    add_rectangle(context, drawing, BURIN_LAYER_SHADOW, (vec2){1, 11}, (vec2){11, 21}, 0);
    add_rectangle(context, drawing, BURIN_LAYER_SHADOW, (vec2){4, 14}, (vec2){8, 18}, 0);
    add_rectangle(context, drawing, BURIN_LAYER_HIDDEN, (vec2){1, 25}, (vec2){39, 28}, 0);
    drawing->layers[BURIN_LAYER_SHADOW].pen.color = (burin_color){0, 0, 0, 128};
    drawing->layers[BURIN_LAYER_HIDDEN].pen =
        (burin_pen){sizeof(burin_pen), 1, {0, 0, 0, 255}, 12, 3, .number = 2};
    return drawing;
}

static void svg_and_pdf_show_fills_holes_and_dashes(void **state) {
    for (burin_vector_format format = BURIN_VECTOR_SVG; format <= BURIN_VECTOR_PDF; format++) {
        save(*state, draw_every_kind(*state), options_for(format));
        burin_color *pixels = rasterise(format);
        assert_near(pixel_at(pixels, 5, 3)->r, 40, 1); /* on the seam */
        assert_near(pixel_at(pixels, 2, 12)->r, 127, 2);
        assert_int_equal(pixel_at(pixels, 6, 16)->r, 255);
        int dark = 0;
        for (const burin_color *at = pixel_at(pixels, 2, 25); at < pixel_at(pixels, 38, 25); at++)
            dark += at->r < 128;
        assert_near(dark / (36.0 * PIXELS), 12.0 / 15, 0.04);
        free(pixels);
    }
}

static void dxf_is_true_to_scale(void **state) {
    save(*state, draw_cube(*state, NULL), options_for(BURIN_VECTOR_DXF));
    assert_shell(PYTHON "p, = m; assert d.units == 4 and p.closed and p.dxf.layer == \"visible\"; "
                        "assert sorted(p.vertices()) == [(18, 12), (18, 22), (28, 12), (28, 22)]'");
}

static void dxf_has_layers_line_types_and_fills(void **state) {
    save(*state, draw_every_kind(*state), options_for(BURIN_VECTOR_DXF));
    assert_shell(PYTHON
                 "a = d.audit(); assert not a.errors and not a.fixes; "
                 "h = d.layers.get(\"hidden\").dxf; assert h.lineweight == 25; "
                 "assert d.linetypes.get(h.linetype).pattern_tags.compile() == (2.91, 1.058); "
                 "f = m.query(\"HATCH\"); assert [len(e.paths) for e in f] == [1, 1, 2]; "
                 "assert f[0].rgb == (40, 40, 200) and 0.24 < f[2].transparency < 0.26; "
                 "assert f[2].rgb == (85, 85, 85)'");
}

static void dxf_shadows_on_bare_paper_need_no_transparency(void **state) {
    burin_drawing *drawing = draw_every_kind(*state);
    layer_clear(&drawing->layers[BURIN_LAYER_FACES]);
    save(*state, drawing, options_for(BURIN_VECTOR_DXF));
    assert_shell(
        PYTHON "f, = m.query(\"HATCH\"); assert f.rgb == (127, 127, 127) and f.transparency == 0'");
}

/* Checks the box of the points that `format` finds in a file, at most one a line. */
static void expect_square(const char *path, const char *format, vec2 low, double slack) {
    char *text = file_get(path, NULL), *rest = text;
    box bounds = box_empty();
    for (const char *line; (line = strsep(&rest, "\n"));) {
        vec3 point = {0};
        if (sscanf(line, format, &point.x, &point.y) == 2)
            bounds = box_with(bounds, point);
    }
    free(text);
    assert_near(vec3_distance(bounds.low, (vec3){low.x, low.y, 0}), 0, slack);
    assert_near(vec3_distance(bounds.high, (vec3){low.x + EDGE, low.y + EDGE, 0}), 0, slack);
}

static void hpgl_is_true_to_scale(void **state) {
    save(*state, draw_cube(*state, NULL), options_for(BURIN_VECTOR_HPGL));
    assert_shell("hp2xx -q -t -m gpt -f seen out && grep -q '^PU[0-9,]*;PD.*1120,880' out");
    expect_square("seen", "%lf %lf", (vec2){0, 0}, 0.03);
}

static void hpgl_takes_a_pen_a_layer(void **state) {
    save(*state, draw_every_kind(*state), options_for(BURIN_VECTOR_HPGL));
    assert_shell("test \"$(grep -o 'SP[0-9]*' out | tr -d '\\n')\" = SP7SP6SP2SP1SP0");
}

static void gcode_is_true_to_scale_and_uses_the_given_commands(void **state) {
    burin_vector_options options = options_for(BURIN_VECTOR_GCODE);
    options.pen_up = "M5";
    options.pen_down = "M3 S90\nG4 P0.2";
    options.feed = 1234.5;
    save(*state, draw_cube(*state, NULL), options);
    expect_square("out", "G1 X%lf Y%lf", (vec2){LEFT, BOTTOM}, 0.001);
    assert_shell("test \"$(grep -v '^(' out | sed 's/ X.* Y[0-9.]*//' | tr '\\n' /)\" = "
                 "'G21/G90/G1 F1234.5/M5/G0/M3 S90/G4 P0.2/G1 F1234.5/G1/G1/G1/M5/G0/M2/'");
}

static void names_stay_text(void **state) {
    const char *name = "a<b>&\"c\"\n0\nEOF \xC3\xA9\xFF %s";
    burin_vector_options options = options_for(BURIN_VECTOR_SVG);
    options.by_object = true;
    save(*state, draw_cube(*state, name), options);
    assert_shell("/usr/bin/python3 -c 'import xml.etree.ElementTree as e; g = "
                 "e.parse(\"out\").getroot()[-1]; "
                 "assert len(g) == 1 and \"a<b>&\\\"c\\\"?0?EOF \\xe9? %%s\".replace(\"?\", "
                 "\"\\ufffd\") in g.attrib.values()'");
    options.format = BURIN_VECTOR_DXF;
    save(*state, draw_cube(*state, name), options);
    assert_shell(PYTHON "p, = m; assert p.dxf.layer == \"a_b_&_c__0_EOF \\xe9_ %%s (0)\"; "
                        "assert p.dxf.layer in d.layers and not d.audit().fixes'");
}

static void svg_splits_long_layers_and_leaves_out_unused_pens(void **state) {
    burin_drawing *drawing = draw_every_kind(*state);
    for (int i = 0; i < 5000; i++)
        add_rectangle(*state, drawing, BURIN_LAYER_CONTOUR, (vec2){1, 1}, (vec2){2, 2 + i * 1e-3},
                      0);
    drawing->layers[BURIN_LAYER_HIDDEN].pen.width = 0;
    save(*state, drawing, options_for(BURIN_VECTOR_SVG));
    assert_shell("test $(wc -L < out) -lt 50000 && ! grep -q hidden out && "
                 "/usr/bin/python3 -c 'import xml.etree.ElementTree as e; g = "
                 "e.parse(\"out\").getroot()[-1]; "
                 "assert g.get(\"id\") == \"visible\" and g[-1].get(\"id\") == \"contour\"'");
}

static bool discard(void *user, const void *bytes, size_t count) { return true; }

static burin_status write_all_formats(burin_context *context, void *drawing) {
    burin_output *output;
    TRY(burin_output_wrap(context, "nowhere", discard, NULL, &output));
    burin_status status = BURIN_OK;
    for (burin_vector_format format = 0; status == BURIN_OK && format <= BURIN_VECTOR_GCODE;
         format++) {
        burin_vector_options options = options_for(format);
        status = burin_write_drawing(context, output, drawing, &options);
    }
    burin_output_destroy(output);
    return status;
}

static void null_and_endless_dashes_are_refused(void **state) {
    burin_drawing *drawing = draw_every_kind(*state);
    burin_output *output;
    assert_ok(*state, burin_output_wrap(*state, "nowhere", discard, NULL, &output));
    assert_int_equal(burin_write_drawing(NULL, output, drawing, NULL), BURIN_ERROR_ARGUMENT);
    assert_int_equal(burin_write_drawing(*state, NULL, drawing, NULL), BURIN_ERROR_ARGUMENT);
    assert_int_equal(burin_write_drawing(*state, output, NULL, NULL), BURIN_ERROR_ARGUMENT);
    burin_pen *pen = &drawing->layers[BURIN_LAYER_HIDDEN].pen;
    pen->dash = pen->gap = 1e-6;
    for (burin_vector_format format = 0; format <= BURIN_VECTOR_GCODE; format++) {
        burin_vector_options options = options_for(format);
        bool has_dash_styles = format == BURIN_VECTOR_SVG || format == BURIN_VECTOR_DXF;
        assert_int_equal(burin_write_drawing(*state, output, drawing, &options),
                         has_dash_styles ? BURIN_OK : BURIN_ERROR_LIMIT);
    }
    burin_output_destroy(output);
    burin_drawing_destroy(drawing);
}

static void every_allocation_may_fail(void **state) {
    burin_drawing *drawing = draw_every_kind(*state);
    check_every_allocation(write_all_formats, drawing);
    burin_drawing_destroy(drawing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(svg_and_pdf_are_true_to_scale),
        scratch_test(svg_and_pdf_show_fills_holes_and_dashes),
        scratch_test(dxf_is_true_to_scale),
        scratch_test(dxf_has_layers_line_types_and_fills),
        scratch_test(dxf_shadows_on_bare_paper_need_no_transparency),
        scratch_test(hpgl_is_true_to_scale),
        scratch_test(hpgl_takes_a_pen_a_layer),
        scratch_test(gcode_is_true_to_scale_and_uses_the_given_commands),
        scratch_test(names_stay_text),
        scratch_test(svg_splits_long_layers_and_leaves_out_unused_pens),
        scratch_test(null_and_endless_dashes_are_refused),
        scratch_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
