#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/descriptor.h"
#include "io/memory.h"
#include "io/output.h"
#include "io/prefetch.h"
#include "io/progress.h"

typedef struct {
    stream base;
    int descriptor;
    bool may_wait; /* a pipe or a terminal, rather than a file */
    uint64_t bytes_read;
    prefetch *ahead;
} file_stream;

/* A thread pays for itself only after some megabytes. */
enum { PREFETCH_AFTER = 4 << 20 };

static size_t account(file_stream *file, ssize_t length)
{
    if (length < 0)
        return stream_fail(&file->base, EXIT_TROUBLE, "%s", strerror(errno));
    progress_update(file->bytes_read += (size_t)length);
    return (size_t)length;
}

static size_t produce(stream *base, char *out, size_t size)
{
    file_stream *file = (file_stream *)base;
    if (file->may_wait)
        output_flush();
    return account(file, read_some(file->descriptor, out, size));
}

bool file_lend(stream *bytes, char **block, size_t *length)
{
    file_stream *file = (file_stream *)bytes;
    if (bytes->produce != produce || file->may_wait || file->bytes_read < PREFETCH_AFTER)
        return false;
    if (!file->ahead && !(file->ahead = prefetch_start(file->descriptor)))
        return false;
    *length = account(file, prefetch_next(file->ahead, block));
    return true;
}

static void release(stream *base)
{
    file_stream *file = (file_stream *)base;
    progress_end();
    if (file->ahead)
        prefetch_stop(file->ahead);
    (void)close(file->descriptor);
}

/* Reading a file that our own writing lengthens would fill the disk. If `writer` was closed, the
 * file may have been given its number. */
static bool is_written_by(int writer, int descriptor, const struct stat *file)
{
    struct stat written;
    return S_ISREG(file->st_mode) && descriptor != writer && fstat(writer, &written) == 0 &&
           written.st_dev == file->st_dev && written.st_ino == file->st_ino;
}

/* Returns why the file is not to be read, or NULL. */
static const char *examine(struct stat *file, int descriptor)
{
    if (descriptor < 0 || fstat(descriptor, file) != 0)
        return strerror(errno);
    if (is_written_by(STDOUT_FILENO, descriptor, file))
        return "the input file is also the output";
    if (is_written_by(STDERR_FILENO, descriptor, file))
        return "the input file is also where messages go";
    return NULL;
}

const char *file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "(standard input)" : path;
}

stream *file_open(const char *path)
{
    /* With its own descriptor, standard input is closed like any file and can be named twice. */
    const int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    const char *name = file_name(path);
    struct stat status = {0};
    const char *refusal = examine(&status, descriptor);
    if (refusal) {
        report(EXIT_TROUBLE, "%s: %s", name, refusal);
        if (descriptor >= 0)
            (void)close(descriptor);
        return NULL;
    }

    if (S_ISREG(status.st_mode) && status.st_size > STREAM_BLOCK)
        progress_start(name, (uint64_t)status.st_size);
    else if (S_ISCHR(status.st_mode) && isatty(descriptor))
        report(EXIT_OK, "reading from the terminal; end with Ctrl-D");

    file_stream *file = resize(NULL, 1, sizeof *file);
    *file = (file_stream){.base = {.name = name, .produce = produce, .release = release},
                          .descriptor = descriptor,
                          .may_wait = !S_ISREG(status.st_mode)};
    return &file->base;
}
