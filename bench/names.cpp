// Ids from names.
#include <cstring>
#include <memory>
#include <random>

#define OPENSSL_SUPPRESS_DEPRECATED // The low-level calls are its fastest on short input.
#include <openssl/md5.h>
#include <openssl/sha.h>
#include <uuid/uuid.h>

#include "harness.hpp"
#include "uuidkit.h"

namespace
{

alignas(64) uuidkit_id ids[million];
const uuidkit_id *const ns = &uuidkit_namespace_dns;

struct NameList {
    std::string bytes;
    std::vector<uuidkit_name> names;
};
using Names = std::shared_ptr<const NameList>;

Names random_names(size_t shortest, size_t longest, size_t count = batch)
{
    std::mt19937 random(longest);
    auto list = std::make_shared<NameList>();
    list->bytes.resize(count * longest);
    list->names.resize(count);
    for (char &letter : list->bytes)
        letter = char('a' + random() % 26);
    const char *next = list->bytes.data();
    for (uuidkit_name &name : list->names) {
        name = {next, shortest + random() % (longest - shortest + 1)};
        next += name.length;
    }
    return list;
}

const Names &million_names()
{
    static const Names list = random_names(24, 24, million);
    return list;
}

template <auto make> Job singly(const Names &list)
{
    return each([list, names = list->names.data()](size_t i) {
        make(&ids[i], ns, names[i].bytes, names[i].length);
    });
}

template <auto make> Job together(const Names &list, size_t size = batch)
{
    Job job = each([=](size_t call) { make(ids, ns, &list->names[call * size], size); },
                   list->names.size() / size);
    job.ids *= size;
    return job;
}

template <typename Context, auto start, auto add, auto finish, int version>
void by_openssl(uuidkit_id *out, const uuidkit_id *space, const void *name, size_t length)
{
    Context context;
    unsigned char digest[SHA256_DIGEST_LENGTH];
    start(&context);
    add(&context, space, sizeof *space);
    add(&context, name, length);
    finish(digest, &context);
    std::memcpy(out, digest, sizeof *out);
    out->bytes[6] = (out->bytes[6] & 0x0f) | version << 4;
    out->bytes[8] = (out->bytes[8] & 0x3f) | 0x80;
}

template <auto generate>
void by_libuuid(uuidkit_id *out, const uuidkit_id *space, const void *name, size_t length)
{
    generate(out->bytes, space->bytes, static_cast<const char *>(name), length);
}

template <auto one, auto many, auto openssl>
void add_hash_rows(const std::string &kind, Job (*libuuid)(const Names &), double one_target,
                   double batch_target)
{
    const Names usual = random_names(24, 24);
    std::vector<Peer> peers = {{"OpenSSL", singly<openssl>(usual), one_target}};
    if (libuuid)
        peers.push_back({"libuuid", libuuid(usual)});
    add_row("names", kind, singly<one>(usual), peers);
    peers[0].target = batch_target;
    add_row("names", kind + ", batch", together<many>(usual), peers);
    for (size_t size : {1U, 7U})
        add_row("names", kind + ", batch of " + std::to_string(size), together<many>(usual, size));
    add_row("names", kind + ", batch of 1000000", together<many>(million_names(), million));

    const std::pair<const char *, Names> others[] = {{", empty name", random_names(0, 0)},
                                                     {", 0 to 200 bytes", random_names(0, 200)},
                                                     {", 4096 bytes", random_names(4096, 4096)}};
    for (const auto &[label, list] : others) {
        add_row("names", kind + label, singly<one>(list), {{"OpenSSL", singly<openssl>(list)}});
        add_row("names", kind + label + ", batch", together<many>(list));
    }
}

void add_repeatable_rows()
{
    static uuidkit_instant times[batch];
    for (size_t i = 0; i < batch; i++)
        times[i] = {1791498639 + int64_t(i) * 7919, 0};
    const Names keys = random_names(1, 12);
    add_row("names", "repeatable v7", each([keys](size_t i) {
                uuidkit_from(&ids[i], &uuidkit_layout_v7, times[i], ns, keys->names[i].bytes,
                             keys->names[i].length);
            }));
    add_row("names", "repeatable v7, batch", {[keys] {
                uuidkit_from_many(ids, &uuidkit_layout_v7, times, ns, keys->names.data(), batch);
            }});
}

} // namespace

void add_name_rows()
{
    add_hash_rows<uuidkit_v5, uuidkit_v5_many,
                  by_openssl<SHA_CTX, SHA1_Init, SHA1_Update, SHA1_Final, 5>>(
        "v5", singly<by_libuuid<uuid_generate_sha1>>, 1.5, by_tier(3, 6));
    add_hash_rows<uuidkit_v3, uuidkit_v3_many,
                  by_openssl<MD5_CTX, MD5_Init, MD5_Update, MD5_Final, 3>>(
        "v3", singly<by_libuuid<uuid_generate_md5>>, 1, by_tier(7, 10));
    add_hash_rows<uuidkit_sha256, uuidkit_sha256_many,
                  by_openssl<SHA256_CTX, SHA256_Init, SHA256_Update, SHA256_Final, 8>>(
        "sha256", nullptr, 0, by_tier(2.5, 3));
    add_repeatable_rows();
}
