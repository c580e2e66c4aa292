#!/usr/bin/env python3
"""Writes this pack's textures, prop and music. It needs NumPy, Pillow and oggenc."""

import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

HERE = Path(__file__).parent
RATE = 22050


def planks() -> None:
    v, u = np.mgrid[0:256, 0:256] / 256
    board = np.floor(v * 6)
    grain = np.sin(2 * np.pi * (v * 54 + 0.5 * np.sin(2 * np.pi * (u + board * 0.37))))
    gaps = (v * 6 % 1 < 0.07) | ((u + board * 0.37) % 1 < 0.008)
    height = 0.9 + 0.07 * np.sin(board * 5) + 0.03 * grain - 0.45 * gaps
    Image.fromarray((height[..., None] * [176, 138, 100]).astype(np.uint8)).quantize(32).save(HERE / "planks.png")
    down, right = np.gradient(height)
    normal = np.dstack([0.5 - right, 0.5 + down, np.ones_like(u)]).clip(0, 1)
    Image.fromarray((normal * 255).astype(np.uint8)).quantize(32).save(HERE / "planks-normal.png")


def headland() -> None:
    v, u = np.mgrid[0:128, 0:512] / np.array([128, 512])[:, None, None]
    ridge = 0.4 + sum(0.22 / n * np.sin(2 * np.pi * n * u + n * n) for n in (1, 2, 5, 11))
    alpha = ((v - ridge) * 128).clip(0, 1)
    Image.fromarray((np.dstack([np.ones_like(u), alpha]) * 255).astype(np.uint8)).save(HERE / "headland.png")


def crate() -> None:
    lines = ["mtllib crate.mtl", "vt 0 0", "vt 0.5 0", "vt 0.5 0.5", "vt 0 0.5"]
    for material, half, low, high in [("wood", 0.4, 0, 0.8), ("iron", 0.41, 0.1, 0.17), ("iron", 0.41, 0.63, 0.7)]:
        lines.append(f"usemtl {material}")
        ring = [(-half, half), (half, half), (half, -half), (-half, -half)]
        sides = [
            [(x, low, z), (a, low, b), (a, high, b), (x, high, z)] for (x, z), (a, b) in zip(ring, ring[1:] + ring[:1])
        ]
        for face in [*sides, [(x, high, z) for x, z in ring]]:
            lines += [f"v {x} {y} {z}" for x, y, z in face] + ["f -4/1 -3/2 -2/3 -1/4"]
    (HERE / "crate.obj").write_text("\n".join(lines) + "\n")


def music() -> None:
    """A waltz of eight bars. A note that rings past the end wraps round to the start, so the loop has no seam."""
    tune = [7, 9, 7, 4, 0, 4, 5, 9, 12, 7, 4, 2, 7, 9, 7, 4, 7, 12, 11, 7, 2, 0, 4, 0]
    bass = [-12, -15, -19, -17, -12, -15, -17, -12]
    beat = RATE // 2
    samples = np.zeros(len(tune) * beat)
    time = np.arange(3 * beat) / RATE
    for start, semitones in [*enumerate(tune), *((3 * bar, note) for bar, note in enumerate(bass))]:
        pitch = 294 * 2 ** (semitones / 12)
        note = sum(np.sin(2 * np.pi * pitch * n * time) * np.exp(-time * (3 + 2 * n)) / n for n in range(1, 6))
        samples[(start * beat + np.arange(len(time))) % len(samples)] += 0.1 * note * np.minimum(time * 200, 1)
    encode = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=1", "-q0", "-", "-o"]
    subprocess.run([*encode, str(HERE / "harbour.ogg")], input=(samples * 32767).astype("<i2").tobytes(), check=True)


if __name__ == "__main__":
    for write in (planks, headland, crate, music):
        write()
