/* The server under load, on loopback. Every room moves once a second, and each move is timed from
 * when it was due until the opponent's stream shows it, so a backlog cannot hide. */
#include <stdio.h>

#include "bench.h"

#ifdef __linux__
#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROOMS = 1000, SECONDS = 20, SENDERS = 1000, SECRET_SIZE = 33 };

typedef struct {
    char id[SECRET_SIZE], tokens[2][SECRET_SIZE];
    int sent, seen;
} room;

typedef struct {
    int socket;
    room *watched; /* NULL for one that sends commands */
    int seat;
    bool busy;
    size_t matched; /* of the key before a version */
    int version;
} client;

typedef struct {
    pid_t server;
    int port, poller;
    int room_count, streams_to_a_room, client_count;
    room *rooms;
    client *clients; /* the senders first */
    double start;
    double *delays;
    int delivered, refused;
} load;

typedef struct {
    double percentile_99;
    cost spent;
} outcome;

static void start_server(load *l)
{
    int out[2];
    remove("bench.rooms/rooms.txt");
    if (pipe(out) != 0 || (l->server = fork()) < 0)
        give_up("starting the server");
    if (l->server == 0) {
        if (dup2(out[1], STDOUT_FILENO) >= 0 && freopen("/dev/null", "w", stderr))
            execl("./tictactoe-server", "tictactoe-server", "--port", "0", "--state-dir",
                  "bench.rooms", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(out[1]);
    char line[512] = "";
    const char *port = read(out[0], line, sizeof line - 1) > 0 ? strstr(line, "127.0.0.1:") : NULL;
    if (!port)
        give_up("the server did not start");
    l->port = (int)strtol(port + strlen("127.0.0.1:"), NULL, 10);
    close(out[0]);
}

static client *connect_client(load *l)
{
    client *c = &l->clients[l->client_count++];
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)l->port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    c->socket = socket(AF_INET, SOCK_STREAM, 0);
    if (c->socket < 0 || connect(c->socket, (struct sockaddr *)&address, sizeof address) != 0 ||
        epoll_ctl(l->poller, EPOLL_CTL_ADD, c->socket, &(struct epoll_event){EPOLLIN, {c}}) != 0)
        give_up("connecting to the server");
    return c;
}

static void ask(const client *c, const char *method, const room *r, const char *part, int seat,
                const char *body)
{
    char request[512];
    int length = snprintf(request, sizeof request,
                          "%s /rooms/%s%s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer "
                          "%s\r\nContent-Length: %zu\r\n\r\n%s",
                          method, r->id, part, r->tokens[seat], strlen(body), body);
    if (send(c->socket, request, (size_t)length, MSG_NOSIGNAL) != length)
        give_up("sending a request");
}

/* Waits for the whole of an answer that gives a seat. */
static void take_seat(const client *c, room *r, int seat)
{
    char text[2048] = "";
    for (size_t length = 0; !strstr(text, "}\n");) {
        ssize_t count = read(c->socket, text + length, sizeof text - 1 - length);
        if (count <= 0)
            give_up("reading an answer");
        length += (size_t)count;
    }
    const char *json = strchr(text, '{');
    if (!json || sscanf(json, "{\"room\":\"%32s\",\"token\":\"%32s", r->id, r->tokens[seat]) != 2)
        give_up("taking a seat");
}

static void open_rooms(load *l)
{
    while (l->client_count < SENDERS)
        connect_client(l);
    for (room *first = l->rooms; first < l->rooms + l->room_count; first += SENDERS) {
        for (int seat = 0; seat < 2; seat++) {
            for (int i = 0; i < SENDERS; i++)
                ask(&l->clients[i], "POST", first + i, seat ? "/seat" : "", seat,
                    seat ? "" : "size=15");
            for (int i = 0; i < SENDERS; i++)
                take_seat(&l->clients[i], first + i, seat);
        }
    }
    for (int i = 0; i < l->room_count * l->streams_to_a_room; i++) {
        client *c = connect_client(l);
        c->watched = &l->rooms[i % l->room_count];
        c->seat = i / l->room_count;
        ask(c, "GET", c->watched, "/events", c->seat, "");
    }
}

static double due(const load *l, const room *r, int move)
{
    return l->start + move + (double)(r - l->rooms) / l->room_count;
}

static void read_events(load *l, client *c, const char *text)
{
    static const char key[] = "\"version\":";
    room *r = c->watched;
    for (; *text; text++) {
        if (key[c->matched]) {
            c->matched = *text == key[c->matched] ? c->matched + 1 : *text == *key;
            c->version = 0;
        } else if (*text >= '0' && *text <= '9') {
            c->version = c->version * 10 + *text - '0';
        } else {
            c->matched = 0;
            bool is_opponent = l->streams_to_a_room == 1 || c->version % 2 == c->seat;
            if (is_opponent && c->version > r->seen) {
                r->seen = c->version;
                l->delays[l->delivered++] = wall_seconds() - due(l, r, c->version - 1);
            }
        }
    }
}

static void listen_for(load *l, int ms)
{
    struct epoll_event ready[256];
    for (int i = 0, count = epoll_wait(l->poller, ready, 256, ms); i < count; i++) {
        client *c = ready[i].data.ptr;
        char text[16 * 1024];
        ssize_t length = read(c->socket, text, sizeof text - 1);
        if (length <= 0)
            give_up("the server closed a connection");
        text[length] = '\0';
        l->refused += strncmp(text, "HTTP/1.1 ", 9) == 0 && text[9] != '2';
        c->busy &= text[length - 1] != '\n' || !strstr(text, "}\n");
        if (c->watched)
            read_events(l, c, text);
    }
}

/* X and O take the squares in order, which makes no line this soon. */
static void play(load *l)
{
    enum { SETTLING_SECONDS = 2, PATIENCE_SECONDS = 30 };
    int all = l->room_count * SECONDS;
    l->start = wall_seconds() + SETTLING_SECONDS;
    for (int sent = 0;
         l->delivered < all && wall_seconds() < l->start + SECONDS + PATIENCE_SECONDS;) {
        listen_for(l, 1);
        for (; sent < all && !l->clients[sent % SENDERS].busy; sent++) {
            room *r = &l->rooms[sent % l->room_count];
            if (wall_seconds() < due(l, r, r->sent))
                break;
            char square[16];
            snprintf(square, sizeof square, "%d", r->sent + 1);
            l->clients[sent % SENDERS].busy = true;
            ask(&l->clients[sent % SENDERS], "POST", r, "/commands", r->sent++ % 2, square);
        }
    }
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static outcome measure(int room_count, rlim_t descriptors)
{
    /* The server keeps an eighth of its connections from streams. */
    load l = {.room_count = room_count,
              .streams_to_a_room = descriptors * 3 / 4 >= (rlim_t)2 * room_count + SENDERS ? 2 : 1};
    start_server(&l);
    l.poller = epoll_create1(0);
    l.rooms = calloc((size_t)room_count, sizeof *l.rooms);
    l.clients = calloc((size_t)room_count * 2 + SENDERS, sizeof *l.clients);
    l.delays = calloc((size_t)room_count * SECONDS, sizeof *l.delays);
    if (l.poller < 0 || !l.rooms || !l.clients || !l.delays)
        give_up("out of memory");
    open_rooms(&l);
    play(&l);
    kill(l.server, SIGTERM);
    qsort(l.delays, (size_t)l.delivered, sizeof *l.delays, by_size);
    outcome found = {l.delays[l.delivered * 99 / 100], cost_at_end(l.server)};
    int lost = room_count * SECONDS - l.delivered + l.refused;
    printf("%d rooms, %d streams, %d moves: %d lost (%s); median %.1f ms, 99th percentile %.1f ms; "
           "%.0f MiB; %.0f%% of a core\n",
           room_count, room_count * l.streams_to_a_room, room_count * SECONDS, lost,
           verdict(lost == 0), 1000 * l.delays[l.delivered / 2], 1000 * found.percentile_99,
           found.spent.peak_mib, 100 * found.spent.cpu / SECONDS);
    for (int i = 0; i < l.client_count; i++)
        close(l.clients[i].socket);
    close(l.poller);
    free(l.rooms);
    free(l.clients);
    free(l.delays);
    remove("bench.rooms/rooms.txt");
    return found;
}

void bench_server(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0)
        give_up("reading the limit of open files");
    files.rlim_cur = files.rlim_max < 40000 ? files.rlim_max : 40000;
    if (setrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur < (rlim_t)4 * ROOMS)
        give_up("the server's benchmark needs 4,000 open files (ulimit -Hn)");
    outcome usual = measure(ROOMS, files.rlim_cur);
    printf("under 100 ms: %s; under 100 MiB: %s\n", verdict(usual.percentile_99 < 0.1),
           verdict(usual.spent.peak_mib < 100));
    if (files.rlim_cur < (rlim_t)15 * ROOMS) {
        puts("ten times the rooms needs 15,000 open files (ulimit -Hn)");
        return;
    }
    outcome large = measure(10 * ROOMS, files.rlim_cur);
    printf("ten times the rooms: %.1f times the CPU, %.1f times the memory, %.1f times the 99th "
           "percentile\n",
           large.spent.cpu / usual.spent.cpu, large.spent.peak_mib / usual.spent.peak_mib,
           large.percentile_99 / usual.percentile_99);
}
#else
void bench_server(void)
{
    puts("This section needs Linux, for epoll.");
}
#endif
