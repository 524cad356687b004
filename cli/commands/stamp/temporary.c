#include "commands/stamp/temporary.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "uuidkit.h"

static int descriptor = -1;
static char path[PATH_MAX + 64];
static volatile sig_atomic_t has_path;

void temporary_remove(void)
{
    if (has_path)
        (void)unlink(path);
    has_path = false;
}

void temporary_keep(void)
{
    has_path = false;
}

static void remove_and_die(int signal_number)
{
    temporary_remove();
    (void)signal(signal_number, SIG_DFL);
    (void)raise(signal_number);
}

static void choose_path(const char *folder)
{
    uuidkit_id id;
    char unique[37];
    (void)uuidkit_v4(&id); /* Nil would do too: a name that is taken is never opened */
    uuidkit_format(unique, &id);
    (void)snprintf(path, sizeof path, "%s/.uuidkit-%s", folder, unique);

    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (signal(fatal[i], remove_and_die) == SIG_IGN)
            (void)signal(fatal[i], SIG_IGN);
    (void)atexit(temporary_remove);
}

/* Where the system allows, the file has no name yet, so that not even SIGKILL can leave it. */
int temporary_create(const char *folder, mode_t mode)
{
    choose_path(folder);
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0)
        descriptor = open(folder, O_TMPFILE | O_RDWR, mode);
#endif
    if (descriptor < 0) {
        has_path = true;
        descriptor = open(path, O_CREAT | O_EXCL | O_RDWR, mode);
        has_path = descriptor >= 0;
    }
    return descriptor;
}

const char *temporary_path(void)
{
    if (!has_path) {
        char unnamed[32];
        (void)snprintf(unnamed, sizeof unnamed, "/proc/self/fd/%d", descriptor);
        has_path = true;
        has_path = linkat(AT_FDCWD, unnamed, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    }
    return has_path ? path : NULL;
}
