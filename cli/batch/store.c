#include "store.h"

#include "digest.h"
#include "naming.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define WORK_PREFIX "work-"

/* The first bytes of the lock file stand for work folders, and the rest for names. */
enum { MOST_RUNS = 1 << 20, NAME_LOCKS = 1 << 30 };

/* These locks are not handed down to workers, and network file systems honour them. */
static bool set_lock(const store *outputs, int action, short kind, off_t byte) {
    struct flock range = {.l_type = kind, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(outputs->locks, action, &range) == 0;
}

/* Succeeds unless a living run has that work folder, which is then removed. */
static bool seize_work(const store *outputs, long number, char work[PATH_MAX]) {
    if (!path_print(work, "%s/" RECORDS_FOLDER "/" WORK_PREFIX "%ld", outputs->folder, number) ||
        !set_lock(outputs, F_SETLK, F_WRLCK, number))
        return false;
    remove_tree(work);
    return true;
}

static outcome sweep(const store *outputs, const char *hidden) {
    DIR *listing = opendir(hidden);
    if (!listing)
        return file_failure(hidden, "read");
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strncmp(entry->d_name, WORK_PREFIX, strlen(WORK_PREFIX)) != 0)
            continue;
        char work[PATH_MAX];
        long number = strtol(entry->d_name + strlen(WORK_PREFIX), NULL, 10);
        if (seize_work(outputs, number, work))
            set_lock(outputs, F_SETLK, F_UNLCK, number);
    }
    closedir(listing);
    return DONE;
}

static outcome claim_work(store *outputs) {
    char work[PATH_MAX];
    for (long number = 0; !seize_work(outputs, number, work); number++)
        if ((errno != EAGAIN && errno != EACCES) || number + 1 == MOST_RUNS)
            return file_failure(outputs->folder, "lock files there");
    if (mkdir(work, ACCESSPERMS) != 0)
        return file_failure(work, "write");
    path_print(outputs->work, "%s", work);
    return DONE;
}

outcome store_open(const char *folder, store *opened) {
    *opened = (store){.folder = folder, .locks = -1};
    char hidden[PATH_MAX], locks[PATH_MAX];
    if (path_print(hidden, "%s/" RECORDS_FOLDER, folder) && path_print(locks, "%s/locks", hidden) &&
        path_print(opened->records, "%s/records/", hidden) && make_parents(opened->records))
        opened->locks = open(locks, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    if (opened->locks < 0)
        return file_failure(folder, "write");
    CHECK(sweep(opened, hidden));
    return claim_work(opened);
}

void store_close(store *outputs) {
    if (*outputs->work)
        remove_tree(outputs->work);
    if (outputs->locks >= 0)
        close(outputs->locks);
}

static off_t byte_of(const char *name) {
    return MOST_RUNS + (off_t)(digest_text(0, name) % NAME_LOCKS);
}

outcome store_lock(const store *outputs, const char *name) {
    return set_lock(outputs, F_SETLKW, F_WRLCK, byte_of(name))
               ? DONE
               : file_failure(outputs->folder, "lock files there");
}

void store_unlock(const store *outputs, const char *name) {
    set_lock(outputs, F_SETLK, F_UNLCK, byte_of(name));
}

bool store_place(const store *outputs, const char *draft, const char *name) {
    char path[PATH_MAX];
    return path_print(path, "%s/%s", outputs->folder, name) &&
           (rename(draft, path) == 0 ||
            (errno == ENOENT && make_parents(path) && rename(draft, path) == 0));
}
