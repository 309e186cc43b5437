/* Arcs through the API, and as other programs read them. One model unit is 100 picture units. */
#include "base/context.h"
#include "burin_io.h"
#include "drawing/drawing.h"
#include "support/scratch.h"
#include "support/shapes.h"

#define TOP ((vec3){0, 0, 1})

static burin_draw_options arc_options(void) {
    burin_draw_options options = burin_draw_defaults();
    options.hatch = BURIN_HATCH_NONE;
    options.arcs = true;
    return options;
}

/* Frees the soup. `section` may be NULL. */
static burin_drawing *draw(burin_context *context, soup *faces, vec3 toward,
                           burin_draw_options options, const burin_section *section) {
    burin_scene *scene = soup_into_scene(context, faces), *cut = NULL;
    burin_camera camera = camera_from(toward);
    burin_drawing *drawing;
    if (section)
        assert_ok(context, burin_scene_cut(context, scene, section, &cut));
    assert_ok(context, burin_draw(context, cut ? cut : scene, &camera, NULL, &options, &drawing));
    burin_scene_destroy(cut);
    burin_scene_destroy(scene);
    return drawing;
}

static void expect_sound_arc(const burin_segment *arc) {
    vec2 out = vec2_sub(arc->from, arc->center), turn = vec2_at_angle(arc->sweep);
    vec2 end = vec2_step(vec2_step(arc->center, out, turn.x), (vec2){-out.y, out.x}, turn.y);
    assert_near(vec2_length(out), arc->radius, 0.003);
    assert_near(vec2_distance(end, arc->to), 0, 0.005);
}

/* Of one radius, in whole turns. Also checks that each segment starts where the last one ended. */
static double turns_in(const burin_drawing *drawing, burin_layer layer, double radius) {
    double turns = 0;
    for (size_t path = 0; path < burin_drawing_path_count(drawing, layer); path++) {
        const burin_segment *part;
        for (size_t i = 0; (part = burin_drawing_segment(drawing, layer, path, i)); i++) {
            assert_true(
                i == 0 ||
                vec2_equal(part->from, burin_drawing_segment(drawing, layer, path, i - 1)->to));
            if (part->radius > 0)
                expect_sound_arc(part);
            turns += fabs(part->radius - radius) < 0.01 ? fabs(part->sweep) / 360 : 0;
        }
    }
    return turns;
}

static double visible_turns(const burin_drawing *drawing, double radius) {
    return turns_in(drawing, BURIN_LAYER_VISIBLE, radius) +
           turns_in(drawing, BURIN_LAYER_CONTOUR, radius);
}

static void only_a_circle_seen_square_on_is_an_arc(void **state) {
    const struct {
        vec3 toward;
        double turns;
        int sides;
        bool arcs;
    } cases[] = {{{0, 0, 1}, 1, 48, true},
                 {{0, 0, 1}, 0, 6, true},
                 {{0, 0, 1}, 0, 48, false},
                 {{0, -1, 3}, 0, 48, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        soup faces = {0};
        soup_cylinder(&faces, (vec3){0.5, 0, 0}, 2, 1, cases[i].sides);
        burin_draw_options options = arc_options();
        options.arcs = cases[i].arcs;
        options.fill_faces = BURIN_FACES_REGIONS;
        burin_drawing *drawing = draw(*state, &faces, cases[i].toward, options, NULL);
        assert_near(visible_turns(drawing, 200), cases[i].turns, 1e-9);
        assert_near(turns_in(drawing, BURIN_LAYER_FACES, 200), cases[i].turns, 1e-9);
        burin_drawing_destroy(drawing);
    }
}

static void a_sphere_has_a_round_outline_and_round_sections(void **state) {
    burin_section section = burin_section_defaults();
    section.point.z = 1.2;
    for (int is_cut = 0; is_cut < 2; is_cut++) {
        soup faces = {0};
        soup_sphere(&faces, (vec3){0, 0, 0}, 2, 48);
        burin_drawing *drawing = draw(*state, &faces, is_cut ? TOP : (vec3){1, 2, 3}, arc_options(),
                                      is_cut ? &section : NULL);
        assert_near(visible_turns(drawing, 200), 1, 1e-6);
        assert_near(visible_turns(drawing, 160), is_cut, 1e-6);
        assert_near(turns_in(drawing, BURIN_LAYER_SECTION, 160), is_cut, 1e-6);
        burin_drawing_destroy(drawing);
    }
}

static void rims_of_different_facets_are_one_circle(void **state) {
    soup faces = {0};
    soup_cylinder(&faces, (vec3){0, 0, 0}, 2, 1, 30);
    soup_cylinder(&faces, (vec3){0, 0, 2}, 2, 1, 22);
    burin_draw_options options = arc_options();
    options.hidden = true;
    burin_drawing *drawing = draw(*state, &faces, TOP, options, NULL);
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_CONTOUR), 1);
    assert_near(visible_turns(drawing, 200), 1, 1e-9);
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_HIDDEN), 0);
    burin_drawing_destroy(drawing);
}

/* A bar hides a disc of radius 2 where x is above 1, which is in the middle of a facet. */
static void add_barred_disc(soup *faces) {
    soup_cylinder(faces, (vec3){0, 0, 0}, 2, 1, 20);
    soup_box(faces, (vec3){1, -3, 2}, (vec3){3, 3, 3});
}

static burin_drawing *draw_barred_disc(burin_context *context, bool hidden) {
    soup faces = {0};
    add_barred_disc(&faces);
    burin_draw_options options = arc_options();
    options.hidden = hidden;
    return draw(context, &faces, TOP, options, NULL);
}

static void an_arc_ends_on_the_line_that_hides_it_in_a_plot_too(void **state) {
    burin_drawing *drawing = draw_barred_disc(*state, true), *plot;
    assert_near(visible_turns(drawing, 200), 2.0 / 3, 1e-4);
    assert_near(turns_in(drawing, BURIN_LAYER_HIDDEN, 200), 1.0 / 3, 1e-4);
    assert_ok(*state, burin_drawing_plot(*state, drawing, NULL, &plot));
    assert_near(visible_turns(plot, 200), 2.0 / 3, 1e-4);
    assert_near(turns_in(plot, BURIN_LAYER_HIDDEN, 200), 0.22, 0.08); /* its dashes */
    burin_drawing_destroy(plot);
    burin_drawing_destroy(drawing);
}

/* To "out", at 10 mm to one model unit. */
static void save_barred_disc(burin_context *context, burin_vector_format format) {
    burin_drawing *drawing = draw_barred_disc(context, false);
    drawing->unit = 0.1;
    burin_vector_options options = burin_vector_defaults();
    options.format = format;
    options.background = (burin_color){255, 255, 255, 255};
    burin_output *output;
    assert_ok(context, burin_output_open(context, "out", &output));
    assert_ok(context, burin_write_drawing(context, output, drawing, &options));
    assert_ok(context, burin_output_commit(context, output));
    burin_output_destroy(output);
    burin_drawing_destroy(drawing);
}

static void ezdxf_finds_the_arc(void **state) {
    save_barred_disc(*state, BURIN_VECTOR_DXF);
    assert_shell(
        "/usr/bin/python3 -c 'import ezdxf; d = ezdxf.readfile(\"out\"); "
        "assert not d.audit().has_errors; "
        "a = [p for e in d.modelspace() for p in ([e] if e.dxftype() == \"ARC\" else "
        "e.virtual_entities()) if p.dxftype() == \"ARC\"]; "
        "assert all(p.dxf.center.distance((40, 40)) + abs(p.dxf.radius - 20) < 0.005 "
        "and max(p.start_point.x, p.end_point.x) < 50.01 for p in a); "
        "assert abs(sum((p.dxf.end_angle - p.dxf.start_angle) %% 360 for p in a) - 240) < 0.1'");
}

/* The angles that G2 and G3 turn through add up only if each goes the right way round. */
static void g_code_turns_the_right_way(void **state) {
    save_barred_disc(*state, BURIN_VECTOR_GCODE);
    assert_shell(
        "awk '/^G[0-3] X/ { x = substr($2, 2) - 40; y = substr($3, 2) - 40 } "
        "/^G[23] X/ { t = atan2(u * y - v * x, u * x + v * y); sum += $1 == \"G3\" ? t : -t; "
        "off += (u + substr($4, 2)) ^ 2 + (v + substr($5, 2)) ^ 2 } { u = x; v = y } "
        "END { exit !((sum - 4.1888) ^ 2 < 1e-5 && off < 1e-5) }' out");
}

/* At 171 degrees, the middle of a facet, the circle is 2.5 units outside its chord. */
static void expect_ink_on_the_circle(void) {
    enum { SIDE = 800 };
    assert_shell("ffmpeg -v error -y -i out.png -vf crop=%d:%d:0:0 cropped.png", SIDE, SIDE);
    burin_color *pixels = decoded_pixels("cropped.png", (size_t)SIDE * SIDE);
    assert_true(pixels[368 * SIDE + 202].r < 128 && pixels[369 * SIDE + 205].r > 200);
    free(pixels);
}

static void svg_and_pdf_bulge_past_the_facets(void **state) {
    save_barred_disc(*state, BURIN_VECTOR_SVG);
    assert_shell("rsvg-convert out -o out.png");
    expect_ink_on_the_circle();
    save_barred_disc(*state, BURIN_VECTOR_PDF);
    assert_shell("rm out.png && pdftoppm -r 254 -png -singlefile out out");
    expect_ink_on_the_circle();
}

static burin_status draw_and_plot(burin_context *context, void *faces) {
    burin_scene *scene;
    burin_drawing *drawing = NULL, *plot = NULL;
    burin_camera camera = camera_from(TOP);
    burin_draw_options options = arc_options();
    TRY(burin_scene_create(context, &scene));
    burin_status status = soup_add_to_scene(context, faces, scene, NULL);
    if (status == BURIN_OK)
        status = burin_draw(context, scene, &camera, NULL, &options, &drawing);
    if (status == BURIN_OK)
        status = burin_drawing_plot(context, drawing, NULL, &plot);
    burin_drawing_destroy(plot);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
    return status;
}

static void every_allocation_may_fail(void **state) {
    soup faces = {0};
    add_barred_disc(&faces);
    check_every_allocation(draw_and_plot, &faces);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_a_circle_seen_square_on_is_an_arc),
        scratch_test(a_sphere_has_a_round_outline_and_round_sections),
        scratch_test(rims_of_different_facets_are_one_circle),
        scratch_test(an_arc_ends_on_the_line_that_hides_it_in_a_plot_too),
        scratch_test(ezdxf_finds_the_arc),
        scratch_test(g_code_turns_the_right_way),
        scratch_test(svg_and_pdf_bulge_past_the_facets),
        scratch_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
