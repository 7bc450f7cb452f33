/* Token buckets. */
#ifndef SERVER_RATE_H
#define SERVER_RATE_H

#include <stdbool.h>
#include <sys/socket.h>

/* All zeros is a full one. */
typedef struct {
    double used;
    double as_of; /* by seconds_now */
} allowance;

/* Addresses that hash alike share one, so that the table cannot grow. */
typedef struct {
    allowance of[4096];
} address_allowances;

allowance *allowance_of(address_allowances *table, const struct sockaddr *address);

/* Returns whether one more request is within the rate. */
bool spend(allowance *a, double per_second);

#endif
