"""Stands in for a port, in the tests of `conform` itself. Usage: stand_in.py CASES [MISTAKE]

It looks its answers up in CASES, which `conform --cases` wrote, but works out `loop`. MISTAKE is Python that may change
the `answer` to the question `q`.
"""

import json
import math
import sys
from typing import Any

Json = dict[str, Any]
NOT_IMPLEMENTED = '{"implemented": false}'


def loop(frames: list[float]) -> Json:
    owed, ticks = 0.0, []
    for seconds in frames:
        owed += min(seconds, 0.25) * 120
        ticks.append(math.floor(owed + 1e-6))
        owed -= ticks[-1]
    return {"ticks": ticks, "alpha": max(owed, 0)}


def main() -> None:
    with open(sys.argv[1]) as lines:
        known = dict(line.split('"question": ')[1].rstrip()[:-1].split(', "expected": ') for line in lines)
    for line in sys.stdin:
        q = json.loads(line)
        answer = loop(q["frames"]) if q["op"] == "loop" else json.loads(known.get(line.rstrip(), NOT_IMPLEMENTED))
        exec("\n".join(sys.argv[2:]), {"q": q, "answer": answer})
        print(json.dumps(answer), flush=True)


main()
