"""The instruments. Each turns a pitch in hertz and a held time in seconds into mono samples, which may ring on."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 22050
TAU = 2 * np.pi

Samples = NDArray[np.float64]
Instrument = Callable[[float, float], Samples]
Partial = tuple[float, float, float]  # a multiple of the pitch, a strength, and how fast it dies away


def times(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def shaped(samples: Samples, attack: float, release: float) -> Samples:
    """Rises from silence and ends in it, so that no note clicks."""
    t = np.arange(len(samples)) / RATE
    rise, fall = np.minimum(t / attack, 1), np.minimum(t[::-1] / release, 1)
    return np.asarray(samples * np.sin(rise * np.pi / 2) ** 2 * fall**2)


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Samples:
    """Noise between two frequencies, with an RMS of 1. It is filtered as a loop, so it repeats with no seam."""
    count = int(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-9
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(count))
    band = np.fft.irfft(spectrum / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)), count)
    return np.asarray(band / band.std())


def ringing(hertz: float, seconds: float, partials: list[Partial]) -> Samples:
    t = times(seconds)
    total = np.zeros_like(t)
    for multiple, strength, decay in partials:
        if hertz * multiple < 0.45 * RATE:
            heard = t[: int(8 / decay * RATE)]
            total[: len(heard)] += strength * np.sin(TAU * hertz * multiple * heard) * np.exp(-decay * heard)
    return total


def turns(hertz: float, t: Samples, vibrato: float, scoop: float = 0, speed: float = 5.2) -> Samples:
    """The phase of a held note. It slides up from below, and its vibrato grows as it is held."""
    bend = vibrato * np.sin(TAU * speed * t) * np.minimum(t / 0.7, 1) - scoop * np.exp(-t / 0.05)
    return np.asarray(np.cumsum(hertz * (1 + bend)) / RATE)


def wave(phase: Samples, hertz: float, strength_at: Callable[[Samples], Samples]) -> Samples:
    """Every harmonic that fits, each as strong as the instrument's body makes its frequency."""
    harmonics = np.arange(1, int(0.4 * RATE / hertz) + 1, dtype=np.float64)
    cycle = np.linspace(0, 1, 2049)
    table = (strength_at(harmonics * hertz) / harmonics) @ np.sin(TAU * np.outer(harmonics, cycle))
    return np.asarray(np.interp(phase % 1, cycle, table / np.abs(table).max()))


def resonance(hertz: Samples, centre: float, width: float) -> Samples:
    return np.asarray(np.exp(-(((hertz - centre) / width) ** 2)))


# ---- Struck, by frequency modulation or as a set of partials


def electric_piano(hertz: float, held: float) -> Samples:
    t = times(held + 0.3)
    angle = TAU * hertz * t
    body = np.sin(angle + (0.5 + 1.4 * np.exp(-3 * t)) * np.sin(angle)) * np.exp(-0.9 * t)
    tine = ringing(hertz, held + 0.3, [(7, 0.07, 14)])
    return shaped((body + tine) * (1 + 0.12 * np.sin(TAU * 4 * t)), 0.004, 0.3)


def bell(hertz: float, held: float) -> Samples:
    t = times(held + 1.4)
    depth = min(1.1, 600 / hertz) * np.exp(-2.5 * t)  # less on high notes, whose sidebands would alias
    return shaped(np.sin(TAU * hertz * t + depth * np.sin(TAU * 3.5 * hertz * t)) * np.exp(-1.4 * t), 0.003, 1)


def vibraphone(hertz: float, held: float) -> Samples:
    bar = ringing(hertz, held + 0.8, [(1, 1, 1.1), (4, 0.3, 4), (10, 0.08, 12)])
    return shaped(bar * (1 + 0.25 * np.sin(TAU * 4.6 * times(held + 0.8))), 0.003, 0.6)


def marimba(hertz: float, held: float) -> Samples:
    return shaped(ringing(hertz, 0.8, [(1, 1, 6), (3.93, 0.35, 20), (9.2, 0.1, 50)]), 0.002, 0.2)


def piano(hertz: float, held: float) -> Samples:
    """Stiff strings have sharp overtones, and the two strings of a note beat against each other."""
    partials = [
        (n * np.sqrt(1 + 0.0003 * n * n) * tuning, abs(np.sin(n * 0.39)) / n**1.7, 0.5 + hertz * n / 900)
        for n in range(1, 13)
        for tuning in (0.9996, 1.0005)
    ]
    return shaped(ringing(hertz, held + 0.5, partials), 0.004, 0.45)


def pipe(hertz: float, held: float) -> Samples:
    return shaped(ringing(hertz, 1.8, [(1, 1, 2.4), (2.76, 0.45, 4.5), (5.4, 0.22, 9), (8.93, 0.1, 16)]), 0.002, 0.6)


# ---- Plucked


def plucked(hertz: float, seconds: float, place: float, decay: float, damping: float) -> Samples:
    """A string pulled aside at `place` along its length. The higher a harmonic, the sooner it dies."""
    partials = [
        (float(n), np.sin(np.pi * n * place) / n**1.4, decay + damping * hertz * n / 1000) for n in range(1, 19)
    ]
    string = ringing(hertz, seconds, partials)
    return shaped(string / np.abs(string).max(), 0.003, 0.15)


def guitar(hertz: float, held: float) -> Samples:
    return plucked(hertz, held + 0.7, 0.19, 1.2, 3.5)


def twang(hertz: float, held: float) -> Samples:
    string = plucked(hertz, held + 0.5, 0.08, 0.7, 1)
    return np.asarray(string * (0.8 + 0.2 * np.cos(TAU * 6.4 * times(held + 0.5))))


def bass(hertz: float, held: float) -> Samples:
    return plucked(hertz, held + 0.1, 0.22, 1.2, 10)


def harp(hertz: float, held: float) -> Samples:
    return plucked(hertz, 1.6, 0.37, 1.8, 2.5)


# ---- Bowed and blown


def strings(hertz: float, held: float) -> Samples:
    def mellow(f: Samples) -> Samples:
        return np.asarray(np.exp(-f / 1100))

    t = times(held + 0.9)
    players = [turns(hertz * tuning, t, 0.002, speed=speed) for tuning, speed in ((0.997, 4.6), (1, 5.3), (1.003, 5.9))]
    section = [wave(phase + i / 5, hertz, mellow) for i, phase in enumerate(players)]
    return shaped(np.sum(section, axis=0) / 2, min(0.8, held / 2), 1)


def cello(hertz: float, held: float) -> Samples:
    def body(f: Samples) -> Samples:
        return np.asarray((0.6 + resonance(f, 420, 200) + 1.2 * resonance(f, 1500, 500)) * np.exp(-f / 1900))

    t = times(held + 0.2)
    swell = 0.75 + 0.25 * np.sin(np.pi * t / t[-1])
    return shaped(wave(turns(hertz, t, 0.006, 0.008), hertz, body) * swell, 0.11, 0.3)


def trumpet(hertz: float, held: float) -> Samples:
    """Muted. It gets brighter as it gets louder, as brass does."""
    t = times(held + 0.1)
    phase = turns(hertz, t, 0.005, 0.03)
    breath = shaped(np.exp(-0.35 * t), 0.06, 0.2)
    bright = wave(phase, hertz, lambda f: np.asarray(0.3 * np.exp(-f / 1500) + resonance(f, 1600, 800)))
    return np.asarray(breath * (0.5 * np.sin(TAU * phase) + 0.6 * breath * bright))


def whistle(hertz: float, held: float) -> Samples:
    t = times(held + 0.08)
    angle = TAU * turns(hertz, t, 0.011, 0.05, 5.8)
    air = 1 + 0.05 * noise(held + 0.08, 20, 300)
    return shaped((np.sin(angle) + 0.05 * np.sin(2 * angle)) * air * np.exp(-0.25 * t), 0.05, 0.16)


def harmonica(hertz: float, held: float) -> Samples:
    t = times(held + 0.2)
    phase = turns(hertz, t, 0.002, 0.02)
    reed = wave(phase, hertz, lambda f: np.asarray((0.5 + resonance(f, 1300, 500)) * np.exp(-f / 1800)))
    return shaped(reed * (1 + 0.15 * np.sin(TAU * 4.2 * t)), 0.25, 0.4)


# ---- Percussion


def drum(hertz: float, held: float) -> Samples:
    t = times(0.5)
    skin = np.sin(TAU * np.cumsum(hertz * (1 + 0.7 * np.exp(-35 * t))) / RATE) * np.exp(-9 * t)
    return shaped(skin + 0.1 * noise(0.5, 200, 1200) * np.exp(-60 * t), 0.002, 0.1)


def timpani(hertz: float, held: float) -> Samples:
    return shaped(ringing(hertz, 2, [(1, 1, 2), (1.5, 0.5, 2.6), (1.98, 0.35, 3.2), (2.44, 0.2, 5)]), 0.008, 0.5)


def anvil(hertz: float, held: float) -> Samples:
    return shaped(ringing(hertz, 0.6, [(1, 1, 9), (1.53, 0.7, 12), (2.41, 0.6, 16), (3.87, 0.4, 25)]), 0.001, 0.2)


def wood_block(hertz: float, held: float) -> Samples:
    return shaped(ringing(hertz, 0.15, [(1, 1, 50), (1.72, 0.5, 80), (2.9, 0.3, 130)]), 0.001, 0.03)


def shaker(hertz: float, held: float) -> Samples:
    return shaped(0.4 * noise(0.1, 3500, 7000) * np.exp(-40 * times(0.1)), 0.008, 0.03)


def brush(hertz: float, held: float) -> Samples:
    """A stir across the snare drum, or a burst of steam."""
    return shaped(0.3 * noise(held, 1200, 4000), 0.3 * held, 0.7 * held)
