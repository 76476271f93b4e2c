"""Ways to run sudokam and measure it."""

import json
import os
import resource
import shlex
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

# One input's cost by stage, as `sudokam probe` names them.
Stages = dict[str, float]


def run(command: Sequence[str | Path], **variables: str) -> subprocess.CompletedProcess[str]:
    """Runs a command. Exit code 1 only says that some puzzle was not solved."""
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        raise SystemExit(f"{command[0]} ended with {done.returncode}:\n{done.stderr[-2000:]}")
    return done


def by_input(names: list[str], costs: list[float], expected: int) -> list[Stages]:
    """Groups the probe's stages by input, dropping the first, which only warms up."""
    inputs: list[Stages] = []
    for name, cost in zip(names, costs, strict=True):
        if name == "open":
            inputs.append({})
        elif inputs:
            inputs[-1][name] = cost
    if len(inputs) != expected + 1:
        raise SystemExit(f"the probe reported {len(inputs)} inputs in place of {expected + 1}")
    return inputs[1:]


class Counter:
    """Counts a Cortex-A53's instructions under qemu."""

    def __init__(self, binary: Path, scratch: Path) -> None:
        self.binary, self.plugin = binary, scratch / "count.so"
        source = Path(__file__).with_name("count.c")
        subprocess.run(["gcc", "-O2", "-shared", "-fPIC", source, "-o", self.plugin], check=True)

    def millions(self, files: list[Path], threads: int = 1) -> list[Stages]:
        """With several threads it counts the first, which reads the largest share and waits for the rest."""
        plugin = f"{self.plugin}{',first=on' * (threads > 1)}"
        qemu = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-cpu", "cortex-a53", "-plugin", plugin]
        # Left to itself, tract would read the host's CPU description and choose generic kernels.
        done = run(
            [*qemu, self.binary, "probe", f"--threads={threads}", files[0], *files], TRACT_CPU_AARCH64_KIND="a53"
        )
        totals = [int(line.split()[1]) for line in done.stderr.splitlines() if line.startswith("instructions ")]
        steps = [(after - before) / 1e6 for before, after in zip([0, *totals], totals, strict=False)]
        return by_input(done.stdout.split()[::2], steps, len(files))


@dataclass
class Host:
    """Times the host's binary."""

    binary: Path
    scratch: Path

    def stage_ms(self, files: list[Path]) -> list[Stages]:
        words = run([self.binary, "probe", files[0], *files]).stdout.split()
        return by_input(words[::2], [float(word) for word in words[1::2]], len(files))

    def cpu_ms(self, files: list[Path]) -> float:
        """User and system time of `solve`, start-up included."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run([self.binary, "solve", "--json", *files])
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000

    def first_verdict_ms(self, photo: Path) -> float:
        start = time.perf_counter()
        with subprocess.Popen([self.binary, "solve", "--json", photo], stdout=subprocess.PIPE) as process:
            assert process.stdout is not None
            json.loads(process.stdout.readline())
            return (time.perf_counter() - start) * 1000

    def solver_ms(self, puzzles: Path) -> float:
        lines = run([self.binary, "solve", "--json", puzzles]).stdout.splitlines()
        return statistics.fmean(json.loads(line)["ms"] for line in lines)

    def best_solver_ms(self, puzzles: Path) -> list[float]:
        """Each puzzle's time, as the best of three runs on one core."""
        runs = [run([self.binary, "solve", "--json", "--jobs", "1", puzzles]).stdout.splitlines() for _ in range(3)]
        return [min(json.loads(line)["ms"] for line in lines) for lines in zip(*runs, strict=True)]

    def peak_mb(self, arguments: Sequence[str | Path], solved: int = 1, **variables: str) -> float:
        """The peak resident memory of a command that solves at least this many puzzles."""
        # A direct child would inherit Python's own peak.
        report = self.scratch / "peak"
        done = run(["time", "--format=%M", f"--output={report}", self.binary, *arguments, "--json"], **variables)
        if done.stdout.count('"solved"') < solved:
            raise SystemExit(
                f"`sudokam {arguments[0]}` did not do the work to be measured:\n{done.stdout}{done.stderr}"
            )
        return int(report.read_text().split()[-1]) * 1024 / 1e6

    def simulated(self, frames: list[Path], script: str) -> tuple[list[str], dict[str, str]]:
        """The arguments and variables for a simulator whose stand-in for rpicam-vid streams these frames."""
        camera = self.scratch / "rpicam-vid"
        names = " ".join(shlex.quote(str(frame)) for frame in frames)
        # A dozen of each in turn, so that a scan never straddles two pages for long.
        loop = f'for frame in {names}; do for _ in $(seq 12); do cat "$frame" || exit; sleep 0.06; done; done'
        camera.write_text(f"#!/bin/sh\nwhile :; do {loop}; done\n")
        camera.chmod(0o755)
        arguments = ["sim", "--panel", "pitft-2.8", "--camera", "csi", "--script", script]
        return arguments, {"PATH": f"{self.scratch}{os.pathsep}{os.environ['PATH']}"}

    def handheld_mb(self, frames: list[Path]) -> float:
        """The simulator's peak over twelve scans of these frames."""
        arguments, variables = self.simulated(frames, "; ".join(["wait 300; press ok; idle; hold back"] * 12))
        return self.peak_mb(arguments, solved=9, **variables)

    def after_release_ms(self, frame: Path) -> tuple[float, float]:
        """The medians of five presses of 400 ms: from the release to the screen, and from the press."""
        arguments, variables = self.simulated([frame], "; ".join(["wait 300; press ok 400; idle; hold back"] * 5))
        scans = [json.loads(line) for line in run([self.binary, *arguments, "--json"], **variables).stdout.splitlines()]
        return statistics.median(scan["after_release_ms"] for scan in scans), statistics.median(s["ms"] for s in scans)
