/* The module's own hashes give what libsodium gives, at every length around a block's end. */
#include "browser/wasm/sha256.h"
#include "unit.h"

#include <sodium.h>
#include <string.h>

enum {
    LONGEST = 300
};

static void fill(void *bytes, size_t size, size_t seed) {
    unsigned char key[randombytes_SEEDBYTES] = {0};
    memcpy(key, &seed, sizeof seed);
    randombytes_buf_deterministic(bytes, size, key);
}

static void test_sha256(void **state) {
    (void)state;
    for (size_t size = 0; size <= LONGEST; size++) {
        unsigned char bytes[LONGEST];
        fill(bytes, sizeof bytes, size);
        Secret expected;
        crypto_hash_sha256(expected.bytes, bytes, size);
        Secret found = sha256_of(bytes, size);
        assert_memory_equal(found.bytes, expected.bytes, SECRET_BYTES);
    }
}

static void test_hmac(void **state) {
    (void)state;
    for (size_t size = 0; size <= LONGEST; size++) {
        Secret key;
        fill(key.bytes, SECRET_BYTES, size);
        char whole[LONGEST + 1] = "";
        for (size_t i = 0; i < size; i++) {
            whole[i] = (char)(key.bytes[i % SECRET_BYTES] | 1);
        }
        char first[LONGEST + 1] = "";
        memcpy(first, whole, size / 3);
        Secret expected;
        crypto_auth_hmacsha256(expected.bytes, (unsigned char *)whole, size, key.bytes);
        Secret found = sha256_hmac(&key, first, whole + size / 3);
        assert_memory_equal(found.bytes, expected.bytes, SECRET_BYTES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sha256),
        cmocka_unit_test(test_hmac),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
