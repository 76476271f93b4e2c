/* The USB descriptors of a UVC 1.0 camera with one bulk endpoint, from a table of modes. */
#include <err.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LE16(value) (value) & 255, (value) >> 8 & 255
#define LE32(value) LE16(value), LE16((value) >> 16)
#define PUT(...) put((uint8_t[]){__VA_ARGS__}, sizeof (uint8_t[]){__VA_ARGS__})
/* Every format's GUID is its four letters and then this. */
#define GUID(name) name[0], name[1], name[2], name[3], 0, 0, 0x10, 0, 0x80, 0, 0, 0xaa, 0, 0x38, 0x9b, 0x71

enum { INTERFACE = 4, ENDPOINT = 5, CLASS_INTERFACE = 0x24, VIDEO = 0x0e };

/* A line of the table. The indices count from 1, and intervals are in units of 100 ns. */
struct size {
    char encoding[5];
    int format_index, frame_index, width, height, rates;
    uint32_t intervals[16];
};
static struct size sizes[128];
static int size_count;

/* 1209:0001 is set aside for tests. */
static const uint8_t device[] = {18, 1, LE16(0x200), 0xef, 2, 1, 64, LE16(0x1209), LE16(1), LE16(0x100), 0, 0, 0, 1};
static uint8_t configuration[8192];
static int configuration_length;

static void read_table(const char *path) {
    FILE *table = fopen(path, "r");
    if (!table) err(1, "%s", path);
    char line[256];
    for (int used; size_count < 128 && fgets(line, sizeof line, table);) {
        struct size *size = &sizes[size_count];
        if (sscanf(line, "%4s %dx%d%n", size->encoding, &size->width, &size->height, &used) != 3) continue;
        char *rest = line + used;
        for (double fps; size->rates < 16 && (fps = strtod(rest, &rest)) > 0;) size->intervals[size->rates++] = 1e7 / fps;
        int same = size_count > 0 && !strcmp(size[-1].encoding, size->encoding);
        size->format_index = (size_count > 0 ? size[-1].format_index : 0) + !same;
        size->frame_index = same ? size[-1].frame_index + 1 : 1;
        size_count++;
    }
    if (size_count == 0) errx(1, "%s has no modes", path);
}

/* Appends bytes, and returns where they are. */
static uint8_t *put(const uint8_t *bytes, int length) {
    if (configuration_length + length > (int)sizeof configuration) errx(1, "the table is too long");
    configuration_length += length;
    return memcpy(configuration + configuration_length - length, bytes, length);
}

/* Stores the number of bytes from `start` to the end so far. */
static void put_total(uint8_t *field, const uint8_t *start) {
    memcpy(field, (uint8_t[]){LE16(configuration + configuration_length - start)}, 2);
}

/* Returns the format's descriptor, whose fifth byte counts its frames. */
static uint8_t *put_format(const struct size *size) {
    const char *name = strcmp(size->encoding, "YUYV") ? size->encoding : "YUY2";
    int index = size->format_index, bits = strcmp(name, "YUY2") ? 12 : 16;
    if (!strcmp(name, "MJPG")) return PUT(11, CLASS_INTERFACE, 0x06, index, 0, 1, 1, 0, 0, 0, 0);
    if (!strcmp(name, "H264")) return PUT(28, CLASS_INTERFACE, 0x10, index, 0, GUID(name), 16, 1, 0, 0, 0, 0, 1);
    return PUT(27, CLASS_INTERFACE, 0x04, index, 0, GUID(name), bits, 1, 0, 0, 0, 0);
}

/* The first rate is the default, to which uvcvideo returns whenever the format is set. */
static void put_frame(const struct size *size, int format_subtype) {
    PUT(26 + 4 * size->rates, CLASS_INTERFACE, format_subtype + 1, size->frame_index, 0, LE16(size->width),
        LE16(size->height), LE32(1000000), LE32(200000000));
    if (format_subtype == 0x10) PUT(LE32(size->intervals[0]), size->rates, LE32(0));
    else PUT(LE32(2 * size->width * size->height), LE32(size->intervals[0]), size->rates);
    for (int rate = 0; rate < size->rates; rate++) PUT(LE32(size->intervals[rate]));
}

static void describe(void) {
    PUT(9, 2, LE16(0), 2, 1, 0, 0x80, 250);
    PUT(8, 0x0b, 0, 2, VIDEO, 3, 0, 0);

    /* The control interface: its header, a sensor with no controls, and the output that it feeds. */
    PUT(9, INTERFACE, 0, 0, 0, VIDEO, 1, 0, 0);
    PUT(13, CLASS_INTERFACE, 1, LE16(0x100), LE16(13 + 18 + 9), LE32(48000000), 1, 1);
    PUT(18, CLASS_INTERFACE, 2, 1, LE16(0x201), 0, 0, LE16(0), LE16(0), LE16(0), 3, 0, 0, 0);
    PUT(9, CLASS_INTERFACE, 3, 2, LE16(0x101), 0, 1, 0);

    int formats = sizes[size_count - 1].format_index;
    PUT(9, INTERFACE, 1, 0, 1, VIDEO, 2, 0, 0);
    uint8_t *header = PUT(13 + formats, CLASS_INTERFACE, 1, formats, LE16(0), 0x81, 0, 2, 0, 0, 0, 1), *format = NULL;
    for (int index = 0; index < formats; index++) PUT(0);
    for (struct size *size = sizes; size < sizes + size_count; size++) {
        if (size->frame_index == 1) format = put_format(size);
        format[4]++;
        put_frame(size, format[2]);
        /* The colours of a format follow its last frame: sRGB, with the matrix of BT.601. */
        if (size + 1 == sizes + size_count || size[1].frame_index == 1) PUT(6, CLASS_INTERFACE, 0x0d, 1, 1, 4);
    }
    put_total(header + 4, header);
    PUT(7, ENDPOINT, 0x81, 2, LE16(512), 0);
    put_total(configuration + 2, configuration);
}
