"""The band: lute, harp, viol, flute, bell and frame drum. Each plays a pitch for some seconds."""

import re
from collections.abc import Callable

import numpy as np

from tools.sound.materials import SKIN, burst, ring, thud
from tools.sound.mixing import layered
from tools.sound.waves import RATE, TAU, Chance, Wave, drift, faded, full_scale, noise, struck, times

Instrument = Callable[[Chance, float, float], Wave]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# The pitches that a wooden sound-box favours, and by how much.
SOUND_BOX = ((200, 0.6), (420, 0.8), (950, 0.4))


def hertz(note: str) -> float:
    """Returns the frequency of a note such as A4, Bb3 or F#5."""
    letter, accidental, octave = re.split("([#b]?)(?=[0-9])", note, maxsplit=1)
    semitone = SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * int(octave)
    return 440 * 2 ** ((semitone - 57) / 12)


def lute(chance: Chance, pitch: float, seconds: float) -> Wave:
    """Plays a note on a pair of strings that are never quite in tune."""
    held = seconds + 0.35
    pair = _string(chance, pitch * 0.9992, held, 0.17, 1.1) + _string(chance, pitch * 1.0008, held, 0.2, 0.8)
    return faded(full_scale(pair), 0.003, 0.3)


def harp(chance: Chance, pitch: float, seconds: float) -> Wave:
    """Plays a note that is plucked near the middle, and left to ring."""
    return faded(full_scale(_string(chance, pitch, seconds + 2, 0.36, 1.4)), 0.004, 1.2)


def viol(chance: Chance, pitch: float, seconds: float) -> Wave:
    held = seconds + 0.6
    wave = np.zeros(len(times(held)))
    for strength in (1, 0.45):
        phase = _wavering(chance, pitch, held, 0.002)
        for number in range(1, int(2400 / pitch) + 1):
            softened = _boxed(pitch * number) / number / (1 + (pitch * number / 900) ** 2)
            wave += strength * softened * np.sin(number * phase + chance.uniform(0, TAU))
    return faded(full_scale(wave) * (0.75 + 0.25 * drift(chance, held, 0.6)), held * 0.3, held * 0.35)


def flute(chance: Chance, pitch: float, seconds: float) -> Wave:
    held = seconds + 0.1
    phase = _wavering(chance, pitch, held, 0.004)
    tone = np.sin(phase) + 0.22 * np.sin(2 * phase) + 0.13 * np.sin(3 * phase) + 0.03 * np.sin(4 * phase)
    breath = noise(chance, held, pitch, pitch * 3) * (0.018 + 0.06 * np.exp(-times(held) / 0.07))
    return faded(full_scale(tone + breath) * (0.8 + 0.2 * drift(chance, held, 2)), 0.07, min(0.4, held * 0.4))


def bell(chance: Chance, pitch: float, seconds: float) -> Wave:
    t = times(seconds)
    wave = np.zeros(len(t))
    for ratio, strength in ((1, 1), (1.003, 0.3), (2, 0.3), (3.01, 0.12), (4.16, 0.06)):
        wave += strength * chance.uniform(0.8, 1) * np.sin(TAU * pitch * ratio * t) * np.exp((1 - ratio) * t)
    return full_scale(struck(wave, 0.004))


def drum(chance: Chance, pitch: float, seconds: float) -> Wave:
    return layered(
        (0, 0.5, thud(chance, pitch, 0.3)),
        (0, 0.6, ring(chance, SKIN, pitch, seconds + 0.35)),
        (0, 0.1, burst(chance, 0.06, 600, 2500)),
    )


def _string(chance: Chance, pitch: float, seconds: float, plucked_at: float, sustain: float) -> Wave:
    t = times(seconds)
    place = plucked_at * chance.uniform(0.93, 1.07)
    wave = np.zeros(len(t))
    for number in range(1, min(int(5000 / pitch), 18) + 1):
        overtone = pitch * number * np.sqrt(1 + 4e-5 * number**2)  # A real string is a little stiff.
        strength = np.sin(np.pi * number * place) / number**1.1 * _boxed(overtone)
        dying = (1.1 + overtone / 700 + (overtone / 1500) ** 2) / sustain
        wave += strength * np.sin(TAU * overtone * t) * np.exp(-dying * t)
    return wave


def _boxed(pitch: float) -> float:
    return 1 + sum(lift / (1 + (4 * (pitch / peak - 1)) ** 2) for peak, lift in SOUND_BOX)


def _wavering(chance: Chance, pitch: float, seconds: float, depth: float) -> Wave:
    """Returns the phase of a held note whose vibrato comes in slowly."""
    t = times(seconds)
    vibrato = np.sin(TAU * chance.uniform(4.4, 5.2) * t) * np.minimum(t / 0.9, 1)
    bent = pitch * (1 + depth * (vibrato + drift(chance, seconds, 1) - 0.5))
    return np.asarray(TAU * np.cumsum(bent) / RATE, np.float64)
