"""Prints what sudokam costs in A53 instructions, host time, memory and size, beside the targets."""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

import pictures
from meters import Counter, Host, Stages

BASELINE = Path(__file__).with_name("baseline.json")
ALLOWED_GROWTH = 0.10
# How many of the host's slowest frames are counted, in the search for the worst.
SUSPECTS = 6
# A Zero 2 W, as assumed in docs/performance.md: its cores, and millions of instructions a millisecond on each.
CORES, PACE = 4, 0.8
# An ordinary press, the debounce, the wait for a frame from after the press, and a screen's SPI transfer.
PRESS_MS, DEBOUNCE_MS, FRAME_MS, SPI_MS = 150, 20, 103, 25


@dataclass
class Row:
    measure: str
    value: float
    unit: str
    target: float | None = None
    note: str = ""

    def __str__(self) -> str:
        target = "" if self.target is None else f"{self.target:g} {self.unit}{' MISSED' * (self.value > self.target)}"
        return (
            f"| {self.measure} | {self.value:.{1 if self.value >= 10 else 2}f} {self.unit} | {target} | {self.note} |"
        )


def mean(inputs: list[Stages], *stages: str) -> float:
    return fmean(sum(costs[stage] for stage in stages) for costs in inputs)


def after_release_ms(inputs: list[Stages]) -> float:
    """The estimate for a Zero 2 W. The scan and its drawing start when the button is down, and SPI when it is up."""
    ready = DEBOUNCE_MS + FRAME_MS + mean(inputs, "decode", "scan", "draw") / PACE
    return max(ready - PRESS_MS, DEBOUNCE_MS) + SPI_MS


class Benchmark:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.data: Path = options.data
        self.arm: Path = options.arm
        self.quick: bool = options.quick or options.gate or options.update_baseline
        self.scratch = scratch
        self.host = Host(options.host, scratch)
        self.released = options.released and Host(options.released, scratch)
        self.counter = Counter(options.arm, scratch)
        self.newspaper = pictures.labelled(self.data / "photos/newspaper")
        self.vga = [photo for photo in self.newspaper if pictures.is_vga(photo)]
        # The inputs behind each table of stages, with their instruction counts.
        self.counted: dict[str, tuple[list[Path], list[Stages]]] = {}

    def frames(self, photos: list[Path]) -> list[Path]:
        return [pictures.camera_frame(photo, self.scratch) for photo in photos]

    def count(self, name: str, files: list[Path]) -> list[Stages]:
        self.counted[name] = files, self.counter.millions(files)
        return self.counted[name][1]

    def instruction_rows(self) -> Iterator[Row]:
        vga = self.count("640x480 JPEG", self.vga[:: 10 if self.quick else 1])
        yield Row("640x480 JPEG to verdict", mean(vga, "decode", "scan"), "M", 35, f"mean of {len(vga)} in newspaper")
        camera = self.count("Camera frame", self.frames(self.newspaper[:: 20 if self.quick else 4]))
        note = f"mean of {len(camera)} in newspaper, at 1280x1024"
        yield Row("Camera frame to verdict", mean(camera, "decode", "scan"), "M", 100, note)
        yield Row("Viewfinder frame, following a grid", mean(camera, "aim", "draw"), "M", 25, "320x240 panel")
        yield Row("Viewfinder frame, finding a grid", mean(camera, "first-aim", "draw"), "M", 25)
        blank = self.count("No Sudoku", self.frames(pictures.labelled(self.data / "photos/no-sudoku")))
        yield Row("Viewfinder frame, no grid", mean(blank, "aim", "draw"), "M", 25)
        yield Row("No Sudoku, mean", mean(blank, "decode", "scan"), "M", 100, f"{len(blank)} camera frames")
        yield self.worst("No Sudoku, worst", *self.counted["No Sudoku"], target=100)
        for name, files in self.other_kinds().items():
            files = files[:: 4 if self.quick else 1]
            yield self.worst(f"{name}, worst", files, self.counter.millions(files), target=400)

    def other_kinds(self) -> dict[str, list[Path]]:
        labels = {"Killer": {"rules": "killer", "size": "9"}, "16x16": {"rules": "-", "size": "16"}}
        return {name: self.frames(pictures.labelled(self.data / "kinds", **label)) for name, label in labels.items()}

    def worst(self, measure: str, files: list[Path], counts: list[Stages], target: float) -> Row:
        cost, file = max((costs["decode"] + costs["scan"], file) for costs, file in zip(counts, files, strict=True))
        return Row(measure, cost, "M", target, file.stem)

    def thorough_rows(self) -> Iterator[Row]:
        larger = self.counter.millions([photo for photo in self.newspaper if photo not in self.vga])
        every = self.counted["640x480 JPEG"][1] + larger
        yield Row("Any newspaper JPEG to verdict", mean(every, "decode", "scan"), "M", note=f"mean of all {len(every)}")
        folders = sorted(table.parent for table in self.data.glob("photos/*/labels.tsv"))
        frames = self.frames([photo for folder in folders for photo in pictures.labelled(folder)])
        times = zip(frames, self.host.stage_ms(frames), self.host.stage_ms(frames), strict=True)
        slowest = sorted(times, key=lambda timed: min(timed[1]["scan"], timed[2]["scan"]))[-SUSPECTS:]
        suspects = [frame for frame, _, _ in slowest]
        note = f"Worst of {len(frames)} classic camera frames"
        yield self.worst(note, suspects, self.counter.millions(suspects), target=250)
        printed = self.counter.millions(self.counted["Camera frame"][0], CORES)
        note = f"estimate, from {mean(printed, 'scan'):.0f} M on the busiest core"
        yield Row("Release to screen on a Zero 2 W, printed", after_release_ms(printed), "ms", 70, note)
        worst = max(self.counter.millions(suspects, CORES), key=lambda costs: costs["scan"])
        note = f"estimate, from {worst['scan']:.0f} M on the busiest core"
        yield Row("Release to screen on a Zero 2 W, worst", after_release_ms([worst]), "ms", 200, note)

    def host_rows(self) -> Iterator[Row]:
        host, photos, rounds = self.host, self.vga, range(2 if self.quick else 5)
        # The two take turns, and the best round of each counts: other load only ever adds time.
        timed = [
            (host.cpu_ms(photos[:1] + photos), host.cpu_ms(photos[:1]), pictures.opencv_ms(photos)) for _ in rounds
        ]
        batch, single, opencv = (min(column) for column in zip(*timed, strict=True))
        ours = (batch - single) / len(photos)
        yield Row("Host CPU time against OpenCV", ours / opencv, "times", 2, f"{ours:.2f} ms against {opencv:.2f} ms")
        printed = self.frames(photos[:1])
        after, whole = host.after_release_ms(printed[0])
        yield Row("Release to screen in the simulator", after, "ms", note=f"{whole:.0f} ms from a press of 400 ms")
        written = self.frames(pictures.labelled(self.data / "photos/filled")[:1])
        every_kind = printed + written + [files[0] for files in self.other_kinds().values()]
        yield Row("Peak memory of the handheld", host.handheld_mb(every_kind), "MB", 32, "simulator, on the host")
        yield Row("Stripped aarch64 binary", self.arm.stat().st_size / 1e6, "MB", 20)
        puzzles = self.data / "puzzles/hardest375.txt"
        yield self.against_release("Solver, hardest375", 0.7, lambda host: host.solver_ms(puzzles))
        variants = host.best_solver_ms(self.data / "puzzles/variants.jsonl")
        yield Row("Solver, variants, median", median(variants), "ms", 0.2)
        yield Row("Solver, variants, worst", max(variants), "ms", 100)
        yield Row("Solver, hard killers", fmean(host.best_solver_ms(self.data / "puzzles/hard-killers.txt")), "ms", 5)
        yield self.against_release(
            "Process start to first verdict", 1, lambda host: median(map(host.first_verdict_ms, photos[:15]))
        )

        for base in (1, 4):
            sizes = [
                [pictures.enlarged(photo, base * times, self.scratch) for photo in photos[::20]] for times in (1, 10)
            ]
            small, large = (min(mean(host.stage_ms(files), "decode", "scan") for _ in rounds) for files in sizes)
            note = f"{small:.1f} ms to {large:.1f} ms"
            yield Row(f"Ten times the pixels, from {base * 0.3:.1f} megapixels", large / small, "times", 10, note)
        few, many = photos[:20], photos[:20] * 10
        short, long = (min(host.cpu_ms(files) for _ in rounds) for files in (few, many))
        low, high = (host.peak_mb(["solve", *files]) for files in (few, many))
        yield Row(
            "Ten times the files, from 20", long / short, "times", 10, f"peak memory {low:.1f} MB to {high:.1f} MB"
        )

    def against_release(self, measure: str, target: float, milliseconds: Callable[[Host], float]) -> Row:
        if not self.released:
            return Row(measure, min(milliseconds(self.host) for _ in range(5)), "ms")
        rounds = [(milliseconds(self.host), milliseconds(self.released)) for _ in range(5)]
        now, before = (min(column) for column in zip(*rounds, strict=True))
        return Row(f"{measure}, against the release", now / before, "times", target, f"{now:.3g} ms to {before:.3g} ms")

    def print_stages(self) -> None:
        print("\n| Input | Stage | A53 instructions | Host |\n|---|---|---|---|")
        for name, (files, counts) in self.counted.items():
            times = self.host.stage_ms(files)
            for costs in counts + times:
                costs["read and judge"] = costs["scan"] - costs["locate"]
            for stage in ("decode", "locate", "read and judge", "first-aim", "aim", "draw"):
                if stage in counts[0]:
                    print(f"| {name} | {stage} | {mean(counts, stage):.1f} M | {mean(times, stage):.2f} ms |")


def gate(rows: list[Row]) -> int:
    baseline: dict[str, float] = json.loads(BASELINE.read_text())
    grown = [row for row in rows if row.value > baseline[row.measure] * (1 + ALLOWED_GROWTH)]
    for row in grown:
        print(f"{row.measure}: {row.value:.1f} M, up from {baseline[row.measure]} M", file=sys.stderr)
    if grown:
        print("If that is a price worth paying: benches/cost/run --update-baseline", file=sys.stderr)
    return 1 if grown else 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="benches/cost/run", description=__doc__)
    for name in ("--host", "--arm", "--data"):
        parser.add_argument(name, type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--released", type=Path, metavar="BINARY", help="a build of the last release, to time against")
    parser.add_argument("--quick", action="store_true", help="use a fixed sample of the pictures")
    parser.add_argument("--gate", action="store_true", help="fail if a count on that sample is 10%% over baseline.json")
    parser.add_argument("--update-baseline", action="store_true", help="write the sample's counts to baseline.json")
    options = parser.parse_args()

    # On one core, sudokam starts no threads of its own, and the plugin's count is exact.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    rows: list[Row] = []

    def show(more: Iterator[Row]) -> None:
        for row in more:
            print(row, flush=True)
            rows.append(row)

    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        print("| Measure | Result | Target | Note |\n|---|---|---|---|")
        show(benchmark.instruction_rows())
        if options.update_baseline:
            BASELINE.write_text(json.dumps({row.measure: round(row.value, 1) for row in rows}, indent=2) + "\n")
        if options.gate or options.update_baseline:
            return gate(rows)
        if not benchmark.quick:
            show(benchmark.thorough_rows())
        show(benchmark.host_rows())
        benchmark.print_stages()
    return 0


if __name__ == "__main__":
    sys.exit(main())
