"""Fails unless every dependency has a permissive licence. With --notices, prints the notices that the binary needs."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
PERMISSIVE = {"0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "ISC", "MIT", "Unicode-3.0", "Unlicense", "Zlib"}
NOTICE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|ofl", re.IGNORECASE)


def is_permissive(expression: str) -> bool:
    """Whether an SPDX expression can be met with permissive licences alone."""
    while inner := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(inner[0], "MIT" if is_permissive(inner[1]) else "other")
    choices = re.split(r" OR |/", expression)
    return any(all(part.strip() in PERMISSIVE for part in choice.split(" AND ")) for choice in choices)


def dependencies(*options: str) -> list[dict[str, Any]]:
    command = ["cargo", "metadata", "--locked", "--format-version=1", *options]
    packages = json.loads(subprocess.run(command, cwd=PROJECT, stdout=subprocess.PIPE, check=True).stdout)["packages"]
    return [package for package in packages if package["source"]]


def print_notices() -> None:
    """Each distinct text once, under the names of all that use it."""
    users: dict[str, list[str]] = defaultdict(list)
    for package in dependencies("--filter-platform=aarch64-unknown-linux-gnu"):
        paths = sorted(Path(package["manifest_path"]).parent.iterdir())
        files = [path for path in paths if NOTICE_FILE.match(path.name)]
        files = [file for path in files for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
        stated = f"Licensed under {package['license']}. Authors: {', '.join(package['authors']) or 'not named'}."
        for text in [file.read_text(errors="replace").strip() for file in files] or [stated]:
            users[text].append(f"{package['name']} {package['version']} ({package['license']})")
    for file in sorted(PROJECT.glob("src/**/fonts/*")):
        if NOTICE_FILE.match(file.name):
            users[file.read_text().strip()].append(f"The fonts in {file.parent.relative_to(PROJECT)}")
    for text, names in users.items():
        print("=" * 80, *names, "=" * 80, text, "", sep="\n")


def main() -> int:
    if sys.argv[1:] == ["--notices"]:
        print_notices()
        return 0
    packages = dependencies("--all-features")
    refused = [package for package in packages if not is_permissive(package["license"] or "unstated")]
    for package in refused:
        print(f"{package['name']} {package['version']} is under {package['license']}", file=sys.stderr)
    print(f"{len(packages) - len(refused)} of {len(packages)} dependencies have a permissive licence")
    return 1 if refused else 0


if __name__ == "__main__":
    sys.exit(main())
