"""Times ticks and frames beside the first release's. Usage: release.py PROGRAM

`make bench` builds ticks.c and low_frames.c beside PROGRAM, and again in release/build there, against the release.
Each figure is printed as its key, its value and its target. The times go to standard error.
"""

import statistics
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASED = ROOT / "tests/released/levels"
ROUNDS, PLAYS = 9, 3


def with_solution(level: Path) -> list[Path]:
    return [level, level.with_suffix(".solution.json")]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def tick_seconds(build: Path, levels: list[Path]) -> float:
    """The mean over every tick of every solution."""
    lines = output_of(build / "ticks", str(PLAYS), *(path for level in levels for path in with_solution(level)))
    rows = [line.split() for line in lines.splitlines()]
    return sum(float(seconds) for _, seconds in rows) / sum(int(ticks) for ticks, _ in rows)


def compare_ticks(old_build: Path, new_build: Path, levels: list[Path]) -> float:
    rounds = [(tick_seconds(old_build, levels), tick_seconds(new_build, levels)) for _ in range(ROUNDS)]
    old = statistics.median(then for then, _ in rounds)
    new = statistics.median(now for _, now in rounds)
    print(f"\nA tick of the released solutions: {1e6 * old:.2f} us then, {1e6 * new:.2f} now", file=sys.stderr)
    return new / old


def compare_frames(old_build: Path, new_build: Path, levels: list[Path]) -> float:
    """Each game draws its own version of a level, so today's has today's art."""
    ratios = []
    for level in levels:
        old = float(output_of(old_build / "low_frames", *with_solution(level)))
        new = float(output_of(new_build / "low_frames", *with_solution(ROOT / "assets/levels" / level.name)))
        ratios.append(new / old)
        print(f"A low frame of {level.stem}: {1e3 * old:.1f} ms then, {1e3 * new:.1f} now", file=sys.stderr)
    return statistics.median(ratios)


def main(new_build: Path) -> None:
    old_build = new_build / "release/build"
    if not (old_build / "ticks").exists():
        print("The first release is not built, so nothing is compared with it.", file=sys.stderr)
        return
    levels = sorted(path for path in RELEASED.glob("*.json") if not path.name.endswith(".solution.json"))
    print("tick_vs_release", compare_ticks(old_build, new_build, levels), 0.33)
    campaign = [level for level in levels if level.stem != "sandbox"]
    print("low_vs_release", compare_frames(old_build, new_build, campaign), 0.7)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve().parent)
