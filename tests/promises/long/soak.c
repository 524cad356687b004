/* Usage: soak COUNT
 * Makes COUNT ids of every kind in forked processes and their threads, and looks for a repeat or
 * for disorder. Each id leaves a 72-bit fingerprint: 8 bits choose a nameless file under TMPDIR and
 * 64 are written to it. Equal ids have equal fingerprints, so no repeat can be missed. */
#include <err.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "kinds.h"
#include "support.h"

enum { PROCESSES = 4, THREADS = 3, FILES = 256, BUFFERED = 1024, LARGEST_BATCH = 4096 };

static int files[FILES];

typedef struct {
    uint64_t count, seed;
    uuidkit_id ids[LARGEST_BATCH], last[COUNT_OF(kinds)];
    uint64_t prints[FILES][BUFFERED];
    size_t buffered[FILES];
} worker;

static void flush(worker *w, size_t file)
{
    size_t size = w->buffered[file] * sizeof(uint64_t);
    if (write(files[file], w->prints[file], size) != (ssize_t)size)
        err(2, "cannot write fingerprints");
    w->buffered[file] = 0;
}

static void flush_all(worker *w)
{
    for (size_t file = 0; file < FILES; file++)
        flush(w, file);
}

static void record(worker *w, const uuidkit_id *id)
{
    uint64_t halves[2];
    memcpy(halves, id, sizeof halves);
    uint64_t front = next_random(&halves[0]), back = halves[1] ^ front;
    uint64_t print = next_random(&back);
    size_t file = (front ^ print) % FILES;
    w->prints[file][w->buffered[file]++] = print;
    if (w->buffered[file] == BUFFERED)
        flush(w, file);
}

static void make(uuidkit_id *out, size_t count, const id_kind *kind, uuidkit_generator *generator)
{
    uuidkit_status status;
    if (count == 1)
        status = generator ? uuidkit_generate(out, generator) : uuidkit_new(out, &kind->layout);
    else
        status = generator ? uuidkit_generate_many(out, generator, count)
                           : uuidkit_new_many(out, &kind->layout, count);
    if (status != UUIDKIT_OK)
        errx(2, "%s: %s", kind->name, uuidkit_status_message(status));
}

/* Makes runs of one kind: half of them in one batch, half from a generator of the thread's own. */
static void *work(void *argument)
{
    worker *w = argument;
    uuidkit_generator *own[COUNT_OF(kinds)];
    for (size_t k = 0; k < COUNT_OF(kinds); k++)
        if (uuidkit_generator_new(&own[k], &(uuidkit_generator_options){.layout = kinds[k].layout}))
            errx(2, "cannot make a generator");

    for (uint64_t left = w->count, count; left > 0; left -= count) {
        uint64_t choice = next_random(&w->seed);
        size_t k = (choice >> 32) % COUNT_OF(kinds);
        count = 1 + (choice >> 8) % (left < LARGEST_BATCH ? left : LARGEST_BATCH);
        for (size_t made = 0, step = choice & 1 ? count : 1; made < count; made += step)
            make(w->ids + made, step, &kinds[k], choice & 2 ? own[k] : NULL);
        for (size_t i = 0; i < count; i++) {
            if (kinds[k].unit && compare_positions(&kinds[k], &w->last[k], &w->ids[i]) >= 0)
                errx(1, "a %s is out of order", kinds[k].name);
            w->last[k] = w->ids[i];
            record(w, &w->ids[i]);
        }
    }
    flush_all(w);
    for (size_t k = 0; k < COUNT_OF(kinds); k++)
        uuidkit_generator_free(own[k]);
    return NULL;
}

/* The thread that forked is a worker too, as only it has inherited a buffer. */
static void run_process(uint64_t count, uint64_t number)
{
    static worker workers[THREADS];
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        workers[i].count = (count + i) / THREADS;
        workers[i].seed = i == 0 ? 0 : number * THREADS + i;
        if (i > 0 && pthread_create(&threads[i], NULL, work, &workers[i]) != 0)
            errx(2, "cannot start a thread");
    }
    work(&workers[0]);
    for (size_t i = 1; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

/* Adds the file's fingerprints to `*total`, and returns how many equal an earlier one. */
static uint64_t count_repeats_in(int file, uint64_t *total)
{
    size_t slots = 2 * (size_t)lseek(file, 0, SEEK_END) / sizeof(uint64_t) + 1;
    uint64_t *table = calloc(slots, sizeof *table), prints[BUFFERED], repeats = 0;
    if (!table || lseek(file, 0, SEEK_SET) != 0)
        err(2, "cannot read fingerprints");
    for (ssize_t size; (size = read(file, prints, sizeof prints)) > 0;) {
        for (size_t i = 0; i < (size_t)size / sizeof *prints; i++, ++*total) {
            uint64_t print = prints[i] ? prints[i] : 1; /* 0 marks an empty slot */
            size_t slot = print % slots;
            while (table[slot] && table[slot] != print)
                slot = slot + 1 < slots ? slot + 1 : 0;
            repeats += table[slot] == print;
            table[slot] = print;
        }
    }
    free(table);
    close(file);
    return repeats;
}

static void open_files(void)
{
    const char *folder = getenv("TMPDIR");
    folder = folder ? folder : "/var/tmp";
    for (size_t i = 0; i < FILES; i++)
        if ((files[i] = open(folder, O_TMPFILE | O_RDWR | O_APPEND, 0600)) < 0)
            err(2, "cannot make a file in %s", folder);
}

int main(int argc, char **argv)
{
    char *end = NULL;
    uint64_t count = argc == 2 ? strtoull(argv[1], &end, 10) : 0;
    if (count == 0 || *end != '\0')
        errx(2, "usage: soak COUNT");
    open_files();

    /* One id is recorded twice, to show that a repeat is found. Making it warms the generator. */
    static worker planter;
    make(planter.ids, 1, &kinds[0], NULL);
    record(&planter, planter.ids);
    record(&planter, planter.ids);
    flush_all(&planter);

    for (uint64_t i = 0; i < PROCESSES; i++) {
        if (fork() == 0) {
            run_process((count + i) / PROCESSES, i);
            _exit(0);
        }
    }
    bool failed = false;
    for (int status; wait(&status) > 0;)
        failed |= status != 0;

    uint64_t total = 0, repeats = 0;
    for (size_t i = 0; i < FILES; i++)
        repeats += count_repeats_in(files[i], &total);
    if (failed || total != count + 2 || repeats == 0)
        errx(1, "a worker failed, or fingerprints were lost");
    printf("%" PRIu64 " ids from %d processes of %d threads: %" PRIu64 " repeated\n", count,
           PROCESSES, THREADS, repeats - 1);
    return repeats != 1;
}
