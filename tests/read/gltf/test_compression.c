#include "writing.h"

#include <stdio.h>

#if HAS_MESHOPT
#include <meshoptimizer.h>
#endif

/* From libdraco's encoder: a rectangle of 3 x 2 in shorts, coloured (255, 51, 0) in bytes. */
static const char draco_rectangle[] = "RFJBQ08CAgEBAAAABAIBAgAAAR//ARH/AREC/"
                                      "wAAAAAAAQADAwAAAQECAgMAAQEBAQEAAwMBIAEgAwDwg2gEAAAAAAADAAAAA"
                                      "QEBAQFnWTVVBf+PVQUEu8iNgAAAAAD/AAAA";

static void draco_put(int length) {
    gltf_put_members(
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'COLOR_0':1},'indices':2,"
        "'extensions':{'KHR_draco_mesh_compression':{'bufferView':0,"
        "'attributes':{'POSITION':0,'COLOR_0':1}}}}]}],"
        "'accessors':[{'componentType':5122,'count':4,'type':'VEC3'},"
        "{'componentType':5121,'count':4,'type':'VEC3','normalized':true},"
        "{'componentType':5125,'count':6,'type':'SCALAR'}],"
        "'bufferViews':[{'buffer':0,'byteLength':%d}],'buffers':[{'uri':'data:;base64,%s'}],"
        "'extensionsRequired':['KHR_draco_mesh_compression']",
        length, draco_rectangle);
}

static void draco_gives_integers_as_the_accessors_say(void **state) {
    if (!HAS_DRACO)
        skip();
    draco_put(99);
    assert_color(mesh_of(expect_model("a.gltf", 2, 6, NULL), 0)->colors[0], 255, 124, 0, 255);
    expect_clean_failures("a.gltf");
    burin_read_options options = burin_read_defaults();
    for (int isolate = 0; isolate < 2; isolate++) {
        options.isolate = isolate;
        options.max_unpacked_bytes = 1000;
        draco_put(99);
        assert_near(read_path("a.gltf", &options)->info.area, 6, 0);
        options.max_unpacked_bytes = 100;
        expect_refusal("a.gltf", &options, BURIN_ERROR_LIMIT, "--max-unpacked-bytes");
        draco_put(40);
        expect_refusal("a.gltf", &options, BURIN_ERROR_FORMAT, "Draco data in buffer view 0");
    }
}

/* The same rectangle, with the exponential filter on its points. */
static void meshopt_put(void) {
#if HAS_MESHOPT
    float points[] = {0, 0, 0, 3, 0, 0, 3, 2, 0, 0, 2, 0}, filtered[12];
    unsigned char bytes[2][512] = {0};
    meshopt_encodeFilterExp(filtered, 4, 12, 16, points);
    size_t point_bytes = meshopt_encodeVertexBuffer(bytes[0], 512, filtered, 4, 12);
    size_t index_bytes =
        meshopt_encodeIndexBuffer(bytes[1], 512, (unsigned[]){0, 1, 2, 0, 2, 3}, 6);
    bytes_put("a.bin", bytes, sizeof bytes);
    gltf_put_members(
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1}]}],"
        "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"
        "{'bufferView':1,'componentType':5123,'count':6,'type':'SCALAR'}],"
        "'bufferViews':[{'buffer':1,'extensions':{'EXT_meshopt_compression':{'buffer':0,"
        "'byteLength':%zu,'byteStride':12,'count':4,'mode':'ATTRIBUTES','filter':'EXPONENTIAL'}}},"
        "{'buffer':1,'extensions':{'EXT_meshopt_compression':{'buffer':0,'byteOffset':512,"
        "'byteLength':%zu,'byteStride':2,'count':6,'mode':'TRIANGLES'}}}],"
        "'buffers':[{'uri':'a.bin'},{}],'extensionsRequired':['EXT_meshopt_compression']",
        point_bytes, index_bytes);
#else
    skip();
#endif
}

static void meshopt_views_are_unpacked_and_filtered(void **state) {
    meshopt_put();
    expect_model("a.gltf", 2, 6, NULL);
    expect_clean_failures("a.gltf");
    assert_shell("sed -i 's/:12,/:10,/' a.gltf");
    expect_refusal("a.gltf", NULL, BURIN_ERROR_FORMAT, "stride do not agree");
    meshopt_put();
    assert_shell("truncate -s 520 a.bin");
    expect_refusal("a.gltf", NULL, BURIN_ERROR_FORMAT, "meshopt data is damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(draco_gives_integers_as_the_accessors_say),
                                       scratch_test(meshopt_views_are_unpacked_and_filtered)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
