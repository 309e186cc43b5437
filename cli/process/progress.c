#include "process/progress.h"

#include "process/clock.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

static const double seconds_before_showing = 0.5, seconds_between_updates = 0.1;

/* A process has one terminal. A warning may erase the bar from any thread. */
static struct {
    bool enabled, follows_run;
    atomic_bool shown;
    double next_update;
} bar;

void progress_enable(void) {
    bar.enabled = isatty(STDERR_FILENO);
    bar.next_update = seconds_now() + seconds_before_showing;
}

static void show(const char *label, double done) {
    static const char full[] = "##############################";
    enum { WIDTH = sizeof full - 1 };
    if (!bar.enabled || seconds_now() < bar.next_update)
        return;
    bar.next_update = seconds_now() + seconds_between_updates;
    bar.shown = true;
    fprintf(stderr, "\r[%-*.*s] %3.0f%% %s\033[K", WIDTH, (int)(done * WIDTH), full, done * 100,
            label);
}

void progress_of_stage(void *user, const char *stage, double done) {
    (void)user;
    if (!bar.follows_run)
        show(stage, done);
}

void progress_of_run(const char *label, double done) {
    bar.follows_run = true;
    show(label, done);
}

void progress_erase(void) {
    /* A batch's worker inherits `shown`, but not the terminal. */
    if (atomic_exchange(&bar.shown, false) && isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}
