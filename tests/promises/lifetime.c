/* Promise 9, for the shared library named by the argument: loading, unloading, the ends of threads
 * and the end of the process neither leak nor crash. */
#include <dlfcn.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "trial.h"

/* A sanitizer's allocator keeps what is freed. There, its own leak check judges the heap. */
#ifdef SANITIZED
enum { ROUNDS = 300 };
#else
enum { ROUNDS = 2000 };
#endif

static const char *path;

typedef struct {
    void *handle;
    uuidkit_status (*make)(uuidkit_id *, const uuidkit_layout *);
} library;

static library load(void)
{
    library loaded = {dlopen(path, RTLD_NOW), NULL};
    assert_non_null(loaded.handle);
    *(void **)&loaded.make = dlsym(loaded.handle, "uuidkit_new");
    assert_non_null(loaded.make);
    return loaded;
}

static uuidkit_id made[ROUNDS * COUNT_OF(kinds)];
static size_t made_count;

static void *use(void *loaded)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        assert_ok(((library *)loaded)->make(&made[made_count++], &kinds[i].layout));
    return NULL;
}

static void *load_use_and_unload(__attribute__((unused)) void *unused)
{
    library loaded = load();
    use(&loaded);
    assert_int_equal(dlclose(loaded.handle), 0);
    return NULL;
}

/* The address space and the heap in use, in bytes. */
static size_t footprint(void)
{
    char line[128];
    FILE *file = fopen("/proc/self/statm", "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    return strtoul(line, NULL, 10) * (size_t)getpagesize() + mallinfo2().uordblks;
}

static void assert_threads_leave_nothing(void *(*run)(void *), void *argument)
{
    enum { WARM_UP = 100 };
    size_t before = 0;
    made_count = 0;
    for (int round = 0; round < ROUNDS; round++) {
        if (round == WARM_UP)
            before = footprint();
        join_thread(start_thread(run, argument));
    }
#ifdef SANITIZED
    (void)before;
    puts("skipped: the measure of growth, which a sanitizer's own memory would swamp");
#else
    /* The smallest leak, one allocation in each round, would be seven times this. */
    assert_in_range(footprint(), 0, before + 8192);
#endif
    assert_int_equal(count_repeats(made, made_count), 0);
}

TEST(loading_and_unloading_in_threads_that_then_end)
{
    assert_threads_leave_nothing(load_use_and_unload, NULL);
}

TEST(thousands_of_short_lived_threads)
{
    library loaded = load();
    assert_threads_leave_nothing(use, &loaded);
    assert_int_equal(dlclose(loaded.handle), 0);
}

TEST(forking_after_an_unload)
{
    made_count = 0;
    load_use_and_unload(NULL);
    pid_t child = fork();
    if (child == 0)
        _exit(0);
    assert_child_succeeds(child);
}

static library at_exit;

/* exit flushes streams after it has run every destructor, the library's too. */
static ssize_t use_while_flushing(__attribute__((unused)) void *cookie,
                                  __attribute__((unused)) const char *bytes,
                                  __attribute__((unused)) size_t size)
{
    use(&at_exit);
    _exit(count_repeats(made, made_count) != 0);
}

/* This is what a thread meets if it still runs while another calls exit. */
TEST(making_ids_while_the_process_exits)
{
    made_count = 0;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        at_exit = load();
        use(&at_exit);
        fputc('.', fopencookie(NULL, "w", (cookie_io_functions_t){.write = use_while_flushing}));
        exit(1);
    }
    assert_child_succeeds(child);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    path = argv[1];
    clock_run();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(making_ids_while_the_process_exits),
        cmocka_unit_test(loading_and_unloading_in_threads_that_then_end),
        cmocka_unit_test(thousands_of_short_lived_threads),
        cmocka_unit_test(forking_after_an_unload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
