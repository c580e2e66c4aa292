"""Measures the memory to draw the most solids that a level may have, and the time to check the most hull points.

Usage: large.py PROGRAM. It prints a line for each key: its name, its value and its target.
"""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from limits import Json, ball, box, level

SOLIDS = 200_000
HULLS = 7_800  # of 256 points each


def scattered(count: int) -> Iterator[Json]:
    """Boxes that overlap, spread as in scenes.c but round the player."""
    between, reach = random.Random(1).uniform, (40 * count) ** 0.5 / 2
    for _ in range(count):
        centre = [between(-1, 3), between(-reach, reach), between(-reach, reach)]
        extent = [between(0.5, 2), between(0.25, 3), between(0.25, 2)]
        low = [round(c - e, 2) for c, e in zip(centre, extent)]
        high = [round(c + e, 2) for c, e in zip(centre, extent)]
        yield {"min": low, "max": high}


def in_rows(count: int) -> Iterator[Json]:
    return (box(i % 500 * 2 - 9, -1 - i // 500 * 2) for i in range(count))


def balls(count: int) -> Iterator[Json]:
    return (ball(256, 2, i - count / 2) for i in range(count))


def write_level(path: Path, solids: Iterator[Json]) -> None:
    """One solid at a time, since a child's peak memory starts from its parent's."""
    head, tail = level(solids=["here"]).split('"here"')
    with path.open("w") as file:
        file.write(head)
        file.writelines(json.dumps(solid) + "," for solid in solids)
        file.write(tail)


def usage_of(command: list[str], solids: Iterator[Json]) -> resource.struct_rusage:
    """Runs the command beside a level of those solids, which is called a.json."""
    with tempfile.TemporaryDirectory() as folder:
        write_level(Path(folder) / "a.json", solids)
        child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        usage: resource.struct_rusage
        _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"large.py: {command[1]} failed")
        return usage


def main(program: str) -> None:
    shot = [program, "shot", "a.json", "-o", "a.png"]
    peak_kib = max(usage_of(shot, solids).ru_maxrss for solids in (in_rows(SOLIDS), scattered(SOLIDS)))
    print("peak_mb_200k_solids", peak_kib * 1024 / 1e6, 400)
    checking = usage_of([program, "check", "a.json"], balls(HULLS))
    print("check_hulls_seconds", checking.ru_utime + checking.ru_stime, 6)


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
