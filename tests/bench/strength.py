"""Measures how many ticks `solve` searches to win each level of the first release. Usage: strength.py PROGRAM"""

import json
import math
import statistics
import subprocess
import sys
from pathlib import Path

SEEDS = range(1, 6)
LEVELS = Path(__file__).resolve().parents[1] / "released" / "levels"


def search(program: str, level: Path, seed: int) -> tuple[float, float]:
    """The ticks searched and the shots in the win, or infinity for no win in ten million ticks."""
    done = subprocess.run([program, "solve", level, "--seed", str(seed)], capture_output=True, check=False)
    result = json.loads(done.stdout)
    return (result["searched_ticks"], result["shots"]) if result["won"] else (math.inf, math.inf)


def main(program: str) -> None:
    medians = []
    for level in sorted(LEVELS.glob("[0-9]*.json")):
        if level.name.endswith(".solution.json"):
            continue
        ticks, shots = zip(*(search(program, level, seed) for seed in SEEDS))
        medians.append(statistics.median(ticks))
        wins = sum(math.isfinite(each) for each in ticks)
        print(
            f"{level.stem}: {wins} wins, median {medians[-1]:,} ticks, most {max(ticks):,};",
            f"median {statistics.median(shots)} shots",
            flush=True,
        )
    print(f"The median level takes {statistics.median(medians):,.0f} ticks.")


if __name__ == "__main__":
    main(sys.argv[1])
