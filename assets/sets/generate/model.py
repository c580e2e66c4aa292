"""Builds low-polygon props, and writes them as Blender would: X to the right, Y up and Z toward the camera, in metres.

A prop has its back at Z 0, to stand against a wall, and is under a metre deep, so that it stays clear of the lane.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

Point = tuple[float, float, float]
Outline = Sequence[tuple[float, float]]

# Strokes on a grid 2 wide and 4 high. Each pair of digits is a point.
LETTERS = {
    "A": "0003142320 0222", "B": "000414231202 12211000", "C": "2414030110 1020", "D": "00041423211000",
    "E": "24040020 0212", "F": "240400 0212", "G": "241403011020 202212", "H": "0004 2024 0222", "I": "1014",
    "K": "0004 240220", "L": "040020", "M": "0004122420", "N": "00042024", "O": "10010314232110", "P": "000414231202",
    "Q": "10010314232110 1120", "R": "000414231202 1220", "S": "24140321 211000", "T": "0424 1410", "U": "0401102124",
    "V": "041024", "Y": "041224 1210", "5": "2404021221 211000", " ": "",
}  # fmt: skip


def rectangle(left: float, bottom: float, right: float, top: float) -> Outline:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 1, steps: int = 12) -> Outline:
    """Anticlockwise, in turns from the right. A whole circle does not repeat its first point."""
    count = steps if end - start == 1 else steps + 1
    angles = (math.tau * (start + (end - start) * i / steps) for i in range(count))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def pairs(outline: Outline) -> Iterable[tuple[tuple[float, float], tuple[float, float]]]:
    return zip(outline, [*outline[1:], outline[0]])


class Model:
    def __init__(self) -> None:
        self.faces: dict[str, list[list[Point]]] = {}
        self.material = ""
        self.hull: list[Point] = []  # for collision; it is not drawn

    def paint(self, color: str, glow: float = 0) -> "Model":
        """For the faces that follow. The colour is rrggbb."""
        self.material = f"{color}-{glow:g}" if glow else color
        return self

    def face(self, points: Sequence[Point]) -> None:
        """One that lies against the wall or the floor is never seen, and is left out."""
        if any(z for _, _, z in points) and any(y for _, y, _ in points):
            self.faces.setdefault(self.material, []).append(list(points))

    def flat(self, outline: Outline, z: float) -> None:
        self.face([(x, y, z) for x, y in outline])

    def patch(self, left: float, bottom: float, right: float, top: float, z: float) -> None:
        self.flat(rectangle(left, bottom, right, top), z)

    def slab(self, outline: Outline, back: float, front: float) -> None:
        """An anticlockwise outline, as seen from the camera, with sides. It has no back."""
        self.flat(outline, front)
        for (x, y), (u, v) in pairs(outline):
            self.face([(x, y, front), (x, y, back), (u, v, back), (u, v, front)])

    def box(self, left: float, bottom: float, right: float, top: float, front: float, back: float = 0) -> None:
        self.slab(rectangle(left, bottom, right, top), back, front)

    def ring(self, x: float, y: float, inner: float, outer: float, z: float, steps: int = 16, depth: float = 0) -> None:
        for (a, b), (c, d) in zip(pairs(arc(x, y, inner, steps=steps)), pairs(arc(x, y, outer, steps=steps))):
            self.flat([a, c, d, b], z)
            for p, q in ((c, d), (b, a)) if depth else ():
                self.face([(*p, z), (*p, z - depth), (*q, z - depth), (*q, z)])

    def stroke(self, points: Outline, width: float, z: float) -> None:
        """A flat line."""
        for (x, y), (u, v) in zip(points, points[1:]):
            scale = width / 2 / math.hypot(u - x, v - y)
            a, b = (u - x) * scale, (v - y) * scale
            self.flat(
                [(x - a + b, y - b - a), (u + a + b, v + b - a), (u + a - b, v + b + a), (x - a - b, y - b + a)], z
            )

    def rod(self, start: Point, end: Point, radius: float, sides: int = 3) -> None:
        """Open at both ends."""
        along = [(b - a) / math.dist(start, end) for a, b in zip(start, end)]
        across = [0, 0, 1] if abs(along[2]) < 0.9 else [1, 0, 0]
        side = [along[(i + 1) % 3] * across[(i + 2) % 3] - along[(i + 2) % 3] * across[(i + 1) % 3] for i in range(3)]

        def at(point: Point, offset: tuple[float, float]) -> Point:
            x, y, z = (p + offset[0] * a + offset[1] * b for p, a, b in zip(point, across, side))
            return x, y, z

        for p, q in pairs(arc(0, 0, radius, steps=sides)):
            self.face([at(start, p), at(start, q), at(end, q), at(end, p)])

    def lathe(self, profile: Outline, at: Point, sides: int = 10, axis: str = "y") -> None:
        """Spins (radius, distance along the axis) points, in rising order."""

        def point(radius: float, along: float, turn: tuple[float, float]) -> Point:
            a, b = radius * turn[0], radius * turn[1]
            x, y, z = {"x": (along, a, b), "y": (b, along, a), "z": (a, b, along)}[axis]
            return x + at[0], y + at[1], z + at[2]

        for (r, h), (s, k) in zip(profile, profile[1:]):
            for p, q in pairs(arc(0, 0, 1, 0.5 / sides, 1 + 0.5 / sides, sides)[:sides]):
                corners = [point(r, h, p), point(r, h, q), point(s, k, q), point(s, k, p)]
                self.face(corners[1:] if r == 0 else corners[:3] if s == 0 else corners)

    def ball(self, at: Point, radius: float, sides: int = 8) -> None:
        rings = [(round(x, 6), y) for x, y in arc(0, 0, radius, -0.25, 0.25, sides // 2)]
        self.lathe(rings, at, sides)

    def write_words(self, words: str, x: float, y: float, height: float, z: float, downward: bool = False) -> None:
        """Centred on X, with its first letter's foot at Y."""
        unit = height / 4
        for index, letter in enumerate(words):
            left = x - unit if downward else x + unit * (3.2 * index - 1.6 * len(words) + 0.6)
            bottom = y - 5.4 * unit * index if downward else y
            for digits in LETTERS[letter].split():
                points = [(left + unit * int(a), bottom + unit * int(b)) for a, b in zip(digits[::2], digits[1::2])]
                self.stroke(points, 0.5 * unit, z)

    def as_obj(self) -> str:
        numbers: dict[str, int] = {}
        lines = []
        for material, faces in self.faces.items():
            lines.append(f"usemtl {material}")
            for face in faces:
                vertices = ("v " + " ".join(f"{round(n, 3) + 0:g}" for n in point) for point in face)
                lines.append("f " + " ".join(str(numbers.setdefault(vertex, len(numbers) + 1)) for vertex in vertices))
        if self.hull:
            corners = [numbers.setdefault("v {:g} {:g} {:g}".format(*point), len(numbers) + 1) for point in self.hull]
            lines += ["o UCX_hull", "f " + " ".join(map(str, corners))]
        return "\n".join(["mtllib kit.mtl", *numbers, *lines]) + "\n"


def write_kit(folder: Path, props: Iterable[Callable[[Model], None]]) -> None:
    """Each prop is named for the function that builds it. They share one file of materials."""
    materials: set[str] = set()
    for build in props:
        model = Model()
        build(model)
        (folder / f"{build.__name__}.obj").write_text(model.as_obj())
        materials |= set(model.faces)
    lines = []
    for name in sorted(materials):
        color, _, glow = name.partition("-")
        lines += [f"newmtl {name}", "Kd " + " ".join(f"{(part / 255) ** 2:.4f}" for part in bytes.fromhex(color))]
        lines += [f"Ke {float(glow) ** 2:.3f}"] if glow else []
    (folder / "kit.mtl").write_text("\n".join(lines) + "\n")
