/* A test's clock drives generators of their own, so the process's order never sees its times. */
#include "clock.h"

#include "arguments.h"
#include "array.h"
#include "errors.h"
#include "times.h"

struct clocked_generator {
    struct clocked_generator *next;
    uuidkit_layout layout;
    uuidkit_instant now;
    uuidkit_generator *generator;
};

static bool read_clock(uuidkit_instant *out, bool *is_test_clock, struct state *state)
{
    PyObject *clock;
    Py_BEGIN_CRITICAL_SECTION(state->module);
    clock = Py_XNewRef(state->clock);
    Py_END_CRITICAL_SECTION();
    *is_test_clock = clock != NULL;
    if (!clock) {
        struct timespec now = {0};
        bool read = timespec_get(&now, TIME_UTC) != 0;
        *out = (uuidkit_instant){now.tv_sec, (uint32_t)now.tv_nsec};
        return succeeded(read ? UUIDKIT_OK : UUIDKIT_ERROR_CLOCK, UUIDKIT_KIND_OTHER);
    }
    PyObject *time = PyObject_CallNoArgs(clock);
    bool valid = time && read_time(out, state, time, "clock's result");
    Py_XDECREF(time);
    Py_DECREF(clock);
    return valid;
}

bool read_now(uuidkit_instant *out, struct state *state)
{
    bool unused;
    return read_clock(out, &unused, state);
}

bool read_unique_time(uuidkit_instant *out, struct state *state)
{
    enum { TICK = 100, TICKS_PER_SECOND = 1000000000 / TICK };
    static _Atomic int64_t last_system_tick = INT64_MIN;
    bool is_test_clock;
    if (!read_clock(out, &is_test_clock, state))
        return false;
    _Atomic int64_t *last_tick = is_test_clock ? &state->last_tick : &last_system_tick;
    int64_t now = out->seconds * TICKS_PER_SECOND + out->nanoseconds / TICK;
    int64_t last = atomic_load(last_tick), tick;
    do
        tick = now > last ? now : last + 1;
    while (!atomic_compare_exchange_weak(last_tick, &last, tick));
    int64_t rest = (tick % TICKS_PER_SECOND + TICKS_PER_SECOND) % TICKS_PER_SECOND;
    *out = (uuidkit_instant){(tick - rest) / TICKS_PER_SECOND, (uint32_t)rest * TICK};
    return true;
}

static bool give_time(void *context, uuidkit_instant *now)
{
    *now = ((struct clocked_generator *)context)->now;
    return true;
}

static struct clocked_generator *generator_for(struct state *state, const uuidkit_layout *layout)
{
    struct clocked_generator *entry = state->generators;
    while (entry &&
           (entry->layout.kind != layout->kind || entry->layout.precision != layout->precision ||
            entry->layout.utc_offset_minutes != layout->utc_offset_minutes))
        entry = entry->next;
    if (!entry && (entry = malloc(sizeof *entry))) {
        *entry = (struct clocked_generator){.next = state->generators, .layout = *layout};
        state->generators = entry;
    }
    return entry;
}

/* It calls nothing of Python's, which could let another thread in. */
static uuidkit_status generate_at(uuidkit_id *out, size_t count, struct state *state,
                                  uuidkit_layout layout, uuidkit_instant now)
{
    if (layout.precision == UUIDKIT_PRECISION_DEFAULT) /* they must share an order */
        layout.precision = UUIDKIT_PRECISION_SECOND;
    struct clocked_generator *entry = generator_for(state, &layout);
    if (!entry)
        return UUIDKIT_ERROR_MEMORY;
    /* A test that turns the clock back means it, so the order starts again. */
    if (!entry->generator || now.seconds < entry->now.seconds ||
        (now.seconds == entry->now.seconds && now.nanoseconds < entry->now.nanoseconds)) {
        uuidkit_generator_options options = {
            .layout = layout, .clock = give_time, .context = entry};
        uuidkit_generator_free(entry->generator);
        uuidkit_status status = uuidkit_generator_new(&entry->generator, &options);
        if (status != UUIDKIT_OK)
            return status;
    }
    entry->now = now;
    return uuidkit_generate_many(out, entry->generator, count);
}

bool generate(uuidkit_id *out, Py_ssize_t count, struct state *state, const uuidkit_layout *layout)
{
    uuidkit_status status;
    uuidkit_instant now;
    if (has_test_clock(state) && layout->kind != UUIDKIT_KIND_V4) {
        if (!read_now(&now, state))
            return false;
        Py_BEGIN_CRITICAL_SECTION(state->module);
        status = generate_at(out, (size_t)count, state, *layout, now);
        Py_END_CRITICAL_SECTION();
    } else {
        FOR_BATCH(count, status = uuidkit_new_many(out, layout, (size_t)count));
    }
    return succeeded(status, layout->kind);
}

void free_generators(struct state *state)
{
    while (state->generators) {
        struct clocked_generator *entry = state->generators;
        state->generators = entry->next;
        uuidkit_generator_free(entry->generator);
        free(entry);
    }
}

static PyObject *set_clock(const struct call *call)
{
    static const struct parameters parameters = {1, 1, {"clock"}};
    PyObject *given[MAX_PARAMETERS], *previous;
    if (!unpack(given, call, &parameters))
        return NULL;
    PyObject *clock = given[0] == Py_None ? NULL : given[0];
    if (clock && !PyCallable_Check(clock)) {
        raise_type("clock", "callable or None", clock);
        return NULL;
    }
    struct state *state = call->state;
    Py_BEGIN_CRITICAL_SECTION(state->module);
    previous = state->clock;
    state->clock = Py_XNewRef(clock);
    atomic_store(&state->has_clock, clock != NULL);
    atomic_store(&state->last_tick, INT64_MIN);
    free_generators(state);
    Py_END_CRITICAL_SECTION();
    return previous ? previous : Py_NewRef(Py_None);
}

FUNCTION(set_clock, set_clock(call))

PyMethodDef clock_functions[] = {
    ENTRY(set_clock, ", clock",
          "For tests: date new ids by clock(), which returns an aware datetime.\n\n"
          "None brings back the system's clock. Return the previous setting."),
    {0},
};
