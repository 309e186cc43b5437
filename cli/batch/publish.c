#include "publish.h"

#include "commands/paths.h"
#include "percent.h"
#include "verdict.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Runs with different base folders can give two models one name. The first keeps it. */
static bool belongs_to_another(const char *record_path, const member *model, char other[PATH_MAX]) {
    record earlier;
    if (!record_load(record_path, &earlier))
        return false;
    percent_decode(earlier.source, other);
    record_free(&earlier);
    struct stat theirs, ours;
    return strcmp(other, model->source) != 0 && stat(other, &theirs) == 0 &&
           !(stat(model->source, &ours) == 0 && is_same_file(&theirs, &ours));
}

static outcome place_picture(const batch *run, const worker *ended, const char *leaf,
                             record *verdict) {
    char draft[PATH_MAX], name[PATH_MAX], key[ENCODED_CAPACITY];
    struct stat facts;
    if (path_print(name, "%s%s", ended->model->stem, leaf + strlen(WORKER_STEM)) &&
        path_print(draft, "%s/%s", ended->folder, leaf) && stat(draft, &facts) == 0 &&
        store_place(&run->outputs, draft, name))
        return allocated(json_object_set_new(verdict->outputs, percent_encode(name, key),
                                             json_integer(facts.st_size)) == 0);
    return verdict_fail(ended->model, verdict, ": %s: cannot write: %s", name, strerror(errno));
}

static int is_picture(const struct dirent *entry) {
    return strncmp(entry->d_name, WORKER_STEM, strlen(WORKER_STEM)) == 0;
}

static outcome place_pictures(const batch *run, const worker *ended, record *verdict) {
    struct dirent **pictures;
    int count = scandir(ended->folder, &pictures, is_picture, alphasort);
    if (count < 0)
        return file_failure(ended->folder, "read");
    outcome result = DONE;
    for (int i = 0; i < count; i++) {
        if (result == DONE)
            result = place_picture(run, ended, pictures[i]->d_name, verdict);
        free(pictures[i]);
    }
    free(pictures);
    return result;
}

/* The earlier record goes first, so that it never vouches for later pictures. */
static outcome replace_earlier(const batch *run, const worker *ended, record *verdict) {
    char path[PATH_MAX], other[PATH_MAX];
    CHECK(batch_record_path(run, ended->model, path));
    if (!run->asked->batch.force && belongs_to_another(path, ended->model, other))
        return verdict_fail(ended->model, verdict,
                            ": its name in the output folder is taken by %s; give a --base that "
                            "holds both, or --force",
                            other);
    unlink(path);
    if (!verdict->error)
        CHECK(place_pictures(run, ended, verdict));
    return record_save(&run->outputs, verdict, path);
}

static outcome publish(batch *run, const worker *ended, record *verdict) {
    CHECK(verdict_reach(run->asked, ended, verdict));
    CHECK(store_lock(&run->outputs, ended->model->stem));
    outcome result = replace_earlier(run, ended, verdict);
    store_unlock(&run->outputs, ended->model->stem);
    ++*(verdict->error ? &run->failed : &run->drawn);
    return result;
}

outcome publish_work(batch *run, const worker *ended) {
    record verdict;
    CHECK(record_create(ended->model, run->options, &verdict));
    outcome result = publish(run, ended, &verdict);
    record_free(&verdict);
    remove_tree(ended->folder);
    return result;
}
