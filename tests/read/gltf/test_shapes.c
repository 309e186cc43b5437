/* Modes, sparse accessors, morph targets, skins, and the names and parts of objects. */
#include "job/selection.h"
#include "scene/scene.h"
#include "writing.h"

#include <stdio.h>

#define SQUARE "{'attributes':{'POSITION':0},'mode':5}"
#define SKINNED "{'attributes':{'POSITION':0,'JOINTS_0':4,'WEIGHTS_0':5},'mode':5}"

/* Accessors: 0, a unit square as a strip; 1, indices round it; 2, the square with its last corner
 * replaced by (0, 0, 4); 3, zeros with the same; 4 and 5, joints and weights; 6, two matrices. */
static void shapes_put(const char *members) {
    const struct {
        float points[12], replacement[3], inverses[32];
        uint8_t indices[4], joints[16], weights[16];
    } data = {{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0},
              {0, 0, 4},
              {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
               1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1},
              {0, 1, 3, 2},
              {0, 9, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0},
              {255, 0, 0, 0, 0, 0, 0, 0, 100, 100, 0, 0, 255, 0, 0, 0}};
    bytes_put("a.bin", &data, sizeof data);
    const char *sparse = "'componentType':5126,'count':4,'type':'VEC3','sparse':{'count':1,"
                         "'indices':{'bufferView':0,'byteOffset':190,'componentType':5121},"
                         "'values':{'bufferView':0,'byteOffset':48}}";
    gltf_put_members(
        "%s,'buffers':[{'uri':'a.bin'}],'bufferViews':[{'buffer':0,'byteLength':224}],"
        "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':188,'componentType':5121,'count':4,'type':'SCALAR'},"
        "{'bufferView':0,%s},{%s},"
        "{'bufferView':0,'byteOffset':192,'componentType':5121,'count':4,'type':'VEC4'},"
        "{'bufferView':0,'byteOffset':208,'componentType':5121,'count':4,'type':'VEC4',"
        "'normalized':true},"
        "{'bufferView':0,'byteOffset':60,'componentType':5126,'count':2,'type':'MAT4'}]",
        members, sparse, sparse);
}

static void assert_faces_up(const burin_mesh *mesh) {
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        assert_true(mesh_triangle_normal(mesh, triangle).z > 0);
}

static void strips_and_fans_keep_their_winding(void **state) {
    shapes_put("'nodes':[{'mesh':0}],'meshes':[{'primitives':[" SQUARE ","
               "{'attributes':{'POSITION':0},'mode':1},{'attributes':{}},"
               "{'attributes':{'POSITION':0},'indices':1,'mode':6}]}]");
    const outcome *result = expect_model("a.gltf", 4, 2, "skipped 2 lines");
    assert_faces_up(mesh_of(result, 0));
    assert_faces_up(mesh_of(result, 1));
}

static void a_sparse_accessor_replaces_elements(void **state) {
    shapes_put("'meshes':[{'primitives':[{'attributes':{'POSITION':2},'mode':5}]}]");
    assert_near(expect_model("a.gltf", 2, 0.5 + sqrt(33) / 2, NULL)->info.high.z, 4, 0);
    expect_clean_failures("a.gltf");
    assert_shell("sed -i 's/:190/:193/' a.gltf");
    expect_refusal("a.gltf", NULL, BURIN_ERROR_FORMAT, "accessor 2 has a sparse index past");
}

static void a_node_s_weights_come_before_its_mesh_s(void **state) {
    shapes_put("'nodes':[{'mesh':0},{'mesh':0},{'mesh':0,'weights':[0,0.25]}],"
               "'meshes':[{'weights':[0,0.5],'primitives':[{'attributes':{'POSITION':0},'mode':5,"
               "'targets':[{'POSITION':0},{'POSITION':3}]}]}]");
    const outcome *result = read_path("a.gltf", NULL);
    assert_true(vec3_equal(mesh_of(result, 0)->bounds.high, (vec3){1, 1, 2}));
    assert_ptr_equal(mesh_of(result, 0), mesh_of(result, 1));
    assert_true(vec3_equal(mesh_of(result, 2)->bounds.high, (vec3){1, 1, 1}));
    expect_clean_failures("a.gltf");
}

static void weights_that_are_text_are_ignored_with_a_warning(void **state) {
    shapes_put("'nodes':[{'mesh':0,'weights':['0.25']}],"
               "'meshes':[{'weights':[0.5],'primitives':[{'attributes':{'POSITION':0},'mode':5,"
               "'targets':[{'POSITION':3}]}]}]");
    const outcome *result =
        expect_model("a.gltf", 2, 2, "a.gltf: ignored \"weights\", which is not a list of numbers");
    assert_true(vec3_equal(result->info.high, (vec3){1, 1, 2}));
}

/* The second joint is bound at y = 1 and stands at y = 3. One corner follows it, and one half so.
 */
static void joints_alone_place_a_skin(void **state) {
    shapes_put(
        "'nodes':[{'mesh':0,'skin':0,'scale':[9,9,9]},{'translation':[0,0,5],'children':[2]},"
        "{'translation':[0,3,0]}],'skins':[{'joints':[1,2],'inverseBindMatrices':6}],"
        "'meshes':[{'primitives':[" SKINNED "]}]");
    const outcome *result = expect_model("a.gltf", 2, 2.5, NULL);
    assert_true(vec3_equal(result->info.low, (vec3){0, 0, 5}));
    assert_true(vec3_equal(result->info.high, (vec3){1, 3, 5}));
    expect_clean_failures("a.gltf");
    assert_shell("sed -i 's/.translation.:.0,0,5./\"scale\":[-1,1,1]/' a.gltf");
    assert_faces_up(mesh_of(expect_model("a.gltf", 2, 2.5, NULL), 0));
    assert_shell("sed -i 's/.joints.:.1,2./\"joints\":[1]/' a.gltf");
    expect_refusal("a.gltf", NULL, BURIN_ERROR_FORMAT, "names joint 1 of a skin's 1");
}

/* A character for each object: x if `names` select it. */
static void assert_selects(burin_context *context, const burin_scene *scene, const char *names,
                           const char *wanted) {
    burin_scene *selected;
    assert_ok(context, selection_make(context, &(settings){.only = names}, scene, &selected));
    for (size_t i = 0; wanted[i]; i++)
        require(burin_scene_object(selected, i)->visible == (wanted[i] == 'x'), "%s: %zu", names,
                i);
    assert_int_equal(burin_scene_object(selected, 1)->part, 0);
    burin_scene_destroy(selected);
}

static void a_node_is_one_part_with_its_own_or_its_mesh_s_name(void **state) {
    shapes_put("'nodes':[{'mesh':0},{'mesh':1,'name':'Rod'},{'mesh':2},{'mesh':1}],"
               "'meshes':[{'name':'Piston','primitives':[" SQUARE "," SQUARE "]},"
               "{'name':'Rod','primitives':[" SQUARE "]},{'primitives':[" SQUARE "]}]");
    const outcome *result = expect_model("a.gltf", 10, 5, NULL);
    const char *const names[] = {"Piston", "Piston", "Rod", "nodes[2]", "Rod"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(name_of(result, i), names[i]);
        assert_int_equal(burin_scene_object(result->scene, i)->part, i == 1 ? 0 : i);
    }
    assert_selects(*state, result->scene, "piston", "xx...");
    assert_selects(*state, result->scene, "nodes[0]", "xx...");
    assert_selects(*state, result->scene, "nodes*", "xx.xx");
    assert_selects(*state, result->scene, "Rod", "..x..");
    assert_selects(*state, result->scene, "Rod*", "..x.x");
    assert_true(scene_are_one_thing(result->scene, 0, 1));
    assert_false(scene_are_one_thing(result->scene, 2, 4));
}

static void nodes_that_are_hidden_or_nowhere_are_left_out(void **state) {
    shapes_put("'nodes':[{'mesh':0},{'mesh':0,'translation':[NaN,0,0]},{'mesh':0},"
               "{'children':[2],'extensions':{'KHR_node_visibility':{'visible':false}}}],"
               "'meshes':[{'primitives':[" SQUARE "]}]");
    expect_model("a.gltf", 2, 1, "left out 1 nodes");
    shapes_put("'nodes':[{'mesh':0},{'mesh':0,'scale':'2 2 2'},{'mesh':0,'matrix':1}],"
               "'meshes':[{'primitives':[" SQUARE "]}]");
    expect_model("a.gltf", 2, 1, "left out 2 nodes");
}

static void odd_numbers_and_latin_1_are_harmless(void **state) {
    shapes_put("'nodes':[{'mesh':0.0,'name':'caf\xe9 NaN \\'','matrix':null,'extras':"
               "[NaN,-Infinity,1e999,123456789012345678901]}],"
               "'meshes':[{'primitives':[{'attributes':{'POSITION':0e0},'mode':5.0}]}]");
    assert_string_equal(name_of(expect_model("a.gltf", 2, 1, NULL), 0), "caf\xc3\xa9 NaN \"");
}

/* `length` is what the header says of the JSON, which is 1001 bytes and then `padding`. */
static void glb_put(uint32_t length, int padding, bool has_other_chunk) {
    bytes_put("head", (uint32_t[]){0x46546C67, 2, 0, length, 0x4E4F534A}, 20);
    bytes_put("between", (uint32_t[]){4, 0x41525458, 0, 224, 0x4E4942}, 20);
    assert_shell("{ cat head; printf '%%-%ds' \"$(sed 's/.uri.:.a.bin.//' a.gltf)\"; "
                 "tail -c %d between; cat a.bin; echo trailing; } >a.glb",
                 1001 + padding, has_other_chunk ? 20 : 8);
}

static void chunks_need_no_padding(void **state) {
    shapes_put("'meshes':[{'primitives':[" SQUARE "]}]");
    for (int i = 0; i < 4; i++) {
        glb_put(i < 2 ? 1001 : 1004, i == 0 ? 0 : 3, i == 3);
        expect_model("a.glb", 2, 1, NULL);
    }
    assert_shell("truncate -s -50 a.glb");
    expect_refusal("a.glb", NULL, BURIN_ERROR_FORMAT, "cut short");
}

static void data_that_the_file_does_not_back_is_limited(void **state) {
    gltf_put_members("'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1}]}],"
                     "'accessors':[{'componentType':5126,'count':4e9,'type':'VEC3'},"
                     "{'componentType':5121,'count':3,'type':'SCALAR'}]");
    expect_refusal("a.gltf", NULL, BURIN_ERROR_LIMIT, "--max-unpacked-bytes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(strips_and_fans_keep_their_winding),
        scratch_test(a_sparse_accessor_replaces_elements),
        scratch_test(a_node_s_weights_come_before_its_mesh_s),
        scratch_test(weights_that_are_text_are_ignored_with_a_warning),
        scratch_test(joints_alone_place_a_skin),
        scratch_test(a_node_is_one_part_with_its_own_or_its_mesh_s_name),
        scratch_test(nodes_that_are_hidden_or_nowhere_are_left_out),
        scratch_test(odd_numbers_and_latin_1_are_harmless),
        scratch_test(chunks_need_no_padding),
        scratch_test(data_that_the_file_does_not_back_is_limited)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
