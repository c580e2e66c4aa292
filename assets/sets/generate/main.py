#!/usr/bin/env python3
"""Writes the textures and props of the campaign's sets. It needs NumPy and Pillow. Usage: main.py [SET]..."""

import sys
from pathlib import Path

import crew
import desert
import laboratory
import stage
import steelworks
import street
from model import write_kit

for kit in (crew, laboratory, steelworks, street, desert, stage):
    if kit.__name__ in sys.argv or len(sys.argv) == 1:
        folder = Path(__file__).parents[1] / kit.__name__
        folder.mkdir(exist_ok=True)
        write_kit(folder, kit.PROPS)
        kit.paint(folder)
