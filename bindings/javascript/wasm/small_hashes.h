#ifndef UUIDKIT_JAVASCRIPT_SMALL_HASHES_H
#define UUIDKIT_JAVASCRIPT_SMALL_HASHES_H

#include "kernel/kernel.h"

hash_one_function small_md5, small_sha256;

#endif
