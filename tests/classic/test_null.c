#include "support/check.h"

#define assert_refused(call) assert_int_equal(call, BURIN_ERROR_ARGUMENT)

static void the_steps_refuse_null(void **state) {
    uint8_t pixels[16] = {0};
    const uint8_t blank[16] = {0};
    const burin_bitmap bitmap = {pixels, 4, 4, 0};
    const burin_point corners[3] = {{0, 0}, {3, 0}, {0, 3}};
    burin_point inside;
    assert_int_equal(burin_face_facing(NULL, 3), BURIN_FACING_EDGE_ON);
    assert_refused(burin_face_interior_point(NULL, corners, 3, &inside));
    assert_refused(burin_face_interior_point(*state, NULL, 3, &inside));
    assert_refused(burin_face_interior_point(*state, corners, 3, NULL));
    assert_refused(burin_face_outline(NULL, &bitmap, corners, 3));
    assert_refused(burin_face_outline(*state, NULL, corners, 3));
    assert_refused(burin_face_outline(*state, &bitmap, NULL, 3));
    assert_refused(burin_face_shade(NULL, &bitmap, corners, 3, BURIN_PATTERN_SOLID));
    assert_refused(burin_face_shade(*state, NULL, corners, 3, BURIN_PATTERN_SOLID));
    assert_refused(burin_face_shade(*state, &bitmap, NULL, 3, BURIN_PATTERN_SOLID));
    assert_refused(burin_seed_fill(NULL, &bitmap, 0, 0, BURIN_PATTERN_SOLID));
    assert_refused(burin_seed_fill(*state, NULL, 0, 0, BURIN_PATTERN_SOLID));
    assert_memory_equal(pixels, blank, sizeof blank);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_steps_refuse_null)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
