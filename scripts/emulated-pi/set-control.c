/* Sets a control of /dev/video0 by name, which is how the vivid driver is told to fail.
 * Usage: set-control NAME VALUE */
#include <fcntl.h>
#include <linux/videodev2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

int main(int count, char **arguments) {
    int device = open("/dev/video0", O_RDWR);
    struct v4l2_queryctrl query = {.id = V4L2_CTRL_FLAG_NEXT_CTRL};
    while (count == 3 && ioctl(device, VIDIOC_QUERYCTRL, &query) == 0) {
        if (strcmp((const char *)query.name, arguments[1]) == 0) {
            struct v4l2_control control = {.id = query.id, .value = atoi(arguments[2])};
            return ioctl(device, VIDIOC_S_CTRL, &control) != 0;
        }
        query.id |= V4L2_CTRL_FLAG_NEXT_CTRL;
    }
    fputs("set-control: no such control\n", stderr);
    return 1;
}
