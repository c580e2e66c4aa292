"""Times low-quality frames of each level that the first release had, there and here. Usage: release.py OLD NEW"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def frame_ms(program: str, level: Path) -> float:
    done = subprocess.run([program, "bench", level], capture_output=True, check=True)
    return float(json.loads(done.stdout)["low_frame_ms"]["median"])


def main(old_program: str, new_program: str) -> None:
    ratios = []
    for old_level in sorted((ROOT / "tests/released/levels").glob("[0-9]*.json")):
        if old_level.name.endswith(".solution.json"):
            continue
        old = frame_ms(old_program, old_level)
        new = frame_ms(new_program, ROOT / "assets/levels" / old_level.name)
        ratios.append(new / old)
        print(f"{old_level.stem}: {old:.1f} ms then, {new:.1f} now", flush=True)
    print(f"low_vs_release: median {statistics.median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
