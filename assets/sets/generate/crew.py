"""What the film crew leaves round every set. It is dark and quiet, and hangs on the cut, in front of the room."""

import math
from pathlib import Path

from canvas import Canvas, shade
from model import Model, arc

IRON, TUBE, BAG, TIMBER = "22252c", "5d646f", "5c5140", "8a7658"


def paint(folder: Path) -> None:
    """The backs of the flats that the sets are built from: plywood on a timber frame."""
    y: float
    c = Canvas((8, 8), (512, 512), "3a332c")
    c.courses(2, 4, 0.03, "7c6c5a", 0.1)
    c.mottle(0.05, (90, 6))
    c.mottle(0.08, (5, 5))
    braces = [[(0, 0), (2, 2)], [(6, 2), (4, 4)], [(2, 4), (4, 6)], [(8, 6), (6, 8)]]
    frame = [[(x, 0), (x, 8)] for x in (0, 2, 4, 6)] + [[(0, y), (8, y)] for y in (0, 2, 4, 6)]
    for timber in braces + frame:
        c.line([(x + 0.07, y - 0.09) for x, y in timber], 0.24, "00000050")
    for timber in braces + frame:
        c.line(timber, 0.17, shade("ab9272", c.random.uniform(0.88, 1.04)))
    for x in (0, 2, 4, 6):
        for y in (0, 4):
            c.shape([(x - 0.36, y), (x, y - 0.36), (x + 0.36, y), (x, y + 0.36)], "8e7a60")
            for u, v in arc(x, y, 0.18, steps=4):
                c.disc(u, v, 0.025, "3a332c")
    for x, y in ((3, 1), (7, 4.9)):  # stencilled arrows: this way up
        c.shape(
            [
                (x - 0.25, y),
                (x - 0.08, y),
                (x - 0.08, y - 0.4),
                (x + 0.08, y - 0.4),
                (x + 0.08, y),
                (x + 0.25, y),
                (x, y + 0.3),
            ],
            "1e1a1660",
        )
    c.save(folder / "flats")


def fresnel(m: Model, x: float, y: float, z: float, lens: str) -> None:
    """A stage lamp with barn doors, hanging from a point and shining down."""
    m.paint(IRON).rod((x, y, z), (x, y - 0.2, z), 0.05)
    m.lathe([(0.29, -0.72), (0.24, -0.3), (0.14, -0.18), (0, -0.18)], (x, y, z), 6)
    for side in (-1, 1):
        m.face(
            [
                (x + side * r, y - h, z + d)
                for r, h, d in ((0.28, 0.72, -0.24), (0.28, 0.72, 0.24), (0.48, 0.98, 0.3), (0.48, 0.98, -0.3))
            ]
        )
    m.paint(lens, 1).lathe([(0, -0.84), (0.2, -0.8), (0.26, -0.72)], (x, y, z), 6)


def truss(m: Model, half: float) -> None:
    for y in (0, 0.55):
        m.paint(TUBE).rod((-half, y + 0.001, 0.3), (half, y + 0.001, 0.3), 0.06)
    m.stroke([(-half + i / 2, 0.55 * (i % 2)) for i in range(round(4 * half) + 1)], 0.045, 0.29)


def gantry(m: Model) -> None:
    """8 m of lighting truss, with its lamps a metre below its origin."""
    truss(m, 4)
    for x in (-2, 2):
        fresnel(m, x, 0, 0.35, "ffe9c0")
    m.paint(IRON).stroke([(-2 + i * 0.5, -0.05 - 0.3 * math.sin(math.pi * i / 8)) for i in range(9)], 0.04, 0.31)
    for wire in (-3.5, 3.5):
        m.stroke([(wire, 0.55), (wire, 5)], 0.05, 0.28)


def shelf(m: Model, half: float, depth: float) -> None:
    """A plank on two brackets, with its top at the origin. Under a prop that stands on a floor, it is buried."""
    m.paint(TIMBER).box(-half, -0.12, half, -0.005, depth)
    for side in (-1, 1):
        x = side * (half - 0.2)
        m.stroke([(x, -0.12), (x, -0.75)], 0.12, 0.04)
        m.rod((x, -0.7, 0.04), (x - side * 0.45, -0.12, depth - 0.1), 0.06)


def sandbags(m: Model) -> None:
    shelf(m, 1.35, 0.55)
    for index, (x, y) in enumerate([(-0.75, 0.17), (0, 0.17), (0.75, 0.17), (-0.38, 0.48), (0.38, 0.48)]):
        m.paint(BAG if index % 2 else "4e4538").lathe(
            [(0, -0.4), (0.15, -0.34), (0.2, 0), (0.15, 0.34), (0, 0.4)], (x, y, 0.25), 5, "x"
        )


def cables(m: Model) -> None:
    """They sag over 8 m, from a junction box."""
    for color, sag, z in (("15171b", 0.7, 0.05), ("5a3a1c", 1.05, 0.06), ("15171b", 0.45, 0.07)):
        m.paint(color).stroke([(i - 4, -sag * math.sin(math.pi * i / 8) ** 0.8) for i in range(8)] + [(4, 0)], 0.06, z)
    m.paint("3d434d").box(-4.3, -0.35, -3.8, 0.3, 0.18)
    m.box(3.9, -0.12, 4.1, 0.12, 0.12)


def flight_case(m: Model) -> None:
    shelf(m, 1.2, 0.8)
    m.paint(IRON).box(-0.9, 0.12, 0.9, 1.1, 0.7)
    m.box(-0.7, 1.1, 0.3, 1.65, 0.55)
    m.paint(TUBE).stroke([(-0.87, 0.15), (0.87, 0.15), (0.87, 1.07), (-0.87, 1.07), (-0.87, 0.15)], 0.07, 0.71)
    m.stroke([(-0.87, 0.8), (0.87, 0.8)], 0.04, 0.71)
    m.stroke([(-0.67, 1.14), (0.27, 1.14), (0.27, 1.62), (-0.67, 1.62), (-0.67, 1.14)], 0.06, 0.56)
    for x in (-0.7, 0.7):
        m.flat(arc(x, 0.08, 0.08, steps=6), 0.66)


def counterweight(m: Model) -> None:
    """A sandbag on a rope. Its origin is the bag."""
    m.paint("6b5d46").stroke([(0, 0.4), (0, 7)], 0.05, 0.25)
    m.paint(BAG).lathe([(0, -0.45), (0.24, -0.38), (0.28, 0), (0.08, 0.35), (0.13, 0.48)], (0, 0, 0.28), 6)


PROPS = (gantry, sandbags, cables, flight_case, counterweight)
