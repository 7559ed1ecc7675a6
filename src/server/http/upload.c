/* The limits on a body. One whose length is announced is refused before it is read. */
#include "server/http/request.h"

enum {
    MAX_BODY_BYTES = 64 * 1024, /* Of all but uploads. */
    MAX_LARGE_UPLOADS = 8,      /* That are arriving at once. */
};

Rejection upload_admit(Request *request, uint64_t size) {
    if (size <= MAX_BODY_BYTES) {
        return REJECTION_NONE;
    }
    Http *http = request->http;
    const Uploads *uploads = &http->options.uploads;
    if (size > uploads->most_bytes || request_method(request) != METHOD_POST ||
        !uploads->is_upload(request->path)) {
        return REJECTION_LONG_BODY;
    }
    if (!request->is_uploading) {
        if (http->large_uploads == MAX_LARGE_UPLOADS || !quota_hold(request->quota, HOLD_UPLOAD)) {
            return REJECTION_MANY_UPLOADS;
        }
        http->large_uploads++;
        request->is_uploading = true;
    }
    return REJECTION_NONE;
}

void upload_end(Request *request) {
    if (request->is_uploading) {
        request->is_uploading = false;
        request->http->large_uploads--;
        quota_release(request->quota, HOLD_UPLOAD);
    }
}
