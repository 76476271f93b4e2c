"""Trains, quantises, saves and measures both digit models. See models/README.md."""

import argparse
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from PIL import Image

import fonts
from fit import Patches, fit
from networks import LARGE, SMALL, Design
from quantise import quantise

MODELS = Path(__file__).resolve().parent.parent
PAGES = 12_000
# The share of the patches that calibrates a model and is not trained on.
CALIBRATION = 0.025
STEPS = ("export", SMALL.name, LARGE.name, "report")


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
    parser.add_argument("--out", type=Path, default=MODELS, help="where the models go (default: models/)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="scales the data and the training; 0.05 is a trial")
    parser.add_argument("--work", type=folder, help="keeps the patches here (2.6 GB) and not in a temporary folder")
    parser.add_argument(
        "--steps", nargs="+", choices=STEPS, default=STEPS, help="only these; without export, give --work"
    )
    parser.add_argument(
        "--exporter",
        type=shlex.split,
        default=[
            "cargo",
            "run",
            "--release",
            "--manifest-path",
            MODELS.parent / "Cargo.toml",
            "--package",
            "sudokam-train",
            "--example",
            "patches",
            "--",
        ],
        help="the command that runs the `patches` example (default: through cargo)",
    )
    arguments = parser.parse_args()
    if "export" not in arguments.steps and not (arguments.work and (arguments.work / "classes.u8").exists()):
        parser.error("without the export step, --work must name a folder that it has filled")
    return arguments


def write_reference(design: Design, work: Path, out: Path) -> None:
    """Saves a column of patches, and the logits that onnxruntime gives them, for tract to reproduce."""
    (out / "reference").mkdir(exist_ok=True)
    pixels = np.fromfile(work / f"{design.name}.reference.u8", np.uint8)
    Image.fromarray(pixels.reshape(-1, design.side)).save(out / "reference" / f"{design.name}.png")
    inputs = np.fromfile(work / f"{design.name}.reference.i8", np.int8).reshape(-1, 1, design.side, design.side)
    (logits,) = onnxruntime.InferenceSession(out / f"{design.name}.onnx").run(None, {"patches": inputs})
    np.savetxt(out / "reference" / f"{design.name}.tsv", logits.reshape(len(inputs), -1), "%g", "\t")


def train(design: Design, work: Path, arguments: argparse.Namespace) -> None:
    torch.manual_seed(arguments.seed)
    patches = Patches.load(work, design)
    training, calibration = patches.split(round(len(patches.classes) * CALIBRATION))
    network = fit(design, training, arguments.effort)
    onnx.save(quantise(network, design, calibration), arguments.out / f"{design.name}.onnx")
    write_reference(design, work, arguments.out)


def run_exporter(command: str, work: Path, arguments: argparse.Namespace, *rest: object) -> None:
    sources = ["--photos", arguments.photos, "--digits", arguments.digits, "--fonts", work / "fonts.tsv"]
    sys.stdout.flush()
    if subprocess.run([*arguments.exporter, command, *sources, *map(str, rest)], check=False).returncode:
        sys.exit(f"`patches {command}` failed")


def export(work: Path, arguments: argparse.Namespace) -> None:
    print("choosing typefaces", file=sys.stderr)
    faces = fonts.choose(arguments.fonts)
    fonts.write_list(faces, work / "fonts.tsv")
    for role in sorted({face.role for face in faces}):
        families = [face.family for face in faces if face.role == role]
        print(f"{role}: {len(families)} typefaces in {len(set(families))} families")
    pages = max(20, round(PAGES * arguments.effort))
    run_exporter("export", work, arguments, "--pages", pages, "--seed", arguments.seed, work)


def main() -> None:
    arguments = parse_arguments()
    arguments.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        work = arguments.work or Path(scratch)
        if "export" in arguments.steps:
            export(work, arguments)
        for design in (SMALL, LARGE):
            if design.name in arguments.steps:
                train(design, work, arguments)
        if "report" in arguments.steps:
            run_exporter("report", work, arguments, arguments.out)


if __name__ == "__main__":
    main()
