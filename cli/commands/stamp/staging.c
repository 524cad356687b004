#include "commands/stamp/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "commands/stamp/replace.h"
#include "commands/stamp/temporary.h"
#include "io/descriptor.h"
#include "io/message.h"
#include "io/output.h"

static const char *shown_name;
static bool is_stream;
static int stream = STDOUT_FILENO;

/* A stream's first bytes wait here, so that a small job needs no temporary file for the rest. */
static char held[256 * 1024];
static size_t held_length;
static int spool = -1;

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
    if (spool < 0 && length <= sizeof held - held_length) {
        memcpy(held + held_length, bytes, length);
        held_length += length;
        return;
    }
    if (spool < 0)
        spool = temporary_create(spool_folder(), S_IRUSR | S_IWUSR);
    if (spool < 0)
        fail_spool(errno);
    temporary_remove();
    const int error = write_fully(spool, bytes, length);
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
    if (spool < 0)
        return;
    ssize_t length;
    for (off_t offset = 0; (length = pread(spool, held, sizeof held, offset)) > 0; offset += length)
        send_held((size_t)length);
    if (length < 0)
        fail_spool(errno);
}

void staging_open(const char *path, bool is_source)
{
    shown_name = path;
    is_stream = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    if (is_stream)
        return;

    struct stat file;
    const bool exists = stat(path, &file) == 0;
    if (!exists && errno != ENOENT)
        fail(EXIT_TROUBLE, "%s: %s", path, strerror(errno));
    if (!exists && lstat(path, &file) == 0)
        fail(EXIT_TROUBLE, "%s: it is a symbolic link to nothing", path);
    is_stream = exists && !S_ISREG(file.st_mode);
    if (!is_stream) {
        replace_open(path, exists, exists && is_source);
        return;
    }
    stream = open(path, O_WRONLY);
    if (stream < 0)
        fail(EXIT_TROUBLE, "%s: %s", path, strerror(errno));
}

void staging_write(const void *bytes, size_t length)
{
    if (length > 0)
        (is_stream ? write_to_stream : replace_write)(bytes, length);
}

void staging_publish(void)
{
    (is_stream ? publish_to_stream : replace_commit)();
}

void staging_close(void)
{
    if (!is_stream)
        replace_close();
    if (spool >= 0)
        (void)close(spool);
    spool = -1;
}
