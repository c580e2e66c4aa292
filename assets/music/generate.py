#!/usr/bin/env python3
"""Writes each set's music, room tone and sting. It needs NumPy and oggenc. Name some sets to write only those."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np

from instruments import RATE, Instrument, Samples, noise, shaped, times
from notation import Part, Piece
from room_tones import ROOM_TONES
from scores import PIECES

HERE = Path(__file__).parent

# In decibels of full scale. They leave the sound effects room to be heard, and to be added without clipping.
MUSIC_RMS, ROOM_TONE_RMS, STING_PEAK = -28, -43, -9
STING_TEMPO, STING_SECONDS = 150, 3.6


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


@cache
def note_samples(instrument: Instrument, key: int, seconds: float) -> Samples:
    return instrument(440 * 2 ** ((key - 69) / 12), seconds)


def perform(part: Part, tempo: float, swing: float, length: int) -> Samples:
    """No two notes are quite alike in time or force. One that rings past the end goes on at the start."""
    random = np.random.default_rng(len(part.notes))
    track = np.zeros(length)

    def seconds_at(beat: float) -> float:
        return float(beat // 1 + np.interp(beat % 1, [0, 0.5, 1], [0, 0.5 + swing, 1])) * 60 / tempo

    for note in part.notes:
        start = seconds_at(note.beat)
        samples = note_samples(part.instrument, note.key, round(seconds_at(note.beat + note.beats) - start, 2))
        first = int((start + random.uniform(0.02, 0.032)) * RATE)
        track[(first + np.arange(len(samples))) % length] += samples * note.force * random.uniform(0.88, 1)
    power = (track[: length // 4096 * 4096].reshape(-1, 4096) ** 2).mean(axis=1)
    return np.asarray(track * amplitude(part.decibels) / np.sqrt(power[power > power.max() / 100].mean()))


def reverberate(send: Samples, seconds: float) -> Samples:
    """A hall's echo, which differs in each ear. The convolution is circular, so the tail wraps round the loop."""
    t = times(seconds)
    spectrum = np.fft.rfft(send)
    ears = []
    for ear in (0, 1):
        low = noise(seconds, 180, 1500, ear) * np.exp(-6.9 * t / seconds)
        high = noise(seconds, 1500, 4000, ear + 2) * np.exp(-14 * t / seconds)
        echo = shaped(low + 0.6 * high, 0.04, 0.2)
        ears.append(np.fft.irfft(spectrum * np.fft.rfft(echo / np.sqrt(4 * (echo**2).sum()), len(send)), len(send)))
    return np.stack(ears, axis=1)


def mix(parts: list[Part], piece: Piece, tempo: float, swing: float, seconds: float) -> Samples:
    length = round(seconds * RATE)
    dry, send = np.zeros((length, 2)), np.zeros(length)
    for part in parts:
        track = perform(part, tempo, swing, length)
        dry += np.outer(track, np.sqrt([1 - part.pan, 1 + part.pan]))
        send += part.reverb * track
    return dry + reverberate(send, piece.reverb_seconds)


def write(name: str, samples: Samples, quality: float) -> None:
    pcm = np.round(samples * 32767).astype("<i2").tobytes()
    raw = ["--raw", f"--raw-chan={samples.ndim}", f"--raw-rate={RATE}"]
    path = HERE / f"{name}.ogg"
    subprocess.run(["oggenc", "-Q", *raw, "--serial=1", f"-q{quality}", "-", "-o", path], input=pcm, check=True)


def write_set(name: str) -> None:
    piece = PIECES[name]()
    layers = [mix(parts, piece, piece.tempo, piece.swing, piece.beats * 60 / piece.tempo) for parts in piece.layers]
    gain = amplitude(MUSIC_RMS) / np.sum(layers, axis=0).std()
    write(f"{name}-1", gain * layers[0], -1)
    for number in (2, 3):  # in mono, to keep the download small
        write(f"{name}-{number}", gain * layers[number - 1].mean(axis=1), -1)

    sting = mix(piece.sting, piece, STING_TEMPO, 0, 2 * STING_SECONDS)[: int(STING_SECONDS * RATE)]
    sting *= shaped(np.ones(len(sting)), 0.01, 1)[:, None]
    write(f"{name}-sting", sting * amplitude(STING_PEAK) / np.abs(sting).max(), 1)

    tone = ROOM_TONES[name]()
    write(f"{name}-room", tone * amplitude(ROOM_TONE_RMS) / tone.std(), -1)
    note_samples.cache_clear()


if __name__ == "__main__":
    for chosen in sys.argv[1:] or PIECES:
        write_set(chosen)
