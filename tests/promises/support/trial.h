/* A trial is a test that runs once for each kind of id, source of ids and style of call. Each run
 * has a process of its own, so it meets the library unused and may leave the system broken. */
#ifndef UUIDKIT_TESTS_TRIAL_H
#define UUIDKIT_TESTS_TRIAL_H

#include <pthread.h>
#include <sys/types.h>

#include "fake_system.h"
#include "kinds.h"
#include "support.h"

enum {
    DEFAULT = 1,    /* the calls that need no generator */
    OWN = 2,        /* a caller's generator with default options */
    OWN_HOOKS = 4,  /* one whose clock and entropy are options, which call the fake system */
    GIVEN_TIME = 8, /* uuidkit_at, for START */
    LIVE = DEFAULT | OWN | OWN_HOOKS,
    EVERY_SOURCE = LIVE | GIVEN_TIME,
    TIMED = 16 /* leaves out v4 */
};

typedef struct {
    const id_kind *kind;
    unsigned source;
    bool batch;
    uuidkit_generator *generator;
} subject;

void run_trial(void (*trial)(subject *), unsigned subjects);

#define TRIAL(name, subjects)                                                                      \
    static void name##_trial(subject *s);                                                          \
    TEST(name)                                                                                     \
    {                                                                                              \
        run_trial(name##_trial, (subjects));                                                       \
    }                                                                                              \
    static void name##_trial(subject *s)

/* Another subject like `s`, with a generator of its own if `s` has one. */
subject sibling_of(const subject *s);
uuidkit_generator_options options_of(const subject *s);
void replace_generator(subject *s, const uuidkit_generator_options *options);

/* One batch call or `count` single ones. try_ids returns the last failure; the others assert. */
uuidkit_status try_ids(uuidkit_id *out, const subject *s, size_t count);
void make_ids(uuidkit_id *out, const subject *s, size_t count);
uuidkit_id make_id(const subject *s);

/* Leaves random bytes in the generator's buffer. One call alone would keep none. */
void fill_buffer(const subject *s);

/* Makes ids that must increase from `*last`, and leaves the last of them there. */
void make_increasing(uuidkit_id *last, const subject *s, size_t count);

uint64_t rollbacks_of(const subject *s);
uuidkit_instant instant_of(int64_t time);
int64_t time_of(const subject *s, const uuidkit_id *id);
void assert_before(const subject *s, const uuidkit_id *earlier, const uuidkit_id *later);

/* The id's time is from `from` to `to`, give or take what the promise allows. */
void assert_dated(const subject *s, const uuidkit_id *id, int64_t from, int64_t to);

/* Sorts the ids, and returns how many equal an earlier one. */
size_t count_repeats(uuidkit_id *ids, size_t count);

/* Zeroed room that children share, and that lasts until the process ends. */
void *shared_memory(size_t size);
#define shared_ids(count) ((uuidkit_id *)shared_memory((count) * sizeof(uuidkit_id)))

void assert_child_succeeds(pid_t child);
pthread_t start_thread(void *(*run)(void *), void *argument);
void join_thread(pthread_t thread);

#endif
