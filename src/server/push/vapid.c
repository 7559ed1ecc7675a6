#include "server/push/vapid.h"

#include "present/json/writer.h"
#include "server/push/base64url.h"
#include "server/push/origins.h"

enum {
    TOKEN_SECONDS = 12 * 60 * 60 /* Half of what is allowed, since clocks differ. */
};

bool vapid_key_from(const Secret *secret, VapidKey *key) {
    P256Point point;
    if (!p256_public_key(secret, &point)) {
        return false;
    }
    key->private_key = *secret;
    sodium_bin2base64(key->public_key, sizeof key->public_key, point.bytes, sizeof point.bytes,
                      BASE64URL);
    return true;
}

static bool write_claims(const char *endpoint, const char *contact, Millis now, Base64Url *claims) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_text(&json, "aud", push_origin_of(endpoint).text);
    writer_put_count(&json, "exp", (uint64_t)(now / SECOND + TOKEN_SECONDS));
    writer_put_text(&json, "sub", contact);
    writer_end_object(&json);
    bool written = !json.failed && json.size <= BASE64URL_MAX_BYTES;
    if (written) {
        *claims = base64url_of(json.text, json.size);
    }
    writer_release(&json);
    return written;
}

bool vapid_header(const VapidKey *key, const char *endpoint, const char *contact, Millis now,
                  Text *header) {
    static const char HEAD[] = "{\"typ\":\"JWT\",\"alg\":\"ES256\"}";
    Base64Url claims;
    if (!write_claims(endpoint, contact, now, &claims)) {
        return false;
    }
    Text token = text_format("%s.%s", base64url_of(HEAD, strlen(HEAD)).text, claims.text);
    uint8_t signature[P256_SIGNATURE_BYTES];
    if (!p256_sign(&key->private_key, token.text, signature)) {
        return false;
    }
    *header = text_format("Authorization: vapid t=%s.%s, k=%s", token.text,
                          base64url_of(signature, sizeof signature).text, key->public_key);
    return true;
}
