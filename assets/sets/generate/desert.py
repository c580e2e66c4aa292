"""A painted desert, for a western: red rock, weathered boards and a sunset on canvas."""

import math
from pathlib import Path

from canvas import Canvas, shade
from model import Model, arc

WOOD, PALE, DARK, GREEN = "7d5538", "a88458", "3a2820", "4f7a44"


def mesas(color: str, seed: int, tall: float, count: int) -> Canvas:
    c = Canvas((64, 16), (1024, 256))
    c.random.seed(seed)
    for index in range(count):
        x, half, top = (
            (index + c.random.uniform(0, 0.4)) * 64 / count,
            c.random.uniform(0.8, 3.6),
            c.random.uniform(0.65, 1) * tall,
        )
        waist = 4 + (top - 4) * 0.4
        c.shape(
            [
                (x - half - 5, 3.5),
                (x - half - 0.4, waist),
                (x - half, top),
                (x + half, top - 0.2),
                (x + half + 0.4, waist),
                (x + half + 5, 3.5),
            ],
            color,
        )
        c.shape(
            [
                (x + half * 0.4, top - 0.15),
                (x + half, top - 0.2),
                (x + half + 0.4, waist),
                (x + half + 5, 3.5),
                (x + half, 3.5),
                (x + half * 0.5, waist),
            ],
            shade(color, 0.78),
        )
        c.patch(x - half - 1.4, waist - 0.5, x - half - 0.8, top - 1.5, color)
        for y in (waist, (waist + top) / 2):
            c.line([(x - half, y), (x + half * 0.4, y)], 0.16, shade(color, 1.12))
    c.shape([(0, -1), *((x, 4 + 0.25 * math.sin(x * math.tau / 16)) for x in range(65)), (64, -1)], shade(color, 1.14))
    return c


def paint(folder: Path) -> None:
    rock = Canvas((8, 8), (384, 384), "7c3c24")
    for index in range(16):
        phase, tone = rock.random.uniform(0, 7), rock.random.uniform(0.8, 1.14)
        edge = [
            (x / 4, index / 2 + 0.1 * math.sin(x * math.tau / 16 + phase) + 0.04 * math.sin(x * math.tau * 7 / 32))
            for x in range(33)
        ]
        rock.shape([*edge, *((x, y + 0.62) for x, y in edge[::-1])], shade("80422a", tone), tone - 1)
        for _ in range(3):
            x = rock.random.uniform(0, 8)
            rock.line([(x, index / 2 + 0.1), (x + 0.06, index / 2 + 0.5)], 0.03, "4a201050")
    rock.mottle(0.05, (20, 30))
    rock.save(folder / "rock", True)

    sand = Canvas((4, 4), (256, 256), "a0703e")
    for index in range(10):
        sand.line(
            [(x / 8, index * 0.4 + 0.1 * math.sin(x * math.tau / 16 + index * 2)) for x in range(33)], 0.06, "70482838"
        )
    sand.mottle(0.04, (70, 70))
    sand.save(folder / "sand")

    boards = Canvas((4, 4), (256, 256), "38261c")
    boards.courses(0.4, 4, 0.035, "5e4432", 0.13)
    boards.mottle(0.08, (60, 3))
    for index in range(10):
        boards.disc(index * 0.4 + 0.2, 0.3, 0.025, "38261c")
    boards.save(folder / "siding", True)

    sky = Canvas((128, 64), (1024, 512))
    for radius, color in ((13, "ffd88020"), (10, "ffd88048"), (7, "ffe2a0")):
        sky.disc(30, 24, radius, color)
    for _ in range(16):
        x, y, length = sky.random.uniform(0, 128), sky.random.uniform(24, 54), sky.random.uniform(9, 22)
        for step, color in ((0, "e8908a"), (1, "f8c0a0")):
            sky.shape(
                [(x + step * 2 + length * u / 2, y + step * 0.9 + 1.1 * v) for u, v in arc(0, 0, 1, steps=20)], color
            )
    sky.save(folder / "sunset")
    far = mesas("a8688a", 8, 11, 7)
    far.haze("e8a078", 2, 12)
    far.save(folder / "far-mesas")
    near = mesas("a8523c", 3, 14, 4)
    near.haze("b87a58", 1, 6)
    near.save(folder / "near-mesas")


def cactus(m: Model) -> None:
    """3.6 m high."""
    m.paint(GREEN).lathe([(0.26, 0), (0.3, 3.2), (0.2, 3.5), (0, 3.6)], (0, 0, 0.5), 7)
    for side, low, high in ((-1, 1.3, 2.6), (1, 1.9, 3)):
        m.rod((0, low, 0.5), (side * 0.8, low + 0.15, 0.5), 0.18, 5)
        m.lathe([(0, low - 0.05), (0.19, low + 0.1), (0.2, high - 0.15), (0, high)], (side * 0.8, 0, 0.5), 6)


def prickly_pear(m: Model) -> None:
    for index, (x, y, radius) in enumerate(
        [(0, 0.35, 0.36), (-0.42, 0.85, 0.3), (0.38, 0.92, 0.33), (0.7, 1.4, 0.22), (0.75, 0.25, 0.25)]
    ):
        m.paint(GREEN if index % 2 else "679150").slab(
            [(x + u * 0.8, y + v) for u, v in arc(0, 0, radius, steps=7)], 0.3, 0.42 + index / 100
        )


def boulders(m: Model) -> None:
    for x, radius, color in ((0, 0.8, "96502e"), (1, 0.5, "b06a40"), (-0.95, 0.38, "b06a40")):
        m.paint(color).lathe(
            [(radius, 0), (radius * 1.05, radius * 0.6), (radius * 0.6, radius * 1.25), (0, radius * 1.35)],
            (x, 0, 0.15),
            5,
        )


def saloon(m: Model) -> None:
    """A false front, 6 m wide and 6 high. Its door is boarded up, since it leads nowhere."""
    m.paint("8c4a3a").slab([(-3, 0), (3, 0), (3, 5), (1.6, 5), (1.6, 6), (-1.6, 6), (-1.6, 5), (-3, 5)], 0, 0.15)
    for index in range(1, 10):
        m.paint("6f382c").patch(-3, index / 2, 3, index / 2 + 0.04, 0.16)
    m.paint(PALE).box(-2.2, 4, 2.2, 4.95, 0.24)
    m.paint(DARK).write_words("SALOON", 0, 4.17, 0.6, 0.25)
    for x in (-1.9, 1.9):
        m.patch(x - 0.55, 1, x + 0.55, 2.4, 0.17)
    m.patch(-0.65, 0, 0.65, 2.4, 0.17)
    m.paint(PALE).stroke([(-0.75, 0.5), (0.75, 1.9)], 0.2, 0.19)
    m.stroke([(-0.75, 1.9), (0.75, 0.6)], 0.2, 0.2)
    m.paint(WOOD).face([(-3.1, 2.9, 0.85), (3.1, 2.9, 0.85), (3.1, 3.5, 0.15), (-3.1, 3.5, 0.15)])
    for x in (-2.9, -1, 1, 2.9):
        m.rod((x, 0, 0.75), (x, 2.95, 0.75), 0.08, 4)


def trestle(m: Model, foot: float, top: float, height: float) -> None:
    """Two legs, with braces between them."""
    for side in (-1, 1):
        m.rod((side * foot, 0, 0.3), (side * top, height, 0.3), 0.1, 4)
        m.stroke(
            [(side * (-1) ** i * (foot + (top - foot) * i / 3), height * i / 3) for i in range(4)],
            0.08,
            0.28 + side / 100,
        )


def water_tower(m: Model) -> None:
    """7.5 m high."""
    trestle(m.paint(WOOD), 1.5, 1.1, 4.2)
    m.paint(PALE).lathe([(0, 4.2), (1.4, 4.2), (1.4, 6.5)], (0, 0, -0.6))
    m.paint(DARK).lathe([(1.6, 6.5), (0, 7.5)], (0, 0, -0.6))
    for y in (4.7, 5.9):
        m.lathe([(1.43, y), (1.43, y + 0.1)], (0, 0, -0.6))


def windmill(m: Model) -> None:
    """8 m high."""
    trestle(m.paint(DARK), 1, 0.12, 6.4)
    for inner, outer, far in zip(arc(0, 6.5, 0.4), arc(0, 6.5, 1.6), arc(0, 6.5, 1.6, 0.055, 1.055)):
        m.paint("b8a48c").flat([inner, outer, far], 0.5)
    m.paint(DARK).ring(0, 6.5, 1.05, 1.12, 0.52, 12)
    m.paint("a84a34").flat([(0, 6.45), (2.7, 6), (2.7, 7)], 0.4)


def wheel(m: Model, x: float, radius: float) -> None:
    m.paint(DARK).ring(x, radius, radius - 0.1, radius, 0.85, 12)
    spokes = arc(x, radius, radius - 0.08, steps=8)
    for start, end in zip(spokes[:4], spokes[4:]):
        m.stroke([start, end], 0.06, 0.84)


def wagon(m: Model) -> None:
    """4 m long."""
    m.paint(WOOD).slab([(-1.7, 0.8), (1.7, 0.8), (1.9, 1.5), (-1.9, 1.5)], 0, 0.78)
    m.paint("bfa57c").lathe(
        [(1.15 - 0.16 * math.sin(math.pi * i / 6) - 0.07 * (i % 2), i * 0.6 - 1.8) for i in range(7)],
        (0, 1.9, -0.3),
        10,
        "x",
    )
    wheel(m, -1.1, 0.75)
    wheel(m, 1.2, 0.6)


def fence(m: Model) -> None:
    """4 m long, with a skull on it."""
    for x in (-2, 0, 2):
        m.paint(WOOD).box(x - 0.08, 0, x + 0.08, 1.3, 0.3, 0.14)
    m.paint(PALE).stroke([(-2.2, 1.05), (0, 1), (2.2, 1.1)], 0.14, 0.31)
    m.stroke([(-2.2, 0.5), (0, 0.58), (1.9, 0.1)], 0.14, 0.32)
    m.paint("cdbf9f").slab([(-0.08, 1), (0.08, 1), (0.2, 1.45), (-0.2, 1.45)], 0.3, 0.42)
    m.stroke([(-0.55, 1.7), (-0.4, 1.45), (0.4, 1.45), (0.55, 1.7)], 0.07, 0.4)


def barrels(m: Model) -> None:
    for x, y in ((-0.42, 0), (0.42, 0), (0, 1)):
        m.paint(WOOD).lathe([(0.32, 0), (0.41, 0.5), (0.32, 1), (0, 1)], (x, y, 0.42), 7)
        m.paint(DARK).lathe([(0.425, 0.45), (0.425, 0.55)], (x, y, 0.42), 7)


def cloud(m: Model) -> None:
    """A plywood cloud on two wires, about its middle."""
    m.paint("f0b49c", 0.35).slab(
        [*arc(1.2, 0, 0.6, -0.25, 0.3, 5), *arc(0.1, 0.25, 0.9, 0.08, 0.42, 5), *arc(-1.2, -0.05, 0.55, 0.2, 0.75, 5)],
        0.2,
        0.28,
    )
    for x in (-1, 1):
        m.paint(DARK).stroke([(x, 0.4), (x, 12)], 0.025, 0.2)


def locomotive(m: Model) -> None:
    """7 m long."""
    m.paint("34383e").lathe([(0.85, -1.2), (0.85, 2.6), (0, 2.8)], (0, 2, -0.1), 10, "x")
    m.lathe([(0.25, 2.7), (0.25, 3.4), (0.6, 4), (0.45, 4.25)], (1.9, 0, 0), 7)
    m.paint("9a3a2c").box(-3.2, 1.1, -1.2, 3.6, 0.75)
    m.slab([(2.5, 0.2), (3.8, 0.2), (2.5, 1.3)], 0, 0.7)
    m.paint(DARK).box(-3.45, 3.6, -0.95, 3.8, 0.85)
    m.patch(-2.8, 2.4, -1.6, 3.3, 0.76)
    m.paint("c79a48").lathe([(0.35, 2.7), (0.35, 3.2), (0, 3.4)], (0.2, 0, 0), 7)
    for x, radius in ((-2.2, 0.95), (-0.2, 0.95), (1.7, 0.5)):
        wheel(m, x, radius)


PROPS = (cactus, prickly_pear, boulders, saloon, water_tower, windmill, wagon, fence, barrels, cloud, locomotive)
