"""The background loops of Fortress Ildior: its valley by night, its garrison and its crypts."""

import numpy as np

from tools.sound.ambience_layers import SECONDS, air, burn, moments, murmur, sustain
from tools.sound.materials import COIN, bubble, clink, creak, knock, ring, rustle, thud, whoosh
from tools.sound.mixing import Loop
from tools.sound.waves import RATE, TAU, Chance, Wave, band, curve, drift, faded, noise, sine, times


def night(chance: Chance) -> Wave:
    """Mixes wind in the trees, crickets, and a tawny owl."""
    loop = _outdoors(chance, crickets=0.3)
    for after, seconds, quaver in ((0, 0.6, 0), (2.1, 0.12, 0), (2.6, 1.1, 0.45)):
        hoot = sine(curve(seconds, (560, 650, 640, 610, 540))) * (
            1 - quaver * np.sin(35 * times(seconds)) ** 2
        )
        loop.add(faded(hoot, seconds * 0.25, seconds * 0.45), 8 + after, 0.6, -0.6)
    return loop.in_room(chance, 1.4, 0.5)


def bees(chance: Chance) -> Wave:
    loop = _outdoors(chance, crickets=0.08)
    for pan in np.linspace(-0.8, 0.8, 7):
        near = drift(chance, SECONDS, 0.4)
        turns = (
            np.cumsum(chance.uniform(185, 245) * (1 + 0.09 * near + 0.04 * drift(chance, SECONDS, 5))) / RATE
        )
        turns *= round(turns[-1]) / turns[-1]  # Whole, so that the wingbeat meets itself.
        wings = np.sum([np.sin(TAU * n * turns) / n for n in range(1, 9)], axis=0)
        loop.add(wings * (0.15 + near**3), gain=0.55, pan=pan)
    return loop.in_room(chance, 0.6, 0.25)


def camp(chance: Chance) -> Wave:
    """Mixes a fire in the open, canvas, and low talk."""
    loop = _outdoors(chance, crickets=0.1)
    burn(loop, chance, -0.2, crackles=120)
    murmur(loop, chance, 3, 210, 1.5)
    for at in moments(chance, 3):
        loop.add(rustle(chance, 1.3, 120, 700), at, 2.6, 0.7)
        loop.add(clink(chance, chance.uniform(600, 800), 0.25), at + 3, 0.7, -0.6)
    return loop.in_room(chance, 0.6, 0.25)


def barracks(chance: Chance) -> Wave:
    """Mixes sleepers, their bunks and their chains."""
    loop = air(chance, 0.25)
    for breaths, pitch, pan in ((4, 330, -0.6), (5, 480, 0.6)):
        for at in moments(chance, breaths):
            loop.add(whoosh(chance, 1.3, pitch, pitch * 1.5), at, 1.1, pan)
            loop.add(whoosh(chance, 1.7, pitch * 1.2, pitch * 0.7), at + 1.4, 0.8, pan)
    for at in moments(chance, 3):
        pan = chance.uniform(-0.8, 0.8)
        loop.add(creak(chance, 0.7, chance.uniform(220, 320), 18, 40, 22), at, 1.4, pan)
        _chain(loop, chance, at + 0.5, 0.7, pan)
    return loop.in_room(chance, 1.1, 0.6)


def forge(chance: Chance) -> Wave:
    """Mixes bellows, then the hammer, which is let bounce after each blow."""
    loop = air(chance, 0.3)
    burn(loop, chance, -0.4, crackles=90)
    for at in moments(chance, 2):
        for after in (0, 2.2):
            loop.add(whoosh(chance, 1.9, 160, 420, 220, width=0.8), at + after, 4, -0.4)
        for blow in range(4):
            struck = at + 4.6 + blow * 1.05 + chance.uniform(0, 0.05)
            loop.add(clink(chance, 740, 0.7), struck, chance.uniform(3, 4.2), 0.35)
            loop.add(thud(chance, 130, 0.1), struck, 2, 0.35)
            loop.add(clink(chance, 1110, 0.25), struck + 0.36, 1.1, 0.35)
    return loop.in_room(chance, 1.2, 0.6)


def feast(chance: Chance) -> Wave:
    """Mixes a full hall: talk, cups and knives."""
    loop = air(chance, 0.2)
    burn(loop, chance, 0.5, crackles=30)
    murmur(loop, chance, 6, 270, 2.2)
    murmur(loop, chance, 3, 750, 0.8)
    for at in chance.uniform(0, SECONDS, 16):
        pan = chance.uniform(-0.8, 0.8)
        loop.add(ring(chance, COIN, chance.uniform(1200, 2000), 0.3), at, chance.uniform(0.4, 1.4), pan)
        loop.add(knock(chance, chance.uniform(260, 420), 0.09), at + chance.uniform(0.5, 2), 2, pan)
    return loop.in_room(chance, 2, 1)


def host(chance: Chance) -> Wave:
    """Mixes thousands standing still, who all sway at once."""
    loop = air(chance, 0.3)
    sustain(loop, chance, {"D2": 0.5, "Ab2": 0.35, "D3": 0.15})
    for at in moments(chance, 3):
        for pan in (-0.7, 0.7):
            loop.add(whoosh(chance, 4, 260, 520, 230, width=0.7), at, 2.4, pan)
            _chain(loop, chance, at + 1.8, 0.35, pan)
        for after in chance.normal(2, 0.35, 26):
            loop.add(
                knock(chance, chance.uniform(450, 1000), 0.04), at + after, 0.7, chance.uniform(-0.9, 0.9)
            )
    return loop.in_room(chance, 4, 1.3)


def heartbeat(chance: Chance) -> Wave:
    """Mixes a beat that is slower than anything living, with something drawn along after each."""
    loop, beats = air(chance, 0.16), 13
    sustain(loop, chance, {"D2": 0.14, "Eb3": 0.05})
    for at in np.arange(0.4, SECONDS, SECONDS / beats):
        loop.add(band(thud(chance, 62, 0.45), 40, 380), at, 6)
        loop.add(band(thud(chance, 74, 0.3), 40, 420), at + 0.33, 4.2)
        loop.add(whoosh(chance, 0.8, 380, 190), at + 0.4, 0.4, chance.uniform(-0.7, 0.7))
        loop.add(bubble(chance.uniform(130, 200), 0.15), at + 0.9, 0.3, chance.uniform(-0.7, 0.7))
    return loop.in_room(chance, 2.2, 0.7)


def _outdoors(chance: Chance, crickets: float) -> Loop:
    loop = air(chance, 0.16)
    for pan in (-0.7, 0.7):
        gust = drift(chance, SECONDS, 0.2) ** 2
        leaves = noise(chance, SECONDS, 500, 1900) * (0.7 + 0.3 * drift(chance, SECONDS, 11))
        loop.add(leaves * (0.15 + gust), gain=0.24, pan=pan)
    chirp = faded(np.sin(np.pi * times(0.12) / 0.03) ** 2, 0.02, 0.03)
    for pitch, chirps, pan in ((3500, 31, -0.6), (3900, 37, 0.7), (3200, 23, 0.1)):
        for at in moments(chance, chirps):
            swell = 0.6 + 0.4 * np.sin(TAU * at / SECONDS + pitch)
            loop.add(chirp * np.sin(TAU * pitch * times(0.12)), at, crickets * swell, pan)
    return loop


def _chain(loop: Loop, chance: Chance, at: float, gain: float, pan: float) -> None:
    for after in chance.uniform(0, 0.6, 7):
        loop.add(
            clink(chance, chance.uniform(1100, 1700), 0.1), at + after, gain * chance.uniform(0.4, 1), pan
        )
