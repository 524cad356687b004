/* Promises 2 and 3: ids increase across threads, and across processes. */
#include <unistd.h>

#include "trial.h"

enum { THREADS = 4, CALLS = 400, LARGEST_BATCH = 1500 };

typedef struct {
    const subject *s;
    pthread_barrier_t start;
    pthread_mutex_t lock;
    uuidkit_id highest; /* of the ids whose calls have returned */
} race;

/* The calls themselves are made outside the lock, so they overlap. */
static void *run_in_race(void *argument)
{
    race *shared = argument;
    subject mine = sibling_of(shared->s), by_default = {mine.kind, DEFAULT, !mine.batch, NULL};
    uuidkit_id *ids = shared_ids(LARGEST_BATCH);
    pthread_barrier_wait(&shared->start);

    for (size_t call = 0; call < CALLS; call++) {
        size_t count = call == CALLS / 2 ? LARGEST_BATCH : 1 + call % 3;
        pthread_mutex_lock(&shared->lock);
        uuidkit_id before = shared->highest;
        pthread_mutex_unlock(&shared->lock);

        make_ids(ids, call % 4 == 3 ? &by_default : &mine, count);
        for (size_t i = 0; i < count; i++)
            assert_before(&mine, i ? &ids[i - 1] : &before, &ids[i]);

        pthread_mutex_lock(&shared->lock);
        if (compare_positions(mine.kind, &ids[count - 1], &shared->highest) > 0)
            shared->highest = ids[count - 1];
        pthread_mutex_unlock(&shared->lock);
    }
    return NULL;
}

static void race_threads(const subject *s)
{
    race shared = {.s = s, .lock = PTHREAD_MUTEX_INITIALIZER};
    pthread_barrier_init(&shared.start, NULL, THREADS);
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = start_thread(run_in_race, &shared);
    for (int i = 0; i < THREADS; i++)
        join_thread(threads[i]);
}

TRIAL(ids_increase_across_threads, DEFAULT | OWN | TIMED)
{
    clock_run();
    race_threads(s);
}

TRIAL(ids_increase_across_threads_on_a_frozen_clock, DEFAULT | OWN | TIMED)
{
    race_threads(s);
}

enum { SPRINT = 50000 };

typedef struct {
    subject s;
    pthread_barrier_t *start;
    uuidkit_id *ids;
} sprinter;

static void *sprint(void *argument)
{
    sprinter *mine = argument;
    pthread_barrier_wait(mine->start);
    for (size_t i = 0; i < SPRINT; i += 2)
        make_ids(mine->ids + i, &mine->s, 2);
    return NULL;
}

/* With nothing between their calls, two threads meet inside the ordering step. */
TRIAL(threads_at_full_speed_never_share_a_position, DEFAULT | TIMED)
{
    pthread_barrier_t start;
    pthread_barrier_init(&start, NULL, 2);
    uuidkit_id *ids = shared_ids(2 * SPRINT);
    sprinter first = {*s, &start, ids}, second = {*s, &start, ids + SPRINT};
    pthread_t thread = start_thread(sprint, &first);
    sprint(&second);
    join_thread(thread);

    /* Merging the two runs gives one run that strictly increases. */
    const uuidkit_id *a = first.ids, *b = second.ids, *last = &uuidkit_nil;
    while (a < first.ids + SPRINT && b < second.ids + SPRINT) {
        const uuidkit_id *next = compare_positions(s->kind, a, b) < 0 ? a++ : b++;
        assert_before(s, last, next);
        last = next;
    }
}

/* With a node, a v1 or v6 has no random bits, so its position alone keeps it apart. */
TRIAL(generators_with_one_node_share_the_order, OWN | TIMED)
{
    if (s->kind->layout.kind == UUIDKIT_KIND_V7)
        return;
    uuidkit_generator_options options = {
        .layout = s->kind->layout, .has_node = true, .node = 0xabcd};
    subject both[] = {*s, sibling_of(s)};
    replace_generator(&both[0], &options);
    replace_generator(&both[1], &options);
    uuidkit_id last = uuidkit_nil;
    for (size_t turn = 0; turn < 20; turn++) {
        make_increasing(&last, &both[turn % 2], 1000);
        assert_memory_equal(last.bytes + 14, "\xab\xcd", 2);
    }
}

TRIAL(ids_increase_through_every_rollover_of_the_calendar, LIVE | TIMED)
{
    static const int64_t seconds[] = {
        946684800,  /* 2000-01-01 */
        1798732800, /* 2027-01-01 at +08:00 */
        1798761600, /* 2027-01-01 */
        1835395200, /* 2028-02-29 */
        1835481600, /* 2028-03-01 */
        2147483648, /* 2^31 */
        4107542400, /* 2100-03-01, with no leap day before it */
        4294967296, /* 2^32 */
    };
    uuidkit_id last = uuidkit_nil;
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        clock_freeze_at(seconds[i] * SECOND - 2 * MICROSECOND);
        for (int step = 0; step < 40; step++) {
            make_increasing(&last, s, 3);
            assert_dated(s, &last, clock_now(), clock_now());
            clock_step(100);
        }
    }
}

/* Two processes pass the last id back and forth, each waiting 5 µs before it makes the next. */
static void take_turns(const subject *s, int in, int out)
{
    for (size_t turn = 0; turn < 40; turn++) {
        uuidkit_id last;
        assert_int_equal(read(in, &last, sizeof last), sizeof last);
        for (int64_t until = clock_now() + 5 * MICROSECOND; clock_now() < until;)
            continue;
        make_increasing(&last, s, turn == 20 ? 20000 : 1 + turn % 3);
        assert_int_equal(write(out, &last, sizeof last), sizeof last);
    }
}

TRIAL(ids_increase_across_processes, LIVE | TIMED)
{
    int to_child[2], to_parent[2];
    assert_int_equal(pipe(to_child) | pipe(to_parent), 0);
    assert_int_equal(write(to_parent[1], &uuidkit_nil, sizeof uuidkit_nil), sizeof uuidkit_nil);
    clock_run();
    pid_t child = fork();
    if (child == 0) {
        close(to_child[1]);
        take_turns(s, to_child[0], to_parent[1]);
        _exit(0);
    }
    close(to_parent[1]);
    take_turns(s, to_parent[0], to_child[1]);
    assert_child_succeeds(child);
}

/* A real switch of process takes longer than the promise allows, so this is its exact limit. */
TRIAL(generators_that_share_only_a_clock_are_ordered_5_us_apart, OWN_HOOKS | TIMED)
{
    subject both[] = {*s, sibling_of(s)};
    uuidkit_id last = uuidkit_nil;
    uint64_t seed = 3;
    for (size_t turn = 0; turn < 2000; turn++) {
        make_increasing(&last, &both[turn % 2], turn % 97 == 0 ? 1024 : 1);
        clock_step(5 * MICROSECOND + (int64_t)(next_random(&seed) % 2));
    }
}

/* A busy thread reuses a time. That must not put its id before one that was made 5 µs earlier. */
TRIAL(a_busy_thread_follows_an_id_from_5_us_before, DEFAULT | OWN | TIMED)
{
    subject other = sibling_of(&(subject){s->kind, OWN_HOOKS, false, NULL});
    clock_run();
    for (size_t turn = 0; turn < 200; turn++) {
        uuidkit_id last = make_id(&other);
        for (int64_t until = clock_now() + 5 * MICROSECOND; clock_now() < until;)
            make_id(s);
        make_increasing(&last, s, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_increase_across_threads),
        cmocka_unit_test(ids_increase_across_threads_on_a_frozen_clock),
        cmocka_unit_test(threads_at_full_speed_never_share_a_position),
        cmocka_unit_test(generators_with_one_node_share_the_order),
        cmocka_unit_test(ids_increase_through_every_rollover_of_the_calendar),
        cmocka_unit_test(ids_increase_across_processes),
        cmocka_unit_test(generators_that_share_only_a_clock_are_ordered_5_us_apart),
        cmocka_unit_test(a_busy_thread_follows_an_id_from_5_us_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
