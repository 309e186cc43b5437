/* Where the file system allows it, the file has no name until it is committed, so a process leaves
 * nothing behind however it dies. Elsewhere it has a hidden name beside its target. */
#include "write/temporary_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_NAMES = 10000 };
enum { NEW_FILE_MODE = 0666 }; /* less the umask */

/* Where `name` leads from the folder that holds `path`. Sets errno if it fails. */
static bool path_beside(const char *path, const char *name, char result[PATH_MAX]) {
    const char *slash = strrchr(path, '/');
    size_t folder = slash && name[0] != '/' ? (size_t)(slash - path) + 1 : 0;
    size_t length = strlen(name);
    if (folder + length >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memmove(result, path, folder);
    memcpy(result + folder, name, length + 1);
    return true;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, char target[PATH_MAX]) {
    if (!path_beside("", path, target))
        return false;
    for (int followed = 0; followed < MOST_LINKS; followed++) {
        char link[PATH_MAX];
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        if (!path_beside(target, link, target))
            return false;
    }
    errno = ELOOP;
    return false;
}

/* Only root may give a file away, and some file systems have no modes; neither is a failure. */
static void inherit_permissions(int descriptor, const struct stat *earlier) {
    if (fchown(descriptor, earlier->st_uid, earlier->st_gid) != 0)
        (void)!fchown(descriptor, (uid_t)-1, earlier->st_gid);
    (void)fchmod(descriptor, earlier->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

/* The one way to reach a file with no name that needs no privilege. */
typedef struct descriptor_path {
    char text[32];
} descriptor_path;

static descriptor_path path_of(int descriptor) {
    descriptor_path path;
    (void)snprintf(path.text, sizeof path.text, "/proc/self/fd/%d", descriptor);
    return path;
}

static int open_unnamed(const char *target) {
    int descriptor = -1;
#ifdef O_TMPFILE
    char folder[PATH_MAX];
    if (path_beside(target, ".", folder))
        descriptor = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
#else
    (void)target;
#endif
    if (descriptor < 0 || access(path_of(descriptor).text, F_OK) == 0)
        return descriptor;
    (void)close(descriptor);
    return -1;
}

/* Gives `name`, which must be free, to the file `unnamed`, or to a new file if that is -1. */
static int take_name(temporary_file *file, const char *name, int unnamed) {
    int descriptor = unnamed;
    if (unnamed < 0)
        descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    else if (linkat(AT_FDCWD, path_of(unnamed).text, AT_FDCWD, name, AT_SYMLINK_FOLLOW) != 0)
        descriptor = -1;
    if (descriptor >= 0) {
        memcpy(file->name, name, strlen(name) + 1);
        file->process = getpid();
    }
    return descriptor;
}

static int take_hidden_name(temporary_file *file, int unnamed) {
    for (int attempt = 0; attempt < MOST_NAMES; attempt++) {
        char leaf[NAME_MAX], name[PATH_MAX];
        (void)snprintf(leaf, sizeof leaf, ".burin-%ld-%d.part", (long)getpid(), attempt);
        int descriptor =
            path_beside(file->target, leaf, name) ? take_name(file, name, unnamed) : -1;
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

int temporary_file_open(temporary_file *file, const char *path, const struct stat *earlier) {
    if (!follow_links(path, file->target))
        return -1;
    int descriptor = open_unnamed(file->target);
    if (descriptor < 0)
        descriptor = take_hidden_name(file, -1);
    if (descriptor >= 0 && earlier)
        inherit_permissions(descriptor, earlier);
    return descriptor;
}

/* A link cannot replace a file, so only a new target can do without the hidden name. */
static bool ensure_name(temporary_file *file, int descriptor) {
    return file->name[0] || take_name(file, file->target, descriptor) >= 0 ||
           take_hidden_name(file, descriptor) >= 0;
}

static bool put_in_place(temporary_file *file, int descriptor) {
    bool is_named = ensure_name(file, descriptor);
    /* A network file system may report a full disk only on closing. */
    if (close(descriptor) != 0 || !is_named)
        return false;
    if (strcmp(file->name, file->target) != 0 && rename(file->name, file->target) != 0)
        return false;
    file->name[0] = '\0';
    return true;
}

/* Signals wait, so that none ends the process between the link and the rename. */
bool temporary_file_commit(temporary_file *file, int descriptor) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool is_in_place = put_in_place(file, descriptor);
    int cause = errno;
    temporary_file_discard(file);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return is_in_place;
}

/* A forked child leaves the file to its parent, which may still commit it. */
void temporary_file_discard(temporary_file *file) {
    if (file->name[0] && file->process == getpid())
        (void)unlink(file->name);
    file->name[0] = '\0';
}
