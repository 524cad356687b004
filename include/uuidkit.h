/* uuidkit: make, read and store UUIDs (RFC 9562) and SeqUUIDs.
 * SPDX-License-Identifier: MIT
 *
 * These hold for every call below:
 *   - There is no set-up. Calls are thread-safe, except that a uuidkit_generator belongs to one
 *     thread at a time. Calls that make random ids must not be made from a signal handler.
 *   - The output comes first. It may be the same object as an input id.
 *   - A call that fails stores Nil in every id that it was to store. Its other outputs mean
 *     nothing, except for a diagnosis, which is written on failure only.
 *   - A batch call with `statuses` treats each id apart: it stores Nil for those that fail, and
 *     returns the first failure. `statuses`, unless NULL, receives the status of each.
 *   - Set the `size` of a struct that has one to its sizeof. Later releases add members at the end.
 *   - Pointers are not NULL unless the contract allows it or their length or count is 0.
 *   - Text is given with its length and needs no NUL; no byte past the length is read.
 *   - Nothing prints, aborts or opens a file. Only uuidkit_generator_new allocates. */
#ifndef UUIDKIT_H
#define UUIDKIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UUIDKIT_RELEASE "0.2.0"

#if defined(UUIDKIT_STATIC)
#define UUIDKIT_DATA extern
#elif defined(_WIN32) && defined(UUIDKIT_BUILDING)
#define UUIDKIT_DATA extern __declspec(dllexport)
#elif defined(_WIN32)
#define UUIDKIT_DATA extern __declspec(dllimport)
#elif defined(__GNUC__)
#define UUIDKIT_DATA extern __attribute__((visibility("default")))
#else
#define UUIDKIT_DATA extern
#endif

/* A jump through the linker's stub would be a fifth of the time of the shortest calls. */
#if defined(__ELF__) && defined(__x86_64__) && !defined(__clang__) && __GNUC__ >= 6
#define UUIDKIT_API UUIDKIT_DATA __attribute__((noplt))
#else
#define UUIDKIT_API UUIDKIT_DATA
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Ids, times and errors ---------------------------------------------------------------- */

/* An id, in RFC byte order: ids sort as memcmp sorts their bytes. */
typedef struct {
    uint8_t bytes[16];
} uuidkit_id;

/* A point in Unix time. `nanoseconds` is below 10^9 and counts forward, before 1970 too; a call
 * that makes an id refuses more with UUIDKIT_ERROR_ARGUMENT. */
typedef struct {
    int64_t seconds;
    uint32_t nanoseconds;
} uuidkit_instant;

typedef enum {
    UUIDKIT_OK = 0,
    UUIDKIT_ERROR_ENTROPY,  /* the system gave no random bytes */
    UUIDKIT_ERROR_CLOCK,    /* the clock could not be read */
    UUIDKIT_ERROR_MEMORY,   /* allocation failed */
    UUIDKIT_ERROR_SYNTAX,   /* the text is not in the expected form */
    UUIDKIT_ERROR_RANGE,    /* the time is outside what this kind of id can hold */
    UUIDKIT_ERROR_KIND,     /* the call does not apply to this kind of id */
    UUIDKIT_ERROR_NO_TIME,  /* the id holds no time */
    UUIDKIT_ERROR_ARGUMENT, /* an option or field has a value that it cannot take */
    UUIDKIT_ERROR_AHEAD,    /* the id is further ahead of the clock than the rollback limit */
    UUIDKIT_ERROR_AMBIGUOUS /* the id could be of two kinds, and the caller has not said which */
} uuidkit_status;

/* Where and why text was refused. `message` is printable ASCII, whatever the text held. */
typedef struct {
    size_t offset; /* of the first byte at fault, from 0 */
    char message[120];
} uuidkit_diagnosis;

/* V1 to V8 equal their version numbers. */
typedef enum {
    UUIDKIT_KIND_OTHER = 0,
    UUIDKIT_KIND_V1 = 1,
    UUIDKIT_KIND_V2 = 2,
    UUIDKIT_KIND_V3 = 3,
    UUIDKIT_KIND_V4 = 4,
    UUIDKIT_KIND_V5 = 5,
    UUIDKIT_KIND_V6 = 6,
    UUIDKIT_KIND_V7 = 7,
    UUIDKIT_KIND_V8 = 8,
    UUIDKIT_KIND_SHA256 = 9, /* a v8 made from a name; it reads back as V8 */
    UUIDKIT_KIND_SEQ = 10,
    UUIDKIT_KIND_NIL = 11,
    UUIDKIT_KIND_MAX = 12, /* the Max id */
    UUIDKIT_KIND_ULID = 13
} uuidkit_kind;

/* One more than the highest kind in this release. */
#define UUIDKIT_KIND_COUNT 14

/* A set of kinds, such as UUIDKIT_KINDS(UUIDKIT_KIND_V4) | UUIDKIT_KINDS(UUIDKIT_KIND_V7). */
typedef uint32_t uuidkit_kinds;
#define UUIDKIT_KINDS(kind) (UINT32_C(1) << (kind))

/* How much of the time a SeqUUID spells out. */
typedef enum {
    UUIDKIT_PRECISION_DEFAULT = 0, /* makes seconds; reads seconds if present, else minutes */
    UUIDKIT_PRECISION_MINUTE,      /* YYYYMMDDhhmm; a valid v8 */
    UUIDKIT_PRECISION_SECOND,      /* YYYYMMDDhhmmss */
    UUIDKIT_PRECISION_MILLISECOND  /* YYYYMMDDhhmmssSSS */
} uuidkit_precision;

/* A kind, and for UUIDKIT_KIND_SEQ its options; other kinds ignore them. A call given a kind that
 * it does not list fails with UUIDKIT_ERROR_KIND, and given a bad option with _ARGUMENT. */
typedef struct {
    uuidkit_kind kind;
    uuidkit_precision precision;
    int32_t utc_offset_minutes; /* of the digits, east of UTC: -1439 to 1439 */
} uuidkit_layout;

UUIDKIT_DATA const uuidkit_id uuidkit_nil, uuidkit_max;
UUIDKIT_DATA const uuidkit_id uuidkit_namespace_dns, uuidkit_namespace_url, uuidkit_namespace_oid,
    uuidkit_namespace_x500;

/* The timed layouts, with their ranges: v1 and v6 from 1582-10-15 to 5236, v7 from 1970 to 10889,
 * and SeqUUID (here to the second, in UTC) from year 0000 to 9999. */
UUIDKIT_DATA const uuidkit_layout uuidkit_layout_v1, uuidkit_layout_v6, uuidkit_layout_v7,
    uuidkit_layout_seq;

/* What a kind can do. */
enum {
    UUIDKIT_CAN_MAKE = 1,    /* uuidkit_new */
    UUIDKIT_CAN_HASH = 2,    /* uuidkit_from_name */
    UUIDKIT_CAN_DATE = 4,    /* uuidkit_at */
    UUIDKIT_CAN_REPEAT = 8,  /* uuidkit_from and uuidkit_convert */
    UUIDKIT_CAN_BOUND = 16,  /* uuidkit_floor and uuidkit_ceiling */
    UUIDKIT_CAN_BECOME = 32, /* uuidkit_change_kind, as its result */
    UUIDKIT_CAN_READ = 64,   /* uuidkit_readings, as one of them */
    UUIDKIT_HAS_TIME = 128,  /* uuidkit_time_as */
    UUIDKIT_HAS_NODE = 256,  /* a generator's `node` */
    UUIDKIT_HAS_ODDS = 512   /* uuidkit_odds */
};

/* Returns the kinds that have all of `abilities`. */
UUIDKIT_API uuidkit_kinds uuidkit_kinds_with(unsigned abilities);

/* Returns a phrase for messages, such as "a v7 holds 1970-01-01 to 10889-08-02", or NULL for a kind
 * with no time. */
UUIDKIT_API const char *uuidkit_kind_range(uuidkit_kind kind);

/* Returns a static English phrase for any status. */
UUIDKIT_API const char *uuidkit_status_message(uuidkit_status status);

/* Returns the UUIDKIT_RELEASE of the library in use. */
UUIDKIT_API const char *uuidkit_release(void);

/* Returns the vector tier in use: "portable", "avx2", "avx512" or "neon". The environment variable
 * UUIDKIT_KERNEL, read at first use, can name a lower tier than the processor's best. */
UUIDKIT_API const char *uuidkit_kernel(void);

/* ---- New ids ------------------------------------------------------------------------------ */

/* Each stores a new, unpredictable id that no thread or forked child repeats. v6, v7 and SeqUUID
 * strictly increase across the whole process. v1 and v6 have a fresh random node, never the MAC
 * address. They fail with UUIDKIT_ERROR_ENTROPY or _CLOCK, or _RANGE if the clock is absurd. */
UUIDKIT_API uuidkit_status uuidkit_v1(uuidkit_id *out);
UUIDKIT_API uuidkit_status uuidkit_v4(uuidkit_id *out);
UUIDKIT_API uuidkit_status uuidkit_v6(uuidkit_id *out);
UUIDKIT_API uuidkit_status uuidkit_v7(uuidkit_id *out);
UUIDKIT_API uuidkit_status uuidkit_seq(uuidkit_id *out);

/* The same for `count` ids, at a small part of the cost for each. */
UUIDKIT_API uuidkit_status uuidkit_v1_many(uuidkit_id *out, size_t count);
UUIDKIT_API uuidkit_status uuidkit_v4_many(uuidkit_id *out, size_t count);
UUIDKIT_API uuidkit_status uuidkit_v6_many(uuidkit_id *out, size_t count);
UUIDKIT_API uuidkit_status uuidkit_v7_many(uuidkit_id *out, size_t count);
UUIDKIT_API uuidkit_status uuidkit_seq_many(uuidkit_id *out, size_t count);

/* The same for a layout chosen at run time: V1, V4, V6, V7, or SEQ with any options. */
UUIDKIT_API uuidkit_status uuidkit_new(uuidkit_id *out, const uuidkit_layout *layout);
UUIDKIT_API uuidkit_status uuidkit_new_many(uuidkit_id *out, const uuidkit_layout *layout,
                                            size_t count);

/* Makes every generator in the process drop its random state and draw from the system again, mixed
 * with `extra`, which may be empty. It is for the restore hook of a machine snapshot. */
UUIDKIT_API void uuidkit_reseed(const void *extra, size_t length);

/* Returns how often the process-wide order has followed the clock back by more than 10 s. */
UUIDKIT_API uint64_t uuidkit_rollbacks(void);

/* ---- Ids from names and from fields ------------------------------------------------------- */

/* Each stores the id of `name` in a namespace: by MD5, by SHA-1, or as the SHA-256 v8 of RFC 9562
 * appendix B.2. Any bytes are a name, and are hashed as they are. Any id is a namespace. */
UUIDKIT_API void uuidkit_v3(uuidkit_id *out, const uuidkit_id *ns, const void *name, size_t length);
UUIDKIT_API void uuidkit_v5(uuidkit_id *out, const uuidkit_id *ns, const void *name, size_t length);
UUIDKIT_API void uuidkit_sha256(uuidkit_id *out, const uuidkit_id *ns, const void *name,
                                size_t length);

typedef struct {
    const void *bytes;
    size_t length;
} uuidkit_name;

/* The same for `count` names of any lengths, hashed side by side. `out` overlaps no name. */
UUIDKIT_API void uuidkit_v3_many(uuidkit_id *out, const uuidkit_id *ns, const uuidkit_name *names,
                                 size_t count);
UUIDKIT_API void uuidkit_v5_many(uuidkit_id *out, const uuidkit_id *ns, const uuidkit_name *names,
                                 size_t count);
UUIDKIT_API void uuidkit_sha256_many(uuidkit_id *out, const uuidkit_id *ns,
                                     const uuidkit_name *names, size_t count);

/* The same for a kind chosen at run time: V3, V5 or SHA256. */
UUIDKIT_API uuidkit_status uuidkit_from_name(uuidkit_id *out, uuidkit_kind kind,
                                             const uuidkit_id *ns, const void *name, size_t length);
UUIDKIT_API uuidkit_status uuidkit_from_name_many(uuidkit_id *out, uuidkit_kind kind,
                                                  const uuidkit_id *ns, const uuidkit_name *names,
                                                  size_t count);

/* Stores `bytes` with the six version and variant bits of a v8 written over them. */
UUIDKIT_API void uuidkit_v8(uuidkit_id *out, const uint8_t bytes[16]);

/* Stores the one V1 or V6 id that has these fields. Fails with UUIDKIT_ERROR_RANGE for the time,
 * or _ARGUMENT if `clock_seq` exceeds 14 bits or `node` 48. */
UUIDKIT_API uuidkit_status uuidkit_from_fields(uuidkit_id *out, const uuidkit_layout *layout,
                                               uuidkit_instant time, uint32_t clock_seq,
                                               uint64_t node);

/* ---- Ids for a given time ----------------------------------------------------------------- */
/* The time is cut to the layout's unit: 100 ns for v1 and v6, 1 ms for v7, a SeqUUID's precision.
 * Outside the layout's range these fail with UUIDKIT_ERROR_RANGE. None touches the live order. */

/* Stores a new V1, V6, V7 or SEQ id for `time`, with every free bit random. */
UUIDKIT_API uuidkit_status uuidkit_at(uuidkit_id *out, const uuidkit_layout *layout,
                                      uuidkit_instant time);
UUIDKIT_API uuidkit_status uuidkit_at_many(uuidkit_id *out, const uuidkit_layout *layout,
                                           uuidkit_instant time, size_t count);

/* The same for `count` ids, each with its own time. One bad time fails them all. */
UUIDKIT_API uuidkit_status uuidkit_at_times(uuidkit_id *out, const uuidkit_layout *layout,
                                            const uuidkit_instant *times, size_t count);

/* As uuidkit_at, but the free bits are the bits of `bytes` in the same positions. It also takes V4
 * and V8, which ignore `time`. */
UUIDKIT_API uuidkit_status uuidkit_from_bytes(uuidkit_id *out, const uuidkit_layout *layout,
                                              uuidkit_instant time, const uint8_t bytes[16]);

/* Stores the repeatable V7 or SEQ id of a time, a namespace and a key: the first 16 bytes of
 * SHA-256(ns + key) with the time and the fixed bits written over them. The recipe never changes.
 */
UUIDKIT_API uuidkit_status uuidkit_from(uuidkit_id *out, const uuidkit_layout *layout,
                                        uuidkit_instant time, const uuidkit_id *ns, const void *key,
                                        size_t length);

/* The same for `count` keys, each with its own time. One bad time fails them all. */
UUIDKIT_API uuidkit_status uuidkit_from_many(uuidkit_id *out, const uuidkit_layout *layout,
                                             const uuidkit_instant *times, const uuidkit_id *ns,
                                             const uuidkit_name *keys, size_t count);

/* Stores the lowest V6, V7 or SEQ id, by any software, of the unit that holds `time`. */
UUIDKIT_API uuidkit_status uuidkit_floor(uuidkit_id *out, const uuidkit_layout *layout,
                                         uuidkit_instant time);

/* Like uuidkit_floor, but rounds `time` up: the ids of this layout whose time, as read, lies in
 * [a, b) are exactly those in [ceiling(a), ceiling(b)). A time before the layout's range gives its
 * lowest id, and one after it gives Max. Ids of other kinds can fall between the bounds too. */
UUIDKIT_API uuidkit_status uuidkit_ceiling(uuidkit_id *out, const uuidkit_layout *layout,
                                           uuidkit_instant time);

/* ---- The recipes of conversion ------------------------------------------------------------ */
/* These take an id for what its version says. uuidkit_change_kind first checks what it is. */

/* Reorder the time fields, without loss. They fail with UUIDKIT_ERROR_KIND for any other id. */
UUIDKIT_API uuidkit_status uuidkit_v1_to_v6(uuidkit_id *out, const uuidkit_id *id);
UUIDKIT_API uuidkit_status uuidkit_v6_to_v1(uuidkit_id *out, const uuidkit_id *id);

/* Stores the V7 or SEQ id that stands for `id`, the same on every run. It is dated `time`, or if
 * that is NULL by uuidkit_time, whose failure it shares. A v4 keeps its tail, and a v7 asked to be
 * a v7 stays as it is if `time` is NULL. Any other is the key of uuidkit_from in the Nil
 * namespace. */
UUIDKIT_API uuidkit_status uuidkit_convert(uuidkit_id *out, const uuidkit_layout *layout,
                                           const uuidkit_id *id, const uuidkit_instant *time);

/* ---- Reading ids -------------------------------------------------------------------------- */

typedef enum {
    UUIDKIT_VARIANT_NCS,
    UUIDKIT_VARIANT_RFC,
    UUIDKIT_VARIANT_MICROSOFT,
    UUIDKIT_VARIANT_FUTURE
} uuidkit_variant;

/* Returns the variant that the top bits of byte 8 name. */
UUIDKIT_API uuidkit_variant uuidkit_variant_of(const uuidkit_id *id);

/* Returns the version field, 0 to 15, or -1 if the id does not have the RFC variant. */
UUIDKIT_API int uuidkit_version(const uuidkit_id *id);

/* Returns V1 to V8, NIL or MAX for an RFC 9562 id, else OTHER. It never guesses SEQ. */
UUIDKIT_API uuidkit_kind uuidkit_kind_of(const uuidkit_id *id);

/* Stores the time of a v1, v6 or v7 (for a v7, whole milliseconds). Fails with
 * UUIDKIT_ERROR_NO_TIME for any other id. */
UUIDKIT_API uuidkit_status uuidkit_time(uuidkit_instant *out, const uuidkit_id *id);

/* Stores the time that the id's first digits spell, at the precision and offset of a SEQ layout,
 * whoever made it. Fails with UUIDKIT_ERROR_NO_TIME unless they are a real date and time. */
UUIDKIT_API uuidkit_status uuidkit_seq_time(uuidkit_instant *out, const uuidkit_layout *layout,
                                            const uuidkit_id *id);

/* Returns the precision, SECOND or MINUTE, at which the id's first digits spell a real time in
 * 1970-2199, or DEFAULT (0) if they do not. About 1 random id in 2.3 million does so. */
UUIDKIT_API uuidkit_precision uuidkit_looks_like_seq(const uuidkit_id *id);

/* Store the 14-bit clock sequence and the 48-bit node of a v1 or v6; a v2 has a node too. A node
 * whose bit 40 is clear claims to be a MAC address. They fail with UUIDKIT_ERROR_KIND. */
UUIDKIT_API uuidkit_status uuidkit_clock_seq(uint32_t *out, const uuidkit_id *id);
UUIDKIT_API uuidkit_status uuidkit_node(uint64_t *out, const uuidkit_id *id);

/* Returns -1, 0 or 1 as `a` is below, equal to or above `b`, as unsigned 128-bit numbers. */
UUIDKIT_API int uuidkit_compare(const uuidkit_id *a, const uuidkit_id *b);
UUIDKIT_API bool uuidkit_equal(const uuidkit_id *a, const uuidkit_id *b);

/* Returns a hash of all 128 bits, for tables in memory: it may change between releases. Give a
 * random `seed` where strangers choose the ids. */
UUIDKIT_API uint64_t uuidkit_hash(const uuidkit_id *id, uint64_t seed);

/* ---- Standard text ------------------------------------------------------------------------ */

/* Reads, in any letter case: 8-4-4-4-12 hex digits; 32 hex digits; either in {}; or "urn:uuid:"
 * before the hyphenated form. Any 128-bit value parses. Fails with UUIDKIT_ERROR_SYNTAX. */
UUIDKIT_API uuidkit_status uuidkit_parse(uuidkit_id *out, const char *text, size_t length);

/* Returns what uuidkit_parse would, slowly, and on failure says where and why. */
UUIDKIT_API uuidkit_status uuidkit_diagnose(uuidkit_diagnosis *out, const char *text,
                                            size_t length);

/* Reads `count` hyphenated ids that start `stride` bytes apart; the bytes between them are ignored.
 * Returns how many came before the first bad one, or 0 if `stride` is below 36. The rest of `out`
 * is Nil. */
UUIDKIT_API size_t uuidkit_parse_many(uuidkit_id *out, const char *text, size_t stride,
                                      size_t count);

/* Writes the id in lower case, with hyphens and a NUL. */
UUIDKIT_API void uuidkit_format(char out[37], const uuidkit_id *id);

/* Writes 37 bytes for each id: as uuidkit_format, but with `terminator` in place of the NUL. */
UUIDKIT_API void uuidkit_format_many(char *out, const uuidkit_id *ids, size_t count,
                                     char terminator);

/* ---- Other spellings and byte orders ------------------------------------------------------ */

typedef enum {
    UUIDKIT_FORM_CANONICAL = 0, /* 017f22e2-79b0-7cc3-98c4-dc0c0c07398f */
    UUIDKIT_FORM_HEX,           /* 32 hex digits */
    UUIDKIT_FORM_BRACES,        /* {canonical} */
    UUIDKIT_FORM_URN,           /* urn:uuid:canonical */
    UUIDKIT_FORM_BASE64,        /* 24 characters, with padding */
    UUIDKIT_FORM_BASE64URL,     /* 22 characters, no padding */
    UUIDKIT_FORM_BASE58,        /* the Bitcoin alphabet, padded to 22 */
    UUIDKIT_FORM_ULID,          /* 26 characters of Crockford's base 32, upper case */
    UUIDKIT_FORM_TYPEID,        /* the same in lower case, after an optional "prefix_" */
    UUIDKIT_FORM_INTEGER,       /* unsigned decimal */
    UUIDKIT_FORM_BINARY,        /* the 16 bytes themselves */
    UUIDKIT_FORM_BASE58BTC, /* Bitcoin's own encoding: no padding, a '1' for each leading 0 byte */
    UUIDKIT_FORM_FLICKR,    /* base 58 with lower case first, padded to 22, as npm's short-uuid */
    UUIDKIT_FORM_SHORTUUID  /* base 57, padded to 22, as Python's shortuuid */
} uuidkit_form;

/* How to write an id. All zeros is the canonical form. */
typedef struct {
    uuidkit_form form;
    bool upper;         /* upper-case hex digits; other forms have a fixed case and ignore it */
    const char *prefix; /* NUL-terminated, and written for a TypeID only; NULL or "" for none */
} uuidkit_spelling;

/* Room for any spelling and its terminator. */
#define UUIDKIT_TEXT_SIZE 91

/* Fails with UUIDKIT_ERROR_ARGUMENT for an unknown form, or a prefix that is not a TypeID's (up to
 * 63 of a-z and inner '_'). `why` may be NULL, here and below. */
UUIDKIT_API uuidkit_status uuidkit_check_spelling(const uuidkit_spelling *spelling,
                                                  uuidkit_diagnosis *why);

/* Writes the id and a NUL. Returns the length without the NUL, or 0 for a bad spelling. */
UUIDKIT_API size_t uuidkit_encode(char out[UUIDKIT_TEXT_SIZE], const uuidkit_spelling *spelling,
                                  const uuidkit_id *id);

/* Writes each id and `terminator` (BINARY has none) into room for count * UUIDKIT_TEXT_SIZE bytes.
 * Returns the length written, or 0 for a bad spelling. */
UUIDKIT_API size_t uuidkit_encode_many(char *out, const uuidkit_spelling *spelling,
                                       const uuidkit_id *ids, size_t count, char terminator);

/* Reads exactly one form, by that form's own specification; either base 64 may come with or without
 * its padding. Fails with UUIDKIT_ERROR_SYNTAX, or _ARGUMENT for an unknown form. */
UUIDKIT_API uuidkit_status uuidkit_decode(uuidkit_id *out, uuidkit_form form, const char *text,
                                          size_t length, uuidkit_diagnosis *why);

/* Reads any spelling that cannot be mistaken for another: those of uuidkit_parse, .NET's (...) and
 * {0x...}, SQL's 0x..., \x... and x'...', 16 separate bytes in hex, UUID('...'), req-..., MongoDB's
 * BinData(4,"..."), a ULID or a TypeID. `form`, unless NULL, receives the nearest form: HEX for any
 * spelling of 32 digits without hyphens. Fails with UUIDKIT_ERROR_SYNTAX. Then, if the text would
 * read in a form that must be named, `why` names each that fits and `form` receives the first;
 * otherwise `form` receives CANONICAL. */
UUIDKIT_API uuidkit_status uuidkit_decode_any(uuidkit_id *out, uuidkit_form *form, const char *text,
                                              size_t length, uuidkit_diagnosis *why);

/* Reads `count` texts: as uuidkit_decode in `*form`, or if that is NULL as uuidkit_decode_any.
 * `forms`, unless NULL, receives the form of each. */
UUIDKIT_API uuidkit_status uuidkit_decode_many(uuidkit_id *out, uuidkit_status *statuses,
                                               uuidkit_form *forms, const uuidkit_form *form,
                                               const uuidkit_name *texts, size_t count);

typedef enum {
    UUIDKIT_ORDER_RFC = 0,
    UUIDKIT_ORDER_GUID,  /* Microsoft: the first three fields little-endian */
    UUIDKIT_ORDER_MYSQL, /* UUID_TO_BIN(id, 1) */
    UUIDKIT_ORDER_JAVA   /* MongoDB's legacy Java driver: each half reversed */
} uuidkit_byte_order;

/* Moves the bytes of `count` ids from one order to another. Fails with UUIDKIT_ERROR_ARGUMENT for
 * an unknown order. */
UUIDKIT_API uuidkit_status uuidkit_reorder(uuidkit_id *out, uuidkit_byte_order to,
                                           const uuidkit_id *ids, uuidkit_byte_order from,
                                           size_t count);

/* As uuidkit_decode_any, for bytes that were stored in `order`; `out` is in the RFC's. Only this
 * call reads MongoDB's BinData(3,"..."), whose order depends on the driver that wrote it;
 * BinData(4,"...") ignores `order`. */
UUIDKIT_API uuidkit_status uuidkit_decode_stored(uuidkit_id *out, uuidkit_form *form,
                                                 uuidkit_byte_order order, const char *text,
                                                 size_t length, uuidkit_diagnosis *why);

/* ---- What an id means --------------------------------------------------------------------- */
/* A reading is a kind that an id can be. An id has two if it is a valid v1 to v7 and also starts
 * with a real date of 1970-2199. The `form` in which it was spelled never chooses between them: it
 * matters only for a ULID, which nothing else marks. Pass CANONICAL for bytes. */

/* What the caller knows about its ids. Where a call takes one, NULL means nothing. */
typedef struct {
    size_t size;
    /* The ids are of these kinds, however spelled; 0 if unknown. SEQ here admits any year. */
    uuidkit_kinds kinds;
    /* How to read SeqUUIDs. A precision admits any year too, except in a valid v1 to v7. */
    uuidkit_precision precision;
    int32_t utc_offset_minutes;
} uuidkit_source;

/* Returns the readings of an id. That is the empty set if it is none of the source's kinds. */
UUIDKIT_API uuidkit_kinds uuidkit_readings(const uuidkit_id *id, uuidkit_form form,
                                           const uuidkit_source *source);

/* The same for `count` ids. Here and below, `forms` is NULL or holds the form of each. */
UUIDKIT_API void uuidkit_readings_many(uuidkit_kinds *out, const uuidkit_id *ids,
                                       const uuidkit_form *forms, size_t count,
                                       const uuidkit_source *source);

/* Stores the id's only reading. Fails with UUIDKIT_ERROR_AMBIGUOUS if it has two, _KIND if it has
 * none, or _ARGUMENT for a bad source. Here and below, `why` may be NULL, and its offset is 0. */
UUIDKIT_API uuidkit_status uuidkit_reading(uuidkit_kind *out, const uuidkit_id *id,
                                           uuidkit_form form, const uuidkit_source *source,
                                           uuidkit_diagnosis *why);

/* Stores the time of an id read as `kind`. Fails with UUIDKIT_ERROR_NO_TIME. */
UUIDKIT_API uuidkit_status uuidkit_time_as(uuidkit_instant *out, const uuidkit_id *id,
                                           uuidkit_kind kind, const uuidkit_source *source);

/* Stores the time of each id's only reading, or 0. Each fails as uuidkit_reading or uuidkit_time_as
 * does. */
UUIDKIT_API uuidkit_status uuidkit_time_many(uuidkit_instant *out, uuidkit_status *statuses,
                                             const uuidkit_id *ids, const uuidkit_form *forms,
                                             size_t count, const uuidkit_source *source);

/* Returns whether one reading of the id is among `kinds` (0 for any), and has a time in [since,
 * until). Either bound may be NULL; with both NULL it need have no time. Asking for SEQ admits
 * other years too, except in a valid v1 to v7. */
UUIDKIT_API bool uuidkit_matches(const uuidkit_id *id, uuidkit_form form,
                                 const uuidkit_source *source, uuidkit_kinds kinds,
                                 const uuidkit_instant *since, const uuidkit_instant *until);

typedef enum {
    UUIDKIT_ROLE_TIME,
    UUIDKIT_ROLE_VERSION,
    UUIDKIT_ROLE_VARIANT,
    UUIDKIT_ROLE_CLOCK,
    UUIDKIT_ROLE_NODE,
    UUIDKIT_ROLE_RANDOM,
    UUIDKIT_ROLE_HASH,
    UUIDKIT_ROLE_DATA
} uuidkit_role;

/* A run of an id's bits, counted from 0 at the most significant. The library owns these. Two with
 * the same name and meaning are parts of one value. */
typedef struct {
    uuidkit_role role;
    uint8_t first_bit, bit_count;
    char name[8];     /* "time" */
    char meaning[32]; /* "milliseconds since 1970"; may be empty */
} uuidkit_field;

#define UUIDKIT_MAX_FIELDS 12

/* Reasons to doubt a reading. */
enum {
    UUIDKIT_DOUBT_EARLY = 1,     /* its time is before 1990 */
    UUIDKIT_DOUBT_FUTURE = 2,    /* its time is more than a year after `now` */
    UUIDKIT_DOUBT_BYTE_ORDER = 4 /* it is odd as it stands, and ordinary in another byte order */
};

/* All that one reading of an id tells. The strings are static and in English. */
typedef struct {
    size_t size;
    uuidkit_kind kind;
    int version; /* -1 if this kind has other data there */
    uuidkit_variant variant;
    bool has_time, has_clock_seq, has_node;
    bool exposes_mac; /* the node claims to be a MAC address, and nothing casts doubt on it */
    uuidkit_instant time;
    int time_decimals; /* of a second */
    uint32_t clock_seq;
    uint64_t node;
    const char *summary; /* a sentence: "A version 4 UUID: 122 random bits." */
    const char *reveals; /* a phrase: "when it was made" */
    size_t field_count;  /* they are in order and cover every bit; Nil and Max have none */
    const uuidkit_field *fields[UUIDKIT_MAX_FIELDS];
    unsigned doubts;      /* UUIDKIT_DOUBT_* flags */
    unsigned byte_orders; /* with _BYTE_ORDER: bit `order` is set for each that would explain it */
    uuidkit_byte_order byte_order; /* the likeliest of them */
    uuidkit_id reordered;          /* the id, if it was stored in that order */
} uuidkit_facts;

/* Stores the facts of each reading, at most `capacity`, and returns their count. Set `out[0].size`.
 * A SeqUUID comes first unless `form` has hyphens. `now` may be NULL, and then no time is doubted
 * for being ahead. */
UUIDKIT_API size_t uuidkit_inspect(uuidkit_facts *out, size_t capacity, const uuidkit_id *id,
                                   uuidkit_form form, const uuidkit_source *source,
                                   const uuidkit_instant *now);

/* ---- Changing kind ------------------------------------------------------------------------ */

/* Stores the V1, V6, V7 or SEQ id that stands for `id`, the same on every run. v1 and v6 become
 * each other without loss. Any id becomes a v7 or a SeqUUID by uuidkit_convert, dated by its own
 * time, or if it has none by `fallback`, which may be NULL. An id that already has the layout stays
 * as it is. Fails as uuidkit_reading does, and with UUIDKIT_ERROR_AMBIGUOUS for a ULID that the
 * source does not list; or with _KIND, _NO_TIME or _RANGE. Two ids can give one: see
 * uuidkit_find_merged. */
UUIDKIT_API uuidkit_status uuidkit_change_kind(uuidkit_id *out, const uuidkit_layout *layout,
                                               const uuidkit_id *id, uuidkit_form form,
                                               const uuidkit_source *source,
                                               const uuidkit_instant *fallback,
                                               uuidkit_diagnosis *why);
UUIDKIT_API uuidkit_status uuidkit_change_kind_many(uuidkit_id *out, uuidkit_status *statuses,
                                                    const uuidkit_layout *layout,
                                                    const uuidkit_id *ids,
                                                    const uuidkit_form *forms, size_t count,
                                                    const uuidkit_source *source,
                                                    const uuidkit_instant *fallback);

/* Returns whether two different `ids` have equal `results`, and stores their indexes, the earlier
 * first. `scratch` has room for 2 * count numbers. */
UUIDKIT_API bool uuidkit_find_merged(size_t pair[2], const uuidkit_id *results,
                                     const uuidkit_id *ids, size_t count, size_t *scratch);

/* ---- Masking ------------------------------------------------------------------------------ */
/* The key is any 16 bytes but Nil, which fails with UUIDKIT_ERROR_ARGUMENT. The recipes never
 * change. */

/* Turn a v7 into a v4 that reveals nothing without the key, and back. Any other id fails with
 * UUIDKIT_ERROR_KIND. A mask hides but does not authenticate: every v4 unmasks to some v7. */
UUIDKIT_API uuidkit_status uuidkit_mask(uuidkit_id *out, const uuidkit_id *id,
                                        const uuidkit_id *key);
UUIDKIT_API uuidkit_status uuidkit_unmask(uuidkit_id *out, const uuidkit_id *id,
                                          const uuidkit_id *key);
UUIDKIT_API uuidkit_status uuidkit_mask_many(uuidkit_id *out, uuidkit_status *statuses,
                                             const uuidkit_id *ids, size_t count,
                                             const uuidkit_id *key);
UUIDKIT_API uuidkit_status uuidkit_unmask_many(uuidkit_id *out, uuidkit_status *statuses,
                                               const uuidkit_id *ids, size_t count,
                                               const uuidkit_id *key);

/* Turns any id into a v4, one way: the first 16 bytes of SHA-256("uuidkit anon 1.0" + key + id),
 * with the version and variant written over them. */
UUIDKIT_API uuidkit_status uuidkit_anonymize(uuidkit_id *out, const uuidkit_id *id,
                                             const uuidkit_id *key);
UUIDKIT_API uuidkit_status uuidkit_anonymize_many(uuidkit_id *out, const uuidkit_id *ids,
                                                  size_t count, const uuidkit_id *key);

/* ---- Words and times as text -------------------------------------------------------------- */

/* Each returns the lower-case word that the command and SQL use ("v7", "second", "base58", "guid",
 * "rfc"), or NULL for a value that has none. */
UUIDKIT_API const char *uuidkit_kind_name(uuidkit_kind kind);
UUIDKIT_API const char *uuidkit_precision_name(uuidkit_precision precision);
UUIDKIT_API const char *uuidkit_form_name(uuidkit_form form);
UUIDKIT_API const char *uuidkit_byte_order_name(uuidkit_byte_order order);
UUIDKIT_API const char *uuidkit_variant_name(uuidkit_variant variant);
UUIDKIT_API const char *uuidkit_role_name(uuidkit_role role);
UUIDKIT_API const char *uuidkit_doubt_name(unsigned doubt); /* one UUIDKIT_DOUBT_* flag */

/* Each reads such a word in any letter case. Fails with UUIDKIT_ERROR_SYNTAX; `why` lists them. */
UUIDKIT_API uuidkit_status uuidkit_parse_kind(uuidkit_kind *out, const char *text, size_t length,
                                              uuidkit_diagnosis *why);
UUIDKIT_API uuidkit_status uuidkit_parse_precision(uuidkit_precision *out, const char *text,
                                                   size_t length, uuidkit_diagnosis *why);
UUIDKIT_API uuidkit_status uuidkit_parse_form(uuidkit_form *out, const char *text, size_t length,
                                              uuidkit_diagnosis *why);
UUIDKIT_API uuidkit_status uuidkit_parse_byte_order(uuidkit_byte_order *out, const char *text,
                                                    size_t length, uuidkit_diagnosis *why);

/* Reads kinds that commas separate, such as "v4,v7". Fails with UUIDKIT_ERROR_SYNTAX unless all are
 * among `allowed`, which `why` then lists. Where SHA256 is not allowed and V8 is, it stands for V8.
 */
UUIDKIT_API uuidkit_status uuidkit_parse_kinds(uuidkit_kinds *out, uuidkit_kinds allowed,
                                               const char *text, size_t length,
                                               uuidkit_diagnosis *why);

/* Reads "dns", "url", "oid", "x500", or an id as uuidkit_decode_any does. Fails with
 * UUIDKIT_ERROR_SYNTAX. */
UUIDKIT_API uuidkit_status uuidkit_parse_namespace(uuidkit_id *out, const char *text, size_t length,
                                                   uuidkit_diagnosis *why);

/* Reads "Z", "UTC", "GMT", "+08", "+0800" or "+08:00" as minutes east of UTC. Fails with
 * UUIDKIT_ERROR_SYNTAX. */
UUIDKIT_API uuidkit_status uuidkit_parse_offset(int32_t *out, const char *text, size_t length,
                                                uuidkit_diagnosis *why);

/* Reads RFC 3339 and its everyday relatives: a space for the T, '/' or '.' in the date, no leading
 * zeros, no seconds, AM or PM, a date alone, any offset that uuidkit_parse_offset takes, or '@' and
 * decimal Unix seconds below 3e11. A zone's name after an offset is passed over, as in "-0500 EST",
 * "GMT-0500 (EST)" or "Z[UTC]". The year comes first. A leap second reads as the second after it. A
 * time with no offset is read as UTC, and `has_offset`, unless NULL, tells which it was. Fails with
 * UUIDKIT_ERROR_SYNTAX. */
UUIDKIT_API uuidkit_status uuidkit_parse_time(uuidkit_instant *out, bool *has_offset,
                                              const char *text, size_t length,
                                              uuidkit_diagnosis *why);

/* Room for any time and its NUL. */
#define UUIDKIT_TIME_SIZE 40

/* Writes RFC 3339 at an offset ("Z" for 0) with `decimals` (0 to 9) digits of the second, cut and
 * not rounded, and a NUL. Years past 9999 take five digits. Returns the length, or 0 if the year
 * is outside 0 to 99999 or an argument is out of range. */
UUIDKIT_API size_t uuidkit_format_time(char out[UUIDKIT_TIME_SIZE], uuidkit_instant time,
                                       int32_t utc_offset_minutes, int decimals);

/* ---- Finding ids in text ------------------------------------------------------------------ */

/* What to find besides hyphenated ids. */
enum {
    UUIDKIT_SCAN_SEQ = 1, /* 32 hex digits for which uuidkit_looks_like_seq holds */
    UUIDKIT_SCAN_HEX = 2, /* any 32 hex digits */
    UUIDKIT_SCAN_ULID = 4,
    UUIDKIT_SCAN_TYPEID = 8,
    /* Ids in hex that touch a word, as in "pod017f22e2-..." and "0x017f22e2...", and those with
       "_", "\x2d" or "%2D" for each hyphen, which count as CANONICAL. */
    UUIDKIT_SCAN_GLUED = 16,
    /* The same whatever they touch, even within a longer run of digits, so that matches can
       overlap. It is for finding ids that are known. */
    UUIDKIT_SCAN_ANYWHERE = 32
};

/* The most bytes that a scan of unfinished text leaves undecided. */
#define UUIDKIT_SCAN_CARRY 128

/* The most bytes before its position that a scan looks at. */
#define UUIDKIT_SCAN_CONTEXT 16

typedef struct {
    const char *text;
    size_t length;
    size_t position; /* where the next scan starts */
    unsigned forms;  /* UUIDKIT_SCAN_* flags */
    bool unfinished; /* more text will follow, so an id that touches the end is undecided */
} uuidkit_scanner;

typedef struct {
    uuidkit_id id;
    size_t offset; /* in the scanner's text */
    uint32_t length;
    uuidkit_form form; /* CANONICAL, HEX, ULID or TYPEID */
} uuidkit_match;

/* Stores up to `capacity` matches in order, and advances the position. Returns their count, which
 * is 0 once the text is used up. Unless a flag allows it, no match lies inside a longer run of
 * ASCII letters and digits, though one may follow an escape such as \n, \u0022 or %22, or a
 * terminal's colour code. To go on with unfinished text, keep the bytes from UUIDKIT_SCAN_CONTEXT
 * before the position onward, and append to them. */
UUIDKIT_API size_t uuidkit_scan(uuidkit_match *out, size_t capacity, uuidkit_scanner *scanner);

/* Writes `id` over a match in the text that was scanned, in the same spelling and letter case. */
UUIDKIT_API void uuidkit_replace_match(char *text, const uuidkit_match *match,
                                       const uuidkit_id *id);

/* ---- Collision odds ----------------------------------------------------------------------- */

/* Stores the probability that any two of `count` ids are equal. For a timed layout, `rate` is how
 * many are made each second, each by a different process, which is the worst case; 0 means that all
 * are made for one given time. Fails with UUIDKIT_ERROR_KIND for kinds with no varying bits, or
 * _ARGUMENT for a negative or non-finite number. */
UUIDKIT_API uuidkit_status uuidkit_odds(double *out, const uuidkit_layout *layout, double count,
                                        double rate);

/* The inverse: stores the count at which the odds reach `probability`, above 0 and below 1. */
UUIDKIT_API uuidkit_status uuidkit_odds_count(double *out, const uuidkit_layout *layout,
                                              double probability, double rate);

/* ---- A generator of your own -------------------------------------------------------------- */

typedef struct uuidkit_generator uuidkit_generator;

#define UUIDKIT_ROLLBACK_NEVER UINT64_MAX

/* Zero the struct, then set what you need. A generator takes part in the process-wide order unless
 * it has its own clock or rollback limit, or has been resumed; then it orders its own ids only. */
typedef struct {
    uuidkit_layout layout; /* V1, V4, V6, V7 or SEQ */

    /* 48 bits for v1 and v6, 16 for SeqUUID. It replaces random bits, so it must belong to one
     * process at a time, or to one generator if that orders its own ids only. A v1 or v6 then has
     * no random bits left, so unless you set a rollback limit it never follows the clock back. */
    bool has_node;
    uint64_t node;

    /* Order holds when the clock steps back by up to this much; further, and the generator follows
     * the clock. 0 means 10 s, or never for a v1 or v6 with a node. */
    uint64_t rollback_limit_ms;

    /* For tests; NULL means the system's. `clock` returns false if it fails. `entropy` returns how
     * many bytes it stored, at most `size`, or 0 if it fails. With both, ids are reproducible
     * until uuidkit_reseed is given bytes, which go into every later seed. */
    bool (*clock)(void *context, uuidkit_instant *now);
    size_t (*entropy)(void *context, void *buffer, size_t size);
    void *context;
} uuidkit_generator_options;

/* Stores a new generator, or NULL with UUIDKIT_ERROR_KIND, _ARGUMENT or _MEMORY. */
UUIDKIT_API uuidkit_status uuidkit_generator_new(uuidkit_generator **out,
                                                 const uuidkit_generator_options *options);

/* Wipes and frees a generator. NULL is allowed. */
UUIDKIT_API void uuidkit_generator_free(uuidkit_generator *generator);

/* As uuidkit_new and uuidkit_new_many. */
UUIDKIT_API uuidkit_status uuidkit_generate(uuidkit_id *out, uuidkit_generator *generator);
UUIDKIT_API uuidkit_status uuidkit_generate_many(uuidkit_id *out, uuidkit_generator *generator,
                                                 size_t count);

/* Makes later ids follow `id`, such as the last one stored before a restart. Fails with
 * UUIDKIT_ERROR_KIND if it is not of the generator's layout, or _AHEAD, _CLOCK or _RANGE. */
UUIDKIT_API uuidkit_status uuidkit_generator_resume(uuidkit_generator *generator,
                                                    const uuidkit_id *id);

/* Returns how often this generator has followed the clock back past its limit. */
UUIDKIT_API uint64_t uuidkit_generator_rollbacks(const uuidkit_generator *generator);

#ifdef __cplusplus
}
#endif

#endif
