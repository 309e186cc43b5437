/* Texts, solid shapes and chain lines in each format, and files that cut and plot as they are. */
#include "base/context.h"
#include "burin_io.h"
#include "drawing/drawing.h"
#include "support/scenes.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 384, HEIGHT = 192, BLOCK = 16 }; /* picture units, and pixels at 96 to an inch */

#define EZDXF "/usr/bin/python3 -c 'import ezdxf; d = ezdxf.readfile(\"out\"); m = d.modelspace(); "

static void save(burin_context *context, const burin_drawing *drawing, burin_vector_format format) {
    burin_output *output;
    burin_vector_options options = burin_vector_defaults();
    options.format = format;
    options.background = (burin_color){255, 255, 255, 255};
    assert_ok(context, burin_output_open(context, "out", &output));
    assert_ok(context, burin_write_drawing(context, output, drawing, &options));
    assert_ok(context, burin_output_commit(context, output));
    burin_output_destroy(output);
}

static burin_drawing *annotated(burin_context *context) {
    burin_drawing *drawing = empty_drawing(context, (vec2){WIDTH, HEIGHT});
    drawing_layer *labels = &drawing->layers[BURIN_LAYER_LABELS];
    const burin_text texts[] = {
        {0, "Ø8 Åß", {10, 50}, .height = 30},
        {0, "Щит", {300, 90}, 30, 90, BURIN_ALIGN_CENTER, BURIN_ALIGN_MIDDLE},
        {0, "Ωβ", {220, 70}, 30, 20, BURIN_ALIGN_RIGHT, BURIN_ALIGN_TOP}};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_ok(context, layer_add_text(context, labels, texts[i]));
    assert_ok(context, layer_add_solid(context, labels, solid_dot((vec2){40, 110}, 12)));
    assert_ok(context, layer_add_solid(context, &drawing->layers[BURIN_LAYER_CENTRE_LINES],
                                       solid_arrowhead((vec2){140, 120}, (vec2){3, 1}, 60)));
    return drawing;
}

static burin_color *own_pixels(burin_context *context, const burin_drawing *drawing) {
    burin_target target = burin_target_defaults();
    target.color.data = malloc(sizeof(burin_color) * WIDTH * HEIGHT);
    assert_ok(context, burin_drawing_rasterize(context, drawing, NULL, &target));
    return target.color.data;
}

static burin_color *others_pixels(burin_context *context, const burin_drawing *drawing,
                                  burin_vector_format format) {
    save(context, drawing, format);
    if (format == BURIN_VECTOR_SVG)
        assert_shell("rsvg-convert -b white out -o seen.png");
    else
        assert_shell("pdftoppm -r 384 -W 1536 -H 768 -png -singlefile out big 2> log && ! test -s "
                     "log && ffmpeg -v error -y -i big.png -vf scale=384:192:flags=area seen.png");
    return decoded_pixels("seen.png", (size_t)WIDTH * HEIGHT);
}

static double ink_in_block(const burin_color *pixels, int left, int top) {
    double sum = 0;
    for (int y = top; y < top + BLOCK; y++)
        for (int x = left; x < left + BLOCK; x++)
            sum += 1 - pixels[y * WIDTH + x].r / 255.0;
    return sum / (BLOCK * BLOCK);
}

static void svg_pdf_and_pixels_show_the_same_page(void **state) {
    burin_drawing *drawing = annotated(*state);
    burin_color *own = own_pixels(*state, drawing);
    assert_true(ink_in_block(own, 32, 102) > 0.99 && ink_in_block(own, 16, 32) > 0.2);
    for (burin_vector_format format = BURIN_VECTOR_SVG; format <= BURIN_VECTOR_PDF; format++) {
        burin_color *seen = others_pixels(*state, drawing, format);
        for (int top = 0; top < HEIGHT; top += BLOCK)
            for (int left = 0; left < WIDTH; left += BLOCK)
                assert_near(ink_in_block(seen, left, top), ink_in_block(own, left, top), 0.07);
        free(seen);
    }
    free(own);
    burin_drawing_destroy(drawing);
}

static void a_plot_has_only_strokes_and_fills_its_solid_shapes(void **state) {
    burin_drawing *drawing = annotated(*state), *plot;
    assert_ok(*state, burin_drawing_plot(*state, drawing, NULL, &plot));
    burin_color *seen = others_pixels(*state, plot, BURIN_VECTOR_SVG);
    assert_true(ink_in_block(seen, 32, 102) > 0.9 && ink_in_block(seen, 16, 32) > 0.03);
    assert_shell("! grep -E '<text|<rect|fill=\"#' out");
    free(seen);
    burin_drawing_destroy(plot);
    burin_drawing_destroy(drawing);
}

/* Of the stretches of ink along the row, those that are shorter and those that are longer. */
static void count_dashes(const burin_color *row, int *dots, int *dashes) {
    *dots = *dashes = 0;
    for (int x = 0, run = 0; x < WIDTH; x++) {
        if (row[x].r >= 128 && run > 0)
            ++*(run < 10 ? dots : dashes);
        run = row[x].r < 128 ? run + 1 : 0;
    }
}

static void a_chain_line_has_a_dot_between_dashes(void **state) {
    burin_drawing *drawing = empty_drawing(*state, (vec2){WIDTH, HEIGHT});
    burin_pen pen = {sizeof pen, 2, {0, 0, 0, 255}, .dash = 20, .gap = 3, .number = 1, .dot = 2};
    assert_ok(*state, burin_drawing_set_pen(*state, drawing, BURIN_LAYER_CENTRE_LINES, &pen));
    assert_ok(*state, burin_drawing_add_path(*state, drawing, BURIN_LAYER_CENTRE_LINES,
                                             (vec2[]){{10, 9}, {10 + 5 * 56 + 38, 9}}, 2));
    for (int i = 0, dots, dashes; i < 3; i++) {
        burin_color *seen =
            i == 2 ? own_pixels(*state, drawing) : others_pixels(*state, drawing, i);
        count_dashes(seen + 9 * WIDTH, &dots, &dashes);
        assert_true(dots == 5 && dashes == 6);
        free(seen);
    }
    save(*state, drawing, BURIN_VECTOR_DXF);
    assert_shell(EZDXF "t = d.linetypes.get(d.layers.get(\"centre-lines\").dxf.linetype); "
                       "assert t.pattern_tags.compile() == (10.054, 2.117, 0.529, 2.117)'");
    burin_drawing_destroy(drawing);
}

static void texts_stay_text(void **state) {
    char long_one[601] = "";
    for (size_t i = 0; i < 200; i++)
        memcpy(long_one + 3 * i, "я{", sizeof "я{");
    const char *const strings[] = {"Кронштейн <b>&\\P (ø8) 100%", "%%c %%%d {x} ^J \\U+0041 \\~",
                                   "支架 😀 ]]> %s", "EOF", long_one};
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        burin_drawing *drawing = empty_drawing(*state, (vec2){4000, HEIGHT});
        burin_text text = {0, strings[i], {10, 50}, .height = 9};
        assert_ok(*state, layer_add_text(*state, &drawing->layers[BURIN_LAYER_LABELS], text));
        file_put("wanted", strings[i]);
        save(*state, drawing, BURIN_VECTOR_SVG);
        assert_shell(
            "/usr/bin/python3 -c 'import xml.etree.ElementTree as e; t, = e.parse(\"out\")"
            ".findall(\".//{*}text\"); assert t.text.encode() == open(\"wanted\", \"rb\").read()'");
        save(*state, drawing, BURIN_VECTOR_PDF);
        assert_shell("pdftotext out - | grep -qxFf wanted && pdffonts out | grep -q 'yes yes yes'");
        save(*state, drawing, BURIN_VECTOR_DXF);
        assert_shell(EZDXF "t, = m; a = d.audit(); assert not a.errors and not a.fixes; "
                           "assert t.plain_text().encode() == open(\"wanted\", \"rb\").read()'");
        burin_drawing_destroy(drawing);
    }
}

static void dxf_places_texts_and_has_handles_enough(void **state) {
    burin_drawing *drawing = annotated(*state);
    save(*state, drawing, BURIN_VECTOR_DXF);
    assert_shell(EZDXF "t = m.query(\"TEXT\")[1].dxf; assert (t.rotation, t.halign) == (90, 1); "
                       "assert abs(t.height - 7.9375) < 1e-3; "
                       "assert t.align_point.isclose((83.344, 26.988), abs_tol=2e-3); "
                       "assert len(m.query(\"SOLID\")) == 8'");
    assert_shell(
        "/usr/bin/python3 -c 'l = open(\"out\", \"rb\").read().split(b\"\\n\"); seed, *h = "
        "[int(v, 16) for c, v in zip(l[::2], l[1::2]) if c in (b\"5\", b\"105\")]; "
        "assert len(set(h)) == len(h) and max(h) < seed'");
    burin_drawing_destroy(drawing);
}

/* In millimetres from the top left corner. */
static void add_rectangle(burin_context *context, burin_drawing *drawing, vec2 low, vec2 high) {
    vec2 points[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
    for (size_t i = 0; i < COUNT_OF(points); i++)
        points[i] = vec2_scale(points[i], 1 / DRAWING_UNIT);
    assert_ok(context, burin_drawing_add_path(context, drawing, BURIN_LAYER_VISIBLE, points, 5));
}

/* The outermost is nearest the pen, and is added first. */
static void what_is_inside_is_cut_first(void **state) {
    burin_drawing *drawing = empty_drawing(*state, (vec2){WIDTH, WIDTH}), *plot;
    for (int i = 0; i < 4; i++)
        add_rectangle(*state, drawing, (vec2){10.0 * i, 10.0 * i},
                      (vec2){100 - 10.0 * i, 100 - 10.0 * i});
    assert_ok(*state, burin_drawing_plot(*state, drawing, NULL, &plot));
    for (int i = 0; i < 2; i++) {
        save(*state, i ? plot : drawing, BURIN_VECTOR_DXF);
        assert_shell(EZDXF
                     "assert [max(x for x, y in p.vertices()) for p in m] == [70, 80, 90, 100]'");
    }
    burin_drawing_destroy(plot);
    burin_drawing_destroy(drawing);
}

static void hpgl_turns_upright_paper_and_stays_within_reach(void **state) {
    burin_drawing *drawing = empty_drawing(*state, vec2_scale((vec2){210, 297}, 1 / DRAWING_UNIT));
    drawing->on_paper = true;
    add_rectangle(*state, drawing, (vec2){10.5, 10.5}, (vec2){199.5, 286.5});
    add_rectangle(*state, drawing, (vec2){20, 30.5}, (vec2){30, 35.5});
    save(*state, drawing, BURIN_VECTOR_HPGL);
    assert_shell("grep -q '11040,7560' out && grep -q '[UD,]0,0' out");
    assert_shell("grep '800,380' out | grep -q '1000,780'"); /* turned, and not mirrored */
    burin_drawing_destroy(drawing);
}

static void png_and_jpeg_state_their_resolution(void **state) {
    burin_color pixel = {0};
    burin_image_options options = burin_image_defaults();
    options.width = options.height = 1;
    options.dots_per_inch = 254;
    for (options.format = BURIN_IMAGE_PNG; options.format <= BURIN_IMAGE_JPEG; options.format++) {
        burin_output *output;
        assert_ok(*state, burin_output_open(*state, "out", &output));
        assert_ok(*state, burin_write_image(*state, output, (burin_buffer){&pixel, 0}, &options));
        assert_ok(*state, burin_output_commit(*state, output));
        burin_output_destroy(output);
        size_t count;
        char *bytes = file_get("out", &count);
        assert_non_null(options.format == BURIN_IMAGE_PNG
                            ? memmem(bytes, count, "pHYs\0\0\x27\x10\0\0\x27\x10\1", 13)
                            : memmem(bytes, count, "JFIF\0\1\1\1\0\xFE\0\xFE", 12));
        free(bytes);
    }
}

static bool discard(void *user, const void *bytes, size_t count) { return true; }

static burin_status write_pdf_nowhere(burin_context *context, void *drawing) {
    burin_output *output;
    burin_vector_options options = burin_vector_defaults();
    options.format = BURIN_VECTOR_PDF;
    TRY(burin_output_wrap(context, "nowhere", discard, NULL, &output));
    burin_status status = burin_write_drawing(context, output, drawing, &options);
    burin_output_destroy(output);
    return status;
}

static void every_allocation_for_a_font_may_fail(void **state) {
    burin_drawing *drawing = annotated(*state);
    check_every_allocation(write_pdf_nowhere, drawing);
    burin_drawing_destroy(drawing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(svg_pdf_and_pixels_show_the_same_page),
        scratch_test(a_plot_has_only_strokes_and_fills_its_solid_shapes),
        scratch_test(a_chain_line_has_a_dot_between_dashes),
        scratch_test(texts_stay_text),
        scratch_test(dxf_places_texts_and_has_handles_enough),
        scratch_test(what_is_inside_is_cut_first),
        scratch_test(hpgl_turns_upright_paper_and_stays_within_reach),
        scratch_test(png_and_jpeg_state_their_resolution),
        scratch_test(every_allocation_for_a_font_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
