#include "reading.h"

#include <stdio.h>
#include <zip.h>

#define OBJECT(attributes, triangle)                                                               \
    "<object " attributes                                                                          \
    "><mesh><vertices><vertex x='0' y='0' z='0'/><vertex x='1' y='0' z='0'/>"                      \
    "<vertex x='0' y='1' z='0'/></vertices><triangles><triangle v1='0' v2='1' " triangle "/>"      \
    "</triangles></mesh></object>"
#define PLAIN OBJECT("id='1'", "v3='2'")
#define MODEL(attributes, resources, items)                                                        \
    "<model " attributes "><resources>" resources "</resources>\n<build>" items "</build></model>"
#define ITEM "<item objectid='1'/>"

static void add_text(zip_t *zip, const char *name, const char *text) {
    assert_true(zip_file_add(zip, name, zip_source_buffer(zip, text, strlen(text), 0), 0) >= 0);
}

/* Writes a.3mf, with an image and, if not NULL, a second model part. */
static void package_put(const char *root, const char *other) {
    png_put("image.png", (burin_color){1, 2, 3, 255}, (burin_color){0});
    zip_t *zip = zip_open("a.3mf", ZIP_CREATE | ZIP_TRUNCATE, NULL);
    add_text(zip, "_rels/.rels",
             "<Relationships><Relationship Target='/x.png' Type='a/thumbnail'/>"
             "<Relationship Target='/3D/main.model' Type='a/3dmodel'/></Relationships>");
    add_text(zip, "3D/main.model", root);
    if (other)
        add_text(zip, "3D/Objects/a part.model", other);
    assert_true(zip_file_add(zip, "image.png", zip_source_file(zip, "image.png", 0, 0), 0) >= 0);
    assert_int_equal(zip_close(zip), 0);
}

static void components_reach_into_other_parts(void **state) {
    package_put(MODEL("unit='inch'",
                      "<object id='1' name='holder'><components>"
                      "<component p:path='/3d/objects/a%20part.model' objectid='1' "
                      "transform='0 1 0 -1 0 0 0 0 1 5 0 0'/>"
                      "<component p:path='/3D/Objects/a part.model' objectid='2'/>"
                      "</components></object>",
                      "<item objectid='1' transform='2 0 0 0 2 0 0 0 2 0 0 7'/>"),
                MODEL("", PLAIN OBJECT("id='2' type='other'", "v3='2'"), ""));
    const outcome *result = expect_model("a.3mf", 1, 2, "left out 1 slicer modifiers");
    assert_true(vec3_equal(result->info.low, (vec3){8, 0, 7}));
    assert_true(vec3_equal(result->info.high, (vec3){10, 2, 7}));
    assert_near(burin_scene_unit(result->scene), 25.4, 0);
    assert_string_equal(name_of(result, 0), "holder");
    assert_true(!mesh_of(result, 0)->colors && !mesh_of(result, 0)->material_count);
    expect_clean_failures("a.3mf");
}

static void prusa_s_modifiers_are_ranges_of_triangles(void **state) {
    const char *model =
        MODEL("",
              OBJECT("id='1'", "v3='2'/><triangle v1='0' v2='1' v3='2'/><triangle v1='0' v2='1' "
                               "v3='2'/><triangle v1='0' v2='1' v3='2'") OBJECT("id='2'", "v3='2'"),
              ITEM "<item objectid='2'/>");
    ZIP_PUT("a.3mf", "3D/3dmodel.model", model, "Metadata/Slic3r_PE_model.config",
            "<config><object id='1'><volume firstid='3' lastid='3'><metadata key='modifier' "
            "value='1'/></volume>"
            "<volume firstid='0' lastid='1'><metadata key='volume_type' "
            "value='NegativeVolume'/></volume>"
            "<volume firstid='2' lastid='2'><metadata key='volume_type' "
            "value='ModelPart'/></volume></object></config>");
    expect_model("a.3mf", 2, 1, "left out 2 slicer modifiers");
    expect_clean_failures("a.3mf");
    ZIP_PUT("a.3mf", "3D/3dmodel.model", model, "Metadata/Slic3r_PE_model.config", "<config");
    expect_model("a.3mf", 5, 2.5, "may be drawn as solid");
}

static void bambu_s_and_orca_s_are_components(void **state) {
    ZIP_PUT("nameless", "3D/3dmodel.model",
            MODEL("",
                  OBJECT("id='2'", "v3='2'") OBJECT(
                      "id='3'", "v3='2'") "<object id='1'><components><component objectid='2'/>"
                                          "<component objectid='3' transform='9 0 0 0 9 0 0 0 9 0 "
                                          "0 0'/></components></object>",
                  ITEM),
            "Metadata/model_settings.config",
            "<config><object id='1'><part id='2' subtype='normal_part'/><part id='3' "
            "subtype='negative_part'/></object></config>");
    expect_model("nameless", 1, 0.5, "left out 1 slicer modifiers");
}

static void triangles_take_colours_and_textures(void **state) {
    package_put(MODEL("",
                      "<basematerials id='7'><base displaycolor='#102030'/></basematerials>"
                      "<m:colorgroup id='8'><m:color color='#FF000080'/><m:color color='#0000ff'/>"
                      "</m:colorgroup><m:texture2d id='9' path='/image.png' tilestyleu='mirror'/>"
                      "<m:texture2dgroup id='10' texid='9'><m:tex2coord u='0.5' "
                      "v='1'/></m:texture2dgroup>" OBJECT("id='1' pid='7' pindex='0'", "v3='2'")
                          OBJECT("id='2' pid='7' pindex='0'", "v3='2' pid='8' p1='0' p2='1'")
                              OBJECT("id='3'", "v3='2' pid='10' p1='0'"),
                      ITEM "<item objectid='2'/><item objectid='3'/>"),
                NULL);
    const outcome *result = expect_model("a.3mf", 3, 1.5, NULL);
    assert_color(mesh_of(result, 0)->colors[2], 16, 32, 48, 255);
    assert_color(mesh_of(result, 1)->colors[1], 0, 0, 255, 255);
    assert_color(mesh_of(result, 1)->colors[2], 255, 0, 0, 255);
    const burin_mesh *textured = mesh_of(result, 2);
    assert_color(textured->materials[0].texture->pixels[0], 1, 2, 3, 255);
    assert_int_equal(textured->materials[0].wrap_u, BURIN_WRAP_MIRROR);
    assert_near(textured->uvs[2][0], 0.5, 0);
    expect_clean_failures("a.3mf");
}

static void what_is_not_honoured_is_named(void **state) {
    package_put(MODEL("xmlns:b='a/beamlattice/1' requiredextensions='b'", PLAIN, ITEM), NULL);
    expect_model("a.3mf", 1, 0.5, "a/beamlattice/1 is not honoured");
    package_put(MODEL("", OBJECT("id='1' pid='5'", "v3='2'"), ITEM), NULL);
    expect_model("a.3mf", 1, 0.5, "colours that the file does not have");
}

static void damage_is_told_by_part_and_line(void **state) {
    const char *cases[][2] = {
        {MODEL("", OBJECT("id='1'", "v3='3'"), ITEM), "3D/main.model:1: a triangle names vertex 3"},
        {MODEL("", PLAIN, "<item objectid='1' transform='1 0'/>"), "main.model:2: a transform"},
        {MODEL("", PLAIN, "<item objectid='2'/>"), "object 2 is used but not defined"},
        {MODEL("", PLAIN PLAIN, ITEM), "two resources have id 1"},
        {MODEL("", "<object id='1'><component objectid='1'/></object>", ITEM), "contains itself"},
        {MODEL("", PLAIN, ""), "no triangles"},
        {"<model><resources>" PLAIN, "damaged XML"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        package_put(cases[i][0], NULL);
        expect_refusal("a.3mf", NULL, BURIN_ERROR_FORMAT, cases[i][1]);
    }
    assert_shell("head -c 400 a.3mf >cut.3mf");
    expect_refusal("cut.3mf", NULL, BURIN_ERROR_FORMAT, "not a whole zip archive");
}

static void limits_hold_before_instances_are_made(void **state) {
    char text[8192] = "<model>" PLAIN, *end = strchr(text, 0);
    for (int id = 2; id <= 50; id++)
        end += sprintf(
            end, "<object id='%d'><component objectid='%d'/><component objectid='%d'/></object>",
            id, id - 1, id - 1);
    (void)sprintf(end, "<item objectid='50'/></model>");
    package_put(text, NULL);
    burin_read_options options = burin_read_defaults();
    expect_refusal("a.3mf", &options, BURIN_ERROR_LIMIT, "--max-triangles");
    options.max_node_depth = 49;
    expect_refusal("a.3mf", &options, BURIN_ERROR_LIMIT, "--max-node-depth");
    options.max_unpacked_bytes = 1000;
    expect_refusal("a.3mf", &options, BURIN_ERROR_LIMIT, "--max-unpacked-bytes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(components_reach_into_other_parts),
        scratch_test(prusa_s_modifiers_are_ranges_of_triangles),
        scratch_test(bambu_s_and_orca_s_are_components),
        scratch_test(triangles_take_colours_and_textures),
        scratch_test(what_is_not_honoured_is_named),
        scratch_test(damage_is_told_by_part_and_line),
        scratch_test(limits_hold_before_instances_are_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
