#include "support/scratch.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[PATH_MAX];

int scratch_setup(void **state) {
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/burin-test-XXXXXX", parent ? parent : "/tmp");
    return mkdtemp(folder) && chdir(folder) == 0 ? context_setup(state) : -1;
}

int scratch_teardown(void **state) {
    context_teardown(state);
    return chdir("/") == 0 ? shell("rm -rf '%s'", folder) : -1;
}

void bytes_put(const char *path, const void *bytes, size_t count) {
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, count, file) == count && fclose(file) == 0, "cannot write %s",
            path);
}

void file_put(const char *path, const char *text) { bytes_put(path, text, strlen(text)); }

char *file_get(const char *path, size_t *count) {
    FILE *file = fopen(path, "rb");
    struct stat status;
    require(file && fstat(fileno(file), &status) == 0, "cannot open %s", path);
    size_t size = status.st_size;
    char *bytes = calloc(size + 1, 1);
    require(bytes && fread(bytes, 1, size, file) == size, "cannot read %s", path);
    fclose(file);
    if (count)
        *count = size;
    return bytes;
}

int shell(const char *format, ...) {
    char *line;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&line, format, values);
    va_end(values);
    require(length >= 0, "out of memory");
    int status = system(line);
    free(line);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

burin_color *decoded_pixels(const char *path, size_t expected_count) {
    assert_shell("ffmpeg -nostdin -v error -y -i '%s' -vsync 0 -f rawvideo -pix_fmt rgba .decoded",
                 path);
    size_t bytes;
    void *pixels = file_get(".decoded", &bytes);
    unlink(".decoded");
    assert_int_equal(bytes, expected_count * sizeof(burin_color));
    return pixels;
}
