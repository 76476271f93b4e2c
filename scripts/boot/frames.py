"""Writes a picture as a webcam would send it. Usage: frames.py PICTURE FOLDER MODE...

A mode is like 1280x960.MJPG or 640x480.YUYV, and names the file that is written. PICTURE may be `table`, for a bare one.
"""

import sys
from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike

HUFFMAN_TABLE, START_OF_SCAN, APP0 = 0xC4, 0xDA, 0xE0


def fitted(picture: MatLike, width: int, height: int) -> MatLike:
    """The whole picture, with its edges drawn out to fill the frame."""
    scale = min(width / picture.shape[1], height / picture.shape[0])
    picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    below, beside = height - picture.shape[0], width - picture.shape[1]
    margins = below // 2, below - below // 2, beside // 2, beside - beside // 2
    return cv2.copyMakeBorder(picture, *margins, cv2.BORDER_REPLICATE)


def mjpeg(picture: MatLike) -> bytes:
    """4:2:2, with neither a JFIF header nor Huffman tables."""
    options = [cv2.IMWRITE_JPEG_QUALITY, 85, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_422]
    jpeg = cv2.imencode(".jpg", picture, options)[1].tobytes()
    kept, at = jpeg[:2], 2
    while jpeg[at + 1] != START_OF_SCAN:
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if jpeg[at + 1] not in (HUFFMAN_TABLE, APP0):
            kept += jpeg[at:end]
        at = end
    return kept + jpeg[at:]


def yuyv(picture: MatLike) -> bytes:
    """In the limited range, which is what OpenCV gives."""
    return cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_YUY2).tobytes()


def main() -> None:
    source, folder, *modes = sys.argv[1:]
    picture = np.full((480, 640, 3), 150, np.uint8) if source == "table" else cv2.imread(source)
    if picture is None:
        sys.exit(f"{source} is not a picture")
    Path(folder).mkdir(parents=True, exist_ok=True)
    for mode in modes:
        size, encoding = mode.split(".")
        width, height = map(int, size.split("x"))
        Path(folder, mode).write_bytes({"MJPG": mjpeg, "YUYV": yuyv}[encoding](fitted(picture, width, height)))


if __name__ == "__main__":
    main()
