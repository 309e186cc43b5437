/* Runs the command as a user would, from a shell. */
#ifndef TESTS_COMMAND_H
#define TESTS_COMMAND_H

#include "support/scratch.h"

#include <jansson.h>

/* As scratch_setup, with burin on the PATH, the built examples in $EXAMPLES, the manual in $DOCS,
 * and these Z-up models in the folder:
 * - cube.obj, from 0,0,0 to 1,1,1;
 * - ledge.obj: "wall", 4 wide and high in y = 0, and "ledge", 2 wide and 1 deep, before it. */
int command_setup(void **state);
#define command_test(test) cmocka_unit_test_setup_teardown(test, command_setup, scratch_teardown)

/* From the front, 80 x 80 pixels and ten to one model unit, with the origin at the centre. */
#define FRONT " --eye 0,-10,0 --target 0,0,0 --up 0,0,1 --ortho 8 --size 80x80 "
enum { FRONT_SIDE = 80, FRONT_PIXELS = FRONT_SIDE * FRONT_SIDE };

/* `burin words` must end with `status`, and say one line on standard error that holds `saying`. */
void assert_refused(int status, const char *words, const char *saying);

/* Whether two runs of `burin draw`, to standard output, give the same bytes. */
bool same_output(const char *words, const char *other_words);

void assert_file_has(const char *path, const char *text);

/* The values of a .npy file that has `bytes` of them, to be freed. */
void *npy_values(const char *path, size_t bytes);

json_t *json_from(const char *path);
/* A number at a path of keys and indices, such as "bounds/1/0". */
double json_number_at(const json_t *value, const char *path);

#endif
