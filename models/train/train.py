"""Trains, saves and measures every model. See models/README.md."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from PIL import Image

import fonts
import foreign
import handwriting
import layout
import marks
import page
import printing
from networks import HANDWRITING, PRINT, Design

MODELS = Path(__file__).resolve().parent.parent
# How many pages each step draws. The last is fitted to what the others say, and so follows any of them.
PAGES = {"print": 22_000, "handwriting": 12_000, "layout": 5_000, "marks": 11_000, "twins": 30_000, "page": 14_000}
# Cargo builds the exporter again whenever a model in it has changed.
EXPORTER = ["cargo", "run", "--release", "--package", "sudokam-train", "--example", "export", "--"]


def folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a folder")
    return Path(text).resolve()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=folder, required=True, help="holds corners.tsv and the folders of photos")
    parser.add_argument("--digits", type=folder, required=True, help="holds the MNIST and Swiss archives")
    parser.add_argument(
        "--fonts", type=folder, nargs="+", required=True, help="searched for TrueType and OpenType files"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="scales the data and the training; 0.05 is a trial")
    parser.add_argument("--work", type=folder, help="keeps the data here (4 GB) and not in a temporary folder")
    parser.add_argument("--steps", nargs="*", choices=PAGES, default=PAGES, help="only these; with none, lists fonts")
    return parser.parse_args()


def write_reference(design: Design, work: Path) -> None:
    """Saves a column of patches, and the logits that onnxruntime gives them, for tract to reproduce."""
    pixels = np.fromfile(work / f"{design.name}.reference.u8", np.uint8)
    Image.fromarray(pixels.reshape(-1, design.side)).save(MODELS / "reference" / f"{design.name}.png")
    inputs = np.fromfile(work / f"{design.name}.reference.i8", np.int8).reshape(-1, 1, design.side, design.side)
    (logits,) = onnxruntime.InferenceSession(MODELS / f"{design.name}.onnx").run(None, {"patches": inputs})
    np.savetxt(MODELS / "reference" / f"{design.name}.tsv", logits.reshape(len(inputs), -1), "%g", "\t")


def export(command: str, work: Path, arguments: argparse.Namespace, *rest: object) -> None:
    sources = ["--photos", arguments.photos, "--digits", arguments.digits, "--fonts", work / "fonts.tsv"]
    sys.stdout.flush()
    if subprocess.run([*EXPORTER, command, *sources, *map(str, rest)], cwd=MODELS.parent, check=False).returncode:
        sys.exit(f"`export {command}` failed")


def run(step: str, work: Path, arguments: argparse.Namespace) -> None:
    if step == "print":
        foreign.draw(work / "foreign", arguments.seed)
    # The models of a page must meet pages that the readers were not trained on.
    seed = arguments.seed + 2 * (step == "page")
    export(step, work, arguments, "--pages", max(200, round(PAGES[step] * arguments.effort)), "--seed", seed, work)
    torch.manual_seed(arguments.seed)
    if step == "print":
        printing.train(work, MODELS / "print.onnx", arguments.effort)
        write_reference(PRINT, work)
    elif step == "handwriting":
        handwriting.train(work, MODELS / "handwriting.onnx", arguments.effort)
        write_reference(HANDWRITING, work)
        export("report", work, arguments, MODELS)
    elif step == "marks":
        marks.train(work, MODELS / "marks.onnx", arguments.effort)
    elif step == "layout":
        layout.train(work, MODELS / "layout")
    elif step == "twins":
        page.train_twins(work, MODELS / "page")
    else:
        page.train(work, MODELS / "page")


def main() -> None:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        work = arguments.work or Path(scratch)
        fonts.write_list(arguments.fonts, work / "fonts.tsv")
        for step in PAGES:
            if step in arguments.steps:
                run(step, work, arguments)


if __name__ == "__main__":
    main()
