"""Chooses the typefaces to train and test on from folders of font files."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# Families are matched by the start of their name, in lower case and without spaces.
HELD_OUT = re.compile(
    "b612|cabin|caladea|cantarell|charis|clearsans|firacode|gillius|karla|manrope|oxygen|ptserif|quattrocento"
    "|sora|tribun|tuffy|vollkorn|yanone|yrsa|rasa|dotgothic|kaushan|dseg7modern"
)
# Imitations of handwriting, which are drawn as written digits.
WRITTEN = re.compile(
    "breip|becausewe|chilanka|delphine|dkg|domestic|elabogado|humorsans|junkyard|lakki|purisa|rufscript|steve|tomson"
)
# Files with outlines, ornaments or symbols in the digits' places.
UNUSABLE = re.compile(
    "d050000l|ocrb[a-z]|linbiolinum_k|.*outline|penguin|wargames|markedfool|flatline|swift|winks|balker|itwasn"
    "|dseg14|dsegweather|dseg7segg|px_(?!ibm)|px_ibm.*-2"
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

# Where the numeral 1 of each of these scripts lies in Unicode; 2 to 9 follow it.
ONES = {
    "arabic": 0x661, "persian": 0x6F1, "devanagari": 0x967, "bengali": 0x9E7, "gurmukhi": 0xA67, "gujarati": 0xAE7,
    "odia": 0xB67, "tamil": 0xBE7, "telugu": 0xC67, "kannada": 0xCE7, "malayalam": 0xD67, "thai": 0xE51, "lao": 0xED1,
    "tibetan": 0xF21, "myanmar": 0x1041, "ethiopic": 0x1369, "khmer": 0x17E1, "mongolian": 0x1811, "roman": 0x2161,
}  # fmt: skip
# Symbols that the print model learns to leave unnamed. Letters that look Latin are left out.
NUMERALS = {name: "".join(map(chr, range(one, one + 9))) for name, one in ONES.items()} | {
    "chinese": "一二三四五六七八九",
    "kana": "あいうえおかきくけこさしすアイウエオカキ",
    "hangul": "일이삼사오육칠팔구가나다",
    "greek": "ΓΔΘΛΞΠΣΦΨΩαβδζθλξπφψω",
    "cyrillic": "БГДЖИЙЛПФЦЧШЩЪЫЭЮЯ",
    "hebrew": "אבגדהזחטכלמשת",
}
# Animals, food, sport, travel, stars, cards and shapes, 48 characters from each place.
PICTURES = {
    f"{start:x}": "".join(map(chr, range(start, start + 48)))
    for start in (0x1F330, 0x1F360, 0x1F3A0, 0x1F400, 0x1F420, 0x1F680, 0x25A0, 0x2600, 0x2640, 0x2720, 0x2740)
}
HELD_OUT_SYMBOLS = ("gujarati", "khmer", "kannada", "myanmar", "hebrew", "1f360", "1f680", "2740")
COMMON_SYMBOLS = ("arabic", "persian", "devanagari", "bengali", "thai", "chinese")
# The most typefaces for one set of symbols.
MOST_A_SET = 14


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
    def symbols(self) -> str:
        """A seven-segment display has no true letters."""
        return "0123456789" if self.family.startswith("dseg") else "-"

    @property
    def weight(self) -> int:
        """How often it is drawn, compared with the others."""
        if self.slanted or self.role != "printed" or self.symbols != "-":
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


def font_files(folders: list[Path]) -> list[Path]:
    """Plain styles first."""
    paths = [path for folder in folders for path in folder.rglob("*.[ot]tf") if not path.is_symlink()]
    return sorted(paths, key=lambda path: ("ital" in path.name.lower(), len(path.name), path.name))


def read_faces(folders: list[Path]) -> Iterator[Face]:
    """Every font that has nine different digits, plain styles first."""
    for path in font_files(folders):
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


def symbol_sets(folders: list[Path]) -> Iterator[str]:
    """A line of the list for each set of other symbols, in each of the first typefaces that draw it differently."""
    chosen: defaultdict[str, list[NDArray[np.float32]]] = defaultdict(list)
    for path in font_files(folders):
        with TTFont(path, lazy=True) as file:
            # A font of coloured bitmaps has no outlines to draw.
            characters = (file.getBestCmap() or {}) if "glyf" in file or "CFF " in file else {}
        for role, sets in (("numerals", NUMERALS), ("pictures", PICTURES)):
            for name, symbols in sets.items():
                if len(chosen[name]) == MOST_A_SET or any(ord(symbol) not in characters for symbol in symbols):
                    continue
                font = ImageFont.truetype(path, 56, layout_engine=ImageFont.Layout.BASIC)
                inks = [ink for symbol in symbols[:9] if (ink := thumbnail(font, symbol)) is not None]
                if len(inks) == 9 and all(np.abs(np.stack(inks) - other).mean() > DISTINCT for other in chosen[name]):
                    chosen[name].append(np.stack(inks))
                    prefix = "held-out-" * (name in HELD_OUT_SYMBOLS)
                    yield f"{prefix}{role}\t{3 if name in COMMON_SYMBOLS else 1}\t{path}\t{symbols}\n"


def write_list(folders: list[Path], path: Path) -> None:
    """Writes the list that the exporter reads: role, weight, file, and its symbols or `-` for digits and letters."""
    lines = [f"{face.role}\t{face.weight}\t{face.path}\t{face.symbols}\n" for face in choose(folders)]
    path.write_text("".join([*lines, *symbol_sets(folders)]), "utf-8")
