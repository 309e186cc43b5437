#include "command.h"

#include "support/shapes.h"

#include <stdio.h>
#include <string.h>

static void put_box(FILE *file, const char *name, vec3 low, vec3 high) {
    soup faces = {0};
    soup_box(&faces, low, high);
    fprintf(file, "o %s\n", name);
    for (size_t i = 0; i < 3 * faces.triangles; i++)
        fprintf(file, "v %g %g %g\n%s", faces.corners[i].x, faces.corners[i].y, faces.corners[i].z,
                i % 3 == 2 ? "f -3 -2 -1\n" : "");
    soup_free(&faces);
}

static FILE *begin_model(const char *path) {
    FILE *file = fopen(path, "w");
    require(file, "cannot write %s", path);
    fputs("# Rhino\n", file);
    return file;
}

int command_setup(void **state) {
    const char *search = getenv("PATH");
    char *extended;
    if (!search || scratch_setup(state) != 0 ||
        asprintf(&extended, "%s:%s", PROGRAM_FOLDER, search) < 0)
        return -1;
    setenv("PATH", extended, true);
    free(extended);
    setenv("EXAMPLES", PROGRAM_FOLDER "/examples", true);
    setenv("DOCS", SOURCE_FOLDER "/docs", true);
    FILE *cube = begin_model("cube.obj"), *ledge = begin_model("ledge.obj");
    put_box(cube, "cube", (vec3){0, 0, 0}, (vec3){1, 1, 1});
    put_box(ledge, "wall", (vec3){-2, 0, -2}, (vec3){2, 1, 2});
    put_box(ledge, "ledge", (vec3){-1, -1, 1}, (vec3){1, 0, 1.5});
    return fclose(cube) | fclose(ledge);
}

void assert_refused(int status, const char *words, const char *saying) {
    int got = shell("burin %s 2> .said", words);
    char *said = file_get(".said", NULL), *line_end = strchr(said, '\n');
    require(got == status && strstr(said, saying) && line_end && !line_end[1],
            "burin %s: status %d, saying: %s", words, got, said);
    free(said);
}

bool same_output(const char *words, const char *other_words) {
    require(shell("burin draw %s -o - > .one && burin draw %s -o - > .other", words, other_words) ==
                0,
            "failed: %s, or %s", words, other_words);
    return shell("cmp -s .one .other") == 0;
}

void assert_file_has(const char *path, const char *text) {
    char *held = file_get(path, NULL);
    require(strstr(held, text), "%s lacks %s: %.2000s", path, text, held);
    free(held);
}

void *npy_values(const char *path, size_t bytes) {
    size_t count;
    char *file = file_get(path, &count);
    size_t header = 10 + (uint8_t)file[8];
    assert_int_equal(count, header + bytes);
    return memmove(file, file + header, bytes);
}

json_t *json_from(const char *path) {
    json_error_t error;
    json_t *value = json_load_file(path, 0, &error);
    require(value, "%s: %s", path, error.text);
    return value;
}

double json_number_at(const json_t *value, const char *path) {
    for (const char *key = path; *key;) {
        size_t length = strcspn(key, "/");
        value = json_is_array(value) ? json_array_get(value, strtoul(key, NULL, 10))
                                     : json_object_getn(value, key, length);
        key += length + (key[length] == '/');
    }
    require(json_is_number(value), "no number at %s", path);
    return json_number_value(value);
}
