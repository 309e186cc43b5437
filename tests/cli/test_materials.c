/* How the command's pictures show materials, and the lack of one. */
#include "command.h"

enum { SIDE = 128, PIXELS = SIDE * SIDE };

static void a_model_with_no_colour_stands_out_from_white(void **state) {
    const int least_contrast = 40;
    assert_shell("burin draw cube.obj -o out.png --size 128x128 --background transparent "
                 "--view top --light 0,0,1");
    burin_color *seen = decoded_pixels("out.png", PIXELS);
    const burin_color lit = seen[PIXELS / 2 + SIDE / 2];
    assert_int_equal(lit.a, 255);
    assert_in_range((lit.r + lit.g + lit.b) / 3, 128, 255 - least_contrast);
    free(seen);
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
