"""Turns written music into notes.

A tune is bars between `|`, each a row of PITCH:BEATS, such as `D5:1.5`. `r` is a rest, and with no length a note has
one beat. A chart is one chord to a bar. A figure is a bar that is played over each chord: in place of a pitch, `0` is
the lowest note of the chord, `1` the next and so on upward, `*` is all of them, and `R`, `T`, `F` and `O` are the root,
third, fifth and octave in the bass. `L` leads by a semitone to the next chord's root.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from instruments import Instrument

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "7sus": (0, 5, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
}


@dataclass(frozen=True)
class Note:
    beat: float
    beats: float
    key: int  # as in MIDI: 60 is middle C
    force: float = 1


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: list[Note]
    decibels: float  # how loud it is while it plays, against the melody
    pan: float = 0
    reverb: float = 0.3


@dataclass(frozen=True)
class Piece:
    tempo: float
    beats: int
    layers: list[list[Part]]
    sting: list[Part]
    reverb_seconds: float
    swing: float = 0  # how late, in beats, an off-beat falls


def split_pitch(word: str) -> tuple[int, str]:
    """The semitones above C of the note that a word starts with, and the rest of the word."""
    accidental = {"#": 1, "b": -1}.get(word[1:2], 0)
    return SEMITONES[word[0]] + accidental, word[2 if accidental else 1 :]


def key_of(pitch: str) -> int:
    semitones, octave = split_pitch(pitch)
    return 12 * (int(octave) + 1) + semitones


def chord_of(symbol: str) -> list[int]:
    root, kind = split_pitch(symbol)
    return [root + step for step in CHORDS[kind]]


def at_or_above(key: int, lowest: int) -> int:
    return lowest + (key - lowest) % 12


def words_of(bar: str, metre: int) -> Iterator[tuple[str, float, float]]:
    """Each sounding word of a bar, with its beat and its length."""
    beat = 0.0
    for word in bar.split():
        name, _, written = word.partition(":")
        length = float(written or 1)
        if name != "r":
            yield name, beat, length
        beat += length
    if beat != metre:
        raise ValueError(f"the bar '{bar.strip()}' has {beat} beats, not {metre}")


def accent(beat: float) -> float:
    return 1 if beat == 0 else 0.88 if beat % 1 == 0 else 0.74


@dataclass(frozen=True)
class Chart:
    metre: int
    chords: str

    def beats(self) -> int:
        return self.metre * len(self.chords.split())

    def tune(self, text: str, first_bar: int = 0, octaves: int = 0) -> list[Note]:
        return [
            Note((first_bar + bar) * self.metre + beat, length, key_of(name) + 12 * octaves, accent(beat))
            for bar, words in enumerate(text.split("|"))
            for name, beat, length in words_of(words, self.metre)
        ]

    def keys(self, name: str, bar: int, lowest: int) -> list[int]:
        """Keeping every chord within the same octave makes its voices move by small steps."""
        symbols = self.chords.split()
        chord = chord_of(symbols[bar])
        close = [at_or_above(key, lowest) for key in chord]
        close = sorted(key + 12 if key + 1 in close else key for key in close)  # a semitone between two is muddy
        root = at_or_above(chord[0], lowest)
        if name == "*":
            return close
        if name.isdigit():
            return [close[int(name) % len(close)] + 12 * (int(name) // len(close))]
        if name == "L":
            return [at_or_above(chord_of(symbols[(bar + 1) % len(symbols)])[0], lowest) - 1]
        if name in ("R", "T", "F", "O"):
            return [root + {"R": 0, "T": chord[1] - chord[0], "F": chord[2] - chord[0], "O": 12}[name]]
        return [key_of(name)]

    def figure(self, lowest: str, *sections: str, ring: float = 0) -> list[Note]:
        """Each section is eight bars of one figure, or of several in turn, or "" to rest.

        A note lasts at least `ring`.
        """
        notes = []
        for bar in range(len(self.chords.split())):
            figures = sections[bar // 8 % len(sections)].split("|")
            for name, beat, length in words_of(figures[bar % len(figures)] or f"r:{self.metre}", self.metre):
                held = max(length, min(ring, self.metre - beat))
                for i, key in enumerate(self.keys(name, bar, key_of(lowest))):
                    notes.append(Note(bar * self.metre + beat + 0.015 * i, held, key, accent(beat)))
        return notes
