#include "crew.h"

#include "process/process.h"
#include "process/progress.h"
#include "publish.h"

#include <signal.h>
#include <stdlib.h>

typedef struct crew {
    batch *run;
    const size_t *due;
    size_t count, started, finished, cores;
    worker *workers; /* one for each core */
} crew;

/* Once there are fewer models than cores, each gets several. */
static outcome start_next(crew *all, worker *idle) {
    size_t left = all->count - all->finished;
    idle->model = &all->run->models.members[all->due[all->started++]];
    if (!path_print(idle->folder, "%s/%zu", all->run->outputs.work, all->started))
        return file_failure(all->run->outputs.folder, "write");
    return worker_start(idle, all->run->asked, left < all->cores ? (int)(all->cores / left) : 1);
}

/* Ctrl-C reaches the workers too, which is no fault of their models. */
static outcome tend(crew *all, worker *tended) {
    bool has_ended = tended->process && worker_has_ended(tended);
    if (process_is_stopping())
        return FAILED;
    if (has_ended) {
        all->finished++;
        CHECK(publish_work(all->run, tended));
    }
    return !tended->process && all->started < all->count ? start_next(all, tended) : DONE;
}

static void show_progress(const crew *all) {
    enum { LABEL_CAPACITY = 80 };
    char label[LABEL_CAPACITY];
    snprintf(label, sizeof label, "%zu of %zu, %zu failed", all->finished, all->count,
             all->run->failed);
    progress_of_run(label, (double)all->finished / (double)all->count);
}

static outcome supervise(crew *all, const sigset_t *worker_ended) {
    static const struct timespec between_rounds = {.tv_nsec = 100000000};
    for (;;) {
        for (size_t i = 0; i < all->cores; i++)
            CHECK(tend(all, &all->workers[i]));
        if (all->finished == all->count)
            return DONE;
        show_progress(all);
        sigtimedwait(worker_ended, NULL, &between_rounds);
    }
}

outcome crew_draw(batch *run, const size_t *due, size_t count, size_t cores) {
    crew all = {run, due, count, .cores = cores, .workers = calloc(cores, sizeof(worker))};
    CHECK(allocated(all.workers));
    sigset_t worker_ended, earlier;
    sigemptyset(&worker_ended);
    sigaddset(&worker_ended, SIGCHLD);
    signal(SIGCHLD, SIG_DFL); /* if the caller ignores it, nothing can be waited for */
    sigprocmask(SIG_BLOCK, &worker_ended, &earlier);
    outcome result = supervise(&all, &worker_ended);
    for (size_t i = 0; i < cores; i++)
        worker_kill(&all.workers[i]);
    sigprocmask(SIG_SETMASK, &earlier, NULL);
    free(all.workers);
    return result;
}
