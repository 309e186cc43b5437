/* The habits of the programs that write Assimp's formats, and of Assimp's versions. */
#include "reading.h"

#include <unistd.h>

#define SAMPLES "/usr/share/assimp/models/"

#define FBX(creator, axes)                                                                         \
    "; FBX 7.4.0\nFBXHeaderExtension: {\nFBXVersion: 7400\nCreator: \"" creator "\"\n}\n"          \
    "GlobalSettings: {\nProperties70: {\n" axes                                                    \
    "P: \"UnitScaleFactor\",\"double\",\"Number\",\"\",100\n}\n}\n"                                \
    "Objects: {\nGeometry: 1,\"Geometry::\",\"Mesh\" {\nVertices: *9 {\na: 0,0,0,1,0,0,0,0,2\n}\n" \
    "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\nLayerElementMaterial: 0 {\n"                          \
    "MappingInformationType: \"AllSame\"\nReferenceInformationType: "                              \
    "\"IndexToDirect\"\nMaterials: *1 {\na: 0\n}\n}\n"                                             \
    "Layer: 0 {\nLayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n}\n"        \
    "Model: 2,\"Model::sail\",\"Mesh\" {\nVersion: 232\n}\nMaterial: 3,\"Material::m\",\"\" "      \
    "{\nShadingModel: \"phong\"\n"                                                                 \
    "Properties70: {\nP: \"DiffuseColor\",\"Color\",\"\",\"A\",0.2,0,1\n}\n}\n}\n"                 \
    "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",3,2\n}\n"
#define SETTING(name, value) "P: \"" #name "\",\"int\",\"Integer\",\"\"," #value "\n"

#define COLLADA(tool) COLLADA_WITH(tool, "")
#define COLLADA_WITH(tool, finish)                                                                 \
    "<COLLADA version='1.4.1'><asset><contributor><authoring_tool>" tool                           \
    "</authoring_tool></contributor></asset>"                                                      \
    "<library_effects><effect id='e'><profile_COMMON><technique><phong>" finish "<diffuse>"        \
    "<color>0.2 0 1 "                                                                              \
    "1</color></diffuse></phong></technique></profile_COMMON></effect></library_effects>"          \
    "<library_materials><material id='m'><instance_effect "                                        \
    "url='#e'/></material></library_materials>"                                                    \
    "<library_geometries><geometry id='g'><mesh><source id='p'>"                                   \
    "<float_array id='a' count='9'>0 0 0 1 0 0 0 0 2</float_array><technique_common>"              \
    "<accessor source='#a' count='3' stride='3'><param name='X'/><param name='Y'/>"                \
    "<param name='Z'/></accessor></technique_common></source><vertices id='v'>"                    \
    "<input semantic='POSITION' source='#p'/></vertices><triangles count='1' material='s'>"        \
    "<input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2</p></triangles></mesh></geometry>"  \
    "</library_geometries><library_visual_scenes><visual_scene id='s'><node><instance_geometry "   \
    "url='#g'>"                                                                                    \
    "<bind_material><technique_common><instance_material symbol='s' "                              \
    "target='#m'/></technique_common></bind_material>"                                             \
    "</instance_geometry></node></visual_scene></library_visual_scenes>"                           \
    "<scene><instance_visual_scene url='#s'/></scene></COLLADA>"

static uint8_t red_of(const char *path, const char *text) {
    return mesh_of(expect_text(path, text, 1, 1, NULL), 0)->materials->color.r;
}

static void blender_s_colours_are_linear(void **state) {
    const char *obj = "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 0 2\nf 1 2 3\n";
    assert_int_equal(red_of("a.fbx", FBX("Blender (stable FBX IO) - 4.2", "")), 124);
    assert_int_equal(red_of("a.fbx", FBX("FBX SDK", "")), 51);
    assert_int_equal(red_of("a.dae", COLLADA("Blender 2.93.0")), 124);
    assert_int_equal(red_of("a.dae", COLLADA("SketchUp")), 51);
    file_put("a.mtl", "# Blender MTL File: 'None'\nnewmtl m\nKd 0.2 0 1\n");
    assert_int_equal(red_of("a.obj", obj), 124);
    file_put("a.mtl", "# Blender3D MTL File: old.blend\nnewmtl m\nKd 0.2 0 1\n");
    assert_int_equal(red_of("a.obj", obj), 51);
}

#define FINISH(emission)                                                                           \
    "<emission>" emission "</emission><specular><color>1 1 1 1</color></specular>"                 \
    "<shininess><float>30</float></shininess>"

static void materials_have_a_finish(void **state) {
    const burin_material *material =
        mesh_of(
            expect_text("a.dae", COLLADA_WITH("", FINISH("<color>1 0.2 0 1</color>")), 1, 1, NULL),
            0)
            ->materials;
    assert_color(material->emission, 255, 51, 0, 255);
    assert_true(material->roughness == 0.5 && material->metalness == 0);
    material = mesh_of(expect_text("a.fbx", FBX("", ""), 1, 1, NULL), 0)->materials;
    assert_color(material->emission, 0, 0, 0, 255);
    assert_true(material->roughness > 0.4 && material->metalness == 0);
}

static void fbx_keeps_its_own_coordinates(void **state) {
    const outcome *result = expect_text(
        "a.fbx", FBX("", SETTING(UpAxis, 2) SETTING(FrontAxis, 1) SETTING(FrontAxisSign, -1)), 1, 1,
        NULL);
    assert_bounds(result, (vec3){0, 0, 0}, (vec3){1, 0, 2});
    assert_int_equal(burin_scene_up_axis(result->scene), BURIN_UP_Z);
    assert_near(burin_scene_unit(result->scene), 1000, 0);
    expect_text("a.fbx", FBX("", SETTING(UpAxisSign, -1)), 1, 1, "neither +Y nor +Z");
}

static void newer_blend_files_get_advice(void **state) {
    file_put("a.blend", "BLENDER-v402REND and all the rest");
    expect_refusal("a.blend", NULL, BURIN_ERROR_UNSUPPORTED, "Blender 4.2, whose meshes");
    file_put("a.blend", "BLENDER-v306REND and all the rest");
    expect_refusal("a.blend", NULL, BURIN_ERROR_UNSUPPORTED, "Blender 3.6");
    file_put("nameless", "BLENDER17-01v0500REND and all the rest");
    expect_refusal("nameless", NULL, BURIN_ERROR_UNSUPPORTED, "Blender 5.0");
    file_put("a.blend", "\x28\xb5\x2f\xfd and all the rest");
    expect_refusal("a.blend", NULL, BURIN_ERROR_UNSUPPORTED, "export it from Blender as glTF");
}

static void older_blend_files_are_flat_and_say_what_is_lost(void **state) {
    if (access(SAMPLES, R_OK) != 0)
        skip();
    assert_null(
        mesh_of(expect_model(SAMPLES "BLEND/BlenderDefault_271.blend", 12, 24, NULL), 0)->normals);
    assert_shell("zcat " SAMPLES "BLEND/MirroredCube_252.blend | "
                 "LC_ALL=C sed s/MirrorModifierData/ShrinkModifierData/ >a.blend");
    assert_non_null(strstr(read_path("a.blend", NULL)->messages, "modifiers such as Shrink"));
}

static void other_files_are_not_blamed_on_blender(void **state) {
    file_put("nameless", "#VRML V1.0 ascii\nSeparator { Cube { } }\n");
    expect_refusal("nameless", NULL, BURIN_ERROR_UNSUPPORTED, "this is VRML");
    file_put("notes.abc", "Some words that are no model at all.\n");
    expect_refusal("notes.abc", NULL, BURIN_ERROR_UNSUPPORTED, "no kind of model");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(blender_s_colours_are_linear),
        scratch_test(materials_have_a_finish),
        scratch_test(fbx_keeps_its_own_coordinates),
        scratch_test(newer_blend_files_get_advice),
        scratch_test(older_blend_files_are_flat_and_say_what_is_lost),
        scratch_test(other_files_are_not_blamed_on_blender),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
