"""Rewrites the figures in the table of docs/campaign.md. Usage: campaign.py PROGRAM [NUMBER]..."""

import json
import re
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "campaign.md"
MOST_TICKS = 1_000_000
ROW = re.compile(r"^(\| !.*\((\.\./assets/levels/(\w+)-.*\.json)\) \|[^|]*)\|.*$", re.MULTILINE)


def lines_of(program: str, *arguments: str | Path) -> list[str]:
    return subprocess.run([program, *arguments], capture_output=True, text=True, check=False).stdout.splitlines()


def median_ticks(program: str, level: Path) -> str:
    """Of seeds 1 to 5. It is known as soon as three searches have found no win."""
    wins = []
    for seed in range(1, 6):
        result = json.loads(lines_of(program, "solve", level, "--seed", str(seed), "--ticks", str(MOST_TICKS))[0])
        if result["won"]:
            wins.append(result["searched_ticks"])
        if seed - len(wins) == 3:
            return f"over {MOST_TICKS:,}"
    return f"{sorted(wins)[2]:,}"


def main(program: str, numbers: list[str]) -> None:
    def measured(row: re.Match[str]) -> str:
        if numbers and row[3] not in numbers:
            return row[0]
        level = PAGE.parent / row[2]
        ticks = lines_of(program, "run", level, level.with_suffix(".solution.json"), "--trace")
        shots = sum(
            event["type"] == "fired" and event["actor"] == "player"
            for tick in ticks
            for event in json.loads(tick)["events"]
        )
        return f"{row[1]}| {len(ticks) / 120:.1f} | {shots} | {median_ticks(program, level)} |"

    PAGE.write_text(ROW.sub(measured, PAGE.read_text()))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
