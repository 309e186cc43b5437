#include "base/array.h"
#include "reading.h"

#include <stdio.h>

#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0.5\nvn 0 0 2\n"

static const burin_color red = {255, 0, 0, 255}, black = {0, 0, 0, 255},
                         white = {255, 255, 255, 255};

static void corners_come_in_every_form(void **state) {
    const burin_mesh *mesh = mesh_of(
        expect_text("a.obj", SQUARE "f 1/2/1 2//1 -2/-2\nF 1 \\\n3\t4 # two", 2, 1, NULL), 0);
    assert_near(mesh->uvs[0][1], 0.5, 0);
    assert_near(mesh->normals[1][2], 1, 0);
    assert_near(mesh->normals[2][2], 0, 0);
    assert_true(!mesh->colors && !mesh->material_count);
    expect_text("a.obj", "# from C:\\models\\\n" TRIANGLE_OBJ, 1, 0.5, NULL);
    expect_text("a.obj", "f 1 2 3\nv 0 0 0\nv 1,5 0 0\nv 0 1 0\n", 1, 0.75, "a.obj:3: took commas");
    expect_text("a.obj", TRIANGLE_OBJ "l 1 2\np 1\n", 1, 0.5, "skipped 2 lines");
    expect_text("a.obj", TRIANGLE_OBJ "f 1/7 3/7 2/7\n", 2, 1, "a.obj:5: a face names a texture");
}

static void objects_divide_at_o_or_else_at_g(void **state) {
    const outcome *result =
        expect_text("a.obj", SQUARE "g one\nf 1 2 3\ng two words\nf 1 3 4\n", 2, 1, NULL);
    assert_string_equal(name_of(result, 1), "two words");
    assert_int_equal(mesh_of(result, 1)->point_count, 3);
    assert_int_equal(burin_scene_up_axis(result->scene), BURIN_UP_Y);
    result =
        expect_text("a.obj", "# Rhino\n" SQUARE "o all\ng a\nf 1 2 3\ng b\nf 1 3 4\n", 2, 1, NULL);
    assert_int_equal(result->info.objects, 1);
    assert_int_equal(burin_scene_up_axis(result->scene), BURIN_UP_Z);
}

static void vertex_colours_run_to_1_or_255(void **state) {
    const char *texts[] = {"v 0 0 0 1 0 0\nv 1 0 0\nv 0 1 0 1\nf 1 2 3",
                           "v 0 0 0 255 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"};
    for (int i = 0; i < 2; i++) {
        const burin_mesh *mesh = mesh_of(expect_text("a.obj", texts[i], 1, 0.5, NULL), 0);
        assert_color(mesh->colors[0], 255, 0, 0, 255);
        assert_color(mesh->colors[2], 255, 255, 255, 255);
    }
}

static void damage_is_told_by_line(void **state) {
    expect_damage("a.obj", TRIANGLE_OBJ "f 1 2 4\n", "a.obj:5: expected the number of a vertex");
    expect_damage("a.obj", TRIANGLE_OBJ "f 0 1 2\n", "a.obj:5");
    expect_damage("a.obj", TRIANGLE_OBJ "f 1 2 3.5\n", "a.obj:5");
    expect_damage("a.obj", "v 0 x 0\n" TRIANGLE_OBJ, "a.obj:1: expected a coordinate");
    expect_damage("a.obj", TRIANGLE_OBJ "f 1 2", "cut short");
    expect_damage("a.obj", TRIANGLE_OBJ "v 1 2", "cut short");
    expect_damage("a.obj", SQUARE, "point cloud");
}

/* Relative indices, continued lines and groups all cross the borders of the workers' blocks. */
static void a_large_file_reads_like_a_small_one(void **state) {
    enum { FACES = 30000 };
    FILE *file = fopen("a.obj", "w");
    require(file, "cannot write");
    for (int i = 0; i < FACES; i++)
        (void)fprintf(file, "g %d\nv 0 0 %d\nv 1 0 \\\n%d\nv 0 1 %d\nf -3 \\\n-2 \\\n-1\n", i / 7,
                      i, i, i);
    assert_int_equal(fclose(file), 0);
    const outcome *result = expect_model("a.obj", FACES, FACES / 2.0, NULL);
    assert_int_equal(result->info.objects, (FACES + 6) / 7);
    assert_shell("echo 'f 1 2 z' >>a.obj");
    expect_refusal("a.obj", NULL, BURIN_ERROR_FORMAT, "a.obj:240001:");
}

static const burin_material *material_from(const char *library) {
    file_put("a.mtl", library);
    return mesh_of(
               expect_text("a.obj", SQUARE "mtllib a.mtl\nusemtl m\nf 1/1 2/1 3/1\n", 1, 0.5, NULL),
               0)
        ->materials;
}

static void materials_give_roughness_and_metalness(void **state) {
    const struct {
        const char *library;
        double roughness, metalness;
    } cases[] = {{"newmtl m\nKd 1\n", 1, 0},
                 {"newmtl m\nKd 1\nKs 1\nNs 30\n", 0.5, 0},
                 {"newmtl m\nKd 1\nKs 0\nNs 30\n", 1, 0},
                 {"newmtl m\nKd 1\nKs 1\nNs 30\nillum 1\n", 1, 0},
                 {"newmtl m\nKd 1\nKs 1\nNs 30\nPr 0.2\nPm 7\n", 0.2, 1},
                 {"newmtl m\nPr 0.2\n", 0.2, 0},
                 {"newmtl m\nPm 0.5\n", 1, 0.5},
                 {"# Blender 4\nnewmtl m\nKd 1\nKa 1\nNs 360\nillum 2\n", 0.4, 0},
                 {"# Blender 4\nnewmtl m\nKd 1\nKa 0.75\nNs 360\nillum 3\n", 0.4, 0.75}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const burin_material *material = material_from(cases[i].library);
        assert_near(material->roughness, cases[i].roughness, 1e-9);
        assert_near(material->metalness, cases[i].metalness, 0);
    }
    png_put("rough.png", black, white);
    png_put("metal.png", white, black);
    const burin_material *mapped =
        material_from("newmtl m\nKd 1\nPr 0\nmap_Pr rough.png\nmap_Pm metal.png\n");
    assert_true(mapped->roughness == 1 && mapped->metalness == 1);
    assert_color(mapped->metal_rough_texture->pixels[0], 0, 0, 255, 255);
    assert_color(mapped->metal_rough_texture->pixels[1], 0, 255, 0, 255);
    expect_clean_failures("a.obj");
}

static void a_statement_with_no_number_is_named(void **state) {
    const char *const model = "mtllib a.mtl\nusemtl m\n" TRIANGLE_OBJ;
    file_put("a.mtl", "newmtl m\nPr 0.25\nPm n/a\n");
    const outcome *result =
        expect_text("a.obj", model, 1, 0.5, "a.mtl:3: ignored \"Pm\", which is not a number");
    const burin_material *material = mesh_of(result, 0)->materials;
    assert_true(material->roughness == 0.25 && material->metalness == 0);
    assert_color(material->color, 255, 255, 255, 255);
    file_put("a.mtl", "newmtl m\nKe 1 1\nPr 1\nPm 0\n");
    result = expect_text("a.obj", model, 1, 0.5,
                         "a.mtl:2: ignored \"Ke\", which is not one or three numbers");
    assert_int_equal(mesh_of(result, 0)->material_count, 0);
}

static void materials_give_emission(void **state) {
    const burin_material *material = material_from("# Blender 4\nnewmtl m\nKe 8 4 0\n");
    assert_color(material->emission, 255, 188, 0, 255);
    assert_near(material->emission_strength, 8, 0);
    png_put("glow.png", red, black);
    material = material_from("newmtl m\nKe 0 0 0\nmap_Ke glow.png\n");
    assert_color(material->emission, 255, 255, 255, 255);
    assert_color(material->emission_texture->pixels[0], 255, 0, 0, 255);
}

static void materials_give_colour_opacity_and_maps(void **state) {
    png_put("my wood.png", red, red);
    png_put("holes.png", black, white);
    file_put("a.mtl", "newmtl glass\nKd 0 0 0\nnewmtl glass\nKd 0 0.2 1\nd 0.4\nTr 0\n");
    file_put("b.mtl", "NEWMTL leaf\nKd 0 0 0\nmap_Kd -s 2 4 -o 1 -clamp on my wood.png\n"
                      "map_d holes.png\nnewmtl bare\nNs 10\n");
    const outcome *result =
        expect_text("a.obj",
                    SQUARE "g a\nusemtl glass\nf 1 2 3\nusemtl leaf\nf 1/2 3/1 4/1\n"
                           "g b\nusemtl bare\nf 1 2 4\nmtllib a.mtl b.mtl\n",
                    3, 1.5, NULL);
    const burin_material *glass = mesh_material(mesh_of(result, 0), 0);
    const burin_material *leaf = mesh_material(mesh_of(result, 0), 1);
    require(glass && leaf, "a material is missing");
    assert_color(glass->color, 0, 51, 255, 102);
    assert_int_equal(glass->alpha, BURIN_ALPHA_BLEND);
    assert_color(leaf->color, 255, 255, 255, 255);
    assert_true(leaf->alpha == BURIN_ALPHA_MASK && leaf->wrap_v == BURIN_WRAP_CLAMP);
    assert_color(leaf->texture->pixels[0], 255, 0, 0, 0);
    assert_color(leaf->texture->pixels[1], 255, 0, 0, 255);
    assert_memory_equal(mesh_of(result, 0)->uvs[3], ((float[]){3, 2}), sizeof(float[2]));
    assert_int_equal(mesh_of(result, 1)->material_count, 0);
    expect_clean_failures("a.obj");
    expect_text("a.obj", "mtllib c.mtl\nusemtl x\n" TRIANGLE_OBJ, 1, 0.5,
                "\"c.mtl\" was not found");
    expect_text("a.obj", "mtllib a.mtl\nusemtl x\n" TRIANGLE_OBJ, 1, 0.5, "\"x\" is not defined");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(corners_come_in_every_form),
        scratch_test(objects_divide_at_o_or_else_at_g),
        scratch_test(vertex_colours_run_to_1_or_255),
        scratch_test(damage_is_told_by_line),
        scratch_test(a_large_file_reads_like_a_small_one),
        scratch_test(materials_give_roughness_and_metalness),
        scratch_test(a_statement_with_no_number_is_named),
        scratch_test(materials_give_emission),
        scratch_test(materials_give_colour_opacity_and_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
