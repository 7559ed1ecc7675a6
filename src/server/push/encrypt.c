#include "server/push/encrypt.h"

#include "server/push/base64url.h"
#include "server/push/libcrypto.h"

enum {
    TAG_BYTES = 16
};

typedef struct {
    uint8_t salt[PUSH_SALT_BYTES];
    uint8_t record_size[4];
    uint8_t key_size;
    P256Point key;
} BodyHeader;

bool browser_keys_read(const char *p256dh, const char *auth, BrowserKeys *keys) {
    return base64url_read(p256dh, keys->public_key.bytes, P256_POINT_BYTES) &&
           base64url_read(auth, keys->auth, PUSH_AUTH_BYTES) && p256_is_on_curve(&keys->public_key);
}

/* The first block of HKDF-SHA-256, with a salt of 16 bytes. */
static Secret hkdf(const uint8_t *salt, const Secret *input, const void *info, size_t info_size) {
    crypto_auth_hmacsha256_state hmac;
    Secret key;
    crypto_auth_hmacsha256_init(&hmac, salt, PUSH_SALT_BYTES);
    crypto_auth_hmacsha256_update(&hmac, input->bytes, sizeof input->bytes);
    crypto_auth_hmacsha256_final(&hmac, key.bytes);

    crypto_auth_hmacsha256_init(&hmac, key.bytes, sizeof key.bytes);
    crypto_auth_hmacsha256_update(&hmac, info, info_size);
    crypto_auth_hmacsha256_update(&hmac, &(uint8_t){1}, 1);
    crypto_auth_hmacsha256_final(&hmac, key.bytes);
    return key;
}

/* Encrypts in place, and puts the tag after it. Each label's zero is part of it. */
static bool seal_record(const uint8_t *salt, const Secret *material, uint8_t *record, int size) {
    static const char KEY_LABEL[] = "Content-Encoding: aes128gcm";
    static const char NONCE_LABEL[] = "Content-Encoding: nonce";
    Secret key = hkdf(salt, material, KEY_LABEL, sizeof KEY_LABEL);
    Secret nonce = hkdf(salt, material, NONCE_LABEL, sizeof NONCE_LABEL);
    const EVP_CIPHER *aes = libcrypto.EVP_aes_128_gcm();
    EVP_CIPHER_CTX *cipher = libcrypto.EVP_CIPHER_CTX_new();
    uint8_t *tag = record + size;
    int written = 0;
    bool sealed = cipher != NULL &&
                  libcrypto.EVP_EncryptInit_ex(cipher, aes, NULL, key.bytes, nonce.bytes) == 1 &&
                  libcrypto.EVP_EncryptUpdate(cipher, record, &written, record, size) == 1 &&
                  libcrypto.EVP_EncryptFinal_ex(cipher, tag, &written) == 1 &&
                  libcrypto.EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, TAG_BYTES, tag) == 1;
    libcrypto.EVP_CIPHER_CTX_free(cipher);
    return sealed;
}

bool push_encrypt(const char *text, const BrowserKeys *browser, const OneTimeKeys *own,
                  PushBody *body) {
    BodyHeader header = {.record_size = {0, 0, 0x10, 0}, .key_size = P256_POINT_BYTES};
    memcpy(header.salt, own->salt, sizeof header.salt);
    size_t record_size = strlen(text) + 1;
    body->size = sizeof header + record_size + TAG_BYTES;
    Secret shared;
    if (body->size > sizeof body->bytes || !p256_public_key(&own->private_key, &header.key) ||
        !p256_agree(&own->private_key, &browser->public_key, &shared)) {
        return false;
    }
    struct {
        char label[sizeof "WebPush: info"];
        P256Point browser;
        P256Point sender;
    } info = {"WebPush: info", browser->public_key, header.key};
    Secret material = hkdf(browser->auth, &shared, &info, sizeof info);

    uint8_t *record = body->bytes + sizeof header;
    memcpy(body->bytes, &header, sizeof header);
    memcpy(record, text, record_size);
    record[record_size - 1] = 2; /* It marks the last record. */
    return seal_record(own->salt, &material, record, (int)record_size);
}
