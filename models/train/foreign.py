"""Has another program draw puzzles to train on: Solo, of Simon Tatham's puzzles, printed through Ghostscript."""

import subprocess
from pathlib import Path

# Where Debian's sgt-puzzles puts it.
SOLO = "/usr/games/sgt-solo"
# Solo's names for the kinds, with how many of each are drawn.
KINDS = {"3x3": 8, "2x3": 3, "3x3x": 6, "9j": 4, "3x4": 5, "4x4": 3, "3x3k": 10, "2x3k": 4}
RASTERISE = ["gs", "-q", "-dSAFER", "-sDEVICE=pnggray", "-r120", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4"]


def draw(folder: Path, seed: int) -> None:
    """Writes NUMBER.png for each puzzle, and its ID in NUMBER.txt."""
    folder.mkdir(exist_ok=True)
    kinds = [kind for kind, count in KINDS.items() for _ in range(count)]
    for number, kind in enumerate(kinds):
        puzzle = subprocess.check_output([SOLO, "--generate", "1", f"{kind}#{seed}-{number}"])
        (folder / f"{number}.txt").write_bytes(puzzle)
        page = subprocess.check_output([SOLO, "--print", "1x1"], input=puzzle)
        subprocess.run([*RASTERISE, "-o", folder / f"{number}.png", "-"], input=page, check=True)
