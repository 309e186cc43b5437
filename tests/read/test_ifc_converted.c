/* IFC through the real IfcConvert. */
#include "hut.h"
#include "reading.h"

#include <stdio.h>

enum { SKIPPED = 77 };

static void openings_are_cut_at_map_coordinates(void **state) {
    const char *schemas[] = {"IFC2X3", "IFC4"};
    for (size_t i = 0; i < 2; i++) {
        hut_put("a.ifc", schemas[i], 10);
        const outcome *result = expect_model("a.ifc", 32 + 12, 25.6e6 + 2.04e6, NULL);
        assert_near(result->info.low.x, 499998000.5, 1e-4);
        assert_near(result->info.high.y, 5400000100.25, 1e-4);
        assert_near(result->info.high.z, 3100, 1e-4);
        assert_near(burin_scene_unit(result->scene), 1, 0);
        assert_int_equal(burin_scene_up_axis(result->scene), BURIN_UP_Z);
    }
}

static void elements_have_names_and_glass_is_clear(void **state) {
    hut_put("a.ifc", "IFC4", 10);
    ZIP_PUT("a.ifczip", "-a b.ifc", "@a.ifc");
    const outcome *result = read_path("a.ifczip", NULL);
    size_t pane = mesh_of(result, 0)->triangle_count != 12;
    assert_string_equal(name_of(result, pane), "IfcWindow_Unnamed_000000000000000000000x");
    assert_string_equal(name_of(result, !pane),
                        "IfcWallStandardCase_Southwall_000000000000000000000w");
    assert_color(mesh_of(result, pane)->materials->color, 0, 0, 255, 51);
    assert_int_equal(burin_scene_storey_count(result->scene), 2);
}

static void what_it_cannot_make_is_said(void **state) {
    hut_put("a.ifc", "IFC4", 0);
    expect_model("a.ifc", 32, 25.6e6,
                 "left out 1 elements that IfcConvert made no shape of, such as IfcWindow");
    hut_put("a.ifc", "IFC9", 10);
    expect_refusal("a.ifc", NULL, BURIN_ERROR_FORMAT, "IFC9");
}

static void it_is_held_to_the_limits(void **state) {
    hut_put("a.ifc", "IFC4", 10);
    burin_read_options options = burin_read_defaults();
    options.max_unpacked_bytes = 500;
    expect_refusal("a.ifc", &options, BURIN_ERROR_LIMIT, "--max-unpacked-bytes");
    options = burin_read_defaults();
    options.max_triangles = 40;
    expect_refusal("a.ifc", &options, BURIN_ERROR_LIMIT, "--max-triangles");
}

int main(void) {
    if (shell("command -v IfcConvert >/dev/null") != 0) {
        puts("IfcConvert is not on the PATH");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        scratch_test(openings_are_cut_at_map_coordinates),
        scratch_test(elements_have_names_and_glass_is_clear),
        scratch_test(what_it_cannot_make_is_said),
        scratch_test(it_is_held_to_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
