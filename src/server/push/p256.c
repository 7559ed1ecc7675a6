#include "server/push/p256.h"

#include "server/push/libcrypto.h"

#include <sodium.h>
#include <string.h>

/* OpenSSL reads keys as DER, which for one curve is the same around any key. */
#define CURVE_NAME 0x06, 0x08, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x03, 0x01, 0x07
#define EC_KEY_NAME 0x06, 0x07, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x02, 0x01

enum {
    UNCOMPRESSED = 4,
    DER_SIGNATURE_BYTES = 72,
};

/* An ECPrivateKey of RFC 5915. */
static EVP_PKEY *open_private(const Secret *key) {
    struct {
        uint8_t head[7];
        Secret key;
        uint8_t curve[12];
    } der = {{0x30, 0x31, 0x02, 0x01, 0x01, 0x04, 0x20}, *key, {0xA0, 0x0A, CURVE_NAME}};
    const uint8_t *next = (const uint8_t *)&der;
    return libcrypto.d2i_PrivateKey(EVP_PKEY_EC, NULL, &next, sizeof der);
}

/* A SubjectPublicKeyInfo of RFC 5480. NULL if the point is not on the curve. */
static EVP_PKEY *open_public(const P256Point *point) {
    struct {
        uint8_t head[26];
        P256Point point;
    } der = {{0x30, 0x59, 0x30, 0x13, EC_KEY_NAME, CURVE_NAME, 0x03, 0x42, 0x00}, *point};
    const uint8_t *next = (const uint8_t *)&der;
    return point->bytes[0] == UNCOMPRESSED ? libcrypto.d2i_PUBKEY(NULL, &next, sizeof der) : NULL;
}

/* For the caller to free. */
static EVP_PKEY_CTX *open_context(const Secret *private_key) {
    EVP_PKEY *key = open_private(private_key);
    EVP_PKEY_CTX *context = key != NULL ? libcrypto.EVP_PKEY_CTX_new(key, NULL) : NULL;
    libcrypto.EVP_PKEY_free(key);
    return context;
}

bool p256_public_key(const Secret *private_key, P256Point *public_key) {
    EVP_PKEY *key = open_private(private_key);
    uint8_t *next = public_key->bytes;
    bool written = key != NULL && libcrypto.i2d_PublicKey(key, NULL) == P256_POINT_BYTES &&
                   libcrypto.i2d_PublicKey(key, &next) == P256_POINT_BYTES;
    libcrypto.EVP_PKEY_free(key);
    return written;
}

bool p256_is_on_curve(const P256Point *point) {
    EVP_PKEY *key = open_public(point);
    bool opened = key != NULL;
    libcrypto.EVP_PKEY_free(key);
    return opened;
}

bool p256_agree(const Secret *private_key, const P256Point *peer, Secret *shared) {
    EVP_PKEY_CTX *context = open_context(private_key);
    EVP_PKEY *other = open_public(peer);
    size_t size = sizeof shared->bytes;
    bool agreed = context != NULL && other != NULL &&
                  libcrypto.EVP_PKEY_derive_init(context) == 1 &&
                  libcrypto.EVP_PKEY_derive_set_peer(context, other) == 1 &&
                  libcrypto.EVP_PKEY_derive(context, shared->bytes, &size) == 1;
    libcrypto.EVP_PKEY_free(other);
    libcrypto.EVP_PKEY_CTX_free(context);
    return agreed;
}

static bool unpack_signature(const uint8_t *der, size_t size, uint8_t *signature) {
    ECDSA_SIG *pair = libcrypto.d2i_ECDSA_SIG(NULL, &der, (long)size);
    if (pair == NULL) {
        return false;
    }
    libcrypto.BN_bn2binpad(libcrypto.ECDSA_SIG_get0_r(pair), signature, P256_NUMBER_BYTES);
    libcrypto.BN_bn2binpad(libcrypto.ECDSA_SIG_get0_s(pair), signature + P256_NUMBER_BYTES,
                           P256_NUMBER_BYTES);
    libcrypto.ECDSA_SIG_free(pair);
    return true;
}

bool p256_sign(const Secret *private_key, const char *text,
               uint8_t signature[P256_SIGNATURE_BYTES]) {
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)text, strlen(text));
    EVP_PKEY_CTX *context = open_context(private_key);
    uint8_t der[DER_SIGNATURE_BYTES];
    size_t size = sizeof der;
    bool is_signed = context != NULL && libcrypto.EVP_PKEY_sign_init(context) == 1 &&
                     libcrypto.EVP_PKEY_sign(context, der, &size, hash, sizeof hash) == 1;
    libcrypto.EVP_PKEY_CTX_free(context);
    return is_signed && unpack_signature(der, size, signature);
}
