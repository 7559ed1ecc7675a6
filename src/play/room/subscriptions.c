#include "play/room/subscriptions.h"

#include "play/room/stored_people.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_same_browser(const Subscription *a, const Subscription *b) {
    return digest_equal(&a->key, &b->key) && strcmp(a->endpoint, b->endpoint) == 0;
}

bool subscriptions_have(const Subscriptions *list, const Subscription *wanted) {
    for (size_t i = 0; i < list->count; i++) {
        const Subscription *one = &list->all[i];
        if (is_same_browser(one, wanted)) {
            return strcmp(one->p256dh, wanted->p256dh) == 0 &&
                   strcmp(one->auth, wanted->auth) == 0 &&
                   strcmp(one->language, wanted->language) == 0;
        }
    }
    return false;
}

void subscriptions_remove(Subscriptions *list, size_t index) {
    list->count--;
    memmove(&list->all[index], &list->all[index + 1], (list->count - index) * sizeof *list->all);
}

static void make_place(Subscriptions *list, const Subscription *added) {
    size_t kept = 0;
    for (size_t i = list->count; i-- > 0;) {
        const Subscription *one = &list->all[i];
        if (is_same_browser(one, added) ||
            (digest_equal(&one->key, &added->key) && ++kept >= MAX_SUBSCRIPTIONS_OF_KEY)) {
            subscriptions_remove(list, i);
        }
    }
}

bool subscriptions_add(Subscriptions *list, const Subscription *added) {
    make_place(list, added);
    Subscription *longer = realloc(list->all, (list->count + 1) * sizeof *longer);
    if (longer == NULL) {
        return false;
    }
    list->all = longer;
    longer[list->count++] = *added;
    return true;
}

bool subscriptions_copy(Subscriptions *copy, const Subscriptions *list) {
    *copy = (Subscriptions){0};
    for (size_t i = 0; i < list->count; i++) {
        if (!subscriptions_add(copy, &list->all[i])) {
            return false;
        }
    }
    return true;
}

void subscriptions_free(Subscriptions *list) {
    free(list->all);
    *list = (Subscriptions){0};
}

void subscriptions_put(JsonWriter *json, const Subscriptions *list) {
    writer_begin_array(json, "subscriptions");
    for (size_t i = 0; i < list->count; i++) {
        const Subscription *one = &list->all[i];
        writer_begin_object(json, NULL);
        writer_put_text(json, "key", secret_to_hex(&one->key).text);
        writer_put_text(json, "endpoint", one->endpoint);
        writer_put_text(json, "p256dh", one->p256dh);
        writer_put_text(json, "auth", one->auth);
        writer_put_text(json, "language", one->language);
        writer_put_text(json, "site", one->site);
        writer_end_object(json);
    }
    writer_end_array(json);
}

bool subscriptions_read(const json_t *state, Subscriptions *list) {
    const json_t *array = json_object_get(state, "subscriptions");
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *object = json_array_get(array, i);
        Subscription one = {0};
        snprintf(one.endpoint, sizeof one.endpoint, "%s", stored_text(object, "endpoint"));
        snprintf(one.p256dh, sizeof one.p256dh, "%s", stored_text(object, "p256dh"));
        snprintf(one.auth, sizeof one.auth, "%s", stored_text(object, "auth"));
        snprintf(one.language, sizeof one.language, "%s", stored_text(object, "language"));
        snprintf(one.site, sizeof one.site, "%s", stored_text(object, "site"));
        if (!secret_from_hex(stored_text(object, "key"), &one.key) ||
            !subscriptions_add(list, &one)) {
            return false;
        }
    }
    return true;
}
