/* OpenSSL's libcrypto, loaded on demand, for the P-256 and AES-128 that libsodium lacks. */
#pragma once

#include "base/problem.h"

#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

// clang-format off
#define LIBCRYPTO_FUNCTIONS(EACH) \
    EACH(d2i_PrivateKey) EACH(d2i_PUBKEY) EACH(i2d_PublicKey) EACH(EVP_PKEY_free) \
    EACH(EVP_PKEY_CTX_new) EACH(EVP_PKEY_CTX_free) \
    EACH(EVP_PKEY_derive_init) EACH(EVP_PKEY_derive_set_peer) EACH(EVP_PKEY_derive) \
    EACH(EVP_PKEY_sign_init) EACH(EVP_PKEY_sign) \
    EACH(d2i_ECDSA_SIG) EACH(ECDSA_SIG_get0_r) EACH(ECDSA_SIG_get0_s) EACH(ECDSA_SIG_free) \
    EACH(BN_bn2binpad) \
    EACH(EVP_aes_128_gcm) EACH(EVP_CIPHER_CTX_new) EACH(EVP_CIPHER_CTX_ctrl) \
    EACH(EVP_CIPHER_CTX_free) \
    EACH(EVP_EncryptInit_ex) EACH(EVP_EncryptUpdate) EACH(EVP_EncryptFinal_ex)
// clang-format on

#define LIBCRYPTO_MEMBER(name) __typeof__(name) *(name);

typedef struct {
    LIBCRYPTO_FUNCTIONS(LIBCRYPTO_MEMBER)
} Libcrypto;

extern Libcrypto libcrypto;

/* Fills `libcrypto`. */
bool libcrypto_load(Problem *problem);
