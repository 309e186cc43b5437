/* usage: bench_read [TRIANGLES [FACTOR]]
 * Reads a model of TRIANGLES (a million) with burin and with Assimp, then one FACTOR (10) times as
 * large with burin; 0 skips that. burin's time includes welding; Assimp does no post-processing.
 * The files are written to the current folder. Each figure is the median of alternating runs. */
#include "base/stats.h"
#include "burin_io.h"
#include "knot.h"
#include "median.h"

#include <assimp/cimport.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUNS = 5 };

typedef struct cost {
    double seconds, processor_seconds, megabytes;
} cost;

static _Noreturn void give_up(const char *what) {
    (void)fprintf(stderr, "bench_read: cannot %s\n", what);
    exit(EXIT_FAILURE);
}

static bool read_with_burin(const char *path) {
    burin_context *context;
    burin_scene *scene;
    return burin_context_create(NULL, &context) == BURIN_OK &&
           burin_read_file(context, path, NULL, &scene) == BURIN_OK;
}

static bool read_with_assimp(const char *path) { return aiImportFile(path, 0) != NULL; }

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + 1e-6 * (double)time.tv_usec;
}

/* Each run has a process of its own, which starts with fresh memory and shows its peak. */
static cost cost_of(bool (*read_model)(const char *path), const char *path) {
    double start = clock_seconds();
    pid_t child = fork();
    if (child == 0)
        _exit(read_model(path) ? EXIT_SUCCESS : EXIT_FAILURE);
    int ending;
    struct rusage usage;
    if (child < 0 || wait4(child, &ending, 0, &usage) < 0 || ending != 0)
        give_up("read the model");
    return (cost){clock_seconds() - start, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                  (double)usage.ru_maxrss * 1024 / 1e6};
}

static cost median_run(cost runs[RUNS]) {
    qsort(runs, RUNS, sizeof *runs, compare_doubles); /* by their first field */
    return runs[RUNS / 2];
}

static void save(double triangles, knot_format format, const char *path) {
    knot shape = knot_of(triangles);
    if (!knot_save(&shape, format, path))
        give_up("write the model");
}

static void compare(knot_format format, double triangles, double factor) {
    static const char *const names[KNOT_FORMATS] = {"binary.stl", "text.stl", "text.obj",
                                                    "binary.ply", "text.ply", "binary.glb"};
    char path[64], larger_path[64];
    (void)snprintf(path, sizeof path, "bench-%d-%s", (int)getpid(), names[format]);
    (void)snprintf(larger_path, sizeof path, "bench-%d-larger-%s", (int)getpid(), names[format]);
    save(triangles, format, path);
    if (factor > 0)
        save(triangles * factor, format, larger_path);
    cost our_runs[RUNS], their_runs[RUNS], larger_runs[RUNS];
    for (int run = 0; run < RUNS; run++) {
        our_runs[run] = cost_of(read_with_burin, path);
        their_runs[run] = cost_of(read_with_assimp, path);
        if (factor > 0)
            larger_runs[run] = cost_of(read_with_burin, larger_path);
    }
    cost ours = median_run(our_runs), theirs = median_run(their_runs);
    printf("%-11s %8.1f %8.0f %9.1f %9.0f %7.1fx %7.1fx", names[format], ours.seconds * 1000,
           ours.megabytes, theirs.seconds * 1000, theirs.megabytes, theirs.seconds / ours.seconds,
           theirs.processor_seconds / ours.processor_seconds);
    if (factor > 0) {
        cost larger = median_run(larger_runs);
        (void)remove(larger_path);
        printf(" %11.1fx %7.1fx", larger.seconds / ours.seconds, larger.megabytes / ours.megabytes);
    }
    printf("\n");
    (void)fflush(stdout);
    (void)remove(path);
}

int main(int count, char **words) {
    double triangles = count > 1 ? strtod(words[1], NULL) : 1e6;
    double factor = count > 2 ? strtod(words[2], NULL) : 10;
    printf("%-11s %8s %8s %9s %9s %8s %8s %12s %8s\n", "format", "burin ms", "burin MB",
           "Assimp ms", "Assimp MB", "faster", "in CPU", "larger: time", "memory");
    (void)fflush(stdout);
    for (knot_format format = 0; format < KNOT_FORMATS; format++)
        compare(format, triangles, factor);
    return EXIT_SUCCESS;
}
