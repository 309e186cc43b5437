#include "base/collect.h"
#include "base/context.h"
#include "base/cpu.h"
#include "base/options.h"
#include "base/radix_sort.h"
#include "base/sets.h"
#include "support/check.h"

static void radix_sort_is_stable_at_every_size(void **state) {
    uint64_t seed = 1;
    const size_t sizes[] = {0, 1, 40, 500, 20000, 200000};
    for (size_t trial = 0; trial < 3 * COUNT_OF(sizes); trial++) {
        const size_t count = sizes[trial / 3];
        keyed *items = malloc((count + 1) * sizeof *items);
        require(items, "%s", "out of memory");
        for (uint32_t i = 0; i < count; i++) { /* spread out, or alike in one or two top digits */
            const uint32_t key = float_key((float)round(random_between(&seed, -300, 300)) / 7);
            items[i] = (keyed){key >> 12 * (trial % 3), i};
        }
        assert_ok(*state, radix_sort(*state, items, count));
        for (size_t i = 1; i < count; i++)
            assert_true(items[i - 1].key < items[i].key ||
                        (items[i - 1].key == items[i].key && items[i - 1].value < items[i].value));
        free(items);
    }
}

static void float_keys_sort_as_numbers(void **state) {
    const float rising[] = {-INFINITY, -2.5F, -1e-30F, 0, 1e-30F, 3, INFINITY};
    for (size_t i = 1; i < COUNT_OF(rising); i++)
        assert_true(float_key(rising[i - 1]) < float_key(rising[i]));
}

static burin_status keep_multiples_of_three(void *context, chunk part, void *found) {
    for (size_t i = part.begin; i < part.end; i++)
        if (i % 3 == 0)
            TRY(ARRAY_PUSH(context, (index_array *)found, (uint32_t)i));
    return BURIN_OK;
}

static void collected_items_keep_the_loops_order(void **state) {
    index_array found = {0};
    assert_ok(*state, COLLECT(*state, 30000, 7, keep_multiples_of_three, *state, &found));
    assert_int_equal(found.count, 10000);
    for (size_t i = 0; i < found.count; i++)
        assert_int_equal(found.items[i], 3 * i);
    ARRAY_FREE(&found);
}

enum { MANY_THREADS = 9 };

typedef struct tally {
    atomic_size_t items;
    atomic_bool in_use[MANY_THREADS];
} tally;

static burin_status count_items(void *job, chunk part) {
    tally *seen = job;
    if (part.worker >= MANY_THREADS || atomic_exchange(&seen->in_use[part.worker], true))
        return BURIN_ERROR_ARGUMENT;
    sched_yield();
    seen->items += part.end - part.begin;
    seen->in_use[part.worker] = false;
    return BURIN_OK;
}

static void no_two_threads_share_a_worker_number_asleep_or_awake(void **state) {
    (void)state;
    burin_context_options options = burin_context_defaults();
    options.threads = MANY_THREADS;
    burin_context *context;
    assert_int_equal(burin_context_create(&options, &context), BURIN_OK);
    for (size_t round = 0; round < 300; round++) {
        tally seen = {0};
        assert_ok(context, parallel_for(context, round % 40, 3, count_items, &seen));
        assert_int_equal(seen.items, round % 40);
        if (round % 7 == 0)
            nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
    }
    burin_context_destroy(context);
}

static burin_status count_in_a_loop(void *context) {
    tally seen = {0};
    TRY(parallel_for(context, 50, 3, count_items, &seen));
    return seen.items == 50 ? BURIN_OK : BURIN_ERROR_ARGUMENT;
}

static burin_status fail_every_third_time(void *runs) {
    sched_yield();
    return ++*(int *)runs % 3 == 0 ? BURIN_ERROR_LIMIT : BURIN_OK;
}

/* The outer task may or may not have ended by now. */
static burin_status count_beside_another_count(void *context) {
    int runs = 0;
    TRY(count_in_a_loop(context));
    TRY(parallel_both(context, (serial_task){count_in_a_loop, context},
                      (serial_task){fail_every_third_time, &runs}));
    return runs == 1 ? BURIN_OK : BURIN_ERROR_ARGUMENT;
}

static void a_task_beside_a_loop_runs_once_and_gives_its_status(void **state) {
    (void)state;
    burin_context_options options = burin_context_defaults();
    for (options.threads = 1; options.threads <= MANY_THREADS; options.threads *= 2) {
        burin_context *context;
        assert_int_equal(burin_context_create(&options, &context), BURIN_OK);
        for (int round = 1, runs = 0; round < 100; round++) {
            serial_task here = {round % 2 ? count_in_a_loop : count_beside_another_count, context};
            assert_int_equal(
                parallel_both(context, here, (serial_task){fail_every_third_time, &runs}),
                round % 3 == 0 ? BURIN_ERROR_LIMIT : BURIN_OK);
            assert_int_equal(runs, round);
        }
        burin_context_destroy(context);
    }
}

static burin_status count_cores(void *expected, chunk part) {
    sched_yield();
    return cpu_count() == *(const int *)expected ? BURIN_OK : BURIN_ERROR_ARGUMENT;
}

/* A thread is narrowed only while it is being started, and the first loops start them all. */
static void workers_may_run_wherever_their_caller_may(void **state) {
    int cores = cpu_count();
    (void)parallel_for(*state, 1000, 1, count_cores, &cores);
    assert_ok(*state, parallel_for(*state, 1000, 1, count_cores, &cores));
}

static burin_status cancel_at_ten(void *context, chunk part) {
    if (part.number == 10)
        burin_context_cancel(context);
    return BURIN_OK;
}

static void cancelling_stops_a_loop_until_resumed(void **state) {
    assert_int_equal(parallel_for(*state, 100000000, 1, cancel_at_ten, *state), BURIN_CANCELLED);
    assert_int_equal(parallel_for(*state, 1, 1, cancel_at_ten, *state), BURIN_CANCELLED);
    burin_context_resume(*state);
    assert_ok(*state, parallel_for(*state, 5, 1, cancel_at_ten, *state));
}

static void a_struct_from_an_older_header_gets_later_defaults(void **state) {
    burin_camera old = {0}, read = burin_camera_defaults();
    burin_camera_init(&old, offsetof(burin_camera, shift));
    old.width = 77;
    assert_true(old.pixel_aspect == 0);
    assert_ok(*state, options_read(*state, &read, &old, "burin_camera"));
    assert_int_equal(read.width, 77);
    assert_true(read.pixel_aspect == 1);
}

static void a_zeroed_struct_is_refused(void **state) {
    const burin_camera zeroed = {0};
    assert_int_equal(burin_camera_check(*state, &zeroed), BURIN_ERROR_ARGUMENT);
    assert_non_null(strstr(burin_context_error(*state), "defaults"));
}

static void a_message_stays_on_one_line(void **state) {
    context_set_error(*state, "%s: bad", "a\nb\033c");
    assert_string_equal(burin_context_error(*state), "a?b?c: bad");
}

static void quotas_round_up_to_cores(void **state) {
    assert_int_equal(cpu_quota_cores("150000 100000\n"), 2);
    assert_int_equal(cpu_quota_cores("400000\n100000\n"), 4);
    assert_int_equal(cpu_quota_cores("max 100000\n"), 0);
    assert_int_equal(cpu_quota_cores("-1\n100000\n"), 0);
    assert_int_equal(cpu_quota_cores(""), 0);
}

static void sets_are_numbered_by_their_lowest_members(void **state) {
    uint32_t sets[6];
    sets_init(sets, 6);
    assert_true(sets_unite(sets, 4, 5));
    assert_true(sets_unite(sets, 5, 1));
    assert_false(sets_unite(sets, 1, 4));
    assert_int_equal(sets_number(sets, 6), 4);
    assert_memory_equal(sets, ((uint32_t[]){0, 1, 2, 3, 1, 1}), sizeof sets);
}

static void angles_agree_with_the_c_library_and_quarter_turns_are_exact(void **state) {
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        double degrees = random_between(&seed, -180, 180);
        vec2 way = vec2_at_angle(degrees);
        assert_near(way.x, cos(radians(degrees)), 6e-16);
        assert_near(way.y, sin(radians(degrees)), 6e-16);
        assert_near(vec2_angle(vec2_scale(way, 7)), degrees, 1e-13);
    }
    assert_true(vec2_equal(vec2_at_angle(-450), (vec2){0, -1}));
    assert_true(vec2_angle((vec2){0, 3}) == 90 && vec2_angle((vec2){-2, 0}) == 180);
    assert_true(vec2_angle((vec2){0}) == 0 && isnan(vec2_at_angle(INFINITY).x));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_agree_with_the_c_library_and_quarter_turns_are_exact),
        cmocka_unit_test(radix_sort_is_stable_at_every_size),
        cmocka_unit_test(float_keys_sort_as_numbers),
        cmocka_unit_test(collected_items_keep_the_loops_order),
        cmocka_unit_test(no_two_threads_share_a_worker_number_asleep_or_awake),
        cmocka_unit_test(a_task_beside_a_loop_runs_once_and_gives_its_status),
        cmocka_unit_test(workers_may_run_wherever_their_caller_may),
        cmocka_unit_test(cancelling_stops_a_loop_until_resumed),
        cmocka_unit_test(a_struct_from_an_older_header_gets_later_defaults),
        cmocka_unit_test(a_zeroed_struct_is_refused),
        cmocka_unit_test(a_message_stays_on_one_line),
        cmocka_unit_test(quotas_round_up_to_cores),
        cmocka_unit_test(sets_are_numbered_by_their_lowest_members)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
