/* A USB webcam, plugged into this machine's virtual host controller for as long as the program runs.
 *
 * Usage: webcam TABLE SCENE [ENCODING]
 * TABLE is one of tests/device/webcams. Each frame is read from a file such as SCENE/1280x960.MJPG. A mode with
 * no file is refused when it is started, and one with an empty file stays silent. ENCODING is the one in which
 * the camera has been left. */
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#include "descriptors.h"

/* The pause between frames, whatever the mode: an emulated processor cannot keep up with a real rate.
 * The first few, which the host throws away, have none. */
enum { PAUSE_MS = 1000, QUICK_FRAMES = 4, PAYLOAD = 16384, HIGH_SPEED = 3 };

/* A message of USB/IP, whose numbers are big-endian. */
enum { SUBMIT = 1, UNLINK, SUBMITTED, UNLINKED };
struct message {
    uint32_t command, sequence, device, inward, endpoint;
    /* A request's flags or the request to unlink; an answer's status. */
    uint32_t argument;
    uint32_t length, isochronous[3];
    uint8_t setup[8];
};

struct __attribute__((packed)) probe {
    uint16_t hint;
    uint8_t format_index, frame_index;
    uint32_t interval;
    uint16_t compression[5];
    uint32_t most_frame_bytes, most_payload_bytes;
};

static int host;
static const char *scene;
static struct probe probe;
/* The file of the mode that is streaming; empty when stopped. */
static char source[512];
/* The host's reads of video that are not answered yet, oldest first. */
static uint32_t reads[64];
static int read_count;
static uint8_t frame[16 << 20], frame_parity;
static long frame_length, frame_sent, frame_count, next_frame_ms;

static long now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void receive(void *bytes, size_t length) {
    if (length > 0 && recv(host, bytes, length, MSG_WAITALL) != (ssize_t)length) errx(1, "the host has gone");
}

/* In one write, since each wakes the kernel's thread. `data` is null for a request that brought its own. */
static void answer(int command, uint32_t sequence, int status, const void *data, int length) {
    struct message message = {
        .command = htonl(command), .sequence = sequence, .argument = htonl(status), .length = htonl(length)};
    struct iovec parts[] = {{&message, sizeof message}, {(void *)data, data ? length : 0}};
    if (writev(host, parts, 2) != (ssize_t)(sizeof message + parts[1].iov_len)) errx(1, "the host has gone");
}

/* Takes a proposed mode, and returns its line of the table. */
static const struct size *negotiate(struct probe proposal) {
    for (const struct size *size = sizes; size < sizes + size_count; size++) {
        if (size->format_index != proposal.format_index || size->frame_index != proposal.frame_index) continue;
        probe = proposal;
        probe.interval = size->intervals[0];
        for (int rate = 0; rate < size->rates; rate++)
            if (size->intervals[rate] == proposal.interval) probe.interval = proposal.interval;
        probe.most_frame_bytes = 2 * size->width * size->height;
        probe.most_payload_bytes = PAYLOAD;
        return size;
    }
    return NULL;
}

/* Returns whether the mode has a picture. */
static int start(const struct size *size) {
    snprintf(source, sizeof source, "%s/%dx%d.%s", scene, size->width, size->height, size->encoding);
    frame_length = frame_sent = frame_count = 0;
    int found = access(source, R_OK) == 0;
    printf("webcam: %s at %.1f frames a second%s\n", source, 1e7 / probe.interval, found ? "" : " is refused");
    fflush(stdout);
    if (!found) source[0] = 0;
    return found;
}

static void control(const struct message *message) {
    enum { CLEAR_FEATURE = 1, GET_DESCRIPTOR = 6, SET_CURRENT = 1, COMMIT = 2 };
    int inward = ntohl(message->inward), class = message->setup[0] & 0x20, request = message->setup[1];
    int selector = message->setup[3], wanted = ntohl(message->length), length = wanted, accepted = 1;
    uint8_t data[256] = {0};
    const void *reply = data;
    if (!inward) receive(data, wanted < 256 ? wanted : 256);

    if (class && message->setup[4] != 1) {
        accepted = 0;
    } else if (class && request == SET_CURRENT) {
        const struct size *size = negotiate(*(struct probe *)data);
        accepted = size && (selector != COMMIT || start(size));
    } else if (class) {
        reply = &probe, length = sizeof probe;
    } else if (request == GET_DESCRIPTOR) {
        accepted = selector == 1 || selector == 2;
        reply = selector == 1 ? device : configuration, length = selector == 1 ? (int)sizeof device : configuration_length;
    } else if (request == CLEAR_FEATURE) {
        /* That is how a bulk stream is stopped. */
        source[0] = 0;
    } else if (inward) {
        length = 2;
    }
    length = !accepted ? 0 : length < wanted ? length : wanted;
    answer(SUBMITTED, message->sequence, accepted ? 0 : -EPIPE, inward ? reply : NULL, length);
}

/* Returns whether the read was still waiting. */
static int forget_read(uint32_t sequence) {
    int kept = 0, before = read_count;
    for (int index = 0; index < before; index++)
        if (reads[index] != sequence) reads[kept++] = reads[index];
    read_count = kept;
    return kept < before;
}

static void send_video(void) {
    if (frame_sent == frame_length) {
        int file = open(source, O_RDONLY);
        frame_length = file < 0 ? 0 : read(file, frame, sizeof frame);
        close(file);
        frame_sent = 0, frame_parity ^= 1;
    }
    long length = frame_length - frame_sent < PAYLOAD - 2 ? frame_length - frame_sent : PAYLOAD - 2;
    int last = frame_sent + length == frame_length;
    if (length > 0) {
        uint8_t payload[PAYLOAD] = {2, 0x80 | last << 1 | frame_parity};
        memcpy(payload + 2, frame + frame_sent, length);
        answer(SUBMITTED, reads[0], 0, payload, 2 + length);
        frame_sent += length;
        forget_read(reads[0]);
    }
    if (last) next_frame_ms = now_ms() + (++frame_count <= QUICK_FRAMES ? 50 : PAUSE_MS);
}

/* The kernel takes one end of a socket, and speaks USB/IP over it. */
static void plug_in(void) {
    int ends[2], attach = open("/sys/devices/platform/vhci_hcd.0/attach", O_WRONLY);
    if (attach < 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, ends)) err(1, "vhci-hcd");
    /* The port may still be busy with the last camera. */
    for (int tries = 0; dprintf(attach, "0 %d 1 %d", ends[1], HIGH_SPEED) < 0; tries++) {
        if (tries == 60) err(1, "attach");
        sleep(1);
    }
    host = ends[0];
}

int main(int count, char **arguments) {
    if (count < 3) errx(2, "usage: webcam TABLE SCENE [ENCODING]");
    read_table(arguments[1]);
    describe();
    scene = arguments[2];
    const struct size *left = sizes;
    while (count > 3 && left + 1 < sizes + size_count && strcmp(left->encoding, arguments[3])) left++;
    negotiate((struct probe){.format_index = left->format_index, .frame_index = 1});
    plug_in();

    for (;;) {
        long wait = next_frame_ms - now_ms();
        if (poll(&(struct pollfd){host, POLLIN, 0}, 1, !source[0] || !read_count ? -1 : wait > 0 ? wait : 0) == 0) {
            send_video();
            continue;
        }
        struct message message;
        receive(&message, sizeof message);
        if (ntohl(message.command) == UNLINK)
            answer(UNLINKED, message.sequence, forget_read(message.argument) ? -ECONNRESET : 0, NULL, 0);
        else if (message.endpoint == 0) control(&message);
        else if (read_count < 64) reads[read_count++] = message.sequence;
    }
}
