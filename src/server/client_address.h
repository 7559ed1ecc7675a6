/* Clients' addresses, and the proxies that are trusted to name them. */
#pragma once

#include "base/problem.h"

#include <netinet/in.h>
#include <sys/socket.h>

enum {
    MAX_PROXIES = 32
};

/* One of IPv4 is held as IPv6 maps it, ::ffff:a.b.c.d. */
typedef struct in6_addr Address;

typedef struct {
    char text[INET6_ADDRSTRLEN];
} AddressText;

typedef struct {
    Address first;
    int bits; /* How many of them all its addresses share. */
} AddressRange;

/* All zeros trusts nobody. */
typedef struct {
    AddressRange ranges[MAX_PROXIES];
    size_t count;
} Proxies;

Address address_of_socket(const struct sockaddr_storage *socket);
AddressText address_text(const Address *address);

/* Reads addresses and networks, joined by commas: "127.0.0.1,10.0.0.0/8,::1". */
bool proxies_read(const char *list, Proxies *proxies, Problem *problem);

bool proxies_include(const Proxies *proxies, const Address *address);

/* Takes in one X-Forwarded-For line that came from `proxy`; it ends with the line. `client` starts
 * as `proxy`, and becomes the last address that is no proxy's: all before that one may be the
 * client's own invention. */
void proxies_follow(const Proxies *proxies, const Address *proxy, const char *line,
                    Address *client);
