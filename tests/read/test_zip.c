#include "reading.h"

#define TEXTURED_OBJ "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"
#define TRIANGLE_OFF "OFF\n3 1 0\n0 0 0\n2 0 0\n0 2 0\n3 0 1 2\n"

static const burin_color red = {255, 0, 0, 255}, blue = {0, 0, 255, 255};

static void expect_red(const char *material) {
    ZIP_PUT("a.zip", "old/skin.png", "@blue.png", "My Model/a.obj", TEXTURED_OBJ, "My Model/A.MTL",
            material, "My Model/maps/skin.png", "@red.png", "textures/far away.png", "@red.png",
            "__MACOSX/My Model/._a.obj", "twin", "README.txt", "words");
    assert_color(mesh_of(expect_model("a.zip", 1, 0.5, NULL), 0)->materials->texture->pixels[0],
                 255, 0, 0, 255);
}

static void a_model_finds_its_files_in_the_archive(void **state) {
    png_put("red.png", red, red);
    png_put("blue.png", blue, blue);
    expect_red("newmtl m\nmap_Kd maps/skin.png");
    expect_red("newmtl m\nmap_Kd C:\\work\\Maps\\SKIN.png");
    expect_red("newmtl m\nmap_Kd ../old/../My Model/./maps/skin.png");
    expect_red("newmtl m\nmap_Kd far%20away.png");
    expect_clean_failures("a.zip");
}

static void files_beside_the_archive_need_an_asset_root(void **state) {
    png_put("red.png", red, red);
    ZIP_PUT("a.zip", "a.obj", TEXTURED_OBJ, "a.mtl", "newmtl m\nmap_Kd red.png");
    assert_int_equal(
        expect_model("a.zip", 1, 0.5, "\"red.png\" is not in the archive")->info.textures, 0);
    burin_read_options options = burin_read_defaults();
    options.asset_root = ".";
    assert_int_equal(read_path("a.zip", &options)->info.textures, 1);
}

static void none_or_several_models_are_said(void **state) {
    ZIP_PUT("a.zip", "photo.jpg", "x", "sub/.hidden.obj", TRIANGLE_OBJ);
    expect_refusal("a.zip", NULL, BURIN_ERROR_UNSUPPORTED, "holds no model");
    ZIP_PUT("a.zip", "lid.obj", TRIANGLE_OBJ, "box.off", TRIANGLE_OFF);
    expect_refusal("a.zip", NULL, BURIN_ERROR_UNSUPPORTED, "2 models (lid.obj, box.off)");
    ZIP_PUT("a.zip", "left/a.obj", TRIANGLE_OBJ, "right/a.obj", TRIANGLE_OBJ);
    expect_refusal("a.zip", NULL, BURIN_ERROR_UNSUPPORTED, "2 models");
    ZIP_PUT("a.zip", "a.model.off", TRIANGLE_OFF, "obj/a.model.obj", TRIANGLE_OBJ, "source.blend",
            "x");
    expect_model("a.zip", 1, 0.5, "in 2 formats; read obj/a.model.obj");
}

static void an_archive_may_hold_one_other(void **state) {
    png_put("red.png", red, red);
    ZIP_PUT("inner.zip", "a.obj", TEXTURED_OBJ, "a.mtl", "newmtl m\nmap_Kd red.png");
    ZIP_PUT("outer.zip", "source/inner.zip", "@inner.zip", "textures/red.png", "@red.png");
    assert_int_equal(expect_model("outer.zip", 1, 0.5, NULL)->info.textures, 1);
    ZIP_PUT("third.zip", "outer.zip", "@outer.zip");
    expect_refusal("third.zip", NULL, BURIN_ERROR_LIMIT, "nested more than 2");
}

static void faults_and_limits_name_the_archive(void **state) {
    ZIP_PUT("a.zip", "in/a.obj", "v 0 0 0\nf 1 2 3\n");
    expect_refusal("a.zip", NULL, BURIN_ERROR_FORMAT, "a.zip/in/a.obj:2:");
    ZIP_PUT("a.zip", "a.obj", TEXTURED_OBJ, "a.mtl", "newmtl m\nKd 1 0 0");
    burin_read_options options = burin_read_defaults();
    options.max_unpacked_bytes = sizeof TEXTURED_OBJ;
    expect_refusal("a.zip", &options, BURIN_ERROR_LIMIT, "--max-unpacked-bytes");
    assert_shell("truncate -s -30 a.zip");
    expect_refusal("a.zip", NULL, BURIN_ERROR_FORMAT, "not a whole zip archive");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_model_finds_its_files_in_the_archive),
        scratch_test(files_beside_the_archive_need_an_asset_root),
        scratch_test(none_or_several_models_are_said),
        scratch_test(an_archive_may_hold_one_other),
        scratch_test(faults_and_limits_name_the_archive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
