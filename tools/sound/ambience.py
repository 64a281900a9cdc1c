"""The background loop of each kind of place. None has a voice or a footstep that might pass for a clue."""

from collections.abc import Callable

import numpy as np

from tools.sound import ildior_ambience
from tools.sound.ambience_layers import SECONDS, air, burn, moments, sustain
from tools.sound.delves import DELVES
from tools.sound.materials import bubble, clink, creak, grit, knock, thud
from tools.sound.mixing import Loop
from tools.sound.waves import Chance, Wave, drift, noise, swept, times


def cave(chance: Chance) -> Wave:
    loop = air(chance, 0.45)
    for at in moments(chance, 3):
        loop.add(bubble(chance.uniform(700, 1200), 0.07), at, 2.2, chance.uniform(-0.8, 0.8))
    return loop.in_room(chance, 3.5, 1.2)


def wind(chance: Chance) -> Wave:
    loop = air(chance, 0.4)
    for pan in (-0.6, 0.6):
        gust = drift(chance, SECONDS, 0.25)
        loop.add(swept(chance, 260 + 480 * gust, 0.6) * (0.25 + gust**2), pan=pan)
        loop.add(swept(chance, 430 + 260 * gust, 0.08) * gust**2, gain=0.4, pan=-pan)
    return loop.in_room(chance, 2, 0.5)


def torches(chance: Chance) -> Wave:
    loop = air(chance, 0.25)
    for pan in (-0.6, 0.6):
        burn(loop, chance, pan, crackles=70)
    return loop.in_room(chance, 1.3, 0.5)


def blaze(chance: Chance) -> Wave:
    """Mixes open fire alone. The game lays it over an area's own loop while flames are in sight."""
    loop = Loop(SECONDS)
    for pan in (-0.5, 0.5):
        burn(loop, chance, pan, crackles=260)
    return loop.in_room(chance, 0.7, 0.3)


def hearth(chance: Chance) -> Wave:
    """Mixes a fire, and a pot on it."""
    loop = air(chance, 0.3)
    burn(loop, chance, -0.3, crackles=170)
    for at in chance.uniform(0, SECONDS, 130):
        loop.add(bubble(chance.uniform(190, 480), 0.09), at, chance.uniform(0.4, 2), 0.45)
    for at in moments(chance, 4):
        loop.add(knock(chance, chance.uniform(500, 800), 0.05), at, 4, -0.3)
    return loop.in_room(chance, 0.7, 0.35)


def drip(chance: Chance) -> Wave:
    loop = air(chance, 0.2)
    for pitch, drops, gain, pan in ((820, 9, 4, -0.5), (1250, 5, 2.6, 0.6), (560, 4, 3.2, 0.1)):
        for at in moments(chance, drops):
            drop = bubble(pitch * chance.uniform(0.9, 1.1), 0.08)
            loop.add(drop, at, gain * chance.uniform(0.6, 1), pan)
    return loop.in_room(chance, 2.6, 1.1)


def hum(chance: Chance) -> Wave:
    loop = air(chance, 0.35)
    sustain(loop, chance, {"D3": 1, "A3": 0.7, "D4": 0.4, "E4": 0.25, "A4": 0.12, "E5": 0.04})
    return loop.wave


def crypt(chance: Chance) -> Wave:
    loop = air(chance, 0.2)
    sustain(loop, chance, {"D2": 0.6, "D3": 0.4, "Eb3": 0.2})
    for pan in (-0.7, 0.7):
        draught = drift(chance, SECONDS, 0.2)
        loop.add(swept(chance, 380 + 300 * draught, 0.2) * draught**3, gain=0.5, pan=pan)
    for at in moments(chance, 2):
        loop.add(grit(chance, 0.9, 14), at, 1.2, chance.uniform(-0.8, 0.8))
    return loop.in_room(chance, 3, 0.9)


def river(chance: Chance) -> Wave:
    loop = air(chance, 0.25)
    for pan in (-0.8, 0.8):
        loop.add(noise(chance, SECONDS, 200, 1700) * (0.6 + 0.5 * drift(chance, SECONDS, 5)), pan=pan)
    for at in chance.uniform(0, SECONDS, 3200):
        pitch = 300 * 2 ** chance.uniform(0, 2.6)
        loop.add(bubble(pitch, 32 / pitch), at, 3.5 * chance.random() ** 2, chance.uniform(-0.9, 0.9))
    return loop.in_room(chance, 1.8, 0.6)


def void(chance: Chance) -> Wave:
    """Mixes tones that sink for ever, each taking the place of the one an octave below."""
    loop = air(chance, 0.2)
    voices, t = 4, times(4 * SECONDS)
    sinking = 1280 * 0.5 ** (t / SECONDS)
    swell = np.sin(np.pi * t / (voices * SECONDS)) ** 2
    for pan in (-0.7, 0.7):
        loop.add(swept(chance, sinking, 0.07) * swell, gain=0.6, pan=pan)
    return loop.in_room(chance, 5, 1)


def digging(chance: Chance) -> Wave:
    """Mixes a pick that is swung with little strength left."""
    loop = air(chance, 0.2)
    for at in moments(chance, 8):
        force = chance.uniform(3.5, 6)
        loop.add(creak(chance, 0.3, 300, 25, 45), at - 0.6, 0.5, 0.25)
        loop.add(clink(chance, chance.uniform(880, 940), 0.22), at, force, 0.25)
        loop.add(thud(chance, 120, 0.12), at, force * 0.6, 0.25)
        loop.add(grit(chance, 0.5, 9), at + 0.06, force * 0.3, 0.25)
    return loop.in_room(chance, 1.6, 0.8)


# Each with its loudness in LUFS.
AMBIENCES: dict[str, tuple[Callable[[Chance], Wave], int]] = {
    "cave": (cave, -40),
    "wind": (wind, -38),
    "torches": (torches, -39),
    "drip": (drip, -40),
    "hum": (hum, -39),
    "crypt": (crypt, -39),
    "blaze": (blaze, -35),
    "hearth": (hearth, -38),
    "river": (river, -35),
    "void": (void, -38),
    "digging": (digging, -39),
    "night": (ildior_ambience.night, -39),
    "bees": (ildior_ambience.bees, -39),
    "camp": (ildior_ambience.camp, -38),
    "barracks": (ildior_ambience.barracks, -40),
    "forge": (ildior_ambience.forge, -37),
    "feast": (ildior_ambience.feast, -38),
    "host": (ildior_ambience.host, -38),
    "heartbeat": (ildior_ambience.heartbeat, -37),
}
for delve in DELVES:
    AMBIENCES |= delve.AMBIENCES
