"""Chooses the typefaces to train and test on from folders of font files."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# Families are matched by the start of their name, in lower case and without spaces.
HELD_OUT = re.compile(
    "b612|cabin|caladea|cantarell|charis|clearsans|firacode|gillius|karla|manrope|oxygen|ptserif|quattrocento"
    "|sora|tribun|tuffy|vollkorn|yanone|yrsa|rasa"
)
# Imitations of handwriting, which are drawn as written digits.
WRITTEN = re.compile(
    "breip|becausewe|chilanka|delphine|dkg|domestic|elabogado|humorsans|junkyard|lakki|purisa|rufscript|steve|tomson"
)
# Files with outlines, ornaments or symbols in the digits' places.
UNUSABLE = re.compile(
    "d050000l|ocrb[a-z]|linbiolinum_k|.*outline|penguin|wargames|markedfool|flatline|swift|winks|balker|itwasn"
)
# The kinds that puzzles are most often set in, which are drawn more often.
COMMON = re.compile(
    "arimo|freesans|nimbussans|texgyreheros|roboto|opensans|inter|dejavusans|carlito|lato|tinos|freeserif|c059|urwgothic"
)
# The least mean difference in ink, out of 1, between two typefaces that both count.
DISTINCT = 0.035
# The share of its square that a digit covers; hairline weights have less.
LEAST_INK = 0.085
MOST_A_FAMILY = 8
THUMBNAIL = 20


@dataclass(frozen=True)
class Face:
    """A font file, with a thumbnail of each of its digits 1-9."""

    path: Path
    family: str
    slanted: bool
    digits: NDArray[np.float32]

    @property
    def role(self) -> str:
        if WRITTEN.match(self.family):
            return "written"
        return "held-out" if HELD_OUT.match(self.family) else "printed"

    @property
    def weight(self) -> int:
        """How often it is drawn, compared with the others."""
        if self.slanted or self.role != "printed":
            return 1
        return 16 if COMMON.match(self.family) else 4


def thumbnail(font: ImageFont.FreeTypeFont, digit: str) -> NDArray[np.float32] | None:
    """The digit, centred in a square of its own height."""
    image = Image.new("L", (160, 160))
    ImageDraw.Draw(image).text((40, 110), digit, fill=255, font=font, anchor="ls")
    box = image.getbbox()
    if box is None:
        return None
    left, top, right, bottom = box
    start = (left + right - (bottom - top)) // 2
    square = image.crop((start, top, start + bottom - top, bottom))
    return np.asarray(square.resize((THUMBNAIL, THUMBNAIL), Image.Resampling.BILINEAR), np.float32) / np.float32(255)


def read_faces(folders: list[Path]) -> Iterator[Face]:
    """Every font that has nine different digits, plain styles first."""
    paths = [path for folder in folders for path in folder.rglob("*.[ot]tf") if not path.is_symlink()]
    for path in sorted(paths, key=lambda path: ("ital" in path.name.lower(), len(path.name), path.name)):
        try:
            font = ImageFont.truetype(path, 56, layout_engine=ImageFont.Layout.BASIC)
            digits = [ink for digit in "123456789" if (ink := thumbnail(font, digit)) is not None]
        except OSError:
            continue
        family, style = (re.sub("[^a-z0-9]", "", (name or "").lower()) for name in font.getname())
        usable = not UNUSABLE.match(path.name.lower()) and len({ink.tobytes() for ink in digits}) == 9
        if usable and np.mean(digits) > LEAST_INK:
            yield Face(path, family, bool(re.search("ital|obli|slant|incl", family + style)), np.stack(digits))


def choose(folders: list[Path]) -> list[Face]:
    """The typefaces whose digits differ, so that no copy of a held-out one is trained on."""
    chosen: list[Face] = []
    families: Counter[str] = Counter()
    for face in read_faces(folders):
        distinct = all(np.abs(face.digits - other.digits).mean() >= DISTINCT for other in chosen)
        if distinct and families[face.family] < MOST_A_FAMILY:
            chosen.append(face)
            families[face.family] += 1
    return sorted(chosen, key=lambda face: (face.family, face.path.name))


def write_list(faces: list[Face], path: Path) -> None:
    """Writes the list that the exporter reads: role, weight and file."""
    path.write_text("".join(f"{face.role}\t{face.weight}\t{face.path}\n" for face in faces))
