/* IFC with no IfcConvert, and with scripts that stand in for it. */
#include "hut.h"
#include "reading.h"
#include "scene/scene.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char usual_path[4 * PATH_MAX];

static void set_folder(const char *variable, const char *name) {
    char path[PATH_MAX];
    assert_true(realpath(name, path) && setenv(variable, path, true) == 0);
}

/* Leaves nothing else on the PATH. With no script there is no converter. */
static void use_converter(const char *script) {
    assert_shell("mkdir bin tmp");
    hut_put("a.ifc", "IFC2X3", 10);
    if (script) {
        file_put("script", script);
        assert_shell("(echo '#!/bin/sh' && cat script) >bin/IfcConvert && chmod +x bin/IfcConvert");
    }
    set_folder("TMPDIR", "tmp");
    set_folder("PATH", "bin");
}

static int teardown(void **state) {
    return setenv("PATH", usual_path, true) | unsetenv("TMPDIR") | scratch_teardown(state);
}

static void without_it_the_advice_is_to_install_it(void **state) {
    use_converter(NULL);
    const outcome *result = read_path("a.ifc", NULL);
    require(result->status == BURIN_OK && strstr(result->messages, "may be incomplete") &&
                strstr(result->messages, "IfcConvert"),
            "%s", result->messages);
    hut_put("a.ifc", "IFC4X3_ADD2", 10);
    expect_refusal("a.ifc", NULL, BURIN_ERROR_UNSUPPORTED,
                   "\"IFC4X3_ADD2\", install IfcOpenShell's");
    expect_damage("a.ifc", "ISO-10303-21;HEADER;FILE_SCHEMA(('IFC4'));", "cut short");
}

static void storeys_stand_on_their_placements(void **state) {
    use_converter(NULL);
    const burin_scene *scene = read_path("a.ifc", NULL)->scene;
    assert_int_equal(burin_scene_storey_count(scene), 2);
    assert_string_equal(burin_scene_storey(scene, 0)->name, "Café");
    assert_string_equal(burin_scene_storey(scene, 1)->name, "Ann's; Étage");
    assert_near(burin_scene_storey(scene, 1)->elevation, 1100, 0);
    burin_scene *both;
    assert_ok(*state, burin_scene_create(*state, &both));
    assert_ok(*state, burin_scene_append(*state, both, scene));
    burin_scene_set_unit(both, 1000);
    assert_ok(*state, burin_scene_append(*state, both, scene));
    assert_near(burin_scene_storey(both, 3)->elevation, 1.1, 1e-6);
    assert_null(burin_scene_storey(both, 4));
    burin_scene_destroy(both);
}

static void its_shapes_are_named_and_its_files_removed(void **state) {
    use_converter("printf 'g id-58\\n" TRIANGLE_OBJ "' >model.obj; echo >model.mtl");
    const outcome *result =
        expect_model("a.ifc", 1, 0.5e6, "such as IfcWallStandardCase_Southwall_");
    assert_string_equal(name_of(result, 0), "IfcWindow_Unnamed_000000000000000000000x");
    assert_string_equal(result->scene->instances.items[0].alias, "IfcMappedItem");
    expect_clean_failures("a.ifc");
    assert_int_equal(rmdir("tmp"), 0);
    expect_refusal("a.ifc", NULL, BURIN_ERROR_IO, "cannot make a temporary folder");
}

static void a_hang_is_stopped(void **state) {
    use_converter("while :; do :; done");
    burin_read_options options = burin_read_defaults();
    options.max_import_seconds = 0.02;
    expect_refusal("a.ifc", &options, BURIN_ERROR_LIMIT, "--max-import-seconds");
    assert_int_equal(rmdir("tmp"), 0);
}

/* The script kills the process that is reading. */
static void a_killed_reader_leaves_no_files(void **state) {
    use_converter("echo >model.obj; kill -9 $PPID");
    pid_t reading = fork();
    if (reading == 0)
        _exit((int)read_path("a.ifc", NULL)->status);
    int ending;
    assert_true(waitpid(reading, &ending, 0) == reading && WIFSIGNALED(ending));
    for (int tries = 0; rmdir("tmp") != 0; tries++)
        assert_true(tries < 6000 && usleep(10000) == 0);
}

#define ifc_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, teardown)

int main(void) {
    const char *path = getenv("PATH");
    (void)snprintf(usual_path, sizeof usual_path, "%s", path ? path : "");
    const struct CMUnitTest tests[] = {
        ifc_test(without_it_the_advice_is_to_install_it),
        ifc_test(storeys_stand_on_their_placements),
        ifc_test(its_shapes_are_named_and_its_files_removed),
        ifc_test(a_hang_is_stopped),
        ifc_test(a_killed_reader_leaves_no_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
