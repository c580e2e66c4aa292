"""The bare stage behind the other sets: padded walls, red velvet, ropes and lamps."""

import math
from pathlib import Path

from canvas import Canvas, mix
from model import Model, arc

BLACK, TUBE, TIMBER, PLY, RED = "191a20", "727884", "a88a62", "6f5c46", "9a2030"


def rigging(color: str, seed: int) -> Canvas:
    c = Canvas((32, 16), (768, 384))
    c.random.seed(seed)
    for y in (4, 12):
        c.line([(0, y), (32, y)], 0.2, color)
        c.line([(0, y + 1), (32, y + 1)], 0.14, color)
        c.line([(x, y + x % 2) for x in range(33)], 0.1, color)
        for index in range(5):
            x = index * 6.4 + c.random.uniform(0, 3)
            c.disc(x, y - 0.6, 0.5, color)
            c.disc(x, y - 0.65, 0.3, "ffd9a0" if index % 2 else "806a58")
    for _ in range(9):
        x = c.random.uniform(0, 32)
        c.line([(x, -1), (x, 17)], 0.06, color)
    c.line([(16, -1), (16, 17)], 0.5, color)
    return c


def paint(folder: Path) -> None:
    quilt = Canvas((2, 2), (192, 192), "2b2a30")
    for x, y in [(u + 0.5 * (v % 2), v / 2) for u in range(2) for v in range(4)]:
        for step in range(6):
            r = 0.49 - step * 0.065
            lift = step * 0.012
            quilt.shape(
                [(x - r, y + lift), (x, y - r + lift), (x + r, y + lift), (x, y + r + lift)],
                mix("3f3d44", "4e4b52", step / 5),
                0.9 * math.sin(step * 0.3),
            )
    quilt.save(folder / "quilt", True)

    velvet = Canvas((4, 4), (256, 256), "000000")
    for index in range(256):
        fold = 0.5 + 0.38 * math.sin(index * math.tau * 6 / 256) + 0.12 * math.sin(index * math.tau * 11 / 256)
        velvet.patch(index / 64, 0, (index + 1) / 64, 4, mix("400c18", "a02434", fold), fold)
    velvet.save(folder / "velvet", True)

    boards = Canvas((4, 4), (256, 256), "2a1e16")
    boards.courses(2, 1 / 3, 0.025, "7d5c3c", 0.12, 1 / 3)
    boards.mottle(0.06, (4, 70))
    boards.save(folder / "boards", True)

    blocks = Canvas((4, 4), (256, 256), "24232a")
    blocks.courses(1, 0.5, 0.035, "4a4852", 0.06, 0.5)
    blocks.save(folder / "blocks", True)

    rigging("3a3040", 1).save(folder / "far-rigging")
    rigging("141218", 2).save(folder / "near-rigging")


def tripod(m: Model, height: float) -> None:
    m.paint(TUBE).rod((0, 0.6, 0.5), (0, height, 0.5), 0.045)
    for x, z in ((-0.6, 0.75), (0.6, 0.75), (0, 0.05)):
        m.rod((0, 0.9, 0.5), (x, 0, z), 0.035)


def studio_lamp(m: Model) -> None:
    """On a stand, 3.2 m up, shining to the right."""
    tripod(m, 2.9)
    m.paint(BLACK).lathe([(0, -0.45), (0.3, -0.4), (0.42, 0.35)], (0, 3.2, 0.5), 7, "x")
    for side in (-1, 1):
        m.face(
            [
                (x, 3.2 + side * y, 0.5 + z)
                for x, y, z in ((0.35, 0.4, -0.3), (0.35, 0.4, 0.3), (0.85, 0.68, 0.4), (0.85, 0.68, -0.4))
            ]
        )
    m.paint("ffe9c0", 1).lathe([(0.39, 0.35), (0.28, 0.48), (0, 0.53)], (0, 3.2, 0.5), 7, "x")


def ghost_light(m: Model) -> None:
    """The one bare bulb that is left on in an empty theatre."""
    tripod(m, 2)
    m.paint("fff0d0", 1).ball((0, 2.15, 0.5), 0.16, 6)


def chair(m: Model) -> None:
    """The director's, with a megaphone."""
    m.paint(TIMBER).stroke([(-0.4, 0), (0.4, 0.75), (0.4, 1.6)], 0.06, 0.6)
    m.stroke([(0.4, 0), (-0.4, 0.75), (-0.4, 1.6)], 0.06, 0.62)
    m.paint(RED).box(-0.43, 0.72, 0.43, 0.8, 0.7, 0.15)
    m.patch(-0.43, 1.2, 0.43, 1.55, 0.63)
    m.paint("b9a98a").lathe([(0.24, 0), (0.05, 0.62)], (0.85, 0, 0.55), 7)


def flat(m: Model) -> None:
    """The back of a wall from another set, 3.6 m wide and 5 high, with its brace."""
    m.paint(PLY).box(-1.8, 0, 1.8, 5, 0.1)
    m.paint(TIMBER).stroke([(-1.72, 0.08), (1.72, 0.08), (1.72, 4.92), (-1.72, 4.92), (-1.72, 0.08)], 0.16, 0.14)
    m.stroke([(-1.7, 3.3), (1.7, 3.3), (-1.7, 1.7), (1.7, 1.7)], 0.13, 0.13)
    m.rod((0.9, 3.3, 0.14), (1.1, 0, 0.85), 0.07, 4)
    m.paint(BLACK).write_words("LAB 5", 0, 3.85, 0.5, 0.11)
    m.paint("5c5140").ball((1.1, 0.14, 0.7), 0.27, 6)


def ladder(m: Model) -> None:
    """Folded open, 3 m high."""
    m.paint(TIMBER).stroke([(-0.7, 0), (-0.15, 3), (0.15, 3), (0.7, 0)], 0.09, 0.5)
    for step in range(1, 6):
        m.stroke([(-0.7 + 0.092 * step, step / 2), (0.7 - 0.092 * step, step / 2)], 0.06, 0.49)
    m.paint("4f8fd0").lathe([(0.16, 0), (0.18, 0.32), (0, 0.32)], (1.05, 0, 0.55), 6)


def paper_moon(m: Model) -> None:
    """A crescent 4 m high on two ropes, about its middle."""
    m.paint("d9b45a", 0.45).slab([*arc(0, 0, 2, 0.19, 0.81, 12), *arc(1, 0, 1.7, 0.27, 0.73, 10)[::-1]], 0.2, 0.35)
    m.paint(PLY).stroke(arc(-1.35, 0.45, 0.2, 0.55, 0.95, 3), 0.06, 0.36)
    for x in (-0.8, 0.5):
        m.stroke([(x, 1.8), (x, 12)], 0.035, 0.18)
    for x, y in ((2, 1), (3, -0.4)):
        m.paint(PLY).stroke([(x, y), (x, 12)], 0.025, 0.18)
        m.paint("d9b45a", 0.45).flat([arc(x, y, 0.18 if i % 2 else 0.45, 0.25, 1.25, 10)[i] for i in range(10)], 0.3)


def wind_machine(m: Model) -> None:
    """4.2 m high."""
    m.paint(BLACK).stroke([(-1.3, 0.05), (0, 2.3), (1.3, 0.05), (-1.3, 0.05)], 0.14, 0.2)
    m.paint(TUBE).ring(0, 2.4, 1.65, 1.8, 0.6, 18, 0.5)
    for outer, far in zip(arc(0, 2.4, 1.55, steps=5), arc(0, 2.4, 1.55, 0.09, 1.09, 5)):
        m.paint(TIMBER).face([(0, 2.4, 0.4), (*outer, 0.3), (*far, 0.5)])
    m.paint(RED).ball((0, 2.4, 0.45), 0.28)


def ropes(m: Model) -> None:
    """A pin rail 3 m wide, with lines that run 10 m up."""
    m.paint(PLY).box(-1.5, 1.1, 1.5, 1.3, 0.25)
    for index in range(6):
        x = index / 2 - 1.25
        m.paint("9a8662").stroke([(x, 0.75), (x, 10)], 0.045, 0.27)
        m.paint(BLACK).box(x - 0.13, 2.2 + index * 7 % 5, x + 0.13, 3 + index * 7 % 5, 0.36, 0.1)


def on_air(m: Model) -> None:
    m.paint(BLACK).box(-1.1, -0.4, 1.1, 0.4, 0.25)
    m.paint("ff5a48", 1).write_words("QUIET", 0, -0.22, 0.44, 0.26)


def valance(m: Model) -> None:
    """8 m of swagged curtain, which hangs from its origin."""
    for x in (-3, -1, 1, 3):
        for color, drop, z in (("6f1424", 1, 0.3), (RED, 0.68, 0.34), ("6f1424", 0.34, 0.38)):
            m.paint(color).flat([(x + u, v * drop) for u, v in arc(0, 0, 1, 0.5, 1, 6)], z)
        m.paint("c79a48").stroke(arc(x, 0, 1.02, 0.5, 1, 6), 0.07, 0.28)


def monster(m: Model) -> None:
    """The head of a rubber dragon, on a pole. It is 5 m high."""
    tripod(m, 3)
    m.paint("4c7a50").slab(
        [(-1.5, 2.6), (0.2, 3.4), (2.2, 3.7), (2.3, 4.2), (0.6, 4.5), (-0.2, 5), (-1.5, 4.5)], 0.1, 0.7
    )
    m.slab([(-1, 2.7), (1.9, 2.5), (2, 2.8), (0, 3.35)], 0.15, 0.62)
    for index in range(4):
        x = 0.6 + index * 0.4
        m.paint("cdbf9f").flat(
            [(x, 3.5 + index * 0.06), (x + 0.13, 3.15 + index * 0.06), (x + 0.26, 3.54 + index * 0.06)], 0.69
        )
        m.paint(RED).flat([(-1.5, 2.7 + index * 0.45), (-1.5, 3.15 + index * 0.45), (-2.1, 3.1 + index * 0.5)], 0.4)
    m.paint("ffd040", 0.8).flat(arc(0.1, 4.3, 0.18, steps=6), 0.71)


def poster(m: Model) -> None:
    """For a shooting gallery, 2.2 m by 3. It says that the target is round the back."""
    m.paint(TIMBER).box(-1.1, -1.5, 1.1, 1.5, 0.05)
    m.paint("1f3a44").patch(-1, -1.4, 1, 1.4, 0.06)
    m.paint("e0a040", 0.4).ring(0, 0.5, 0.52, 0.7, 0.07)
    m.ring(0, 0.5, 0.2, 0.36, 0.07)
    m.write_words("AT REAR", 0, -0.9, 0.26, 0.07)


def footlights(m: Model) -> None:
    """A row 18 m long. Its hull is an unseen wall 12 m high, which keeps bodies on a stage that has no fourth wall."""
    m.paint(BLACK).box(-9, -0.25, 9, 0.02, 0.3)
    for i in range(13):
        m.paint("b98a3e").slab(arc(1.4 * i - 8.4, 0, 0.2, 0, 0.5, 5), 0.2, 0.26)
        m.paint("fff0d0", 1).ball((1.4 * i - 8.4, 0.07, 0.1), 0.09, 4)
    m.hull = [(x, y, z) for x in (-9, 9) for y in (-1, 11) for z in (0, 0.3)]


PROPS = (
    studio_lamp,
    ghost_light,
    chair,
    flat,
    ladder,
    paper_moon,
    wind_machine,
    ropes,
    on_air,
    valance,
    monster,
    footlights,
    poster,
)
