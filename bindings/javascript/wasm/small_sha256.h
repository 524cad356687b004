#ifndef UUIDKIT_JAVASCRIPT_SMALL_SHA256_H
#define UUIDKIT_JAVASCRIPT_SMALL_SHA256_H

#include "kernel/kernel.h"

hash_one_function small_sha256;

#endif
