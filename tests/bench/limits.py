#!/usr/bin/env python3
"""Times the refusal of a file past each limit, and some awkward levels below them, with 2 GiB of memory.

Usage: limits.py PROGRAM
"""

import json
import math
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = Any
Case = tuple[str, str, list[str]]  # its name, the text of a.json, and the commands to try


def level(**keys: Json) -> str:
    return json.dumps({"version": 1, "player": {"position": [0, 0, 1]}, **keys})


def box(y: float, z: float, size: float = 1) -> Json:
    return {"min": [-1.5, y, z], "max": [1.5, y + size, z + size], "portalable": True}


def ball(points: int, flatness: float, y: float) -> Json:
    turns = [(math.acos(1 - 2 * (i + 0.5) / points), 2.39996 * i) for i in range(points)]
    exact = [
        (2 * math.sin(a) * math.cos(b), y + 2 * math.sin(a) * math.sin(b), flatness * math.cos(a) - 2) for a, b in turns
    ]
    return {"points": [[round(x, 4) for x in point] for point in exact]}


def portals(count: int) -> Iterator[Json]:
    """Two rows that face each other, each portal linked to the one opposite."""
    for i in range(count):
        side, place = i % 2, i // 2
        yield {
            "type": "portal",
            "id": f"p{i}",
            "link": f"p{i ^ 1}",
            "normal": [1 - 2 * side, 0, 0],
            "position": [3 * side - 1.5, place % 70 * 2 - 20, 1.3 + place // 70 * 3],
        }


def past_the_limits() -> Iterator[Case]:
    yield "a file of 64 MiB and a byte", " " * (64 << 20) + "1", ["check a.json"]
    yield "nesting 65 deep", level()[:-1] + ', "meta": ' + "[" * 64 + "]" * 64 + "}", ["check a.json"]
    yield "60 million brackets", "[" * 60_000_000, ["check a.json"]
    yield "30 million values", "[" + "0," * 30_000_000 + "0]", ["check a.json"]
    yield "200,001 solids", level(solids=[box(i % 2000, i // 2000) for i in range(200_001)]), ["check a.json"]
    yield "10,001 entities", level(entities=[{"type": "cube", "position": [0, 0, 0]}] * 10_001), ["check a.json"]
    yield "a coordinate of 4,097", level(solids=[box(4096, 0)]), ["check a.json"]
    yield "a grid of 5 million cells", level(grid={"rows": ["#" * 2500] * 2000}), ["check a.json"]
    yield "a hull of 257 points", level(solids=[ball(257, 2, 0)]), ["check a.json"]
    yield "2 million points in hulls", level(solids=[ball(256, 2, 0)] * 7900), ["check a.json"]
    yield "10,000,001 ticks", level(), ["run a.json --ticks 10000001", "run a.json long.json"]
    yield "a picture 8,193 wide", level(), ["shot a.json -o a.png --size 8193x9"]


def awkward() -> Iterator[Case]:
    uses = ["check a.json", "run a.json play.json", "shot a.json --replay play.json -o a.png"]
    floor, jitter = box(-20, -40, 40), random.Random(1).random
    yield "200,000 solids", level(solids=[box(i % 500 * 2 - 9, -1 - i // 500 * 2) for i in range(200_000)]), uses
    yield "5,000 solids in one spot", level(solids=[box(jitter() - 2, jitter() - 4.5, 3) for _ in range(5000)]), uses
    yield "2,000 diagonals, 1 km long", level(
        solids=[floor]
        + [
            {
                "points": [
                    [x, i / 2 + 3 + thick + rise, rise] for x in (-1, 1) for thick in (0, 0.05) for rise in (0, 700)
                ]
            }
            for i in range(2000)
        ]
    ), uses
    yield "100 hulls of 256 points", level(solids=[ball(256, 2, 3 * i) for i in range(100)]), uses
    yield "100 of them 4 mm thick", level(solids=[ball(256, 0.002, 3 * i) for i in range(100)]), uses
    yield "2,000 portals, face to face", level(solids=[floor], entities=list(portals(2000))), uses
    yield "1,000 cubes in a heap", level(
        solids=[floor],
        entities=[{"type": "cube", "position": [0, 2 + i % 20 * 0.85, 0.5 + i // 20 * 0.85]} for i in range(1000)],
    ), uses


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


def try_cases(program: Path, folder: Path, cases: Iterator[Case], refused: bool) -> bool:
    sound = True
    for name, text, commands in cases:
        (folder / "a.json").write_text(text)
        print(f"{name:30}", end="")
        for command in commands:
            start = time.monotonic()
            done = subprocess.run(
                [str(program), *command.split()], cwd=folder, capture_output=True, text=True, preexec_fn=cap_memory
            )
            right = done.returncode in (1, 2) and "memory" not in done.stderr if refused else done.returncode == 0
            print(
                f"  {command.split()[0]} {time.monotonic() - start:5.2f} s",
                "" if right else done.stderr[-300:] + " WRONG",
                end="",
                flush=True,
            )
            sound &= right
        print()
    return sound


def main() -> int:
    program = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        steps = [{"ticks": 1, "fire": "a", "aim": [0, 0.5, -0.5]}, {"ticks": 119, "move": 1, "jump": True}]
        (folder / "play.json").write_text(json.dumps({"version": 1, "steps": steps}))
        (folder / "long.json").write_text(json.dumps({"version": 1, "steps": [{"ticks": 5_000_001}] * 2}))
        results = [try_cases(program, folder, past_the_limits(), True), try_cases(program, folder, awkward(), False)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
