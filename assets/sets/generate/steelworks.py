"""The steelworks: soot, riveted iron and furnace light."""

import math
from pathlib import Path

from canvas import Canvas, shade
from model import Model, arc

IRON, SOOT, RUST, COPPER, FIRE = "4d4a4c", "201b1b", "8a4526", "b06a3a", "ff9a38"


def skyline(color: str, seed: int, tall: float) -> Canvas:
    c = Canvas((64, 24), (1024, 384))
    c.random.seed(seed)
    c.patch(0, -1, 64, 5, color)
    for index in range(8):
        x, height = index * 8 + c.random.uniform(0, 2), c.random.uniform(0.6, 1) * tall
        c.shape([(x - 0.8, 4), (x + 0.8, 4), (x + 0.5, height), (x - 0.5, height)], color)
        c.patch(x - 0.7, height - 0.5, x + 0.7, height, color)
        if index % 3 == 0:  # a gasholder
            c.patch(x + 1.5, 4, x + 6.5, 9, color)
            c.shape(arc(x + 4, 7.4, 3, 0.1, 0.4), color)
        elif index % 3 == 1:  # a shed with a sawtooth roof
            for left in (1.2, 3, 4.8):
                c.shape([(x + left, 4), (x + left + 1.8, 4), (x + left + 1.8, 7), (x + left, 8.3)], color)
                c.patch(x + left + 0.4, 5.6, x + left + 1.4, 6.2, "ffb45a")
        else:  # a conveyor
            c.line([(x + 0.5, 6), (x + 6.5, 10.5), (x + 6.5, 4), (x + 3.5, 8.2), (x + 3.5, 4)], 0.3, color)
    return c


def paint(folder: Path) -> None:
    x: float
    brick = Canvas((4, 4), (256, 256), "3a2722")
    brick.courses(0.8, 1 / 3, 0.035, "64392c", 0.13, 0.5)
    brick.mottle(0.16, (4, 2))
    brick.save(folder / "firebrick", True)

    iron = Canvas((4, 4), (256, 256), "211d1e")
    iron.courses(2, 1, 0.04, "554c4a", 0.08, 0.5)
    for row in range(4):
        for index in range(16):
            iron.disc(index / 4 + 0.125, row + 0.13, 0.04, "756862", 1)
    iron.mottle(0.12, (12, 2))
    iron.save(folder / "iron", True)

    tread = Canvas((1, 1), (128, 128), "5e5654")
    for x in range(4):
        for y in range(4):
            lean = 0.06 if (x + y) % 2 else -0.06
            tread.line([(x / 4 + 0.065, y / 4 + 0.125 - lean), (x / 4 + 0.185, y / 4 + 0.125 + lean)], 0.035, "7a6f6a")
    tread.line([(0, 0), (0, 1)], 0.025, "332d2c")
    tread.save(folder / "tread")

    smoke = Canvas((64, 24), (512, 192))
    for index in range(60):
        x, radius = smoke.random.uniform(0, 64), smoke.random.uniform(1.5, 3.5)
        smoke.disc(
            x,
            12 + 5 * math.sin(x * math.tau / 32) + smoke.random.uniform(-2, 2),
            radius,
            shade("a8482a", 1.15 - index / 150),
        )
    smoke.save(folder / "smoke")
    far = skyline("8c3c22", 2, 19)
    far.haze("e8802e", 2, 16)
    far.save(folder / "far-works")
    skyline("351816", 5, 21).save(folder / "near-works")


def furnace(m: Model) -> None:
    """4 m wide and 6 high, with a barred fire well above the floor."""
    m.paint(IRON).slab([(-2, 0), (2, 0), (2, 3), (0.8, 4.6), (0.8, 6), (-0.8, 6), (-0.8, 4.6), (-2, 3)], 0, 0.7)
    for y, half in ((0.6, 2.06), (2.9, 2.06), (4.6, 0.9)):
        m.paint(RUST).box(-half, y - 0.12, half, y + 0.12, 0.76)
    m.paint(SOOT).flat([(-1.25, 1.05), (1.25, 1.05), *arc(0, 1.4, 1.25, 0, 0.5, 8)], 0.71)
    m.paint("ff7420", 1).flat([(-1.05, 1.2), (1.05, 1.2), *arc(0, 1.4, 1.05, 0, 0.5, 8)], 0.72)
    m.paint("ffd070", 1).flat(
        [(-0.9, 1.2), (0.9, 1.2), (0.6, 1.9), (0.35, 1.6), (0, 2.2), (-0.3, 1.65), (-0.6, 1.95)], 0.73
    )
    for x in (-0.7, -0.35, 0, 0.35, 0.7):
        m.paint(SOOT).patch(x - 0.05, 1.1, x + 0.05, 2.55, 0.745)


def cog(m: Model, x: float, y: float, radius: float, z: float) -> None:
    teeth = round(radius * 9)
    m.ring(x, y, radius * 0.72, radius * 0.92, z, teeth, 0.2)
    for index in range(teeth):
        m.stroke([arc(x, y, r, index / teeth, index / teeth + 0.1)[0] for r in (radius * 0.93, radius)], 0.3, z + 0.005)
    for end in arc(x, y, radius * 0.72, steps=5):
        m.stroke([(x, y), end], radius * 0.14, z - 0.04)
    m.paint(SOOT).slab(arc(x, y, radius * 0.2, steps=8), 0, z + 0.08)


def gears(m: Model) -> None:
    """6 m across, about the middle of the largest."""
    for x, y, radius, z, color in (
        (0, 0, 2, 0.35, "6a5f5a"),
        (2.9, 1.3, 1.1, 0.3, COPPER),
        (-2.3, -1.7, 0.8, 0.3, RUST),
    ):
        cog(m.paint(color), x, y, radius, z)


def ladle(m: Model) -> None:
    """A crucible that hangs from a beam at its origin. It reaches down 4.4 m."""
    m.paint(SOOT).box(-0.5, -0.35, 0.5, 0, 0.7)
    m.stroke([(0, -0.3), (0, -1.3)], 0.14, 0.45)
    m.stroke([(-1.3, -3), (-1.3, -1.9), (0, -1.3), (1.3, -1.9), (1.3, -3)], 0.18, 0.46)
    m.paint(IRON).lathe([(0, -4.4), (0.75, -4.3), (1.15, -2.5), (1.25, -2.4)], (0, 0, 0))
    m.paint(RUST).lathe([(1.07, -3.15), (1.14, -2.85)], (0, 0, 0))
    m.paint(FIRE, 1).lathe([(1.2, -2.42), (1.1, -2.3), (0, -2.25)], (0, 0, 0))


def boiler(m: Model) -> None:
    """5 m long."""
    m.paint(COPPER).lathe(
        [(0, -2.5), (0.65, -2.3), (0.95, -1.9), (0.95, 1.9), (0.65, 2.3), (0, 2.5)], (0, 1.5, 0), 10, "x"
    )
    m.rod((1.2, 2.3, 0.3), (1.2, 4.2, 0.3), 0.2, 6)
    for x in (-1.4, 0, 1.4):
        m.paint(SOOT).lathe([(0.98, x - 0.08), (0.98, x + 0.08)], (0, 1.5, 0), 10, "x")
        m.box(x - 0.2, 0, x + 0.2, 0.8, 0.65)
    m.slab(arc(-0.7, 2.75, 0.32, steps=8), 0.1, 0.4)
    m.paint("cdb88c").flat(arc(-0.7, 2.75, 0.25, steps=8), 0.41)
    m.paint(SOOT).stroke([(-0.7, 2.75), (-0.57, 2.9)], 0.04, 0.42)


def column(m: Model) -> None:
    """A lattice 8 m high."""
    for x in (-0.4, 0.4):
        m.paint(SOOT).box(x - 0.08, 0, x + 0.08, 8, 0.3)
    m.paint("362e2d").stroke([(0.36 * (-1) ** i, i * 0.8) for i in range(11)], 0.08, 0.25)


def girder(m: Model) -> None:
    """A lattice 8 m long."""
    for y in (-0.4, 0.4):
        m.paint(SOOT).box(-4, y - 0.08, 4, y + 0.08, 0.3)
    m.paint("362e2d").stroke([(i * 0.8 - 4, 0.36 * (-1) ** i) for i in range(11)], 0.08, 0.25)


def steam_pipes(m: Model) -> None:
    """8 m long."""
    m.paint(COPPER).rod((-4, 0.25, 0.25), (4, 0.25, 0.25), 0.2, 5)
    m.paint(IRON).rod((-4, -0.2, 0.2), (4, -0.2, 0.2), 0.13, 5)
    for x in (-3, 0, 3):
        m.paint(SOOT).box(x - 0.07, -0.4, x + 0.07, 0.5, 0.47)


def hook(m: Model) -> None:
    """On 3 m of chain below its origin."""
    for index in range(10):
        m.paint(SOOT).stroke([(0, -index * 0.3), (0, -index * 0.3 - 0.2)], 0.14 if index % 2 else 0.06, 0.6)
    m.stroke([(0, -3), *arc(0, -3.5, 0.3, 0.25, 1, 6)], 0.12, 0.61)


def ingots(m: Model) -> None:
    for x, y in ((-0.9, 0), (0, 0), (0.9, 0), (-0.45, 0.3), (0.45, 0.3), (0, 0.6)):
        m.paint("7d706c" if y != 0.3 else "665a58").slab(
            [(x - 0.42, y), (x + 0.42, y), (x + 0.33, y + 0.3), (x - 0.33, y + 0.3)], 0, 0.7
        )


def anvil(m: Model) -> None:
    m.paint("5a4030").lathe([(0.45, 0), (0.42, 0.5), (0, 0.5)], (0, 0, 0.42), 7)
    m.paint("77727a").slab(
        [(-0.35, 0.5), (0.35, 0.5), (0.15, 0.75), (0.5, 0.9), (0.5, 1.1), (-0.95, 1.1), (-0.45, 0.88), (-0.15, 0.75)],
        0.25,
        0.6,
    )


def cage_lamp(m: Model) -> None:
    m.paint(SOOT).box(-0.22, 0.2, 0.22, 0.34, 0.5)
    m.stroke([(0, 0.2), (0, -0.25)], 0.04, 0.48)
    m.paint("ffc27a", 1).lathe([(0, -0.25), (0.16, -0.15), (0.16, 0.2)], (0, 0, 0.3), 6)


def steam_hammer(m: Model) -> None:
    """An arch 5 m wide and 6.5 high."""
    for side in (-1, 1):
        leg = [(2.5, 0), (2.1, 2.6), (0.9, 4.6), (0.45, 4.6), (0.45, 3.4), (1.3, 2.2), (1.6, 0)]
        m.paint(IRON).slab([(side * x, y) for x, y in leg[::side]], 0, 0.55)
    m.paint(RUST).box(-1.1, 4.6, 1.1, 4.95, 0.7)
    m.lathe([(0.6, 4.95), (0.6, 6.3), (0, 6.5)], (0, 0, 0.15), 8)
    m.paint("8d8684").box(-0.14, 2.8, 0.14, 4.6, 0.4)
    m.paint(SOOT).box(-0.55, 2, 0.55, 2.9, 0.6)
    m.box(-0.8, 0, 0.8, 0.9, 0.65)
    m.paint(FIRE, 1).box(-0.5, 0.9, 0.5, 1.1, 0.5)


PROPS = (furnace, gears, ladle, boiler, column, girder, steam_pipes, hook, ingots, anvil, cage_lamp, steam_hammer)
