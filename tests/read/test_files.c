/* What holds for every format: how files are saved, named, found and limited. */
#include "reading.h"

#include <locale.h>
#include <stdio.h>

static const char *const samples[] = {
    "v 0 0 0\nv 1.5 0 0\nv 0 1 0\nf 1 2 3\n",
    "OFF\n3 1 0\n0 0 0\n1.5 0 0\n0 1 0\n3 0 1 2\n",
    ("ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float "
     "z\n"
     "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n1.5 0 0\n0 1 0\n3 "
     "0 1 2\n"),
    ("solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1.5 0 0\nvertex 0 1 0\nendloop\n"
     "endfacet\nendsolid\n"),
};
enum { SAMPLES = sizeof samples / sizeof *samples };

static void text_reads_alike_however_it_was_saved(void **state) {
    const char *changes[] = {"cat",
                             "sed 's/$/\\r/'",
                             "tr '\\n' '\\r'",
                             "tr ' ' '\\t'",
                             "tr a-z A-Z",
                             "sed 's/.*/  & \\n/'",
                             "printf '\\357\\273\\277'; cat",
                             "cat; printf '\\0\\0\\032'",
                             "iconv -t UTF-16",
                             "gzip",
                             "printf '\\376\\377'; iconv -t UTF-16BE"};
    for (size_t i = 0; i < SAMPLES; i++)
        for (size_t j = 0; j < sizeof changes / sizeof *changes; j++) {
            const char *name = j % 2 ? "saved" : "saved.FBX";
            file_put("clean", samples[i]);
            assert_shell("(%s) <clean >%s", changes[j], name);
            expect_model(name, 1, 0.75, NULL);
        }
    expect_clean_failures("saved.FBX");
    expect_clean_failures("saved");
}

static void numbers_ignore_the_locale(void **state) {
    file_put(
        "comma",
        "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    (void)shell("localedef -c -i ./comma ./comma_locale 2>/dev/null");
    assert_int_equal(setenv("LOCPATH", ".", 1), 0);
    if (!setlocale(LC_NUMERIC, "comma_locale"))
        skip();
    expect_text("a.obj", "v 0 0 0\nv 1.5 0 0\nv 0 1.50000000000000000001 0\nf 1 2 3", 1, 1.125,
                NULL);
    (void)setlocale(LC_NUMERIC, "C");
}

static void standard_input_and_memory_are_read(void **state) {
    file_put("a", samples[0]);
    require(freopen("a", "r", stdin), "cannot redirect");
    expect_model("-", 1, 0.75, NULL);
    burin_scene *scene;
    assert_ok(*state,
              burin_read_memory(*state, samples[1], strlen(samples[1]), NULL, NULL, &scene));
    assert_int_equal(burin_scene_object_count(scene), 1);
    burin_scene_destroy(scene);
    assert_int_equal(burin_read_memory(*state, NULL, 0, "b", NULL, &scene), BURIN_ERROR_FORMAT);
}

static void what_is_no_mesh_gets_advice(void **state) {
    file_put("a.sldprt", "a part\n");
    expect_refusal("a.sldprt", NULL, BURIN_ERROR_UNSUPPORTED, "export it as STEP");
    file_put("a.xyz", "1 2 3\n");
    expect_refusal("a.xyz", NULL, BURIN_ERROR_UNSUPPORTED, "point cloud");
    file_put("a.obj", "version https://git-lfs.github.com/spec/v1\n");
    expect_refusal("a.obj", NULL, BURIN_ERROR_UNSUPPORTED, "git lfs pull");
    file_put("letter", "Dear reader,\n");
    expect_refusal("letter", NULL, BURIN_ERROR_UNSUPPORTED, "no kind of model");
    expect_text("flat.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", 1, 0, "no face has any area");
    expect_damage("empty.ply", "", "empty");
    expect_refusal("absent.stl", NULL, BURIN_ERROR_IO, "No such file");
    expect_refusal(".", NULL, BURIN_ERROR_IO, "directory");
}

static void limits_name_their_flags(void **state) {
    burin_read_options options = burin_read_defaults();
    options.max_triangles = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        file_put("a", samples[i]);
        expect_refusal("a", &options, BURIN_ERROR_LIMIT, "--max-triangles");
    }
    options.max_node_depth = BURIN_MAX_NODE_DEPTH + 1;
    assert_int_equal(read_path("a", &options)->status, BURIN_ERROR_ARGUMENT);
    options = burin_read_defaults();
    options.max_unpacked_bytes = 100000;
    assert_shell("head -c 200000 /dev/zero | gzip >big.gz && gzip <a | head -c 50 >cut.gz");
    expect_refusal("big.gz", &options, BURIN_ERROR_LIMIT, "--max-unpacked-bytes");
    expect_refusal("cut.gz", NULL, BURIN_ERROR_FORMAT, "cut short");
}

/* Writes model/a.obj, whose material names a texture so. */
static void name_texture(const char *name) {
    char text[256];
    (void)snprintf(text, sizeof text, "newmtl m\nmap_Kd %s\n", name);
    assert_shell("mkdir -p model/tex model/textures model-2");
    file_put("model/a.mtl", text);
    file_put("model/a.obj", "mtllib a.mtl\nusemtl m\nvt 0 0\n" TRIANGLE_OBJ);
}

static void expect_texture(const char *name, const char *warning) {
    name_texture(name);
    const outcome *result = expect_model("model/a.obj", 1, 0.5, warning);
    assert_int_equal(result->info.textures, warning == NULL);
}

static void dependencies_are_reported(void **state) {
    char paths[MESSAGES_CAPACITY];
    name_texture("tex/late.png");
    assert_int_equal(read_with_dependencies("model/a.obj", paths)->info.textures, 0);
    require(strstr(paths, "/model/a.mtl\n") && strstr(paths, "/model/tex\n"), "%s", paths);
    png_put("model/tex/late.png", (burin_color){0}, (burin_color){0});
    assert_int_equal(read_with_dependencies("model/a.obj", paths)->info.textures, 1);
    require(strstr(paths, "/tex/late.png\n") && !strstr(paths, "/model/tex\n"), "%s", paths);
}

static void textures_are_found_and_decoded(void **state) {
    name_texture("");
    assert_shell(
        "cd model && for f in 'tex/my wood.png' textures/b.jpg c.webp; do "
        "ffmpeg -v error -f lavfi -i color=red:8x4 -frames:v 1 \"$f\"; done && "
        "for f in tex/*.png textures/b.jpg c.webp; do head -c -24 \"$f\" >\"cut.${f#*.}\"; done");
    const char *names[] = {"Tex\\My Wood.PNG", "C:\\work\\tex\\my wood.png", "tex/my%20wood.png",
                           "/home/me/b.jpg", "\"./c.webp\""};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        expect_texture(names[i], NULL);
        const burin_texture *texture =
            mesh_of(read_path("model/a.obj", NULL), 0)->materials->texture;
        assert_true(texture->width == 8 && texture->height == 4);
        assert_true(texture->pixels[31].r > 245 && texture->pixels[31].b < 10);
    }
    burin_read_options options = burin_read_defaults();
    options.max_texture_pixels = 31;
    expect_refusal("model/a.obj", &options, BURIN_ERROR_LIMIT, "--max-texture-pixels");
    expect_texture("cut.png", "is damaged");
    expect_texture("cut.jpg", "is damaged");
    expect_texture("cut.webp", "is damaged");
    expect_texture("a.obj", "is not PNG, JPEG, WebP, TGA or BMP");
    expect_texture("Oak.png", "\"Oak.png\" was not found");
}

static void tga_and_bmp_are_upright_and_whole(void **state) {
    static const char *const kinds[][2] = {{"a.tga", "-rle 0"},
                                           {"b.tga", "-pix_fmt bgra"},
                                           {"c.tga", "-pix_fmt bgr24 -rle 0"},
                                           {"a.bmp", "-pix_fmt bgr24"},
                                           {"b.bmp", "-pix_fmt bgra"}};
    name_texture("");
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        const char *name = kinds[i][0];
        assert_shell("cd model && ffmpeg -v error -f lavfi -i color=red:62x4,pad=62:8:0:0:blue "
                     "-frames:v 1 %s %s && "
                     "head -c -40 %s >cut",
                     kinds[i][1], name, name);
        expect_texture(name, NULL);
        const burin_texture *texture =
            mesh_of(read_path("model/a.obj", NULL), 0)->materials->texture;
        assert_true(texture->width == 62 && texture->height == 8);
        burin_color top = texture->pixels[0], bottom = texture->pixels[62 * 8 - 1];
        assert_true(top.r > 245 && top.b < 10 && top.a == 255 && bottom.b > 245 && bottom.r < 10);
        expect_texture("cut", "is damaged");
    }
}

static void a_model_stays_in_its_folder(void **state) {
    name_texture("");
    png_put("model-2/other.png", (burin_color){0}, (burin_color){0});
    assert_shell("ln -s ../model-2/other.png model/link.png && mkfifo model/pipe.png");
    expect_texture("pipe.png", "is not a regular file");
    expect_texture("https://example.invalid/a.png", "is a URL");
    expect_texture("link.png", "--asset-root");
    expect_texture("../model-2/absent.png", "--asset-root");
    expect_texture("../model-2/other.png", "--asset-root");
    burin_read_options options = burin_read_defaults();
    options.asset_root = "model-2";
    assert_int_equal(read_path("model/a.obj", &options)->info.textures, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(text_reads_alike_however_it_was_saved),
        scratch_test(numbers_ignore_the_locale),
        scratch_test(standard_input_and_memory_are_read),
        scratch_test(what_is_no_mesh_gets_advice),
        scratch_test(limits_name_their_flags),
        scratch_test(dependencies_are_reported),
        scratch_test(textures_are_found_and_decoded),
        scratch_test(tga_and_bmp_are_upright_and_whole),
        scratch_test(a_model_stays_in_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
