/* Makes ids of every kind, from every source, before and after its machine is cloned. */
#include <pthread.h>
#include <stdlib.h>

#include "guest.h"
#include "kinds.h"

enum { CALLS = 3 };

/* Each has a thread, so that each is the first to use a buffer from before the snapshot. */
typedef struct {
    const id_kind *kind;
    uuidkit_generator *generator;
    bool batch;
    uuidkit_id ids[CALLS];
    pthread_t thread;
    pthread_barrier_t restored; /* one at a time, so that every clone draws entropy in one order */
} maker;

static pthread_barrier_t warmed;

static void make(maker *m)
{
    const uuidkit_layout *layout = &m->kind->layout;
    bool failed = false;
    if (m->batch)
        failed = m->generator ? uuidkit_generate_many(m->ids, m->generator, CALLS)
                              : uuidkit_new_many(m->ids, layout, CALLS);
    for (uuidkit_id *id = m->ids; !m->batch && !failed && id < m->ids + CALLS; id++)
        failed = m->generator ? uuidkit_generate(id, m->generator) : uuidkit_new(id, layout);
    if (failed)
        abort();
}

static void *run(void *m)
{
    make(m);
    make(m);
    pthread_barrier_wait(&warmed);
    pthread_barrier_wait(&((maker *)m)->restored);
    make(m);
    return NULL;
}

/* The clones' clocks drift apart, so only the random ends of timed ids can show a shared state. */
static void report_random_ends(const maker *m)
{
    char label[64];
    uint8_t ends[CALLS][4];
    snprintf(label, sizeof label, "%s/%s/%s", m->kind->name, m->generator ? "own" : "default",
             m->batch ? "batch" : "single");
    for (int i = 0; i < CALLS; i++)
        memcpy(ends[i], m->ids[i].bytes + 12, sizeof ends[i]);
    report(label, ends, sizeof ends);
}

int main(void)
{
    static maker makers[4 * COUNT_OF(kinds)];
    pthread_barrier_init(&warmed, NULL, COUNT_OF(makers) + 1);
    let_the_kernel_age();
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        maker *m = &makers[i];
        *m = (maker){.kind = &kinds[i / 4], .batch = i & 1};
        pthread_barrier_init(&m->restored, NULL, 2);
        uuidkit_generator_options options = {.layout = m->kind->layout};
        if ((i & 2 && uuidkit_generator_new(&m->generator, &options) != UUIDKIT_OK) ||
            pthread_create(&m->thread, NULL, run, m) != 0)
            return 1;
    }
    pthread_barrier_wait(&warmed);

    rest_and_be_cloned();

    /* The control: this kernel is not told of the clone, so its own random bytes repeat. */
    uint8_t control[16];
    if (getrandom(control, sizeof control, 0) != sizeof control)
        return 1;
    report("getrandom", control, sizeof control);

    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        pthread_barrier_wait(&makers[i].restored);
        pthread_join(makers[i].thread, NULL);
        report_random_ends(&makers[i]);
    }
    finish_reporting();
}
