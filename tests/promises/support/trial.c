#include "trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static bool clock_option(__attribute__((unused)) void *context, uuidkit_instant *out)
{
    struct timespec now;
    if (clock_gettime(CLOCK_REALTIME, &now) != 0)
        return false;
    *out = (uuidkit_instant){now.tv_sec, (uint32_t)now.tv_nsec};
    return true;
}

static size_t entropy_option(__attribute__((unused)) void *context, void *buffer, size_t size)
{
    ssize_t given = getrandom(buffer, size, 0);
    return given < 0 ? 0 : (size_t)given;
}

uuidkit_generator_options options_of(const subject *s)
{
    uuidkit_generator_options options = {.layout = s->kind->layout};
    if (s->source == OWN_HOOKS) {
        options.clock = clock_option;
        options.entropy = entropy_option;
    }
    return options;
}

void replace_generator(subject *s, const uuidkit_generator_options *options)
{
    uuidkit_generator_free(s->generator);
    assert_ok(uuidkit_generator_new(&s->generator, options));
}

subject sibling_of(const subject *s)
{
    subject sibling = {s->kind, s->source, s->batch, NULL};
    uuidkit_generator_options options = options_of(s);
    if (s->source & (OWN | OWN_HOOKS))
        replace_generator(&sibling, &options);
    return sibling;
}

static bool child_succeeds(pid_t child)
{
    int status = -1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static bool passes(void (*trial)(subject *), subject plan)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        /* A failed assertion, in any thread or descendant, must end its process. */
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        /* Processor time ends a call that spins, and is the same on a loaded machine. */
        setrlimit(RLIMIT_CPU, &(struct rlimit){60, 60});
        subject s = sibling_of(&plan);
        trial(&s);
        _exit(0);
    }
    return child_succeeds(child);
}

void run_trial(void (*trial)(subject *), unsigned subjects)
{
    static const char *const sources[] = {"default", "own", "own with hooks", "given time"};
    static const char *const styles[] = {"single", "batch"};
    for (const id_kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        for (unsigned i = 0; i < COUNT_OF(sources); i++) {
            unsigned source = subjects & 1U << i;
            if (!source || (!kind->unit && (subjects & TIMED || source == GIVEN_TIME)))
                continue;
            for (int style = 0; style < 2; style++)
                if (!passes(trial, (subject){kind, source, style, NULL}))
                    fail_msg("for %s, %s, %s", kind->name, sources[i], styles[style]);
        }
    }
}

static uuidkit_status try_one(uuidkit_id *out, const subject *s, bool by_name)
{
    if (s->generator)
        return uuidkit_generate(out, s->generator);
    if (s->source == GIVEN_TIME)
        return uuidkit_at(out, &s->kind->layout, instant_of(START));
    return by_name ? s->kind->one(out) : uuidkit_new(out, &s->kind->layout);
}

static uuidkit_status try_many(uuidkit_id *out, const subject *s, size_t count, bool by_name)
{
    if (s->generator)
        return uuidkit_generate_many(out, s->generator, count);
    if (s->source == GIVEN_TIME)
        return uuidkit_at_many(out, &s->kind->layout, instant_of(START), count);
    return by_name ? s->kind->many(out, count) : uuidkit_new_many(out, &s->kind->layout, count);
}

uuidkit_status try_ids(uuidkit_id *out, const subject *s, size_t count)
{
    /* Calls such as uuidkit_v7 take turns with uuidkit_new, as both make the same promises. */
    static _Thread_local unsigned calls;
    if (s->batch)
        return try_many(out, s, count, s->kind->many && calls++ % 3 != 2);
    uuidkit_status result = UUIDKIT_OK;
    for (size_t i = 0; i < count; i++) {
        uuidkit_status status = try_one(&out[i], s, s->kind->one && calls++ % 3 != 2);
        if (status != UUIDKIT_OK)
            result = status;
    }
    return result;
}

void make_ids(uuidkit_id *out, const subject *s, size_t count)
{
    assert_ok(try_ids(out, s, count));
}

uuidkit_id make_id(const subject *s)
{
    uuidkit_id id;
    make_ids(&id, s, 1);
    return id;
}

void fill_buffer(const subject *s)
{
    make_id(s);
    make_id(s);
}

void make_increasing(uuidkit_id *last, const subject *s, size_t count)
{
    uuidkit_id *ids = malloc(count * sizeof *ids);
    assert_non_null(ids);
    make_ids(ids, s, count);
    for (size_t i = 0; i < count; i++) {
        assert_before(s, last, &ids[i]);
        *last = ids[i];
    }
    free(ids);
}

uint64_t rollbacks_of(const subject *s)
{
    return s->generator ? uuidkit_generator_rollbacks(s->generator) : uuidkit_rollbacks();
}

uuidkit_instant instant_of(int64_t time)
{
    return (uuidkit_instant){time / SECOND, (uint32_t)(time % SECOND)};
}

int64_t time_of(const subject *s, const uuidkit_id *id)
{
    uuidkit_instant time;
    if (s->kind->layout.kind == UUIDKIT_KIND_SEQ)
        assert_ok(uuidkit_seq_time(&time, &s->kind->layout, id));
    else
        assert_ok(uuidkit_time(&time, id));
    return time.seconds * SECOND + time.nanoseconds;
}

void assert_before(const subject *s, const uuidkit_id *earlier, const uuidkit_id *later)
{
    if (compare_positions(s->kind, earlier, later) >= 0) {
        char first[37], second[37];
        uuidkit_format(first, earlier);
        uuidkit_format(second, later);
        fail_msg("%s was followed by %s", first, second);
    }
}

void assert_dated(const subject *s, const uuidkit_id *id, int64_t from, int64_t to)
{
    int64_t unit = s->kind->unit, earliest = unit < MILLISECOND ? from - 3 * MICROSECOND : from;
    assert_in_range(time_of(s, id), earliest < 0 ? 0 : earliest - earliest % unit,
                    to + MILLISECOND);
}

static int compare_ids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(uuidkit_id));
}

size_t count_repeats(uuidkit_id *ids, size_t count)
{
    size_t repeats = 0;
    qsort(ids, count, sizeof *ids, compare_ids);
    for (size_t i = 1; i < count; i++)
        repeats += compare_ids(&ids[i - 1], &ids[i]) == 0;
    return repeats;
}

void *shared_memory(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(memory != MAP_FAILED);
    return memory;
}

void assert_child_succeeds(pid_t child)
{
    assert_true(child_succeeds(child));
}

pthread_t start_thread(void *(*run)(void *), void *argument)
{
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, run, argument), 0);
    return thread;
}

void join_thread(pthread_t thread)
{
    assert_int_equal(pthread_join(thread, NULL), 0);
}
