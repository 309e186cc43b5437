/* A folder to work in, the files in it, and other programs. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include "support/check.h"

/* As context_setup, and an empty folder is the current one until the tear-down removes it. */
int scratch_setup(void **state);
int scratch_teardown(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)

void bytes_put(const char *path, const void *bytes, size_t count);
void file_put(const char *path, const char *text);
/* The whole file and a NUL after it, to be freed. `count` may be NULL. */
char *file_get(const char *path, size_t *count);

/* Runs a line of sh. Gives its exit status, or 128 + the signal that ended it. */
__attribute__((format(printf, 1, 2))) int shell(const char *format, ...);
#define assert_shell(...) require(shell(__VA_ARGS__) == 0, "failed: %s", #__VA_ARGS__)

/* Every frame of an image or a video as ffmpeg reads it, to be freed. */
burin_color *decoded_pixels(const char *path, size_t expected_count);

#endif
