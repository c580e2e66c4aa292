"""A street at night: blue brick, lit windows, neon and a skyline."""

from pathlib import Path

from canvas import Canvas, shade
from model import Model, arc

BLACK, STONE, LIT, UNLIT = "161a28", "6a7090", "f0b458", "1c2745"


def towers(color: str, seed: int, low: float, high: float, lit: float) -> Canvas:
    c = Canvas((64, 32), (1024, 512))
    c.random.seed(seed)
    c.patch(0, -1, 64, low, color)
    x = 0.0
    while x < 62:
        width, height = c.random.randint(4, 8) * 0.7, c.random.uniform(low, high)
        tone = shade(color, c.random.uniform(0.88, 1.12))
        c.patch(x, -1, x + width, height, tone)
        if c.random.random() < 0.45:
            c.patch(x + width / 4, height, x + width * 0.75, height + 1.6, tone)
            c.shape([(x + width * 0.42, height), (x + width * 0.58, height), (x + width / 2, height + 5)], tone)
        for column in range(int(width / 0.7) - 1):
            for row in range(2, int(height) - 1):
                if c.random.random() < lit:
                    c.patch(
                        x + 0.5 + column * 0.7,
                        row,
                        x + 0.85 + column * 0.7,
                        row + 0.5,
                        shade("d9a558", c.random.uniform(0.55, 1)),
                    )
        x += width + c.random.uniform(0, 0.8)
    return c


def paint(folder: Path) -> None:
    brick = Canvas((3, 3), (256, 256), "30324a")
    brick.courses(0.6, 0.25, 0.03, "555072", 0.1, 0.5)
    brick.mottle(0.08, (3, 3))
    brick.save(folder / "brick", True)

    stone = Canvas((4, 4), (256, 256), "272d44")
    stone.courses(2, 1, 0.05, "4c5676", 0.07, 0.5)
    stone.mottle(0.06, (10, 4))
    stone.save(folder / "stone", True)

    cobbles = Canvas((2, 2), (256, 256), "242a3c")
    cobbles.courses(0.5, 1 / 3, 0.05, "596480", 0.14, 0.5)
    cobbles.save(folder / "cobbles", True)

    sky = Canvas((128, 64), (1024, 512))
    for _ in range(130):
        sky.disc(sky.random.uniform(0, 128), sky.random.uniform(14, 62), sky.random.uniform(0.07, 0.15), "c8d4ff")
    for radius, color in ((7, "8fa4e818"), (5.6, "8fa4e838"), (4.4, "e4e2c8")):
        sky.disc(44, 33, radius, color)
    for x, y, radius in ((42.6, 34.2, 1), (45.6, 31.6, 0.7), (45.4, 35.2, 0.45)):
        sky.disc(x, y, radius, "c6c5b2")
    sky.save(folder / "moon")
    far = towers("2b3568", 4, 10, 23, 0.1)
    far.haze("54488a", 0, 20)
    far.save(folder / "far-towers")
    towers("141936", 7, 7, 17, 0.2).save(folder / "near-towers")


def sash(m: Model, x: float, lit: bool) -> None:
    m.paint(STONE).box(x - 0.62, -0.95, x + 0.62, -0.8, 0.18)
    m.patch(x - 0.58, 0.8, x + 0.58, 0.98, 0.03)
    m.paint(*((LIT, 0.62) if lit else (UNLIT, 0))).patch(x - 0.45, -0.8, x + 0.45, 0.8, 0.02)
    m.paint(BLACK).patch(x - 0.03, -0.8, x + 0.03, 0.8, 0.035)
    m.patch(x - 0.45, 0.1, x + 0.45, 0.17, 0.04)


def windows(m: Model) -> None:
    """Three in a row, 6 m wide, about their middle."""
    for x in (-2, 0, 2):
        sash(m, x, x != 0)
    m.paint(BLACK).flat(
        [(2.1, -0.8), (2.4, -0.8), (2.38, -0.42), (2.42, -0.2), (2.3, -0.3), (2.2, -0.3), (2.1, -0.2), (2.14, -0.45)],
        0.045,
    )  # a cat


def dark_windows(m: Model) -> None:
    for x in (-2, 0, 2):
        sash(m, x, x == 0)


def cornice(m: Model) -> None:
    """8 m of roof's edge."""
    m.paint(STONE).box(-4, -0.12, 4, 0.1, 0.4)
    for index in range(8):
        m.paint("434968").box(index - 3.6, -0.42, index - 3.4, -0.12, 0.25)


def lamp_post(m: Model) -> None:
    """Its lamp is 4.2 m up."""
    m.paint(BLACK).lathe([(0.2, 0), (0.16, 0.7), (0.06, 0.9), (0.05, 3.8), (0.16, 3.9)], (0, 0, 0.7), 5)
    m.lathe([(0.4, 4.5), (0, 4.85)], (0, 0, 0.7), 4)
    m.paint("ffe0a0", 1).lathe([(0.16, 3.9), (0.32, 4.5)], (0, 0, 0.7), 4)


def shop(m: Model) -> None:
    """A café front, 5 m wide, under a striped awning."""
    m.paint("3a2230").box(-2.5, 0, 2.5, 3.9, 0.12)
    m.paint("d98f46", 0.6).patch(-2.2, 0.9, 2.2, 2.6, 0.13)
    for x in (-0.75, 0.75):
        m.paint(BLACK).patch(x - 0.05, 0.9, x + 0.05, 2.6, 0.14)
    for x in (-1.5, 0, 1.5):
        m.stroke([(x - 0.35, 1.35), (x + 0.35, 1.35), (x, 1.33), (x, 0.9)], 0.06, 0.14)
    for index in range(10):
        left, right = index / 2 - 2.5, index / 2 - 2
        m.paint("a83848" if index % 2 else "a89c94").face(
            [(left, 2.55, 0.85), (right, 2.55, 0.85), (right, 3.1, 0.12), (left, 3.1, 0.12)]
        )
        m.patch(left, 2.35, right, 2.55, 0.85)
    m.paint("ffd98a", 1).write_words("CAFE", 0, 3.25, 0.5, 0.14)


def hotel_sign(m: Model) -> None:
    """5 m high, about its middle."""
    m.paint(BLACK).box(-0.6, -2.6, 0.6, 2.6, 0.5, 0.2)
    m.paint("ff5a48", 1).write_words("HOTEL", 0, 1.6, 0.72, 0.51, downward=True)
    m.paint("ffd98a", 0.9).stroke([(-0.52, -2.5), (0.52, -2.5), (0.52, 2.5), (-0.52, 2.5), (-0.52, -2.5)], 0.04, 0.51)


def cinema(m: Model) -> None:
    """A marquee 6 m wide, about its middle."""
    m.paint("5c1c2c").slab([(-3, -0.7), (3, -0.7), (3, 0.7), (1.2, 0.7), (0, 1.6), (-1.2, 0.7), (-3, 0.7)], 0, 0.7)
    m.paint("ffd98a", 1).write_words("ROYAL", 0, -0.36, 0.72, 0.71)
    for index in range(15):
        for y in (-0.56, 0.56):
            m.patch(index * 0.4 - 2.85, y - 0.04, index * 0.4 - 2.77, y + 0.04, 0.71)
    m.paint("ff5a48", 1).flat([arc(0, 1.05, 0.13 if i % 2 else 0.32, 0.25, 1.25, 10)[i] for i in range(10)], 0.71)


def fire_escape(m: Model) -> None:
    """One storey, 3 m high. It is too slight to be taken for a ledge."""
    m.paint(BLACK).stroke([(-1.8, 0.9), (-1.8, 0), (1.8, 0), (1.8, 0.9), (-1.8, 0.9)], 0.06, 0.5)
    for index in range(1, 9):
        m.patch(index * 0.4 - 1.82, 0, index * 0.4 - 1.78, 0.9, 0.5)
    for offset in (0, 0.7):
        m.stroke([(-1.3, offset), (1.3, 3 + offset)], 0.07, 0.3)


def taxi(m: Model) -> None:
    """4.4 m long, and squeezed flat, as a set's car would be."""
    body = [(-2.2, 0.35), (2.2, 0.35), (2.2, 0.85), (1.1, 1.05), (0.65, 1.65), (-1, 1.65), (-1.45, 1.05), (-2.15, 0.95)]
    m.paint("b8902c").slab(body, 0, 0.75)
    m.paint(UNLIT).flat([(-0.1, 1.08), (0.9, 1.08), (0.55, 1.55), (-0.1, 1.55)], 0.76)
    m.flat([(-1.25, 1.08), (-0.22, 1.08), (-0.22, 1.55), (-0.92, 1.55)], 0.76)
    for index in range(9):
        m.paint(BLACK).patch(
            index * 0.3 - 1.3, 0.72 + 0.1 * (index % 2), index * 0.3 - 1, 0.82 + 0.1 * (index % 2), 0.76
        )
    for x in (-1.4, 1.4):
        m.paint(BLACK).slab(arc(x, 0.38, 0.38, steps=10), 0.5, 0.8)
        m.paint(STONE).flat(arc(x, 0.38, 0.17, steps=8), 0.81)
    m.paint("ffe0a0", 1).box(-0.4, 1.65, 0.1, 1.82, 0.6, 0.3)
    m.patch(2.02, 0.6, 2.2, 0.8, 0.76)


def bins(m: Model) -> None:
    for x, height in ((-0.4, 0.95), (0.35, 0.8)):
        m.paint("59647a").lathe([(0.28, 0), (0.33, height), (0.37, height), (0, height + 0.14)], (x, 0, 0.4), 7)
    m.paint(BLACK).ball((0.95, 0.26, 0.4), 0.32, 6)


def hydrant(m: Model) -> None:
    m.paint("a83838").lathe([(0.22, 0), (0.15, 0.1), (0.15, 0.62), (0.21, 0.66), (0, 0.9)], (0, 0, 0.6), 6)
    m.rod((-0.28, 0.48, 0.6), (0.28, 0.48, 0.6), 0.08, 5)


def clock(m: Model) -> None:
    """3.6 m across, about its middle."""
    m.paint(STONE).ring(0, 0, 1.5, 1.8, 0.25, 20, 0.25)
    m.paint("c99a50", 0.55).flat(arc(0, 0, 1.55, steps=20), 0.1)
    for inner, outer in zip(arc(0, 0, 1.15), arc(0, 0, 1.38)):
        m.paint(BLACK).stroke([inner, outer], 0.1, 0.11)
    m.stroke([(-0.15, 0.8), (0, 0), (-0.55, 1.05)], 0.11, 0.14)


def water_tank(m: Model) -> None:
    """For a roof. It is 4 m high."""
    m.paint(BLACK).stroke([(-0.9, 0), (-0.8, 1.5), (0.9, 0), (0.8, 1.5), (-0.9, 0)], 0.09, 0.3)
    m.paint("4a3c48").lathe([(0, 1.5), (1, 1.5), (1, 3.3), (1.15, 3.3), (0, 4.1)], (0, 0, -0.3), 8)


PROPS = (
    windows,
    dark_windows,
    cornice,
    lamp_post,
    shop,
    hotel_sign,
    cinema,
    fire_escape,
    taxi,
    bins,
    hydrant,
    clock,
    water_tank,
)
