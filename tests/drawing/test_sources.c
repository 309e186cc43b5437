/* Lines know where they came from, drawings know their cameras, and layers their traits. */
#include "drawing/drawing.h"
#include "drawing/measures.h"
#include "scene/scene.h"
#include "scene/views/view.h"

enum { BOX, BALL, PANEL };

/* A mirrored box, a ball that passes through it, and a lone rectangle. */
static burin_scene *three_objects(burin_context *context) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, -1, -1}, (vec3){2, 1, 0.5});
    burin_scene *scene = soup_into_scene(context, &faces);
    burin_transform mirror = burin_scene_object(scene, BOX)->transform;
    mirror.m[0][0] = -1;
    assert_ok(context, burin_scene_set_transform(context, scene, BOX, &mirror));
    soup others[2] = {0};
    soup_sphere(&others[0], (vec3){0.3, 0.1, 0.2}, 1, 32);
    soup_rectangle(&others[1], (vec2){2, -1}, (vec2){3, 1}, 0);
    for (int i = 0; i < 2; i++) {
        assert_ok(context, soup_add_to_scene(context, &others[i], scene, NULL));
        soup_free(&others[i]);
    }
    return scene;
}

static double distance_to_source(burin_context *context, const burin_scene *scene,
                                 const burin_drawing *drawing, line_source source, vec2 place) {
    require(source.view < drawing->views.count, "there is no view %d", source.view);
    const drawing_view *own = &drawing->views.items[source.view];
    const burin_object *object = burin_scene_object(scene, source.object);
    view seen;
    assert_ok(context, view_from_camera(context, &own->camera, scene, &seen));
    vec2 ends[2];
    for (int i = 0; i < 2; i++) {
        vec3 point =
            mesh_corner_point(object->mesh, i ? corner_next(source.corner) : source.corner);
        ends[i] =
            vec2_add(own->origin, view_project(&seen, transform_point(&object->transform, point)));
    }
    return fabs(vec2_cross(vec2_unit(vec2_sub(ends[1], ends[0])), vec2_sub(place, ends[0])));
}

/* Every segment that names an edge lies along it. Gives a bit for each kind that `object` has. */
static unsigned kinds_of(burin_context *context, const burin_scene *scene,
                         const burin_drawing *drawing, burin_layer layer, uint32_t object) {
    unsigned kinds = 0;
    const burin_path *path;
    for (size_t i = 0; (path = burin_drawing_path(drawing, layer, i)); i++)
        for (size_t k = 0; k + 1 < path->count; k++) {
            line_source source = layer_source(&drawing->layers[layer], path, k);
            vec2 middle = vec2_mix(path->points[k], path->points[k + 1], 0.5);
            kinds |= source.object == object ? 1U << source.kind : 0;
            if (source.kind != LINE_NONE && source.kind != LINE_INTERSECTION &&
                source.kind != LINE_SECTION)
                assert_near(distance_to_source(context, scene, drawing, source, middle), 0, 0.25);
        }
    return kinds;
}

static void check_kinds(burin_context *context, const burin_scene *scene,
                        const burin_drawing *drawing) {
    const unsigned either = 1U << LINE_INTERSECTION;
    unsigned of_box = kinds_of(context, scene, drawing, BURIN_LAYER_VISIBLE, BOX);
    unsigned of_ball = kinds_of(context, scene, drawing, BURIN_LAYER_VISIBLE, BALL);
    assert_int_equal(of_box & ~either, 1U << LINE_SHARP);
    assert_int_equal(of_ball & ~either, 1U << LINE_SILHOUETTE);
    assert_true((of_box | of_ball) & either);
    assert_int_equal(kinds_of(context, scene, drawing, BURIN_LAYER_VISIBLE, PANEL),
                     1U << LINE_BORDER);
    assert_int_equal(kinds_of(context, scene, drawing, BURIN_LAYER_HIDDEN, BOX) & ~either,
                     1U << LINE_SHARP);
    assert_int_equal(kinds_of(context, scene, drawing, BURIN_LAYER_HATCH, 0), 1U << LINE_NONE);
}

static void lines_keep_their_sources_on_paper_and_in_a_plot(void **state) {
    burin_scene *scene = three_objects(*state);
    burin_camera camera = camera_from((vec3){1, 2, 1.5});
    burin_draw_options options = burin_draw_defaults();
    options.exact = options.hidden = true;
    burin_paper paper = burin_paper_defaults();
    burin_drawing *drawing, *plot;
    assert_ok(*state, burin_draw(*state, scene, &camera, NULL, &options, &drawing));
    check_kinds(*state, scene, drawing);
    assert_ok(*state, burin_paper_from_name(*state, "a2", &paper));
    assert_ok(*state, burin_drawing_place(*state, drawing, &paper));
    assert_ok(*state, burin_drawing_plot(*state, drawing, NULL, &plot));
    check_kinds(*state, scene, plot);
    burin_drawing_destroy(plot);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

static void a_sheet_keeps_its_views(void **state) {
    burin_scene *scene = three_objects(*state), *cut;
    burin_section section = burin_section_defaults();
    section.point.z = 0.3;
    burin_draw_options options = outline_options();
    burin_drawing *sheet;
    assert_ok(*state, burin_scene_cut(*state, scene, &section, &cut));
    assert_ok(*state, burin_draw_sheet(*state, cut, NULL, NULL, NULL, &options, &sheet));
    assert_int_equal(sheet->views.count, 4);
    unsigned kinds = kinds_of(*state, cut, sheet, BURIN_LAYER_VISIBLE, BOX);
    assert_true(kinds & 1U << LINE_SHARP && kinds & 1U << LINE_SECTION);
    burin_drawing_destroy(sheet);
    burin_scene_destroy(cut);
    burin_scene_destroy(scene);
}

static void each_layer_has_a_name_and_a_paint_order_of_its_own(void **state) {
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        const layer_traits *traits = layer_traits_of(layer);
        assert_true(traits->name && traits->statistic && traits->pen.number >= 1);
        assert_true(traits->paint_order < BURIN_LAYER_COUNT);
        assert_int_equal(layer_painted_at(traits->paint_order), layer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_keep_their_sources_on_paper_and_in_a_plot),
        cmocka_unit_test(a_sheet_keeps_its_views),
        cmocka_unit_test(each_layer_has_a_name_and_a_paint_order_of_its_own)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
