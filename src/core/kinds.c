/* What each kind of id is and can do. */
#include "core/kinds.h"

enum {
    READ = UUIDKIT_CAN_READ,
    HASHED = UUIDKIT_CAN_HASH | UUIDKIT_HAS_ODDS,
    LIVE = UUIDKIT_CAN_MAKE | UUIDKIT_HAS_ODDS | READ,
    TIMED = LIVE | UUIDKIT_HAS_TIME | UUIDKIT_CAN_DATE | UUIDKIT_CAN_BECOME,
    SORTED = TIMED | UUIDKIT_CAN_BOUND
};

#define GREGORIAN_RANGE "a v1 or v6 holds 1582-10-15 to 5236-03-31"

const struct kind_info uk_kinds[UUIDKIT_KIND_COUNT] = {
    [UUIDKIT_KIND_OTHER] = {"other", "non-standard id", READ, ""},
    [UUIDKIT_KIND_V1] = {"v1", "v1", TIMED | UUIDKIT_HAS_NODE, GREGORIAN_RANGE},
    [UUIDKIT_KIND_V2] = {"v2", "v2", READ, ""},
    [UUIDKIT_KIND_V3] = {"v3", "v3", HASHED | READ, ""},
    [UUIDKIT_KIND_V4] = {"v4", "v4", LIVE, ""},
    [UUIDKIT_KIND_V5] = {"v5", "v5", HASHED | READ, ""},
    [UUIDKIT_KIND_V6] = {"v6", "v6", SORTED | UUIDKIT_HAS_NODE, GREGORIAN_RANGE},
    [UUIDKIT_KIND_V7] = {"v7", "v7", SORTED | UUIDKIT_CAN_REPEAT,
                         "a v7 holds 1970-01-01 to 10889-08-02"},
    [UUIDKIT_KIND_V8] = {"v8", "v8", UUIDKIT_HAS_ODDS | READ, ""},
    [UUIDKIT_KIND_SHA256] = {"sha256", "v8", HASHED, ""},
    [UUIDKIT_KIND_SEQ] = {"seq", "SeqUUID", SORTED | UUIDKIT_CAN_REPEAT | UUIDKIT_HAS_NODE,
                          "a SeqUUID holds the years 0000 to 9999"},
    [UUIDKIT_KIND_NIL] = {"nil", "Nil UUID", READ, ""},
    [UUIDKIT_KIND_MAX] = {"max", "Max UUID", READ, ""},
    [UUIDKIT_KIND_ULID] = {"ulid", "ULID", UUIDKIT_HAS_TIME | READ,
                           "a ULID holds 1970-01-01 to 10889-08-02"},
};

uuidkit_kinds uuidkit_kinds_with(unsigned abilities)
{
    uuidkit_kinds kinds = 0;
    for (unsigned kind = 0; kind < UUIDKIT_KIND_COUNT; kind++)
        if (kind_can((uuidkit_kind)kind, abilities))
            kinds |= UUIDKIT_KINDS(kind);
    return kinds;
}

const char *uuidkit_kind_name(uuidkit_kind kind)
{
    return kind_can(kind, 0) ? uk_kinds[kind].word : NULL;
}

const char *uuidkit_kind_range(uuidkit_kind kind)
{
    return kind_can(kind, UUIDKIT_HAS_TIME) ? uk_kinds[kind].range : NULL;
}
