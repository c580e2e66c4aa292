#!/usr/bin/env python3
"""Writes the meshes in this folder, as Blender would export them: right-handed, with Y up."""

import math
from pathlib import Path

Point = tuple[float, float, float]
Outline = list[tuple[float, float]]


class Mesh:
    def __init__(self) -> None:
        self.lines = ["# Written by generate.py"]
        self.count = 0

    def begin(self, name: str, material: str = "") -> None:
        self.lines += [f"o {name}"] + ([f"usemtl {material}"] if material else [])

    def face(self, points: list[Point]) -> None:
        self.lines += ["v " + " ".join(f"{round(n, 4) + 0:g}" for n in point) for point in points]
        self.lines.append("f " + " ".join(str(self.count + i + 1) for i in range(len(points))))
        self.count += len(points)

    def prism(self, outline: Outline, half_depth: float) -> None:
        """An anticlockwise outline, as seen from the camera, drawn out toward it and away."""
        self.box(outline, -half_depth, half_depth)

    def box(self, outline: Outline, back: float, front: float) -> None:
        self.face([(x, y, front) for x, y in outline])
        self.face([(x, y, back) for x, y in reversed(outline)])
        for (x, y), (u, v) in zip(outline, outline[1:] + outline[:1]):
            self.face([(x, y, front), (x, y, back), (u, v, back), (u, v, front)])

    def lathe(self, profile: Outline, sides: int = 12, lying: bool = False, at: Point = (0, 0, 0)) -> None:
        """Spins (radius, height) points, from the bottom up, about Y; or, if lying, about X."""

        def point(radius: float, height: float, side: int) -> Point:
            a, b = radius * math.cos(math.tau * side / sides), radius * math.sin(math.tau * side / sides)
            x, y, z = (height, -a, -b) if lying else (a, height, -b)
            return (x + at[0], y + at[1], z + at[2])

        for (r, h), (s, k) in zip(profile, profile[1:]):
            for i in range(sides):
                corners = [point(r, h, i), point(r, h, i + 1), point(s, k, i + 1), point(s, k, i)]
                self.face(corners[1:] if r == 0 else corners[:3] if s == 0 else corners)


def rectangle(left: float, bottom: float, right: float, top: float) -> Outline:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def stairs() -> Mesh:
    """Six steps up to the right. The hull is a smooth ramp, and the handrail is a material of its own."""
    mesh = Mesh()
    mesh.begin("Stairs", "steps")
    treads = [corner for i in range(6, 0, -1) for corner in ((i * 0.5, i * 0.25), (i * 0.5 - 0.5, i * 0.25))]
    mesh.prism([(0, 0), (3, 0), *treads], 0.8)
    mesh.lines.append("usemtl rail")
    first = len(mesh.lines)
    for outline in (
        rectangle(0.22, 0.25, 0.28, 1.15),
        rectangle(2.72, 1.5, 2.78, 2.4),
        [(0.1, 1.05), (2.9, 2.45), (2.9, 2.52), (0.1, 1.12)],
    ):
        mesh.prism(outline, 0.03)
    for i in range(first, len(mesh.lines)):  # to the far side of the steps
        if mesh.lines[i].startswith("v "):
            start, depth = mesh.lines[i].rsplit(" ", 1)
            mesh.lines[i] = f"{start} {float(depth) - 0.75:g}"
    mesh.begin("UCX_Stairs_00")
    mesh.prism([(-0.25, 0), (3, 0), (3, 1.5), (2.6, 1.5)], 0.8)
    return mesh


def hump() -> Mesh:
    """A rounded hill with no hull, to be walked on triangle by triangle."""
    mesh = Mesh()
    mesh.begin("Hump", "shell")
    mesh.prism([(2 - i / 4, 0.45 * (1 - math.cos(math.pi * i / 8))) for i in range(17)], 1)
    return mesh


# The rest are scenery. Each has its back at Z 0, to stand against a wall, and is under 0.65 m deep.


def pipes() -> Mesh:
    """Two pipes, 6 m long, on brackets."""
    mesh = Mesh()
    mesh.begin("Pipes", "body")
    for radius, height in ((0.17, 0.17), (0.1, -0.2)):
        mesh.lathe([(0, -3), (radius, -3), (radius, 3), (0, 3)], 8, True, (0, height, 0.2))
    mesh.lines.append("usemtl trim")
    for x in (-2.2, 2.2):
        mesh.box(rectangle(x - 0.08, -0.36, x + 0.08, 0.4), 0, 0.41)
    return mesh


def tank() -> Mesh:
    """A pressure vessel, 2.4 m high."""
    mesh = Mesh()
    mesh.begin("Tank", "body")
    mesh.lathe([(0.6, 0.15), (0.6, 1.9), (0.48, 2.15), (0.2, 2.3), (0.12, 2.3), (0.12, 2.4), (0, 2.4)], 14)
    mesh.lines.append("usemtl trim")
    for low, high in ((0, 0.2), (0.9, 1), (1.7, 1.8)):
        mesh.lathe([(0, low), (0.64, low), (0.64, high), (0, high)], 14)
    return mesh


def desk() -> Mesh:
    """A control desk with two screens."""
    mesh = Mesh()
    mesh.begin("Desk", "body")
    mesh.box(rectangle(-0.85, 0, 0.85, 0.8), 0, 0.45)
    mesh.box(rectangle(-0.95, 0.8, 0.95, 0.88), 0, 0.6)
    mesh.box(rectangle(-0.9, 1.05, 0.9, 1.75), 0, 0.14)
    mesh.lines.append("usemtl trim")
    for left in (-0.84, 0.03):
        mesh.box(rectangle(left, 1.11, left + 0.81, 1.69), 0.14, 0.15)
        for i in range(4):
            mesh.box(rectangle(left + 0.08 + 0.18 * i, 0.62, left + 0.18 + 0.18 * i, 0.68), 0.45, 0.47)
    return mesh


def fern() -> Mesh:
    """A trough of long leaves."""
    mesh = Mesh()
    mesh.begin("Fern", "body")
    mesh.box([(-0.7, 0), (0.7, 0), (0.8, 0.45), (-0.8, 0.45)], 0, 0.5)
    mesh.lines.append("usemtl trim")
    for i in range(15):
        x, lean, height, z = (
            -0.56 + 0.08 * i,
            0.07 * (i - 7) + 0.2 * math.sin(5 * i),
            1.35 + 0.4 * math.sin(2.4 * i),
            0.25 + 0.15 * math.cos(4 * i),
        )
        waist = (x + 0.4 * lean, 0.2 + 0.6 * height)
        mesh.face(
            [
                (x, 0.4, z),
                (waist[0] + 0.12, waist[1], z + 0.09 * math.sin(3 * i)),
                (x + lean, height, z + 0.15),
                (waist[0] - 0.12, waist[1], z),
            ]
        )
    return mesh


def vent() -> Mesh:
    """A fan in a square housing, 1.8 m a side, centred on its origin."""
    mesh = Mesh()
    mesh.begin("Vent", "body")
    mesh.box(rectangle(-0.9, -0.9, 0.9, 0.9), 0, 0.06)
    mesh.lines.append("usemtl trim")

    def polar(radius: float, turns: float) -> tuple[float, float]:
        return (radius * math.cos(math.tau * turns), radius * math.sin(math.tau * turns))

    for i in range(16):
        mesh.box(
            [polar(0.76, i / 16), polar(0.85, i / 16), polar(0.85, (i + 1) / 16), polar(0.76, (i + 1) / 16)], 0.06, 0.2
        )
    for i in range(5):
        mesh.box([(0, 0), polar(0.7, i / 5), polar(0.7, i / 5 + 0.1)], 0.06, 0.12)
    return mesh


def main() -> None:
    for make in (stairs, hump, pipes, tank, desk, fern, vent):
        Path(__file__).with_name(f"{make.__name__}.obj").write_text("\n".join(make().lines) + "\n")


if __name__ == "__main__":
    main()
