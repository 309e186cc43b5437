/* Texts in a drawing: their size, their glyphs as paths, and the calls that add them. */
#include "base/context.h"
#include "base/utf8.h"
#include "drawing/text/font.h"
#include "drawing/text/glyph_paths.h"
#include "drawing/text/layout.h"
#include "support/shapes.h"

#include <string.h>

static burin_drawing *draw_box(burin_context *context, const burin_camera *camera) {
    soup faces = {0};
    burin_drawing *drawing;
    soup_box(&faces, (vec3){-1, -1, -1}, (vec3){1, 1, 1});
    burin_scene *scene = soup_into_scene(context, &faces);
    burin_camera usual = camera_from((vec3){1, 2, 3});
    assert_ok(context, burin_draw(context, scene, camera ? camera : &usual, NULL, NULL, &drawing));
    burin_scene_destroy(scene);
    return drawing;
}

static burin_status add(burin_context *context, burin_drawing *drawing, const char *string) {
    burin_text text = burin_text_defaults();
    text.string = string;
    return burin_drawing_add_text(context, drawing, BURIN_LAYER_LABELS, &text);
}

/* From Helvetica's published widths, in thousandths of an em. */
static void widths_are_those_of_arial(void **state) {
    burin_text text = {.height = 10};
    double em = text_font_size(&text);
    assert_near(burin_text_width("0", 10), 0.556 * em, 0.01);
    assert_near(burin_text_width("Wi Ø", 10), (0.944 + 0.222 + 0.278 + 0.778) * em, 0.02);
}

static void the_alphabets_and_signs_have_outlines_and_strokes(void **state) {
    static const uint32_t ranges[][2] = {{'!', '~'},     {0xA1, 0x17F},  {0x391, 0x3A1},
                                         {0x3A3, 0x3CE}, {0x400, 0x45F}, {0x2300, 0x2300}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        for (uint32_t letter = ranges[i][0]; letter <= ranges[i][1]; letter++) {
            const font_glyph *glyph = font_glyph_of(letter);
            require(font_has(letter) && glyph->outline_count > 0 && glyph->stroke_count > 0,
                    "U+%04X", letter);
        }
    assert_int_equal(font_glyph_of('L')->stroke_count, 2);
    assert_int_equal(font_glyph_of(U'É')->stroke_count, font_glyph_of('E')->stroke_count + 1);
}

static void expect_within(const drawing_layer *ink, const text_box *room, double slack) {
    assert_true(ink->points.count > 0);
    for (size_t i = 0; i < ink->points.count; i++)
        for (int side = 0; side < 4; side++) {
            vec2 from = room->corners[side];
            vec2 way = vec2_unit(vec2_sub(room->corners[(side + 1) % 4], from));
            assert_true(vec2_cross(way, vec2_sub(ink->points.items[i], from)) <= slack);
        }
}

static void ink_lies_in_the_box_however_a_text_is_placed(void **state) {
    static const char *const strings[] = {"4× Ø8.5", "Åg", "Щиток", "Ωμέγα", "H"};
    uint64_t seed = 1;
    for (int i = 0; i < 90; i++) {
        burin_text text = {.string = strings[i % COUNT_OF(strings)],
                           .place = {random_between(&seed, 0, 500), random_between(&seed, 0, 500)},
                           .height = random_between(&seed, 5, 50),
                           .angle = random_between(&seed, -360, 360),
                           .align = i % 3,
                           .vertical_align = i / 3 % 3};
        drawing_layer source = {0}, ink = {0};
        assert_ok(*state, layer_add_text(*state, &source, text));
        assert_ok(*state, layer_add_note_regions(*state, &ink, &source.notes, 0.01));
        assert_ok(*state, layer_add_note_strokes(*state, &ink, &source.notes, 0.01, 1));
        text_box room = text_box_of(&text);
        expect_within(&ink, &room, 0.02 * text.height);
        layer_clear(&source);
        layer_clear(&ink);
    }
}

static void a_quarter_turn_reads_upward_from_its_alignment(void **state) {
    burin_text text = {.string = "H",
                       .place = {100, 100},
                       .height = 10,
                       .angle = 90,
                       .align = BURIN_ALIGN_RIGHT,
                       .vertical_align = BURIN_ALIGN_TOP};
    text_box room = text_box_of(&text);
    assert_near(vec2_distance(room.low, text.place), 0, 1e-9);
    assert_near(vec2_distance(room.corners[0], (vec2){110, 100 + text_width("H", 10)}), 0, 1e-9);
}

static void bad_texts_are_refused_and_controls_become_spaces(void **state) {
    static const char *const invalid[] = {"a\xFF",        "\xC3",     "\xC0\xAF",        "\x80",
                                          "\xED\xA0\x80", "\xE2\x8C", "\xF4\x90\x80\x80"};
    burin_drawing *drawing = draw_box(*state, NULL);
    for (size_t i = 0; i < COUNT_OF(invalid); i++) {
        assert_int_equal(add(*state, drawing, invalid[i]), BURIN_ERROR_ARGUMENT);
        assert_non_null(strstr(burin_context_error(*state), "not UTF-8"));
    }
    char too_long[TEXT_MOST_BYTES + 2] = {0};
    assert_int_equal(add(*state, drawing, memset(too_long, 'a', TEXT_MOST_BYTES + 1)),
                     BURIN_ERROR_LIMIT);
    assert_int_equal(add(*state, drawing, NULL), BURIN_ERROR_ARGUMENT);
    assert_ok(*state, add(*state, drawing, ""));
    assert_ok(*state, add(*state, drawing, "a\n0\xC2\x85é"));
    assert_int_equal(burin_drawing_text_count(drawing, BURIN_LAYER_LABELS), 1);
    assert_string_equal(burin_drawing_text(drawing, BURIN_LAYER_LABELS, 0)->string, "a 0 é");
    assert_null(burin_drawing_text(drawing, BURIN_LAYER_LABELS, 1));
    burin_drawing_destroy(drawing);
}

static void a_name_is_mended_and_cut_between_characters(void **state) {
    char copy[6];
    utf8_copy_valid(copy, sizeof copy, "a\xFFéé");
    assert_string_equal(copy, "a?é");
}

static void count_warning(void *count, const char *message) {
    assert_non_null(strstr(message, "U+652F"));
    ++*(int *)count;
}

static void a_missing_glyph_is_warned_of_once(void **state) {
    int warnings = 0;
    burin_context *context;
    burin_context_options options = burin_context_defaults();
    options.warn = count_warning;
    options.user = &warnings;
    assert_int_equal(burin_context_create(&options, &context), BURIN_OK);
    burin_drawing *drawing = draw_box(context, NULL);
    assert_ok(context, add(context, drawing, "⌀8 ±0.1° Łódź"));
    assert_int_equal(warnings, 0);
    assert_ok(context, add(context, drawing, "a 支架"));
    assert_ok(context, add(context, drawing, "架"));
    assert_int_equal(warnings, 1);
    burin_drawing_destroy(drawing);
    burin_context_destroy(context);
}

static double distance_to_ink(const burin_drawing *drawing, vec2 place) {
    double least = INFINITY;
    for (burin_layer layer = BURIN_LAYER_VISIBLE; layer <= BURIN_LAYER_CONTOUR; layer++)
        for (size_t i = 0; i < drawing->layers[layer].points.count; i++)
            least = lesser(least, vec2_distance(place, drawing->layers[layer].points.items[i]));
    return least;
}

static void a_corner_projects_onto_its_ink_and_text_moves_with_it(void **state) {
    burin_camera camera = camera_from((vec3){1, 2, 3});
    burin_paper paper = {sizeof paper, 420, 297, .margin = 10};
    for (int i = 0; i < 2; i++) {
        camera.projection = i ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
        burin_drawing *drawing = draw_box(*state, &camera);
        burin_text text = burin_text_defaults();
        text.string = "A";
        vec2 place;
        assert_ok(*state, burin_camera_project(*state, &camera, (vec3){1, -1, 1}, &text.place));
        assert_ok(*state, burin_drawing_add_text(*state, drawing, BURIN_LAYER_LABELS, &text));
        assert_ok(*state, burin_drawing_place(*state, drawing, &paper));
        assert_ok(*state, burin_drawing_project(*state, drawing, 0, (vec3){1, -1, 1}, &place));
        assert_near(distance_to_ink(drawing, place), 0, 0.05);
        assert_near(vec2_distance(burin_drawing_text(drawing, BURIN_LAYER_LABELS, 0)->place, place),
                    0, 1e-9);
        assert_int_equal(burin_drawing_project(*state, drawing, 0, (vec3){20, 40, 60}, &place),
                         i ? BURIN_ERROR_ARGUMENT : BURIN_OK);
        assert_int_equal(burin_drawing_project(*state, drawing, 1, (vec3){0}, &place),
                         BURIN_ERROR_ARGUMENT);
        burin_drawing_destroy(drawing);
    }
}

static void paths_are_checked_and_may_be_the_layers_own(void **state) {
    burin_drawing *drawing = draw_box(*state, NULL);
    const vec2 open[] = {{0, 0}, {5, 0}, {5, 5}, {NAN, 0}};
    assert_int_not_equal(burin_drawing_add_path(*state, drawing, BURIN_LAYER_LABELS, open, 4), 0);
    assert_int_not_equal(burin_drawing_add_path(*state, drawing, BURIN_LAYER_LABELS, open, 1), 0);
    assert_int_not_equal(burin_drawing_add_path(*state, drawing, BURIN_LAYER_SHADOW, open, 3), 0);
    const vec2 *points = open;
    for (size_t i = 0; i < 100; i++) {
        assert_ok(*state, burin_drawing_add_path(*state, drawing, BURIN_LAYER_LABELS, points, 3));
        points = burin_drawing_path(drawing, BURIN_LAYER_LABELS, i)->points;
    }
    assert_memory_equal(points, open, 3 * sizeof *open);
    burin_drawing_destroy(drawing);
}

static void small_text_keeps_its_stems_in_one_bit(void **state) {
    burin_color pixels[800];
    burin_target target = burin_target_defaults();
    burin_raster_options options = burin_raster_defaults();
    burin_drawing *drawing = draw_box(*state, NULL);
    target.color.data = pixels;
    target.top = 7;
    target.rows = 1;
    options.finish = BURIN_FINISH_ONE_BIT;
    burin_text text = {.string = "I I I I I I I I I I", .place = {5, 10}, .height = 5};
    assert_ok(*state, layer_add_text(*state, &drawing->layers[BURIN_LAYER_LABELS], text));
    assert_ok(*state, burin_drawing_rasterize(*state, drawing, &options, &target));
    int black = 0;
    for (size_t x = 0; x < COUNT_OF(pixels); x++)
        black += pixels[x].r == 0;
    assert_int_equal(black, 10);
    burin_drawing_destroy(drawing);
}

static burin_status annotate_and_ink(burin_context *context, void *model) {
    burin_color pixels[16 * 16];
    burin_target target = burin_target_defaults();
    burin_raster_options options = burin_raster_defaults();
    burin_drawing *drawing, *plot = NULL;
    target.color.data = pixels;
    options.width = options.height = 16;
    TRY(drawing_create_like(context, model, &drawing));
    bool failed =
        add(context, drawing, "Ø8") ||
        burin_drawing_add_path(context, drawing, BURIN_LAYER_LABELS, (vec2[]){{0}, {9, 9}}, 2) ||
        layer_add_solid(context, &drawing->layers[BURIN_LAYER_LABELS],
                        solid_dot((vec2){9, 9}, 3)) ||
        burin_drawing_rasterize(context, drawing, &options, &target) ||
        burin_drawing_plot(context, drawing, NULL, &plot);
    burin_drawing_destroy(plot);
    burin_drawing_destroy(drawing);
    return failed ? BURIN_ERROR_MEMORY : BURIN_OK;
}

static void every_allocation_may_fail(void **state) {
    burin_drawing *model = draw_box(*state, NULL);
    check_every_allocation(annotate_and_ink, model);
    burin_drawing_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(widths_are_those_of_arial),
        cmocka_unit_test(the_alphabets_and_signs_have_outlines_and_strokes),
        cmocka_unit_test(ink_lies_in_the_box_however_a_text_is_placed),
        cmocka_unit_test(a_quarter_turn_reads_upward_from_its_alignment),
        cmocka_unit_test(bad_texts_are_refused_and_controls_become_spaces),
        cmocka_unit_test(a_name_is_mended_and_cut_between_characters),
        cmocka_unit_test(a_missing_glyph_is_warned_of_once),
        cmocka_unit_test(a_corner_projects_onto_its_ink_and_text_moves_with_it),
        cmocka_unit_test(paths_are_checked_and_may_be_the_layers_own),
        cmocka_unit_test(small_text_keeps_its_stems_in_one_bit),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
