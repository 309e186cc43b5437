/* How the command's pictures show materials, and the lack of one. */
#include "command.h"

enum { SIDE = 128, PIXELS = SIDE * SIDE };

static burin_color top_of_cube(const char *light) {
    assert_shell("burin draw cube.obj -o out.png --size 128x128 --background transparent "
                 "--view top --light %s",
                 light);
    burin_color *seen = decoded_pixels("out.png", PIXELS);
    const burin_color middle = seen[PIXELS / 2 + SIDE / 2];
    free(seen);
    assert_int_equal(middle.a, 255);
    return middle;
}

static void a_model_with_no_colour_stands_out_from_white(void **state) {
    const int least_contrast = 40;
    const burin_color lit = top_of_cube("0,0,1"), shaded = top_of_cube("0,0,-1");
    assert_in_range((lit.r + lit.g + lit.b) / 3, 128, 255 - least_contrast);
    assert_true(lit.r > 230 && lit.r > lit.b + 30);
    assert_in_range(shaded.g, 150, lit.g - least_contrast);
    assert_true(shaded.b >= shaded.r);
}

static void the_studio_style_has_a_soft_shadow(void **state) {
    assert_shell("burin draw cube.obj -o out.png --size 128x128 --background transparent "
                 "--style studio");
    burin_color *seen = decoded_pixels("out.png", PIXELS);
    int faint = 0, deep = 0;
    for (size_t i = 0; i < PIXELS; i++) {
        faint += seen[i].r == 0 && seen[i].a > 10 && seen[i].a < 40;
        deep += seen[i].r == 0 && seen[i].a > 70;
    }
    assert_true(faint > 200 && deep > 20 && seen[0].a == 0);
    free(seen);
}

static void only_a_shaded_picture_reads_the_other_maps(void **state) {
    file_put("lamp.mtl", "newmtl m\nKd 1 1 1\nmap_Ke absent.png\n");
    file_put("lamp.obj", "mtllib lamp.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_shell("burin draw lamp.obj -o out.png --size 32x32 2>&1 | grep -q absent.png");
    assert_shell("burin draw lamp.obj -o out.svg 2>said && ! grep -q absent.png said");
}

int main(void) {
    const struct CMUnitTest tests[] = {command_test(a_model_with_no_colour_stands_out_from_white),
                                       command_test(the_studio_style_has_a_soft_shadow),
                                       command_test(only_a_shaded_picture_reads_the_other_maps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
