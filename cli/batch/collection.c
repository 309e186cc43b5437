#include "collection.h"

#include "commands/paths.h"
#include "naming.h"
#include "passed_over.h"
#include "process/process.h"
#include "read/solids/available.h"

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Not .dxf, which is mostly flat and is also an output. */
static const char usual_models[] =
    "*.@(stl|obj|ply|off|3mf|gltf|glb|fbx|dae|3ds|ifc|amf|x3d|blend|lwo|ase)?(.gz)";
/* Where they cannot be read, these must not make a folder of meshes fail. */
static const char usual_solids[] = "*.@(step|stp|stpz|iges|igs)?(.gz)";

typedef struct gatherer {
    const request *asked;
    collection *models;
    char base[PATH_MAX];
    struct stat output;
    passed_over unwanted;
} gatherer;

static outcome count_failure(gatherer *job, const char *path) {
    file_failure(path, "open");
    job->models->failures++;
    return DONE;
}

static outcome make_room(collection *models) {
    if (models->count < models->capacity)
        return DONE;
    size_t capacity = 2 * models->capacity + 1;
    member *moved = reallocarray(models->members, capacity, sizeof *moved);
    CHECK(allocated(moved));
    models->members = moved;
    models->capacity = capacity;
    return DONE;
}

static outcome add_file(gatherer *job, const char *path, bool is_special) {
    char source[PATH_MAX], stem[PATH_MAX];
    if (!path_absolute(path, source) || !name_pictures(name_under(job->base, source), stem))
        return count_failure(job, path);
    CHECK(make_room(job->models));
    member *added = &job->models->members[job->models->count++];
    *added = (member){.path = strdup(strcmp(path, "-") == 0 ? "./-" : path),
                      .source = strdup(source),
                      .stem = strdup(stem),
                      .is_special = is_special};
    CHECK(allocated(added->path && added->source && added->stem));
    added->name = name_under(job->base, added->source);
    return DONE;
}

static bool is_wanted(const request *asked, const char *name) {
    if (!asked->batch.match)
        return fnmatch(usual_models, name, FNM_CASEFOLD | FNM_EXTMATCH) == 0 ||
               (fnmatch(usual_solids, name, FNM_CASEFOLD | FNM_EXTMATCH) == 0 &&
                solids_are_available());
    char patterns[PATH_MAX];
    path_print(patterns, "%s", asked->batch.match);
    for (char *rest = patterns; rest;)
        if (fnmatch(strsep(&rest, ","), name, FNM_CASEFOLD) == 0)
            return true;
    return false;
}

static outcome pass_over(gatherer *job, const FTSENT *entry) {
    passed_over_add(&job->unwanted, entry->fts_name);
    return DONE;
}

/* A link to a folder could lead in a circle, or out of the collection. */
static outcome visit_file(gatherer *job, const FTSENT *entry) {
    bool wanted = is_wanted(job->asked, entry->fts_name);
    struct stat target;
    if ((!wanted && entry->fts_info != FTS_SL) || stat(entry->fts_path, &target) != 0)
        return wanted ? add_file(job, entry->fts_path, false) : pass_over(job, entry);
    if (!S_ISDIR(target.st_mode))
        return wanted ? add_file(job, entry->fts_path, !S_ISREG(target.st_mode))
                      : pass_over(job, entry);
    if (!job->asked->quiet)
        say("warning: %s: a link to a folder is followed only if you name it", entry->fts_path);
    return DONE;
}

static outcome visit(gatherer *job, FTS *walk, FTSENT *entry) {
    bool is_output = entry->fts_info == FTS_D && is_same_file(entry->fts_statp, &job->output);
    if (entry->fts_level > FTS_ROOTLEVEL && (entry->fts_name[0] == '.' || is_output)) {
        fts_set(walk, entry, FTS_SKIP);
        return DONE;
    }
    switch (entry->fts_info) {
    case FTS_D:
    case FTS_DC:
    case FTS_DP:
        return DONE;
    case FTS_DNR:
    case FTS_ERR:
    case FTS_NS:
        errno = entry->fts_errno;
        return count_failure(job, entry->fts_path);
    default:
        return visit_file(job, entry);
    }
}

static outcome add_folder(gatherer *job, const char *path) {
    FTS *walk =
        fts_open((char *[]){(char *)path, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    if (!walk)
        return count_failure(job, path);
    outcome result = DONE;
    for (FTSENT *entry; result == DONE && (entry = fts_read(walk));)
        result = process_is_stopping() ? FAILED : visit(job, walk, entry);
    if (result == DONE && errno != 0)
        result = file_failure(path, "read");
    fts_close(walk);
    return result;
}

static bool is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

static outcome add_path(gatherer *job, const char *path) {
    if (!*path)
        return DONE;
    return is_folder(path) ? add_folder(job, path) : add_file(job, path, false);
}

static outcome add_lines(gatherer *job, char *text) {
    static const char utf8_mark[] = "\xef\xbb\xbf";
    if (strncmp(text, utf8_mark, strlen(utf8_mark)) == 0)
        text += strlen(utf8_mark);
    while (text)
        CHECK(add_path(job, strsep(&text, "\r\n")));
    return DONE;
}

/* No path holds a NUL, so a list that has one is parted by them. */
static outcome read_list(gatherer *job, char **text) {
    size_t capacity = 0;
    ssize_t length = getdelim(text, &capacity, '\0', stdin);
    if (length >= 2 && (memcmp(*text, "\xff\xfe", 2) == 0 || memcmp(*text, "\xfe\xff", 2) == 0))
        return COMPLAIN(FAILED, "standard input: the list is in UTF-16; save it as UTF-8");
    if (length > 0 && (*text)[length - 1] != '\0')
        CHECK(add_lines(job, *text));
    else
        for (; length > 0; length = getdelim(text, &capacity, '\0', stdin))
            CHECK(add_path(job, *text));
    return feof(stdin) ? DONE : file_failure("standard input", "read");
}

static outcome add_list(gatherer *job) {
    char *text = NULL;
    outcome result = read_list(job, &text);
    free(text);
    return result;
}

static int compare_sources(const void *a, const void *b) {
    return strcmp(((const member *)a)->source, ((const member *)b)->source);
}

static void member_free(member *model) {
    free(model->path);
    free(model->source);
    free(model->stem);
}

static void keep_each_once(collection *models) {
    qsort(models->members, models->count, sizeof *models->members, compare_sources);
    size_t kept = 1;
    for (size_t i = 1; i < models->count; i++)
        if (compare_sources(&models->members[kept - 1], &models->members[i]) == 0)
            member_free(&models->members[i]);
        else
            models->members[kept++] = models->members[i];
    models->count = kept;
}

static outcome find_base(const request *asked, char base[PATH_MAX]) {
    const char *first = asked->models[0], *chosen = asked->batch.base;
    if (chosen && !is_folder(chosen))
        return COMPLAIN(FAILED, "--base %s is not a folder", chosen);
    if (!chosen)
        chosen =
            asked->model_count == 1 && strcmp(first, "-") != 0 && is_folder(first) ? first : ".";
    return path_absolute(chosen, base) ? DONE : file_failure(chosen, "open");
}

outcome collection_gather(const request *asked, collection *models) {
    gatherer job = {.asked = asked, .models = models};
    CHECK(find_base(asked, job.base));
    if (stat(asked->output, &job.output) != 0)
        return file_failure(asked->output, "open");
    for (const char *const *path = asked->models; path < asked->models + asked->model_count; path++)
        CHECK(strcmp(*path, "-") == 0 ? add_list(&job) : add_path(&job, *path));
    if (!asked->quiet)
        passed_over_say(&job.unwanted);
    if (models->count == 0)
        return COMPLAIN(FAILED,
                        "%s: no models were found; --match says which files of a folder are",
                        strcmp(asked->models[0], "-") == 0 ? "standard input" : asked->models[0]);
    keep_each_once(models);
    return DONE;
}

bool collection_has(const collection *models, const char *source) {
    return bsearch(&(member){.source = (char *)source}, models->members, models->count,
                   sizeof *models->members, compare_sources);
}

void collection_free(collection *models) {
    for (size_t i = 0; i < models->count; i++)
        member_free(&models->members[i]);
    free(models->members);
}
