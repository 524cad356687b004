/* Promise 2 for threads that the program's libc does not know. The argument is plugin.c, built. */
#include <dlfcn.h>
#include <stdlib.h>

#include "trial.h"

enum { THREADS = 4, EACH = 20000 };

static const char *plugin_path;

typedef struct {
    const subject *s;
    uuidkit_id *ids;
    bool failed;
} share;

static void *make_share(void *argument)
{
    share *mine = argument;
    for (size_t i = 0; i < EACH; i++)
        mine->failed |= try_ids(&mine->ids[i], mine->s, 1) != UUIDKIT_OK;
    return NULL;
}

TRIAL(threads_of_a_plugin_repeat_nothing, DEFAULT)
{
    bool (*run_threads)(void *(*run)(void *), void **arguments, int count);
    void *plugin = dlmopen(LM_ID_NEWLM, plugin_path, RTLD_NOW);
    assert_non_null(plugin);
    *(void **)&run_threads = dlsym(plugin, "run_threads");
    assert_non_null(run_threads);

    uuidkit_id *ids = shared_ids(THREADS * EACH);
    share shares[THREADS];
    void *arguments[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        shares[i] = (share){s, ids + i * EACH, false};
        arguments[i] = &shares[i];
    }
    assert_true(run_threads(make_share, arguments, THREADS));
    for (size_t i = 0; i < THREADS; i++)
        assert_false(shares[i].failed);
    assert_int_equal(count_repeats(ids, THREADS * EACH), 0);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    plugin_path = argv[1];
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_of_a_plugin_repeat_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
