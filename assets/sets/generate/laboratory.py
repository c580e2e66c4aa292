"""The laboratory: sea-green tiles, enamel machines and a view of the mountains."""

import math
from pathlib import Path

from canvas import Canvas, shade
from model import Model, arc

ENAMEL, DARK, STEEL, BRASS, WOOD = "8c9a86", "22343a", "7d929a", "c79a48", "7a5a3c"


def mountains(color: str, snow: str, seed: int, low: float, high: float) -> Canvas:
    c = Canvas((64, 16), (1024, 256))
    c.random.seed(seed)
    for index in range(9):
        x, top = index * 64 / 9 + c.random.uniform(-2, 2), c.random.uniform(low, high)
        c.shape([(x - top * 1.1, -1), (x, top), (x + top * 1.1, -1)], color)
        c.shape([(x, top), (x + top * 1.1, -1), (x + top * 0.25, -1), (x + 0.9, top * 0.6)], shade(color, 0.86))
        if snow:
            c.shape(
                [
                    (x, top),
                    (x - 2.6, top - 2.6),
                    (x - 1, top - 2),
                    (x - 0.2, top - 3.2),
                    (x + 1, top - 2.1),
                    (x + 2.3, top - 2.3),
                ],
                snow,
            )
    return c


def paint(folder: Path) -> None:
    x: float
    y: float
    tiles = Canvas((4, 4), (256, 256), "28504f")
    tiles.courses(1, 0.5, 0.03, "396f6c", 0.05, 0.5)
    tiles.save(folder / "tiles", True)

    lino = Canvas((2, 2), (128, 128), "587072")
    for x in (0, 1):
        lino.patch(x, x, x + 1, x + 1, "405458")
    lino.mottle(0.03, (24, 24))
    lino.save(folder / "lino")

    enamel = Canvas((4, 4), (256, 256), "2c4950")
    enamel.courses(2, 2, 0.05, "405f6c", 0.04)
    for x in (0.15, 1.85, 2.15, 3.85):
        for y in (0.15, 1.85, 2.15, 3.85):
            enamel.disc(x, y, 0.035, "36565e", 1)
    enamel.save(folder / "enamel", True)

    far = mountains("86aec6", "d5e6ee", 3, 9, 15)
    far.haze("b4d6d8", 1, 11)
    far.save(folder / "peaks")
    near = Canvas((64, 16), (1024, 256))
    near.shape([(0, -1), *((x, 4.5 + 1.3 * math.sin(x * math.tau / 32)) for x in range(65)), (64, -1)], "3f7c78")
    for _ in range(70):
        x, height = near.random.uniform(0, 64), near.random.uniform(1.6, 3)
        foot = 4.2 + 1.3 * math.sin(x * math.tau / 32) - near.random.uniform(0, 2)
        near.shape(
            [(x - height / 4, foot), (x + height / 4, foot), (x, foot + height)],
            shade("2f6866", near.random.uniform(0.9, 1.1)),
        )
    near.shape(arc(40, 8, 2.2, 0, 0.5), "b9cfd0")  # an observatory
    near.patch(37.8, 5, 42.2, 8, "8fb0b2")
    near.line([(40.4, 8.6), (42.6, 11)], 0.55, "456a72")
    near.save(folder / "pines")


def computer(m: Model) -> None:
    """Two cabinets with reels of tape."""
    for x in (-0.65, 0.65):
        m.paint(ENAMEL).box(x - 0.6, 0, x + 0.6, 2.5, 0.6)
        m.paint(DARK).patch(x - 0.52, 1.4, x + 0.52, 2.3, 0.61)
        for row in range(3):
            m.patch(x - 0.4, 0.25 + row * 0.16, x + 0.4, 0.31 + row * 0.16, 0.61)
        for reel in (x - 0.26, x + 0.26):
            m.paint(STEEL).ring(reel, 1.95, 0.07, 0.22, 0.62, 8)
        for lamp in range(5):
            m.paint("ff9a4a", 0.8).patch(
                x - 0.42 + lamp * 0.18, 1.05, x - 0.32 + lamp * 0.18, 1.13 + 0.06 * (lamp * 7 % 3), 0.61
            )


def bench(m: Model) -> None:
    """With flasks, under a shelf of jars."""
    m.paint("5d8388").box(-1.4, 0, 1.4, 0.9, 0.65)
    m.paint(DARK).box(-1.5, 0.9, 1.5, 1, 0.75)
    for x in (-0.47, 0.47):
        m.patch(x - 0.015, 0.08, x + 0.015, 0.85, 0.66)
    m.paint(WOOD).box(-1.4, 2, 1.4, 2.07, 0.35)
    for x, color in ((-1, "e0734f"), (-0.35, "e8c14e"), (0.9, "9b7fe0")):
        m.paint(color, 0.6).lathe([(0.22, 0), (0.11, 0.26)], (x, 1, 0.4), 6)
        m.paint("bfe0e0").lathe([(0.11, 0.26), (0.05, 0.4), (0.05, 0.58)], (x, 1, 0.4), 6)
    m.stroke([(-0.35, 1.58), (-0.2, 1.75), (0.6, 1.55), (0.9, 1.58)], 0.035, 0.4)
    for index in range(6):
        m.paint((BRASS, "bfe0e0", "e0734f")[index % 3]).box(
            -1.25 + index * 0.43, 2.07, -1.02 + index * 0.43, 2.35 + 0.1 * (index * 5 % 3), 0.28, 0.05
        )


def specimen(m: Model) -> None:
    """A jellyfish in a tall jar."""
    m.paint(DARK).lathe([(0.62, 0), (0.62, 0.45), (0.5, 0.55)], (0, 0, 0.3))
    m.lathe([(0, 2.75), (0.6, 2.75), (0.6, 3), (0.15, 3.25), (0.1, 4.2)], (0, 0, 0.3))
    m.paint("2d7fa8", 0.75).lathe([(0.5, 0.55), (0.5, 2.75)], (0, 0, 0.3))
    m.paint("bfe4ff", 0.85).flat(arc(0, 1.95, 0.3, 0, 0.5, 6), 0.82)
    for x in (-0.2, -0.07, 0.07, 0.2):
        m.stroke([(x + 0.05 * math.sin(i * 2 + x * 9), 1.95 - i * 0.22) for i in range(5)], 0.03, 0.82)


def blackboard(m: Model) -> None:
    """Someone has worked out a fling."""
    m.paint(WOOD).box(-1.7, -1, 1.7, 1, 0.06)
    m.paint("203a36").patch(-1.6, -0.9, 1.6, 0.9, 0.07)
    m.paint("a8c2ba").stroke([(-1.3, 0.7), (-1.3, -0.6), (1.3, -0.6)], 0.03, 0.08)
    m.stroke([(-1.2 + i * 0.28, -0.5 + 1.05 * math.sin(math.pi * i / 8)) for i in range(9)], 0.035, 0.08)
    for y, length in ((0.7, 0.7), (0.52, 0.45)):
        m.stroke([(0.7, y), (0.7 + length, y)], 0.05, 0.08)


def window(m: Model) -> None:
    """The frame for a hole 6 m by 3, about its middle."""
    m.paint(DARK).box(-3.15, -1.68, 3.15, -1.48, 0.25)
    m.stroke([(-3, -1.5), (-3, 1.5), (3, 1.5), (3, -1.5)], 0.2, 0.04)
    for x in (-1.5, 0, 1.5):
        m.stroke([(x, -1.5), (x, 1.5)], 0.08, 0.02)
    m.stroke([(-3, 0.7), (3, 0.7)], 0.07, 0.03)


def pendant(m: Model) -> None:
    """A lamp that hangs a metre below its origin, clear of the wall."""
    m.paint(DARK).rod((0, 0, 0.8), (0, -0.7, 0.8), 0.025)
    m.lathe([(0.55, -1.05), (0.36, -0.78), (0, -0.66)], (0, 0, 0.8), 8)
    m.paint("fff3d6", 1).lathe([(0, -1.2), (0.2, -1.14), (0.45, -1.05)], (0, 0, 0.8), 8)


def duct(m: Model) -> None:
    """8 m long."""
    m.paint(STEEL).rod((-4, 0, 0.32), (4, 0, 0.32), 0.3, 6)
    for x in (-3, -1, 1, 3):
        m.paint(DARK).rod((x - 0.06, 0, 0.32), (x + 0.06, 0, 0.32), 0.33, 6)


def palm(m: Model) -> None:
    m.paint("b0603f").lathe([(0.24, 0), (0.36, 0.6), (0, 0.55)], (0, 0, 0.4), 6)
    for index in range(9):
        lean, height, z = (
            (index - 4) * 0.24,
            2.2 - 0.2 * abs(index - 4) + 0.2 * math.sin(index * 4),
            0.4 + 0.2 * math.cos(index * 4),
        )
        waist = (0.45 * lean, 0.3 + 0.65 * height)
        m.paint("2f7a46" if index % 2 else "48994f").face(
            [(0, 0.55, 0.4), (waist[0] + 0.15, waist[1], z), (lean, height, z + 0.2), (waist[0] - 0.15, waist[1], z)]
        )


def orrery(m: Model) -> None:
    """5 m across, about its middle."""
    for radius, turn, size, color in (
        (1.1, 0.1, 0.17, "e0734f"),
        (1.8, 0.42, 0.27, "4f8fd0"),
        (2.5, 0.83, 0.36, "d9b779"),
    ):
        x, y = arc(0, 0, radius, turn, turn + 0.1)[0]
        m.paint(BRASS).ring(0, 0, radius - 0.035, radius + 0.035, 0.2, 24)
        m.stroke([(0, 0), (x, y)], 0.06, 0.25)
        m.paint(color).ball((x, y, 0.4), size)
    m.paint("ffc75a", 0.8).ball((0, 0, 0.45), 0.5, 10)


def tesla_coil(m: Model) -> None:
    """4.6 m high."""
    m.paint(DARK).lathe([(0.85, 0), (0.75, 0.6), (0.3, 0.8)], (0, 0, 0.2), 8)
    m.paint("b8683a").lathe([(0.3 + 0.12 * (i % 2), 0.8 + i * 0.27) for i in range(11)], (0, 0, 0.2), 8)
    m.paint("aebfc6").lathe([(0, 3.4), (0.7, 3.5), (0.9, 3.8), (0.7, 4.1), (0, 4.2)], (0, 0, 0.2))
    m.paint("cfc4ff", 1).stroke([(0.7, 4.1), (1.1, 4.5), (1.2, 4.2), (1.8, 4.7)], 0.04, 0.3)
    m.stroke([(-0.8, 3.9), (-1.2, 4.2), (-1.3, 3.8), (-1.8, 4)], 0.04, 0.3)


def skeleton(m: Model) -> None:
    """A fossil sea serpent, 7 m long, about its middle."""
    spine = [(-3.5 + i * 0.37, 0.35 * math.sin(i * 0.5)) for i in range(16)]
    m.paint("b9ad8e").stroke(spine, 0.12, 0.2)
    for index, (x, y) in enumerate(spine[2:]):
        length = 0.25 + 0.75 * math.sin(math.pi * index / 14)
        m.stroke(
            [(x - 0.08, y + 0.3 * length), (x, y), (x + 0.06, y - 0.6 * length), (x - 0.1, y - length)], 0.07, 0.22
        )
    m.slab([(2, 0.1), (3.5, 0.3), (3.45, 0.5), (2.5, 0.8), (2.05, 0.65)], 0.05, 0.35)
    m.slab([(2.1, 0.05), (3.3, -0.3), (3.35, -0.15), (2.5, 0.12)], 0.05, 0.3)
    m.paint(DARK).flat(arc(2.45, 0.52, 0.11, steps=6), 0.36)


def molecule(m: Model) -> None:
    """A double helix, 5 m high."""
    m.paint(DARK).box(-0.6, 0, 0.6, 0.3, 0.8)
    for index in range(11):
        x, y, z = 0.75 * math.cos(index * 0.6), 0.6 + index * 0.43, 0.3 * math.sin(index * 0.6)
        m.paint(STEEL).rod((x, y, 0.45 + z), (-x, y, 0.45 - z), 0.04)
        m.paint("e0734f").ball((x, y, 0.45 + z), 0.19, 6)
        m.paint("e8c14e").ball((-x, y, 0.45 - z), 0.19, 6)


PROPS = (computer, bench, specimen, blackboard, window, pendant, duct, palm, orrery, tesla_coil, skeleton, molecule)
