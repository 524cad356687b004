#include "commands/stamp/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include "io/descriptor.h"
#include "io/message.h"
#include "io/output.h"
#include "uuidkit.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static const char *shown_name;

/* The destination is a stream, or else the file `target`. */
static bool is_stream, target_existed;
static int stream = STDOUT_FILENO;
static char target[PATH_MAX];
static struct stat original;

/* A stream's first bytes wait here, so that a small job needs no temporary file. */
static char held[256 * 1024];
static size_t held_length;

static int descriptor = -1;
static char temporary[PATH_MAX + 64];
static volatile sig_atomic_t temporary_exists;

static _Noreturn void give_up(int error)
{
    fail(EXIT_TROUBLE, "%s: %s; it is left as it was", shown_name, strerror(error));
}

/* ---- The temporary file ------------------------------------------------------------------- */

static void remove_temporary(void)
{
    if (temporary_exists)
        (void)unlink(temporary);
    temporary_exists = false;
}

static void remove_and_die(int signal_number)
{
    remove_temporary();
    (void)signal(signal_number, SIG_DFL);
    (void)raise(signal_number);
}

static void name_temporary(const char *folder)
{
    uuidkit_id id;
    char unique[37];
    (void)uuidkit_v4(&id); /* Nil would do too: a name that is taken is never opened */
    uuidkit_format(unique, &id);
    (void)snprintf(temporary, sizeof temporary, "%s/.uuidkit-%s", folder, unique);

    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (signal(fatal[i], remove_and_die) == SIG_IGN)
            (void)signal(fatal[i], SIG_IGN);
    (void)atexit(remove_temporary);
}

/* Where the system allows, the file has no name yet, so that not even SIGKILL can leave it. */
static bool create_temporary(const char *folder, mode_t mode)
{
    name_temporary(folder);
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0)
        descriptor = open(folder, O_TMPFILE | O_RDWR, mode);
#endif
    if (descriptor < 0) {
        temporary_exists = true;
        descriptor = open(temporary, O_CREAT | O_EXCL | O_RDWR, mode);
        temporary_exists = descriptor >= 0;
    }
    return descriptor >= 0;
}

/* ---- Streams ------------------------------------------------------------------------------ */

static const char *spool_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

static _Noreturn void fail_spool(int error)
{
    fail(EXIT_TROUBLE,
         "cannot hold the output in %s until it is complete: %s; set TMPDIR, or use -o",
         spool_folder(), strerror(error));
}

static void write_to_stream(const void *bytes, size_t length)
{
    if (descriptor < 0 && length <= sizeof held - held_length) {
        memcpy(held + held_length, bytes, length);
        held_length += length;
        return;
    }
    if (descriptor < 0 && !create_temporary(spool_folder(), S_IRUSR | S_IWUSR))
        fail_spool(errno);
    remove_temporary();
    const int error = write_fully(descriptor, bytes, length);
    if (error)
        fail_spool(error);
}

static void send_held(size_t length)
{
    if (stream == STDOUT_FILENO) {
        output_bytes(held, length);
        return;
    }
    const int error = write_fully(stream, held, length);
    if (error)
        fail(EXIT_TROUBLE, "%s: %s", shown_name, strerror(error));
}

static void publish_to_stream(void)
{
    send_held(held_length);
    if (descriptor < 0)
        return;
    ssize_t length;
    for (off_t offset = 0; (length = pread(descriptor, held, sizeof held, offset)) > 0;
         offset += length)
        send_held((size_t)length);
    if (length < 0)
        fail_spool(errno);
}

/* ---- Files -------------------------------------------------------------------------------- */

/* With an access control list, the group's bits of the mode are only its mask: they would open the
 * file to the whole group if the list were lost. */
static bool copy_access_list(void)
{
#ifdef __linux__
    static const char name[] = "system.posix_acl_access";
    const ssize_t size = getxattr(target, name, held, sizeof held);
    if (size >= 0)
        return fsetxattr(descriptor, name, held, (size_t)size, 0) == 0;
    (void)fremovexattr(descriptor, name); /* one inherited from the folder */
#endif
    return true;
}

static void copy_permissions(void)
{
    mode_t mode = original.st_mode & 07777;
    if (fchown(descriptor, original.st_uid, original.st_gid) != 0) {
        mode &= ~(mode_t)(S_ISUID | S_ISGID);
        /* The file's new group must not gain what its old one had. */
        if (fchown(descriptor, (uid_t)-1, original.st_gid) != 0)
            mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3;
    }
    struct stat now;
    if (!copy_access_list() || fstat(descriptor, &now) != 0 ||
        ((now.st_mode & 07777) != mode && fchmod(descriptor, mode) != 0))
        give_up(errno);
}

static bool target_has_changed(void)
{
    struct stat now;
    if (stat(target, &now) != 0)
        return target_existed;
    return !target_existed || now.st_ino != original.st_ino || now.st_size != original.st_size ||
           now.st_ctim.tv_sec != original.st_ctim.tv_sec ||
           now.st_ctim.tv_nsec != original.st_ctim.tv_nsec;
}

static void publish_to_file(void)
{
    if (target_existed)
        copy_permissions();
    /* Some file systems report a full disk only now, and a crash must not find the name first. */
    if (fsync(descriptor) != 0)
        give_up(errno);
    if (target_has_changed())
        fail(EXIT_TROUBLE, "%s: something else changed it meanwhile, so it is not replaced",
             shown_name);
    if (!temporary_exists) {
        char unnamed[32];
        (void)snprintf(unnamed, sizeof unnamed, "/proc/self/fd/%d", descriptor);
        temporary_exists = true;
        if (linkat(AT_FDCWD, unnamed, AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) != 0)
            give_up(errno);
    }
    if (rename(temporary, target) != 0)
        give_up(errno);
    temporary_exists = false;
}

static void open_file(const char *path)
{
    /* Through a symbolic link, it is the file behind it that is replaced. */
    if (target_existed && (!realpath(path, target) || access(target, W_OK) != 0))
        give_up(errno);
    if (!target_existed && snprintf(target, sizeof target, "%s", path) >= (int)sizeof target)
        give_up(ENAMETOOLONG);

    char copy[PATH_MAX];
    const char *folder = dirname(memcpy(copy, target, sizeof copy));
    if (!create_temporary(folder, target_existed ? S_IRUSR | S_IWUSR : 0666))
        fail(EXIT_TROUBLE, "%s: cannot make a new file in %s: %s", shown_name, folder,
             strerror(errno));
}

/* ---- Either ------------------------------------------------------------------------------- */

void staging_open(const char *path)
{
    shown_name = path;
    is_stream = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    if (is_stream)
        return;

    target_existed = stat(path, &original) == 0;
    if (!target_existed && errno != ENOENT)
        fail(EXIT_TROUBLE, "%s: %s", path, strerror(errno));
    if (!target_existed && lstat(path, &original) == 0)
        fail(EXIT_TROUBLE, "%s: it is a symbolic link to nothing", path);
    is_stream = target_existed && !S_ISREG(original.st_mode);
    if (!is_stream) {
        open_file(path);
        return;
    }
    stream = open(path, O_WRONLY);
    if (stream < 0)
        fail(EXIT_TROUBLE, "%s: %s", path, strerror(errno));
}

void staging_write(const void *bytes, size_t length)
{
    if (length == 0)
        return;
    if (is_stream) {
        write_to_stream(bytes, length);
        return;
    }
    const int error = write_fully(descriptor, bytes, length);
    if (error)
        give_up(error);
}

void staging_publish(void)
{
    (is_stream ? publish_to_stream : publish_to_file)();
}

void staging_close(void)
{
    remove_temporary();
    if (descriptor >= 0)
        (void)close(descriptor);
    descriptor = -1;
}
