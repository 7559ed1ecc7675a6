#include "server/push/delivery.h"

#include "server/push/base64url.h"

enum {
    TRY_TIME = 10 * SECOND,
    FIRST_PAUSE = 2 * SECOND,
    SECOND_PAUSE = 15 * SECOND,
    LONGEST_PAUSE_SECONDS = 120, /* A service that asks for more is not tried again. */
    TOPIC_BYTES = 24,
};

/* The service keeps only the latest push of a topic. It must not learn the room's id. */
static Text topic_header(const Push *push) {
    Digest digest = digest_of_key(&push->room, push->to.auth);
    return text_format("Topic: %s", base64url_of(digest.bytes, TOPIC_BYTES).text);
}

static bool add_headers(Delivery *delivery, const VapidKey *key) {
    const Subscription *to = &delivery->push.to;
    /* Some services refuse a sender that names no contact. */
    const char *contact = to->site[0] != '\0' ? to->site : "mailto:covece@example.org";
    Text authorization;
    if (!vapid_header(key, to->endpoint, contact, clock_wall(), &authorization)) {
        return false;
    }
    Text topic = topic_header(&delivery->push);
    const char *const lines[] = {
        authorization.text,
        topic.text,
        "TTL: 604800",
        "Urgency: high",
        "Content-Encoding: aes128gcm",
        "Content-Type: application/octet-stream",
    };
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        struct curl_slist *longer = libcurl.slist_append(delivery->headers, lines[i]);
        if (longer == NULL) {
            return false;
        }
        delivery->headers = longer;
    }
    return true;
}

static bool add_body(CURL *easy, const Push *push) {
    OneTimeKeys own;
    randombytes_buf(&own, sizeof own);
    BrowserKeys browser;
    PushBody body;
    return browser_keys_read(push->to.p256dh, push->to.auth, &browser) &&
           push_encrypt(push->text, &browser, &own, &body) &&
           libcurl.easy_setopt(easy, CURLOPT_POSTFIELDSIZE, (long)body.size) == CURLE_OK &&
           libcurl.easy_setopt(easy, CURLOPT_COPYPOSTFIELDS, body.bytes) == CURLE_OK;
}

static size_t ignore_answer(const char *bytes, size_t size, size_t count, void *context) {
    (void)bytes;
    (void)context;
    return size * count;
}

static void configure(Delivery *delivery) {
    CURL *easy = delivery->easy;
    const char *endpoint = delivery->push.to.endpoint;
    libcurl.easy_setopt(easy, CURLOPT_URL, endpoint);
    libcurl.easy_setopt(easy, CURLOPT_FOLLOWLOCATION, 0L);
    libcurl.easy_setopt(easy, CURLOPT_HTTPHEADER, delivery->headers);
    libcurl.easy_setopt(easy, CURLOPT_USERAGENT, "covece");
    libcurl.easy_setopt(easy, CURLOPT_TIMEOUT_MS, (long)TRY_TIME);
    libcurl.easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    libcurl.easy_setopt(easy, CURLOPT_WRITEFUNCTION, ignore_answer);
    libcurl.easy_setopt(easy, CURLOPT_PRIVATE, delivery);
    /* A proxy could read the endpoint. */
    if (strncmp(endpoint, "http:", strlen("http:")) == 0) {
        libcurl.easy_setopt(easy, CURLOPT_PROXY, "");
    }
}

void delivery_begin(Delivery *delivery, const VapidKey *key, CURLM *multi) {
    delivery->tries++;
    delivery->easy = libcurl.easy_init();
    if (delivery->easy != NULL && add_headers(delivery, key) &&
        add_body(delivery->easy, &delivery->push)) {
        configure(delivery);
        if (libcurl.multi_add_handle(multi, delivery->easy) == CURLM_OK) {
            return;
        }
    }
    delivery_end(delivery, multi);
    delivery->outcome = DELIVERY_FAILED;
}

/* `status` is 0 if no answer came. */
static DeliveryOutcome outcome_of(long status) {
    if (status / 100 == 2) {
        return DELIVERY_ACCEPTED;
    }
    if (status == 404 || status == 410) {
        return DELIVERY_GONE;
    }
    return status == 0 || status == 429 || status >= 500 ? DELIVERY_PENDING : DELIVERY_FAILED;
}

void delivery_judge(Delivery *delivery) {
    long status = 0;
    curl_off_t asked_seconds = 0;
    libcurl.easy_getinfo(delivery->easy, CURLINFO_RESPONSE_CODE, &status);
    libcurl.easy_getinfo(delivery->easy, CURLINFO_RETRY_AFTER, &asked_seconds);
    delivery->outcome = outcome_of(status);
    if (delivery->outcome != DELIVERY_PENDING) {
        return;
    }
    if (delivery->tries == DELIVERY_MAX_TRIES || asked_seconds > LONGEST_PAUSE_SECONDS) {
        delivery->outcome = DELIVERY_FAILED;
        return;
    }
    Millis usual = delivery->tries == 1 ? FIRST_PAUSE : SECOND_PAUSE;
    delivery->not_before = clock_now() + (asked_seconds > 0 ? asked_seconds * SECOND : usual);
}

void delivery_end(Delivery *delivery, CURLM *multi) {
    if (delivery->easy != NULL) {
        libcurl.multi_remove_handle(multi, delivery->easy);
        libcurl.easy_cleanup(delivery->easy);
    }
    libcurl.slist_free_all(delivery->headers);
    delivery->easy = NULL;
    delivery->headers = NULL;
}
