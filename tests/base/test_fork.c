/* Data loaders fork after their context has started its threads. */
#include "base/parallel.h"
#include "base/stats.h"
#include "support/shapes.h"

#include <sched.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIDE = 800, PATIENCE_SECONDS = 60 };

typedef struct inherited {
    burin_context *context;
    burin_scene *scene;
    burin_renderer *renderer;
} inherited;

static burin_color before[SIDE][SIDE], after[SIDE][SIDE];

static bool render(const inherited *made, void *pixels) {
    burin_camera camera = camera_from((vec3){1, -1, 1});
    burin_target target = burin_target_defaults();
    target.color.data = pixels;
    return !burin_renderer_begin(made->context, made->renderer, made->scene, &camera, NULL, NULL) &&
           !burin_renderer_draw(made->context, made->renderer, &target);
}

/* Neither of two chunks ends before both have begun, which takes two threads. */
static burin_status meet(void *job, chunk part) {
    atomic_int *arrived = job;
    ++*arrived;
    for (double start = clock_seconds(); *arrived < 2; sched_yield())
        if (clock_seconds() - start > PATIENCE_SECONDS / 2.0)
            return BURIN_ERROR_LIMIT;
    return BURIN_OK;
}

static bool works_as_before(const inherited *made) {
    atomic_int arrived = 0;
    memset(after, 0, sizeof after);
    return parallel_for(made->context, 2, 1, meet, &arrived) == BURIN_OK && render(made, after) &&
           memcmp((void *)before, (void *)after, sizeof before) == 0;
}

static void release(const inherited *made) {
    burin_renderer_destroy(made->renderer);
    burin_scene_destroy(made->scene);
    burin_context_destroy(made->context);
}

static bool holds_in_child(bool (*check)(const inherited *), const inherited *made) {
    pid_t child = fork();
    if (child == 0) {
        alarm(PATIENCE_SECONDS);
        bool holds = check(made);
        release(made);
        _exit(!holds);
    }
    int status;
    return waitpid(child, &status, 0) == child && status == 0;
}

static bool does_nothing(const inherited *made) { return true; }

static bool works_in_two_generations(const inherited *made) {
    return works_as_before(made) && holds_in_child(works_as_before, made);
}

static void check_after_fork(burin_context *context, bool (*check)(const inherited *)) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0}, 2, 64);
    inherited made = {.context = context, .scene = soup_into_scene(context, &faces)};
    assert_ok(context, burin_renderer_create(context, &made.renderer));
    assert_true(render(&made, before));
    assert_true(works_as_before(&made));
    /* Lets the workers fall asleep, so that the child inherits a condition with waiters. */
    usleep(50000);
    assert_true(holds_in_child(check, &made));
    assert_true(works_as_before(&made));
    burin_renderer_destroy(made.renderer);
    burin_scene_destroy(made.scene);
}

static void a_child_frees_what_it_never_used(void **state) {
    check_after_fork(*state, does_nothing);
}

static void a_child_and_its_child_draw_on_threads(void **state) {
    check_after_fork(*state, works_in_two_generations);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_child_frees_what_it_never_used),
                                       cmocka_unit_test(a_child_and_its_child_draw_on_threads)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
