"""Paints textures that tile. Places are in metres, with Y up, and colours are rrggbb or rrggbbaa."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from model import Outline, arc, rectangle
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

OVERSAMPLING = 3


def shade(color: str, factor: float) -> str:
    return bytes(min(255, round(part * factor)) for part in bytes.fromhex(color[:6])).hex() + color[6:]


def mix(first: str, second: str, share: float) -> str:
    return bytes(round(a + (b - a) * share) for a, b in zip(bytes.fromhex(first), bytes.fromhex(second))).hex()


class Canvas:
    """With no base colour it is a backdrop's layer: clear, and tiling only sideways."""

    def __init__(self, metres: tuple[float, float], pixels: tuple[int, int], base: str = "") -> None:
        self.metres, self.pixels, self.is_layer = metres, pixels, not base
        size = (pixels[0] * OVERSAMPLING, pixels[1] * OVERSAMPLING)
        self.picture = Image.new("RGB", size, "#" + base) if base else Image.new("RGBA", size)
        self.relief = Image.new("L", size, 128)
        self.random = Random(1)

    def copies(self, outline: Outline) -> Iterator[list[tuple[float, float]]]:
        width, height = self.picture.size
        for across in (-1, 0, 1):
            for up in (0,) if self.is_layer else (-1, 0, 1):
                yield [
                    ((x / self.metres[0] + across) * width, (1 + up - y / self.metres[1]) * height) for x, y in outline
                ]

    def shape(self, outline: Outline, color: str, height: float | None = None) -> None:
        """A height is from -1 to 1, for the normal map."""
        for points in self.copies(outline):
            ImageDraw.Draw(self.picture, "RGBA").polygon(points, "#" + color)
            if height is not None:
                ImageDraw.Draw(self.relief).polygon(points, round(128 + 127 * height))

    def patch(
        self, left: float, bottom: float, right: float, top: float, color: str, height: float | None = None
    ) -> None:
        self.shape(rectangle(left, bottom, right, top), color, height)

    def disc(self, x: float, y: float, radius: float, color: str, height: float | None = None) -> None:
        self.shape(arc(x, y, radius, steps=32), color, height)

    def line(self, outline: Outline, width: float, color: str) -> None:
        for points in self.copies(outline):
            ImageDraw.Draw(self.picture, "RGBA").line(
                points, "#" + color, round(width / self.metres[0] * self.picture.width), "curve"
            )

    def courses(self, width: float, height: float, gap: float, color: str, variety: float, stagger: float = 0) -> None:
        """Covers it with bricks, tiles or boards. The base colour shows in the gaps."""
        for row in range(round(self.metres[1] / height)):
            for column in range(round(self.metres[0] / width)):
                left, bottom = (column + row * stagger % 1) * width + gap / 2, row * height + gap / 2
                right, top = left + width - gap, bottom + height - gap
                self.patch(left, bottom, right, top, shade(color, 1 + self.random.uniform(-variety, variety)), 0.5)
                self.patch(left, top - gap, right, top, "ffffff14")

    def noise(self, cells: tuple[int, int]) -> NDArray[np.float64]:
        """From -1 to 1."""
        grid = np.array([[self.random.uniform(-1, 1) for _ in range(cells[0])] for _ in range(cells[1])], np.float32)
        width, height = self.picture.size
        tiled = Image.fromarray(np.tile(grid, (3, 3)))
        return np.asarray(
            tiled.resize((width, height), Image.BICUBIC, (*cells, 2 * cells[0], 2 * cells[1])), np.float64
        )

    def mottle(self, amount: float, cells: tuple[int, int]) -> None:
        texels = np.array(self.picture, np.float64)
        texels[..., :3] *= 1 + amount * self.noise(cells)[..., None]
        self.picture = Image.fromarray(texels.clip(0, 255).astype(np.uint8))

    def haze(self, color: str, bottom: float, top: float) -> None:
        """Fades what has been painted into a colour, wholly at one height and not at all at the other."""
        texels = np.array(self.picture, np.float64)
        share = np.clip((np.linspace(self.metres[1], 0, len(texels)) - top) / (bottom - top), 0, 1)[:, None, None]
        texels[..., :3] += (np.array(list(bytes.fromhex(color))) - texels[..., :3]) * share
        self.picture = Image.fromarray(texels.astype(np.uint8))

    def save(self, path: Path, with_normals: bool = False) -> None:
        picture = self.picture.resize(self.pixels, Image.BOX)
        if not self.is_layer:
            picture = picture.quantize(96, dither=Image.NONE)
        picture.save(path.with_suffix(".png"), optimize=True)
        if with_normals:
            height = np.asarray(self.relief.resize(self.pixels, Image.BOX).filter(ImageFilter.SMOOTH), np.float64) / 255
            right, up = np.roll(height, 1, 1) - np.roll(height, -1, 1), np.roll(height, -1, 0) - np.roll(height, 1, 0)
            normals = np.dstack([0.5 + right, 0.5 + up, np.ones_like(up)]).clip(0, 1)
            Image.fromarray((normals * 255).round().astype(np.uint8)).save(f"{path}-normal.png", optimize=True)
