#include "command.h"

static double info_number(const char *words, const char *path) {
    assert_shell("burin info --json %s > info.json", words);
    json_t *info = json_from("info.json");
    double number = json_number_at(info, path);
    json_decref(info);
    return number;
}

static void info_measures_a_model(void **state) {
    assert_near(info_number("ledge.obj", "triangles"), 24, 0);
    assert_near(info_number("ledge.obj", "area"), 48 + 7, 1e-9);
    assert_near(info_number("ledge.obj", "bounds/0/1"), -1, 0);
    assert_near(info_number("ledge.obj", "bounds/1/2"), 2, 0);
    assert_near(info_number("ledge.obj", "textures"), 0, 0);
    assert_near(info_number("ledge.obj --units in", "unit_mm"), 25.4, 0);
    assert_file_has("info.json", "\"names\": [\"wall\", \"ledge\"]");
    assert_shell("burin info ledge.obj | grep -q '^size  *4 x 2 x 4$'");
}

static void several_models_and_standard_input_make_one_scene(void **state) {
    assert_near(info_number("ledge.obj - < cube.obj", "triangles"), 36, 0);
    assert_true(same_output("cube.obj --format svg", "--format svg - < cube.obj"));
}

static void objects_are_picked_by_name(void **state) {
    assert_near(info_number("ledge.obj --omit wall", "area"), 7, 1e-9);
    assert_near(info_number("ledge.obj cube.obj --only 'W*,cub?'", "area"), 48 + 6, 1e-9);
    assert_near(info_number("ledge.obj cube.obj --only '*e' --omit ledge", "area"), 6, 1e-9);
}

static void names_stay_text(void **state) {
    file_put("odd.obj", "o \"caf\xe9\"\033[2J\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_near(info_number("odd.obj", "triangles"), 1, 0);
    assert_shell(
        "burin info odd.obj > said && grep -aq caf said && ! grep -aq \"$(printf '\\033')\" said");
}

static void warnings_can_be_silenced(void **state) {
    file_put("lines.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nl 1 2\n");
    assert_refused(0, "draw lines.obj -o out.svg", "warning: lines.obj");
    assert_shell("burin draw lines.obj -o out.svg -q 2> said && test ! -s said");
}

static void the_examples_are_closed_solids(void **state) {
    assert_near(info_number("\"$EXAMPLES\"/villa.obj", "border_edges"), 0, 0);
    assert_near(info_number("\"$EXAMPLES\"/bearing.obj", "border_edges"), 0, 0);
    assert_near(info_number("\"$EXAMPLES\"/bearing.obj", "bounds/1/0"), 62, 1e-6);
}

static void the_cube_example_draws(void **state) {
    assert_shell("\"$EXAMPLES\"/cube | grep -q '^[1-9][0-9]* hatch lines.* red [1-9]'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        command_test(info_measures_a_model),
        command_test(several_models_and_standard_input_make_one_scene),
        command_test(objects_are_picked_by_name),
        command_test(names_stay_text),
        command_test(warnings_can_be_silenced),
        command_test(the_examples_are_closed_solids),
        command_test(the_cube_example_draws)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
