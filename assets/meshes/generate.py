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
        self.face([(x, y, half_depth) for x, y in outline])
        self.face([(x, y, -half_depth) for x, y in reversed(outline)])
        for (x, y), (u, v) in zip(outline, outline[1:] + outline[:1]):
            self.face([(x, y, half_depth), (x, y, -half_depth), (u, v, -half_depth), (u, v, half_depth)])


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
    for outline in (rectangle(0.22, 0.25, 0.28, 1.15), rectangle(2.72, 1.5, 2.78, 2.4), [(0.1, 1.05), (2.9, 2.45), (2.9, 2.52), (0.1, 1.12)]):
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


def main() -> None:
    for make in (stairs, hump):
        Path(__file__).with_name(f"{make.__name__}.obj").write_text("\n".join(make().lines) + "\n")


if __name__ == "__main__":
    main()
