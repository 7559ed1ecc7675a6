#include "server/metrics.h"

#include "server/push/pusher.h"
#include "server/routes/call.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_SERIES = 512, /* More than the routes times the statuses. No client can add to either. */
    MICROSECONDS = 1000000,
};

static const struct {
    int64_t microseconds;
    const char *label;
} BUCKETS[] = {
    {1000, "0.001"},  {2500, "0.0025"}, {5000, "0.005"}, {10000, "0.01"},
    {25000, "0.025"}, {50000, "0.05"},  {100000, "0.1"}, {250000, "0.25"},
    {500000, "0.5"},  {1000000, "1"},   {5000000, "5"},  {INT64_MAX, "+Inf"},
};

enum {
    BUCKET_COUNT = sizeof BUCKETS / sizeof BUCKETS[0]
};

typedef struct {
    const char *route; /* Static, and so told apart by its address. */
    int status;
    uint64_t count;
} Series;

struct Metrics {
    time_t started_at;
    Series series[MAX_SERIES];
    size_t series_count;
    uint64_t buckets[BUCKET_COUNT]; /* Each without those before it. */
    uint64_t microseconds;
};

Metrics *metrics_open(void) {
    Metrics *metrics = calloc(1, sizeof *metrics);
    if (metrics != NULL) {
        metrics->started_at = time(NULL);
    }
    return metrics;
}

void metrics_close(Metrics *metrics) {
    free(metrics);
}

static void count_answer(Metrics *metrics, const char *route, int status) {
    for (size_t i = 0; i < metrics->series_count; i++) {
        Series *series = &metrics->series[i];
        if (series->route == route && series->status == status) {
            series->count++;
            return;
        }
    }
    if (metrics->series_count < MAX_SERIES) {
        metrics->series[metrics->series_count++] = (Series){route, status, .count = 1};
    }
}

void metrics_count(Metrics *metrics, const Exchange *exchange) {
    count_answer(metrics, exchange->label.route, exchange->status);
    size_t bucket = 0;
    while (exchange->microseconds > BUCKETS[bucket].microseconds) {
        bucket++;
    }
    metrics->buckets[bucket]++;
    metrics->microseconds += (uint64_t)exchange->microseconds;
}

static void put_header(FILE *out, const char *name, const char *type, const char *help) {
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void put(FILE *out, const char *name, const char *type, const char *help, uint64_t value) {
    put_header(out, name, type, help);
    fprintf(out, "%s %" PRIu64 "\n", name, value);
}

/* Without %f, whose point follows the locale. */
static void put_seconds(FILE *out, const char *name, uint64_t microseconds) {
    fprintf(out, "%s %" PRIu64 ".%06" PRIu64 "\n", name, microseconds / MICROSECONDS,
            microseconds % MICROSECONDS);
}

static void put_requests(FILE *out, const Metrics *metrics) {
    put_header(out, "covece_requests_total", "counter", "Requests, by route and status.");
    for (size_t i = 0; i < metrics->series_count; i++) {
        const Series *series = &metrics->series[i];
        fprintf(out, "covece_requests_total{route=\"%s\",status=\"%d\"} %" PRIu64 "\n",
                series->route != NULL ? series->route : "-", series->status, series->count);
    }
    put_header(out, "covece_request_duration_seconds", "histogram",
               "From a request's first byte to its answer's.");
    uint64_t count = 0;
    for (size_t i = 0; i < BUCKET_COUNT; i++) {
        count += metrics->buckets[i];
        fprintf(out, "covece_request_duration_seconds_bucket{le=\"%s\"} %" PRIu64 "\n",
                BUCKETS[i].label, count);
    }
    put_seconds(out, "covece_request_duration_seconds_sum", metrics->microseconds);
    fprintf(out, "covece_request_duration_seconds_count %" PRIu64 "\n", count);
}

static void put_server(FILE *out, const Server *server) {
    put_header(out, "covece_build_info", "gauge", "Always 1, with the version.");
    fprintf(out, "covece_build_info{version=\"%s\"} 1\n", server->options->version);
    put(out, "covece_connections", "gauge", "Open connections, streams included.",
        http_connection_count(server->http));
    put(out, "covece_streams", "gauge", "Open streams of events.", http_stream_count(server->http));
    put(out, "covece_rooms_in_memory", "gauge", "Rooms that are in use.", server->rooms.count);
    put(out, "covece_studies", "gauge", "Reviews and replays under way.",
        (uint64_t)server->review_jobs);
    put(out, "covece_rooms_removed_total", "counter", "Old rooms that this server has removed.",
        server->expiry.removed);
    put(out, "covece_pushes_sent_total", "counter", "Pushes that their service took.",
        pusher_count(server->pusher, DELIVERY_ACCEPTED));
    put(out, "covece_pushes_failed_total", "counter", "Pushes that were given up.",
        pusher_count(server->pusher, DELIVERY_FAILED));
    put(out, "covece_log_lines_dropped_total", "counter", "Lines that the log did not take.",
        server->log != NULL ? log_dropped_lines(server->log) : 0);
}

/* Only Linux tells it. */
static void put_memory(FILE *out) {
    FILE *file = fopen("/proc/self/statm", "re");
    if (file == NULL) {
        return;
    }
    char line[128];
    const char *resident = fgets(line, sizeof line, file) != NULL ? strchr(line, ' ') : NULL;
    fclose(file);
    if (resident != NULL) {
        put(out, "process_resident_memory_bytes", "gauge", "Resident memory.",
            strtoull(resident, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE));
    }
}

static void put_process(FILE *out, const Metrics *metrics) {
    put(out, "process_start_time_seconds", "gauge", "When the server started, since 1970.",
        (uint64_t)metrics->started_at);
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    put_header(out, "process_cpu_seconds_total", "counter", "Processor time of all threads.");
    put_seconds(out, "process_cpu_seconds_total",
                (uint64_t)used.tv_sec * MICROSECONDS + (uint64_t)used.tv_nsec / 1000);
    put_memory(out);
}

void metrics_answer(void *context, Request *request, Quota *quota) {
    Call call = {.server = context, .request = request, .quota = quota};
    Method method = request_method(request);
    if (strcmp(request_path(request), "/metrics") != 0 ||
        (method != METHOD_GET && method != METHOD_HEAD)) {
        call_refuse(&call, STATUS_NOT_FOUND, "there is only GET /metrics here");
        return;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out != NULL) {
        put_requests(out, call.server->metrics);
        put_server(out, call.server);
        put_process(out, call.server->metrics);
    }
    if (out != NULL && fclose(out) == 0) {
        request_answer(request, CODE_OK, "text/plain; version=0.0.4; charset=utf-8", text, size);
    } else {
        call_refuse_busy(&call);
    }
    free(text);
}
