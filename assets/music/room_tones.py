"""What each set sounds like when nothing is happening. Each part repeats a whole number of times in its loop."""

import numpy as np

from instruments import RATE, TAU, Samples, anvil, brush, noise, pipe, shaped, times, wood_block

SECONDS = 14
T = times(SECONDS)


def hum(*partials: tuple[int, float]) -> Samples:
    return np.asarray(sum(strength * np.sin(TAU * hertz * T) for hertz, strength in partials))


def swell(count: int, offset: float = 0) -> Samples:
    """From 0 to 1 and back, `count` times."""
    return np.asarray(0.5 - 0.5 * np.cos(TAU * (count * T / SECONDS + offset)))


def at(sound: Samples, *seconds: float) -> Samples:
    padded = np.pad(sound, (0, len(T) - len(sound)))
    return np.asarray(sum(np.roll(padded, int(start * RATE)) for start in seconds))


def laboratory() -> Samples:
    """Air conditioning, and a transformer."""
    return noise(SECONDS, 90, 450) * (0.85 + 0.15 * swell(2)) + hum((147, 0.35), (294, 0.12), (441, 0.04))


def steelworks() -> Samples:
    """A furnace, steam, and hammers a long way off."""
    furnace = noise(SECONDS, 45, 190) * (0.7 + 0.5 * swell(5)) + hum((73, 0.4))
    steam, pipes, hammers = at(brush(0, 2.2), 7.5), at(pipe(196, 1), 2.1, 10.8), at(anvil(587, 1), 4.6, 5.2, 12.3)
    return np.asarray(furnace + steam + 0.6 * pipes + 0.3 * hammers)


def street() -> Samples:
    """Light rain, a dripping gutter, and traffic in the next street."""
    traffic = noise(SECONDS, 60, 320, 1) * (0.5 + swell(1) ** 3)
    drips = at(wood_block(1320, 1), 0.9, 3.4, 5.2, 8.3, 9.9, 12.6)
    return np.asarray(traffic + 0.45 * noise(SECONDS, 900, 3200) + 0.8 * drips)


def desert() -> Samples:
    """Gusts of wind, and a cricket."""
    wind = noise(SECONDS, 120, 400) * (0.4 + swell(2)) + noise(SECONDS, 600, 800, 1) * swell(3, 0.2) * swell(1) * 0.8
    chirp = shaped(np.sin(TAU * 4200 * times(0.2)) * np.sin(TAU * 12 * times(0.2)) ** 2, 0.02, 0.05)
    return np.asarray(wind + 0.22 * at(chirp, 1, 1.5, 2, 11.2, 11.7))


def stage() -> Samples:
    """A large empty hall, whose lamps buzz and tick as they cool."""
    lamps = hum((110, 0.2), (220, 0.1), (330, 0.07), (550, 0.03)) * (0.7 + 0.3 * swell(3))
    return noise(SECONDS, 50, 220) + lamps + 0.7 * at(wood_block(880, 1), 3.1, 3.9, 10.4)


ROOM_TONES = {tone.__name__: tone for tone in (laboratory, steelworks, street, desert, stage)}
