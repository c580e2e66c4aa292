#!/usr/bin/env python3
"""Draws the textures in this folder. Each is 2 m square, and tiles.

Each is a grey shade, where 0.8 leaves a solid's colour as it is. Its normal map takes the shade as a height: what is
darker lies deeper.
"""

import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from random import Random

SIZE = 256
RELIEF = 2.2
Shade = Callable[[float, float], float]


def smoothstep(low: float, high: float, x: float) -> float:
    t = min(1.0, max(0.0, (x - low) / (high - low)))
    return t * t * (3 - 2 * t)


def noise(seed: int, columns: int, rows: int) -> Shade:
    """Smooth noise from -1 to 1 that tiles."""
    rng = Random(seed)
    grid = [[rng.uniform(-1, 1) for _ in range(columns)] for _ in range(rows)]

    def at(u: float, v: float) -> float:
        (i, s), (j, t) = divmod(u * columns, 1), divmod(v * rows, 1)
        s, t = smoothstep(0, 1, s), smoothstep(0, 1, t)
        corners = [grid[(int(j) + b) % rows][(int(i) + a) % columns] for b in (0, 1) for a in (0, 1)]
        return (corners[0] * (1 - s) + corners[1] * s) * (1 - t) + (corners[2] * (1 - s) + corners[3] * s) * t

    return at


def plates(u: float, v: float, width: float, height: float, seam: float) -> float:
    """Plates of a size, with dark seams and edges that catch light from the top left."""
    x, y = u % width, v % height
    groove = 1 - smoothstep(0.003, 0.009, min(x, width - x, y, height - y))
    lit, shaded = 1 - smoothstep(0.008, 0.022, min(x, y)), 1 - smoothstep(0.008, 0.022, min(width - x, height - y))
    return -seam * groove + (1 - groove) * 0.07 * (lit - shaded)


def rivet(u: float, v: float, width: float, height: float, inset: float) -> float:
    x, y = u % width, v % height
    dx, dy = x - (inset if x < width / 2 else width - inset), y - (inset if y < height / 2 else height - inset)
    return (1 - smoothstep(0.008, 0.014, math.hypot(dx, dy))) * (0.05 - 14 * (dx + dy))


CLOUD, GRAIN, BRUSH = noise(1, 4, 4), noise(2, 64, 64), noise(3, 4, 96)
PLATES = [((i % 6 + Random(i).random()) / 6, (i // 6 + Random(i + 99).random()) / 6) for i in range(36)]


def panel(u: float, v: float) -> float:
    tile = (0.0, -0.018, -0.026, 0.006)[int(u * 2) + 2 * int(v * 2)]
    return 0.8 + tile + plates(u, v, 0.5, 0.5, 0.24) + 0.008 * CLOUD(u, v) + 0.005 * GRAIN(u, v)


def metal(u: float, v: float) -> float:
    return 0.8 + plates(u, v, 0.5, 0.5, 0.33) + rivet(u, v, 0.5, 0.5, 0.055) + 0.025 * BRUSH(u, v) + 0.03 * CLOUD(u, v)


def wall(u: float, v: float) -> float:
    recess = smoothstep(0.1, 0.112, min(u, 1 - u, v, 1 - v))
    flutes = 0.022 * math.sin(u * 2 * math.pi * 10) * recess
    return 0.82 - 0.045 * recess + flutes + plates(u, v, 1, 1, 0.3) + rivet(u, v, 1, 1, 0.055) + 0.018 * CLOUD(u, v)


def stripes(u: float, v: float) -> float:
    return 0.2 + 0.62 * smoothstep(0.23, 0.27, abs((u + v) * 3 % 1 - 0.5)) + 0.02 * GRAIN(u, v)


def ice(u: float, v: float) -> float:
    crack = 1 - smoothstep(0, 0.05, abs(CLOUD(u, v) + 0.1 * GRAIN(u, v)))
    return 0.8 + 0.14 * crack + 0.05 * CLOUD(v, u)


def cut(u: float, v: float) -> float:
    """The hatching of a section in an architect's drawing."""
    return 0.78 + 0.2 * (1 - smoothstep(0.03, 0.11, abs((u + v) * 6 % 1 - 0.5)))


def girders(u: float, v: float) -> float:
    """How much of the backdrop a frame of girders hides."""
    x, y = abs(u - 0.5), abs(v - 0.5)
    return 1 - smoothstep(-0.006, 0.006, min(x, y * 1.85, 2 * abs(x - y)) - 0.033)


def lava(u: float, v: float) -> float:
    """How far a point is from the cracks between plates of crust."""
    first, second = sorted(math.hypot((u - x + 0.5) % 1 - 0.5, (v - y + 0.5) % 1 - 0.5) for x, y in PLATES)[:2]
    return min(1, (second - first) * 13) * (0.85 + 0.15 * GRAIN(u, v))


def chunk(tag: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + tag + body + struct.pack(">I", zlib.crc32(tag + body))


def write(name: str, texels: list[list[tuple[float, ...]]]) -> None:
    kind = {1: 0, 2: 4, 3: 2}[len(texels[0][0])]  # grey, grey with alpha, or colour
    rows = b"".join(
        b"\0" + bytes(round(255 * min(1, max(0, value))) for texel in row for value in texel) for row in texels
    )
    header = struct.pack(">IIBBBBB", SIZE, SIZE, 8, kind, 0, 0, 0)
    body = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    Path(__file__).with_name(f"{name}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + body)


def sampled(shade: Shade) -> list[list[float]]:
    centres = [(i + 0.5) / SIZE for i in range(SIZE)]
    return [[shade(u, v) for u in centres] for v in centres]


def normal(grid: list[list[float]], x: int, y: int) -> tuple[float, ...]:
    right, up = grid[y][x - 1] - grid[y][(x + 1) % SIZE], grid[(y + 1) % SIZE][x] - grid[y - 1][x]
    return 0.5 + RELIEF * right, 0.5 + RELIEF * up, 1


def main() -> None:
    for shade in (panel, metal, wall, stripes, ice, cut):
        grid = sampled(shade)
        write(shade.__name__, [[(value,) for value in row] for row in grid])
        if shade is not cut:
            write(f"{shade.__name__}-normal", [[normal(grid, x, y) for x in range(SIZE)] for y in range(SIZE)])
    swell = sampled(lambda u, v: 0.5 + 0.5 * CLOUD(u, v))
    write("lava", [[(crust, heat, 0) for crust, heat in zip(*rows)] for rows in zip(sampled(lava), swell)])
    write("girders", [[(1, value) for value in row] for row in sampled(girders)])


if __name__ == "__main__":
    main()
