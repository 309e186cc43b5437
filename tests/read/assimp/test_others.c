/* Assimp's other formats, mostly on the samples in Debian's assimp-testmodels. */
#include "reading.h"

#include <stdio.h>
#include <unistd.h>

#define SAMPLES "/usr/share/assimp/models/"

#define COLLADA(nodes)                                                                             \
    "<COLLADA version='1.4.1'><asset><unit meter='0.0254'/><up_axis>Z_UP</up_axis></asset>"        \
    "<library_effects><effect id='e'><profile_COMMON><technique><lambert><diffuse>"                \
    "<color>  1 0 0 1</color></diffuse></lambert></technique></profile_COMMON></effect>"           \
    "</library_effects><library_geometries><geometry id='g'><mesh><source id='p'>"                 \
    "<float_array id='a' count='9'>0 0 0 1 0 0 0 0 2</float_array><technique_common>"              \
    "<accessor source='#a' count='3' stride='3'><param name='X'/><param name='Y'/>"                \
    "<param name='Z'/></accessor></technique_common></source><vertices id='v'>"                    \
    "<input semantic='POSITION' source='#p'/></vertices><triangles count='1'>"                     \
    "<input semantic='VERTEX' source='#v' offset='0'/><p> 0 1 2 "                                  \
    "</p></triangles></mesh></geometry>"                                                           \
    "</library_geometries><library_visual_scenes><visual_scene id='s'>"                            \
    "<node id='n' name='wall'><translate>0 3 0</translate><instance_geometry url='#g'/>" nodes     \
    "</node></visual_scene></library_visual_scenes>"                                               \
    "<scene><instance_visual_scene url='#s'/></scene></COLLADA>"

static burin_read_options isolated(void) {
    burin_read_options options = burin_read_defaults();
    options.isolate = true;
    return options;
}

static void collada_keeps_its_own_coordinates(void **state) {
    file_put("a.dae", COLLADA(""));
    assert_shell("iconv -t UTF-16 a.dae >wide");
    const outcome *result = expect_model("wide", 1, 1, NULL);
    assert_true(vec3_equal(result->info.high, (vec3){1, 3, 2}));
    assert_int_equal(burin_scene_up_axis(result->scene), BURIN_UP_Z);
    assert_near(burin_scene_unit(result->scene), 25.4, 0);
    assert_string_equal(name_of(result, 0), "wall");
    expect_clean_failures("a.dae");
}

/* Assimp follows a node that instances itself until its stack runs out. */
static void a_crash_in_assimp_is_an_error(void **state) {
    file_put("a.dae", COLLADA("<instance_node url='#n'/>"));
    burin_read_options options = isolated();
    expect_refusal("a.dae", &options, BURIN_ERROR_FORMAT, "Assimp");
}

static void a_slow_import_is_stopped(void **state) {
    if (access(SAMPLES, R_OK) != 0)
        skip();
    burin_read_options options = isolated();
    options.max_import_seconds = 0.001;
    expect_refusal(SAMPLES "IFC/AC14-FZK-Haus.ifc", &options, BURIN_ERROR_LIMIT,
                   "--max-import-seconds");
}

static void samples_are_read_whole_and_refused_when_cut(void **state) {
    static const struct {
        const char *path;
        uint64_t triangles;
    } samples[] = {{"3DS/fels.3ds", 768},
                   {"Collada/duck.dae", 4212},
                   {"FBX/spider.fbx", 1368},
                   {"FBX/cubes_with_names.fbx", 420},
                   {"glTF/BoxTextured-glTF-Embedded/BoxTextured.gltf", 12}};
    if (access(SAMPLES, R_OK) != 0)
        skip();
    burin_read_options options = isolated();
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        char cut[16];
        (void)snprintf(cut, sizeof cut, "cut%s", strrchr(samples[i].path, '.'));
        assert_shell("cp " SAMPLES
                     "%s nameless && head -c $(($(wc -c <nameless) * 3 / 4)) nameless >%s",
                     samples[i].path, cut);
        assert_int_equal(read_path("nameless", &options)->info.triangles, samples[i].triangles);
        expect_refusal(cut, &options, BURIN_ERROR_FORMAT, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(collada_keeps_its_own_coordinates),
        scratch_test(a_crash_in_assimp_is_an_error),
        scratch_test(a_slow_import_is_stopped),
        scratch_test(samples_are_read_whole_and_refused_when_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
