#include "compose/dimensions/placing/labels.h"
#include "compose/dimensions/placing/view_plan.h"
#include "drawing/text/layout.h"
#include "support/scenes.h"

#include <stdio.h>
#include <string.h>

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { MOST_CELLS = 24 };

/* A grid of cells, each with one hole or none. */
typedef struct plate {
    int columns, rows, sides;
    double xs[MOST_CELLS + 1], ys[MOST_CELLS + 1], thickness;
    circle2 holes[MOST_CELLS][MOST_CELLS];
    double depth; /* of the holes, or 0 if they go through */
} plate;

static vec3 at_height(vec2 point, double z) { return (vec3){point.x, point.y, z}; }

static void add_level(soup *faces, vec2 a, vec2 b, vec2 c, double z, bool faces_up) {
    soup_triangle(faces, at_height(a, z), at_height(faces_up ? b : c, z),
                  at_height(faces_up ? c : b, z));
}

static void add_wall(soup *faces, vec2 a, vec2 b, double low, double high) {
    soup_quad(faces, at_height(a, low), at_height(b, low), at_height(b, high), at_height(a, high));
}

static vec2 on_rim(circle2 hole, int step, int sides) {
    return vec2_step(hole.centre, vec2_at_angle(360.0 * (step % sides) / sides), hole.radius);
}

/* The corners run anticlockwise from the top right. */
static void add_cell_face(soup *faces, const vec2 corners[4], circle2 hole, int sides, double z) {
    for (int i = 0; i < 4; i++) {
        add_level(faces, corners[i], corners[(i + 1) % 4], on_rim(hole, (i + 1) * sides / 4, sides),
                  z, z > 0);
        for (int step = i * sides / 4; step < (i + 1) * sides / 4 && hole.radius > 0; step++)
            add_level(faces, corners[i], on_rim(hole, step + 1, sides), on_rim(hole, step, sides),
                      z, z > 0);
    }
}

static void add_cell(soup *faces, const plate *made, int column, int row) {
    const double *x = made->xs + column, *y = made->ys + row;
    const vec2 corners[] = {{x[1], y[1]}, {x[0], y[1]}, {x[0], y[0]}, {x[1], y[0]}};
    const bool is_outer[] = {row + 1 == made->rows, column == 0, row == 0,
                             column + 1 == made->columns};
    circle2 hole = made->holes[column][row], none = {hole.centre, 0};
    double floor = made->depth > 0 ? made->thickness - made->depth : 0;
    add_cell_face(faces, corners, hole, made->sides, made->thickness);
    add_cell_face(faces, corners, made->depth > 0 ? none : hole, made->sides, 0);
    for (int i = 0; i < 4; i++)
        if (is_outer[i])
            add_wall(faces, corners[i], corners[(i + 1) % 4], 0, made->thickness);
    for (int step = 0; step < made->sides && hole.radius > 0; step++) {
        vec2 a = on_rim(hole, step, made->sides), b = on_rim(hole, step + 1, made->sides);
        add_wall(faces, b, a, floor, made->thickness);
        if (made->depth > 0)
            add_level(faces, hole.centre, a, b, floor, true);
    }
}

static burin_scene *plate_scene(burin_context *context, const plate *made) {
    soup faces = {0};
    for (int column = 0; column < made->columns; column++)
        for (int row = 0; row < made->rows; row++)
            add_cell(&faces, made, column, row);
    return soup_into_scene(context, &faces);
}

static plate grid_plate(int columns, int rows, double pitch, double radius) {
    plate made = {columns, rows, 16, .thickness = 3};
    for (int i = 0; i <= MOST_CELLS; i++)
        made.xs[i] = made.ys[i] = i * pitch;
    for (int column = 0; column < columns; column++)
        for (int row = 0; row < rows; row++)
            made.holes[column][row] =
                (circle2){{(column + 0.5) * pitch, (row + 0.5) * pitch}, radius};
    return made;
}

static double tenths_between(uint64_t *seed, double low, double high) {
    return round(10 * random_between(seed, low, high)) / 10;
}

static plate random_plate(uint64_t *seed) {
    plate made = {.columns = (int)random_between(seed, 1, 5)};
    made.rows = (int)random_between(seed, 1, 4);
    made.sides = 4 * (int)random_between(seed, 4, 10);
    made.thickness = tenths_between(seed, 2, 15);
    made.depth = random_unit(seed) < 0.25 ? tenths_between(seed, 0.5, 1.5) : 0;
    for (int i = 1; i <= 4; i++) {
        made.xs[i] = made.xs[i - 1] + tenths_between(seed, 22, 50);
        made.ys[i] = made.ys[i - 1] + tenths_between(seed, 22, 50);
    }
    for (int column = 0; column < made.columns; column++)
        for (int row = 0; row < made.rows; row++) {
            circle2 *hole = &made.holes[column][row];
            hole->centre.x = tenths_between(seed, made.xs[column] + 8, made.xs[column + 1] - 8);
            hole->centre.y = tenths_between(seed, made.ys[row] + 8, made.ys[row + 1] - 8);
            hole->radius = 1.65 * (int)random_between(seed, 0, 5);
        }
    return made;
}

/* A drawing, and all that was warned of as it was made. */
typedef struct page {
    burin_drawing *drawing;
    char warnings[1024];
} page;

static void note_warning(void *user, const char *message) {
    char *all = ((page *)user)->warnings;
    snprintf(all + strlen(all), sizeof(page){0}.warnings - strlen(all), "%s\n", message);
}

static burin_status draw_with(burin_context *context, const burin_scene *scene,
                              const char *const *options, burin_drawing **drawing) {
    burin_job *job;
    burin_status status = burin_job_create(context, &job);
    for (int given = 0; given < 2; given++)
        for (const char *const *next = given ? options
                                             : OPTIONS("style", "technical", "dimensions", "auto");
             *next && status == BURIN_OK; next += 2)
            status = burin_job_set(context, job, next[0], next[1]);
    if (status == BURIN_OK)
        status = burin_job_prepare(context, job, scene);
    if (status == BURIN_OK)
        status = burin_job_draw(context, job, 0, drawing);
    burin_job_destroy(job);
    return status;
}

/* Destroys the scene. */
static page draw_page(burin_scene *scene, const char *const *options) {
    page made = {0};
    burin_context_options chosen = burin_context_defaults();
    burin_context *context;
    chosen.warn = note_warning;
    chosen.user = &made;
    assert_int_equal(burin_context_create(&chosen, &context), BURIN_OK);
    assert_ok(context, draw_with(context, scene, options, &made.drawing));
    burin_scene_destroy(scene);
    burin_context_destroy(context);
    return made;
}

static const annotations *notes_of(const page *made) {
    return &made->drawing->layers[BURIN_LAYER_DIMENSIONS].notes;
}

static int times_written(const page *made, const char *string) {
    int count = 0;
    for (size_t i = 0; i < notes_of(made)->texts.count; i++)
        count += strcmp(notes_of(made)->texts.items[i].string, string) == 0;
    return count;
}

/* Destroys the drawing. */
static void assert_reads(page made, const char *const *strings) {
    size_t count = 0;
    for (; strings[count]; count++)
        require(times_written(&made, strings[count]) > 0, "no \"%s\"", strings[count]);
    assert_int_equal(notes_of(&made)->texts.count, count);
    burin_drawing_destroy(made.drawing);
}

static page_box ink_of(const burin_text *text) {
    text_box ink = text_box_of(text);
    return (page_box){ink.low, ink.high};
}

static void assert_text_is_clear(const burin_drawing *drawing, const burin_text *text) {
    page_box ink = ink_of(text);
    for (const drawing_layer *layer = drawing->layers; layer < drawing->layers + BURIN_LAYER_COUNT;
         layer++) {
        for (size_t i = 0; i < layer->notes.texts.count; i++) {
            const burin_text *other = &layer->notes.texts.items[i];
            require(other == text || !page_boxes_overlap(ink, ink_of(other)),
                    "\"%s\" lies on \"%s\"", text->string, other->string);
        }
        for (size_t i = 0; i < layer->paths.count; i++)
            for (size_t j = 1; j < layer->paths.items[i].count; j++) {
                const vec2 *ends = layer->paths.items[i].points + j - 1;
                require(!line_enters_box((page_line){ends[0], ends[1]}, ink),
                        "a line crosses \"%s\"", text->string);
            }
    }
}

static void assert_all_text_is_clear(const page *made) {
    for (size_t i = 0; i < notes_of(made)->texts.count; i++)
        assert_text_is_clear(made->drawing, &notes_of(made)->texts.items[i]);
}

static double page_scale_of(const burin_drawing *drawing) {
    return drawing->views.items->camera.height / drawing->views.items->camera.ortho_height;
}

static double length_on_page(const dimension_record *one) {
    vec2 run = vec2_sub(one->to, one->from);
    return one->kind == DIMENSION_HORIZONTAL ? run.x
           : one->kind == DIMENSION_VERTICAL ? run.y
                                             : vec2_length(run);
}

static int count_lengths(const burin_drawing *drawing, double length) {
    int count = 0;
    for (size_t i = 0; i < drawing->dimensions.all.count; i++) {
        const dimension_record *one = &drawing->dimensions.all.items[i];
        count +=
            one->kind < DIMENSION_DIAMETER && fabs(strtod(one->label.number, NULL) - length) < 1e-6;
    }
    return count;
}

/* Whether an extension line starts level with a centre, in the sheet's top view or from the side.
 */
static bool is_located(const burin_drawing *drawing, vec2 centre, dimension_kind kind) {
    const drawing_view *top = &drawing->views.items[1];
    double scale = page_scale_of(drawing);
    vec2 middle = vec2_step(vec2_add(top->origin, top->camera.shift),
                            (vec2){top->camera.width, top->camera.height}, 0.5);
    vec2 at = {middle.x + scale * (centre.x - top->camera.target.x),
               middle.y - scale * (centre.y - top->camera.target.y)};
    const drawing_view *side = &drawing->views.items[2];
    double from_side = side->origin.x + side->camera.shift.x + side->camera.width / 2.0 +
                       copysign(scale, side->camera.eye.x - side->camera.target.x) *
                           (centre.y - side->camera.target.y);
    for (size_t i = 0; i < 2 * drawing->dimensions.all.count; i++) {
        const dimension_record *one = &drawing->dimensions.all.items[i / 2];
        vec2 end = i % 2 ? one->to : one->from, miss = vec2_sub(end, at);
        if (kind == DIMENSION_VERTICAL && one->kind == DIMENSION_HORIZONTAL &&
            fabs(end.x - from_side) < 1e-3)
            return true;
        if (one->kind == kind && fabs(kind == DIMENSION_VERTICAL ? miss.y : miss.x) < 1e-3)
            return true;
    }
    return false;
}

static void assert_holes_are_given(const page *drawn, const plate *made, circle2 hole) {
    int alike = 0;
    for (int i = 0; i < made->columns * made->rows; i++)
        alike += made->holes[i / made->rows][i % made->rows].radius == hole.radius;
    char count[16] = "", end[32] = "THRU", note[80];
    if (alike > 1)
        snprintf(count, sizeof count, "%d× ", alike);
    if (made->depth > 0)
        snprintf(end, sizeof end, "× %g DEEP", made->depth);
    snprintf(note, sizeof note, "%sØ%g %s", count, 2 * hole.radius, end);
    require(times_written(drawn, note) == 1, "no \"%s\"", note);
    assert_true(is_located(drawn->drawing, hole.centre, DIMENSION_HORIZONTAL) &&
                is_located(drawn->drawing, hole.centre, DIMENSION_VERTICAL));
}

static void random_plates_have_true_sizes_and_clear_text(void **state) {
    enum { PLATES = 40 };
    uint64_t seed = 16;
    for (int trial = 0; trial < PLATES; trial++) {
        plate made = random_plate(&seed);
        page drawn = draw_page(plate_scene(*state, &made),
                               OPTIONS("sheet", trial % 2 ? "first-angle" : "third-angle", "paper",
                                       trial % 3 ? "A4" : "A3"));
        const dimension_records *records = &drawn.drawing->dimensions;
        for (size_t i = 0; i < records->all.count; i++)
            assert_near(strtod(records->all.items[i].label.number, NULL),
                        length_on_page(&records->all.items[i]) / page_scale_of(drawn.drawing),
                        1e-4);
        assert_int_equal(
            count_lengths(drawn.drawing, greater(made.xs[made.columns], made.ys[made.rows])), 1);
        assert_true(
            count_lengths(drawn.drawing, lesser(made.xs[made.columns], made.ys[made.rows])) > 0);
        assert_true(count_lengths(drawn.drawing, made.thickness) > 0);
        for (int i = 0; i < made.columns * made.rows; i++)
            if (made.holes[i / made.rows][i % made.rows].radius > 0)
                assert_holes_are_given(&drawn, &made, made.holes[i / made.rows][i % made.rows]);
        assert_all_text_is_clear(&drawn);
        assert_string_equal(drawn.warnings, "");
        burin_drawing_destroy(drawn.drawing);
    }
}

static void a_grid_of_holes_is_given_by_its_pitch(void **state) {
    plate made = grid_plate(20, 12, 5, 1.25);
    page drawn = draw_page(plate_scene(*state, &made), OPTIONS("view", "top", "paper", "A4"));
    assert_string_equal(drawn.warnings, "");
    page sheet = draw_page(plate_scene(*state, &made), OPTIONS("sheet", "third-angle"));
    assert_int_equal(times_written(&sheet, "2.5"), 2);
    burin_drawing_destroy(sheet.drawing);
    assert_reads(drawn,
                 OPTIONS("100", "60", "2.5", "2.5", "19× 5 = 95", "11× 5 = 55", "240× Ø2.5 THRU"));
}

static void a_scatter_of_holes_is_counted_but_not_located(void **state) {
    uint64_t seed = 3;
    plate made = grid_plate(8, 8, 10, 1.25);
    for (int i = 0; i < 64; i++) {
        vec2 *centre = &made.holes[i / 8][i % 8].centre;
        centre->x += random_between(&seed, -3, 3);
        centre->y += random_between(&seed, -3, 3);
    }
    page drawn = draw_page(plate_scene(*state, &made), OPTIONS("view", "top"));
    assert_non_null(strstr(drawn.warnings, "128 positions"));
    assert_reads(drawn, OPTIONS("80", "80", "64× Ø2.5 THRU"));
}

static void inches_are_marked_where_no_title_block_names_them(void **state) {
    plate made = grid_plate(1, 1, 2, 0.125);
    made.holes[0][0].centre.x = 0.75;
    burin_scene *scene = plate_scene(*state, &made);
    burin_scene_set_unit(scene, 25.4);
    assert_reads(draw_page(scene, OPTIONS("view", "top", "dimension-units", "in")),
                 OPTIONS("2\"", "2\"", "0.75\"", "1\"", "Ø0.25\" THRU"));
}

/* With an odd number of sides, the mesh is narrower than the shaft in both directions. */
static burin_scene *shaft(burin_context *context) {
    soup faces = {0};
    soup_cylinder(&faces, (vec3){0, 0, 0}, 15, 20, 17);
    soup_cylinder(&faces, (vec3){0, 0, 20}, 6, 25, 17);
    return soup_into_scene(context, &faces);
}

static void a_shaft_has_diameters_in_place_of_widths(void **state) {
    assert_reads(draw_page(shaft(*state), OPTIONS("sheet", "third-angle")),
                 OPTIONS("45", "Ø30", "Ø12", "20"));
    assert_reads(draw_page(shaft(*state), OPTIONS("view", "front")),
                 OPTIONS("45", "Ø30", "Ø12", "20"));
}

static void a_size_reaches_the_true_surface(void **state) {
    soup faces = {0};
    soup_cylinder(&faces, (vec3){0, 0, 0}, 10, 5, 17);
    soup_cylinder(&faces, (vec3){50, 0, 0}, 10, 5, 17);
    assert_reads(draw_page(soup_into_scene(*state, &faces), OPTIONS("view", "top")),
                 OPTIONS("70", "20", "2× Ø20", "10", "60", "10"));
}

static void pins_round_a_hub_have_a_pitch_circle(void **state) {
    soup faces = {0};
    soup_cylinder(&faces, (vec3){0, 0, 0}, 40, 5, 48);
    for (int i = 0; i < 5; i++)
        soup_cylinder(&faces, at_height(vec2_scale(vec2_at_angle(90 + 72 * i), 28), 5), 3, 8, 24);
    page drawn = draw_page(soup_into_scene(*state, &faces), OPTIONS("view", "top"));
    assert_all_text_is_clear(&drawn);
    assert_reads(drawn, OPTIONS("Ø80", "5× Ø6", "Ø56 PCD, EQ SP"));
}

static void add_half_tube(soup *faces, circle2 section, double z) {
    for (int step = 0; step < 16; step++)
        add_wall(faces, on_rim(section, step, 32), on_rim(section, step + 1, 32), z, z + 9);
}

static void arcs_in_line_count_once_though_they_fit_apart(void **state) {
    soup faces = {0};
    add_half_tube(&faces, (circle2){{0, 0}, 40}, 0);
    add_half_tube(&faces, (circle2){{0.0005, 0}, 40.0005}, 12);
    assert_reads(draw_page(soup_into_scene(*state, &faces), OPTIONS("view", "top")),
                 OPTIONS("80", "40", "40", "R40"));
}

static void a_centre_mark_stays_near_the_outline(void **state) {
    soup faces = {0};
    add_half_tube(&faces, (circle2){{0, 0}, 40}, 0);
    page drawn = draw_page(soup_into_scene(*state, &faces), OPTIONS("view", "top"));
    assert_all_text_is_clear(&drawn);
    assert_reads(drawn, OPTIONS("80", "40", "40", "R40"));
}

/* A hole through a plate of 60 x 40 x 10, with these half widths at its foot and its mouth. */
static soup plate_with_hole(int sides, vec2 foot, vec2 mouth) {
    const vec2 corners[] = {{60, 40}, {0, 40}, {0, 0}, {60, 0}}, centre = {25, 18};
    soup faces = {0};
    for (int step = 0; step < sides; step++) {
        vec2 rims[2][2];
        for (int i = 0; i < 4; i++) {
            vec2 way = vec2_at_angle(360.0 * ((step + i % 2) % sides) / sides),
                 size = i / 2 ? mouth : foot;
            rims[i / 2][i % 2] = vec2_add(centre, (vec2){way.x * size.x, way.y * size.y});
        }
        soup_quad(&faces, at_height(rims[0][1], 0), at_height(rims[0][0], 0),
                  at_height(rims[1][0], 10), at_height(rims[1][1], 10));
        int quarter = 4 * step / sides, next = 4 * (step + 1) / sides;
        for (int top = 0; top < 2; top++) {
            add_level(&faces, corners[quarter], rims[top][1], rims[top][0], 10 * top, top);
            if (next > quarter)
                add_level(&faces, corners[quarter], corners[next % 4], rims[top][1], 10 * top, top);
        }
    }
    for (int i = 0; i < 4; i++)
        add_wall(&faces, corners[i], corners[(i + 1) % 4], 0, 10);
    return faces;
}

static void a_hole_that_is_no_cylinder_has_its_size(void **state) {
    const struct {
        int sides;
        double foot, mouth;
        const char *note;
    } holes[] = {{48, 5, 6, "Ø10 TO Ø12 TAPER THRU"},
                 {32, 4.1, 4, "Ø8 TO Ø8.2 TAPER THRU"},
                 {6, 5, 5, "HEX 8.66 A/F THRU"},
                 {4, 5, 5, "□7.07 THRU"},
                 {8, 4, 4, "Ø7.39 INSIDE 8 FLATS THRU"}};
    for (size_t i = 0; i < COUNT_OF(holes); i++) {
        soup faces = plate_with_hole(holes[i].sides, (vec2){holes[i].foot, holes[i].foot},
                                     (vec2){holes[i].mouth, holes[i].mouth});
        page drawn = draw_page(soup_into_scene(*state, &faces), OPTIONS("sheet", "third-angle"));
        assert_string_equal(drawn.warnings, "");
        assert_all_text_is_clear(&drawn);
        assert_reads(drawn, OPTIONS("60", "40", "10", "25", "18", holes[i].note));
    }
}

static void an_uneven_hole_is_warned_of(void **state) {
    soup faces = plate_with_hole(40, (vec2){6, 5}, (vec2){6, 5});
    page drawn = draw_page(soup_into_scene(*state, &faces), OPTIONS("view", "top"));
    assert_non_null(strstr(drawn.warnings, "fits 1 of the holes"));
    assert_reads(drawn, OPTIONS("60", "40"));
}

static void a_pocket_with_round_corners_is_warned_of(void **state) {
    soup faces = {0};
    vec2 rim[36];
    for (int i = 0; i < 36; i++) {
        int quarter = i / 9;
        vec2 corner = vec2_at_angle(45 + 90 * quarter);
        rim[i] = vec2_step((vec2){14 * corner.x, 7 * corner.y},
                           vec2_at_angle(90 * quarter + 11.25 * (i % 9)), 3);
    }
    for (int i = 0; i < 36; i++) {
        vec2 a = rim[i], b = rim[(i + 1) % 36], outer_a = vec2_scale(a, 2),
             outer_b = vec2_scale(b, 2);
        add_wall(&faces, b, a, 0, 5);
        add_wall(&faces, outer_a, outer_b, 0, 5);
        for (int top = 0; top < 2; top++) {
            add_level(&faces, a, outer_a, outer_b, 5 * top, top);
            add_level(&faces, a, outer_b, b, 5 * top, top);
        }
    }
    page drawn = draw_page(soup_into_scene(*state, &faces), OPTIONS("view", "top"));
    assert_non_null(strstr(drawn.warnings, "fits 1 of the holes"));
    assert_int_equal(times_written(&drawn, "4× R3"), 1);
    burin_drawing_destroy(drawn.drawing);
}

static void a_mesh_that_is_inside_out_has_holes_and_not_bosses(void **state) {
    soup faces = plate_with_hole(32, (vec2){5, 5}, (vec2){5, 5});
    for (size_t i = 0; i < 3 * faces.triangles; i++)
        faces.corners[i].x *= -1;
    assert_reads(draw_page(soup_into_scene(*state, &faces), OPTIONS("view", "top")),
                 OPTIONS("60", "40", "35", "18", "Ø10 THRU"));
}

static void a_sheet_keeps_no_more_room_than_its_dimensions_need(void **state) {
    page drawn =
        draw_page(box_of_size(*state, (vec3){40, 82, 58}), OPTIONS("sheet", "third-angle"));
    assert_near(page_scale_of(drawn.drawing) * drawn.drawing->unit, 1, 1e-9);
    assert_all_text_is_clear(&drawn);
    assert_reads(drawn, OPTIONS("40", "82", "58"));
    assert_reads(draw_page(box_of_size(*state, (vec3){40, 82, 58}),
                           OPTIONS("sheet", "first-angle", "scale", "1:1", "paper", "A4")),
                 OPTIONS("40", "82", "58"));
}

static void a_section_keeps_its_cutting_line_clear(void **state) {
    plate made = grid_plate(3, 1, 30, 5);
    made.thickness = 12;
    page drawn =
        draw_page(plate_scene(*state, &made), OPTIONS("sheet", "third-angle", "section", "y=50%"));
    assert_all_text_is_clear(&drawn);
    assert_int_equal(times_written(&drawn, "90"), 1);
    assert_int_equal(times_written(&drawn, "3× Ø10 THRU"), 1);
    burin_drawing_destroy(drawn.drawing);
}

static void a_hole_that_no_view_shows_is_warned_of(void **state) {
    plate made = grid_plate(1, 1, 30, 5);
    page drawn = draw_page(plate_scene(*state, &made), OPTIONS("view", "front"));
    assert_non_null(strstr(drawn.warnings, "no view shows 1 "));
    assert_reads(drawn, OPTIONS("30", "3"));
}

static void a_view_whose_lengths_are_not_true_is_refused(void **state) {
    burin_scene *scene = shaft(*state);
    burin_drawing *drawing;
    assert_int_equal(draw_with(*state, scene, OPTIONS("view", "30,20"), &drawing),
                     BURIN_ERROR_ARGUMENT);
    assert_non_null(strstr(burin_context_error(*state), "along an axis"));
    assert_int_equal(
        draw_with(*state, scene, OPTIONS("view", "front", "perspective", "on"), &drawing),
        BURIN_ERROR_ARGUMENT);
    burin_scene_destroy(scene);
}

static void numbers_are_rounded_to_suit_the_part(void **state) {
    (void)state;
    number_style part = number_style_for(1, 100, false, false);
    number_style tiny = number_style_for(1, 0.155, false, false);
    number_style house = number_style_for(1000, 12, false, false);
    assert_string_equal(label_of(&part, 1, "", 3.175).number, "3.18");
    assert_string_equal(label_of(&part, 1, "", 99.999).number, "100");
    assert_string_equal(label_of(&tiny, 1, "", 0.05512).number, "0.0551");
    assert_string_equal(label_of(&house, 1, "", 10.2004).number, "10200");
    assert_string_equal(label_of_pitch(&part, 3, 100).before, "3 EQ SP = ");
}

static burin_status dimension_a_sheet(burin_context *context, void *scene) {
    burin_drawing *drawing;
    burin_status status = burin_draw_sheet(context, scene, NULL, NULL, NULL, NULL, &drawing);
    if (status == BURIN_OK)
        status = burin_drawing_dimension(context, drawing, scene, NULL);
    if (status == BURIN_OK) {
        assert_true(count_lengths(drawing, 3) > 0);
        assert_true(burin_drawing_path_count(drawing, BURIN_LAYER_CENTRE_LINES) > 0);
        assert_int_equal(burin_drawing_dimension(context, drawing, scene, NULL),
                         BURIN_ERROR_ARGUMENT);
    }
    burin_drawing_destroy(drawing);
    return status;
}

static burin_status dimension_a_view(burin_context *context, void *scene) {
    burin_drawing *drawing = NULL;
    burin_status status = draw_with(context, scene, OPTIONS("view", "top"), &drawing);
    burin_drawing_destroy(drawing);
    return status;
}

static void the_call_works_and_survives_every_failed_allocation(void **state) {
    plate made = grid_plate(1, 1, 30, 5);
    burin_scene *scene = plate_scene(*state, &made);
    assert_ok(*state, dimension_a_sheet(*state, scene));
    check_every_allocation(dimension_a_view, scene);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_plates_have_true_sizes_and_clear_text),
        cmocka_unit_test(a_grid_of_holes_is_given_by_its_pitch),
        cmocka_unit_test(a_scatter_of_holes_is_counted_but_not_located),
        cmocka_unit_test(inches_are_marked_where_no_title_block_names_them),
        cmocka_unit_test(a_shaft_has_diameters_in_place_of_widths),
        cmocka_unit_test(a_size_reaches_the_true_surface),
        cmocka_unit_test(pins_round_a_hub_have_a_pitch_circle),
        cmocka_unit_test(arcs_in_line_count_once_though_they_fit_apart),
        cmocka_unit_test(a_centre_mark_stays_near_the_outline),
        cmocka_unit_test(a_hole_that_is_no_cylinder_has_its_size),
        cmocka_unit_test(an_uneven_hole_is_warned_of),
        cmocka_unit_test(a_pocket_with_round_corners_is_warned_of),
        cmocka_unit_test(a_mesh_that_is_inside_out_has_holes_and_not_bosses),
        cmocka_unit_test(a_sheet_keeps_no_more_room_than_its_dimensions_need),
        cmocka_unit_test(a_section_keeps_its_cutting_line_clear),
        cmocka_unit_test(a_hole_that_no_view_shows_is_warned_of),
        cmocka_unit_test(a_view_whose_lengths_are_not_true_is_refused),
        cmocka_unit_test(numbers_are_rounded_to_suit_the_part),
        cmocka_unit_test(the_call_works_and_survives_every_failed_allocation)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
