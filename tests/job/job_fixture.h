/* A job with one model, and measures of what it draws. */
#ifndef TESTS_JOB_FIXTURE_H
#define TESTS_JOB_FIXTURE_H

#include "support/shapes.h"

#define OPTION_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PLAN "view", "top", "ground", "on"

typedef struct fixture {
    burin_context *context;
    burin_scene *scene;
    burin_job *job;
    char warning[256]; /* the last */
} fixture;

/* Each test's `*state` is then a fixture with no scene. */
int set_up(void **state);
int tear_down(void **state);
#define job_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

/* Names and values in turn, in place of all earlier options. */
burin_status set_all(burin_context *context, burin_job *job, const char *const *options);
void ask(fixture *with, const char *const *options);

/* Frees the soup. */
fixture *with_model(void **state, soup *faces);
/* 1 wide and 3 high. */
fixture *with_post(void **state);

burin_camera camera_of(const fixture *with, int frame);
burin_drawing *draw(const fixture *with, int frame);

/* Of a layer, in model units: the sum of its regions' areas, and the width of it all. */
typedef struct measures {
    double area, width;
    size_t regions;
} measures;

measures measure(const fixture *with, int frame, burin_layer layer);

#endif
