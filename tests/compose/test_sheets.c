#include "compose/paper/paper.h"
#include "compose/paper/sheet.h"
#include "drawing/text/layout.h"
#include "support/scenes.h"

#include <string.h>

static burin_scene *cut_through(burin_context *context, const burin_scene *scene, vec3 point,
                                vec3 normal) {
    burin_section section = burin_section_defaults();
    burin_scene *cut;
    section.point = point;
    section.normal = normal;
    assert_ok(context, burin_scene_cut(context, scene, &section, &cut));
    return cut;
}

static sheet_request request_for(const burin_scene *scene) {
    return (sheet_request){
        .scene = scene, .paper = burin_paper_defaults(), .sheet = burin_sheet_defaults()};
}

static burin_drawing *drawn(burin_context *context, const sheet_request *asked,
                            page_layout *layout) {
    burin_draw_options options = burin_draw_defaults();
    burin_drawing *sheet = NULL;
    options.exact = options.hidden = true;
    options.hatch = BURIN_HATCH_NONE;
    assert_ok(context, sheet_draw(context, asked, &options, &sheet, layout));
    return sheet;
}

static bool holds(page_box outer, page_box inner) {
    outer = page_box_grown(outer, 0.01);
    return inner.low.x >= outer.low.x && inner.low.y >= outer.low.y &&
           inner.high.x <= outer.high.x && inner.high.y <= outer.high.y;
}

static page_box ink_in(const burin_drawing *sheet, burin_layer layer, page_box cell) {
    const point_array *points = &sheet->layers[layer].points;
    page_box ink = page_box_empty();
    for (size_t i = 0; i < points->count; i++)
        if (holds(cell, (page_box){points->items[i], points->items[i]}))
            ink = page_box_with(ink, points->items[i]);
    return ink;
}

static page_box all_ink(const burin_drawing *sheet, burin_layer layer) {
    return ink_in(sheet, layer, (page_box){{-1e9, -1e9}, {1e9, 1e9}});
}

static page_box box_of_text(const burin_text *text) {
    return (page_box){text_box_of(text).low, text_box_of(text).high};
}

static size_t count_texts(const burin_drawing *sheet, burin_layer layer, const char *string) {
    size_t count = 0;
    for (size_t i = 0; i < sheet->layers[layer].notes.texts.count; i++)
        count += strcmp(sheet->layers[layer].notes.texts.items[i].string, string) == 0;
    return count;
}

static void check_texts(const burin_drawing *sheet, const page_layout *layout, page_box border) {
    page_box boxes[200];
    size_t count = 0;
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        for (size_t i = 0; i < sheet->layers[layer].notes.texts.count; i++)
            boxes[count++] = box_of_text(&sheet->layers[layer].notes.texts.items[i]);
    for (size_t i = 0; i < count; i++) {
        assert_true(holds(border, boxes[i]));
        for (size_t j = 0; j < i; j++)
            assert_false(page_boxes_overlap(boxes[i], boxes[j]));
        for (size_t j = 0; j < layout->view_count; j++)
            assert_false(page_boxes_overlap(
                boxes[i], ink_in(sheet, BURIN_LAYER_VISIBLE, layout->views[j].cell)));
    }
}

static void check_cells(const burin_drawing *sheet, const page_layout *layout,
                        const sheet_request *asked) {
    page_box border = page_box_grown((page_box){{0, 0}, sheet->size}, -10 / DRAWING_UNIT);
    for (size_t i = 0; i < layout->view_count; i++) {
        page_box cell = layout->views[i].cell, inside = page_box_grown(cell, -0.01);
        page_box ink = ink_in(sheet, BURIN_LAYER_VISIBLE, cell);
        double room = layout->views[i].role == VIEW_PICTORIAL ? 0 : asked->needs.view_room;
        assert_true(ink.low.x < ink.high.x && holds(border, cell));
        page_box wanted = page_box_grown(ink, room + 1);
        wanted.low.y += layout->views[i].role == VIEW_SECTION ? room : 0;
        assert_true(holds(cell, wanted));
        assert_false(page_boxes_overlap(inside, all_ink(sheet, BURIN_LAYER_TITLE_BLOCK)));
        assert_false(page_boxes_overlap(inside, layout->table));
        for (size_t j = 0; j < i; j++)
            assert_false(page_boxes_overlap(inside, layout->views[j].cell));
    }
    check_texts(sheet, layout, border);
}

static vec3 random_size(uint64_t *seed) {
    return (vec3){pow(10, random_between(seed, 0.5, 2.5)), pow(10, random_between(seed, 0.5, 2.5)),
                  pow(10, random_between(seed, 0.5, 2.5))};
}

static const vec3 normals[] = {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {1, 2, 0}};
static const char *const papers[] = {"A4", "A3", "A4-portrait", "A3-portrait", "letter"};

static void nothing_on_a_sheet_lies_on_anything_else(void **state) {
    uint64_t seed = 1;
    for (size_t trial = 0; trial < 120; trial++) {
        vec3 size = random_size(&seed);
        burin_scene *scene = box_of_size(*state, size);
        burin_scene *cut = cut_through(*state, scene, vec3_scale(size, 0.5), normals[trial % 4]);
        sheet_request asked = request_for(scene);
        assert_ok(*state, burin_paper_from_name(*state, papers[trial % 5], &asked.paper));
        asked.sheet.angle = (burin_sheet_angle)(trial % 3);
        asked.sheet.cut = random_unit(&seed) < 0.6 ? cut : NULL;
        asked.sheet.title = random_unit(&seed) < 0.7 ? "Bracket" : NULL;
        asked.sheet.fields = random_unit(&seed) < 0.5 ? "Number=B-104,Material=Steel" : NULL;
        asked.has_scale_bar = asked.has_north_arrow = random_unit(&seed) < 0.3;
        asked.needs.view_room = random_unit(&seed) < 0.5 ? 40 : 0;
        asked.needs.table = random_unit(&seed) < 0.3 ? (vec2){300, 100} : (vec2){0, 0};
        page_layout layout;
        burin_drawing *sheet = drawn(*state, &asked, &layout);
        check_cells(sheet, &layout, &asked);
        burin_drawing_destroy(sheet);
        burin_scene_destroy(cut);
        burin_scene_destroy(scene);
    }
}

/* Release 1.0 left 4% of the room in each gap, and 28% to the isometric. */
static double largest_in_first_release(double room, double front, double depth) {
    return lesser(0.88 * room / (front + depth), 0.6 * room / front);
}

static void a_scale_that_fitted_the_first_release_still_does(void **state) {
    uint64_t seed = 2;
    for (size_t trial = 0; trial < 300; trial++) {
        vec3 size = random_size(&seed);
        burin_scene *scene = box_of_size(*state, size);
        sheet_request asked = request_for(scene);
        burin_scene *cut = NULL;
        if (trial % 3 > 0) {
            asked.sheet.cut = cut =
                cut_through(*state, scene, vec3_scale(size, 0.5), normals[trial % 4]);
            size = vec3_sub(scene_bounds(cut).high, scene_bounds(cut).low);
        }
        vec2 room = {80 * pow(8, random_unit(&seed)), 50 * pow(8, random_unit(&seed))};
        asked.paper.width = room.x + 20;
        asked.paper.height = room.y + 20;
        asked.sheet.angle = (burin_sheet_angle)(trial % 2);
        asked.paper.scale = lesser(largest_in_first_release(room.x, size.x, size.y),
                                   largest_in_first_release(room.y - 10, size.z, size.y));
        sheet_plan plan;
        assert_ok(*state, sheet_plan_make(*state, &asked, &plan));
        asked.paper.scale = 0;
        assert_ok(*state, sheet_plan_make(*state, &asked, &plan));
        burin_scene_destroy(cut);
        burin_scene_destroy(scene);
    }
}

static void assert_size(const burin_drawing *sheet, burin_layer layer, page_box cell, vec2 want) {
    vec2 got = vec2_scale(page_box_size(ink_in(sheet, layer, cell)), sheet->unit);
    assert_near(got.x, want.x, 0.01);
    assert_near(got.y, want.y, 0.01);
}

static void a_section_is_a_further_view_with_its_cutting_line(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){60, 40, 10});
    soup_box(&faces, (vec3){20, 20, 10}, (vec3){30, 30, 20});
    soup_box(&faces, (vec3){22, 32, 10}, (vec3){28, 38, 15});
    burin_scene *scene = soup_into_scene(*state, &faces);
    burin_scene *cut = cut_through(*state, scene, (vec3){0, 10, 0}, (vec3){0, -1, 0});
    sheet_request asked = request_for(scene);
    asked.sheet.cut = cut;
    asked.paper.scale = 1;
    page_layout layout;
    burin_drawing *sheet = drawn(*state, &asked, &layout);
    page_box top = layout.views[1].cell, section = layout.views[3].cell;
    assert_true(layout.view_count == 5 && layout.views[3].role == VIEW_SECTION);
    assert_size(sheet, BURIN_LAYER_VISIBLE, top, (vec2){60, 40});
    assert_size(sheet, BURIN_LAYER_SECTION, section, (vec2){60, 10});
    assert_true(holds(section, all_ink(sheet, BURIN_LAYER_SECTION_HATCH)));
    assert_true(ink_in(sheet, BURIN_LAYER_HIDDEN, layout.views[0].cell).low.x < INFINITY);
    assert_true(ink_in(sheet, BURIN_LAYER_HIDDEN, section).low.x == INFINITY);

    const drawing_layer *marks = &sheet->layers[BURIN_LAYER_CUTTING_LINE];
    double level = ink_in(sheet, BURIN_LAYER_VISIBLE, top).high.y - 10 / sheet->unit;
    assert_near(marks->paths.items[0].points[0].y, level, 0.01);
    assert_near(marks->paths.items[0].points[1].y, level, 0.01);
    assert_int_equal(marks->notes.solids.count, 2);
    assert_true(marks->notes.solids.items[0].corners[0].y < level); /* toward what is kept */
    assert_int_equal(count_texts(sheet, BURIN_LAYER_CUTTING_LINE, "A"), 2);
    assert_int_equal(count_texts(sheet, BURIN_LAYER_LABELS, "A-A"), 1);
    burin_drawing_destroy(sheet);
    burin_scene_destroy(cut);
    burin_scene_destroy(scene);
}

static void any_side_can_be_the_front(void **state) {
    const vec2 angles[] = {{0, 0}, {90, 0}, {0, 90}};
    const vec2 fronts[] = {{60, 10}, {40, 10}, {60, 40}}, tops[] = {{60, 40}, {40, 60}, {60, 10}};
    burin_scene *scene = box_of_size(*state, (vec3){60, 40, 10});
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        sheet_request asked = request_for(scene);
        asked.paper.scale = 1;
        asked.sheet.front_azimuth = angles[i].x;
        asked.sheet.front_elevation = angles[i].y;
        page_layout layout;
        burin_drawing *sheet = drawn(*state, &asked, &layout);
        assert_size(sheet, BURIN_LAYER_VISIBLE, layout.views[0].cell, fronts[i]);
        assert_size(sheet, BURIN_LAYER_VISIBLE, layout.views[1].cell, tops[i]);
        burin_drawing_destroy(sheet);
    }
    burin_scene_destroy(scene);
}

static void figures_are_numbered_and_have_no_border(void **state) {
    const vec2 sizes[] = {{30, 10}, {30, 10}, {20, 10}, {20, 10}, {30, 20}, {30, 20}};
    burin_scene *scene = box_of_size(*state, (vec3){30, 20, 10});
    sheet_request asked = request_for(scene);
    asked.sheet.angle = BURIN_SHEET_FIGURES;
    asked.paper.scale = 1;
    page_layout layout;
    burin_drawing *sheet = drawn(*state, &asked, &layout);
    assert_int_equal(layout.view_count, 7);
    assert_int_equal(sheet->views.items[0].camera.projection, BURIN_PERSPECTIVE);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        assert_size(sheet, BURIN_LAYER_VISIBLE, layout.views[i + 1].cell, sizes[i]);
    assert_int_equal(count_texts(sheet, BURIN_LAYER_LABELS, "FIG. 7"), 1);
    assert_int_equal(sheet->layers[BURIN_LAYER_CONTOUR].paths.count, 0);
    burin_drawing_destroy(sheet);
    burin_scene_destroy(scene);
}

static void a_ground_shadow_is_whole(void **state) {
    burin_scene *scene = box_of_size(*state, (vec3){10, 10, 30});
    burin_scene_set_ground(scene, true);
    burin_light light = burin_light_defaults();
    light.position = (vec3){-2, 0, 1};
    burin_draw_options options = burin_draw_defaults();
    options.fill_shadow = true;
    sheet_request asked = request_for(scene);
    asked.light = &light;
    asked.paper.scale = 1;
    page_layout layout;
    burin_drawing *sheet;
    assert_ok(*state, sheet_draw(*state, &asked, &options, &sheet, &layout));
    page_box shadow = ink_in(sheet, BURIN_LAYER_SHADOW, layout.views[1].cell);
    assert_near(page_box_size(shadow).x * sheet->unit, 60, 0.1);
    burin_drawing_destroy(sheet);
    burin_scene_destroy(scene);
}

static void assert_field(title_field field, const char *name, const char *value) {
    assert_string_equal(line_of_span(field.name).text, name);
    assert_string_equal(line_of_span(field.value).text, value);
}

static void a_field_may_hold_a_comma_or_nothing(void **state) {
    title_field fields[TITLE_MOST_FIELDS];
    size_t count;
    assert_true(title_fields_read("Owner=Acme, Inc., Checked by=,Fit=a=b", fields, &count));
    assert_int_equal(count, 3);
    assert_field(fields[0], "Owner", "Acme, Inc.");
    assert_field(fields[1], "Checked by", "");
    assert_field(fields[2], "Fit", "a=b");
    assert_false(title_fields_read("Steel", fields, &count));
    assert_false(title_fields_read("a=1, =2", fields, &count));
}

static size_t count_letter(const char *text, char letter) {
    size_t count = 0;
    for (; *text; text++)
        count += *text == letter;
    return count;
}

/* No text crosses a rule of the block, and none of it is lost. */
static void check_title_block(const burin_drawing *sheet, size_t letters) {
    const drawing_layer *block = &sheet->layers[BURIN_LAYER_TITLE_BLOCK];
    for (size_t i = 0; i < block->notes.texts.count; i++) {
        page_box text = box_of_text(&block->notes.texts.items[i]);
        letters -= count_letter(block->notes.texts.items[i].string, 'W');
        assert_true(holds(all_ink(sheet, BURIN_LAYER_TITLE_BLOCK), text));
        for (const burin_path *rule = block->paths.items;
             rule < block->paths.items + block->paths.count; rule++)
            assert_false(
                page_boxes_overlap(text, (page_box){vec2_min(rule->points[0], rule->points[1]),
                                                    vec2_max(rule->points[0], rule->points[1])}));
    }
    assert_int_equal(letters, 0);
}

static void long_text_fits_the_title_block(void **state) {
    burin_scene *scene = box_of_size(*state, (vec3){30, 20, 10});
    uint64_t seed = 3;
    for (size_t trial = 0; trial < 40; trial++) {
        char text[400] = "N=";
        for (size_t i = 2; i < 3 + 9 * trial; i++)
            text[i] = trial % 3 > 0 && random_unit(&seed) < 0.15 ? ' ' : 'W';
        sheet_request asked = request_for(scene);
        assert_ok(*state, burin_paper_from_name(*state, papers[trial % 5], &asked.paper));
        asked.sheet.title = text;
        asked.sheet.fields = trial % 2 ? text : NULL;
        page_layout layout;
        burin_drawing *sheet = drawn(*state, &asked, &layout);
        check_title_block(sheet, (1 + trial % 2) * count_letter(text, 'W'));
        check_cells(sheet, &layout, &asked);
        burin_drawing_destroy(sheet);
    }
    burin_scene_destroy(scene);
}

static void what_a_sheet_cannot_hold_is_refused(void **state) {
    burin_scene *scene = box_of_size(*state, (vec3){30, 20, 10});
    burin_sheet kinds[4];
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        kinds[i] = burin_sheet_defaults();
    kinds[0].title = "\xFF";
    kinds[1].fields = "Steel";
    kinds[2].cut = scene;
    kinds[3].front_elevation = NAN;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        burin_drawing *sheet;
        assert_int_equal(burin_draw_sheet(*state, scene, NULL, &kinds[i], NULL, NULL, &sheet),
                         BURIN_ERROR_ARGUMENT);
        assert_null(sheet);
    }
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_on_a_sheet_lies_on_anything_else),
        cmocka_unit_test(a_scale_that_fitted_the_first_release_still_does),
        cmocka_unit_test(a_section_is_a_further_view_with_its_cutting_line),
        cmocka_unit_test(any_side_can_be_the_front),
        cmocka_unit_test(figures_are_numbered_and_have_no_border),
        cmocka_unit_test(a_ground_shadow_is_whole),
        cmocka_unit_test(a_field_may_hold_a_comma_or_nothing),
        cmocka_unit_test(long_text_fits_the_title_block),
        cmocka_unit_test(what_a_sheet_cannot_hold_is_refused),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
