// The linter reads this file where Boost is missing or too old.
#if __has_include(<boost/uuid/time_generator_v7.hpp>)
#include <algorithm>
#include <exception>

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/time_generator_v7.hpp>

#include "subject.h"

// Boost's generators are not thread-safe, so each thread has its own.
template <class Generator> static bool make(uint8_t *out)
{
    try {
        thread_local Generator generator;
        const boost::uuids::uuid id = generator();
        std::copy(id.begin(), id.end(), out);
        return true;
    } catch (const std::exception &) {
        return false;
    }
}

bool subject_v4(uint8_t out[16])
{
    return make<boost::uuids::random_generator>(out);
}

bool subject_v7(uint8_t out[16])
{
    return make<boost::uuids::time_generator_v7>(out);
}
#endif
