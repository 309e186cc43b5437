#include "read/isolation/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    (void)remove(path);
    return 0;
}

static void remove_folder(const char *path) {
    const int open_folders = 4;
    (void)nftw(path, remove_entry, open_folders, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

/* It holds none of the host's pipes or locks, and signals to the host's group pass it by. */
static _Noreturn void watch(const char *path, int lifeline) {
    sigset_t all;
    (void)sigfillset(&all);
    (void)sigprocmask(SIG_SETMASK, &all, NULL);
    (void)setsid();
    (void)dup2(lifeline, STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);
    for (char byte; read(STDIN_FILENO, &byte, 1) > 0;)
        continue;
    remove_folder(path);
    _exit(EXIT_SUCCESS);
}

static burin_status start_watcher(const source *file, scratch_folder *folder) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) == 0) {
        folder->watcher = fork();
        if (folder->watcher == 0)
            watch(folder->path, ends[0]);
        folder->lifeline = ends[1];
        (void)close(ends[0]);
    }
    if (folder->watcher > 0)
        return BURIN_OK;
    return REFUSE(file, BURIN_ERROR_IO, "cannot start a process to read it: %s", strerror(errno));
}

burin_status scratch_open(const source *file, scratch_folder *folder) {
    const char *parent = secure_getenv("TMPDIR");
    parent = parent && *parent == '/' ? parent : P_tmpdir;
    (void)snprintf(folder->path, sizeof folder->path, "%s/burin-XXXXXX", parent);
    if (mkdtemp(folder->path))
        return start_watcher(file, folder);
    *folder->path = '\0';
    return REFUSE(file, BURIN_ERROR_IO, "cannot make a temporary folder in %s: %s", parent,
                  strerror(errno));
}

void scratch_close(scratch_folder *folder) {
    if (*folder->path)
        remove_folder(folder->path);
    if (folder->watcher > 0 && kill(folder->watcher, SIGKILL) == 0)
        while (waitpid(folder->watcher, NULL, 0) < 0 && errno == EINTR)
            continue;
    if (folder->watcher != 0)
        (void)close(folder->lifeline);
}

void scratch_name(const scratch_folder *folder, const char *name, char path[PATH_MAX]) {
    if (snprintf(path, PATH_MAX, "%s/%s", folder->path, name) >= PATH_MAX)
        *path = '\0';
}

burin_status scratch_put(const scratch_folder *folder, const char *name, const source *file) {
    char path[PATH_MAX];
    scratch_name(folder, name, path);
    FILE *copy = fopen(path, "we");
    size_t size = span_size(file->bytes);
    bool is_whole = copy && fwrite(file->bytes.at, 1, size, copy) == size;
    if (copy && fclose(copy) == 0 && is_whole)
        return BURIN_OK;
    return REFUSE(file, BURIN_ERROR_IO, "cannot copy it to %s: %s", folder->path, strerror(errno));
}

burin_status scratch_get(const scratch_folder *folder, const char *name, source *file) {
    char path[PATH_MAX];
    scratch_name(folder, name, path);
    source_close(file);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return BURIN_OK;
    burin_status status = source_load(file, descriptor, UINT64_MAX);
    (void)close(descriptor);
    return status;
}
