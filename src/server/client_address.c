#include "server/client_address.h"

#include <arpa/inet.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIX_BITS = 128,
    FOUR_BITS = 32,
    FOUR_AT = 12, /* The byte at which a mapped IPv4 address begins. */
};

/* Longer than any address or network, so that what is cut to fit is neither. */
typedef struct {
    char text[2 * INET6_ADDRSTRLEN];
} ListItem;

static Address mapped(struct in_addr four) {
    Address address = {0};
    address.s6_addr[FOUR_AT - 2] = UCHAR_MAX;
    address.s6_addr[FOUR_AT - 1] = UCHAR_MAX;
    memcpy(&address.s6_addr[FOUR_AT], &four, sizeof four);
    return address;
}

Address address_of_socket(const struct sockaddr_storage *socket) {
    if (socket->ss_family == AF_INET6) {
        return ((const struct sockaddr_in6 *)socket)->sin6_addr;
    }
    return mapped(((const struct sockaddr_in *)socket)->sin_addr);
}

AddressText address_text(const Address *address) {
    AddressText written = {""};
    if (IN6_IS_ADDR_V4MAPPED(address)) {
        inet_ntop(AF_INET, &address->s6_addr[FOUR_AT], written.text, sizeof written.text);
    } else {
        inet_ntop(AF_INET6, address, written.text, sizeof written.text);
    }
    return written;
}

static bool read_address(const char *text, Address *address) {
    struct in_addr four;
    if (inet_pton(AF_INET, text, &four) == 1) {
        *address = mapped(four);
        return true;
    }
    return inet_pton(AF_INET6, text, address) == 1;
}

/* Without the spaces round it. `*rest` becomes NULL after the last one of the line. */
static ListItem next_item(const char **rest) {
    const char *start = *rest + strspn(*rest, " \t");
    size_t length = strcspn(start, ",\r\n");
    *rest = start[length] == ',' ? start + length + 1 : NULL;
    while (length > 0 && (start[length - 1] == ' ' || start[length - 1] == '\t')) {
        length--;
    }
    ListItem item;
    snprintf(item.text, sizeof item.text, "%.*s", (int)length, start);
    return item;
}

static bool read_range(ListItem item, AddressRange *range) {
    range->bits = SIX_BITS;
    char *slash = strchr(item.text, '/');
    if (slash != NULL) {
        *slash = '\0';
        const char *digits = slash + 1;
        unsigned long most = strchr(item.text, ':') != NULL ? SIX_BITS : FOUR_BITS;
        unsigned long bits = strtoul(digits, NULL, 10);
        if (digits[0] == '\0' || digits[strspn(digits, "0123456789")] != '\0' || bits > most) {
            return false;
        }
        range->bits -= (int)(most - bits);
    }
    return read_address(item.text, &range->first);
}

bool proxies_read(const char *list, Proxies *proxies, Problem *problem) {
    *proxies = (Proxies){0};
    while (list != NULL) {
        if (proxies->count == MAX_PROXIES) {
            return problem_set(problem, N_("there are too many proxies; name their network"));
        }
        ListItem item = next_item(&list);
        if (!read_range(item, &proxies->ranges[proxies->count++])) {
            return problem_found(
                problem,
                N_("'{found}' is not a proxy's address or network, as 127.0.0.1 or 10.0.0.0/8 is"),
                item.text);
        }
    }
    return true;
}

static bool in_range(const AddressRange *range, const Address *address) {
    int whole = range->bits / CHAR_BIT;
    int more = range->bits % CHAR_BIT;
    if (memcmp(range->first.s6_addr, address->s6_addr, (size_t)whole) != 0) {
        return false;
    }
    return more == 0 ||
           (range->first.s6_addr[whole] ^ address->s6_addr[whole]) >> (CHAR_BIT - more) == 0;
}

bool proxies_include(const Proxies *proxies, const Address *address) {
    for (size_t i = 0; i < proxies->count; i++) {
        if (in_range(&proxies->ranges[i], address)) {
            return true;
        }
    }
    return false;
}

void proxies_follow(const Proxies *proxies, const Address *proxy, const char *line,
                    Address *client) {
    while (line != NULL) {
        Address named;
        if (!read_address(next_item(&line).text, &named)) {
            *client = *proxy;
        } else if (!proxies_include(proxies, &named) || proxies_include(proxies, client)) {
            *client = named;
        }
    }
}
