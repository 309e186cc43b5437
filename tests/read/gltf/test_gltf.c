#include "base/array.h"
#include "writing.h"

#define ONE_NODE "{'mesh':0,'name':'part'}"
#define INSTANCED(attributes)                                                                      \
    "'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{" attributes "}}}"
#define TEXTURED ",'material':0"

/* Writes a.gltf, with "a b.bin": mesh 0 is a triangle of floats, and mesh 1 one of integers. */
static void gltf_put(const char *nodes, const char *primitive, const char *more) {
    const struct {
        float points[9], uvs[6], shifts[6];
        int8_t turns[8];
        uint16_t small_points[12], small_uvs[6];
    } data = {{0, 0, 0, 1, 0, 0, 0, 1, 0},
              {0, 0, 1, 0, 0, 0.25F},
              {1, 1, 1, 10, 2, 3},
              {0, 0, 0, 127, 0, 0, 90, 90},
              {0, 0, 0, 9, 40000, 0, 0, 9, 0, 2, 0, 9},
              {0, 0, 65535, 0, 0, 13107}};
    bytes_put("a b.bin", &data, sizeof data);
    gltf_put_members(
        "'scenes':[{'nodes':[0]}],'nodes':[%s],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1}%s}]},"
        "{'primitives':[{'attributes':{'POSITION':5,'TEXCOORD_0':6}%s}]}],"
        "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':36,'componentType':5126,'count':3,'type':'VEC2'},"
        "{'bufferView':0,'byteOffset':12,'componentType':5125,'count':3,'type':'SCALAR'},"
        "{'bufferView':0,'byteOffset':60,'componentType':5126,'count':2,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':84,'componentType':5120,'count':2,'type':'VEC4',"
        "'normalized':true},"
        "{'bufferView':1,'componentType':5123,'count':3,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':116,'componentType':5123,'count':3,'type':'VEC2',"
        "'normalized':true}],"
        "'bufferViews':[{'buffer':0,'byteLength':128},"
        "{'buffer':0,'byteOffset':92,'byteLength':24,'byteStride':8}],"
        "'buffers':[{'uri':'a%%20b.bin','byteLength':128}]%s",
        nodes, primitive, primitive, more);
}

/* Copies a.gltf with its buffer inside: as a data URI in b.gltf, and as a chunk in a.glb. */
static void embed_buffer(void) {
    assert_shell(
        "sed \"s|a%%20b.bin|data:application/octet-stream;base64,$(base64 -w0 'a b.bin')|\" "
        "a.gltf >b.gltf");
    assert_shell("printf '%%-2048s' \"$(sed 's|.uri.:.a%%20b.bin.,||' a.gltf)\" >json");
    bytes_put("head", (uint32_t[]){0x46546C67, 2, 28 + 2048 + 128, 2048, 0x4E4F534A}, 20);
    bytes_put("between", (uint32_t[]){128, 0x4E4942}, 8);
    assert_shell("cat head json between 'a b.bin' >a.glb");
}

static const char *const forms[] = {"a.gltf", "b.gltf", "a.glb"};

static void gpu_instances_are_placed_within_their_node(void **state) {
    gltf_put("{'mesh':0,'name':'tree','scale':[2,2,2]," INSTANCED(
                 "'TRANSLATION':3,'ROTATION':4,'SCALE':3") "}",
             "", ",'extensionsUsed':['EXT_mesh_gpu_instancing']");
    embed_buffer();
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const outcome *result = expect_model(forms[i], 2, 4 * (0.5 + 10), NULL);
        assert_near(vec3_length(vec3_sub(result->info.low, (vec3){2, 2, 2})), 0, 1e-4);
        assert_near(vec3_length(vec3_sub(result->info.high, (vec3){20, 24, 6})), 0, 1e-4);
        assert_ptr_equal(mesh_of(result, 0), mesh_of(result, 1));
        assert_string_equal(name_of(result, 1), "tree");
    }
    expect_clean_failures("b.gltf");
    burin_read_options options = burin_read_defaults();
    options.max_triangles = 1;
    expect_refusal("a.glb", &options, BURIN_ERROR_LIMIT, "--max-triangles");
    assert_shell("truncate -s 90 'a b.bin'");
    expect_refusal("a.gltf", NULL, BURIN_ERROR_FORMAT, "runs past its buffer");
    gltf_put("{'mesh':0," INSTANCED("'TRANSLATION':0,'SCALE':3") "}", "", "");
    expect_refusal("a.gltf", NULL, BURIN_ERROR_FORMAT, "SCALE is of a wrong type or count");
}

static void integer_attributes_become_floats(void **state) {
    png_put("a.png", (burin_color){0}, (burin_color){0});
    gltf_put("{'mesh':1}", TEXTURED,
             ",'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
             "'textures':[{'source':0}],'images':[{'uri':'a.png'}],"
             "'extensionsRequired':['KHR_mesh_quantization']");
    embed_buffer();
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const burin_mesh *mesh = mesh_of(expect_model(forms[i], 1, 40000, NULL), 0);
        assert_near(mesh->uvs[1][0], 1, 0);
        assert_near(mesh->uvs[2][1], 0.8, 1e-6);
    }
    expect_clean_failures("a.gltf");
}

static void instances_share_a_mesh(void **state) {
    gltf_put("{'children':[1,2],'translation':[0,0,5]}," ONE_NODE ",{'mesh':0,'scale':[-2,1,1]}",
             "", "");
    const outcome *result = expect_model("a.gltf", 2, 1.5, NULL);
    assert_true(vec3_equal(result->info.low, (vec3){-2, 0, 5}));
    assert_ptr_equal(mesh_of(result, 0), mesh_of(result, 1));
    assert_string_equal(name_of(result, 0), "part");
    assert_int_equal(mesh_of(result, 0)->material_count, 0);
    assert_int_equal(burin_scene_up_axis(result->scene), BURIN_UP_Y);
    assert_near(burin_scene_unit(result->scene), 1000, 0);
}

static void materials_keep_colour_alpha_and_webp(void **state) {
    assert_shell("ffmpeg -v error -f lavfi -i color=red:8x4 -frames:v 1 a.webp");
    gltf_put(ONE_NODE, TEXTURED,
             ",'materials':[{'alphaMode':'MASK','alphaCutoff':0.25,'pbrMetallicRoughness':{"
             "'baseColorFactor':[1,0.5,0,0.6],'baseColorTexture':{'index':0}}}],"
             "'textures':[{'sampler':0,'extensions':{'EXT_texture_webp':{'source':0}}}],"
             "'samplers':[{'wrapS':33071}],'images':[{'uri':'a.webp'}],"
             "'extensionsUsed':['EXT_texture_webp']");
    const burin_mesh *mesh = mesh_of(expect_model("a.gltf", 1, 0.5, NULL), 0);
    assert_color(mesh->materials->color, 255, 188, 0, 153);
    assert_true(mesh->materials->alpha == BURIN_ALPHA_MASK &&
                mesh->materials->alpha_cutoff == 0.25);
    assert_true(mesh->materials->wrap_u == BURIN_WRAP_CLAMP &&
                mesh->materials->texture->width == 8);
    assert_near(mesh->uvs[2][1], 0.75, 0); /* glTF's v runs down */
    expect_clean_failures("a.gltf");
}

static void texture_transforms_turn_about_the_top_left(void **state) {
    png_put("a.png", (burin_color){0}, (burin_color){0});
    gltf_put(ONE_NODE, TEXTURED,
             ",'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'extensions':{"
             "'KHR_texture_transform':{'offset':[0.1,0.2],'rotation':0.5,'scale':[2,3]}}}}}],"
             "'textures':[{'source':0}],'images':[{'uri':'a.png'}],"
             "'extensionsUsed':['KHR_texture_transform']");
    const burin_mesh *mesh = mesh_of(expect_model("a.gltf", 1, 0.5, NULL), 0);
    assert_near(mesh->uvs[1][0], 0.1 + 2 * cos(0.5), 1e-6);
    assert_near(mesh->uvs[1][1], 1 - (0.2 - 2 * sin(0.5)), 1e-6);
    assert_near(mesh->uvs[2][0], 0.1 + 0.75 * sin(0.5), 1e-6);
    assert_near(mesh->uvs[2][1], 1 - (0.2 + 0.75 * cos(0.5)), 1e-6);
}

static void materials_have_a_side_a_filter_and_may_be_unlit(void **state) {
    png_put("a.png", (burin_color){0}, (burin_color){0});
    gltf_put(ONE_NODE, TEXTURED,
             ",'materials':[{'extensions':{'KHR_materials_unlit':{},"
             "'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':[0,1,0,0.5],"
             "'diffuseTexture':{'index':0}}}}],'textures':[{'source':0,'sampler':0}],"
             "'samplers':[{'magFilter':9728}],'images':[{'uri':'a.png'}]");
    const burin_material *material = mesh_of(expect_model("a.gltf", 1, 0.5, NULL), 0)->materials;
    assert_color(material->color, 0, 255, 0, 255);
    assert_true(material->one_sided && material->unlit && material->texture);
    assert_int_equal(material->mag_filter, BURIN_FILTER_NEAREST);
    gltf_put(ONE_NODE, TEXTURED, ",'materials':[{'doubleSided':true}]");
    material = mesh_of(expect_model("a.gltf", 1, 0.5, NULL), 0)->materials;
    assert_false(material->one_sided || material->unlit);
}

#define THREE_MAPS(emission)                                                                       \
    ",'materials':[{'pbrMetallicRoughness':{'roughnessFactor':0.25,'baseColorTexture':{'index':0}" \
    ","                                                                                            \
    "'metallicRoughnessTexture':{'index':1}},'emissiveFactor':[1,0.5,0],'emissiveTexture'"         \
    ":" emission ",'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':3}}}],"     \
    "'textures':[{'source':0},{'source':1},{'source':2}],"                                         \
    "'images':[{'uri':'a.png'},{'uri':'b.png'},{'uri':'c.png'}],"                                  \
    "'extensionsUsed':['KHR_materials_emissive_strength']"

static void materials_have_a_finish_whose_maps_can_be_skipped(void **state) {
    for (uint8_t i = 0; i < 3; i++)
        png_put((const char *[]){"a.png", "b.png", "c.png"}[i], (burin_color){i, 0, 0, 255},
                (burin_color){0});
    gltf_put(ONE_NODE, TEXTURED, THREE_MAPS("{'index':2}"));
    const outcome *result = expect_model("a.gltf", 1, 0.5, NULL);
    const burin_material *material = mesh_of(result, 0)->materials;
    assert_int_equal(result->info.textures, 3);
    assert_true(material->roughness == 0.25 && material->metalness == 1);
    assert_color(material->emission, 255, 188, 0, 255);
    assert_near(material->emission_strength, 3, 0);
    assert_int_equal(material->metal_rough_texture->pixels[0].r, 1);
    assert_int_equal(material->emission_texture->pixels[0].r, 2);
    expect_clean_failures("a.gltf");

    burin_read_options options = burin_read_defaults();
    options.skipped_maps = BURIN_MAP_METAL_ROUGH | BURIN_MAP_EMISSION;
    assert_int_equal(read_path("a.gltf", &options)->info.textures, 1);
}

static void nothing_glows_without_the_map_that_says_where(void **state) {
    png_put("a.png", (burin_color){0}, (burin_color){0});
    png_put("b.png", (burin_color){0}, (burin_color){0});
    gltf_put(ONE_NODE, TEXTURED, THREE_MAPS("{'index':2}"));
    assert_color(mesh_of(expect_model("a.gltf", 1, 0.5, "c.png"), 0)->materials->emission, 0, 0, 0,
                 255);
    gltf_put(ONE_NODE, TEXTURED, THREE_MAPS("{'index':1,'texCoord':1}"));
    assert_color(mesh_of(expect_model("a.gltf", 1, 0.5, NULL), 0)->materials->emission, 0, 0, 0,
                 255);
}

static void a_specular_colour_alone_is_a_metal(void **state) {
    gltf_put(ONE_NODE, TEXTURED,
             ",'materials':[{'extensions':{'KHR_materials_pbrSpecularGlossiness':{"
             "'diffuseFactor':[0,0,0,1],'specularFactor':[1,0.5,0],'glossinessFactor':0.75}}}]");
    const burin_material *material = mesh_of(expect_model("a.gltf", 1, 0.5, NULL), 0)->materials;
    assert_color(material->color, 255, 188, 0, 255);
    assert_true(material->roughness == 0.25 && material->metalness == 1);
}

static void a_png_s_gamma_is_ignored(void **state) {
    const burin_color grey = {128, 128, 128, 255};
    png_put("plain.png", grey, grey);
    /* A gamma of 1 takes the place of the sRGB chunk, which follows the header. */
    bytes_put("gamma", "\0\0\0\4gAMA\0\1\x86\xa0\x31\xe8\x96\x5f", 16);
    assert_shell("{ head -c 33 plain.png; cat gamma; tail -c +47 plain.png; } >a.png");
    gltf_put(ONE_NODE, TEXTURED,
             ",'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
             "'textures':[{'source':0}],'images':[{'uri':'a.png'}]");
    const burin_mesh *mesh = mesh_of(expect_model("a.gltf", 1, 0.5, NULL), 0);
    assert_color(mesh->materials->texture->pixels[0], 128, 128, 128, 255);
}

static void what_is_not_honoured_is_named(void **state) {
    gltf_put(ONE_NODE, "", ",'extensionsUsed':['KHR_materials_sheen','KHR_materials_unlit']");
    expect_model("a.gltf", 1, 0.5, "KHR_materials_sheen is not honoured");
}

static void a_material_s_text_for_a_number_is_named_once(void **state) {
    gltf_put(
        "{'children':[1],'mesh':0},{'mesh':1}", TEXTURED,
        ",'materials':[{'pbrMetallicRoughness':{'roughnessFactor':'0.2','metallicFactor':0.5}}]");
    const outcome *result = read_path("a.gltf", NULL);
    assert_string_equal(result->messages,
                        "a.gltf: ignored \"roughnessFactor\", which is not a number\n");
    const burin_material *material = mesh_of(result, 1)->materials;
    assert_true(material->roughness == 1 && material->metalness == 0.5);
    gltf_put(ONE_NODE, TEXTURED,
             ",'materials':[{'pbrMetallicRoughness':{'baseColorFactor':'red'}}]");
    result = expect_model("a.gltf", 1, 0.5, "\"baseColorFactor\", which is not a list of numbers");
    assert_color(mesh_of(result, 0)->materials->color, 255, 255, 255, 255);
}

static void damage_and_limits_are_refused(void **state) {
    gltf_put("{'children':[1]},{'children':[0]}", "", "");
    expect_refusal("a.gltf", NULL, BURIN_ERROR_FORMAT, "contains itself");
    gltf_put(ONE_NODE, ",'indices':2", "");
    expect_refusal("a.gltf", NULL, BURIN_ERROR_FORMAT, "a triangle names vertex");
    gltf_put("{'children':[1,1]}," ONE_NODE, "", "");
    burin_read_options options = burin_read_defaults();
    options.max_triangles = 1;
    expect_refusal("a.gltf", &options, BURIN_ERROR_LIMIT, "--max-triangles");
    options.max_node_depth = 1;
    expect_refusal("a.gltf", &options, BURIN_ERROR_LIMIT, "--max-node-depth");
    expect_damage("a.gltf", "{\"asset\":\n{", "a.gltf:2: damaged JSON");
}

static void buffers_stay_in_the_folder(void **state) {
    gltf_put(ONE_NODE, "", "");
    assert_shell("mkdir model && sed 's|a%%20|../a |' a.gltf >model/a.gltf");
    burin_read_options options = burin_read_defaults();
    options.isolate = true;
    expect_refusal("model/a.gltf", &options, BURIN_ERROR_FORMAT, "--asset-root");
    options.asset_root = ".";
    assert_int_equal(read_path("model/a.gltf", &options)->info.triangles, 1);
}

static void buffers_are_reported_as_dependencies(void **state) {
    char paths[MESSAGES_CAPACITY];
    gltf_put(ONE_NODE, "", "");
    assert_int_equal(read_with_dependencies("a.gltf", paths)->status, BURIN_OK);
    require(strstr(paths, "/a b.bin\n"), "%s", paths);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(instances_share_a_mesh),
        scratch_test(gpu_instances_are_placed_within_their_node),
        scratch_test(integer_attributes_become_floats),
        scratch_test(materials_keep_colour_alpha_and_webp),
        scratch_test(texture_transforms_turn_about_the_top_left),
        scratch_test(materials_have_a_side_a_filter_and_may_be_unlit),
        scratch_test(materials_have_a_finish_whose_maps_can_be_skipped),
        scratch_test(nothing_glows_without_the_map_that_says_where),
        scratch_test(a_specular_colour_alone_is_a_metal),
        scratch_test(a_png_s_gamma_is_ignored),
        scratch_test(what_is_not_honoured_is_named),
        scratch_test(a_material_s_text_for_a_number_is_named_once),
        scratch_test(damage_and_limits_are_refused),
        scratch_test(buffers_stay_in_the_folder),
        scratch_test(buffers_are_reported_as_dependencies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
