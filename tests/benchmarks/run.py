"""Runs the benchmarks, or only those named, and fails if one misses its target.

A benchmark is any other module in this folder with `measure() -> list[Figure]`. Each has a process of its own, so that
none finds another's caches warm.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from argparse import SUPPRESS, ArgumentParser
from importlib import import_module
from pathlib import Path

from tests.benchmarks.figures import Figure

FOLDER = Path(__file__).parent
ROOT = FOLDER.parents[1]


def benchmarks() -> list[str]:
    # Found by their text: importing one would load Qt into this process.
    sources = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.py"))}
    return [name for name, source in sources.items() if re.search(r"^def measure\(", source, re.MULTILINE)]


def measured(name: str) -> list[Figure] | None:
    """A benchmark's figures, or None if it broke."""
    with tempfile.TemporaryDirectory() as scratch:
        home, report = Path(scratch, "home"), Path(scratch, "figures.json")
        home.mkdir()
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "VEILKEEPER_HOME": str(home)}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-m", "tests.benchmarks.run", name, "--report", str(report)]
        if subprocess.run(command, cwd=ROOT, env=environment).returncode or not report.exists():
            return None
        return [Figure(*fields) for fields in json.loads(report.read_bytes())]


def table(figures: list[Figure]) -> str:
    rows = [("Figure", "Measured", "Target", "", "Baseline")]
    for figure in figures:
        value, target, baseline = (
            "" if number is None else f"{number:,.2f} {figure.unit}"
            for number in (figure.value, figure.target, figure.baseline)
        )
        verdict = "MISSED" if figure.missed else "met" if target else ""
        rows.append((figure.name, value, target, verdict, f"{baseline}  {figure.baseline_name}"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, "<>><<", widths, strict=True))
        for row in rows
    )
    return "\n".join(line.rstrip() for line in lines)


def main(words: list[str] | None = None) -> int:
    known = benchmarks()
    parser = ArgumentParser(prog="tasks.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--report", type=Path, help=SUPPRESS)
    call = parser.parse_args(words)
    if unknown := [name for name in call.names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(known)}")
    if call.report:
        call.report.write_text(json.dumps(import_module(f"tests.benchmarks.{call.names[0]}").measure()))
        return 0

    results = {name: measured(name) for name in call.names or known}
    figures = [figure for found in results.values() for figure in found or ()]
    broken = [name for name, found in results.items() if not found]
    print(table(figures))
    for name in broken:
        print(f"{name} gave no figures.", file=sys.stderr)
    return int(bool(broken) or not figures or any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
