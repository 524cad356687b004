/* Another stamp is kept out by a lock. Other programs take none, so the old file is compared with
 * its first state before the rename, and again after it, as a write can fall in between. The rename
 * is an exchange, which can be undone. On Linux a lease also shows whether any program has the old
 * file open to write to it later, and holds up one that is opening it. */
#include "commands/stamp/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/vfs.h>
#endif

#include "commands/stamp/attributes.h"
#include "commands/stamp/temporary.h"
#include "io/descriptor.h"
#include "io/message.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#define st_mtim st_mtimespec
#endif

static const char *shown_name, *folder;
static char target[PATH_MAX];
static int old_file = -1, new_file = -1;
static struct stat original;
static bool old_is_source, has_lease;

static _Noreturn void give_up(int error)
{
    fail(EXIT_TROUBLE, "%s: %s; it is left as it was", shown_name, strerror(error));
}

static _Noreturn void yield(const char *cause)
{
    fail(EXIT_TROUBLE, "%s: %s, so it is not replaced", shown_name, cause);
}

static const char changed[] = "something else changed it meanwhile";

void replace_open(const char *path, bool exists, bool is_source)
{
    shown_name = path;
    old_is_source = is_source;
    if (exists) {
        /* Through a symbolic link, it is the file behind it that is replaced. */
        if (!realpath(path, target) || access(target, W_OK) != 0)
            give_up(errno);
        old_file = open(target, O_RDONLY);
        if (old_file < 0 || fstat(old_file, &original) != 0)
            give_up(errno);
        /* To wait would be to hang, under a caller that holds the lock itself. */
        if (flock(old_file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
            yield("another program, such as a second stamp, has locked it");
    } else if (snprintf(target, sizeof target, "%s", path) >= (int)sizeof target) {
        give_up(ENAMETOOLONG);
    }

    static char copy[PATH_MAX];
    folder = dirname(memcpy(copy, target, sizeof copy));
    new_file = temporary_create(folder, exists ? S_IRUSR | S_IWUSR : 0666);
    if (new_file < 0)
        fail(EXIT_TROUBLE, "%s: cannot make a new file in %s: %s", shown_name, folder,
             strerror(errno));
    (void)flock(new_file, LOCK_EX | LOCK_NB); /* until it is sure to stay */
}

void replace_write(const void *bytes, size_t length)
{
    const int error = write_fully(new_file, bytes, length);
    if (error)
        give_up(error);
}

/* ---- What only Linux can do --------------------------------------------------------------- */

#ifdef __linux__
static void take_lease(void)
{
    enum { NFS = 0x6969, CIFS = 0x534d42 };
    (void)signal(SIGIO, SIG_IGN); /* sent when a program waits for the lease */
    has_lease = fcntl(old_file, F_SETLEASE, F_RDLCK) == 0;
    /* A network file system also refuses a lease that its server has not granted. */
    struct statfs system;
    if (!has_lease && errno == EAGAIN && fstatfs(old_file, &system) == 0 && system.f_type != NFS &&
        (system.f_type & 0xffffff) != CIFS)
        yield("another program has it open for writing");
}

static bool writer_is_waiting(void)
{
    return has_lease && fcntl(old_file, F_GETLEASE) != F_RDLCK;
}
#else
static void take_lease(void)
{
}

static bool writer_is_waiting(void)
{
    return has_lease;
}
#endif

/* Exchanges the two files, or takes a name that is free. Returns false if the system cannot. */
static bool rename_safely(const char *temporary)
{
#ifdef RENAME_EXCHANGE
    const unsigned flag = old_file >= 0 ? RENAME_EXCHANGE : RENAME_NOREPLACE;
    if (renameat2(AT_FDCWD, temporary, AT_FDCWD, target, flag) == 0)
        return true;
    if (errno == EEXIST || errno == ENOENT)
        yield(changed);
#else
    (void)temporary;
#endif
    return false;
}

/* ---- The rename --------------------------------------------------------------------------- */

static bool same_time(struct timespec a, struct timespec b)
{
    return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

static bool same_contents(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size && same_time(a->st_mtim, b->st_mtim);
}

/* A program can set the time of modification back, but not that of change. */
static bool target_is_untouched(void)
{
    struct stat now;
    if (stat(target, &now) != 0)
        return old_file < 0;
    return old_file >= 0 && same_contents(&now, &original) &&
           same_time(now.st_ctim, original.st_ctim);
}

/* The rename has itself moved the time of change. */
static bool is_untouched_at(const char *path)
{
    struct stat now;
    return stat(path, &now) == 0 && same_contents(&now, &original) && !writer_is_waiting();
}

/* Makes the new name outlast a crash. Not every file system can. */
static void sync_folder(void)
{
    const int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        (void)close(descriptor);
    }
}

/* Returns false if the old file has no name of its own afterwards. */
static bool swap_files(const char *temporary)
{
    if (rename_safely(temporary))
        return old_file >= 0;
    char spare[PATH_MAX + 80];
    (void)snprintf(spare, sizeof spare, "%s~", temporary);
    const bool linked = old_file >= 0 && link(target, spare) == 0;
    if (rename(temporary, target) != 0) {
        const int error = errno;
        (void)unlink(spare);
        give_up(error);
    }
    return linked && rename(spare, temporary) == 0;
}

/* If both files have been written to by now, both are kept. */
static _Noreturn void undo(const char *temporary, const struct stat *written)
{
    struct stat displaced;
    temporary_keep();
    if (swap_files(temporary) && stat(temporary, &displaced) == 0) {
        if (!same_contents(&displaced, written))
            fail(EXIT_TROUBLE, "%s: %s, so it is not replaced; some of that is in %s", shown_name,
                 changed, temporary);
        (void)unlink(temporary);
    }
    yield(changed);
}

void replace_commit(void)
{
    /* Some file systems report a full disk only now, and a crash must not find the name first. */
    struct stat written, old;
    if ((old_file >= 0 && !copy_attributes(new_file, old_file)) || fsync(new_file) != 0 ||
        fstat(new_file, &written) != 0)
        give_up(errno);

    /* From here the temporary name may be the old file's, which a signal must not remove. */
    sigset_t all, before;
    (void)sigfillset(&all);
    (void)sigprocmask(SIG_BLOCK, &all, &before);
    const char *temporary = temporary_path();
    if (!temporary)
        give_up(errno);
    if (old_is_source)
        take_lease();
    if (!target_is_untouched())
        yield(changed);

    const bool can_undo = swap_files(temporary);
    /* The second look is for a program that had found the old file, and not yet opened it. */
    if (can_undo && !is_untouched_at(temporary))
        undo(temporary, &written);
    sync_folder();
    if (can_undo && !is_untouched_at(temporary))
        undo(temporary, &written);
    if (!can_undo && old_file >= 0 &&
        (writer_is_waiting() || (fstat(old_file, &old) == 0 && !same_contents(&old, &original))))
        fail(EXIT_TROUBLE, "%s: something else wrote to it as it was replaced, and that is lost",
             shown_name);
    temporary_remove();
    (void)sigprocmask(SIG_SETMASK, &before, NULL);
}

void replace_close(void)
{
    temporary_remove();
    (void)close(new_file);
    if (old_file >= 0)
        (void)close(old_file);
    old_file = new_file = -1;
}
